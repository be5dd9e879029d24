#include "config.h"

#include "formats/study-arms.h"

#include "formats/bookmarks-file.h"
#include "formats/input.h"
#include "formats/map-file.h"
#include "formats/params-file.h"
#include "formats/queue-file.h"
#include "formats/scenario-file.h"
#include "formats/units-file.h"
#include "formats/values.h"
#include "study/queues.h"
#include "study/study-builder.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const HvName stream_names[HV_STREAM_COUNT] = {
  [HV_STREAM_MAIN] = { "main", "main" },
  [HV_STREAM_VALIDATION] = { "validation", "validation" },
  [HV_STREAM_FUTURES] = { "futures", "futures" },
};

/* The map or the unit table: too large to repeat for each arm that shares it. */
typedef struct
{
  const char *name;
  gboolean (*is_same) (const HvScenario *a, const HvScenario *b);
  void (*write) (HvJsonWriter *writer, const char *name, const HvScenario *scenario);
} Shared;

static gboolean
have_same_map (const HvScenario *a, const HvScenario *b)
{
  return hv_shared_map_equal (hv_scenario_get_map (a), hv_scenario_get_map (b));
}

static gboolean
have_same_units (const HvScenario *a, const HvScenario *b)
{
  return memcmp (hv_scenario_get_units (a), hv_scenario_get_units (b), sizeof (HvUnitTable)) == 0;
}

static void
write_map (HvJsonWriter *writer, const char *name, const HvScenario *scenario)
{
  hv_map_spec_write (writer, name, hv_shared_map_get_spec (hv_scenario_get_map (scenario)));
}

static void
write_units (HvJsonWriter *writer, const char *name, const HvScenario *scenario)
{
  hv_units_write (writer, name, hv_scenario_get_units (scenario));
}

static const Shared shared_parts[] = {
  { "map", have_same_map, write_map },
  { "unit_table", have_same_units, write_units },
};

/* In full the first time, and after that as the number of the arm that has it. */
static void
put_shared (HvJsonWriter *writer, const Shared *part, const HvStudy *study, guint arm)
{
  const HvScenario *scenario = hv_study_get_arm_scenario (study, arm);
  guint first = 0;

  if (part->is_same (scenario, hv_study_get_scenario (study)))
    return;
  while (!part->is_same (scenario, hv_study_get_arm_scenario (study, first)))
    first++;
  if (first < arm)
    hv_json_put_integer (writer, part->name, first);
  else
    part->write (writer, part->name, scenario);
}

static void
put_plan (HvJsonWriter *writer, const HvArm *arm)
{
  const HvArmPlan *plan = hv_arm_get_plan (arm);

  if (*hv_arm_get_name (arm) != '\0')
    hv_json_put_string (writer, "name", hv_arm_get_name (arm));
  hv_json_put_integer (writer, "seed", plan->seed);
  if (plan->stream != HV_STREAM_MAIN)
    hv_json_put_string (writer, "stream", stream_names[plan->stream].key);
  if (plan->first_run > 0)
    hv_json_put_integer (writer, "first_run", (int64_t) plan->first_run);
  if (plan->fork_step > 0)
    hv_json_put_integer (writer, "fork_step", plan->fork_step);
}

static void
put_values (HvJsonWriter *writer, const HvParams *params, const HvParams *base)
{
  char name[HV_KEY_NAME_SIZE];

  hv_json_begin_object (writer, "values", HV_JSON_FLAT);
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_params_get (params, key) != hv_params_get (base, key))
      hv_json_put_value (writer, hv_key_name (key, name), key, hv_params_get (params, key));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (!hv_queue_equal (&params->queues[side], &base->queues[side]))
      hv_queue_write (writer, hv_queue_name (side), &params->queues[side]);
  hv_json_end (writer);
}

