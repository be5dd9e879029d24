#include "stats/designs.h"

#include "engine/random.h"
#include "stats/distributions.h"
#include "stats/mean.h"

#include <math.h>
#include <stdlib.h>

#define RESAMPLES 1000
#define PLACES_IN_A_STRATUM 1024

/* Recipes in reports rely on these numbers: never change one. */
typedef enum
{
  DRAW_STRATUM = 101,
  DRAW_PLACE = 102,
  DRAW_ORDER = 103,
  DRAW_LEVEL = 104,
  DRAW_OTHER_LEVEL = 105,
  DRAW_RESAMPLE = 106,
} Purpose;

/* A number below `sides`. */
static size_t
draw (int32_t seed, Purpose purpose, size_t group, size_t index, size_t sides)
{
  uint64_t dice = hv_mix (hv_mix (hv_mix (0, (uint32_t) seed), purpose), group);

  return (size_t) hv_roll (dice, (int32_t) index, (int32_t) sides);
}

/* This and the path shuffle as they fill: each new item swaps with any one so far. */
void
hv_latin_draw_column (int32_t seed, size_t input, size_t count, double *shares)
{
  for (size_t i = 0; i < count; i++)
    {
      size_t other = draw (seed, DRAW_STRATUM, input, i, i + 1);
      double place = (double) draw (seed, DRAW_PLACE, input, i, PLACES_IN_A_STRATUM) + 0.5;

      if (other < i)
        shares[i] = shares[other];
      shares[other] = ((double) i + place / PLACES_IN_A_STRATUM) / (double) count;
    }
}

static HvMorrisMove
draw_move (int32_t seed, size_t path, size_t input, HvMorrisInput about)
{
  unsigned from = (unsigned) draw (seed, DRAW_LEVEL, path, input, about.levels);
  unsigned other = (unsigned) draw (seed, DRAW_OTHER_LEVEL, path, input, about.levels - 1);
  unsigned jump = about.levels / 2;

  if (about.is_category)
    return (HvMorrisMove){ input, from, (from + 1 + other) % about.levels };

  bool can_rise = from + jump < about.levels, can_fall = from >= jump;

  return (HvMorrisMove){ input, from,
                         can_rise && (!can_fall || other % 2 == 0) ? from + jump : from - jump };
}

void
hv_morris_draw_path (int32_t seed, size_t path, const HvMorrisInput *inputs, size_t count,
                     HvMorrisMove *moves)
{
  for (size_t i = 0; i < count; i++)
    {
      size_t other = draw (seed, DRAW_ORDER, path, i, i + 1);

      if (other < i)
        moves[i] = moves[other];
      moves[other] = draw_move (seed, path, i, inputs[i]);
    }
}

static int
compare_doubles (const void *first, const void *second)
{
  double a = *(const double *) first, b = *(const double *) second;

  return (a > b) - (a < b);
}

/* The expanded percentile interval of Hesterberg (2015). The plain one is too narrow for samples
 * as small as ten paths. */
static HvInterval
bootstrap_mean_absolute (const double *effects, size_t count, int32_t seed)
{
  double means[RESAMPLES], n = (double) count;
  double tail = hv_normal_p_value (sqrt (n / (n - 1)) * hv_student_critical (HV_ALPHA, n - 1)) / 2;

  for (size_t resample = 0; resample < RESAMPLES; resample++)
    {
      double sum = 0;

      for (size_t i = 0; i < count; i++)
        sum += fabs (effects[draw (seed, DRAW_RESAMPLE, resample, i, count)]);
      means[resample] = sum / n;
    }
  qsort (means, RESAMPLES, sizeof *means, compare_doubles);
  return (HvInterval){ hv_quantile (means, RESAMPLES, tail),
                       hv_quantile (means, RESAMPLES, 1 - tail) };
}

HvMorrisScore
hv_morris_score (const double *effects, size_t count, int32_t seed)
{
  HvMorrisScore score = { NAN, { -INFINITY, INFINITY }, NAN, NAN };
  HvMoments moments = { 0 };
  double sum = 0;

  for (size_t i = 0; i < count; i++)
    {
      hv_moments_add (&moments, effects[i]);
      sum += fabs (effects[i]);
    }
  if (count > 0)
    {
      score.mean_absolute = sum / (double) count;
      score.mean = moments.mean;
    }
  if (count > 1)
    {
      score.deviation = hv_moments_deviation (&moments);
      score.interval = bootstrap_mean_absolute (effects, count, seed);
    }
  return score;
}
