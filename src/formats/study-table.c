#include "formats/study-table.h"

#include "formats/run-row.h"
#include "formats/study-kind.h"
#include "study/changes.h"

static void
put_varied_values (const HvStudy *study, const HvScenario *scenario, HvCsv *csv)
{
  guint count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);

  for (guint i = 0; i < count; i++)
    {
      HvKeyInfo info = hv_key_info (keys[i]);
      int32_t value = hv_scenario_get_value (scenario, keys[i]);

      if (info.choices != NULL)
        hv_csv_put_text (csv, info.choices[value].key);
      else
        hv_csv_put_decimal (csv, value, info.decimals);
    }
}

static gboolean
is_kept (const HvStudy *study, guint arm, gsize run, const HvFilter *filter)
{
  return filter == NULL || hv_filter_passes (filter, hv_study_get_arm (study, arm), run)
         || (hv_study_get_format (study)->is_paired
             && hv_filter_passes (filter, hv_study_get_arm (study, 1 - arm), run));
}

static void
put_arm (const HvStudy *study, guint index, const HvStudyTableOptions *options, HvCsv *csv)
{
  const HvStudyFormat *format = hv_study_get_format (study);
  const HvArm *arm = hv_study_get_arm (study, index);
  g_autofree char *name = format->name_arm != NULL ? format->name_arm (study, index) : NULL;

  for (gsize run = 0; run < hv_arm_count_runs (arm); run++)
    {
      HvRunParts parts;

      if (!is_kept (study, index, run, options->filter))
        continue;
      hv_run_get_parts (hv_arm_get_run (arm, run), &parts);
      if (options->leading_name != NULL)
        hv_csv_put_text (csv, options->leading_value);
      if (name != NULL || options->names_arms)
        hv_csv_put_text (csv, name);
      if (format->has_names)
        hv_csv_put_text (csv, hv_arm_get_name (arm));
      put_varied_values (study, hv_arm_get_scenario (arm), csv);
      hv_run_row_put (
          &(HvRunRow){ hv_arm_get_plan (arm)->first_run + run, parts.seed, &parts.metrics }, csv);
      hv_csv_end_row (csv);
    }
}

static void
put_header (const HvStudy *study, const HvStudyTableOptions *options, HvCsv *csv)
{
  const char *arm_column = options->names_arms ? "arm" : hv_study_get_format (study)->arm_column;
  guint count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);
  char name[HV_KEY_NAME_SIZE];

  if (options->leading_name != NULL)
    hv_csv_put_text (csv, options->leading_name);
  if (arm_column != NULL)
    hv_csv_put_text (csv, arm_column);
  if (hv_study_get_format (study)->has_names)
    hv_csv_put_text (csv, "name");
  for (guint i = 0; i < count; i++)
    hv_csv_put_text (csv, hv_key_name (keys[i], name));
  hv_run_row_put_header (csv);
  hv_csv_end_row (csv);
}

void
hv_study_write_csv (const HvStudy *study, const HvStudyTableOptions *options, HvOutput *output)
{
  static const HvStudyTableOptions plain;
  g_autoptr (HvCsv) csv = hv_csv_new (output);

  if (options == NULL)
    options = &plain;
  if (!options->omits_header)
    put_header (study, options, csv);
  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    put_arm (study, arm, options, csv);
}
