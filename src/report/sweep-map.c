/* A grid of two keys as a heat map, and the table of strategies with its marks. */
#include "config.h"

#include "chart/matrix-chart.h"
#include "formats/words.h"
#include "report/arm-links.h"
#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "report/sweep.h"
#include "study/strategy-table.h"

#include <glib/gi18n-lib.h>

/* `table` may be NULL in these. The first axis gives the rows, so a cell's spot is its point. */
static gboolean
is_dominated (const HvStrategyTable *table, guint axis, guint place)
{
  return table != NULL
         && table->dominance[table->axes[HV_ATTACKER] == axis ? HV_ATTACKER : HV_DEFENDER][place].by
                != HV_NONE;
}

static HvCellMarks
mark_cell (const HvStrategyTable *table, const guint places[2])
{
  if (table == NULL)
    return 0;

  guint attack = places[table->axes[HV_ATTACKER]], defence = places[table->axes[HV_DEFENDER]];

  return (table->replies[HV_ATTACKER][defence].best & 1U << attack ? HV_CELL_FRAMED : 0)
         | (table->replies[HV_DEFENDER][attack].best & 1U << defence ? HV_CELL_DOTTED : 0);
}

static HvChart *
new_matrix (const HvSweepTale *tale, const HvStrategyTable *table)
{
  const HvAxis *axes = tale->design->axes;
  g_autofree char *rows = hv_key_describe (axes[0].key), *columns = hv_key_describe (axes[1].key);
  HvMatrix matrix = { .rows = (int) hv_axis_count_values (&axes[0]),
                      .columns = (int) hv_axis_count_values (&axes[1]),
                      .row_title = rows,
                      .column_title = columns,
                      .quantity = hv_sweep_mean_quantity (tale->findings),
                      .is_diverging = tale->findings->metric == HV_METRIC_winner,
                      .middle = 0.5 };

  if (table != NULL)
    {
      matrix.mark_labels[0] = _ ("Attacker’s best reply");
      matrix.mark_labels[1] = _ ("Defender’s best reply");
      matrix.struck_label = _ ("Dominated");
    }

  HvChart *chart = hv_matrix_chart_new (matrix);

  for (guint axis = 0; axis < 2; axis++)
    for (guint place = 0; place < hv_axis_count_values (&axes[axis]); place++)
      {
        g_autofree char *label =
            hv_key_describe_value (axes[axis].key, hv_axis_get_value (&axes[axis], place));

        (axis == 0 ? hv_matrix_chart_set_row : hv_matrix_chart_set_column) (
            chart, (int) place, label, is_dominated (table, axis, place));
      }
  hv_quantity_clear (&matrix.quantity);
  return chart;
}

static HvExhibit *
add_matrix (HvChapter *chapter, const HvSweepTale *tale, const HvStrategyTable *table)
{
  g_autofree char *metric = hv_word_mean_of (tale->findings->metric);
  g_autofree char *title = g_strdup_printf (_ ("%s, for each pair of values"), metric);
  guint columns = hv_axis_count_values (&tale->design->axes[1]);
  HvChart *chart = new_matrix (tale, table);
  GArray *links = hv_arm_links_new ();

  for (guint point = 0; point < hv_study_count_arms (tale->study); point++)
    {
      const HvEstimate *estimate = &tale->findings->points[point];
      const guint places[] = { point / columns, point % columns };

      hv_matrix_chart_set_cell (
          chart, (int) places[0], (int) places[1],
          (HvMatrixCell){ estimate->mean, estimate->interval, mark_cell (table, places) });
      hv_arm_links_add (links, (int) point, point);
    }

  HvExhibit *exhibit = hv_chapter_add_chart (
      chapter, "heat-map", table != NULL ? _ ("Strategy against strategy") : title, chart, NULL);

  hv_exhibit_link_arms (exhibit, tale->study, links);
  return exhibit;
}

void
hv_sweep_tell_map (HvChapter *chapter, const HvSweepTale *tale)
{
  add_matrix (chapter, tale, NULL);
}

static const char *
name (const HvSweepTale *tale, const HvStrategyTable *table, int side, guint strategy)
{
  return _ (hv_strategy_table_name (table, tale->study, side, strategy).label);
}

static HvTable *
new_verdicts (const char *title, const char *key, const char *other_title, const char *other_key)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ .title = _ ("Side"), .key = "side" });
  hv_table_add_column (table, (HvColumn){ .title = title, .key = key });
  hv_table_add_column (table, (HvColumn){ .title = other_title, .key = other_key });
  hv_table_add_column (table, (HvColumn){ .title = _ ("How surely"), .key = "how_surely" });
  return table;
}

