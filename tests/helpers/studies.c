#include "helpers/studies.h"

#include "study/study-builder.h"

HvStudySettings
fixed_runs (gsize runs)
{
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;

  settings.runs = runs;
  return settings;
}

HvStudy *
run_study (HvStudy *study, guint workers)
{
  g_autoptr (GError) error = NULL;
  HvStudy *finished = hv_study_run (study, (HvRunOptions){ workers, 0 }, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  hv_study_unref (study);
  return finished;
}

HvStudy *
run_batch (HvScenario *scenario, gsize runs)
{
  const HvStudySettings settings = fixed_runs (runs);

  return run_study (hv_batch_new (scenario, &settings), 0);
}

HvRun *
make_up_run (int32_t seed, gboolean attacker_wins)
{
  HvRunParts parts = { .seed = seed };

  parts.metrics.values[HV_METRIC_winner] = attacker_wins ? HV_ATTACKER : HV_DEFENDER;
  parts.metrics.values[HV_METRIC_end_reason] = attacker_wins ? HV_END_OBJECTIVE : HV_END_TIME_LIMIT;
  return hv_run_new (&parts);
}

HvStudy *
inflate_study (HvStudy *study, gsize runs)
{
  HvStudySettings settings = *hv_study_get_settings (study);

  settings.runs = runs;

  HvStudy *large =
      hv_study_begin (hv_study_get_kind (study), hv_study_get_scenario (study), &settings);

  for (guint i = 0; i < hv_study_count_arms (study); i++)
    {
      const HvArm *source = hv_study_get_arm (study, i);
      HvArm *arm = hv_arm_copy (source);
      g_autoptr (GRand) dice = g_rand_new_with_seed (1);

      for (gsize run = hv_arm_count_runs (source); run < runs; run++)
        {
          gsize pick = g_rand_int (dice) % hv_arm_count_runs (source);
          HvRunParts parts;

          hv_run_get_parts (hv_arm_get_run (source, pick), &parts);
          parts.seed = hv_arm_get_seed (arm, run);
          hv_arm_append (arm, hv_run_new (&parts));
        }
      hv_study_add_arm (large, arm);
    }
  hv_study_unref (study);
  return hv_study_seal (large);
}

void
assert_same_runs (const HvStudy *first, const HvStudy *second, gsize runs)
{
  g_assert_cmpuint (hv_study_count_arms (first), ==, hv_study_count_arms (second));
  for (guint arm = 0; arm < hv_study_count_arms (first); arm++)
    for (gsize run = 0; run < runs; run++)
      {
        HvRunParts a, b;

        hv_run_get_parts (hv_arm_get_run (hv_study_get_arm (first, arm), run), &a);
        hv_run_get_parts (hv_arm_get_run (hv_study_get_arm (second, arm), run), &b);
        g_assert_cmpint (a.seed, ==, b.seed);
        g_assert_cmpmem (&a.metrics, sizeof a.metrics, &b.metrics, sizeof b.metrics);
        g_assert_cmpmem (a.losses, a.loss_count * sizeof *a.losses, b.losses,
                         b.loss_count * sizeof *b.losses);
        g_assert_cmpmem (a.crossings, a.crossing_count * sizeof *a.crossings, b.crossings,
                         b.crossing_count * sizeof *b.crossings);
        g_assert_cmpmem (a.course.supply_sp, sizeof a.course.supply_sp, b.course.supply_sp,
                         sizeof b.course.supply_sp);
        g_assert_cmpmem (a.course.strength, sizeof a.course.strength, b.course.strength,
                         sizeof b.course.strength);
        g_assert_cmpmem (a.course.capture, HV_COURSE_POINTS, b.course.capture, HV_COURSE_POINTS);
      }
}
