// Reading the opponent: `clues` and `reading`.
enum { CLUES = 15, FULL_SITUATION = SITUATION + WHOLE_OUTPUTS };

typedef struct {
  const Deal *deal;
  const Trail *trail;
  Cards unseen, known, cards;  // `cards` are those that the net is asked about
  int hidden;
  Grid grid;
  int16_t traits[53][GRID_INPUTS];
  double progress, situation[FULL_SITUATION], explains[52];
  double holds[53], draws[53], leaning[52], melded[52];
  double wanted[52], gins[52], pairs[52], spare[52], loose[52];
  double nears[52], starts[52], throws[52];
} Reading;

static void normalize(Reading *reading, const double *odds) {
  double packed[48], total = 0.0, hidden = reading->hidden;
  int count = 0;
  EACH(card, reading->unseen) total += packed[count++] = odds[card];
  double scale = hidden / total;
  while (hidden > 0.0) {
    double slope = total = 0.0;
    for (int at = 0; at < count; at++) {
      double free = 1.0 / (1.0 + packed[at] * scale);
      total += 1.0 - free, slope += packed[at] * free * free;
    }
    scale += (hidden - total) / slope;
    if (hidden - total < 0.02) break;
  }
  EACH(card, reading->unseen) {
    double free = 1.0 / (1.0 + odds[card] * scale);
    reading->holds[card] = 1.0 - free, reading->draws[card] = free / (count - hidden);
  }
  EACH(card, reading->known) reading->holds[card] = 1.0;
}

static double raw_danger(const Reading *reading, int card) {
  double safe = 1.0;
  for (int at = 0; at < PAIR_COUNT[card]; at++)
    safe *= 1.0 - reading->holds[PAIRS[card][at][0]] * reading->holds[PAIRS[card][at][1]];
  return 1.0 - safe;
}

#define BESIDE(cards, card) (HAS(cards, BELOW[card]) + HAS(cards, ABOVE[card]))
#define BEYOND(cards, card) (HAS(cards, BELOW[BELOW[card]]) + HAS(cards, ABOVE[ABOVE[card]]))
#define OF_RANK(cards, card) (((cards) & SAME_RANK[card]) != 0)

static void weigh_clues(Reading *reading, const double *weights, double *odds) {
  static const double SETS[] = {0.0, 0.0, 0.0, 0.33, 1.0};
  const Trail *trail = reading->trail;
  Cards known = reading->known, live = reading->unseen | known;
  Cards lately = (BIT(trail->latest[0]) | BIT(trail->latest[1])) & DECK;
  double *explains = memset(reading->explains, 0, sizeof reading->explains);
  EACH(card, known) {
    double fits[6], total = 0.001;
    for (int at = 0; at < PAIR_COUNT[card]; at++) {
      int *p = PAIRS[card][at];
      fits[at] = (HAS(live, p[0]) + 3 * HAS(known, p[0])) *
          (HAS(live, p[1]) + 3 * HAS(known, p[1]));
      total += fits[at];
    }
    for (int at = 0; at < PAIR_COUNT[card]; at++)
      for (int side = 0; side < 2; side++) explains[PAIRS[card][at][side]] += fits[at] / total;
  }
  for (int card = 0; card < 52; card++) explains[card] = MIN(explains[card], 1.5);
  EACH(card, reading->unseen) {
    int under = BELOW[card], over = ABOVE[card];
    double value = VALUE[card], sets = SETS[COUNT(live & SAME_RANK[card])];
    double runs = HAS(live, under) * (HAS(live, BELOW[under]) + HAS(live, over)) +
                  HAS(live, over) * HAS(live, ABOVE[over]);
    double clues[CLUES] = {
        value * 0.1, RANK[card] < 3, MAX(0.0, value - trail->usual) * 0.2, sets, runs * 0.33,
        sets + runs == 0.0 ? value * 0.1 : 0.0, explains[card], OF_RANK(known, card),
        BESIDE(known, card), OF_RANK(trail->thrown, card), BESIDE(trail->thrown, card),
        BEYOND(trail->thrown, card), BESIDE(lately, card) + OF_RANK(lately, card),
        OF_RANK(trail->passed, card), BESIDE(trail->passed, card)};
    odds[card] = rough_exp(dot(weights, clues, CLUES, 0));
  }
}

