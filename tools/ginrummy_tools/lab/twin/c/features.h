// What the value net is told: `features` and `gin_routes`.
enum { CONTEXT_INPUTS = FULL_SITUATION + 4 + RACE_INPUTS, MOVE_INPUTS = 74, FARTHEST = 3 };

static Cards MELDS[3][96];  // of three, four and five cards
static int MELD_COUNT[3];

static void fill_melds(void) {
  for (int card = 0; card < 52; card++) {
    MELDS[0][MELD_COUNT[0]++] = SAME_RANK[card] & ~BIT(card);
    if (card < 13) MELDS[1][MELD_COUNT[1]++] = SAME_RANK[card];
    for (int size = 3; size <= 5 && RANK[card] + size <= 13; size++)
      MELDS[size - 3][MELD_COUNT[size - 3]++] = (BIT(size) - 1) << card;
  }
}

typedef struct {
  const Reading *reading;
  Cards held, outs, bait, needs[52];
  double by_value[11], distant[52], growth[52];
  double routes[FARTHEST + 1], through[52][FARTHEST + 1];
} Outlook;

static void find_context(const Reading *reading, double *context) {
  double gin = 0.0, helped = 0.0, loose = 0.0, loose_points = 0.0;
  EACH(card, reading->unseen | reading->known) {
    gin += reading->draws[card] * reading->gins[card];
    helped += reading->draws[card] * reading->wanted[card];
    loose += reading->loose[card], loose_points += reading->loose[card] * VALUE[card];
  }
  double summary[] = {15.0 * gin, 8.0 * helped - 1.0, loose * 0.33 - 1.5,
      loose_points * 0.06 - 1.2};
  memcpy(context, reading->situation, sizeof reading->situation);
  memcpy(context + FULL_SITUATION, summary, sizeof summary);
  const Objective *objective = &reading->deal->terms->aims[reading->deal->turn];
  memcpy(context + FULL_SITUATION + 4, objective->race, sizeof objective->race);
}

typedef struct { Cards cards; int missing; double ease, used[FARTHEST + 1]; } Prospect;

static void find_routes(Outlook *outlook) {
  const Reading *reading = outlook->reading;
  Cards held = outlook->held, within = held | reading->unseen;
  Prospect found[3][96], *ends[3];
  for (int size = 0; size < 3; size++) {
    Cards by_missing[3][96];
    int counts[3] = {0};
    for (int at = 0; at < MELD_COUNT[size]; at++) {
      Cards meld = MELDS[size][at];
      int missing = COUNT(meld & ~held);
      if (missing <= 2 && !(meld & ~within)) by_missing[missing][counts[missing]++] = meld;
    }
    ends[size] = found[size];
    for (int missing = 0; missing <= 2; missing++)
      for (int at = 0; at < counts[missing]; at++) {
        Cards meld = by_missing[missing][at];
        double ease = missing == 2 ? 0.6 : 1.0;
        EACH(card, meld & ~held) ease *= 8.0 * (reading->draws[card] + reading->spare[card]);
        *ends[size]++ = (Prospect){meld, missing, ease, {0}};
      }
  }
  memset(outlook->routes, 0, sizeof outlook->routes);
  for (Prospect *a = found[1]; a < ends[1]; a++)
    for (Prospect *b = found[0]; b < ends[0] && a->missing + 2 * b->missing <= FARTHEST; b++) {
      if (a->cards & b->cards) continue;
      int both = a->missing + b->missing;
      for (Prospect *c = b + 1; c < ends[0] && both + c->missing <= FARTHEST; c++) {
        if ((a->cards | b->cards) & c->cards) continue;
        int far = both + c->missing;
        double ease = a->ease * b->ease * c->ease;
        outlook->routes[far] += ease, a->used[far] += ease;
        b->used[far] += ease, c->used[far] += ease;
      }
    }
  for (Prospect *a = found[2]; a < ends[2]; a++)
    for (Prospect *b = a + 1; b < ends[2] && a->missing + b->missing <= FARTHEST; b++) {
      if (a->cards & b->cards) continue;
      int far = a->missing + b->missing;
      double ease = a->ease * b->ease;
      outlook->routes[far] += ease, a->used[far] += ease, b->used[far] += ease;
    }
  for (int size = 0; size < 3; size++)
    for (Prospect *meld = found[size]; meld < ends[size]; meld++)
      EACH(card, meld->cards & held)
        for (int far = 0; far <= FARTHEST; far++) outlook->through[card][far] += meld->used[far];
}

static void note_out(Outlook *outlook, int out, int card, int partner) {
  const double *draws = outlook->reading->draws;
  int low = MIN(out, card), high = MAX(out, partner), rank = RANK[out];
  if (!HAS(outlook->outs, out)) outlook->needs[out] = DECK, outlook->growth[out] = 0.0;
  outlook->outs |= BIT(out), outlook->needs[out] &= BIT(card) | BIT(partner);
  double growth = high - low > 2
      ? draws[rank] + draws[rank + 13] + draws[rank + 26] + draws[rank + 39] - draws[out]
      : draws[BELOW[low]] + draws[ABOVE[high]];
  outlook->growth[out] = MAX(outlook->growth[out], growth);
}

