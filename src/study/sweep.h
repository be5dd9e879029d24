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

/* For the reader of its file: gives a study that is being built a copy of a settled design. */
void hv_sweep_set_design (HvStudy *study, const HvSweepDesign *design);
