#include "study/run-counts.h"

gsize
hv_study_count_fewest_runs (const HvStudy *study)
{
  gsize fewest = G_MAXSIZE;

  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    fewest = MIN (fewest, hv_arm_count_runs (hv_study_get_arm (study, arm)));
  return fewest;
}

gsize
hv_study_count_most_runs (const HvStudy *study)
{
  gsize most = 0;

  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    most = MAX (most, hv_arm_count_runs (hv_study_get_arm (study, arm)));
  return most;
}

/* Its plan counts the arms that it has yet to add, too. */
gsize
hv_study_get_run_limit (const HvStudy *study)
{
  gsize arms = hv_study_count_planned (study) / MAX (hv_study_get_settings (study)->runs, 1);

  return MIN (HV_MAX_RUNS, HV_MAX_STUDY_RUNS / MAX (arms, 1));
}
