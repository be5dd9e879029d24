/* Effects in a tornado and a Morris screening, whose points differ by one key at a time. */
#include "stats/mean.h"
#include "study/sweep-effects.h"

#include <math.h>

HvContrast
hv_sweep_contrast (const HvStudy *study, int metric, guint a, guint b, guint pairs, guint tests)
{
  const HvArm *arm_a = hv_study_get_arm (study, a), *arm_b = hv_study_get_arm (study, b);
  gboolean is_sequential = hv_study_is_sequential (study);
  HvContrast contrast = hv_arms_contrast (arm_a, arm_b, metric, is_sequential, pairs);

  if (contrast.is_different && tests > pairs)
    contrast.is_different =
        hv_arms_contrast (arm_a, arm_b, metric, is_sequential, tests).is_different;
  return contrast;
}

/* The scenario is always one of a key's points, so `lowest` and `highest` start there. */
void
hv_sweep_measure_tornado (const HvStudy *study, HvSweepFindings *findings)
{
  guint count = hv_study_count_arms (study);
  g_autofree guint *moves_of = g_new0 (guint, findings->effect_count);
  HvContrast *moves = findings->moves = g_new (HvContrast, count);

  for (guint point = 0; point < count; point++)
    moves[point] = hv_sweep_contrast (study, findings->metric, 0, point, 1, count - 1);
  for (guint point = 1; point < count; point++)
    {
      HvSweepEffect *effect = &findings->effects[hv_sweep_find_moved_axis (study, 0, point)];

      if (isnan (moves[point].difference))
        continue;
      if (moves_of[effect->axis]++ == 0)
        effect->lowest = effect->highest = 0;
      if (moves[point].difference < moves[effect->lowest].difference)
        effect->lowest = (int) point;
      else if (moves[point].difference > moves[effect->highest].difference
               || effect->lowest == effect->highest)
        effect->highest = (int) point;
    }
  for (guint axis = 0; axis < findings->effect_count; axis++)
    {
      HvSweepEffect *effect = &findings->effects[axis];
      guint pairs = hv_count_pairs_among (moves_of[axis] + 1);

      if (moves_of[axis] > 0)
        effect->size = hv_sweep_contrast (study, findings->metric, effect->lowest, effect->highest,
                                          pairs, pairs * findings->effect_count);
    }
}

/* What share of its axis a move covers, with its sign. A change of category is the whole. */
static double
measure_stride (const HvStudy *study, guint axis, guint to)
{
  const HvAxis *about = &hv_sweep_get_design (study)->axes[axis];
  double span =
      hv_axis_get_value (about, hv_axis_count_values (about) - 1) - hv_axis_get_value (about, 0);

  if (hv_axis_is_choice (about))
    return 1;
  return (hv_sweep_get_value (study, to, axis) - hv_sweep_get_value (study, to - 1, axis)) / span;
}

/* Seed by seed, of the move that arrives at a point. */
static HvMoments
sum_changes (const HvStudy *study, int metric, guint to)
{
  const HvArm *before = hv_study_get_arm (study, to - 1), *after = hv_study_get_arm (study, to);
  HvMoments changes = { 0 };

  for (gsize run = 0; run < MIN (hv_arm_count_runs (before), hv_arm_count_runs (after)); run++)
    {
      double change = hv_run_get_value (hv_arm_get_run (after, run), metric)
                      - hv_run_get_value (hv_arm_get_run (before, run), metric);

      if (!isnan (change))
        hv_moments_add (&changes, change);
    }
  return changes;
}

/* The mean distance from zero of a normal mean whose true value is zero. */
static double
expect_noise (const HvMoments *changes)
{
  if (changes->count < 2)
    return NAN;
  return hv_moments_deviation (changes) * sqrt (2 / G_PI / (double) changes->count);
}

static void
score_axis (const HvStudy *study, HvSweepEffect *effect, const double *effects,
            const HvMoments *noise)
{
  int32_t seed = hv_scenario_get_params (hv_study_get_scenario (study))->general.seed;

  effect->morris = hv_morris_score (effects, noise->count, seed);
  effect->noise = noise->count > 0 ? noise->mean : NAN;
  effect->size.count = noise->count;
  effect->size.a = effect->size.b = effect->size.difference = effect->morris.mean_absolute;
  effect->size.interval = effect->morris.interval;
  effect->size.is_different = effect->morris.interval.low > effect->noise;

  /* Categories have no order, so a change between them has no direction. */
  if (hv_axis_is_choice (&hv_sweep_get_design (study)->axes[effect->axis]))
    effect->morris.mean = effect->morris.deviation = NAN;
}

void
hv_sweep_measure_paths (const HvStudy *study, HvSweepFindings *findings)
{
  gsize axes = findings->effect_count, paths = hv_sweep_get_design (study)->size;
  g_autofree double *effects = g_new (double, axes *paths);
  g_autofree HvMoments *noise = g_new0 (HvMoments, axes);

  for (guint point = 0; point < hv_study_count_arms (study); point++)
    {
      if (point % (axes + 1) == 0)
        continue;

      guint axis = hv_sweep_find_moved_axis (study, point - 1, point);
      HvMoments changes = sum_changes (study, findings->metric, point);
      double stride = measure_stride (study, axis, point);

      if (changes.count == 0)
        continue;
      effects[axis * paths + noise[axis].count] = changes.mean / stride;
      hv_moments_add (&noise[axis], expect_noise (&changes) / fabs (stride));
    }
  for (gsize axis = 0; axis < axes; axis++)
    score_axis (study, &findings->effects[axis], &effects[axis * paths], &noise[axis]);
}
