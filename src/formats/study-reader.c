#include "config.h"

#include "formats/input.h"
#include "formats/json-tidy.h"
#include "formats/keys.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-arms.h"
#include "formats/study-file.h"
#include "formats/study-kind.h"
#include "formats/study-runs.h"
#include "formats/words.h"
#include "study/shard.h"
#include "study/study-builder.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_MEMBERS 32
#define MAX_ELAPSED_S 1e9

/* Members may come in any order, so a first pass reads the small ones and notes where these lie. */
enum
{
  SCENARIO,
  ARMS,
  RUNS,
  LARGE_COUNT
};

static const char *const large_names[LARGE_COUNT] = { "scenario", "arms", "runs" };

typedef struct
{
  HvJsonScan *scan;
  HvJson *root; /* the small members */
  HvJsonPlace large[LARGE_COUNT];
} Outline;

static gsize
count_values (const HvJson *value)
{
  gsize count = 1;

  for (guint i = 0; i < value->count; i++)
    count += count_values (&value->items[i]);
  return count;
}

static void
outline_member (Outline *outline, const char *name)
{
  for (int i = 0; i < LARGE_COUNT; i++)
    if (hv_words_match (name, large_names[i]))
      {
        HvJsonPlace place = hv_json_scan_get_place (outline->scan);

        if (outline->large[i].line != HV_NO_LINE)
          hv_faults_add_repeat (outline->root->faults, place.line, large_names[i],
                                outline->large[i].line);
        else
          outline->large[i] = place;
        if (i == ARMS)
          hv_study_arms_skip (outline->scan);
        else
          hv_json_scan_skip (outline->scan);
        return;
      }
  hv_json_adopt (outline->root, hv_json_scan_tree (outline->scan, name));
  if (count_values (outline->root) > HV_MAX_JSON_VALUES)
    hv_json_scan_fail (outline->scan, _ ("the file has more values than the limit of %d"),
                       HV_MAX_JSON_VALUES);
}

/* Another kind of file, or a newer one, is refused as that, without reading on. */
static gboolean
read_members (Outline *outline)
{
  char name[HV_JSON_WORD_SIZE];

  for (gsize i = 0; hv_json_scan_member (outline->scan, i, name); i++)
    {
      if (i == MAX_MEMBERS || !g_utf8_validate (name, -1, NULL))
        return hv_json_scan_fail (outline->scan, "%s", _ ("this is not a study"));
      outline_member (outline, name);
      if (!hv_json_check_format (outline->root, HV_STUDY_FORMAT, HV_STUDY_VERSION))
        return FALSE;
    }
  return !hv_json_scan_has_failed (outline->scan);
}

/* FALSE if there is no use in reading further. */
static gboolean
read_outline (Outline *outline)
{
  HvJsonScan *scan = outline->scan;
  HvFaults *faults = outline->root->faults;
  gboolean is_whole = TRUE;

  if (!hv_json_scan_begin (scan) || !read_members (outline))
    return FALSE;
  if (hv_json_scan_peek (scan) != '\0')
    return hv_json_scan_fail (scan, "%s", _ ("there is more after the end of the study"));
  if (hv_json_optional (outline->root, "format") == NULL)
    {
      hv_faults_add (faults, 1, _ ("this is not a study: its format is not “%s”"), HV_STUDY_FORMAT);
      return FALSE;
    }
  for (int i = 0; i < LARGE_COUNT; i++)
    if (outline->large[i].line == HV_NO_LINE)
      {
        hv_faults_add (faults, 1, _ ("%s%s%s is missing"), "", "", large_names[i]);
        is_whole = FALSE;
      }
  return is_whole;
}

static HvStudyKind
read_kind (HvJson *root)
{
  HvName kinds[HV_STUDY_KIND_COUNT], statuses[HV_STUDY_STATUS_COUNT];
  int32_t given = HV_STUDY_BATCH, ignored;

  for (int kind = 0; kind < HV_STUDY_KIND_COUNT; kind++)
    kinds[kind] = hv_study_kind_name (kind);
  for (int status = 0; status < HV_STUDY_STATUS_COUNT; status++)
    statuses[status] = hv_study_status_name (status);

  /* The status is there for other readers. Ours follows from the settings and the runs. */
  hv_json_choice (hv_json_required (root, "status"), statuses, HV_STUDY_STATUS_COUNT, &ignored);
  if (!hv_json_choice (hv_json_required (root, "kind"), kinds, HV_STUDY_KIND_COUNT, &given))
    {
      /* These may be right for the kind that was meant. */
      hv_json_optional (root, "design");
      hv_json_optional (root, "record");
    }
  return given;
}

static HvStudySettings
read_settings (HvJson *object)
{
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;
  HvJson *metric = hv_json_required (object, "metric");
  const char *column = hv_json_text (metric, HV_KEY_NAME_SIZE);
  int found = column != NULL ? hv_metric_lookup (column) : HV_NONE;
  gboolean is_known = found != HV_NONE && hv_metric_has_mean (found);
  int32_t runs = 1;

  hv_json_whole (hv_json_required (object, "runs"), 1, HV_MAX_RUNS, &runs);
  settings.runs = runs;
  hv_json_boolean (hv_json_required (object, "stops_early"), &settings.stops_early);
  hv_json_boolean (hv_json_required (object, "anytime"), &settings.is_anytime);
  hv_json_double (hv_json_required (object, "tolerance"), HV_MIN_TOLERANCE, HV_MAX_TOLERANCE,
                  &settings.tolerance);
  if (is_known)
    settings.metric = found;
  else
    hv_json_refuse (metric, _ ("winner, or a column of numbers"));
  hv_json_double (hv_json_required (object, "margin"), 0,
                  hv_max_margin (is_known ? found : HV_METRIC_duration_s), &settings.margin);
  return settings;
}

