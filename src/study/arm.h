/* An arm of a study: one scenario, and its runs in order. Copies share the runs that they have in
 * common, so a snapshot of a growing arm costs almost nothing. */
#pragma once

#include "study/run.h"
#include "study/scenario.h"

typedef struct HvArm HvArm;

/* Its runs follow the sequence of seeds that starts at `seed`. */
HvArm *hv_arm_new (HvScenario *scenario, int32_t seed);
HvArm *hv_arm_copy (const HvArm *self);
void hv_arm_free (HvArm *self);

/* Takes the run. */
void hv_arm_append (HvArm *self, HvRun *run);

HvScenario *hv_arm_get_scenario (const HvArm *self);

/* The seed that a run has, or will have. */
int32_t hv_arm_get_seed (const HvArm *self, gsize run);

gsize hv_arm_count_runs (const HvArm *self);
gsize hv_arm_count_wins (const HvArm *self); /* the attacker's */
gsize hv_arm_count_endings (const HvArm *self, HvEndReason reason);
const HvRun *hv_arm_get_run (const HvArm *self, gsize run);

/* A new scenario whose battle is that run. */
HvScenario *hv_arm_new_replay (const HvArm *self, gsize run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvArm, hv_arm_free)