/* Takes the last two. */
static void
add_verdict (HvTable *table, int side, const char *strategy, char *other, HvTableCell sureness)
{
  hv_table_add_row (table, (const HvTableCell[]){ hv_cell_text (g_strdup (hv_word_side (side))),
                                                  hv_cell_text (g_strdup (strategy)),
                                                  hv_cell_text (other), sureness });
}

static void
add_reply (HvTable *rows, GArray *links, const HvSweepTale *tale, const HvStrategyTable *table,
           int side, guint other)
{
  HvBestReply reply = table->replies[side][other];
  const char *best[HV_MAX_STRATEGIES + 1] = { NULL };
  guint count = 0;

  for (guint own = 0; own < table->counts[side]; own++)
    if (reply.best & 1U << own)
      {
        best[count++] = name (tale, table, side, own);
        hv_arm_links_add (links, (int) hv_table_count_rows (rows),
                          hv_strategy_table_find_point (table, side, own, other));
      }

  const char *sureness = reply.is_sure ? _ ("Clear") : count > 1 ? _ ("Tied") : _ ("Could be luck");

  add_verdict (rows, side, name (tale, table, 1 - side, other), hv_words_join (best),
               (HvTableCell){ g_strdup (sureness), NAN, reply.is_sure });
}

static void
tell_replies (HvChapter *chapter, const HvSweepTale *tale, const HvStrategyTable *table)
{
  HvTable *rows = new_verdicts (_ ("Against"), "against", _ ("Best reply"), "best_reply");
  GArray *links = hv_arm_links_new ();

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (guint other = 0; other < table->counts[1 - side]; other++)
      add_reply (rows, links, tale, table, side, other);

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "best-replies", _ ("Best replies"), rows,
      g_strdup (_ ("A reply is clear when it beats each of the others seed by seed, with 95% "
                   "intervals that allow for their number.")));

  exhibit->flags |= HV_EXHIBIT_IN_TEXT;
  hv_exhibit_link_arms (exhibit, tale->study, links);
}

static void
add_dominated (HvTable *rows, GArray *links, const HvSweepTale *tale, const HvStrategyTable *table,
               int side, guint own)
{
  HvDominance found = table->dominance[side][own];
  guint others = table->counts[1 - side];

  for (guint other = 0; other < others; other++)
    hv_arm_links_add (links, (int) hv_table_count_rows (rows),
                      hv_strategy_table_find_point (table, side, own, other));
  add_verdict (
      rows, side, name (tale, table, side, own), g_strdup (name (tale, table, side, found.by)),
      (HvTableCell){ g_strdup_printf (_ ("Clear against %u of %u"), found.sure_count, others), NAN,
                     found.sure_count == others });
}

static void
tell_dominated (HvChapter *chapter, const HvSweepTale *tale, const HvStrategyTable *table)
{
  g_autoptr (HvTable) rows =
      new_verdicts (_ ("Dominated strategy"), "strategy", _ ("Dominated by"), "by");
  g_autoptr (GArray) links = hv_arm_links_new ();

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (guint own = 0; own < table->counts[side]; own++)
      if (table->dominance[side][own].by != HV_NONE)
        add_dominated (rows, links, tale, table, side, own);
  if (hv_table_count_rows (rows) == 0)
    {
      hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "none-dominated",
                           g_strdup (_ ("No strategy is dominated in these runs.")));
      return;
    }

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "dominated", _ ("Dominated strategies"), hv_table_ref (rows),
      g_strdup (_ ("It counts the opposing strategies against which the gap stands clear of luck. "
                   "Short of all of them, more runs might lift the mark.")));

  exhibit->flags |= HV_EXHIBIT_IN_TEXT;
  hv_exhibit_link_arms (exhibit, tale->study, g_array_ref (links));
}

void
hv_sweep_tell_strategies (HvChapter *chapter, const HvSweepTale *tale)
{
  const HvStrategyTable table = hv_strategy_table_read (tale->study);

  add_matrix (chapter, tale, &table)->caption =
      g_strdup (_ ("Each cell is the attacker’s win rate. A best reply did best in these runs "
                   "against that opposing strategy. A strategy is dominated if another did at "
                   "least as well against every opposing one, and better against some."));
  tell_replies (chapter, tale, &table);
  tell_dominated (chapter, tale, &table);
}
