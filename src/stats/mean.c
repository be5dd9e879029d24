#include "stats/mean.h"

#include "stats/distributions.h"

#include <math.h>

/* The sequence's ρ², which makes it tightest at about 400 values. */
#define SEQUENCE_TUNING 0.02

/* Welford's method, which loses nothing to a large mean. */
void
hv_moments_add (HvMoments *moments, double value)
{
  double before = value - moments->mean;

  moments->count++;
  moments->mean += before / (double) moments->count;
  moments->squares += before * (value - moments->mean);
  moments->least = moments->count == 1 ? value : fmin (moments->least, value);
  moments->most = moments->count == 1 ? value : fmax (moments->most, value);
}

double
hv_moments_deviation (const HvMoments *moments)
{
  return moments->count < 2 ? 0 : sqrt (moments->squares / (double) (moments->count - 1));
}

static HvInterval
within_errors (const HvMoments *moments, double standard_errors)
{
  double reach = standard_errors * hv_moments_deviation (moments) / sqrt ((double) moments->count);

  return (HvInterval){ moments->mean - reach, moments->mean + reach };
}

static double
errors_from_zero (const HvMoments *moments)
{
  if (moments->squares <= 0)
    return moments->mean == 0 ? 0 : INFINITY;
  return moments->mean * sqrt ((double) moments->count) / hv_moments_deviation (moments);
}

double
hv_one_sign_p_value (size_t count)
{
  return fmin (1, pow (2, 1 - (double) count));
}

/* A few equal values have no variance, and the t test would then be certain. */
static double
least_p_value (const HvMoments *moments)
{
  return moments->squares > 0 ? 0 : hv_one_sign_p_value (moments->count);
}

HvInterval
hv_mean_interval (const HvMoments *moments, double alpha)
{
  if (least_p_value (moments) > alpha)
    return HV_UNBOUNDED;
  return within_errors (moments, hv_student_critical (alpha, (double) moments->count - 1));
}

double
hv_mean_p_value (const HvMoments *moments)
{
  if (moments->count < 2)
    return 1;
  return fmax (hv_student_p_value (errors_from_zero (moments), (double) moments->count - 1),
               least_p_value (moments));
}

HvMoments
hv_moments_pad (HvMoments moments)
{
  moments.squares += 2;
  return moments;
}

HvInterval
hv_mean_sequence (const HvMoments *moments, double alpha)
{
  double time = (double) moments->count * SEQUENCE_TUNING;

  if (moments->count < HV_MEAN_SEQUENCE_MIN_COUNT)
    return HV_UNBOUNDED;
  return within_errors (moments, sqrt (2 * (time + 1) / time * log (sqrt (time + 1) / alpha)));
}

double
hv_mean_sequence_p_value (const HvMoments *moments)
{
  if (moments->count < HV_MEAN_SEQUENCE_MIN_COUNT)
    return 1;

  double time = (double) moments->count * SEQUENCE_TUNING, z = errors_from_zero (moments);

  return fmin (1, sqrt (time + 1) * exp (-z * z * time / (2 * (time + 1))));
}

HvInterval
hv_mean_bound (const HvMoments *moments, bool is_sequential, double alpha)
{
  return is_sequential ? hv_mean_sequence (moments, alpha) : hv_mean_interval (moments, alpha);
}

/* Each p-value is multiplied by how many are no smaller, and raised to any result before it. */
void
hv_holm_adjust (const double *p_values, size_t count, double *adjusted)
{
  for (size_t i = 0; i < count; i++)
    adjusted[i] = 0;
  for (size_t i = 0; i < count; i++)
    {
      size_t remaining = 0;

      for (size_t other = 0; other < count; other++)
        remaining += p_values[other] >= p_values[i];
      for (size_t other = 0; other < count; other++)
        if (p_values[other] >= p_values[i])
          adjusted[other] = fmax (adjusted[other], fmin (1, (double) remaining * p_values[i]));
    }
}

double
hv_quantile (const double *sorted, size_t count, double share)
{
  double place = share * (double) (count - 1);
  size_t below = (size_t) place;

  if (below + 1 >= count)
    return sorted[count - 1];
  return sorted[below] + (place - (double) below) * (sorted[below + 1] - sorted[below]);
}