static void find_situation(Reading *reading) {
  const Deal *deal = reading->deal;
  const Trail *trail = reading->trail;
  const int *bonus = deal->terms->bonus, stock = deal->stock_size;
  double held = 0.0;
  EACH(card, reading->unseen | reading->known) held += reading->holds[card] * VALUE[card];
  double situation[SITUATION] = {
      stock / 15.0 - 1.0, 4.0 / (stock + 2.0), MAX(0, 7 - stock) / 4.0,
      reading->progress * 2.0 - 1.0, COUNT(reading->known) / 2.0, trail->just_took,
      trail->usual / 3.0 - 2.5, trail->turns > 0 ? VALUE[trail->latest[0]] / 5.0 - 1.5 : 0.5,
      trail->turns > 1 ? VALUE[trail->latest[1]] / 5.0 - 1.5 : 0.5, trail->lowest / 5.0 - 1.2,
      trail->low * 0.5, held / 10.0 - 5.8, 1.0 - deal->limit / 10.0, deal->limit == 0,
      (bonus[GIN] - 25) / 40.0, (bonus[UNDERCUT] - 25) / 40.0, deal->terms->big_gin,
      deal->haste[deal->turn] * 3.0 - 1.0, (stock % 2 - 0.5) * 12.0 / (stock + 4.0),
      stock == 3, stock == 4, MAX(0, stock - 24) / 4.0, MIN(trail->turns, 20) / 8.0 - 1.0,
      trail->since_take < 100 ? 2.0 / (trail->since_take + 2.0) : 0.0,
      COUNT(reading->unseen) > 0 ? 3.0 * reading->hidden / COUNT(reading->unseen) - 1.0 : 0.0};
  memcpy(reading->situation, situation, sizeof situation);
}

// The first, rough reading.
static void read_clues(const Nets *nets, const Deal *deal, Reading *reading) {
  int seat = deal->turn;
  reading->deal = deal, reading->trail = &deal->trails[!seat];
  reading->known = deal->exposed[!seat], reading->hidden = 10 - COUNT(reading->known);
  reading->unseen = DECK & ~(deal->hands[seat] | deal->pile | reading->known);
  reading->cards = DECK & (~deal->pile | (deal->phase == DISCARDING ? 0 : BIT(deal->upcard)));
  reading->progress = MIN(reading->trail->turns, 10) / 10.0;
  double weights[CLUES], odds[52] = {0};
  for (int at = 0; at < CLUES; at++)
    weights[at] = nets->clues[at] + nets->clues[CLUES + at] * reading->progress;
  weigh_clues(reading, weights, odds);
  memset(reading->holds, 0, sizeof reading->holds);
  memset(reading->draws, 0, sizeof reading->draws);
  normalize(reading, odds);
  find_situation(reading);
}

