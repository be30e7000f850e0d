// Hands as sets of bits, the solver and the showdown: `solver`, `shape` and `scoring`.
typedef uint64_t Cards;
#define BIT(card) (1ULL << (card))
#define HAS(cards, card) ((int)((cards) >> (card) & 1))
#define COUNT __builtin_popcountll
#define LOWEST __builtin_ctzll
#define HIGHEST(cards) (63 - __builtin_clzll(cards))
#define EACH(card, cards) \
  for (Cards rest_ = (cards), card; rest_ && (card = LOWEST(rest_), 1); rest_ &= rest_ - 1)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define SUIT_OF(cards, suit) ((cards) >> 13 * (suit) & 8191)
#define ACES (1ULL | 1ULL << 13 | 1ULL << 26 | 1ULL << 39)
#define DECK (BIT(52) - 1)
enum { NOWHERE = 52, MOST_CHOICES = 72 };

static int RANK[53], VALUE[53], BELOW[53], ABOVE[53], PAIR_COUNT[52], PAIRS[52][6][2];
static Cards SAME_RANK[52], NEAR[52];
static struct { uint8_t deadwood, count, highest; } RUNS[8192];  // of a suit's cards in no run

static Cards in_runs(Cards cards) {
  Cards starts = cards & cards >> 1 & cards >> 2 & ~(ACES << 11 | ACES << 12);
  return starts | starts << 1 | starts << 2;
}

static void add_pair(int card, int first, int second) {
  int *pair = PAIRS[card][PAIR_COUNT[card]++];
  pair[0] = first, pair[1] = second;
  NEAR[card] |= BIT(first) | BIT(second);
}

static void fill_card_tables(void) {
  BELOW[NOWHERE] = ABOVE[NOWHERE] = NOWHERE;
  for (int card = 0; card < 52; card++) {
    int rank = RANK[card] = card % 13, same[3], found = 0;
    VALUE[card] = MIN(rank + 1, 10);
    BELOW[card] = rank > 0 ? card - 1 : NOWHERE;
    ABOVE[card] = rank < 12 ? card + 1 : NOWHERE;
    SAME_RANK[card] = ACES << rank;
    EACH(other, SAME_RANK[card] & ~BIT(card)) same[found++] = other;
    add_pair(card, same[0], same[1]), add_pair(card, same[0], same[2]);
    add_pair(card, same[1], same[2]);
    if (rank >= 2) add_pair(card, card - 2, card - 1);
    if (rank >= 1 && rank <= 11) add_pair(card, card - 1, card + 1);
    if (rank <= 10) add_pair(card, card + 1, card + 2);
  }
  for (Cards suit = 0; suit < 8192; suit++)
    EACH(card, suit & ~in_runs(suit)) {
      RUNS[suit].deadwood += VALUE[card], RUNS[suit].count++, RUNS[suit].highest = VALUE[card];
    }
}

static int points(Cards cards) {
  int total = 0;
  EACH(card, cards) total += VALUE[card];
  return total;
}

static inline int run_deadwood(Cards cards) {
  return RUNS[SUIT_OF(cards, 0)].deadwood + RUNS[SUIT_OF(cards, 1)].deadwood +
         RUNS[SUIT_OF(cards, 2)].deadwood + RUNS[SUIT_OF(cards, 3)].deadwood;
}

// What is left for runs after each choice of sets, in the order of `shape._without_sets`.
static inline int without_sets(Cards cards, Cards *choices) {
  Cards c = SUIT_OF(cards, 0), d = SUIT_OF(cards, 1), h = SUIT_OF(cards, 2), s = SUIT_OF(cards, 3);
  Cards early = c & d & h, late = s & ((c & d) | (c & h) | (d & h)) & ~early;
  int count = 1;
  choices[0] = cards;
  EACH(place, early | late << 13) {
    Cards set = cards & SAME_RANK[place];
    for (int at = 0, before = count; at < before; at++) {
      Cards left = choices[count++] = choices[at] & ~set;
      if (set == SAME_RANK[place]) EACH(lent, set) choices[count++] = left | BIT(lent);
    }
  }
  return count;
}

static int deadwood(Cards cards) {
  Cards choices[6 * 6 * 6];
  int least = 1000;
  for (int at = without_sets(cards, choices); at--;) least = MIN(least, run_deadwood(choices[at]));
  return least;
}

static int best_discard(Cards cards, int taken, int *least) {
  int best = NOWHERE;
  *least = 1000;
  EACH(card, cards & ~BIT(taken)) {
    int left = deadwood(cards & ~BIT(card));
    if (left < *least || (left == *least && RANK[card] > RANK[best])) best = card, *least = left;
  }
  return best;
}

