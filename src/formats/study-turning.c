#include "config.h"

#include "engine/inspect.h"
#include "formats/decimal.h"
#include "formats/scales.h"
#include "formats/study-kind.h"
#include "formats/study-summary.h"
#include "study/turning.h"

#include <glib/gi18n-lib.h>

#define MAX_INCIDENTS 100000

static const HvMapSpec *
map_of (const HvStudy *study)
{
  return hv_shared_map_get_spec (hv_scenario_get_map (hv_study_get_scenario (study)));
}

static void
put_design (HvJsonWriter *writer, const HvStudy *study)
{
  hv_json_put_integer (writer, "points", hv_turning_get_moments (study));
}

static void
read_design (HvJson *object, HvStudy *study)
{
  int32_t moments = HV_DEFAULT_MOMENTS;

  hv_json_whole (hv_json_required (object, "points"), HV_MIN_MOMENTS, HV_MAX_MOMENTS, &moments);
  hv_turning_set_design (study, moments, NULL);
}

static void
put_events (HvJsonWriter *writer, const HvStudy *study, int32_t from, int32_t to)
{
  guint count;
  const HvIncident *incidents =
      hv_story_get_stretch (hv_turning_get_story (study), from, to, &count);

  hv_json_begin_list (writer, "events", HV_JSON_TALL);
  for (guint i = 0; i < count; i++)
    {
      const HvIncident *incident = &incidents[i];

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_integer (writer, "step", incident->step);
      hv_json_put_string (writer, "kind", hv_event_names[incident->kind].key);
      if (incident->side != HV_NONE)
        hv_json_put_string (writer, "side", hv_side_names[incident->side].key);
      if (incident->type != HV_NONE)
        hv_json_put_string (writer, "type", hv_unit_types[incident->type].name.key);
      if (incident->crossing != HV_NONE)
        hv_json_put_integer (writer, "crossing", incident->crossing);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_story (HvJsonWriter *writer, const HvStudy *study)
{
  const HvStory *story = hv_turning_get_story (study);

  if (story == NULL)
    return;
  hv_json_put_integer (writer, "end_step", story->end_step);
  hv_json_put_string (writer, "end_reason", hv_end_reason_names[story->end_reason].key);
  put_events (writer, study, HV_NONE, story->end_step);
}

static int32_t
read_choice (HvJson *value, const HvName *names, int count)
{
  int32_t choice = HV_NONE;

  hv_json_choice (value, names, count, &choice);
  return choice;
}

static void
read_incident (HvJson *object, const HvStudy *study, HvStory *story)
{
  GArray *incidents = story->incidents;
  const HvKeyInfo any_later_step = {
    .min = incidents->len > 0 ? g_array_index (incidents, HvIncident, incidents->len - 1).step : 0,
    .max = story->end_step,
    .step = 1,
  };
  int32_t kind =
      read_choice (hv_json_required (object, "kind"), hv_event_names, HV_EVENT_KIND_COUNT);
  gboolean is_loss = kind == HV_EVENT_DESTROYED;
  HvJson *side = is_loss ? hv_json_required (object, "side") : hv_json_optional (object, "side");
  HvIncident incident = { any_later_step.min, MAX (kind, 0),
                          read_choice (side, hv_side_names, HV_SIDE_COUNT), HV_NONE, HV_NONE };
  HvName types[HV_UNIT_TYPE_COUNT];

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    types[type] = hv_unit_types[type].name;
  if (is_loss)
    incident.type = read_choice (hv_json_required (object, "type"), types, HV_UNIT_TYPE_COUNT);
  hv_json_value (hv_json_required (object, "step"), &any_later_step, &incident.step);
  hv_json_whole (hv_json_optional (object, "crossing"), 0, map_of (study)->crossing_count - 1,
                 &incident.crossing);
  g_array_append_val (incidents, incident);
}

static void
read_story (HvJson *object, HvStudy *study)
{
  int32_t duration = hv_scenario_get_params (hv_study_get_scenario (study))->general.duration;
  HvJson *end = hv_json_optional (object, "end_step");

  if (end == NULL)
    return;

  HvStory *story = hv_story_new ();
  HvJson *events = hv_json_required (object, "events");
  int32_t reason =
      read_choice (hv_json_required (object, "end_reason"), hv_end_reason_names, HV_END_COUNT);

  hv_json_whole (end, 0, HV_SECONDS (duration), &story->end_step);
  story->end_reason = MAX (reason, HV_END_NONE);
  for (guint i = 0, count = hv_json_list (events, 0, MAX_INCIDENTS); i < count; i++)
    read_incident (&events->items[i], study, story);
  hv_turning_set_design (study, hv_turning_get_moments (study), story);
}

static const char *
find_odd_moment (const HvStudy *study, guint moment)
{
  const HvScenario *scenario = hv_study_get_scenario (study);
  const HvArm *arm = hv_study_get_arm (study, moment);
  const HvArmPlan *plan = hv_arm_get_plan (arm);
  const HvArmPlan *before = hv_arm_get_plan (hv_study_get_arm (study, MAX (moment, 1) - 1));

  if (!hv_scenario_fights_alike (hv_arm_get_scenario (arm), scenario)
      || plan->seed != hv_scenario_get_params (scenario)->general.seed)
    return _ ("every arm must be the study’s own battle");
  if (plan->stream != HV_STREAM_FUTURES || plan->first_run != before->first_run)
    return _ ("every arm must have the same seeds, from the stream “futures”");
  if (moment == 0 ? plan->fork_step != 0 : plan->fork_step <= before->fork_step)
    return _ ("the arms must fork in order, from the start of the battle");
  if (hv_arm_count_runs (arm) > hv_study_get_settings (study)->runs)
    return _ ("an arm has more runs than settings.runs allows");
  return NULL;
}

static const char *
find_odd_ending (const HvStory *story, const HvArm *last)
{
  if (hv_arm_get_plan (last)->fork_step != story->end_step)
    return _ ("the last arm must fork at the end of the battle");
  if (story->end_reason == HV_END_NONE
      || hv_arm_count_endings (last, story->end_reason) != hv_arm_count_runs (last))
    return _ ("every run of the last arm must end as the battle did");
  return NULL;
}

static const char *
find_misfit (const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvStory *story = hv_turning_get_story (study);
  guint arms = hv_study_count_arms (study);
  const char *misfit = NULL;

  if (settings->metric != HV_METRIC_winner || settings->stops_early)
    return _ ("turning points are about the winner, and do not stop early");
  if (story == NULL && hv_study_count_battles (study) > 0)
    return _ ("a study of turning points that has runs must have the record of its battle");
  if (arms
      != (story != NULL ? MIN (hv_turning_get_moments (study), (guint) story->end_step + 1) : 1))
    return _ ("there are too many or too few arms for this kind of study");
  for (guint moment = 0; moment < arms && misfit == NULL; moment++)
    misfit = find_odd_moment (study, moment);
  if (misfit != NULL || story == NULL)
    return misfit;
  return find_odd_ending (story, hv_study_get_arm (study, arms - 1));
}

static void
put_time (HvJsonWriter *writer, const char *name, int32_t step)
{
  hv_json_put_decimal (writer, name, hv_steps_to_milliseconds (step), HV_MILLI_DECIMALS);
}

static void
put_points (HvJsonWriter *writer, const HvStudy *study, const HvProspects *chances)
{
  hv_json_begin_list (writer, "points", HV_JSON_TALL);
  for (guint moment = 0; moment < chances->moment_count; moment++)
    {
      const HvProspect *chance = &chances->prospects[moment];

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_integer (writer, "point", moment);
      hv_json_put_integer (writer, "step", chance->step);
      put_time (writer, "time_s", chance->step);
      hv_json_put_integer (writer, "runs", (int64_t) chance->runs);
      hv_json_put_integer (writer, "attacker_wins",
                           (int64_t) hv_arm_count_wins (hv_study_get_arm (study, moment)));
      hv_json_put_double (writer, "win_rate", chance->mean);
      hv_summary_put_interval (writer, chance->interval);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_swing (HvJsonWriter *writer, const HvStudy *study, const HvSwing *swing)
{
  const HvProspect *from = &hv_turning_get_chances (study)->prospects[swing->moment],
                   *to = from + 1;

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_integer (writer, "point", swing->moment);
  put_time (writer, "from_s", from->step);
  put_time (writer, "to_s", to->step);
  hv_json_put_integer (writer, "pairs", (int64_t) swing->pairs);
  hv_json_put_double (writer, "difference", swing->change);
  hv_summary_put_interval (writer, swing->interval);
  hv_json_put_boolean (writer, "turning_point", swing->is_turn);
  put_events (writer, study, from->step, to->step);
  hv_json_end (writer);
}

static void
put_findings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvProspects *chances = hv_turning_get_chances (study);
  const HvStory *story = hv_turning_get_story (study);

  hv_json_put_string (writer, "scenario", hv_scenario_get_name (hv_study_get_scenario (study)));
  if (story != NULL)
    {
      hv_json_put_string (writer, "winner", hv_side_names[hv_story_get_winner (story)].key);
      hv_json_put_string (writer, "end_reason", hv_end_reason_names[story->end_reason].key);
      put_time (writer, "duration_s", story->end_step);
    }
  put_points (writer, study, chances);
  hv_json_begin_list (writer, "swings", HV_JSON_TALL);
  for (guint i = 0; i < chances->swing_count; i++)
    put_swing (writer, study, &chances->swings[i]);
  hv_json_end (writer);
}

static char *
name_arm (const HvStudy *study, guint arm)
{
  return g_strdup_printf ("%d", hv_arm_get_plan (hv_study_get_arm (study, arm))->fork_step);
}

const HvStudyFormat hv_turning_format = {
  .design = { put_design, read_design },
  .record = { put_story, read_story },
  .find_misfit = find_misfit,
  .put_findings = put_findings,
  .arm_column = "fork_step",
  .name_arm = name_arm,
};
