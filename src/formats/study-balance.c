/* A balance finder's arms are its record: those on the validation stream are what it decided. */
#include "config.h"

#include "formats/opposition-file.h"
#include "formats/params-file.h"
#include "formats/study-kind.h"
#include "formats/study-summary.h"
#include "formats/vary.h"
#include "study/balance.h"
#include "study/changes.h"
#include "study/study-builder.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define LONGEST_VALUES 8192

static void
put_design (HvJsonWriter *writer, const HvStudy *study)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  g_autofree char *values = hv_axis_format_values (&design->axis);
  char name[HV_KEY_NAME_SIZE];

  hv_json_put_string (writer, "key", hv_key_name (design->axis.key, name));
  hv_json_put_string (writer, "range", values);
  hv_json_put_double (writer, "target", design->target);
  hv_json_put_integer (writer, "validation_seeds", design->validation_seeds);
  hv_json_put_string (writer, "side", hv_side_names[design->side].key);
  hv_opposition_write (writer, &design->opposition, design->side);
}

static void
read_axis (HvJson *object, HvAxis *axis)
{
  HvKey key = hv_json_key (hv_json_required (object, "key"));
  HvJson *range = hv_json_required (object, "range");
  const char *values = hv_json_text (range, LONGEST_VALUES);
  g_autoptr (GError) error = NULL;

  if (key != HV_NONE && values != NULL && !hv_axis_parse_values (key, values, axis, &error))
    hv_json_complain (range, error->message);
}

static void
read_design (HvJson *object, HvStudy *study)
{
  HvBalanceDesign design = { 0 };
  int32_t seeds = 1, side = HV_ATTACKER;

  read_axis (object, &design.axis);
  hv_json_double (hv_json_required (object, "target"), 0,
                  hv_balance_max_target (hv_study_get_settings (study)->metric), &design.target);
  hv_json_whole (hv_json_required (object, "validation_seeds"), 1, HV_MAX_BALANCE_RUNS, &seeds);
  hv_json_choice (hv_json_required (object, "side"), hv_side_names, HV_SIDE_COUNT, &side);
  design.validation_seeds = (guint) seeds;
  design.side = side;
  design.opposition = hv_opposition_read (object, design.side);
  hv_balance_set_design (study, &design);
}

static int32_t
value_of (const HvStudy *study, guint arm)
{
  return hv_scenario_get_value (hv_study_get_arm_scenario (study, arm),
                                hv_balance_get_design (study)->axis.key);
}

static HvStream
stream_of (const HvStudy *study, guint arm)
{
  return hv_arm_get_plan (hv_study_get_arm (study, arm))->stream;
}

static const char *
find_arm_misfit (const HvStudy *study, guint number)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  guint opponent = number % hv_opposition_count (&design->opposition), first = number - opponent;
  const HvArm *arm = hv_study_get_arm (study, number);
  const HvArmPlan *plan = hv_arm_get_plan (arm);
  g_autoptr (HvScenario) varied = hv_scenario_with_value (
      hv_study_get_scenario (study), design->axis.key, value_of (study, first));
  g_autoptr (HvScenario) due =
      hv_opposition_new_scenario (&design->opposition, design->side, varied, opponent);

  if (hv_axis_find_value (&design->axis, value_of (study, first)) == HV_NONE
      || !hv_scenario_fights_alike (hv_arm_get_scenario (arm), due))
    return _ ("every arm must be the study’s scenario with a value from its range, against each "
              "opponent in turn");
  if (plan->seed != hv_scenario_get_params (due)->general.seed || plan->first_run > 0
      || plan->fork_step > 0 || plan->stream == HV_STREAM_FUTURES
      || plan->stream != stream_of (study, first)
      || hv_arm_count_runs (arm) != hv_arm_count_runs (hv_study_get_arm (study, first)))
    return _ ("a value’s arms must have the same runs, on the study’s seeds");
  if (hv_arm_count_runs (arm) > (plan->stream == HV_STREAM_MAIN
                                     ? hv_study_get_settings (study)->runs
                                     : design->validation_seeds))
    return _ ("an arm has more runs than the study allows");
  return NULL;
}