typedef struct { int deadwood, trimmed, fewest; Cards loose; } Shape;

static inline Shape shape_of(Cards cards) {
  Cards choices[MOST_CHOICES];
  Shape shape = {1000, 1000, 1000, 0};
  for (int at = 0, count = without_sets(cards, choices); at < count; at++) {
    int left = 0, loose = 0, highest = 0;
    for (int suit = 0; suit < 4; suit++) {
      int mask = SUIT_OF(choices[at], suit);
      left += RUNS[mask].deadwood, loose += RUNS[mask].count;
      highest = MAX(highest, RUNS[mask].highest);
    }
    if (left < shape.deadwood) shape.deadwood = left, shape.loose = choices[at];
    shape.trimmed = MIN(shape.trimmed, left - highest);
    shape.fewest = MIN(shape.fewest, loose);
  }
  shape.loose &= ~in_runs(shape.loose);
  return shape;
}

// The cards that would make a meld of three with two of these.
static Cards outs_of(Cards cards) {
  Cards up = (cards & ~(ACES << 12)) << 1, down = (cards & ~ACES) >> 1;
  Cards outs = (up & (up & ~(ACES << 12)) << 1) | (down & (down & ~ACES) >> 1) | (up & down);
  Cards c = SUIT_OF(cards, 0), d = SUIT_OF(cards, 1), h = SUIT_OF(cards, 2), s = SUIT_OF(cards, 3);
  return (outs | ((c & d) | (h & s) | ((c | d) & (h | s))) * ACES) & ~cards;
}

// An open end of a meld: its first card, and the table that gives each next one.
typedef struct { int card; const int *next; } End;

static int ends_of(Cards hand, Cards for_runs, End *ends) {
  Cards runs = in_runs(for_runs), sets = hand & ~for_runs;
  int count = 0;
  EACH(card, runs) {
    if (BELOW[card] != NOWHERE && !HAS(runs, card - 1)) ends[count++] = (End){card - 1, BELOW};
    if (ABOVE[card] != NOWHERE && !HAS(runs, card + 1)) ends[count++] = (End){card + 1, ABOVE};
  }
  EACH(card, (SUIT_OF(sets, 0) | SUIT_OF(sets, 1)) * ACES & ~sets) ends[count++] = (End){card, 0};
  return count;
}
#define ALONG(card, end, among) \
  for (int card = (end).card; HAS(among, card); card = (end).next ? (end).next[card] : NOWHERE)

// `scoring.melding_to_show`, as the cards outside its sets.
static Cards melding_to_show(Cards hand, Cards pile) {
  Cards choices[MOST_CHOICES] = {hand}, best = hand, hidden = DECK & ~hand & ~pile;
  int count = 1, least = 1 << 30;
  for (int rank = 0; rank < 13; rank++) {  // backwards from the order of `melds._choices_of_sets`
    Cards set = hand & SAME_RANK[rank];
    int before = count;
    if (COUNT(set) < 3) continue;
    for (int suit = COUNT(set) == 4 ? 3 : -1; suit >= -1; suit--)
      for (int at = 0; at < before; at++)
        choices[count++] = (choices[at] & ~set) | (suit < 0 ? 0 : BIT(rank + 13 * suit));
  }
  while (count--) {
    End ends[8];
    Cards nearest = 0, chained = 0;
    for (int at = ends_of(hand, choices[count], ends); at--;)
      ALONG(card, ends[at], hidden) nearest |= BIT(ends[at].card), chained |= BIT(card);
    int cost = 4096 * run_deadwood(choices[count]) + 64 * COUNT(nearest) + COUNT(chained);
    if (cost < least) least = cost, best = choices[count];
  }
  return best;
}

static int after_lay_offs(Cards hand, const End *ends, int count) {
  if (!count) return deadwood(hand);
  int least = after_lay_offs(hand, ends + 1, count - 1);
  Cards left = hand;
  ALONG(card, ends[0], hand) {
    int found = after_lay_offs(left &= ~BIT(card), ends + 1, count - 1);
    least = MIN(least, found);
  }
  return least;
}

enum { VOID, GIN, UNDERCUT, BIG_GIN_WIN, KNOCK_WIN };
typedef struct { int outcome, difference; } Showdown;

static Showdown showdown(Cards knocker, Cards defender, Cards pile) {
  int mine = deadwood(knocker);
  if (!mine) return (Showdown){COUNT(knocker) == 11 ? BIG_GIN_WIN : GIN, deadwood(defender)};
  End ends[8];
  int count = ends_of(knocker, melding_to_show(knocker, pile), ends);
  int theirs = after_lay_offs(defender, ends, count);
  return (Showdown){theirs <= mine ? UNDERCUT : KNOCK_WIN, abs(theirs - mine)};
}
