// The opponents in training. Those that play by rules are likenesses, not twins: ties may differ.
enum { SELF, ERRATIC, CLUB, PATIENT, SIMPLE, BEGINNER, EAGER };
#define NOISE 3.0  // the most points that ERRATIC adds to a value

static int highest_of(Cards cards) {
  int best = LOWEST(cards);
  EACH(card, cards) if (RANK[card] >= RANK[best]) best = card;
  return best;
}

static int rule_discard(const Deal *deal, int style, int lowest_left) {
  Cards hand = deal->hands[deal->turn], known = deal->exposed[!deal->turn];
  Cards loose = shape_of(hand).loose, free = loose & ~BIT(deal->taken), strays = 0, safe = 0;
  if (!free || style == SIMPLE) return lowest_left;
  Cards hoped = outs_of(loose) & ~(hand | deal->pile | known);
  EACH(card, free) {
    int paired = style == BEGINNER ? (NEAR[card] & loose) != 0 : VALUE[card] <= 3;
    for (int at = 0; at < PAIR_COUNT[card] && style != BEGINNER; at++) {
      Cards pair = BIT(PAIRS[card][at][0]) | BIT(PAIRS[card][at][1]);
      paired |= (pair & loose) && (pair & hoped);
    }
    if (!paired) strays |= BIT(card);
  }
  Cards spare = strays ? strays : free;
  int top = highest_of(spare);
  EACH(card, spare) if (VALUE[card] >= VALUE[top] - 1 && !(NEAR[card] & known)) safe |= BIT(card);
  return safe && style != BEGINNER ? highest_of(safe) : top;
}

static Move by_rules(const Deal *deal, int style) {
  Cards hand = deal->hands[deal->turn];
  int left, up = deal->upcard;
  if (deal->phase != DISCARDING) {
    int wanted = HAS(outs_of(hand), up);
    if (wanted && style != SIMPLE) {
      best_discard(hand | BIT(up), up, &left);
      wanted = !HAS(shape_of(hand | BIT(up)).loose, up) && left < deadwood(hand);
    }
    return wanted ? (Move){TAKE, up} : decline(deal);
  }
  int card = best_discard(hand, deal->taken, &left);
  int willing = style == CLUB       ? deal->stock_size > 25
                : style == PATIENT  ? deal->trails[deal->turn].turns < 3
                : style == BEGINNER ? left <= 6 || deal->stock_size <= 20
                                    : 1;
  if (willing && left <= deal->limit) return (Move){KNOCK, card};
  return (Move){DISCARD, rule_discard(deal, style, card)};
}

// A strong player whose moves the reading cannot quite foresee: the net, with noise on its values.
// The cards seed the noise, so that a side branch meets the same opponent as the deal does.
static Move erratic(const Nets *nets, const Deal *deal) {
  Decision decision;
  decide(nets, deal, 0, &decision);
  Rng rng = dice_of(deal->hands[deal->turn], deal->stock_size);
  for (int at = 0; at < decision.count; at++)
    for (int head = 0; head < HEADS; head++) decision.values[at][head] += NOISE * uniform(&rng);
  return choose(deal, &decision);
}

static Move in_style(const Nets *nets, const Deal *deal, int style) {
  if (style == SELF) return plain(nets, deal);
  Move move = forced_move(deal);
  if (move.kind != NO_MOVE) return move;
  if (style == ERRATIC) return erratic(nets, deal);
  move = by_rules(deal, style == EAGER ? SIMPLE : style);
  return style == EAGER && move.kind != KNOCK ? plain(nets, deal) : move;
}

static void deal_out(Deal *deal, const Terms *terms, double haste, Rng *rng) {
  uint8_t deck[52];
  for (int card = 0; card < 52; card++) deck[card] = card;
  shuffle(deck, 52, rng);
  begin(deal, terms, deck[20], haste);
  for (int at = 0; at < 20; at++) deal->hands[at / 10] |= BIT(deck[at]);
  memcpy(deal->stock, deck + 21, deal->stock_size = 31);
  deal->pile = BIT(deck[20]), deal->limit = terms->limits[deck[20]];
  deal->dealer = below(rng, 2), deal->turn = !deal->dealer;
}