static void lay_out(Reading *reading, const double *sets, const double *runs) {
  const Deal *deal = reading->deal;
  const Trail *trail = reading->trail, *own = &deal->trails[deal->turn];
  Grid *grid = memset(&reading->grid, 0, sizeof(Grid));
  double last = trail->turns ? VALUE[trail->latest[0]] : 10;
  to_whole(reading->situation, SITUATION, grid->deck);
  for (int rank = 0; rank < 13; rank++) {
    double inputs[RANK_INPUTS] = {
        VALUE[rank] * 0.2 - 1.0, rank < 3, rank == 0, rank == 12, rank == 1 || rank == 11,
        rank == 10, (VALUE[rank] - last) * 0.2, MAX(0.0, VALUE[rank] - trail->usual) * 0.2};
    to_whole(inputs, RANK_INPUTS, grid->ranks[rank]);
  }
  Cards flags[] = {reading->unseen, reading->known, deal->hands[deal->turn], ~reading->cards,
                   deal->exposed[deal->turn], trail->thrown, trail->passed, trail->swapped,
                   own->thrown, own->passed};
  for (int at = 0; at < 10; at++) EACH(card, flags[at] & DECK) grid->cards[card][at] = ONE;
  EACH(card, (trail->thrown | trail->passed | reading->known) & DECK) {
    int age = trail->turns - trail->when[card];
    to_whole((double[]){3.0 / (age + 2.0), MIN(age, 12) * 0.15}, 2, grid->cards[card] + 10);
  }
  EACH(card, reading->cards) {
    int16_t *rough = grid->cards[card] + 12;
    to_whole((double[]){reading->holds[card], sets[card], runs[card], reading->explains[card]}, 4,
             rough);
    rough[0] *= 2, rough[1] *= 2, rough[2] *= 2;
  }
}

static inline double log_odds_of(int32_t sum) {
  return MAX(-12.0, MIN(12.0, 2.0 * (sum / (double)(ONE * ONE))));
}

static inline double chance_of(double log_odds) { return 1.0 - 1.0 / (1.0 + rough_exp(log_odds)); }

static void read_opponent(const Nets *nets, const Deal *deal, Reading *reading) {
  read_clues(nets, deal, reading);
  const double *h = reading->holds;
  double sets[52] = {0}, runs[52] = {0}, odds[52], mass = 0.0;
  EACH(card, reading->cards) {
    double a = h[PAIRS[card][0][0]], b = h[PAIRS[card][0][1]], c = h[PAIRS[card][1][1]];
    int under = BELOW[card], over = ABOVE[card];
    sets[card] = a * b + a * c + b * c;
    runs[card] = h[under] * (h[BELOW[under]] + h[over]) + h[over] * h[ABOVE[over]];
    mass += h[card] * (sets[card] + runs[card]);
  }
  reading->situation[SITUATION - 1] = 2.0 * mass / (mass + 3.0) - 1.0;
  int32_t sums[52][GRID_UNITS], whole[WHOLE_OUTPUTS];
  double outputs[CARD_OUTPUTS][52];
  lay_out(reading, sets, runs);
  answer_grid(&nets->cards, &reading->grid, sums, whole, reading->traits);
  for (int at = 0; at < WHOLE_OUTPUTS; at++)
    reading->situation[SITUATION + at] = 2.0 * chance_of(log_odds_of(whole[at]));
  for (int card = 0; card < 52; card++)
    for (int at = 0; at < CARD_OUTPUTS; at++) outputs[at][card] = log_odds_of(sums[card][at]);
  for (int card = 0; card < 52; card++) {
    double possible = sets[card] + runs[card] > 0.0;
    odds[card] = rough_exp(reading->leaning[card] = outputs[0][card]);
    reading->melded[card] = possible * chance_of(outputs[1][card]);
    reading->wanted[card] = possible * chance_of(outputs[2][card]);
    reading->gins[card] = possible * chance_of(outputs[3][card]);
    reading->pairs[card] = possible * chance_of(outputs[4][card]);
    reading->nears[card] = possible * chance_of(outputs[5][card]);
    reading->starts[card] = possible * chance_of(outputs[6][card]);
    reading->throws[card] = (h[card] > 0.0) * chance_of(outputs[7][card]);
  }
  normalize(reading, odds);
  for (int card = 0; card < 52; card++) {
    reading->loose[card] = h[card] * (1.0 - reading->melded[card]);
    reading->spare[card] =
        reading->draws[card] * (1.0 - reading->wanted[card]) + 0.1 * reading->loose[card];
  }
}
