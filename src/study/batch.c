#include "config.h"

#include "study/batch.h"

#include "stats/proportion.h"
#include "study/kind.h"

#include <glib/gi18n-lib.h>

HvStudy *
hv_batch_new (HvScenario *scenario, const HvStudySettings *settings)
{
  HvStudy *study = hv_study_begin (HV_STUDY_BATCH, scenario, settings);

  hv_study_add_arm (study, hv_arm_new (scenario, hv_scenario_get_params (scenario)->general.seed));
  return hv_study_seal (study);
}

HvInterval
hv_study_share_interval (const HvStudy *study, gsize count, gsize runs)
{
  double tuning = hv_proportion_tuning (hv_study_get_settings (study)->tolerance);

  return hv_study_is_sequential (study) ? hv_proportion_sequence (count, runs, tuning)
                                        : hv_wilson_interval (count, runs);
}

HvWinRate
hv_study_get_win_rate (const HvStudy *study, guint arm)
{
  const HvArm *runs = hv_study_get_arm (study, arm);
  HvWinRate rate = { .runs = hv_arm_count_runs (runs), .attacker_wins = hv_arm_count_wins (runs) };

  for (int reason = 0; reason < HV_END_COUNT; reason++)
    rate.endings[reason] = hv_arm_count_endings (runs, reason);
  rate.win_rate = rate.runs > 0 ? (double) rate.attacker_wins / (double) rate.runs : 0;
  rate.interval = hv_study_share_interval (study, rate.attacker_wins, rate.runs);
  return rate;
}

/* How far apart the estimates at the last checks lie. */
static double
recent_spread (const HvArm *arm)
{
  gsize runs = hv_arm_count_runs (arm), wins = hv_arm_count_wins (arm);
  double least = 1, most = 0;

  for (int check = 0; check < HV_STABLE_CHECKS; check++)
    {
      least = MIN (least, (double) wins / (double) runs);
      most = MAX (most, (double) wins / (double) runs);
      for (int i = 0; i < HV_STABLE_CHECK_EVERY; i++)
        wins -= hv_run_attacker_won (hv_arm_get_run (arm, --runs));
    }
  return most - least;
}

static gboolean
is_stable (const HvStudy *study, gsize runs, G_GNUC_UNUSED gpointer user_data)
{
  const HvArm *arm = hv_study_get_arm (study, 0);
  double tolerance = hv_study_get_settings (study)->tolerance;

  if (runs < HV_STABLE_LEAST_RUNS || runs % HV_STABLE_CHECK_EVERY != 0)
    return FALSE;

  HvInterval interval =
      hv_proportion_sequence (hv_arm_count_wins (arm), runs, hv_proportion_tuning (tolerance));

  return (interval.high - interval.low) / 2 <= tolerance && recent_spread (arm) <= tolerance;
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvRounds rounds = { .runs = settings->runs,
                            .has_enough = settings->stops_early ? is_stable : NULL };

  hv_campaign_fight (campaign, &rounds);
}

static HvStudyStatus
judge (HvStudy *study)
{
  gsize runs = hv_study_count_battles (study);

  return hv_study_status_after (hv_study_get_settings (study), runs, is_stable (study, runs, NULL));
}

const HvStudyClass hv_batch_class = {
  .name = { "batch", N_ ("Batch") },
  .is_fixed_size = TRUE,
  .conduct = conduct,
  .judge = judge,
  .count_planned = hv_study_count_full_arms,
};
