// The opponent's likeliest hands, each with its chance: `shortlist`, `possible`, `sharpening`.
enum { LATE_STOCK = 8, MOST_HANDS = 120, MAIN_HANDS = 40, ROOM = 4 * MOST_HANDS };
enum { MOST_GROUPINGS = 8192 };
#define THRESHOLD_STEP 3.0
#define TRUST 0.9

typedef struct { Cards cards; double weight; int order; } Weighed;
typedef struct { Weighed hands[ROOM]; int count; } Hands;

static int heavier(const void *first, const void *second) {
  const Weighed *a = first, *b = second;
  return a->weight != b->weight ? (a->weight < b->weight) - (a->weight > b->weight)
                                : a->order - b->order;
}

static void heaviest_first(Weighed *all, int count) {
  for (int at = 0; at < count; at++) all[at].order = at;
  qsort(all, count, sizeof *all, heavier);
}

static double ways(int cards, int chosen) {
  double found = 1;
  for (int at = 0; at < chosen; at++) found = found * (cards - at) / (at + 1);
  return found;
}

static void every_hand(Cards hand, Cards unseen, int more, Hands *found) {
  if (!more) found->hands[found->count++] = (Weighed){hand};
  EACH(card, more && COUNT(unseen) >= more ? unseen : 0)
    every_hand(hand | BIT(card), unseen &= ~BIT(card), more - 1, found);
}

typedef struct {
  Cards known, melds[128];
  double melded[52], loose[52], threshold;
  Weighed by_loose[52], groupings[MOST_GROUPINGS];
  int meld_count, unseen_count, grouping_count;
  Hands *found;
} Shortlist;

static void list_melds(Shortlist *list, Cards live) {
  EACH(card, live) {
    Cards run = BIT(card), later = live & SAME_RANK[card] & ~(2 * BIT(card) - 1);
    for (int next = ABOVE[card]; HAS(live, next) && COUNT(run) < 5; next = ABOVE[next])
      if (COUNT(run |= BIT(next)) >= 3) list->melds[list->meld_count++] = run;
    EACH(second, later) EACH(third, later & ~(2 * BIT(second) - 1))
      list->melds[list->meld_count++] = BIT(card) | BIT(second) | BIT(third);
    if (COUNT(later) == 3) list->melds[list->meld_count++] = BIT(card) | later;
  }
}

static void group(Shortlist *list, Cards cards, double weight, int first) {
  if (COUNT(cards | list->known) > 10) return;
  double whole = weight;
  EACH(card, list->known & ~cards) whole *= list->loose[card];
  list->groupings[list->grouping_count++] = (Weighed){cards | list->known, whole};
  for (int at = first; at < list->meld_count; at++) {
    if (list->melds[at] & cards) continue;
    double more = weight;
    EACH(card, list->melds[at]) more *= list->melded[card];
    group(list, cards | list->melds[at], more, at + 1);
  }
}

// The weight of the hand when filled with the likeliest loose cards from `first` on.
static double filled(const Shortlist *list, Cards cards, double weight, int first) {
  int more = 10 - COUNT(cards);
  for (int at = first; more && at < list->unseen_count; at++)
    if (!(list->by_loose[at].cards & cards)) weight *= list->by_loose[at].weight, more--;
  return more ? 0.0 : weight;
}

static void fill(Shortlist *list, Cards cards, double weight, int first) {
  Hands *found = list->found;
  if (COUNT(cards) == 10) {
    int at = 0;
    while (at < found->count && found->hands[at].cards != cards) at++;
    if (at == found->count) found->hands[found->count++] = (Weighed){cards};
    found->hands[at].weight = MAX(found->hands[at].weight, weight);
    return;
  }
  for (int at = first; at < list->unseen_count && found->count < ROOM; at++) {
    Weighed next = list->by_loose[at];
    if (next.cards & cards) continue;
    if (filled(list, cards, weight, at) < list->threshold) return;
    fill(list, cards | next.cards, weight * next.weight, at + 1);
  }
}

