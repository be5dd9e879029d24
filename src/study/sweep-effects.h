/* How each method of sweep measures its axes. Only study/ includes this. Each function
 * fills in the effects, which are still in the order of the axes, from findings that have their
 * points. */
#pragma once

#include "study/sweep-findings.h"

void hv_sweep_measure_grid (const HvStudy *study, HvSweepFindings *findings);
void hv_sweep_measure_hypercube (const HvStudy *study, HvSweepFindings *findings);
void hv_sweep_measure_tornado (const HvStudy *study, HvSweepFindings *findings);
void hv_sweep_measure_paths (const HvStudy *study, HvSweepFindings *findings);

/* Of two points: the interval is one of `pairs`, and `is_different` is of `tests`. */
HvContrast hv_sweep_contrast (const HvStudy *study, int metric, guint a, guint b, guint pairs,
                              guint tests);

static inline guint
hv_count_pairs_among (guint count)
{
  return MAX (count * (count - 1) / 2, 1);
}
