#include "study/arm.h"

#include <stdatomic.h>

#define BLOCK_RUNS 256

/* A block only grows, and an arm reads only as far as its own count. */
typedef struct
{
  atomic_size_t used;
  HvRun *runs[BLOCK_RUNS];
} Block;

struct HvArm
{
  HvScenario *scenario;
  char *name;
  HvArmPlan plan;
  gsize runs, wins;
  gsize endings[HV_END_COUNT];
  GPtrArray *blocks;
};

static void
clear_block (gpointer data)
{
  Block *block = data;

  for (gsize i = 0; i < atomic_load (&block->used); i++)
    hv_run_free (block->runs[i]);
}

static void
release_block (gpointer block)
{
  g_atomic_rc_box_release_full (block, clear_block);
}

static gpointer
share_block (gconstpointer block, G_GNUC_UNUSED gpointer user_data)
{
  return g_atomic_rc_box_acquire ((Block *) block);
}

HvArm *
hv_arm_new_full (HvScenario *scenario, const char *name, HvArmPlan plan)
{
  HvArm *self = g_new0 (HvArm, 1);

  self->scenario = hv_scenario_ref (scenario);
  self->name = g_strdup (name != NULL ? name : "");
  self->plan = plan;
  self->blocks = g_ptr_array_new_with_free_func (release_block);
  return self;
}

HvArm *
hv_arm_new (HvScenario *scenario, int32_t seed)
{
  return hv_arm_new_full (scenario, NULL, (HvArmPlan){ .seed = seed });
}

HvArm *
hv_arm_copy (const HvArm *self)
{
  HvArm *copy = g_memdup2 (self, sizeof *self);

  copy->scenario = hv_scenario_ref (self->scenario);
  copy->name = g_strdup (self->name);
  copy->blocks = g_ptr_array_copy (self->blocks, share_block, NULL);
  return copy;
}

void
hv_arm_free (HvArm *self)
{
  g_ptr_array_unref (self->blocks);
  hv_scenario_unref (self->scenario);
  g_free (self->name);
  g_free (self);
}

void
hv_arm_set_first_run (HvArm *self, gsize first_run)
{
  self->plan.first_run = first_run;
}

/* The place after the arm's last run. If a copy got there first, the two part ways. */
static HvRun **
claim_place (HvArm *self)
{
  gsize place = self->runs % BLOCK_RUNS, expected = place;

  if (place == 0)
    g_ptr_array_add (self->blocks, g_atomic_rc_box_new0 (Block));

  gpointer *last = &self->blocks->pdata[self->blocks->len - 1];
  Block *block = *last;

  if (atomic_compare_exchange_strong (&block->used, &expected, place + 1))
    return &block->runs[place];

  Block *own = g_atomic_rc_box_new0 (Block);

  for (gsize i = 0; i < place; i++)
    own->runs[i] = hv_run_copy (block->runs[i]);
  atomic_store (&own->used, place + 1);
  release_block (block);
  *last = own;
  return &own->runs[place];
}

void
hv_arm_append (HvArm *self, HvRun *run)
{
  int64_t ending = hv_run_get_raw (run, HV_METRIC_end_reason);

  g_return_if_fail (ending >= 0 && ending < HV_END_COUNT);

  *claim_place (self) = run;
  self->runs++;
  self->wins += hv_run_attacker_won (run);
  self->endings[ending]++;
}

HvScenario *
hv_arm_get_scenario (const HvArm *self)
{
  return self->scenario;
}

const HvArmPlan *
hv_arm_get_plan (const HvArm *self)
{
  return &self->plan;
}

const char *
hv_arm_get_name (const HvArm *self)
{
  return self->name;
}

int32_t
hv_arm_get_seed (const HvArm *self, gsize run)
{
  return hv_seed_for_run (self->plan.seed, (gsize) self->plan.stream * HV_STREAM_LENGTH
                                               + self->plan.first_run + run);
}

HvJob
hv_arm_describe_job (const HvArm *self, gsize run)
{
  return (HvJob){ self->scenario, hv_arm_get_seed (self, run), self->plan.fork_step,
                  self->plan.seed };
}

gsize
hv_arm_count_runs (const HvArm *self)
{
  return self->runs;
}

gsize
hv_arm_count_wins (const HvArm *self)
{
  return self->wins;
}

gsize
hv_arm_count_endings (const HvArm *self, HvEndReason reason)
{
  return self->endings[reason];
}

const HvRun *
hv_arm_get_run (const HvArm *self, gsize run)
{
  g_return_val_if_fail (run < self->runs, NULL);

  return ((const Block *) self->blocks->pdata[run / BLOCK_RUNS])->runs[run % BLOCK_RUNS];
}

HvScenario *
hv_arm_new_replay (const HvArm *self, gsize run)
{
  HvParams params = *hv_scenario_get_params (self->scenario);
  const HvFork fork = { self->plan.fork_step, hv_run_get_seed (hv_arm_get_run (self, run)) };

  params.general.seed = fork.step > 0 ? self->plan.seed : fork.seed;

  g_autoptr (HvScenario) trunk = hv_scenario_with_params (self->scenario, &params);

  return hv_scenario_with_fork (trunk, fork);
}