static void
put_text (HvJsonWriter *writer, const HvScenario *scenario, const HvScenario *base)
{
  guint count, base_count;
  const HvBookmark *bookmarks = hv_scenario_get_bookmarks (scenario, &count);
  const HvBookmark *base_bookmarks = hv_scenario_get_bookmarks (base, &base_count);

  if (!g_str_equal (hv_scenario_get_name (scenario), hv_scenario_get_name (base)))
    hv_json_put_string (writer, "scenario", hv_scenario_get_name (scenario));
  if (!g_str_equal (hv_scenario_get_notes (scenario), hv_scenario_get_notes (base)))
    hv_json_put_string (writer, "notes", hv_scenario_get_notes (scenario));
  if (count != base_count
      || (count > 0 && memcmp (bookmarks, base_bookmarks, count * sizeof *bookmarks) != 0))
    hv_bookmarks_write (writer, "bookmarks", bookmarks, count);
}

void
hv_study_arms_write (HvJsonWriter *writer, const HvStudy *study, HvOutput *output)
{
  const HvScenario *base = hv_study_get_scenario (study);

  hv_json_begin_list (writer, "arms", HV_JSON_TALL);
  for (guint i = 0; i < hv_study_count_arms (study); i++)
    {
      const HvArm *arm = hv_study_get_arm (study, i);
      const HvScenario *scenario = hv_arm_get_scenario (arm);

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      put_plan (writer, arm);
      hv_json_put_integer (writer, "runs", (int64_t) hv_arm_count_runs (arm));
      put_values (writer, hv_scenario_get_params (scenario), hv_scenario_get_params (base));
      put_text (writer, scenario, base);
      for (gsize part = 0; part < G_N_ELEMENTS (shared_parts); part++)
        put_shared (writer, &shared_parts[part], study, i);
      hv_json_end (writer);
      hv_json_writer_drain (writer, output);
    }
  hv_json_end (writer);
}

static void
read_value (HvJson *member, HvParams *params)
{
  g_autoptr (GError) error = NULL;
  int32_t value = HV_UNSET;
  HvKey key;

  if (hv_queue_lookup (member->name) != HV_NONE)
    {
      hv_queue_read (member, &params->queues[hv_queue_lookup (member->name)]);
      return;
    }
  if (!hv_key_parse (member->name, &key, &error))
    {
      hv_faults_add (member->faults, member->line, "%s", error->message);
      return;
    }

  HvKeyInfo info = hv_key_info (key);
  gboolean is_null = member->kind == HV_JSON_LITERAL && g_str_equal (member->text, "null");

  if ((is_null && hv_key_allows (key, HV_UNSET)) || hv_json_value (member, &info, &value))
    hv_params_set (params, key, value);
}

/* The scenario from which an arm takes a shared part that it does not spell out. */
static const HvScenario *
find_lender (HvJson *value, const HvStudy *study)
{
  const HvKeyInfo earlier = { .max = (int32_t) hv_study_count_arms (study) - 1, .step = 1 };
  int32_t arm;

  if (value == NULL || value->kind == HV_JSON_OBJECT)
    return hv_study_get_scenario (study);
  if (earlier.max < 0)
    hv_json_refuse (value, _ ("an object in { }"));
  return hv_json_value (value, &earlier, &arm) ? hv_study_get_arm_scenario (study, arm)
                                               : hv_study_get_scenario (study);
}

static HvScenario *
read_bookmarks (HvJson *list, HvScenario *scenario, const HvScenario *base)
{
  if (list == NULL)
    return hv_scenario_ref (scenario);

  g_autoptr (GArray) own = hv_bookmarks_read (list, hv_scenario_get_params (base)->general.seed);

  return hv_scenario_with_bookmarks (scenario, (const HvBookmark *) own->data, own->len);
}

