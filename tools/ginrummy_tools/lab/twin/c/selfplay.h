// Deals played for learning, and the rows that they leave for each net.
#define TRACE 0.7         // the λ of TD(λ)
#define MOST_HASTE 0.6    // a deal's share of hasty opponents is drawn below this
#define FORKS 0.13        // of decisions, where another move is also tried on the same cards
#define KNOCK_FORKS 0.4   // of those where a knock is legal
#define CARD_ROWS 0.04    // of decisions, that teach the reading, before `telling` adds more
#define HAND_ROWS 0.25    // and the whole hands
#define LEARNER_STARTS 0.2  // of deals, in which a careless learner makes the pupil's first moves
enum { FORK_STEPS = 4, LONGEST_CHAIN = 80, POINTS_UNIT = 20 };

// A target is each output, then the value. `head` is 1 for a knock.
typedef struct {
  int16_t inputs[INPUTS];
  float target[OUTPUTS + 1], shares[OUTPUTS], head;
} ValueRow;
// A fact that does not apply is -1.
typedef struct { Grid grid; int8_t facts[52][CARD_OUTPUTS], whole[WHOLE_OUTPUTS]; } CardRow;
// The real hand and one walked to from it, and how much better the real one fitted then.
typedef struct { int16_t inputs[2][FULL_SITUATION + HAND_INPUTS]; float lead; } HandRow;
typedef struct { ValueRow *values; CardRow *cards; HandRow *hands; int counts[3], room; } Rows;

// `waiting` is a seat's latest row, until the opponent's next discard completes it.
typedef struct {
  const Nets *nets;
  Rows *rows;
  Rng rng;
  int hands_only, styles[2];
  CardRow *waiting[2];
} Lesson;
typedef struct { ValueRow *steps[LONGEST_CHAIN]; int count; } Chain;

static void ending_as_target(const Terms *terms, Showdown ending, int seat, int knocked,
                             float *target) {
  static const int STANDARD[] = {0, 25, 25, 31, 0}, BANDS[] = {6, 13, 25, 32, 40, 55};
  memset(target, 0, (OUTPUTS + 1) * sizeof(float));
  if (ending.outcome == VOID) return;
  int total = scored(terms, ending, knocked);
  int sign = knocked == (ending.outcome == UNDERCUT) ? -1 : 1;
  int band = 0;
  while (band < 6 && abs(total) >= BANDS[band]) band++;
  target[0] = sign * (ending.difference + STANDARD[ending.outcome]) / (float)POINTS_UNIT;
  if (ending.outcome != KNOCK_WIN) target[ending.outcome] = sign;
  target[4 + band + (sign > 0 ? 0 : 7)] = 1;
  target[OUTPUTS] = terms->aims[seat].worth[MOST_POINTS + total];
}

// The row's target starts as the net's own forecast.
static ValueRow *add_row(Lesson *lesson, const Deal *deal, const Decision *decision, int at,
                         int head) {
  Rows *rows = lesson->rows;
  ValueRow *row = rows->values + MIN(rows->counts[0], rows->room - 1);
  rows->counts[0]++;
  memcpy(row->inputs, decision->inputs[at], sizeof row->inputs);
  for (int output = 0; output < OUTPUTS; output++) {
    row->target[output] = decision->outputs[at][head * OUTPUTS + output];
    row->shares[output] = deal->terms->aims[deal->turn].shares[output];
  }
  row->target[OUTPUTS] = decision->values[at][head], row->head = head;
  return row;
}

// Turns the chain's forecasts into λ-returns.
static void end_chain(Chain *chain, const float *end) {
  float later[OUTPUTS + 1];
  memcpy(later, end, sizeof later);
  while (chain->count) {
    float *target = chain->steps[--chain->count]->target;
    for (int at = 0; at <= OUTPUTS; at++) {
      float forecast = target[at];
      target[at] = later[at];
      later[at] = TRACE * later[at] + (1 - TRACE) * forecast;
    }
  }
}

static void end_on_forecast(Chain *chain, const Decision *decision, int at, int head) {
  float end[OUTPUTS + 1];
  for (int output = 0; output < OUTPUTS; output++)
    end[output] = decision->outputs[at][head * OUTPUTS + output];
  end[OUTPUTS] = decision->values[at][head];
  end_chain(chain, end);
}

static void end_on_result(Chain *chain, const Deal *deal, int seat) {
  float end[OUTPUTS + 1];
  ending_as_target(deal->terms, deal->ending, seat, seat == deal->turn, end);
  end_chain(chain, end);
}

