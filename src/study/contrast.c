#include "study/contrast.h"

#include "stats/mean.h"
#include "study/comparison.h"
#include "study/relevance.h"

#include <math.h>

#define TRACE_POINTS 60

typedef struct
{
  int metric;
  double sum_a, sum_b;
  HvMoments differences;
  HvPairCounts wins; /* only of the winner */
} Tally;

int
hv_key_metric (guint index)
{
  const int metrics[HV_KEY_METRIC_COUNT] = {
    HV_METRIC_winner,
    HV_METRIC_capture_pct,
    HV_METRIC_north_delivered_sp,
    hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct),
    hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct),
    hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_consumed_sp),
    hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_consumed_sp),
  };

  return metrics[index];
}

static void
tally_pair (Tally *tally, const HvRun *run_a, const HvRun *run_b)
{
  double a = hv_run_get_value (run_a, tally->metric), b = hv_run_get_value (run_b, tally->metric);

  if (isnan (a) || isnan (b))
    return;
  tally->sum_a += a;
  tally->sum_b += b;
  hv_moments_add (&tally->differences, b - a);
  if (tally->metric == HV_METRIC_winner)
    hv_pair_counts_add (&tally->wins, b > 0, a > 0);
}

static HvMoments
steady (HvMoments moments, int metric)
{
  return metric == HV_METRIC_winner ? hv_moments_pad (moments) : moments;
}

static gboolean
excludes_zero (HvInterval interval)
{
  return interval.low > 0 || interval.high < 0;
}

static HvContrast
conclude (const Tally *tally, gboolean is_sequential, double alpha)
{
  HvMoments moments = steady (tally->differences, tally->metric);
  double count = moments.count > 0 ? (double) moments.count : NAN;
  HvContrast contrast = { .metric = tally->metric,
                          .count = moments.count,
                          .a = tally->sum_a / count,
                          .b = tally->sum_b / count,
                          .difference = (tally->sum_b - tally->sum_a) / count };

  if (is_sequential)
    {
      contrast.interval = hv_mean_sequence (&moments, alpha);
      contrast.p_value = hv_mean_sequence_p_value (&moments);
    }
  else if (tally->metric == HV_METRIC_winner)
    {
      contrast.interval = hv_newcombe_interval (tally->wins, alpha);
      contrast.p_value = hv_newcombe_p_value (tally->wins);
    }
  else
    {
      contrast.interval = hv_mean_interval (&moments, alpha);
      contrast.p_value = hv_mean_p_value (&moments);
    }

  /* A few differences may be nearly equal by chance. */
  contrast.p_value = fmax (contrast.p_value, hv_one_sign_p_value (moments.count));
  contrast.is_different = excludes_zero (contrast.interval);
  return contrast;
}

/* As the verdict does, over the first of the pairs. */
static HvContrast
conclude_own (const Tally *tally, const HvCohort *pairs)
{
  gboolean is_sequential = hv_study_is_sequential (pairs->study);
  HvContrast contrast = conclude (tally, is_sequential, HV_ALPHA);

  if (!is_sequential || tally->metric != HV_METRIC_winner)
    return contrast;

  g_autofree int8_t *differences = g_new (int8_t, contrast.count);

  for (guint place = 0; place < contrast.count; place++)
    differences[place] = (int8_t) (hv_run_attacker_won (hv_cohort_get_run (pairs, 1, place))
                                   - hv_run_attacker_won (hv_cohort_get_run (pairs, 0, place)));
  contrast.interval = hv_betting_sequence (differences, contrast.count);
  contrast.is_different = excludes_zero (contrast.interval);
  return contrast;
}

HvContrast
hv_comparison_get_contrast (const HvStudy *study)
{
  const HvDifference *found = hv_comparison_get_difference (study);

  return (HvContrast){ .metric = hv_study_get_settings (study)->metric,
                       .count = found->pairs,
                       .a = found->a,
                       .b = found->b,
                       .difference = found->difference,
                       .interval = found->interval,
                       .p_value = NAN,
                       .is_different = excludes_zero (found->interval) };
}

static void
correct_for_their_number (GArray *contrasts, int own_metric)
{
  HvContrast *tested[HV_METRIC_COUNT];
  double p_values[HV_METRIC_COUNT] = { 0 }, adjusted[HV_METRIC_COUNT];
  guint count = 0;

  for (guint i = 0; i < contrasts->len; i++)
    if (g_array_index (contrasts, HvContrast, i).metric != own_metric)
      {
        tested[count] = &g_array_index (contrasts, HvContrast, i);
        p_values[count] = tested[count]->p_value;
        count++;
      }
  hv_holm_adjust (p_values, count, adjusted);
  for (guint i = 0; i < count; i++)
    tested[i]->is_different = adjusted[i] < HV_ALPHA;
}

GArray *
hv_contrast_measure_all (const HvCohort *pairs)
{
  GArray *contrasts = g_array_new (FALSE, FALSE, sizeof (HvContrast));
  int own_metric = hv_study_get_settings (pairs->study)->metric;
  Tally tallies[HV_METRIC_COUNT], *end = tallies;

  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (hv_metric_has_mean (metric) && hv_metric_applies_to_study (metric, pairs->study))
      *end++ = (Tally){ .metric = metric };
  for (guint place = 0; place < pairs->count; place++)
    {
      const HvRun *a = hv_cohort_get_run (pairs, 0, place),
                  *b = hv_cohort_get_run (pairs, 1, place);

      for (Tally *tally = tallies; tally < end; tally++)
        tally_pair (tally, a, b);
    }
  for (const Tally *tally = tallies; tally < end; tally++)
    {
      HvContrast contrast = tally->metric == own_metric
                                ? conclude_own (tally, pairs)
                                : conclude (tally, hv_study_is_sequential (pairs->study), HV_ALPHA);

      g_array_append_val (contrasts, contrast);
    }
  correct_for_their_number (contrasts, own_metric);
  return contrasts;
}

/* The points thin out as the curve settles, so all of them together cost only a few passes. */
GArray *
hv_contrast_trace (const HvCohort *pairs)
{
  GArray *trace = g_array_new (FALSE, FALSE, sizeof (HvContrast));
  Tally tally = { .metric = hv_study_get_settings (pairs->study)->metric };
  double growth = pow (MAX (pairs->count, 1), 1.0 / TRACE_POINTS), due = 1;

  for (guint place = 0; place < pairs->count; place++)
    {
      gsize before = tally.differences.count;

      tally_pair (&tally, hv_cohort_get_run (pairs, 0, place), hv_cohort_get_run (pairs, 1, place));
      if (tally.differences.count > before && (double) tally.differences.count >= due)
        {
          HvContrast point = conclude_own (&tally, pairs);

          g_array_append_val (trace, point);
          due = (double) point.count * growth;
        }
    }
  if (trace->len > 0
      && g_array_index (trace, HvContrast, trace->len - 1).count < tally.differences.count)
    {
      HvContrast last = conclude_own (&tally, pairs);

      g_array_append_val (trace, last);
    }
  return trace;
}

HvContrast
hv_arms_contrast (const HvArm *a, const HvArm *b, int metric, gboolean is_sequential,
                  guint comparisons)
{
  Tally tally = { .metric = metric };

  for (gsize run = 0; run < MIN (hv_arm_count_runs (a), hv_arm_count_runs (b)); run++)
    tally_pair (&tally, hv_arm_get_run (a, run), hv_arm_get_run (b, run));
  return conclude (&tally, is_sequential, HV_ALPHA / comparisons);
}
