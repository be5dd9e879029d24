/* The differences between A and B, in tables and charts. */
#include "config.h"

#include "report/comparison.h"

#include "chart/bar-chart.h"
#include "chart/xy-chart.h"
#include "report/contrast-words.h"
#include "report/members.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static double
difference_at (const HvCohort *pairs, guint place, int metric)
{
  return hv_run_get_value (hv_cohort_get_run (pairs, 1, place), metric)
         - hv_run_get_value (hv_cohort_get_run (pairs, 0, place), metric);
}

/* The pairs that differ most come first. */
static double
rank_by_difference (const HvCohort *pairs, guint place, int spot, const GArray *contrasts)
{
  if (spot < 0 || (guint) spot >= contrasts->len)
    return NAN;
  return -fabs (difference_at (pairs, place, g_array_index (contrasts, HvContrast, spot).metric));
}

static const char *
judge (const HvContrast *contrast)
{
  if (contrast->is_different)
    return contrast->difference > 0 ? _ ("B higher") : _ ("B lower");
  return contrast->interval.low > 0 || contrast->interval.high < 0 ? _ ("Perhaps") : NULL;
}

static HvTable *
tabulate (const GArray *contrasts, gboolean counts_pairs, gboolean is_fair)
{
  const char *limit_help = _ ("Of this difference alone, before any correction.");
  const HvColumn columns[] = {
    { _ ("Mean of"), "metric", NULL, FALSE },
    { hv_member_name (0), "a", NULL, TRUE },
    { hv_member_name (1), "b", NULL, TRUE },
    { _ ("B − A"), "difference", NULL, TRUE },
    { _ ("95% from"), "difference_low", limit_help, TRUE },
    { _ ("95% to"), "difference_high", limit_help, TRUE },
    { _ ("Differs"), "differs", _ ("Whether it stands out from chance, after Holm’s correction."),
      FALSE },
    { _ ("Pairs"), "pairs", _ ("Those in which both battles have a value."), TRUE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns) - !counts_pairs);

  for (guint i = 0; i < contrasts->len; i++)
    {
      HvContrast row = g_array_index (contrasts, HvContrast, i);

      row.is_different &= is_fair;

      const HvTableCell cells[] = {
        hv_cell_text (hv_word_mean_of (row.metric)),
        hv_cell_value (row.metric, row.a, TRUE),
        hv_cell_value (row.metric, row.b, TRUE),
        hv_cell_difference (&row),
        hv_cell_difference_low (&row),
        hv_cell_difference_high (&row),
        { is_fair ? g_strdup (judge (&row)) : NULL, NAN, row.is_different },
        counts_pairs ? hv_cell_count (row.count) : hv_cell_text (NULL),
      };

      hv_table_add_row (table, cells);
    }
  return table;
}

static void
pick (GArray *picked, const GArray *all, int metric)
{
  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, HvContrast, i).metric == metric)
      g_array_append_val (picked, g_array_index (all, HvContrast, i));
}

void
hv_tell_key_contrasts (HvChapter *chapter, HvCohort *pairs)
{
  g_autoptr (GArray) all = hv_contrast_measure_all (pairs);
  g_autoptr (GArray) contrasts = g_array_new (FALSE, FALSE, sizeof (HvContrast));
  int own_metric = hv_study_get_settings (pairs->study)->metric;

  pick (contrasts, all, own_metric);
  for (guint i = 0; i < HV_KEY_METRIC_COUNT; i++)
    if (hv_key_metric (i) != own_metric)
      pick (contrasts, all, hv_key_metric (i));
  hv_exhibit_link_pairs (
      hv_chapter_add_table (chapter, "key-differences", _ ("Capture, supply and strength together"),
                            tabulate (contrasts, FALSE, TRUE),
                            g_strdup (_ ("At the end of the battle. “Perhaps” may be chance, given "
                                         "how many metrics were tested."))),
      pairs, rank_by_difference, contrasts);
}

void
hv_tell_every_contrast (HvChapter *chapter, HvCohort *pairs)
{
  g_autoptr (GArray) contrasts = hv_contrast_measure_all (pairs);
  g_autofree char *own = hv_word_mean_of (hv_study_get_settings (pairs->study)->metric);
  gboolean is_fair = pairs->filter.count == 0;
  char *caption =
      !is_fair ? g_strdup (_ ("A filter can make a difference of its own, so none is marked here."))
               : g_strdup_printf (
                   _ ("Among so many intervals, a few exclude zero by chance. Those that do not "
                      "survive Holm’s "
                      "correction read “Perhaps”. “%s” was chosen beforehand, and needs none. A "
                      "dash stands where the pairs are too few, or all differ alike."),
                   own);

  hv_exhibit_link_pairs (hv_chapter_add_table (chapter, "differences", _ ("Every metric"),
                                               tabulate (contrasts, TRUE, is_fair), caption),
                         pairs, rank_by_difference, contrasts);
}

