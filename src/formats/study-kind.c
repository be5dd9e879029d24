#include "config.h"

#include "formats/study-kind.h"

#include <glib/gi18n-lib.h>

const HvStudyFormat *
hv_study_get_format (const HvStudy *study)
{
  static const HvStudyFormat *const formats[HV_STUDY_KIND_COUNT] = {
    [HV_STUDY_BATCH] = &hv_batch_format,           [HV_STUDY_BALANCE] = &hv_balance_format,
    [HV_STUDY_COMPARISON] = &hv_comparison_format, [HV_STUDY_OPTIMISER] = &hv_optimiser_format,
    [HV_STUDY_SWEEP] = &hv_sweep_format,           [HV_STUDY_TURNING_POINTS] = &hv_turning_format,
    [HV_STUDY_RANKING] = &hv_ranking_format,
  };

  return formats[hv_study_get_kind (study)];
}

const char *
hv_study_find_uneven_arms (const HvStudy *study, guint arms)
{
  if (hv_study_count_arms (study) != arms)
    return _ ("there are too many or too few arms for this kind of study");

  const HvScenario *scenario = hv_study_get_scenario (study);
  const HvArm *first = hv_study_get_arm (study, 0);
  int32_t seed = hv_scenario_get_params (scenario)->general.seed;

  /* A comparison may be made of an optimiser's validation. */
  HvStream stream = hv_study_get_kind (study) == HV_STUDY_COMPARISON
                            && hv_arm_get_plan (first)->stream == HV_STREAM_VALIDATION
                        ? HV_STREAM_VALIDATION
                        : HV_STREAM_MAIN;

  if (!hv_scenario_fights_alike (hv_arm_get_scenario (first), scenario))
    return _ ("the first arm must be the study’s own scenario");
  if (hv_arm_count_runs (first) > hv_study_get_settings (study)->runs)
    return _ ("an arm has more runs than settings.runs allows");
  for (guint i = 0; i < arms; i++)
    {
      const HvArm *arm = hv_study_get_arm (study, i);
      const HvArmPlan *plan = hv_arm_get_plan (arm);

      if (plan->seed != seed
          || hv_scenario_get_params (hv_arm_get_scenario (arm))->general.seed != seed)
        return _ ("every arm must have the seed of the study’s scenario");
      if (plan->stream != stream || plan->fork_step > 0)
        return _ ("this kind of study has no forks, and no other stream of seeds");
      if (hv_arm_count_runs (arm) != hv_arm_count_runs (first)
          || plan->first_run != hv_arm_get_plan (first)->first_run)
        return _ ("every arm must have the same runs");
    }
  return NULL;
}

char *
hv_study_number_arm (G_GNUC_UNUSED const HvStudy *study, guint arm)
{
  return g_strdup_printf ("%u", arm);
}