// Looks up how the likeliest knock, and at times another, would have ended, made or not.
static void study_knocks(Lesson *lesson, const Deal *deal, const Decision *decision) {
  for (int at = 0; at < decision->count && deal->phase == DISCARDING; at++) {
    const Candidate *one = &decision->found[at];
    if (!one->can_knock || uniform(&lesson->rng) > (one->likely_knock ? 0.8 : 0.2)) continue;
    Showdown ending = showdown(one->kept, deal->hands[!deal->turn], deal->pile | BIT(one->gone));
    ValueRow *row = add_row(lesson, deal, decision, at, 1);
    ending_as_target(deal->terms, ending, deal->turn, 1, row->target);
  }
}

static void study_cards(const Reading *reading, Cards theirs, CardRow *row) {
  Shape shape = shape_of(theirs);
  int left = shape.deadwood, fewest = shape.fewest;
  *row = (CardRow){reading->grid, .whole = {left <= 3, left <= 6, left <= 10, left <= 20,
                                            left <= 35, fewest <= 1, fewest <= 2, fewest <= 4}};
  memset(row->facts, -1, sizeof row->facts);
  EACH(card, reading->cards) {
    int8_t *facts = row->facts[card];
    Shape next = shape_of(theirs | BIT(card));
    int held = HAS(theirs, card), helps = next.deadwood < left + VALUE[card];
    if (HAS(reading->unseen, card)) facts[0] = held;
    facts[4] = HAS(outs_of(theirs & ~BIT(card)), card);
    if (held) {
      facts[1] = !HAS(shape.loose, card);
      continue;
    }
    facts[2] = helps, facts[3] = helps && next.trimmed == 0;
    facts[5] = helps && next.fewest <= 2, facts[6] = helps && next.fewest < fewest;
  }
}

static void play_on(Lesson *lesson, Deal *deal, Move move) {
  CardRow **row = &lesson->waiting[!deal->turn];
  if (move.kind == DISCARD && *row) {
    for (int card = 0; card < 52; card++)
      if ((*row)->grid.cards[card][0] || (*row)->grid.cards[card][1])  // unseen, or theirs
        (*row)->facts[card][7] = card == move.card;
    *row = NULL;
  }
  play(deal, move);
}

// Late positions with known cards are the rarest, and where a wrong reading costs most.
static double telling(const Deal *deal, const Reading *reading) {
  return 1.0 + 0.8 * COUNT(reading->known) + 0.15 * MAX(0, 26 - deal->stock_size);
}

static void study_opponent(Lesson *lesson, const Deal *deal, const Reading *reading) {
  Rows *rows = lesson->rows;
  Cards theirs = deal->hands[!deal->turn];
  double roll = uniform(&lesson->rng) / telling(deal, reading);
  if (!lesson->hands_only && roll < CARD_ROWS && rows->counts[1] < rows->room)
    study_cards(reading, theirs, lesson->waiting[deal->turn] = rows->cards + rows->counts[1]++);
  if (lesson->hands_only && roll < HAND_ROWS && rows->counts[2] < rows->room && deadwood(theirs)) {
    Walk walk;
    start_walk(lesson->nets, reading, theirs, &lesson->rng, &walk);
    double real = walk.fit;
    walk_on(&walk, 4 + below(&lesson->rng, 50), &lesson->rng);
    if (walk.hand == theirs) return;
    HandRow *row = rows->hands + rows->counts[2]++;
    for (int side = 0; side < 2; side++) {
      to_whole(reading->situation, FULL_SITUATION, row->inputs[side]);
      describe_hand(&walk, side ? walk.hand : theirs, row->inputs[side] + FULL_SITUATION);
    }
    row->lead = real - walk.fit;
  }
}

// Decides, with gin forced. Gives NO_MOVE in `best` where the net has no forecast of the move.
static Move consider(Lesson *lesson, const Deal *deal, int every, Decision *decision) {
  Move forced = forced_move(deal), move = decide(lesson->nets, deal, every, decision);
  if (forced.kind == NO_MOVE) return move;
  decision->best = forced.kind == DRAW ? 0 : NO_MOVE, decision->head = forced.kind == KNOCK;
  for (int at = 0; at < decision->count && decision->head; at++)
    if (decision->found[at].gone == forced.card) decision->best = at;
  return forced;
}

// Adds the move to the seat's chain. A take leaves that to the discard that follows it.
static void note(Lesson *lesson, Chain *chain, const Deal *deal, const Decision *decision,
                 Move move) {
  if (decision->best == NO_MOVE || move.kind == TAKE) return;
  if (move.kind == KNOCK || chain->count == LONGEST_CHAIN)
    end_on_forecast(chain, decision, decision->best, decision->head);
  else if (!voids(deal))
    chain->steps[chain->count++] = add_row(lesson, deal, decision, decision->best, 0);
}