static HvScenario *
read_scenario (HvJson *object, const HvStudy *study)
{
  const HvScenario *base = hv_study_get_scenario (study);
  const char *name = hv_json_text (hv_json_optional (object, "scenario"), HV_MAX_FILE_SIZE);
  const char *notes = hv_json_text (hv_json_optional (object, "notes"), HV_MAX_FILE_SIZE);
  HvJson *values = hv_json_optional (object, "values");
  HvJson *own_map = hv_json_optional (object, "map");
  HvJson *own_units = hv_json_optional (object, "unit_table");
  HvParams params = *hv_scenario_get_params (base);
  HvUnitTable units = *hv_scenario_get_units (find_lender (own_units, study));
  g_autoptr (HvSharedMap) map =
      own_map != NULL && own_map->kind == HV_JSON_OBJECT
          ? hv_scenario_read_map (own_map)
          : hv_shared_map_ref (hv_scenario_get_map (find_lender (own_map, study)));

  if (own_units != NULL && own_units->kind == HV_JSON_OBJECT)
    hv_units_read (own_units, &units);
  for (guint i = 0, count = hv_json_dictionary (values, HV_KEY_COUNT); i < count; i++)
    read_value (&values->items[i], &params);

  g_autoptr (HvScenario) bare = hv_scenario_derive (
      base, name != NULL ? name : hv_scenario_get_name (base),
      notes != NULL ? notes : hv_scenario_get_notes (base), &params, map, &units);

  return read_bookmarks (hv_json_optional (object, "bookmarks"), bare, base);
}

static HvArmPlan
read_plan (HvJson *object, const HvScenario *scenario)
{
  int32_t duration = hv_scenario_get_params (scenario)->general.duration;
  const HvKeyInfo any_seed = hv_key_info (HV_KEY (general.seed));
  int32_t seed = 1, stream = HV_STREAM_MAIN, first_run = 0, fork_step = 0;

  hv_json_value (hv_json_required (object, "seed"), &any_seed, &seed);
  hv_json_choice (hv_json_optional (object, "stream"), stream_names, HV_STREAM_COUNT, &stream);
  hv_json_whole (hv_json_optional (object, "first_run"), 0, HV_MAX_RUNS, &first_run);
  hv_json_whole (hv_json_optional (object, "fork_step"), 0, HV_SECONDS (duration), &fork_step);
  return (HvArmPlan){ seed, stream, first_run, fork_step };
}

/* Returns how many runs it says it has. */
static guint
read_arm (HvJson *object, HvStudy *study)
{
  g_autoptr (HvScenario) scenario = read_scenario (object, study);
  HvScenario *base = hv_study_get_scenario (study);
  const char *name = hv_json_text (hv_json_optional (object, "name"), HV_MAX_FILE_SIZE);
  HvArmPlan plan = read_plan (object, scenario);
  int32_t runs = 0;

  hv_json_whole (hv_json_required (object, "runs"), 0, HV_MAX_RUNS, &runs);
  hv_json_refuse_unknown (object);
  hv_study_add_arm (
      study, hv_arm_new_full (hv_scenario_equal (scenario, base) ? base : scenario, name, plan));
  return runs;
}

static gboolean
is_large (HvJson *arm)
{
  const HvJson *map = hv_json_optional (arm, "map");
  const HvJson *bookmarks = hv_json_optional (arm, "bookmarks");

  return (map != NULL && map->count > 0) || (bookmarks != NULL && bookmarks->count > 0);
}

static void
refuse_size (HvJsonScan *scan)
{
  hv_json_scan_fail (scan, _ ("the study is past the limit of %d arms or %d runs"), HV_MAX_ARMS,
                     HV_MAX_STUDY_RUNS);
}

GArray *
hv_study_arms_read (HvJsonScan *scan, HvStudy *study)
{
  GArray *counts = g_array_new (FALSE, FALSE, sizeof (guint));
  gsize total = 0, large = 0;

  while (hv_json_scan_item (scan, counts->len))
    {
      g_autoptr (HvJson) object = hv_json_scan_tree (scan, NULL);

      if (object == NULL || hv_faults_are_full (object->faults))
        break;

      guint runs = read_arm (object, study);

      g_array_append_val (counts, runs);
      total += runs;
      large += is_large (object);
      if (total > HV_MAX_STUDY_RUNS)
        refuse_size (scan);
      if (large > HV_MAX_LARGE_ARMS)
        hv_json_scan_fail (
            scan, _ ("the study is past the limit of %d arms with a map or bookmarks of their own"),
            HV_MAX_LARGE_ARMS);
    }
  return counts;
}

void
hv_study_arms_skip (HvJsonScan *scan)
{
  for (gsize arm = 0; hv_json_scan_item (scan, arm); arm++)
    if (arm < HV_MAX_ARMS)
      hv_json_scan_skip (scan);
    else
      refuse_size (scan);
}
