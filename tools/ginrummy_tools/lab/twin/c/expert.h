// Expert's plain net: `basics`, `candidates` and `evaluator`.
enum { FEW = 3, NO_MOVE = -1, INPUTS = CONTEXT_INPUTS + MOVE_INPUTS, HEADS = 2 };

static Move decline(const Deal *deal) {
  return (Move){deal->phase == OPENING ? PASS : DRAW, NOWHERE};
}

static Move forced_move(const Deal *deal) {
  Cards held = deal->hands[deal->turn];
  int drawing = deal->phase != DISCARDING, left = 1, card = NOWHERE;
  if (drawing && deal->must_draw) return decline(deal);
  if (drawing) held |= BIT(deal->upcard);
  int all = deadwood(held);
  if (all == 0 && deal->terms->big_gin) return (Move){drawing ? TAKE : BIG_GIN, deal->upcard};
  if (all <= 10) card = best_discard(held, drawing ? deal->upcard : deal->taken, &left);
  if (left == 0) return drawing ? (Move){TAKE, deal->upcard} : (Move){KNOCK, card};
  return drawing && deal->idle_turns >= PATIENCE ? decline(deal) : (Move){NO_MOVE, 0};
}

static int candidates(const Deal *deal, int every, Cards *held, Candidate *found) {
  Cards hand = *held = deal->hands[deal->turn], shown = deal->exposed[deal->turn];
  int count = 0, taken = deal->taken, taking = deal->phase != DISCARDING;
  if (taking) {
    Move move = decline(deal);
    int offered = move.kind == PASS && deal->turn != deal->dealer;
    found[count++] = (Candidate){move, hand, shown, deal->must_draw ? NOWHERE : deal->upcard,
        offered, 1};
    if (deal->must_draw) return count;
    taken = deal->upcard, *held |= BIT(taken), shown |= BIT(taken);
  }
  int left[52], lowest[FEW + 1] = {1000, 1000, 1000}, all = deadwood(*held);
  EACH(card, *held & ~BIT(taken)) {
    int at = FEW, mine = left[card] = deadwood(*held & ~BIT(card));
    for (; at > 0 && lowest[at - 1] > mine; at--) lowest[at] = lowest[at - 1];
    lowest[at] = mine;
  }
  int likely = taking && deadwood(hand) < all ? lowest[FEW - 1] : MAX(all, lowest[FEW - 1]);
  EACH(card, *held & ~BIT(taken)) {
    if (left[card] > likely && (taking || !every)) continue;
    int legal = left[card] <= deal->limit;
    found[count++] = (Candidate){taking ? (Move){TAKE, taken} : (Move){DISCARD, card},
                                 *held & ~BIT(card), shown & ~BIT(card), card, 1,
                                 left[card] <= likely, legal, legal && left[card] == lowest[0]};
  }
  return count;
}

// Each candidate's forecasts and value, by head: playing on, then knocking.
typedef struct {
  Reading reading;
  Candidate found[12];
  int16_t inputs[12][INPUTS];
  double outputs[12][HEADS * OUTPUTS], values[12][HEADS];
  int count, best, head;
} Decision;

static int voids(const Deal *deal) {
  return deal->phase == DISCARDING &&
      (deal->stock_size <= LAST_STOCK || deal->idle_turns >= MAX_IDLE_TURNS);
}

static Move move_of(const Decision *decision, int at, int head) {
  Move move = decision->found[at].move;
  return head && move.kind == DISCARD ? (Move){KNOCK, move.card} : move;
}

static Move choose(const Deal *deal, Decision *decision) {
  double most = -1e9;
  for (int at = 0; at < decision->count; at++) {
    if (voids(deal)) decision->values[at][0] = 0.0;
    for (int head = 0; head < HEADS; head++) {
      int likely = head ? decision->found[at].likely_knock : decision->found[at].likely;
      if (likely && decision->values[at][head] > most)
        most = decision->values[at][head], decision->best = at, decision->head = head;
    }
  }
  return move_of(decision, decision->best, decision->head);
}

// Values the candidates with the net, by the reading that the decision has.
static void judge(const Nets *nets, const Deal *deal, int every, Decision *decision) {
  const double *shares = deal->terms->aims[deal->turn].shares;
  double numbers[MOVE_INPUTS];
  int16_t context[CONTEXT_INPUTS];
  int32_t primed[MOST_UNITS];
  Outlook outlook;
  Cards held;
  decision->count = candidates(deal, every, &held, decision->found);
  look_out(&decision->reading, held, &outlook);
  find_context(&decision->reading, numbers);
  to_whole(numbers, CONTEXT_INPUTS, context), prime(&nets->value, context, primed);
  for (int at = 0; at < decision->count; at++) {
    int16_t *own = (int16_t *)memcpy(decision->inputs[at], context, sizeof context) +
        CONTEXT_INPUTS;
    describe(&outlook, &decision->found[at], numbers), to_whole(numbers, MOVE_INPUTS, own);
    forward(&nets->value, primed, own, HEADS * OUTPUTS, decision->outputs[at]);
    for (int head = 0; head < HEADS; head++)
      decision->values[at][head] = dot(shares, decision->outputs[at] + head * OUTPUTS, OUTPUTS, 0);
  }
}

static Move decide(const Nets *nets, const Deal *deal, int every, Decision *decision) {
  read_opponent(nets, deal, &decision->reading), judge(nets, deal, every, decision);
  return choose(deal, decision);
}

static Move plain(const Nets *nets, const Deal *deal) {
  Decision decision;
  Move forced = forced_move(deal);
  return forced.kind == NO_MOVE ? decide(nets, deal, 0, &decision) : forced;
}
