/* How a dice battle may leave each side: its survivors, and the value that it loses. */
#include "config.h"

#include "report/odds-parts.h"

#include <glib/gi18n-lib.h>

/* A page has only the likeliest of a longer list. */
#define MOST_PRINTED_ENDINGS 16

enum
{
  SURVIVORS,
  VALUE_LOST,
  SHARE,
  OR_WORSE,
  OR_BETTER,
  COLUMN_COUNT
};

/* It has its own copies, so that a table on show does not keep the solver's memory. */
typedef struct
{
  HvOddsDocument *document;
  GArray *rows;
} Endings;

static gboolean
are_as_good (const HvOddsSurvivors *a, const HvOddsSurvivors *b)
{
  return a->value_lost == b->value_lost && a->or_worse == b->or_worse
         && a->or_better == b->or_better;
}

/* With its shares settled. */
static HvOddsSurvivors
get_ending (const HvOddsSideResult *side, int32_t row)
{
  const HvOddsSurvivors *best = &side->rows[0], *worst = &side->rows[side->row_count - 1];
  HvOddsSurvivors ending = side->rows[row];

  ending.share = hv_odds_settle_share (ending.share, side->row_count == 1);
  ending.or_worse = hv_odds_settle_share (ending.or_worse, are_as_good (&side->rows[row], best));
  ending.or_better = hv_odds_settle_share (ending.or_better, are_as_good (&side->rows[row], worst));
  return ending;
}

static gboolean
is_median (const HvOddsSurvivors *ending)
{
  return ending->or_worse >= 0.5 && ending->or_better >= 0.5;
}

static HvTableCell
make_plain_cell (const HvOddsRuleset *rules, const HvOddsSurvivors *ending, guint column)
{
  switch (column)
    {
    case SURVIVORS:
      return hv_cell_text (hv_odds_word_force (rules, &ending->force));
    case VALUE_LOST:
      return hv_cell_count ((gsize) ending->value_lost);
    case SHARE:
      return hv_cell_share (ending->share);
    default:
      return hv_cell_share (column == OR_WORSE ? ending->or_worse : ending->or_better);
    }
}

static HvTableCell
make_cell (guint row, guint column, G_GNUC_UNUSED gboolean needs_text, gpointer user_data)
{
  const Endings *endings = user_data;
  const HvOddsSurvivors *ending = &g_array_index (endings->rows, HvOddsSurvivors, row);
  HvTableCell cell =
      make_plain_cell (hv_odds_document_get_rules (endings->document), ending, column);

  cell.is_marked = is_median (ending);
  if (column == SURVIVORS)
    cell.number = row;
  return cell;
}

static void
free_endings (gpointer data)
{
  Endings *endings = data;

  hv_odds_document_unref (endings->document);
  g_array_unref (endings->rows);
  g_free (endings);
}

static void
add_columns (HvTable *table)
{
  const HvColumn columns[] = {
    [SURVIVORS] = { _ ("Survivors"), "survivors", NULL, FALSE },
    [VALUE_LOST] = { _ ("Value lost"), "value_lost", NULL, TRUE },
    [SHARE] = { _ ("Exactly this"), "share_pct", _ ("The chance of just these survivors"), TRUE },
    [OR_WORSE] = { _ ("This or worse"), "or_worse_pct", _ ("The chance of losing at least as much"),
                   TRUE },
    [OR_BETTER] = { _ ("This or better"), "or_better_pct",
                    _ ("The chance of losing at most as much"), TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    hv_table_add_column (table, columns[i]);
}

/* Takes the rows. */
static HvTable *
tabulate (HvOddsDocument *document, GArray *rows)
{
  HvTable *table = hv_table_new ();
  Endings *endings = g_new (Endings, 1);

  *endings = (Endings){ hv_odds_document_ref (document), rows };
  add_columns (table);
  hv_table_set_source (table, rows->len, make_cell, endings, free_endings);
  return table;
}

static int
compare_likelihood (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const HvOddsSurvivors *rows = user_data;
  double first = rows[*(const int32_t *) a].share, second = rows[*(const int32_t *) b].share;

  return (first < second) - (first > second);
}

/* The `most` likeliest, still in order from the best. */
static GArray *
choose_endings (const HvOddsSideResult *side, int32_t most, double *left_out)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (HvOddsSurvivors));
  g_autofree int32_t *ranked = g_new0 (int32_t, side->row_count);
  g_autofree gboolean *is_chosen = g_new0 (gboolean, side->row_count);

  for (int32_t row = 0; row < side->row_count; row++)
    ranked[row] = row;
  g_qsort_with_data (ranked, side->row_count, sizeof *ranked, compare_likelihood, side->rows);
  for (int32_t rank = 0; rank < MIN (most, side->row_count); rank++)
    is_chosen[ranked[rank]] = TRUE;
  *left_out = 0;
  for (int32_t row = 0; row < side->row_count; row++)
    {
      HvOddsSurvivors ending = get_ending (side, row);

      if (is_chosen[row])
        g_array_append_val (rows, ending);
      else
        *left_out += ending.share;
    }
  return rows;
}