static void look_out(const Reading *reading, Cards held, Outlook *outlook) {
  const double *draws = reading->draws;
  outlook->reading = reading, outlook->held = held, outlook->outs = outlook->bait = 0;
  memset(outlook->by_value, 0, sizeof outlook->by_value);
  EACH(card, reading->unseen) outlook->by_value[VALUE[card]] += draws[card];
  const int *own = reading->deal->trails[reading->deal->turn].latest;
  for (int at = 0; at < 4 && own[at] != NOWHERE; at++) outlook->bait |= NEAR[own[at]];
  EACH(card, held) {
    outlook->distant[card] = 0.0;
    memset(outlook->through[card], 0, sizeof outlook->routes);
    for (int at = 0; at < PAIR_COUNT[card]; at++) {
      int first = PAIRS[card][at][0], second = PAIRS[card][at][1];
      int partner = HAS(held, first) ? first : second, out = first + second - partner;
      if (HAS(held, first) == HAS(held, second))
        outlook->distant[card] += 4.0 * draws[first] * draws[second];
      else if (reading->holds[out] > 0.0 && (int)card < partner)
        note_out(outlook, out, card, partner);
    }
  }
  find_routes(outlook);
}

// A move, and the end of the turn that it leads to. `gone` is the held card that it does not keep.
typedef struct {
  Move move;
  Cards kept, shown;
  int gone, offered, likely, can_knock, likely_knock;
} Candidate;

static double *next_draw(const Outlook *outlook, const Candidate *one, Shape shape,
                         double *inputs) {
  const Reading *reading = outlook->reading;
  int left = shape.deadwood, limit = reading->deal->limit;
  double plain[11], drop = 0, knock = 0, gin = 0, longer = 0, fresh = 0, high = 0, theirs = 0;
  double lay_offs = 0, near_knock = 0, longer_again = 0, new_grows = 0, spare = 0, spare_gin = 0;
  double loose_gin = 0, gin_outs = 0, loose_outs = 0, loose_lay_offs = 0, spare_knock = 0;
  double tiny = 0, watched = 0, baited = 0, one_away = 0;
  double no_gin = 1, dead_gin = 1, no_longer = 1, no_fresh = 1, fed = 0, fed_gin = 0;
  Cards watch = 0, bait = outlook->bait | (one->offered ? NEAR[one->gone] : 0);
  EACH(card, one->shown) watch |= NEAR[card];
  memcpy(plain, outlook->by_value, sizeof plain);
  EACH(card, outlook->outs) {
    if (HAS(outlook->needs[card], one->gone)) continue;
    Shape next = shape_of(one->kept | BIT(card));
    double chance = reading->draws[card], unused = reading->spare[card];
    double loose = reading->loose[card];
    int after = next.trimmed, gained = shape.fewest + 1 - next.fewest;
    plain[VALUE[card]] -= chance, drop += chance * (left - after);
    if (after <= limit) knock += chance, spare_knock += unused;
    if (after == 0) gin += chance, spare_gin += unused, loose_gin += loose, gin_outs += chance > 0;
    if (after == 0) no_gin *= reading->holds[card], dead_gin *= reading->holds[card] - loose;
    if (after == 0) fed_gin += reading->throws[card];
    if (after <= 3) tiny += chance;
    if (after < 22) near_knock += chance * (22 - after);
    if (gained == 1) {
      longer += chance, longer_again += chance * outlook->growth[card];
      theirs += reading->holds[card], lay_offs += reading->holds[card] * VALUE[card];
      loose_lay_offs += loose * VALUE[card], no_longer *= reading->holds[card];
    } else if (gained > 1) {
      fresh += chance, new_grows += chance * outlook->growth[card];
      no_fresh *= reading->holds[card];
    }
    if (gained > 0) {
      high += unused * VALUE[card], spare += unused, loose_outs += loose;
      watched += unused * HAS(watch, card), baited += unused * HAS(bait, card);
      one_away += chance * (next.fewest == 2), fed += reading->throws[card];
    }
  }
  for (int value = 1; value <= 10; value++) {
    int after = MIN(shape.trimmed + value, left);
    drop += plain[value] * (left - after);
    if (after <= limit) knock += plain[value];
    if (after <= 3) tiny += plain[value];
    if (after < 22) near_knock += plain[value] * (22 - after);
  }
  double found[] = {
      drop * 0.25 - 1.0, 2.0 * knock, left > 0 ? 10.0 * gin / (1.0 + 2.0 * gin) : 0.0, 8.0 * longer,
      8.0 * fresh, high * 0.7, theirs, lay_offs * 0.15, near_knock * 0.1 - 0.7,
      120.0 * longer_again / (1.0 + 40.0 * longer_again),
      120.0 * new_grows / (1.0 + 40.0 * new_grows),
      6.0 * spare, left > 0 ? 10.0 * spare_gin : 0.0, 2.0 * loose_gin, 0.3 * gin_outs, loose_outs,
      0.3 * loose_lay_offs, 6.0 * spare_knock, 6.0 * tiny / (1.0 + 3.0 * tiny), 10.0 * watched,
      8.0 * baited, 8.0 * one_away, 2.0 - 2.0 * no_gin, 2.0 - 2.0 * dead_gin, 2.0 * no_longer,
      2.0 * no_fresh, 8.0 * fed, left > 0 ? 12.0 * fed_gin : 0.0};
  return (double *)memcpy(inputs, found, sizeof found) + 28;
}

