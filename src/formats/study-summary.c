#include "formats/study-summary.h"

#include "formats/params-file.h"
#include "formats/study-kind.h"
#include "study/batch.h"
#include "study/changes.h"
#include "study/spread.h"

#include <math.h>

static void
put_interval (HvJsonWriter *writer, const char *name, HvInterval interval)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  hv_json_put_double (writer, NULL, interval.low);
  hv_json_put_double (writer, NULL, interval.high);
  hv_json_end (writer);
}

void
hv_summary_put_interval (HvJsonWriter *writer, HvInterval interval)
{
  put_interval (writer, "interval", interval);
}

static void
put_status (HvJsonWriter *writer, const HvStudy *study)
{
  hv_json_put_string (writer, "status", hv_study_status_name (hv_study_get_status (study)).key);
}

void
hv_summary_put_arm (HvJsonWriter *writer, const HvStudy *study, guint arm)
{
  const HvWinRate rate = hv_study_get_win_rate (study, arm);

  hv_json_put_string (writer, "scenario",
                      hv_scenario_get_name (hv_study_get_arm_scenario (study, arm)));
  put_status (writer, study);
  hv_json_put_integer (writer, "runs", (int64_t) rate.runs);
  hv_json_put_integer (writer, "attacker_wins", (int64_t) rate.attacker_wins);
  hv_json_put_double (writer, "win_rate", rate.runs > 0 ? rate.win_rate : NAN);
  hv_summary_put_interval (writer, rate.interval);
  hv_json_begin_object (writer, "end_reasons", HV_JSON_FLAT);
  for (int reason = HV_END_NONE + 1; reason < HV_END_COUNT; reason++)
    hv_json_put_integer (writer, hv_end_reason_names[reason].key, (int64_t) rate.endings[reason]);
  hv_json_end (writer);
}

void
hv_summary_put_values (HvJsonWriter *writer, const char *name, const HvStudy *study,
                       const HvScenario *scenario)
{
  guint count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);
  char key_name[HV_KEY_NAME_SIZE];

  hv_json_begin_object (writer, name, HV_JSON_FLAT);
  for (guint i = 0; i < count; i++)
    hv_json_put_value (writer, hv_key_name (keys[i], key_name), keys[i],
                       hv_scenario_get_value (scenario, keys[i]));
  hv_json_end (writer);
}

static void
put_mean (HvJsonWriter *writer, const HvStudy *study, guint arm)
{
  int metric = hv_study_get_settings (study)->metric;
  const HvWinRate rate = hv_study_get_win_rate (study, arm);
  HvSpread found = { .mean = rate.runs > 0 ? rate.win_rate : NAN, .interval = rate.interval };

  if (metric != HV_METRIC_winner)
    {
      g_autoptr (HvCohort) cohort = hv_cohort_new ((HvStudy *) study, arm, NULL);

      found = hv_spread_measure (cohort, 0, metric);
    }
  hv_json_put_double (writer, "mean", found.mean);
  put_interval (writer, "mean_interval", found.interval);
}

void
hv_summary_put_points (HvJsonWriter *writer, const HvStudy *study, HvPutPointFunc put_more)
{
  hv_json_put_string (writer, "metric", hv_metric_info (hv_study_get_settings (study)->metric).key);
  hv_json_begin_list (writer, "points", HV_JSON_TALL);
  for (guint i = 0; i < hv_study_count_arms (study); i++)
    {
      const HvArm *arm = hv_study_get_arm (study, i);

      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      hv_json_put_integer (writer, "point", i);
      if (*hv_arm_get_name (arm) != '\0')
        hv_json_put_string (writer, "name", hv_arm_get_name (arm));
      hv_summary_put_values (writer, "values", study, hv_arm_get_scenario (arm));
      hv_summary_put_arm (writer, study, i);
      put_mean (writer, study, i);
      if (put_more != NULL)
        put_more (writer, study, i);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

void
hv_summary_put_shard (HvJsonWriter *writer, const HvStudy *study)
{
  const HvShard *shard = hv_study_get_shard (study);

  if (shard == NULL)
    return;
  hv_json_begin_object (writer, "shard", HV_JSON_FLAT);
  hv_json_put_integer (writer, "index", shard->index);
  hv_json_put_integer (writer, "count", shard->count);
  hv_json_end (writer);
}

char *
hv_study_summary_to_json (const HvStudy *study)
{
  const HvStudyFormat *format = hv_study_get_format (study);
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "kind", hv_study_kind_name (hv_study_get_kind (study)).key);
  hv_json_put_integer (writer, "seed",
                       hv_scenario_get_params (hv_study_get_scenario (study))->general.seed);
  hv_json_put_string (writer, "engine_version", hv_study_get_engine_version (study));
  hv_json_put_boolean (writer, "sequential", hv_study_is_sequential (study));
  hv_summary_put_shard (writer, study);

  /* A lone arm's members stand at the top, and the status is among them. */
  if (format->arm_column != NULL)
    put_status (writer, study);
  format->put_findings (writer, study);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