/* After a fault, a stand-in that lets the arms be checked too. */
static HvScenario *
read_scenario (const Outline *outline)
{
  hv_json_scan_go_to (outline->scan, outline->large[SCENARIO]);

  g_autoptr (HvJson) object = hv_json_scan_tree (outline->scan, NULL);

  hv_json_required (object, "map");
  hv_json_required (object, "unit_table");

  HvScenario *scenario = hv_scenario_read (object);
  const HvKey duration = HV_KEY (general.duration);

  return scenario != NULL ? scenario
                          : hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO),
                                                    duration, hv_key_info (duration).max);
}

static void
read_varied_keys (HvJson *list, HvStudy *study)
{
  guint count = hv_json_list (list, 0, HV_KEY_COUNT);
  g_autofree HvKey *keys = g_new (HvKey, count);

  for (guint i = 0; i < count; i++)
    keys[i] = hv_json_key (&list->items[i]);
  hv_study_set_varied_keys (study, keys, count);
}

static void
read_shard (HvJson *object, HvStudy *study)
{
  const char *bar = hv_study_find_bar_to_shards (study);
  int32_t index = 0, count = HV_MAX_SHARDS;

  if (object == NULL)
    return;
  hv_json_whole (hv_json_required (object, "count"), 1, HV_MAX_SHARDS, &count);
  hv_json_whole (hv_json_required (object, "index"), 0, count - 1, &index);
  if (hv_faults_count (object->faults) > 0)
    return;
  if (bar != NULL)
    hv_json_complain (object, bar);
  else
    hv_study_set_shard (study, index, count);
}

/* With no arms yet. */
static HvStudy *
begin_study (const Outline *outline)
{
  HvJson *root = outline->root;
  HvStudyKind kind = read_kind (root);
  HvStudySettings settings = read_settings (hv_json_required (root, "settings"));
  const char *engine = hv_json_text (hv_json_required (root, "engine_version"), HV_KEY_NAME_SIZE);
  const HvStudyText text = {
    hv_json_text (hv_json_optional (root, "title"), HV_MAX_FILE_SIZE),
    hv_json_text (hv_json_optional (root, "question"), HV_MAX_FILE_SIZE),
    hv_json_text (hv_json_optional (root, "conclusion"), HV_MAX_FILE_SIZE),
  };
  double elapsed_s = 0;

  hv_json_required (root, "version");
  hv_json_double (hv_json_optional (root, "elapsed_s"), 0, MAX_ELAPSED_S, &elapsed_s);

  g_autoptr (HvScenario) scenario = read_scenario (outline);
  HvStudy *study = hv_study_begin (kind, scenario, &settings);

  read_varied_keys (hv_json_optional (root, "varied_keys"), study);
  read_shard (hv_json_optional (root, "shard"), study);
  hv_study_set_text (study, text);
  hv_study_set_engine_version (study, engine != NULL ? engine : "");
  hv_study_set_elapsed_s (study, elapsed_s);
  return study;
}

/* Unsealed, and unfit for use if there are faults. */
static HvStudy *
read_study (Outline *outline)
{
  HvJsonScan *scan = outline->scan;
  HvStudy *study = read_outline (outline) ? begin_study (outline) : NULL;

  if (study == NULL)
    return NULL;

  g_autofree HvRunLayout *layout =
      hv_run_layout_read (outline->root, !hv_study_is_replayable (study));
  const HvStudyFormat *format = hv_study_get_format (study);
  HvJson *record = format->record.read != NULL ? hv_json_required (outline->root, "record") : NULL;

  if (format->design.read != NULL && hv_json_scan_is_sound (scan))
    format->design.read (hv_json_required (outline->root, "design"), study);
  else if (format->design.read != NULL)
    hv_json_optional (outline->root, "design");
  hv_json_refuse_unknown (outline->root);
  hv_json_scan_go_to (scan, outline->large[ARMS]);

  g_autoptr (GArray) counts = hv_study_arms_read (scan, study);

  hv_json_scan_go_to (scan, outline->large[RUNS]);
  if (hv_json_scan_is_sound (scan))
    hv_study_runs_read (scan, layout, (const guint *) counts->data, study);
  if (record != NULL && hv_json_scan_is_sound (scan))
    {
      format->record.read (record, study);
      hv_json_refuse_unknown (record);
    }

  const char *misfit = hv_json_scan_is_sound (scan) ? format->find_misfit (study) : NULL;

  if (misfit != NULL)
    hv_faults_add (outline->root->faults, outline->large[ARMS].line, "%s", misfit);
  return study;
}

HvStudy *
hv_study_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJsonScan) scan = hv_json_scan_open (file, faults, cancellable, error);

  if (scan == NULL)
    return NULL;

  g_autoptr (HvJson) root = hv_json_parse_text ("{}", 1, faults);
  g_autoptr (HvStudy) study = read_study (&(Outline){ .scan = scan, .root = root });

  return hv_json_scan_check (scan, error) ? hv_study_seal (g_steal_pointer (&study)) : NULL;
}

void
hv_study_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_study_load, (GDestroyNotify) hv_study_unref,
                       cancellable, callback, user_data);
}

HvStudy *
hv_study_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
