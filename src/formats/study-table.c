#include "formats/study-table.h"

#include "formats/run-row.h"
#include "formats/study-kind.h"

static void
put_arm (const HvStudy *study, guint index, const HvStudyTableOptions *options, HvCsv *csv)
{
  const HvStudyFormat *format = hv_study_get_format (study);
  const HvArm *arm = hv_study_get_arm (study, index);
  g_autofree char *name = format->name_arm != NULL ? format->name_arm (study, index) : NULL;

  for (gsize run = 0; run < hv_arm_count_runs (arm); run++)
    {
      HvRunParts parts;

      hv_run_get_parts (hv_arm_get_run (arm, run), &parts);
      if (options->leading_name != NULL)
        hv_csv_put_text (csv, options->leading_value);
      if (name != NULL || options->names_arms)
        hv_csv_put_text (csv, name);
      hv_run_row_put (&(HvRunRow){ run, parts.seed, &parts.metrics }, csv);
      hv_csv_end_row (csv);
    }
}

static void
put_header (const HvStudy *study, const HvStudyTableOptions *options, HvCsv *csv)
{
  const char *arm_column = options->names_arms ? "arm" : hv_study_get_format (study)->arm_column;

  if (options->leading_name != NULL)
    hv_csv_put_text (csv, options->leading_name);
  if (arm_column != NULL)
    hv_csv_put_text (csv, arm_column);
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
