#include "config.h"

#include "chart/histogram.h"
#include "chart/xy-chart.h"
#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "report/run-guide.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_STEPS 100

/* One metric's values, sorted within each group. */
typedef struct
{
  HvCohort *cohort;
  int metric;
  char *title;
  HvQuantity axis;
  GArray *values[HV_GROUP_COUNT];
  guint count;
  double least, most;
} Subject;

static Subject
gather_subject (HvCohort *cohort, int metric)
{
  Subject subject = { cohort,       metric,     hv_word_column (metric), hv_metric_axis (metric),
                      .least = NAN, .most = NAN };

  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    {
      GArray *values = subject.values[group] = hv_spread_list_group (cohort, group, metric);

      subject.count += values->len;
      subject.least = fmin (subject.least, hv_values_quantile (values, 0));
      subject.most = fmax (subject.most, hv_values_quantile (values, 1));
    }
  return subject;
}

static void
clear_subject (Subject *subject)
{
  g_free (subject->title);
  hv_quantity_clear (&subject->axis);
  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    g_array_unref (subject->values[group]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Subject, clear_subject)

typedef struct
{
  int metric;
  HvBins bins;
} Binning;

static double
rank_in_bin (const HvCohort *cohort, guint member, const HvRun *run, int spot, gconstpointer data)
{
  const Binning *binning = data;
  double value = hv_run_get_value (run, binning->metric);
  gboolean is_behind = hv_cohort_group_of (cohort, member, run) == (guint) spot % HV_GROUP_COUNT
                       && hv_bins_find (binning->bins, value) == spot / HV_GROUP_COUNT;

  return is_behind ? value : NAN;
}

static HvExhibit *
make_histogram (const Subject *subject, HvHistogramStyle style)
{
  const Binning binning = { subject->metric,
                            hv_bins_choose (subject->least, subject->most, subject->count,
                                            HV_SCALE_NUMBER, subject->axis.decimals == 0) };
  HvExhibit *exhibit = hv_exhibit_new (HV_EXHIBIT_CHART, "histogram", _ ("Histogram"));

  exhibit->chart = hv_histogram_new (subject->axis, binning.bins, style);
  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    {
      const GArray *values = subject->values[group];
      g_autofree guint *counts = g_new0 (guint, binning.bins.count);

      for (guint i = 0; i < values->len; i++)
        counts[MAX (hv_bins_find (binning.bins, g_array_index (values, double, i)), 0)]++;
      hv_histogram_add_series (exhibit->chart, hv_group_name (subject->cohort, group),
                               hv_group_tone (subject->cohort, group), counts);
    }
  hv_exhibit_link (exhibit, subject->cohort, rank_in_bin, &binning, sizeof binning);
  return exhibit;
}

static void
add_histogram (HvChapter *chapter, const Subject *subject)
{
  gboolean is_paired = hv_cohort_is_paired (subject->cohort);
  HvExhibit *exhibit = hv_chapter_add (
      chapter, make_histogram (subject, is_paired ? HV_HISTOGRAM_OVERLAID : HV_HISTOGRAM_STACKED));

  exhibit->flags = HV_EXHIBIT_HALF_WIDTH;
  exhibit->caption = g_strdup (is_paired ? _ ("The share of each arm’s runs in each range.")
                                         : _ ("How many runs fell in each range, by who won."));
}

typedef struct
{
  int metric;
  guint count;
  struct
  {
    guint group;
    double value;
  } at[HV_GROUP_COUNT * (MOST_STEPS + 1)];
} Steps;

static double
rank_below_step (const HvCohort *cohort, guint member, const HvRun *run, int spot,
                 gconstpointer data)
{
  const Steps *steps = data;
  double gap = steps->at[spot].value - hv_run_get_value (run, steps->metric);

  return hv_cohort_group_of (cohort, member, run) == steps->at[spot].group && gap >= 0 ? gap : NAN;
}

/* A step at the least value, and then wherever another hundredth of the runs has been passed. */
static void
add_steps (HvChart *chart, const GArray *list, guint group, Steps *steps)
{
  const double *values = &g_array_index (list, double, 0);
  gssize drawn = -1;

  for (guint i = 0; i < list->len; i++)
    {
      gssize part = (gssize) (i + 1) * MOST_STEPS / list->len;

      if (part == drawn || (i + 1 < list->len && values[i + 1] == values[i]))
        continue;
      drawn = part;
      steps->at[steps->count].group = group;
      steps->at[steps->count++].value = values[i];
      hv_xy_chart_add_point (chart,
                             (HvXyPoint){ .x = values[i], .y = hv_share_of (i + 1, list->len) });
    }
}

static void
add_cumulative_curve (HvChapter *chapter, const Subject *subject)
{
  const HvQuantity share = { .title = _ ("Runs at or below"), .kind = HV_SCALE_SHARE, .high = 1 };
  HvChart *chart = hv_xy_chart_new (subject->axis, share);
  Steps steps = { .metric = subject->metric };

  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    if (subject->values[group]->len > 0)
      {
        hv_xy_chart_add_layer (chart, hv_group_layer (subject->cohort, group, HV_XY_STEPS));
        add_steps (chart, subject->values[group], group, &steps);
      }

  HvExhibit *exhibit =
      hv_chapter_add_chart (chapter, "cumulative", _ ("Cumulative curve"), chart,
                            g_strdup (_ ("The share of each group’s runs at or below a value.")));

  exhibit->flags = HV_EXHIBIT_HALF_WIDTH;
  hv_exhibit_link (exhibit, subject->cohort, rank_below_step, &steps, sizeof steps);
}

typedef struct
{
  int metric;
  double medians[HV_GROUP_COUNT];
} Middles;

static double
rank_in_group (const HvCohort *cohort, guint member, const HvRun *run, int row, gconstpointer data)
{
  const Middles *middles = data;

  if (hv_cohort_group_of (cohort, member, run) != (guint) row)
    return NAN;
  return fabs (hv_run_get_value (run, middles->metric) - middles->medians[row]);
}

static void
add_percentiles (HvChapter *chapter, const Subject *subject)
{
  const struct
  {
    const char *title, *key;
    double share;
  } marks[] = {
    { _ ("Least"), "least", 0 }, { _ ("5th percentile"), "p05", 0.05 },
    { _ ("25th"), "p25", 0.25 }, { _ ("Median"), "median", 0.5 },
    { _ ("75th"), "p75", 0.75 }, { _ ("95th"), "p95", 0.95 },
    { _ ("Most"), "most", 1 },
  };
  g_autofree char *title = hv_word_column_with_unit (subject->metric);
  HvTable *table = hv_table_new ();
  Middles middles = { .metric = subject->metric };

  hv_table_add_column (table, (HvColumn){ _ ("Group"), "group", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ _ ("Runs"), "runs", NULL, TRUE });
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    hv_table_add_column (table, (HvColumn){ marks[i].title, marks[i].key, NULL, TRUE });
  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    {
      const GArray *values = subject->values[group];
      HvTableCell cells[2 + G_N_ELEMENTS (marks)] = {
        hv_cell_text (g_strdup (hv_group_name (subject->cohort, group))),
        hv_cell_count (values->len),
      };

      for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
        cells[2 + i] =
            hv_cell_observed (subject->metric, hv_values_quantile (values, marks[i].share));
      middles.medians[group] = hv_values_quantile (values, 0.5);
      hv_table_add_row (table, cells);
    }
  hv_exhibit_link (hv_chapter_add_table (chapter, "percentiles", title, table, NULL),
                   subject->cohort, rank_in_group, &middles, sizeof middles);
}

void
hv_tell_distributions (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, view);
  g_auto (Subject) subject = gather_subject (cohort, view->metric);
  gsize battles = (gsize) cohort->count * cohort->member_count;
  g_autofree char *missing = hv_word_count_of (battles - subject.count, battles);

  if (!hv_tell_cohort (chapter, cohort))
    return;
  if (subject.count < battles)
    hv_chapter_add_text (
        chapter, HV_EXHIBIT_NOTICE, "no-value",
        g_strdup_printf (ngettext ("“%s” has no value in %s battle, which is left out here.",
                                   "“%s” has no value in %s battles, which are left out here.",
                                   battles),
                         subject.title, missing));
  if (subject.count == 0)
    return;
  add_percentiles (chapter, &subject);
  add_histogram (chapter, &subject);
  add_cumulative_curve (chapter, &subject);
  hv_tell_scatter (chapter, cohort, view->metric, view->other_metric);
}