static const char *
find_order_misfit (const HvStudy *study, guint opponents)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint confirmed = 0;

  for (guint first = 0; first < hv_study_count_arms (study); first += opponents)
    {
      gboolean is_confirmation = stream_of (study, first) == HV_STREAM_VALIDATION;

      if (is_confirmation ? first == 0 || ++confirmed > 2 : confirmed > 0)
        return _ ("the search’s arms must come first, and then those of at most two confirmations");
      if (confirmed == 1)
        g_hash_table_remove_all (seen);
      if (!g_hash_table_add (seen, GINT_TO_POINTER (value_of (study, first))))
        return _ ("a value is tried twice");
    }
  return NULL;
}

static const char *
find_misfit (const HvStudy *study)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  const char *misfit = hv_balance_find_fault (design, hv_study_get_settings (study));
  guint opponents = hv_opposition_count (&design->opposition), arms = hv_study_count_arms (study);
  guint count;
  const HvKey *varied = hv_study_get_varied_keys (study, &count);
  HvKey due[3];

  if (misfit != NULL)
    return misfit;
  if (count != hv_balance_list_keys (design, due) || memcmp (varied, due, count * sizeof *due) != 0)
    return _ ("the varied keys must be those of the design");
  if (arms == 0 || arms % opponents != 0)
    return _ ("there are too many or too few arms for this kind of study");
  for (guint arm = 0; arm < arms && misfit == NULL; arm++)
    misfit = find_arm_misfit (study, arm);
  return misfit != NULL ? misfit : find_order_misfit (study, opponents);
}

/* With NULL, the figures are null. */
static void
put_point (HvJsonWriter *writer, const HvStudy *study, const HvBalancePoint *point)
{
  HvEstimate rate = { 0, NAN, { NAN, NAN } }, mean = rate;

  if (point == NULL)
    hv_json_put_string (writer, "value", NULL);
  else
    {
      hv_json_put_value (writer, "value", hv_balance_get_design (study)->axis.key, point->value);
      rate = hv_balance_estimate (study, *point, HV_METRIC_winner);
      mean = hv_balance_estimate (study, *point, hv_study_get_settings (study)->metric);
    }
  hv_json_put_integer (writer, "runs", (int64_t) rate.count);
  hv_json_put_double (writer, "win_rate", rate.mean);
  hv_summary_put_interval (writer, rate.interval);
  hv_json_put_double (writer, "mean", mean.mean);
  hv_json_begin_list (writer, "mean_interval", HV_JSON_FLAT);
  hv_json_put_double (writer, NULL, mean.interval.low);
  hv_json_put_double (writer, NULL, mean.interval.high);
  hv_json_end (writer);
}

static void
put_findings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvBalance *found = hv_balance_get_findings (study);

  put_design (writer, study);
  hv_json_put_string (writer, "metric", hv_metric_info (settings->metric).key);
  hv_json_put_double (writer, "margin", settings->margin);
  put_point (writer, study, found->confirmed_count > 0 ? &found->confirmed[0] : NULL);
  hv_json_put_boolean (writer, "reached", found->verdict == HV_BALANCE_REACHED);
  hv_json_put_string (writer, "verdict", hv_balance_verdict_key (found->verdict));
  hv_json_put_integer (writer, "battles", (int64_t) hv_study_count_battles (study));
  if (found->confirmed_count < 2)
    hv_json_put_string (writer, "neighbour", NULL);
  else
    {
      hv_json_begin_object (writer, "neighbour", HV_JSON_FLAT);
      put_point (writer, study, &found->confirmed[1]);
      hv_json_end (writer);
    }
  hv_json_begin_list (writer, "tried", HV_JSON_TALL);
  for (guint i = 0; i < found->tried_count; i++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      put_point (writer, study, &found->tried[i]);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

const HvStudyFormat hv_balance_format = {
  .design = { put_design, read_design },
  .find_misfit = find_misfit,
  .put_findings = put_findings,
  .arm_column = "point",
  .name_arm = hv_study_number_arm,
};
