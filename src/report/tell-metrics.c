#include "config.h"

#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/parts.h"
#include "study/relevance.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  guint count;
  int metrics[HV_METRIC_COUNT];
  double medians[HV_METRIC_COUNT];
} Rows;

static double
rank_by_median (G_GNUC_UNUSED const HvCohort *cohort, G_GNUC_UNUSED guint member, const HvRun *run,
                int row, gconstpointer data)
{
  const Rows *rows = data;

  return fabs (hv_run_get_value (run, rows->metrics[row]) - rows->medians[row]);
}

static HvTable *
begin_table (void)
{
  const HvColumn columns[] = {
    { _ ("Metric"), "metric", NULL, FALSE },
    { _ ("Mean"), "mean", NULL, TRUE },
    { _ ("95% from"), "mean_low", _ ("The lower end of the mean’s 95% interval."), TRUE },
    { _ ("95% to"), "mean_high", _ ("The upper end of the mean’s 95% interval."), TRUE },
    { _ ("Median"), "median", NULL, TRUE },
    { _ ("Least"), "least", _ ("The lowest value in any run."), TRUE },
    { _ ("Most"), "most", _ ("The highest value in any run."), TRUE },
    { _ ("Runs"), "runs", _ ("How many runs have a value."), TRUE },
  };

  return hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));
}

static void
add_row (HvTable *table, int metric, const HvSpread *spread)
{
  gboolean is_winner = metric == HV_METRIC_winner;
  HvTableCell cells[] = {
    hv_cell_text (is_winner ? g_strdup (_ ("Attacker’s win rate"))
                            : hv_word_column_with_unit (metric)),
    [1 + HV_MEAN_CELLS] = hv_cell_observed (metric, is_winner ? NAN : spread->median),
    hv_cell_observed (metric, is_winner ? NAN : spread->least),
    hv_cell_observed (metric, is_winner ? NAN : spread->most),
    hv_cell_count (spread->count),
  };

  hv_cells_set_mean (&cells[1], metric, spread);
  hv_table_add_row (table, cells);
}

void
hv_tell_metrics (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_cohort_new (study, 0, &view->filter);
  HvSpread spreads[HV_METRIC_COUNT];
  Rows rows = { 0 };

  if (!hv_tell_cohort (chapter, cohort))
    return;

  HvTable *table = begin_table ();

  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (hv_metric_has_mean (metric) && hv_metric_applies_to_study (metric, study))
      rows.metrics[rows.count++] = metric;
  hv_spread_measure_many (cohort, 0, rows.metrics, rows.count, spreads);
  for (guint row = 0; row < rows.count; row++)
    {
      rows.medians[row] = spreads[row].median;
      add_row (table, rows.metrics[row], &spreads[row]);
    }

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "metrics", _ ("Every metric"), table,
      g_strdup (
          _ ("The interval says how well the mean is known; least and most say how far single "
             "battles ranged. A moment counts only the runs that reached it. A dash stands "
             "where the runs are too few, or all alike.")));

  hv_exhibit_link (exhibit, cohort, rank_by_median, &rows, sizeof rows);
}