static HvExhibit *
add_endings (HvChapter *chapter, const HvOddsAnswer *answer, HvOddsSide side, const char *suffix,
             int32_t most)
{
  const HvOddsSideResult *own = &hv_odds_answer_get_result (answer)->sides[side];
  double left_out;
  GArray *rows = choose_endings (own, most, &left_out);
  g_autofree char *id = g_strconcat (hv_odds_side_names[side].key, suffix, NULL);
  g_autofree char *mean = hv_format_number (own->units_left, 2);
  g_autofree char *rest = hv_format_share (left_out);
  GString *caption = g_string_new (NULL);

  hv_paragraph_add (caption,
                    _ ("On average %s units are left, counting a defeat as none. The best ending "
                       "comes first."),
                    mean);
  if (most < own->row_count)
    hv_paragraph_add (caption, _ ("These are the likeliest %d of %'d; the rest make up %s."), most,
                      own->row_count, rest);
  return hv_chapter_add_table (
      chapter, id,
      side == HV_ODDS_ATTACKER ? _ ("The attacker’s survivors") : _ ("The defender’s survivors"),
      tabulate (hv_odds_answer_get_document (answer), rows), g_string_free (caption, FALSE));
}

void
hv_odds_tell_survivors (HvChapter *chapter, const HvOddsAnswer *answer)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      int32_t count = hv_odds_answer_get_result (answer)->sides[side].row_count;
      gboolean is_long = count > MOST_PRINTED_ENDINGS;

      add_endings (chapter, answer, side, "-survivors", count)->flags =
          is_long ? HV_EXHIBIT_SCREEN_ONLY : HV_EXHIBIT_IN_TEXT;
      if (is_long)
        add_endings (chapter, answer, side, "-likeliest", MOST_PRINTED_ENDINGS)->flags =
            HV_EXHIBIT_PAGE_ONLY | HV_EXHIBIT_IN_TEXT;
    }
}

static double
share_losing_at_most (const HvOddsSideResult *side, int32_t value)
{
  int32_t row = 0;

  while (row < side->row_count && side->rows[row].value_lost <= value)
    row++;
  return row > 0 ? get_ending (side, row - 1).or_better : 0;
}

/* Each line runs from nothing to the most that either side loses. */
static void
add_line (HvChart *chart, const HvOddsSideResult *side, int32_t most)
{
  if (side->rows[0].value_lost > 0)
    hv_xy_chart_add_point (chart, (HvXyPoint){ .x = 0, .y = 0 });
  for (int32_t row = 0; row < side->row_count; row++)
    if (row + 1 == side->row_count || side->rows[row + 1].value_lost > side->rows[row].value_lost)
      hv_xy_chart_add_point (chart, (HvXyPoint){ .x = side->rows[row].value_lost,
                                                 .y = get_ending (side, row).or_better });
  if (side->rows[side->row_count - 1].value_lost < most)
    hv_xy_chart_add_point (chart, (HvXyPoint){ .x = most, .y = 1 });
}

HvChart *
hv_odds_chart_value_lost (const HvOddsResult *result, const HvOddsEnding *ending)
{
  HvChart *chart = hv_xy_chart_new (
      (HvQuantity){ .title = _ ("Value lost") },
      (HvQuantity){ .title = _ ("Chance of this or less"), .kind = HV_SCALE_SHARE, .high = 1 });
  int32_t most = 1;

  for (const HvOddsSideResult *own = result->sides; own < result->sides + HV_ODDS_SIDES; own++)
    most = MAX (most, own->rows[own->row_count - 1].value_lost);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      const char *label = _ (hv_odds_side_names[side].label);

      hv_xy_chart_add_layer (
          chart,
          (HvXyLayer){ .label = label,
                       .style = HV_XY_STEPS,
                       .tone = side == HV_ODDS_ATTACKER ? HV_TONE_ATTACKER : HV_TONE_DEFENDER });
      add_line (chart, &result->sides[side], most);
      if (ending != NULL)
        hv_xy_chart_add_marker (
            chart, ending->value_lost[side],
            share_losing_at_most (&result->sides[side], ending->value_lost[side]), label);
    }
  return chart;
}

/* A sample may never have met it, and then it is placed by its value alone. */
static HvOddsSurvivors
place_ending (const HvOddsSideResult *side, const HvOddsForce *force, int32_t value_lost)
{
  int32_t row = hv_odds_find_row (side, force);

  if (row != HV_ODDS_NONE)
    return get_ending (side, row);
  return (HvOddsSurvivors){ *force, value_lost, 0, 1 - share_losing_at_most (side, value_lost - 1),
                            share_losing_at_most (side, value_lost) };
}

void
hv_odds_tell_standing (HvChapter *chapter, const HvOddsResult *result, const HvOddsEnding *ending)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Side"), "side", NULL, FALSE });
  add_columns (table);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      HvOddsSurvivors placed =
          place_ending (&result->sides[side], &ending->survivors[side], ending->value_lost[side]);
      HvTableCell cells[1 + COLUMN_COUNT] = {
        hv_cell_text (g_strdup (_ (hv_odds_side_names[side].label))),
      };

      for (guint column = 0; column < COLUMN_COUNT; column++)
        cells[1 + column] = make_plain_cell (hv_odds_result_rules (result), &placed, column);
      hv_table_add_row (table, cells);
    }
  hv_chapter_add_table (chapter, "standing", _ ("Where it sits among all endings"), table, NULL)
      ->flags = HV_EXHIBIT_IN_TEXT;
  hv_chapter_add_chart (chapter, "standing-chart", _ ("Value lost in this battle"),
                        hv_odds_chart_value_lost (result, ending),
                        g_strdup (_ ("The lower a side’s ring, the luckier it was.")));
}
