// Whole hands that the opponent could hold: `sampling`.
enum { PLAIN_INPUTS = 34, HAND_INPUTS = PLAIN_INPUTS + 3 * GRID_UNITS, FIT_SCALE = 4 };

typedef struct {
  const Net *net;
  const Reading *reading;
  int32_t primed[MOST_UNITS];
  uint8_t cards[48];  // the hidden hand, then the stock
  int count;
  Cards hand, near_thrown, near_own;
  double usual, fit;
} Walk;

// How the hand looks to its holder, who cannot see which of the missing cards are ours.
static void describe_outlook(const Walk *walk, Cards hand, Shape shape, double *inputs) {
  const Deal *deal = walk->reading->deal;
  Cards maybe = DECK & ~hand & ~deal->pile, shown = deal->exposed[deal->turn];
  int threats = 0, threat_points = 0, watched = 0, certain = 0, dead = 0, low = 0, lowest = 10;
  int gins = 0, outs = 0;
  EACH(card, shape.loose) {
    int threat = 0;
    for (int at = 0; at < PAIR_COUNT[card]; at++) {
      Cards pair = BIT(PAIRS[card][at][0]) | BIT(PAIRS[card][at][1]);
      if (pair & ~maybe) continue;
      threat++, watched += (pair & shown) != 0, certain += (pair & shown) == pair;
    }
    threats += threat, threat_points += threat * VALUE[card], dead += threat == 0;
    low += VALUE[card] <= 3, lowest = MIN(lowest, VALUE[card]);
  }
  EACH(card, shape.fewest <= 4 ? outs_of(hand) & maybe : 0) {
    Shape next = shape_of(hand | BIT(card));
    gins += next.trimmed == 0, outs += next.fewest <= shape.fewest;
  }
  double found[] = {
      threats * 0.1 - 0.5, threat_points * 0.02 - 0.5, watched * 0.33, certain, dead * 0.5,
      low * 0.5, lowest * 0.2 - 0.6, COUNT(shape.loose & walk->near_own) * 0.5, gins * 0.4,
      outs * 0.25, (points(hand) - shape.deadwood) * 0.03 - 1.0,
      COUNT(in_runs(hand) & ~shape.loose) * 0.25 - 0.5};
  memcpy(inputs, found, sizeof found);
}

static void sum_traits(const Reading *reading, Cards cards, int16_t *whole) {
  int32_t totals[GRID_UNITS] = {0};
  EACH(card, cards)
    for (int unit = 0; unit < GRID_UNITS; unit++) totals[unit] += reading->traits[card][unit];
  for (int unit = 0; unit < GRID_UNITS; unit++) whole[unit] = MIN(32767, totals[unit] >> 2);
}

static int describe_hand(const Walk *walk, Cards hand, int16_t *whole) {
  const Reading *reading = walk->reading;
  const Trail *trail = reading->trail;
  Shape shape = shape_of(hand);
  Cards loose = shape.loose, outs = outs_of(hand), pile = reading->deal->pile;
  Cards latest = BIT(trail->latest[0]) | BIT(trail->last_passed);
  Cards hoped = outs_of(loose) & ~pile & ~hand;
  int left = shape.deadwood, fewest = shape.fewest;
  int last = trail->turns ? VALUE[trail->latest[0]] : 10;
  int missed[2] = {0}, higher[2] = {0}, strays = 0, highest = 0;
  double leaning = 0.0, agreement = 0.0;
  EACH(card, hand & ~reading->known) leaning += reading->leaning[card] - walk->usual;
  EACH(card, hand)
    agreement += HAS(loose, card) ? 0.5 - reading->melded[card] : reading->melded[card] - 0.5;
  EACH(card, outs & (trail->thrown | trail->passed))
    missed[HAS(latest, card)] += deadwood(hand | BIT(card)) <= left;
  EACH(card, loose) {
    int paired = 0;
    for (int at = 0; at < PAIR_COUNT[card]; at++) {
      Cards pair = BIT(PAIRS[card][at][0]) | BIT(PAIRS[card][at][1]);
      paired |= (pair & loose) && (pair & hoped);
    }
    higher[paired] += MAX(0, VALUE[card] - last), strays += !paired;
    highest = MAX(highest, VALUE[card]);
  }
  double inputs[PLAIN_INPUTS] = {
      leaning * 0.25, agreement * 0.5, left * 0.05 - 1.0, MIN(left, 12) / 6.0 - 1.0,
      MIN(left, 4) * 0.5 - 2.0, left <= reading->deal->limit, fewest * 0.33 - 1.5, fewest == 1,
      fewest == 2, fewest == 3, fewest == 4, COUNT(loose & reading->known),
      points(loose & reading->known) * 0.1, missed[0], missed[1], higher[0] * 0.2, higher[1] * 0.2,
      strays * 0.5, COUNT(loose & walk->near_thrown) * 0.5, highest * 0.2 - 1.0,
      COUNT(hoped) * 0.25, COUNT(outs & ~pile) * 0.2 - 1.0};
  describe_outlook(walk, hand, shape, inputs + 22), to_whole(inputs, PLAIN_INPUTS, whole);
  Cards groups[] = {hand & ~loose, loose, outs & ~hand & ~pile};
  for (int at = 0; at < 3; at++)
    sum_traits(reading, groups[at], whole + PLAIN_INPUTS + at * GRID_UNITS);
  return left;
}

static double fit_of(const Walk *walk, Cards hand) {
  int16_t whole[HAND_INPUTS];
  double fit;
  if (describe_hand(walk, hand, whole) == 0 && walk->reading->trail->turns) return -1000.0;
  forward(walk->net, walk->primed, whole, 1, &fit);
  return FIT_SCALE * fit;
}

// Starts from `hand`, or from a shuffle if that is empty.
static void start_walk(const Nets *nets, const Reading *reading, Cards hand, Rng *rng,
                       Walk *walk) {
  int16_t whole[FULL_SITUATION];
  walk->net = &nets->hands, walk->reading = reading, walk->count = walk->near_thrown = 0;
  to_whole(reading->situation, FULL_SITUATION, whole), prime(walk->net, whole, walk->primed);
  EACH(card, reading->trail->thrown) walk->near_thrown |= NEAR[card];
  walk->near_own = 0;
  EACH(card, reading->deal->trails[reading->deal->turn].thrown) walk->near_own |= NEAR[card];
  EACH(card, reading->unseen & hand) walk->cards[walk->count++] = card;
  EACH(card, reading->unseen & ~hand) walk->cards[walk->count++] = card;
  if (!hand) shuffle(walk->cards, walk->count, rng);
  double total = 0.0;
  EACH(card, reading->unseen) total += reading->leaning[card];
  walk->usual = total / walk->count, walk->hand = reading->known;
  for (int at = 0; at < reading->hidden; at++) walk->hand |= BIT(walk->cards[at]);
  walk->fit = fit_of(walk, walk->hand);
}

static void walk_on(Walk *walk, int swaps, Rng *rng) {
  int hidden = walk->reading->hidden;
  while (hidden && swaps--) {
    uint8_t *held = walk->cards + below(rng, hidden);
    uint8_t *free = walk->cards + hidden + below(rng, walk->count - hidden), card = *held;
    Cards hand = walk->hand ^ BIT(*held) ^ BIT(*free);
    double fit = fit_of(walk, hand);
    if (uniform(rng) < odds_of(fit - walk->fit))
      walk->hand = hand, walk->fit = fit, *held = *free, *free = card;
  }
}
