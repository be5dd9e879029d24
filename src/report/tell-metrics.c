#include "config.h"

#include "report/cohort-chapters.h"
#include "report/parts.h"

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
  HvTable *table = hv_table_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    hv_table_add_column (table, columns[i]);
  return table;
}

/* A count that was observed is whole, and the winner's is no figure to quote. */
static HvTableCell
make_observed_cell (int metric, double value)
{
  if (metric == HV_METRIC_winner)
    return hv_cell_value (metric, NAN, FALSE);
  if (hv_metric_kind (metric) == HV_METRIC_KIND_COUNT && value == floor (value))
    return hv_cell_count ((gsize) value);
  return hv_cell_value (metric, value, FALSE);
}

static void
add_row (HvTable *table, int metric, const HvSpread *spread)
{
  gboolean is_winner = metric == HV_METRIC_winner;
  gboolean has_interval = is_winner || spread->least < spread->most;
  const HvTableCell cells[] = {
    hv_cell_text (is_winner ? g_strdup (_ ("Attacker’s win rate"))
                            : hv_word_column_with_unit (metric)),
    hv_cell_value (metric, spread->mean, FALSE),
    hv_cell_value (metric, has_interval ? spread->interval.low : NAN, FALSE),
    hv_cell_value (metric, has_interval ? spread->interval.high : NAN, FALSE),
    make_observed_cell (metric, spread->median),
    make_observed_cell (metric, spread->least),
    make_observed_cell (metric, spread->most),
    hv_cell_count (spread->count),
  };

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
    if (hv_metric_has_mean (metric))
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
