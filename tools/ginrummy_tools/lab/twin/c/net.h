// The whole-number nets of `net`. Weights lie in pairs, as the processor multiplies them.
#ifdef __AVX2__
#include <immintrin.h>
#endif
enum { ONE = 1024, MOST_UNITS = 256 };

// Filled in by `twin/library.py`. Units are padded to a multiple of 8.
typedef struct { int inputs, units; const int16_t *weights; const int32_t *biases; } Layer;
typedef struct { int shared, depth; Layer layers[6]; } Net;
typedef struct {
  Net cards, hands, value;
  const double *clues;
} Nets;

static inline void to_whole(const double *numbers, int count, int16_t *whole) {
  for (int at = 0; at < count; at++) whole[at] = (int)(numbers[at] * ONE + 32768.5) - 32768;
}

static inline void weigh(const Layer *layer, int first, int count, const int16_t *inputs,
                         const int32_t *start, int32_t *sums) {
  int units = layer->units, unit = 0;
  const int16_t *weights = layer->weights + first * units;
#ifdef __AVX2__
#define BLOCKS(size) \
  for (; unit + 8 * size <= units; unit += 8 * size) { \
    __m256i total[size]; \
    for (int k = 0; k < size; k++) total[k] = _mm256_loadu_si256((void *)(start + unit + 8 * k)); \
    _Pragma("GCC unroll 4") for (int at = 0; at < count; at += 2) { \
      int32_t both; \
      memcpy(&both, inputs + at, 4); \
      const __m256i *row = (void *)(weights + at * units + 2 * unit); \
      for (int k = 0; k < size; k++) { \
        __m256i two = _mm256_madd_epi16(_mm256_set1_epi32(both), _mm256_loadu_si256(row + k)); \
        total[k] = _mm256_add_epi32(total[k], two); \
      } \
    } \
    for (int k = 0; k < size; k++) _mm256_storeu_si256((void *)(sums + unit + 8 * k), total[k]); \
  }
  BLOCKS(8) BLOCKS(4) BLOCKS(1)
#endif
  for (; unit < units; unit++) {
    sums[unit] = start[unit];
    for (int at = 0; at < count; at++)
      sums[unit] += inputs[at] * weights[(at & ~1) * units + 2 * unit + (at & 1)];
  }
}

static void prime(const Net *net, const int16_t *context, int32_t *primed) {
  weigh(net->layers, 0, net->shared, context, net->layers[0].biases, primed);
}

static inline void rectify(const int32_t *sums, int count, int16_t *levels) {
  for (int at = 0; at < count; at++) levels[at] = MIN(32767, MAX(0, sums[at]) >> 10);
}

static void forward(const Net *net, const int32_t *primed, const int16_t *inputs, int count,
                   double *outputs) {
  int32_t sums[MOST_UNITS];
  int16_t levels[MOST_UNITS];
  weigh(net->layers, net->shared, net->layers[0].inputs - net->shared, inputs, primed, sums);
  for (const Layer *layer = net->layers + 1; layer < net->layers + net->depth; layer++) {
    rectify(sums, layer->inputs, levels);
    weigh(layer, 0, layer->inputs, levels, layer->biases, sums);
  }
  for (int at = 0; at < count; at++) outputs[at] = sums[at] / (double)(ONE * ONE);
}

static inline double dot(const double *weights, const double *inputs, int count, double total) {
  for (int at = 0; at < count; at++) total += weights[at] * inputs[at];
  return total;
}

static inline double rough_exp(double x) {
  x /= 32.0;
  x = 1.0 + x * (1.0 + x * (0.5 + x * (0.16667 + x * 0.04167)));
  x *= x, x *= x, x *= x, x *= x;
  return x * x;
}

static inline double odds_of(double log_odds) { return rough_exp(MAX(-12.0, MIN(12.0, log_odds))); }
