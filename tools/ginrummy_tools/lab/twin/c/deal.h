// A deal and what each seat plays for: `deal`, `objective` and `rng`.
enum { OPENING, DRAWING, DISCARDING, OVER };
enum { PASS, TAKE, DRAW, DISCARD, KNOCK, BIG_GIN };
enum { LAST_STOCK = 2, MAX_IDLE_TURNS = 30, PATIENCE = 10 };
enum { OUTPUTS = 19, RACE_INPUTS = 10, MOST_POINTS = 200 };

typedef struct { int kind, card; } Move;

// Filled in by `twin/library.py`.
typedef struct {
  double shares[OUTPUTS], race[RACE_INPUTS], worth[2 * MOST_POINTS + 1];
} Objective;
typedef struct {
  Objective aims[2];
  int bonus[5], big_gin, limits[52];  // bonuses by outcome, limits by first upcard
} Terms;

// What a seat has shown by its moves.
typedef struct {
  Cards thrown, passed, swapped;
  uint8_t when[53];
  int turns, latest[4], last_passed, lowest, low, just_took, since_take;
  double usual;
} Trail;

typedef struct {
  const Terms *terms;
  Cards hands[2], exposed[2], pile;
  Trail trails[2];
  double haste[2];
  uint8_t stock[32];  // top last
  int stock_size, upcard, limit, dealer, turn, phase, taken, must_draw, idle_turns;
  Showdown ending;
} Deal;

typedef struct { int64_t state; } Rng;
#define PRIME 2147483647

static Rng dice_of(int64_t seed, int64_t stream) {
  int64_t state = seed % (PRIME - 1) + 1, salts[] = {stream, 1, 2};
  for (int at = 0; at < 3; at++)
    state = (state * state + 40503 * salts[at] + 12345) % (PRIME - 1) + 1;
  return (Rng){state};
}
static double uniform(Rng *rng) {
  return (rng->state = rng->state * 48271 % PRIME) / (double)PRIME;
}
static int below(Rng *rng, int count) { return (int)(uniform(rng) * count); }

static void shuffle(uint8_t *cards, int count, Rng *rng) {
  for (int last = count - 1; last > 0; last--) {
    int other = below(rng, last + 1), card = cards[last];
    cards[last] = cards[other], cards[other] = card;
  }
}

static void begin(Deal *deal, const Terms *terms, int upcard, double haste) {
  Trail blank = {.latest = {NOWHERE, NOWHERE, NOWHERE, NOWHERE}, .last_passed = NOWHERE,
                 .lowest = 10, .since_take = 1000, .usual = 10.0};
  *deal = (Deal){.terms = terms, .trails = {blank, blank}, .haste = {haste, haste},
                 .upcard = upcard, .taken = NOWHERE};
}

static void follow(Deal *deal, int seat, Move move) {
  Trail *trail = &deal->trails[seat];
  trail->when[move.kind == DISCARD ? move.card : deal->upcard] = trail->turns;
  if (move.kind == DISCARD) {
    int card = deal->upcard = move.card;
    if (trail->just_took) trail->swapped |= BIT(card);
    memmove(trail->latest + 1, trail->latest, 3 * sizeof(int));
    trail->latest[0] = card, trail->thrown |= BIT(card), trail->turns++;
    trail->lowest = MIN(trail->lowest, VALUE[card]), trail->low += VALUE[card] <= 5;
    trail->usual = 0.6 * trail->usual + 0.4 * VALUE[card];
  } else if ((trail->just_took = move.kind == TAKE)) {
    trail->since_take = 0;
  } else {
    trail->passed |= BIT(deal->upcard), trail->last_passed = deal->upcard, trail->since_take++;
  }
}

// A take sends the top of the stock to the bottom, as in `playouts`.
static void play(Deal *deal, Move move) {
  int seat = deal->turn, card = move.kind == TAKE ? deal->upcard : move.card;
  Cards *hand = &deal->hands[seat];
  if (move.kind <= DISCARD) follow(deal, seat, move);
  if (move.kind == PASS) {
    if (seat == deal->dealer) deal->phase = DRAWING, deal->must_draw = 1;
    deal->turn = !seat;
  } else if (move.kind == DRAW) {
    *hand |= BIT(deal->stock[--deal->stock_size]);
    deal->phase = DISCARDING, deal->must_draw = deal->idle_turns = 0;
  } else if (move.kind == TAKE) {
    int top = deal->stock[deal->stock_size - 1];
    memmove(deal->stock + 1, deal->stock, deal->stock_size - 1);
    deal->stock[0] = top;
    *hand |= BIT(card), deal->exposed[seat] |= BIT(card), deal->pile &= ~BIT(card);
    deal->phase = DISCARDING, deal->taken = card, deal->idle_turns++;
  } else {
    if (move.kind != BIG_GIN) *hand &= ~BIT(card), deal->pile |= BIT(card);
    deal->exposed[seat] &= *hand, deal->taken = NOWHERE, deal->phase = OVER;
    if (move.kind != DISCARD) deal->ending = showdown(*hand, deal->hands[!seat], deal->pile);
    else if (deal->stock_size > LAST_STOCK && deal->idle_turns < MAX_IDLE_TURNS)
      deal->phase = DRAWING, deal->turn = !seat;
  }
}

// A seat's points before the stakes, negative for a loss.
static int scored(const Terms *terms, Showdown ending, int knocked) {
  int total = MIN(MOST_POINTS, ending.difference + terms->bonus[ending.outcome]);
  return knocked == (ending.outcome == UNDERCUT) ? -total : total;
}

static double worth_to(const Deal *deal, int seat) {
  int total = scored(deal->terms, deal->ending, seat == deal->turn);
  return deal->terms->aims[seat].worth[MOST_POINTS + total];
}
