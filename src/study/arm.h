/* An arm of a study: one scenario, and its runs in order. Copies share the runs that they have in
 * common, so a snapshot of a growing arm costs almost nothing. */
#pragma once

#include "study/runner.h"
#include "study/seeds.h"

typedef struct HvArm HvArm;

/* Which battles an arm's runs are. */
typedef struct
{
  int32_t seed; /* the study's, where its sequence of seeds starts */
  HvStream stream;
  gsize first_run; /* the number in the whole study of its first; above 0 only in a shard */

  /* Above 0, each run is the battle of `seed` for so many steps, and has its own seed from there.
   */
  int32_t fork_step;
} HvArmPlan;

/* With no name, and the main stream from its start. */
HvArm *hv_arm_new (HvScenario *scenario, int32_t seed);

/* `name` is the user's own for it, or NULL. */
HvArm *hv_arm_new_full (HvScenario *scenario, const char *name, HvArmPlan plan);
HvArm *hv_arm_copy (const HvArm *self);
void hv_arm_free (HvArm *self);

/* For an arm with no runs yet. */
void hv_arm_set_first_run (HvArm *self, gsize first_run);

/* Takes the run. */
void hv_arm_append (HvArm *self, HvRun *run);

HvScenario *hv_arm_get_scenario (const HvArm *self);

const HvArmPlan *hv_arm_get_plan (const HvArm *self);
const char *hv_arm_get_name (const HvArm *self); /* never NULL */

/* The seed that a run has, or will have. */
int32_t hv_arm_get_seed (const HvArm *self, gsize run);
HvJob hv_arm_describe_job (const HvArm *self, gsize run);

gsize hv_arm_count_runs (const HvArm *self);
gsize hv_arm_count_wins (const HvArm *self); /* the attacker's */
gsize hv_arm_count_endings (const HvArm *self, HvEndReason reason);
const HvRun *hv_arm_get_run (const HvArm *self, gsize run);

/* A new scenario whose battle is that run. It has the arm's fork, if there is one. */
HvScenario *hv_arm_new_replay (const HvArm *self, gsize run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvArm, hv_arm_free)