static char *
describe_standing (const Subject *subject, const HvRun *run)
{
  double value = hv_run_get_value (run, subject->metric);
  HvStanding standing = hv_spread_place (subject->cohort, 0, subject->metric, value);
  g_autofree char *own = hv_word_raw (subject->metric, hv_run_get_raw (run, subject->metric), TRUE);
  g_autofree char *count = hv_word_count (subject->count);
  g_autofree char *below = hv_format_share (hv_share_of (standing.below, subject->count));
  g_autofree char *above = hv_format_share (hv_share_of (standing.above, subject->count));
  g_autofree char *having = hv_word_count_of (subject->count, subject->cohort->count);

  if (isnan (value))
    return g_strdup_printf (_ ("%s: never in this run. Runs that have a value: %s."),
                            subject->title, having);
  if (standing.equal == subject->count)
    return g_strdup_printf (_ ("%s: %s. No run has another value."), subject->title, own);
  return g_strdup_printf (ngettext ("%s: %s. Of %s run, %s were lower and %s higher.",
                                    "%s: %s. Of %s runs, %s were lower and %s higher.",
                                    subject->count),
                          subject->title, own, count, below, above);
}

HvExhibit *
hv_run_place (HvStudy *study, HvRunRef ref, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_cohort_new (study, ref.arm, NULL);
  g_auto (Subject) subject = gather_subject (cohort, hv_account_resolve_view (study, view).metric);
  const HvRun *run = hv_cohort_get_run (cohort, 0, ref.run);
  double value = hv_run_get_value (run, subject.metric);
  HvExhibit *exhibit = subject.count > 0 ? make_histogram (&subject, HV_HISTOGRAM_STRIP)
                                         : hv_exhibit_new (HV_EXHIBIT_TEXT, "histogram", NULL);

  if (!isnan (value))
    hv_histogram_set_marker (exhibit->chart, value, _ ("This run"));
  exhibit->text = describe_standing (&subject, run);
  return exhibit;
}
