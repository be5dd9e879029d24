/* The pairs in which A and B had different winners. */
#include "config.h"

#include "report/comparison.h"

#include "chart/bar-chart.h"
#include "report/cohort-links.h"
#include "report/parts.h"
#include "study/pairs.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A page lists the first few, for their seeds. */
#define FLIPS_ON_A_PAGE 10

typedef struct
{
  HvCohort *pairs;
  GArray *runs;
} Flips;

typedef struct
{
  const char *title, *key;
  guint member;
  int column;
} FlipColumn;

static const FlipColumn flip_columns[] = {
  { N_ ("Run"), "run", 0, HV_COLUMN_RUN },
  { N_ ("Seed"), "seed", 0, HV_COLUMN_SEED },
  { N_ ("Winner in A"), "a_winner", 0, HV_METRIC_winner },
  { N_ ("Ending in A"), "a_end_reason", 0, HV_METRIC_end_reason },
  { N_ ("Time in A"), "a_duration_s", 0, HV_METRIC_duration_s },
  { N_ ("Winner in B"), "b_winner", 1, HV_METRIC_winner },
  { N_ ("Ending in B"), "b_end_reason", 1, HV_METRIC_end_reason },
  { N_ ("Time in B"), "b_duration_s", 1, HV_METRIC_duration_s },
};

/* The rows of the chart of pairs, by who won in A and in B. */
static const struct
{
  const char *label;
  gboolean wins_a, wins_b;
} outcomes[] = {
  { N_ ("Attacker won in both"), TRUE, TRUE },
  { N_ ("Attacker won only in A"), TRUE, FALSE },
  { N_ ("Attacker won only in B"), FALSE, TRUE },
  { N_ ("Defender won in both"), FALSE, FALSE },
};

static double
rank_if_ended_so (const HvCohort *pairs, guint place, int spot, G_GNUC_UNUSED const GArray *data)
{
  return spot >= 0 && spot < (int) G_N_ELEMENTS (outcomes)
                 && hv_run_attacker_won (hv_cohort_get_run (pairs, 0, place))
                        == outcomes[spot].wins_a
                 && hv_run_attacker_won (hv_cohort_get_run (pairs, 1, place))
                        == outcomes[spot].wins_b
             ? 0
             : NAN;
}

static void
tell_counts (HvChapter *chapter, HvCohort *pairs)
{
  HvPairCounts wins = hv_pairs_count_wins (pairs);
  const gsize counts[] = { wins.both, wins.only_second, wins.only_first, wins.neither };
  const HvTone tones[] = { HV_TONE_ATTACKER, HV_TONE_A, HV_TONE_B, HV_TONE_DEFENDER };
  HvChart *chart =
      hv_bar_chart_new (HV_BARS_GROUPED, _ ("Outcome"), (HvQuantity){ .title = _ ("Pairs") });

  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    {
      g_autofree char *share = hv_format_share (hv_share_of (counts[i], pairs->count));

      hv_bar_chart_add_row (
          chart, _ (outcomes[i].label),
          &(HvBar){ .value = (double) counts[i], .remark = share, .tone = tones[i] });
    }
  hv_exhibit_link_pairs (
      hv_chapter_add_chart (
          chapter, "pairs", _ ("Who won each pair"), chart,
          g_strdup (_ ("The difference in wins is the gap between the middle two "
                       "bars. Even a slight change flips some battles each way."))),
      pairs, rank_if_ended_so, NULL);
}

static Flips *
share_flips (const Flips *flips)
{
  const Flips copy = { hv_cohort_ref (flips->pairs), g_array_ref (flips->runs) };

  return g_memdup2 (&copy, sizeof copy);
}

static void
free_flips (gpointer data)
{
  Flips *flips = data;

  hv_cohort_unref (flips->pairs);
  g_array_unref (flips->runs);
  g_free (flips);
}

static HvTableCell
make_cell (guint row, guint column, G_GNUC_UNUSED gboolean needs_text, gpointer user_data)
{
  const Flips *flips = user_data;
  const FlipColumn *shown = &flip_columns[column];
  guint number = g_array_index (flips->runs, guint, row);
  const HvRun *run = hv_arm_get_run (flips->pairs->arms[shown->member], number);

  if (shown->column < 0)
    {
      int64_t value = shown->column == HV_COLUMN_RUN ? number : (guint) hv_run_get_seed (run);

      return (HvTableCell){ hv_word_raw (shown->column, value, FALSE), (double) value, FALSE };
    }
  return (HvTableCell){
    hv_word_raw (shown->column, hv_run_get_raw (run, shown->column), TRUE),
    shown->column == HV_METRIC_duration_s ? hv_run_get_value (run, shown->column) : NAN, FALSE
  };
}

static void
find_flip (int spot, GArray *runs, gpointer user_data)
{
  const Flips *flips = user_data;

  if (spot < 0 || (guint) spot >= flips->runs->len)
    return;
  for (guint member = 0; member < flips->pairs->member_count; member++)
    {
      HvRunRef run = { flips->pairs->arm_numbers[member],
                       g_array_index (flips->runs, guint, spot) };

      g_array_append_val (runs, run);
    }
}

static HvExhibit *
tell_list (HvChapter *chapter, const char *id, const Flips *flips, guint rows, char *caption)
{
  HvTable *table = hv_table_new ();

  for (const FlipColumn *column = flip_columns; column < flip_columns + G_N_ELEMENTS (flip_columns);
       column++)
    hv_table_add_column (
        table, (HvColumn){ _ (column->title), column->key, NULL,
                           column->column < 0 || column->column == HV_METRIC_duration_s });
  hv_table_set_source (table, rows, make_cell, share_flips (flips), free_flips);

  HvExhibit *exhibit =
      hv_chapter_add_table (chapter, id, _ ("Seeds on which the winner flipped"), table, caption);

  exhibit->study = hv_study_ref (flips->pairs->study);
  exhibit->find_runs = find_flip;
  exhibit->user_data = share_flips (flips);
  exhibit->free_user_data = free_flips;
  hv_exhibit_note_filter (exhibit, flips->pairs);
  return exhibit;
}

void
hv_tell_flips (HvChapter *chapter, HvCohort *pairs)
{
  g_autoptr (GArray) runs = hv_pairs_list_flips (pairs);
  const Flips flips = { pairs, runs };
  guint printed = MIN (runs->len, FLIPS_ON_A_PAGE);
  g_autofree char *part = hv_word_count_of (printed, runs->len);

  tell_counts (chapter, pairs);
  if (runs->len == 0)
    {
      hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "no-flips",
                           g_strdup (_ ("The same side won both battles of every pair.")));
      return;
    }
  tell_list (chapter, "flips", &flips, runs->len,
             g_strdup (_ ("Open a row to replay its two battles next to each other.")))
      ->flags = HV_EXHIBIT_SCREEN_ONLY;
  tell_list (chapter, "first-flips", &flips, printed,
             printed < runs->len ? g_strdup_printf (_ ("The first %s."), part) : NULL)
      ->flags = HV_EXHIBIT_PAGE_ONLY;
}
