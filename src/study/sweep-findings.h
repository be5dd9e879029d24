/* What a sweep shows in one metric. It never changes, so any thread may hold it.
 * help/reference/sweeps.md defines each figure. */
#pragma once

#include "stats/designs.h"
#include "study/contrast.h"
#include "study/estimate.h"
#include "study/sweep.h"

/* The points at which an axis has one value, or in a hypercube a run of its values. */
typedef struct
{
  int32_t from, to;
  double centre; /* the mean of the points' values */
  HvEstimate estimate;
} HvSweepLevel;

typedef struct
{
  guint axis;

  /* What it is ranked by. In Morris screening that is its score, and otherwise the highest mean
   * less the lowest. The interval allows for those two having been picked out, and `is_different`
   * for the number of axes too. */
  HvContrast size;
  int lowest, highest; /* levels, or in a tornado points; HV_NONE with no values */

  GArray *levels; /* of HvSweepLevel, in a grid or a hypercube; otherwise empty */

  HvMorrisScore morris; /* `size.count` paths have given an effect */
  double noise;         /* about what it would score by luck alone; NAN with one run a point */
} HvSweepEffect;

typedef struct
{
  int metric;
  HvEstimate *points;
  int lowest, highest; /* points; HV_NONE with no values */

  guint effect_count;
  HvSweepEffect *effects; /* one for each axis, the largest first */

  /* In a tornado, each point against the first, with a 95% interval of its own. `is_different`
   * allows for their number. Otherwise NULL. */
  HvContrast *moves;
} HvSweepFindings;

/* Quick for the study's own metric. Any other takes a pass over the runs. */
HvSweepFindings *hv_sweep_get_findings (const HvStudy *study, int metric);

/* Always takes that pass. */
HvSweepFindings *hv_sweep_findings_new (const HvStudy *study, int metric);
void hv_sweep_findings_unref (HvSweepFindings *self);

static inline const HvSweepLevel *
hv_sweep_effect_get_level (const HvSweepEffect *self, int level)
{
  return &g_array_index (self->levels, HvSweepLevel, level);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvSweepFindings, hv_sweep_findings_unref)
