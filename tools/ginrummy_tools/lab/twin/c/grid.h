// The net over the whole deck: `grid`.
enum { SITUATION = 26, RANK_INPUTS = 8, CARD_INPUTS = 16, CARD_OUTPUTS = 8, WHOLE_OUTPUTS = 8 };
enum { GRID_UNITS = 32, HEARD = 8, GRID_INPUTS = GRID_UNITS + 3 * HEARD };

typedef struct { int16_t deck[SITUATION], ranks[13][RANK_INPUTS], cards[52][CARD_INPUTS]; } Grid;

static inline void weigh_grid(const Layer *layer, const int16_t *deck, int deck_inputs,
                              const int16_t *ranks, int rank_inputs, const int16_t *cards,
                              int card_inputs, int32_t sums[52][GRID_UNITS]) {
  int32_t of_deck[GRID_UNITS], of_rank[GRID_UNITS];
  weigh(layer, 0, deck_inputs, deck, layer->biases, of_deck);
  for (int rank = 0; rank < 13; rank++) {
    weigh(layer, deck_inputs, rank_inputs, ranks + rank * rank_inputs, of_deck, of_rank);
    for (int card = rank; card < 52; card += 13)
      weigh(layer, deck_inputs + rank_inputs, card_inputs, cards + card * card_inputs, of_rank,
            sums[card]);
  }
}

// The net's last layer is not of the grid: it gives `whole`, from the summary of the deck.
// `cards` is left with each card's levels in the last hidden layer.
static void answer_grid(const Net *net, const Grid *grid, int32_t sums[52][GRID_UNITS],
                        int32_t *whole, int16_t cards[53][GRID_INPUTS]) {
  int16_t deck[GRID_UNITS], ranks[13][GRID_UNITS];
  const Layer *last = net->layers + net->depth - 1;
  memset(cards[NOWHERE], 0, sizeof cards[NOWHERE]);
  weigh_grid(net->layers, grid->deck, SITUATION, *grid->ranks, RANK_INPUTS, *grid->cards,
             CARD_INPUTS, sums);
  for (const Layer *layer = net->layers + 1; layer < last; layer++) {
    int32_t total[GRID_UNITS] = {0};
    for (int card = 0; card < 52; card++) rectify(sums[card], GRID_UNITS, cards[card]);
    for (int rank = 0; rank < 13; rank++)
      for (int unit = 0; unit < GRID_UNITS; unit++)
        total[unit] += ranks[rank][unit] = (cards[rank][unit] + cards[rank + 13][unit] +
                                            cards[rank + 26][unit] + cards[rank + 39][unit]) >> 2;
    for (int unit = 0; unit < GRID_UNITS; unit++) deck[unit] = total[unit] >> 3;
    for (int card = 0; card < 52; card++) {
      int16_t *heard = cards[card] + GRID_UNITS, beyond[HEARD];
      const int16_t *low = cards[BELOW[BELOW[card]]], *high = cards[ABOVE[ABOVE[card]]];
      for (int unit = 0; unit < HEARD; unit++) beyond[unit] = (low[unit] + high[unit]) >> 1;
      memcpy(heard, cards[BELOW[card]], sizeof beyond);
      memcpy(heard + HEARD, cards[ABOVE[card]], sizeof beyond);
      memcpy(heard + 2 * HEARD, beyond, sizeof beyond);
    }
    weigh_grid(layer, deck, GRID_UNITS, *ranks, GRID_UNITS, *cards, GRID_INPUTS, sums);
  }
  weigh(last, 0, GRID_UNITS, deck, last->biases, whole);
}
