// Expert with its search: `endgame` and `search`.
#define THROWN 0.35
#define BOLD_MARGIN 20.0
#define RACE_SHARE 0.5
#define LATE_TAKE_BIAS 2.0

static double worth_of(const Deal *deal, Showdown ending, int knocked) {
  return deal->terms->aims[deal->turn].worth[MOST_POINTS + scored(deal->terms, ending, knocked)];
}

static double knock_value(const Deal *deal, const Hands *hands, Cards kept, Cards pile, int drawn) {
  double total = 0.0;
  for (const Weighed *one = hands->hands; one < hands->hands + hands->count; one++)
    if (!HAS(one->cards, drawn))
      total += one->weight * worth_of(deal, showdown(kept, one->cards, pile), 1);
  return total;
}

// What the opponent's last turn is worth to us, once they hold eleven cards.
static double their_knock(const Deal *deal, Cards held, int taken, Cards kept) {
  int left, card = best_discard(held, taken, &left);
  if (left > deal->limit) return 0.0;
  int big = deal->terms->big_gin && !deadwood(held);
  Showdown ending = showdown(big ? held : held & ~BIT(card), kept, deal->pile);
  if (ending.outcome == UNDERCUT) return 0.0;
  return (left ? MIN(1.0, ending.difference / BOLD_MARGIN) : 1.0) * worth_of(deal, ending, 0);
}

static int gives_gin(Cards hand, int card) {
  return HAS(outs_of(hand), card) && !shape_of(hand | BIT(card)).trimmed;
}

static double their_last_draw(const Reading *reading, const Hands *hands, Cards kept, int gone) {
  const Deal *deal = reading->deal;
  double total = 0.0;
  for (const Weighed *one = hands->hands; one < hands->hands + hands->count; one++) {
    Cards stock = reading->unseen & ~one->cards;
    double value = 0.0;
    if (gives_gin(one->cards, gone))
      value = their_knock(deal, one->cards | BIT(gone), gone, kept);
    else EACH(card, stock)
      value += their_knock(deal, one->cards | BIT(card), NOWHERE, kept) / COUNT(stock);
    total += one->weight * value;
  }
  return total;
}

static double our_last_draw(const Reading *reading, const Hands *hands) {
  const Deal *deal = reading->deal;
  double total = 0.0;
  EACH(drawn, reading->unseen) {
    Cards held = deal->hands[deal->turn] | BIT(drawn);
    int left, card = best_discard(held, NOWHERE, &left);
    if (left > deal->limit) continue;
    int big = deal->terms->big_gin && !deadwood(held);
    Cards kept = big ? held : held & ~BIT(card);
    double value = knock_value(deal, hands, kept, deal->pile | BIT(card), drawn);
    total += MAX(0.0, value);
  }
  return total / deal->stock_size;
}

static Cards gin_outs_among(Cards hand, Cards cards) {
  Cards found = 0;
  EACH(card, deadwood(hand) ? cards : 0) found |= (Cards)gives_gin(hand, card) << card;
  return found;
}

typedef struct { double won, lost; } Race;

static Race first_to_gin(int own, int other, int both, int blanks, int draws) {
  if (!draws || own + other + both == 0) return (Race){0.0, 0.0};
  double size = own + other + both + blanks, thrown = draws > 1 ? THROWN : 0.0;
  Race race = {(own + both) / size, other * thrown / size};
  if (other) {
    Race later = first_to_gin(other - 1, own, both, blanks, draws - 1);
    double chance = other * (1.0 - thrown) / size;
    race.won += chance * later.lost, race.lost += chance * later.won;
  }
  if (blanks) {
    Race later = first_to_gin(other, own, both, blanks - 1, draws - 1);
    race.won += blanks / size * later.lost, race.lost += blanks / size * later.won;
  }
  return race;
}

static double race(const Reading *reading, const Hands *hands, Cards kept, int gone) {
  const Deal *deal = reading->deal;
  int left = deadwood(kept), draws = deal->stock_size - LAST_STOCK;
  Cards mine = left ? gin_outs_among(kept, reading->unseen) : reading->unseen;
  double loss = worth_of(deal, (Showdown){GIN, left}, 0), total = 0.0;
  for (const Weighed *one = hands->hands; one < hands->hands + hands->count; one++) {
    Cards hand = one->cards, stock = reading->unseen & ~hand;
    int our_turn = 0, count = deadwood(hand);
    if (HAS(outs_of(hand), gone)) {
      if (gives_gin(hand, gone)) {
        total += one->weight * loss;
        continue;
      }
      if ((our_turn = shape_of(hand | BIT(gone)).fewest <= shape_of(hand).fewest))
        hand = (hand | BIT(gone)) & ~BIT(best_discard(hand | BIT(gone), gone, &count));
    }
    Cards gins = gin_outs_among(hand, stock);
    int both = COUNT(gins & mine), ours = COUNT(stock & mine) - both, theirs = COUNT(gins) - both;
    int blanks = COUNT(stock) - ours - theirs - both;
    Race first = our_turn ? first_to_gin(ours, theirs, both, blanks, draws)
                          : first_to_gin(theirs, ours, both, blanks, draws);
    double won = our_turn ? first.won : first.lost, lost = our_turn ? first.lost : first.won;
    total += one->weight * (won * worth_of(deal, (Showdown){GIN, count}, 1) + lost * loss);
  }
  return total;
}

static void count_cards(const Nets *nets, const Deal *deal, Decision *decision) {
  Reading *reading = &decision->reading;
  Hands all, likely;
  possible_hands(nets, reading, &all);
  likely.count = MIN(all.count, MAIN_HANDS);
  memcpy(likely.hands, all.hands, likely.count * sizeof(Weighed));
  share_out_chances(likely.hands, likely.count);
  if (deal->phase == DISCARDING) sharpen(reading, &likely);
  judge(nets, deal, 1, decision);
  for (int at = 0; at < decision->count; at++) {
    Candidate *one = &decision->found[at];
    double *values = decision->values[at];
    // After a take, only the knocks with the least deadwood are candidates.
    if (one->likely_knock |= one->can_knock && deal->phase == DISCARDING)
      values[1] = knock_value(deal, &all, one->kept, deal->pile | BIT(one->gone), NOWHERE);
    if (deal->stock_size > LATE_STOCK || voids(deal)) continue;
    if (deal->stock_size == LAST_STOCK + 1) {
      values[0] = one->move.kind == DRAW ? our_last_draw(reading, &likely)
                                         : their_last_draw(reading, &likely, one->kept, one->gone);
    } else if (deal->phase == DISCARDING) {
      double raced = race(reading, &likely, one->kept, one->gone);
      values[0] = (1.0 - RACE_SHARE) * values[0] + RACE_SHARE * raced;
    } else if (one->move.kind == TAKE) {
      values[0] -= LATE_TAKE_BIAS;
    }
  }
}

static Move expert(const Nets *nets, const Deal *deal) {
  Decision decision;
  Move forced = forced_move(deal);
  if (forced.kind != NO_MOVE) return forced;
  read_opponent(nets, deal, &decision.reading);
  if (is_countable(&decision.reading)) count_cards(nets, deal, &decision);
  else judge(nets, deal, 0, &decision);
  return choose(deal, &decision);
}
