/* Main effects in a grid and a hypercube: the mean at each level of an axis, over all the others.
 */
#include "stats/distributions.h"
#include "stats/mean.h"
#include "study/sweep-effects.h"

#include <math.h>

/* In a hypercube, a number with more values than this is cut into so many parts. */
#define MOST_PARTS 4

/* Returns whether two levels have a mean. If they all tie, the two are still not the same one. */
static gboolean
find_extremes (HvSweepEffect *effect)
{
  for (int level = 0; level < (int) effect->levels->len; level++)
    {
      double mean = hv_sweep_effect_get_level (effect, level)->estimate.mean;

      if (isnan (mean))
        continue;
      if (effect->lowest == HV_NONE
          || mean < hv_sweep_effect_get_level (effect, effect->lowest)->estimate.mean)
        effect->lowest = level;
      if (effect->highest == HV_NONE
          || mean >= hv_sweep_effect_get_level (effect, effect->highest)->estimate.mean)
        effect->highest = level;
    }
  if (effect->lowest == effect->highest)
    return FALSE;
  effect->size.a = hv_sweep_effect_get_level (effect, effect->lowest)->estimate.mean;
  effect->size.b = hv_sweep_effect_get_level (effect, effect->highest)->estimate.mean;
  effect->size.difference = effect->size.b - effect->size.a;
  return TRUE;
}

/* Shares that are all alike, as when nobody wins, do not show that there is no doubt. */
static HvInterval
bound_mean (const HvMoments *moments, int metric, gboolean is_sequential, guint comparisons)
{
  if (metric == HV_METRIC_winner && moments->least == moments->most)
    return HV_UNBOUNDED;
  return hv_mean_bound (moments, is_sequential, HV_ALPHA / comparisons);
}

static HvEstimate
estimate_mean (const HvMoments *moments, int metric, gboolean is_sequential)
{
  return hv_estimate_make (metric, moments, bound_mean (moments, metric, is_sequential, 1));
}

/* Points share their seeds, so it is the seeds that are independent. This gives the mean of each
 * level on each seed, level by level; NAN where none of its battles has a value. */
static double *
average_seeds (const HvStudy *study, int metric, guint axis, gsize rounds)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  gsize cells = hv_axis_count_values (&design->axes[axis]) * rounds;
  double *means = g_new0 (double, cells + 1);
  g_autofree guint *counts = g_new0 (guint, cells + 1);

  for (guint point = 0; point < hv_study_count_arms (study); point++)
    {
      const HvArm *arm = hv_study_get_arm (study, point);
      gsize first = hv_sweep_get_grid_place (design, point, axis) * rounds;

      for (gsize run = 0; run < rounds; run++)
        {
          double value = hv_run_get_value (hv_arm_get_run (arm, run), metric);

          means[first + run] += isnan (value) ? 0 : value;
          counts[first + run] += !isnan (value);
        }
    }
  for (gsize cell = 0; cell < cells; cell++)
    means[cell] = counts[cell] > 0 ? means[cell] / counts[cell] : NAN;
  return means;
}

/* `less` may be NULL. */
static HvMoments
sum_seeds (const double *means, const double *less, gsize rounds)
{
  HvMoments moments = { 0 };

  for (gsize run = 0; run < rounds; run++)
    {
      double value = means[run] - (less != NULL ? less[run] : 0);

      if (!isnan (value))
        hv_moments_add (&moments, value);
    }
  return moments;
}

static void
add_grid_level (HvSweepEffect *effect, const HvAxis *axis, HvEstimate estimate)
{
  int32_t value = hv_axis_get_value (axis, effect->levels->len);
  const HvSweepLevel level = { value, value, value, estimate };

  g_array_append_val (effect->levels, level);
}

