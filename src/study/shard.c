#include "config.h"

#include "study/shard.h"

#include "study/kind.h"

#include <glib/gi18n-lib.h>

const char *
hv_study_find_bar_to_shards (const HvStudy *study)
{
  if (!hv_study_get_class (study)->is_fixed_size)
    return _ ("this kind of study chooses its battles from its results so far, so it cannot be "
              "sharded; run it on one machine, with --jobs");
  if (hv_study_get_settings (study)->stops_early)
    return _ ("a study that stops early cannot be sharded; give it a fixed size with --runs");
  return NULL;
}

HvStudy *
hv_study_new_shard (const HvStudy *whole, guint index, guint count)
{
  HvStudy *shard = hv_study_copy (whole);

  hv_study_set_shard (shard, index, count);
  return hv_study_seal (shard);
}

static HvStudy *
begin_whole (const HvStudy *shard)
{
  HvStudy *whole = hv_study_begin_like (shard);

  for (guint i = 0; i < hv_study_count_arms (shard); i++)
    {
      const HvArm *arm = hv_study_get_arm (shard, i);
      HvArmPlan plan = *hv_arm_get_plan (arm);

      plan.first_run = 0;
      hv_study_add_arm (whole,
                        hv_arm_new_full (hv_arm_get_scenario (arm), hv_arm_get_name (arm), plan));
    }
  return whole;
}

HvStudy *
hv_shards_join (HvStudy **shards, guint count)
{
  /* The last is never empty, so it has any arms that its kind adds as it runs. */
  HvStudy *whole = begin_whole (shards[count - 1]);
  double elapsed_s = 0;

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (HvStudy) shard = g_steal_pointer (&shards[i]);

      elapsed_s += hv_study_get_elapsed_s (shard);
      for (guint arm = 0; arm < hv_study_count_arms (shard); arm++)
        {
          const HvArm *part = hv_study_get_arm (shard, arm);

          for (gsize run = 0; run < hv_arm_count_runs (part); run++)
            hv_arm_append (hv_study_edit_arm (whole, arm),
                           hv_run_copy (hv_arm_get_run (part, run)));
        }
    }
  hv_study_set_elapsed_s (whole, elapsed_s);
  return hv_study_seal (whole);
}