static double *loose_cards(const Outlook *outlook, Cards loose, double *inputs) {
  const Reading *reading = outlook->reading;
  double stuck = 0, stuck_points = 0, hopes = 0, risk = 0, risk_points = 0, worst = 0, best = 1.0;
  double safest = 0.5, fatal = 0, least_fatal = 0.2, strays = 0, nears = 0;
  int values[16] = {0}, count = 0;
  EACH(card, loose) {
    double near = 0.0, danger = reading->wanted[card];
    for (int at = 0; at < PAIR_COUNT[card]; at++) {
      int first = PAIRS[card][at][0], second = PAIRS[card][at][1];
      near += HAS(loose, first) * reading->draws[second] +
              HAS(loose, second) * reading->draws[first];
    }
    double stays = 1.0 / (1.0 + 12.0 * (outlook->distant[card] + near));
    stuck += stays, stuck_points += stays * VALUE[card], hopes += outlook->distant[card];
    risk += danger, risk_points += danger * VALUE[card], strays += near == 0.0;
    worst = MAX(worst, stays), best = MIN(best, stays), safest = MIN(safest, danger);
    fatal += reading->gins[card], least_fatal = MIN(least_fatal, reading->gins[card]);
    nears += reading->nears[card];
    int at = count++;
    for (; at > 0 && values[at - 1] > VALUE[card]; at--) values[at] = values[at - 1];
    values[at] = VALUE[card];
  }
  double found[] = {
      (values[0] + values[1]) * 0.15 - 1.0,
      (values[0] + values[1] + values[2] + values[3]) * 0.08 - 1.0,
      stuck * 0.5 - 1.0, stuck_points / 15.0 - 1.0, worst * 3.0 - 2.0, best * 3.0 - 1.5,
      hopes * 15.0 - 0.5, risk, risk_points * 0.15, safest * 4.0, 6.0 * fatal, 10.0 * least_fatal,
      strays * 0.5 - 0.5, values[0] * 0.25 - 1.0, (count > 0 ? values[count - 1] : 0) * 0.25 - 1.5,
      (count > 1 ? values[count - 2] : 0) * 0.25 - 1.5, 3.0 * nears};
  return (double *)memcpy(inputs, found, sizeof found) + 17;
}

static void describe(const Outlook *outlook, const Candidate *one, double *inputs) {
  const Reading *reading = outlook->reading;
  Shape shape = shape_of(one->kept);
  int left = shape.deadwood, fewest = shape.fewest, card = one->gone, offered = one->offered;
  double danger = offered ? reading->wanted[card] : 0.0, value = offered ? VALUE[card] : 0.0;
  double first[] = {
      one->move.kind == DRAW, COUNT(one->shown) * 0.5, 3.0 * danger, danger * value * 0.33,
      value * 0.2 - 1.0, left * 0.05 - 1.0, MIN(left, 14) / 7.0 - 1.0, MIN(left, 5) * 0.4 - 2.0,
      left == 0, left <= reading->deal->limit, (left - shape.trimmed) * 0.2 - 1.0,
      fewest * 0.33 - 1.5, fewest == 1, fewest == 2, fewest == 3, fewest == 4};
  memcpy(inputs, first, sizeof first);
  inputs = loose_cards(outlook, shape.loose, next_draw(outlook, one, shape, inputs + 16));
  double ways[FARTHEST + 1];
  for (int far = 0; far <= FARTHEST; far++)
    ways[far] = MAX(0.0, outlook->routes[far] -
        (card == NOWHERE ? 0.0 : outlook->through[card][far]));
  double last[] = {
      one->move.kind == PASS, offered ? 8.0 * reading->gins[card] : 0.0,
      offered ? 2.0 * reading->pairs[card] : 0.0, fewest == 6, fewest == 7,
      3.0 * ways[1] / (ways[1] + 2.0), 2.0 * ways[2] / (ways[2] + 0.5),
      4.0 * ways[2] / (ways[2] + 4.0),
      2.0 * ways[3] / (ways[3] + 0.4), 4.0 * ways[3] / (ways[3] + 4.0),
      offered ? 5.0 * reading->nears[card] : 0.0, offered ? 4.0 * reading->starts[card] : 0.0,
      offered ? 0.4 * reading->gins[card] * left : 0.0};
  memcpy(inputs, last, sizeof last);
}
