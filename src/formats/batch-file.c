#include "formats/batch-file.h"

#include "formats/json-writer.h"
#include "formats/run-row.h"

void
hv_batch_write_csv (const HvStudy *batch, HvOutput *output)
{
  g_autoptr (HvCsv) csv = hv_csv_new (output);

  hv_run_row_put_header (csv);
  hv_csv_end_row (csv);
  for (gsize run = 0; run < hv_study_count_battles (batch); run++)
    {
      HvRunParts parts;

      hv_run_get_parts (hv_arm_get_run (hv_study_get_arm (batch, 0), run), &parts);
      hv_run_row_put (&(HvRunRow){ run, parts.seed, &parts.metrics }, csv);
      hv_csv_end_row (csv);
    }
}

static void
write_csv (gconstpointer batch, HvOutput *output)
{
  hv_batch_write_csv (batch, output);
}

gboolean
hv_batch_export_csv (const HvStudy *batch, GFile *file, GError **error)
{
  return hv_output_save (file, write_csv, batch, error);
}

void
hv_batch_export_csv_async (HvStudy *batch, GFile *file, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  hv_output_save_async (file, write_csv, hv_study_ref (batch), (GDestroyNotify) hv_study_unref,
                        callback, user_data);
}

gboolean
hv_batch_export_csv_finish (GAsyncResult *result, GError **error)
{
  return hv_output_save_finish (result, error);
}

char *
hv_batch_summary_to_json (const HvStudy *batch)
{
  const HvWinRate rate = hv_study_get_win_rate (batch, 0), *summary = &rate;
  const HvScenario *scenario = hv_study_get_scenario (batch);
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "scenario", hv_scenario_get_name (scenario));
  hv_json_put_integer (writer, "seed", hv_scenario_get_params (scenario)->general.seed);
  hv_json_put_string (writer, "engine_version", HV_ENGINE_VERSION);
  hv_json_put_string (writer, "status", hv_study_status_name (hv_study_get_status (batch)).key);
  hv_json_put_integer (writer, "runs", (int64_t) summary->runs);
  hv_json_put_integer (writer, "attacker_wins", (int64_t) summary->attacker_wins);
  if (summary->runs > 0)
    hv_json_put_double (writer, "win_rate", summary->win_rate);
  else
    hv_json_put_string (writer, "win_rate", NULL);

  hv_json_begin_list (writer, "interval", HV_JSON_FLAT);
  hv_json_put_double (writer, NULL, summary->interval.low);
  hv_json_put_double (writer, NULL, summary->interval.high);
  hv_json_end (writer);

  hv_json_begin_object (writer, "end_reasons", HV_JSON_FLAT);
  for (int reason = HV_END_NONE + 1; reason < HV_END_COUNT; reason++)
    hv_json_put_integer (writer, hv_end_reason_names[reason].key,
                         (int64_t) summary->endings[reason]);
  hv_json_end (writer);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
