#include "study/estimate.h"

#include "study/batch.h"
#include "study/spread.h"

#include <math.h>

static double
ceiling_of (int metric)
{
  if (metric == HV_METRIC_winner)
    return 1;
  return g_str_equal (hv_metric_info (metric).unit, "%") ? 100 : INFINITY;
}

HvInterval
hv_metric_bound_difference (int metric, HvInterval interval)
{
  double ceiling = ceiling_of (metric);

  if (isfinite (interval.low))
    return (HvInterval){ MAX (interval.low, -ceiling), MIN (interval.high, ceiling) };
  return interval;
}

HvInterval
hv_metric_bound_interval (int metric, HvInterval interval)
{
  double ceiling = ceiling_of (metric);

  /* No metric is negative. */
  if (isfinite (interval.low))
    return (HvInterval){ MAX (interval.low, 0), MIN (interval.high, ceiling) };
  return interval;
}

HvEstimate
hv_estimate_make (int metric, const HvMoments *moments, HvInterval interval)
{
  return (HvEstimate){ moments->count, moments->count > 0 ? moments->mean : NAN,
                       hv_metric_bound_interval (metric, interval) };
}

HvMoments
hv_arm_sum_metric (const HvArm *arm, int metric)
{
  HvMoments moments = { 0 };

  for (gsize run = 0; run < hv_arm_count_runs (arm); run++)
    {
      double value = hv_run_get_value (hv_arm_get_run (arm, run), metric);

      if (!isnan (value))
        hv_moments_add (&moments, value);
    }
  return moments;
}

HvEstimate
hv_study_estimate (const HvStudy *study, guint arm, int metric)
{
  if (metric == HV_METRIC_winner)
    {
      HvWinRate rate = hv_study_get_win_rate (study, arm);

      return (HvEstimate){ rate.runs, rate.runs > 0 ? rate.win_rate : NAN, rate.interval };
    }

  HvMoments moments = hv_arm_sum_metric (hv_study_get_arm (study, arm), metric);

  return hv_estimate_make (metric, &moments, hv_study_mean_interval (study, &moments));
}