static void
measure_grid_axis (const HvStudy *study, int metric, HvSweepEffect *effect)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  const HvAxis *axis = &design->axes[effect->axis];
  gboolean is_sequential = hv_study_is_sequential (study);
  gsize rounds = hv_sweep_count_rounds (study);
  guint pairs = hv_count_pairs_among (hv_axis_count_values (axis));
  g_autofree double *means = average_seeds (study, metric, effect->axis, rounds);

  for (guint place = 0; place < hv_axis_count_values (axis); place++)
    {
      HvMoments moments = sum_seeds (&means[place * rounds], NULL, rounds);

      add_grid_level (effect, axis, estimate_mean (&moments, metric, is_sequential));
    }
  if (!find_extremes (effect))
    return;

  HvMoments gaps =
      sum_seeds (&means[effect->highest * rounds], &means[effect->lowest * rounds], rounds);

  effect->size.count = gaps.count;
  effect->size.difference = gaps.count > 0 ? gaps.mean : NAN;
  effect->size.interval =
      hv_metric_bound_difference (metric, bound_mean (&gaps, metric, is_sequential, pairs));
  effect->size.is_different =
      bound_mean (&gaps, metric, is_sequential, pairs * design->axis_count).low > 0;
}

/* With one axis, each level is a point. */
static void
measure_curve (const HvStudy *study, HvSweepFindings *findings)
{
  HvSweepEffect *effect = &findings->effects[0];
  guint count = hv_study_count_arms (study), pairs = hv_count_pairs_among (count);

  for (guint point = 0; point < count; point++)
    add_grid_level (effect, hv_sweep_get_design (study)->axes, findings->points[point]);
  if (find_extremes (effect))
    effect->size =
        hv_sweep_contrast (study, findings->metric, effect->lowest, effect->highest, pairs, pairs);
}

void
hv_sweep_measure_grid (const HvStudy *study, HvSweepFindings *findings)
{
  if (findings->effect_count == 1)
    measure_curve (study, findings);
  else
    for (guint axis = 0; axis < findings->effect_count; axis++)
      measure_grid_axis (study, findings->metric, &findings->effects[axis]);
}

/* Welch's interval, with the cautious count of degrees of freedom. */
static HvInterval
bound_gap (const HvMoments *low, const HvMoments *high, guint comparisons)
{
  double error = hypot (hv_moments_deviation (low) / sqrt ((double) low->count),
                        hv_moments_deviation (high) / sqrt ((double) high->count));
  gsize fewer = MIN (low->count, high->count);

  if (fewer < 2 || error == 0)
    return HV_UNBOUNDED;

  double reach = error * hv_student_critical (HV_ALPHA / comparisons, (double) fewer - 1);

  return (HvInterval){ high->mean - low->mean - reach, high->mean - low->mean + reach };
}

/* Here the points are the sample, since they differ in every other key too. */
static void
measure_hypercube_axis (const HvStudy *study, const HvSweepFindings *findings,
                        HvSweepEffect *effect)
{
  const HvAxis *axis = &hv_sweep_get_design (study)->axes[effect->axis];
  guint values = hv_axis_count_values (axis);
  guint parts = hv_axis_is_choice (axis) ? values : MIN (values, MOST_PARTS);
  g_autofree HvMoments *means = g_new0 (HvMoments, parts), *centres = g_new0 (HvMoments, parts);

  for (guint point = 0; point < hv_study_count_arms (study); point++)
    if (findings->points[point].count > 0)
      {
        int32_t value = hv_sweep_get_value (study, point, effect->axis);
        guint part = (guint) hv_axis_find_value (axis, value) * parts / values;

        hv_moments_add (&means[part], findings->points[point].mean);
        hv_moments_add (&centres[part], value);
      }
  for (guint part = 0; part < parts; part++)
    {
      const HvSweepLevel level = {
        hv_axis_get_value (axis, (part * values + parts - 1) / parts),
        hv_axis_get_value (axis, ((part + 1) * values + parts - 1) / parts - 1),
        centres[part].count > 0 ? centres[part].mean : NAN,
        estimate_mean (&means[part], findings->metric, FALSE),
      };

      g_array_append_val (effect->levels, level);
    }
  if (!find_extremes (effect))
    return;

  const HvMoments *low = &means[effect->lowest], *high = &means[effect->highest];
  guint pairs = hv_count_pairs_among (parts);

  effect->size.interval =
      hv_metric_bound_difference (findings->metric, bound_gap (low, high, pairs));
  effect->size.is_different = bound_gap (low, high, pairs * findings->effect_count).low > 0;
}

void
hv_sweep_measure_hypercube (const HvStudy *study, HvSweepFindings *findings)
{
  for (guint axis = 0; axis < findings->effect_count; axis++)
    measure_hypercube_axis (study, findings, &findings->effects[axis]);
}