static void shortlist(const Reading *reading, Hands *found) {
  Shortlist list;
  list.known = reading->known, list.found = found;
  list.meld_count = list.unseen_count = list.grouping_count = 0;
  EACH(card, reading->unseen | reading->known) {
    double holds = reading->holds[card], melded = 0.01 + 0.98 * reading->melded[card];
    double odds = HAS(reading->known, card) ? 1.0 : (holds + 0.01) / (1.01 - holds);
    list.melded[card] = odds * melded, list.loose[card] = odds * (1.0 - melded);
    if (HAS(reading->unseen, card))
      list.by_loose[list.unseen_count++] = (Weighed){BIT(card), list.loose[card]};
  }
  heaviest_first(list.by_loose, list.unseen_count);
  list_melds(&list, reading->unseen | reading->known), group(&list, 0, 1.0, 0);
  double best[MOST_GROUPINGS];
  list.threshold = 0.0;
  for (int at = 0; at < list.grouping_count; at++) {
    best[at] = filled(&list, list.groupings[at].cards, list.groupings[at].weight, 0);
    list.threshold = MAX(list.threshold, best[at]);
  }
  while (found->count < MOST_HANDS) {
    list.threshold /= THRESHOLD_STEP, found->count = 0;
    for (int at = 0; at < list.grouping_count && found->count < ROOM; at++)
      if (best[at] >= list.threshold)
        fill(&list, list.groupings[at].cards, list.groupings[at].weight, 0);
  }
  heaviest_first(found->hands, found->count), found->count = MOST_HANDS;
}

static int is_countable(const Reading *reading) {
  int unseen = COUNT(reading->unseen);
  return unseen - reading->hidden <= LATE_STOCK || ways(unseen, reading->hidden) <= MOST_HANDS;
}

static void share_out_chances(Weighed *hands, int count) {
  double total = 0.0;
  for (int at = 0; at < count; at++) total += hands[at].weight;
  for (int at = 0; at < count; at++) hands[at].weight /= total;
}

static void possible_hands(const Nets *nets, const Reading *reading, Hands *found) {
  found->count = 0;
  if (ways(COUNT(reading->unseen), reading->hidden) <= MOST_HANDS)
    every_hand(reading->known, reading->unseen, reading->hidden, found);
  else shortlist(reading, found);
  Walk walk;
  double best = -1e9;
  start_walk(nets, reading, found->hands[0].cards, NULL, &walk);
  for (Weighed *one = found->hands; one < found->hands + found->count; one++)
    one->weight = fit_of(&walk, one->cards), best = MAX(best, one->weight);
  for (Weighed *one = found->hands; one < found->hands + found->count; one++)
    one->weight = odds_of(one->weight - best);
  share_out_chances(found->hands, found->count), heaviest_first(found->hands, found->count);
}

static void sharpen(Reading *reading, const Hands *likely) {
  double held[52] = {0}, melded[52] = {0}, wanted[52] = {0}, gins[52] = {0}, pairs[52] = {0};
  double nears[52] = {0}, starts[52] = {0}, whole[WHOLE_OUTPUTS] = {0};
  for (const Weighed *one = likely->hands; one < likely->hands + likely->count; one++) {
    Cards hand = one->cards;
    Shape shape = shape_of(hand);
    double chance = one->weight;
    int left = shape.deadwood, fewest = shape.fewest;
    int facts[] = {left <= 3, left <= 6, left <= 10, left <= 20, left <= 35,
                   fewest <= 1, fewest <= 2, fewest <= 4};
    for (int at = 0; at < WHOLE_OUTPUTS; at++) whole[at] += chance * facts[at];
    EACH(card, hand) held[card] += chance, melded[card] += chance * !HAS(shape.loose, card);
    EACH(card, outs_of(hand) & reading->cards) {
      Shape next = shape_of(hand | BIT(card));
      pairs[card] += chance;
      if (next.deadwood >= left + VALUE[card]) continue;
      wanted[card] += chance, gins[card] += chance * (next.trimmed == 0);
      nears[card] += chance * (next.fewest <= 2), starts[card] += chance * (next.fewest < fewest);
    }
  }
  double doubt = 1.0 - TRUST;
  for (int at = 0; at < WHOLE_OUTPUTS; at++)
    reading->situation[SITUATION + at] =
        doubt * reading->situation[SITUATION + at] + TRUST * 2.0 * whole[at];
  EACH(card, reading->cards) {
    double was_held = doubt * reading->holds[card], was_free = doubt - was_held;
    double holds = was_held + TRUST * held[card], free = 1.0 - holds;
#define BLEND(name, was, now) \
  reading->name[card] = (was * reading->name[card] + TRUST * name[card]) / now
    if (holds > 0.0) BLEND(melded, was_held, holds);
    if (HAS(reading->known, card)) continue;
    BLEND(wanted, was_free, free), BLEND(gins, was_free, free), BLEND(nears, was_free, free);
    BLEND(starts, was_free, free);
    if (holds == 0.0) {
      BLEND(pairs, was_free, free);
      continue;
    }
    reading->holds[card] = holds;
    reading->draws[card] = free / (COUNT(reading->unseen) - reading->hidden);
  }
  for (int card = 0; card < 52; card++) {
    reading->loose[card] = reading->holds[card] * (1.0 - reading->melded[card]);
    reading->spare[card] =
        reading->draws[card] * (1.0 - reading->wanted[card]) + 0.1 * reading->loose[card];
  }
}
