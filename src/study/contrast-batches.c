/* Two batches that were not planned as a comparison, and so may not share their seeds. */
#include "stats/proportion.h"
#include "study/contrast.h"
#include "study/estimate.h"

gboolean
hv_batches_share_seeds (const HvStudy *a, const HvStudy *b)
{
  const HvArm *first = hv_study_get_arm (a, 0), *second = hv_study_get_arm (b, 0);

  return hv_arm_get_seed (first, 0) == hv_arm_get_seed (second, 0)
         && hv_arm_get_seed (first, 1) == hv_arm_get_seed (second, 1);
}

static HvEstimate
estimate (const HvArm *arm, int metric, gboolean is_sequential, double alpha)
{
  HvMoments moments = hv_arm_sum_metric (arm, metric);
  HvEstimate found = { moments.count, moments.mean, HV_UNBOUNDED };

  if (moments.count == 0)
    found.mean = NAN;
  else if (metric != HV_METRIC_winner)
    found.interval = hv_mean_bound (&moments, is_sequential, alpha);
  else if (!is_sequential)
    found.interval = hv_wilson_interval_at (hv_arm_count_wins (arm), moments.count, alpha);
  else
    {
      moments = hv_moments_pad (moments);
      found.interval = hv_mean_sequence (&moments, alpha);
    }
  return found;
}

/* Fixed samples' errors add in squares, which for shares is Newcombe's interval. Sequences may
 * each have been stopped at their worst, so they split the risk and their errors add in full. */
static HvContrast
contrast_unpaired (const HvArm *arm_a, const HvArm *arm_b, int metric, gboolean is_sequential,
                   double alpha)
{
  HvEstimate a = estimate (arm_a, metric, is_sequential, is_sequential ? alpha / 2 : alpha);
  HvEstimate b = estimate (arm_b, metric, is_sequential, is_sequential ? alpha / 2 : alpha);
  HvContrast contrast = { metric, 0, a.mean, b.mean, b.mean - a.mean, HV_UNBOUNDED, NAN, FALSE };

  if (isnan (contrast.difference))
    return contrast;
  if (is_sequential)
    contrast.interval =
        (HvInterval){ b.interval.low - a.interval.high, b.interval.high - a.interval.low };
  else
    contrast.interval = (HvInterval){
      contrast.difference - hypot (b.mean - b.interval.low, a.interval.high - a.mean),
      contrast.difference + hypot (b.interval.high - b.mean, a.mean - a.interval.low)
    };
  contrast.is_different = contrast.interval.low > 0 || contrast.interval.high < 0;
  return contrast;
}

HvContrast
hv_batches_contrast (const HvStudy *a, const HvStudy *b, int metric, guint comparisons)
{
  const HvArm *arm_a = hv_study_get_arm (a, 0), *arm_b = hv_study_get_arm (b, 0);
  gboolean is_sequential = hv_study_is_sequential (a) || hv_study_is_sequential (b);

  if (!hv_batches_share_seeds (a, b))
    return contrast_unpaired (arm_a, arm_b, metric, is_sequential, HV_ALPHA / comparisons);
  return hv_arms_contrast (arm_a, arm_b, metric, is_sequential, comparisons);
}