void
hv_tell_verdict_chart (HvChapter *chapter, HvCohort *pairs)
{
  const HvStudySettings *settings = hv_study_get_settings (pairs->study);

  const HvContrast contrast = hv_comparison_get_contrast (pairs->study);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (HvContrast));
  g_autofree char *label = hv_word_mean_of (contrast.metric);
  g_autofree char *text = hv_word_difference_in_full (&contrast);
  HvChart *chart =
      hv_bar_chart_new (HV_BARS_FOREST, _ ("Metric"), hv_contrast_quantity (contrast.metric));

  hv_bar_chart_set_reference (chart, 0, _ ("No difference"));
  if (settings->margin > 0)
    hv_bar_chart_set_margin (chart, (HvInterval){ -settings->margin, settings->margin },
                             _ ("Too small to matter"));
  hv_bar_chart_add_row (chart, label,
                        &(HvBar){ contrast.difference, contrast.interval, text, NULL, HV_TONE_B,
                                  contrast.is_different });
  g_array_append_val (rows, contrast);
  hv_exhibit_link_pairs (hv_chapter_add_chart (chapter, "difference",
                                               _ ("B minus A, with its 95% interval"), chart, NULL),
                         pairs, rank_by_difference, rows);
}

/* A point stands for the pairs up to it. */
static double
rank_if_before (G_GNUC_UNUSED const HvCohort *pairs, guint place, int spot, const GArray *ends)
{
  return spot >= 0 && (guint) spot < ends->len && place < g_array_index (ends, guint, spot) ? 0
                                                                                            : NAN;
}

static GArray *
find_ends (const HvCohort *pairs, const GArray *trace)
{
  GArray *ends = g_array_new (FALSE, FALSE, sizeof (guint));
  guint place = 0;
  gsize counted = 0;

  for (guint i = 0; i < trace->len; i++)
    {
      const HvContrast *point = &g_array_index (trace, HvContrast, i);

      for (; counted < point->count; place++)
        counted += !isnan (difference_at (pairs, place, point->metric));
      g_array_append_val (ends, place);
    }
  return ends;
}

/* Room for a few times the last interval, so that the wide start does not flatten the rest. */
static HvQuantity
frame_difference (const HvContrast *last, double margin)
{
  HvQuantity quantity = hv_contrast_quantity (last->metric);
  double room = last->interval.high - last->interval.low;
  double limit = last->metric == HV_METRIC_winner ? 1 : INFINITY;

  quantity.title = _ ("B − A");
  if (isfinite (room))
    {
      quantity.low = fmax (-limit, fmin (-margin, last->interval.low) - room);
      quantity.high = fmin (limit, fmax (margin, last->interval.high) + room);
    }
  return quantity;
}

void
hv_tell_convergence_of_difference (HvChapter *chapter, HvCohort *pairs)
{
  g_autoptr (GArray) trace = hv_contrast_trace (pairs);

  if (trace->len == 0)
    return;

  g_autoptr (GArray) ends = find_ends (pairs, trace);
  const HvContrast *last = &g_array_index (trace, HvContrast, trace->len - 1);
  double margin = hv_study_get_settings (pairs->study)->margin;
  g_autofree char *label = hv_word_mean_of (last->metric);
  HvChart *chart =
      hv_xy_chart_new ((HvQuantity){ .title = _ ("Pairs") }, frame_difference (last, margin));

  if (margin > 0)
    hv_xy_chart_add_zone (chart, HV_Y_AXIS, (HvInterval){ -margin, margin },
                          _ ("Too small to matter"));
  hv_xy_chart_add_reference (chart, HV_Y_AXIS, 0, NULL);
  hv_xy_chart_add_layer (chart,
                         (HvXyLayer){ label, HV_XY_LINE, HV_TONE_B, _ ("95% interval"), NULL });
  for (const HvContrast *point = (HvContrast *) trace->data; point <= last; point++)
    hv_xy_chart_add_point (chart, (HvXyPoint){ .x = (double) point->count,
                                               .y = point->difference,
                                               .outer = point->interval });

  const char *caption =
      hv_study_is_sequential (pairs->study)
          ? _ ("The band holds at every point at once, so it may be read at any time.")
          : _ ("Only the band’s last point counts: on the way, it may leave zero by chance.");

  hv_exhibit_link_pairs (hv_chapter_add_chart (chapter, "convergence",
                                               _ ("The difference, as pairs were added"), chart,
                                               g_strdup (caption)),
                         pairs, rank_if_before, ends);
}
