#include "formats/scenario-file.h"
#include "formats/study-arms.h"
#include "formats/study-file.h"
#include "formats/study-kind.h"
#include "formats/study-runs.h"
#include "formats/study-summary.h"

#include <math.h>

static void
put_settings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvShard *shard = hv_study_get_shard (study);

  hv_json_begin_object (writer, "settings", HV_JSON_TALL);
  hv_json_put_integer (writer, "runs",
                       (int64_t) (shard != NULL ? shard->whole_runs : settings->runs));
  hv_json_put_boolean (writer, "stops_early", settings->stops_early);
  hv_json_put_boolean (writer, "anytime", settings->is_anytime);
  hv_json_put_double (writer, "tolerance", settings->tolerance);
  hv_json_put_string (writer, "metric", hv_metric_info (settings->metric).key);
  hv_json_put_double (writer, "margin", settings->margin);
  hv_json_end (writer);
}

static void
put_varied_keys (HvJsonWriter *writer, const HvStudy *study)
{
  guint count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);
  char name[HV_KEY_NAME_SIZE];

  if (count == 0)
    return;
  hv_json_begin_list (writer, "varied_keys", HV_JSON_FLAT);
  for (guint i = 0; i < count; i++)
    hv_json_put_string (writer, NULL, hv_key_name (keys[i], name));
  hv_json_end (writer);
}

static void
put_member (HvJsonWriter *writer, const char *name, const HvStudyMember *member,
            const HvStudy *study)
{
  if (member->put == NULL)
    return;
  hv_json_begin_object (writer, name, HV_JSON_TALL);
  member->put (writer, study);
  hv_json_end (writer);
}

void
hv_study_write (const HvStudy *study, HvOutput *output)
{
  HvJsonWriter *writer = hv_json_writer_new ();
  HvStudyText text = hv_study_get_text (study);

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "format", HV_STUDY_FORMAT);
  hv_json_put_integer (writer, "version", HV_STUDY_VERSION);
  hv_json_put_string (writer, "kind", hv_study_kind_name (hv_study_get_kind (study)).key);
  hv_json_put_string (writer, "engine_version", hv_study_get_engine_version (study));
  hv_json_put_string (writer, "title", text.title);
  hv_json_put_string (writer, "question", text.question);
  hv_json_put_string (writer, "conclusion", text.conclusion);
  hv_json_put_string (writer, "status", hv_study_status_name (hv_study_get_status (study)).key);
  hv_json_put_double (writer, "elapsed_s", round (hv_study_get_elapsed_s (study) * 1000) / 1000);
  put_settings (writer, study);
  hv_summary_put_shard (writer, study);
  put_varied_keys (writer, study);
  put_member (writer, "design", &hv_study_get_format (study)->design, study);
  put_member (writer, "record", &hv_study_get_format (study)->record, study);
  hv_scenario_write_whole (writer, "scenario", hv_study_get_scenario (study));
  hv_study_arms_write (writer, study, output);
  hv_study_runs_write (writer, study, output);
  hv_json_end (writer);

  g_autofree char *rest = hv_json_writer_finish (writer);

  hv_output_write (output, rest);
}

static void
write_study (gconstpointer study, HvOutput *output)
{
  hv_study_write (study, output);
}

gboolean
hv_study_save (const HvStudy *study, GFile *file, GError **error)
{
  return hv_output_save (file, write_study, study, error);
}

void
hv_study_save_async (HvStudy *study, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  hv_output_save_async (file, write_study, hv_study_ref (study), (GDestroyNotify) hv_study_unref,
                        callback, user_data);
}

gboolean
hv_study_save_finish (GAsyncResult *result, GError **error)
{
  return hv_output_save_finish (result, error);
}
