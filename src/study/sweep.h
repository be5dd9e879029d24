/* A sweep: a scenario with some keys varied, fought on the same seeds at every point. Each point is
 * an arm. A grid's are in order with the last axis moving fastest; a tornado's first is the
 * scenario itself; and each Morris path is a point and then one more for each axis. */
#pragma once

#include "study/study.h"
#include "study/sweep-design.h"

/* With no runs yet. The design, which it copies, must have no fault. It never stops early. */
HvStudy *hv_sweep_new (HvScenario *scenario, const HvSweepDesign *design,
                       const HvStudySettings *settings);

/* With its axes settled, and a size only if it is a hypercube or a Morris screening. */
const HvSweepDesign *hv_sweep_get_design (const HvStudy *study);

/* What an axis's key comes to at a point. */
int32_t hv_sweep_get_value (const HvStudy *study, guint point, guint axis);

/* The one axis in which two points differ; HV_NONE if they differ in none, or in more. */
int hv_sweep_find_moved_axis (const HvStudy *study, guint from, guint to);

/* Where a point of a grid lies along an axis. */
guint hv_sweep_get_grid_place (const HvSweepDesign *design, guint point, guint axis);

/* The runs that every point has. In a large sweep that is partial, some have one more. */
gsize hv_sweep_count_rounds (const HvStudy *study);

/* For the reader of its file: gives a study that is being built a copy of a settled design. */
void hv_sweep_set_design (HvStudy *study, const HvSweepDesign *design);