// Plays a move that the seat did not choose, and follows it for a few steps.
static void fork_at(Lesson *lesson, Deal deal, const Decision *from, int at) {
  int seat = deal.turn;
  Chain chain = {.count = 0};
  Decision decision;
  if (from->found[at].move.kind != TAKE)
    chain.steps[chain.count++] = add_row(lesson, &deal, from, at, 0);
  play(&deal, from->found[at].move);
  while (deal.phase != OVER) {
    if (deal.turn != seat) {
      play(&deal, in_style(lesson->nets, &deal, lesson->styles[!seat]));
      continue;
    }
    Move move = consider(lesson, &deal, 0, &decision);
    if (chain.count >= FORK_STEPS && decision.best != NO_MOVE && !voids(&deal)) {
      end_on_forecast(&chain, &decision, decision.best, decision.head);
      return;
    }
    note(lesson, &chain, &deal, &decision, move), play(&deal, move);
  }
  end_on_result(&chain, &deal, seat);
}

// Mostly a move that a player might make: the best that plays on, Club's, or a close rival.
static int rival_of(Lesson *lesson, const Deal *deal, const Decision *decision, Move made) {
  double kind = uniform(&lesson->rng), most = -1e9;
  Move usual = by_rules(deal, kind < 0.25 ? CLUB : BEGINNER);
  int rival = NO_MOVE;
  for (int at = 0; at < decision->count; at++) {
    Move move = decision->found[at].move;
    if (move.kind == made.kind && (move.kind != DISCARD || move.card == made.card)) continue;
    double score = decision->values[at][0] + (kind > 0.8 ? 1000 : 4) * uniform(&lesson->rng);
    if (kind < 0.4 && move.card == usual.card) score += 1000;
    if (score > most) most = score, rival = at;
  }
  return rival;
}

static int pick_opponent(Rng *rng, double haste) {
  double roll = uniform(rng);
  // Both seats learn from self-play, so the hasty must come up more often than `haste`.
  if (uniform(rng) < 1.7 * haste / (1 + 0.7 * haste))
    return roll < 0.4 ? SIMPLE : roll < 0.85 ? BEGINNER : EAGER;
  return roll < 0.7 ? SELF : roll < 0.84 ? ERRATIC : roll < 0.95 ? CLUB : PATIENT;
}

static double some_haste(Rng *rng) {
  return MOST_HASTE * uniform(rng) * (0.4 + 0.6 * uniform(rng));
}

static Move careless_move(Lesson *lesson, const Deal *deal, int style) {
  Move move = in_style(lesson->nets, deal, style);
  Cards free = shape_of(deal->hands[deal->turn]).loose & ~BIT(deal->taken);
  if (move.kind != DISCARD || !free || uniform(&lesson->rng) >= 0.2) return move;
  for (int skip = below(&lesson->rng, COUNT(free)); skip--;) free &= free - 1;
  return (Move){DISCARD, LOWEST(free)};
}

static void learn_from_deal(Lesson *lesson, const Terms *terms) {
  Rng *rng = &lesson->rng;
  Deal deal;
  Decision decision;
  Chain chains[2] = {{.count = 0}, {.count = 0}};
  deal_out(&deal, terms, some_haste(rng), rng);
  lesson->waiting[0] = lesson->waiting[1] = NULL;
  lesson->styles[0] = SELF, lesson->styles[1] = pick_opponent(rng, deal.haste[0]);
  do deal.haste[1] = some_haste(rng);
  while (pick_opponent(rng, deal.haste[1]) != SELF);
  int careless = uniform(rng) < LEARNER_STARTS ? 1 + below(rng, 10) : 0;  // turns
  int learner = below(rng, 2) ? CLUB : BEGINNER;
  while (deal.phase != OVER) {
    int seat = deal.turn;
    if (seat == 0 && deal.trails[0].turns < careless) {
      Move move = careless_move(lesson, &deal, learner);
      if (move.kind == KNOCK) careless = 0;
      else play_on(lesson, &deal, move);
      continue;
    }
    if (lesson->styles[seat] != SELF || (seat == 1 && deal.trails[0].turns < careless)) {
      play_on(lesson, &deal, in_style(lesson->nets, &deal, lesson->styles[seat]));
      continue;
    }
    double roll = lesson->hands_only ? 1.0 : uniform(rng);
    Move move = consider(lesson, &deal, roll < FORKS / 2, &decision);
    study_knocks(lesson, &deal, &decision), study_opponent(lesson, &deal, &decision.reading);
    if (roll < (decision.head ? KNOCK_FORKS : FORKS) && !voids(&deal) && !deal.must_draw) {
      int rival = rival_of(lesson, &deal, &decision, move), gin = forced_move(&deal).kind == KNOCK;
      double rarely = decision.best == NO_MOVE ? 0.02 : gin ? 0.04 : 1.0;  // to pass up gin
      if (rival != NO_MOVE && roll < rarely) fork_at(lesson, deal, &decision, rival);
    }
    note(lesson, chains + seat, &deal, &decision, move), play_on(lesson, &deal, move);
  }
  for (int seat = 0; seat < 2; seat++) end_on_result(chains + seat, &deal, seat);
}
