#include "stats/mean.h"
#include "study/kind.h"
#include "study/sweep-effects.h"

#include <math.h>
#include <stdlib.h>

static void
estimate_points (const HvStudy *study, HvSweepFindings *self)
{
  self->points = g_new (HvEstimate, hv_study_count_arms (study));
  self->lowest = self->highest = HV_NONE;
  for (int point = 0; point < (int) hv_study_count_arms (study); point++)
    {
      self->points[point] = hv_study_estimate (study, point, self->metric);
      if (self->points[point].count == 0)
        continue;
      if (self->lowest == HV_NONE || self->points[point].mean < self->points[self->lowest].mean)
        self->lowest = point;
      if (self->highest == HV_NONE || self->points[point].mean > self->points[self->highest].mean)
        self->highest = point;
    }
}

static HvSweepEffect
new_effect (guint axis, int metric)
{
  const HvContrast unknown = { metric, 0, NAN, NAN, NAN, HV_UNBOUNDED, NAN, FALSE };

  return (HvSweepEffect){ .axis = axis,
                          .size = unknown,
                          .lowest = HV_NONE,
                          .highest = HV_NONE,
                          .levels = g_array_new (FALSE, FALSE, sizeof (HvSweepLevel)),
                          .morris = hv_morris_score (NULL, 0, 0),
                          .noise = NAN };
}

static int
compare_effects (const void *first, const void *second)
{
  const HvSweepEffect *a = first, *b = second;
  double size_a = fmax (fabs (a->size.difference), -1),
         size_b = fmax (fabs (b->size.difference), -1);

  return size_a != size_b ? (size_a < size_b) - (size_a > size_b) : (int) a->axis - (int) b->axis;
}

HvSweepFindings *
hv_sweep_findings_new (const HvStudy *study, int metric)
{
  static void (*const measure[HV_SWEEP_METHOD_COUNT]) (const HvStudy *, HvSweepFindings *) = {
    [HV_SWEEP_GRID] = hv_sweep_measure_grid,
    [HV_SWEEP_LHS] = hv_sweep_measure_hypercube,
    [HV_SWEEP_TORNADO] = hv_sweep_measure_tornado,
    [HV_SWEEP_MORRIS] = hv_sweep_measure_paths,
  };
  const HvSweepDesign *design = hv_sweep_get_design (study);
  HvSweepFindings *self = g_atomic_rc_box_new0 (HvSweepFindings);

  self->metric = metric;
  estimate_points (study, self);
  self->effect_count = design->axis_count;
  self->effects = g_new (HvSweepEffect, design->axis_count);
  for (guint axis = 0; axis < design->axis_count; axis++)
    self->effects[axis] = new_effect (axis, metric);
  measure[design->method](study, self);
  qsort (self->effects, self->effect_count, sizeof *self->effects, compare_effects);
  return self;
}

HvSweepFindings *
hv_sweep_get_findings (const HvStudy *study, int metric)
{
  if (metric != hv_study_get_settings (study)->metric)
    return hv_sweep_findings_new (study, metric);
  return g_atomic_rc_box_acquire ((gpointer) hv_study_get_findings (study));
}

static void
clear_findings (gpointer data)
{
  HvSweepFindings *self = data;

  for (guint i = 0; i < self->effect_count; i++)
    g_array_unref (self->effects[i].levels);
  g_free (self->effects);
  g_free (self->points);
  g_free (self->moves);
}

void
hv_sweep_findings_unref (HvSweepFindings *self)
{
  g_atomic_rc_box_release_full (self, clear_findings);
}
