#include "config.h"

#include "report/pages/spreadsheet.h"

#include "formats/csv.h"
#include "formats/error.h"
#include "formats/odds-summary.h"
#include "formats/study-table.h"
#include "report/pages/contents.h"
#include "report/report-private.h"
#include "study/batch.h"
#include "study/fight.h"
#include "study/study-builder.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, message);
  return FALSE;
}

static void
write_table (const HvTable *table, HvOutput *output, GCancellable *cancellable)
{
  g_autoptr (HvCsv) csv = hv_csv_new (output);
  guint columns = hv_table_count_columns (table);

  for (guint column = 0; column < columns; column++)
    {
      const HvColumn *info = hv_table_get_column (table, column);

      hv_csv_put_text (csv, info->key != NULL ? info->key : info->title);
    }
  hv_csv_end_row (csv);
  for (guint row = 0;
       row < hv_table_count_rows (table) && !g_cancellable_is_cancelled (cancellable); row++)
    {
      for (guint column = 0; column < columns; column++)
        {
          g_auto (HvTableCell) cell = hv_table_get_cell (table, row, column);

          /* A column of words may have numbers, but only to sort by. */
          if (hv_table_get_column (table, column)->is_numeric && isfinite (cell.number))
            hv_csv_put_number (csv, cell.number);
          else
            hv_csv_put_text (csv, cell.text);
        }
      hv_csv_end_row (csv);
    }
}

static gboolean
write_exhibit (const HvReport *report, const HvExportOptions *options, HvOutput *output,
               GCancellable *cancellable, GError **error)
{
  g_autoptr (HvContents) contents = hv_contents_new (report, options, cancellable, error);

  if (contents == NULL)
    return FALSE;
  if (contents->sections->len > 1)
    return refuse (error, _ ("several of these studies have that table, and a CSV file holds one; "
                             "give one study"));

  const HvChapter *chapter =
      ((HvContentsSection *) contents->sections->pdata[0])->chapters->pdata[0];
  const HvExhibit *exhibit = chapter->exhibits->pdata[0];
  g_autoptr (HvTable) table = exhibit->table != NULL   ? hv_table_ref (exhibit->table)
                              : exhibit->chart != NULL ? hv_chart_to_table (exhibit->chart)
                                                       : NULL;

  if (table == NULL)
    return refuse (error, _ ("only a chart or a table can be written as CSV"));
  write_table (table, output, cancellable);
  return TRUE;
}

static gboolean
is_fork (const HvReportPart *part)
{
  return part->battle != NULL && hv_scenario_get_fork (part->battle).step > 0;
}

/* No batch would fight it, so it is put into one by hand. */
static HvStudy *
wrap_fork (HvScenario *scenario, const HvStudySettings *settings)
{
  HvStudy *study = hv_study_begin (HV_STUDY_BATCH, scenario, settings);
  HvFork fork = hv_scenario_get_fork (scenario);
  HvArm *arm = hv_arm_new (scenario, fork.seed);
  HvFight fight = { .setup = hv_scenario_get_setup (scenario) };

  fight.battle = hv_scenario_new_battle (scenario, 0);
  hv_fight_until (&fight, fork.step);
  hv_battle_reseed (fight.battle, fork.seed);
  hv_arm_append (arm, hv_fight_finish (&fight));
  hv_battle_free (fight.battle);
  hv_study_add_arm (study, arm);
  return hv_study_seal (study);
}

/* A single battle is run 0 of a batch from its seed. */
static HvStudy *
make_study (const HvReportPart *part, GCancellable *cancellable, GError **error)
{
  if (part->study != NULL)
    return hv_study_ref (part->study);

  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;

  settings.runs = 1;
  if (is_fork (part))
    return wrap_fork (part->battle, &settings);

  g_autoptr (HvStudy) batch = hv_batch_new (part->battle, &settings);

  return hv_study_run (batch, (HvRunOptions){ .workers = 1 }, NULL, NULL, cancellable, error);
}

static gboolean
write_runs (const HvReport *report, HvOutput *output, GCancellable *cancellable, GError **error)
{
  const HvReportPart *parts = (const HvReportPart *) report->parts->data;
  guint count = report->parts->len;

  if (count == 0)
    return refuse (error, _ ("there are no runs to write as CSV"));
  if (count > 1 && hv_report_count_odds (report) > 0)
    return refuse (error, _ ("a dice battle needs a CSV file of its own; give it alone"));
  if (parts->odds != NULL)
    {
      hv_odds_result_write_csv (hv_odds_answer_get_result (parts->odds), output);
      return TRUE;
    }

  /* A fork is always named, as its seed alone would give another battle. */
  HvStudyTableOptions options = { .leading_name = count > 1 || is_fork (parts) ? "study" : NULL };

  for (guint i = 0; i < count; i++)
    options.names_arms |=
        count > 1 && parts[i].study != NULL && hv_study_count_arms (parts[i].study) > 1;
  for (guint i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (HvStudy) study = make_study (&parts[i], cancellable, error);
      g_autofree char *title = hv_report_part_title (&parts[i]);
      g_autofree char *label = g_strdup_printf ("%u. %s", i + 1, title);

      if (study == NULL)
        return FALSE;
      options.leading_value = label;
      options.omits_header = i > 0;
      options.filter = &parts[i].view.filter;
      hv_study_write_csv (study, &options, output);
    }
  return TRUE;
}

gboolean
hv_report_write_csv (const HvReport *report, const HvExportOptions *options, HvOutput *output,
                     GCancellable *cancellable, GError **error)
{
  if (!hv_report_check_playable (report, error))
    return FALSE;

  gboolean is_exhibit = report->lone_exhibit != NULL || options->exhibit != NULL;

  /* Figures within text, as in an interval or a study's title, then have a decimal point too. */
  locale_t plain = newlocale (LC_NUMERIC_MASK, "C", duplocale (LC_GLOBAL_LOCALE));
  locale_t before = uselocale (plain);
  gboolean is_written = is_exhibit ? write_exhibit (report, options, output, cancellable, error)
                                   : write_runs (report, output, cancellable, error);

  uselocale (before);
  freelocale (plain);
  return is_written;
}
