/* A ranking's chapters. They always cover every run. */
#include "config.h"

#include "chart/bar-chart.h"
#include "report/arm-links.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/contrast-words.h"
#include "report/method.h"
#include "report/parts.h"
#include "report/queue-words.h"
#include "report/ranking.h"
#include "study/estimate.h"

#include <glib/gi18n-lib.h>

/* Page one has room for no more rows beside the finding. */
#define FOREST_ROWS 14

/* Each spot is the arm at that place in the list. */
static void
link_arms (HvExhibit *exhibit, HvStudy *study, const guint *arms, guint count)
{
  GArray *links = hv_arm_links_new ();

  for (guint spot = 0; spot < count; spot++)
    hv_arm_links_add (links, (int) spot, arms[spot]);
  hv_exhibit_link_arms (exhibit, study, links);
}

/* The baseline is compared with nothing. */
static HvContrast
contrast_of (const HvLadder *ladder, guint arm)
{
  HvContrast contrast = ladder->placings[arm].contrast;

  if (arm == HV_BASELINE)
    contrast.interval = (HvInterval){ NAN, NAN };
  return contrast;
}

static void
add_forest_row (HvChart *chart, const HvLadder *ladder, const HvStudy *study, guint arm)
{
  const HvContrast contrast = contrast_of (ladder, arm);
  g_autofree char *name = hv_ranking_name_arm (study, arm);
  g_autofree char *text = arm == HV_BASELINE ? hv_word_value (ladder->metric, contrast.a, TRUE)
                                             : hv_word_difference_in_full (&contrast);

  hv_bar_chart_add_row (chart, name,
                        &(HvBar){ .value = contrast.difference,
                                  .interval = contrast.interval,
                                  .text = text,
                                  .is_marked = contrast.is_different });
}

/* The charts of a long ranking share it. */
static HvQuantity
find_axis (const HvLadder *ladder)
{
  HvQuantity axis = hv_contrast_quantity (ladder->metric);

  for (guint arm = HV_BASELINE + 1; arm < ladder->count; arm++)
    if (isfinite (ladder->placings[arm].contrast.interval.low))
      {
        axis.low = fmin (axis.low, ladder->placings[arm].contrast.interval.low);
        axis.high = fmax (axis.high, ladder->placings[arm].contrast.interval.high);
      }
  return axis;
}

/* As many places as one chart holds, from `first`. */
static void
tell_forest (HvChapter *chapter, HvStudy *study, const HvLadder *ladder, guint first)
{
  guint rows = MIN (ladder->count - first, FOREST_ROWS);
  g_autofree char *metric = hv_word_mean_of (ladder->metric);
  g_autofree char *title = g_strdup_printf (_ ("%s: each variant minus the baseline"), metric);
  g_autofree char *id =
      first > 0 ? g_strdup_printf ("ranking-%u", first + 1) : g_strdup ("ranking");
  HvChart *chart = hv_bar_chart_new (HV_BARS_FOREST, _ ("Variant"), find_axis (ladder));
  GString *caption = g_string_new (NULL);

  hv_bar_chart_set_reference (chart, 0, _ ("Baseline"));
  for (guint place = first; place < first + rows; place++)
    add_forest_row (chart, ladder, study, ladder->order[place]);
  if (rows < ladder->count)
    hv_paragraph_add (caption, _ ("Places %u to %u of %u."), first + 1, first + rows,
                      ladder->count);
  if (first == 0 && rows < ladder->count)
    hv_paragraph_add (caption, "%s", _ ("“All Variants” has the rest."));
  if (first == 0)
    hv_paragraph_add (caption, "%s",
                      _ ("The intervals hold all together with 95% confidence. Figures in bold "
                         "are clear differences from the baseline."));
  link_arms (hv_chapter_add_chart (chapter, id, title, chart, g_string_free (caption, FALSE)),
             study, ladder->order + first, rows);
}

static HvTableCell
make_name_cell (const HvStudy *study, guint arm)
{
  return hv_cell_text (arm == HV_BASELINE
                           ? hv_ranking_name_arm (study, arm)
                           : g_strdup (hv_arm_get_name (hv_study_get_arm (study, arm))));
}

static void
add_table_row (HvTable *table, const HvLadder *ladder, const HvStudy *study, guint arm)
{
  const HvContrast contrast = contrast_of (ladder, arm);
  guint rank = ladder->placings[arm].rank;
  const HvTableCell cells[] = {
    rank > 0 ? hv_cell_count (rank) : hv_cell_text (NULL),
    make_name_cell (study, arm),
    hv_cell_value (ladder->metric, hv_study_estimate (study, arm, ladder->metric).mean, TRUE),
    hv_cell_difference (&contrast),
    hv_cell_difference_low (&contrast),
    hv_cell_difference_high (&contrast),
    hv_cell_text (arm != HV_BASELINE ? g_strdup (hv_ladder_word_verdict (ladder, arm)) : NULL),
    hv_cell_text (
        hv_changes_phrase (hv_study_get_scenario (study), hv_study_get_arm_scenario (study, arm))),
  };

  hv_table_add_row (table, cells);
}

static void
tell_table (HvChapter *chapter, HvStudy *study, const HvLadder *ladder)
{
  g_autofree char *metric = hv_word_mean_of (ladder->metric);
  const HvColumn columns[] = {
    { C_ ("place", "Rank"), "rank", NULL, TRUE },
    { _ ("Variant"), "name", NULL, FALSE },
    { metric, "mean", NULL, TRUE },
    { _ ("Difference"), "difference", _ ("The variant minus the baseline, on common seeds"), TRUE },
    { C_ ("interval", "From"), "difference_low", NULL, TRUE },
    { C_ ("interval", "To"), "difference_high", NULL, TRUE },
    { _ ("Verdict"), "verdict", _ ("Against the baseline"), FALSE },
    { _ ("Changes"), "changes", NULL, FALSE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));

  for (guint place = 0; place < ladder->count; place++)
    add_table_row (table, ladder, study, ladder->order[place]);

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "places", hv_ranking_name_order (ladder->metric, ladder->side), table, NULL);

  exhibit->flags |= HV_EXHIBIT_IN_TEXT;
  link_arms (exhibit, study, ladder->order, ladder->count);
}

/* Takes the text, which may be NULL. */
static void
warn (HvChapter *chapter, const char *id, char *text)
{
  if (text != NULL)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, id, text);
}

static void
tell_summary (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvLadder) ladder =
      hv_ladder_new (study, view->metric, hv_ranking_get_side_in (study, view));
  HvExhibit *finding = hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding",
                                            hv_ladder_word_finding (ladder, study));

  finding->caption = hv_ladder_word_caption (ladder, study);
  hv_tell_standing (chapter, study);
  warn (chapter, "unequal-terms", hv_ranking_warn_of_terms (study));
  warn (chapter, "copies", hv_ranking_warn_of_copies (study));
  warn (chapter, "gaps", hv_ladder_warn_of_gaps (ladder, study));
  if (hv_study_count_battles (study) > 0)
    {
      tell_forest (chapter, study, ladder, 0);
      tell_table (chapter, study, ladder);
    }
  hv_tell_changes_from_defaults (chapter, hv_study_get_scenario (study));
}

static void
tell_key_means (HvChapter *chapter, HvStudy *study, const HvLadder *ladder)
{
  HvTable *table = hv_table_new_with_columns (&(HvColumn){ _ ("Variant"), "name", NULL, FALSE }, 1);

  hv_table_add_key_metrics (table);
  for (const guint *arm = ladder->order; arm < ladder->order + ladder->count; arm++)
    {
      HvTableCell cells[1 + HV_KEY_METRIC_COUNT] = { make_name_cell (study, *arm) };

      for (guint i = 0; i < HV_KEY_METRIC_COUNT; i++)
        cells[1 + i] = hv_cell_value (
            hv_key_metric (i), hv_study_estimate (study, *arm, hv_key_metric (i)).mean, TRUE);
      hv_table_add_row (table, cells);
    }
  link_arms (hv_chapter_add_table (chapter, "means", _ ("Capture, supply and strength together"),
                                   table, g_strdup (_ ("Means, at the end of the battle."))),
             study, ladder->order, ladder->count);
}

static void
tell_changes (HvChapter *chapter, HvStudy *study, const HvLadder *ladder)
{
  const HvColumn columns[] = {
    { _ ("Variant"), "name", NULL, FALSE },
    { _ ("Parameter"), "parameter", NULL, FALSE },
    { _ ("Baseline"), "baseline", NULL, TRUE },
    { _ ("This variant"), "value", NULL, TRUE },
  };
  g_autoptr (HvTable) table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));
  g_autoptr (GArray) arms = g_array_new (FALSE, FALSE, sizeof (guint));
  HvScenario *baseline = hv_study_get_scenario (study);

  for (const guint *arm = ladder->order; arm < ladder->order + ladder->count; arm++)
    {
      g_autoptr (GArray) keys =
          hv_scenario_list_changes (baseline, hv_study_get_arm_scenario (study, *arm));

      if (!hv_scenarios_share_map (
              (HvScenario *[]){ baseline, hv_study_get_arm_scenario (study, *arm) }, 2))
        {
          hv_table_add_row (
              table, (const HvTableCell[]){
                         make_name_cell (study, *arm),
                         hv_cell_text (g_strdup (_ ("Map"))),
                         hv_map_make_cell (baseline, baseline),
                         hv_map_make_cell (hv_study_get_arm_scenario (study, *arm), baseline),
                     });
          g_array_append_val (arms, *arm);
        }
      for (int side = 0; side < HV_SIDE_COUNT; side++)
        if (!hv_scenarios_share_queue (
                (HvScenario *[]){ baseline, hv_study_get_arm_scenario (study, *arm) }, 2, side))
          {
            hv_table_add_row (
                table,
                (const HvTableCell[]){
                    make_name_cell (study, *arm),
                    hv_cell_text (g_strdup (hv_queue_label (side))),
                    hv_queue_make_cell (baseline, side, baseline),
                    hv_queue_make_cell (hv_study_get_arm_scenario (study, *arm), side, baseline),
                });
            g_array_append_val (arms, *arm);
          }
      for (guint i = 0; i < keys->len; i++)
        {
          HvKey key = g_array_index (keys, HvKey, i);

          hv_table_add_row (
              table, (const HvTableCell[]){
                         make_name_cell (study, *arm),
                         hv_cell_text (hv_key_describe (key)),
                         hv_key_make_cell (baseline, key, baseline),
                         hv_key_make_cell (hv_study_get_arm_scenario (study, *arm), key, baseline),
                     });
          g_array_append_val (arms, *arm);
        }
    }
  if (arms->len > 0)
    link_arms (hv_chapter_add_table (chapter, "variant-changes", _ ("What each variant changes"),
                                     g_steal_pointer (&table), NULL),
               study, (const guint *) arms->data, arms->len);
}

static void
tell_variants (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvLadder) ladder =
      hv_ladder_new (study, view->metric, hv_ranking_get_side_in (study, view));

  if (hv_study_count_battles (study) > 0)
    {
      for (guint first = FOREST_ROWS; first < ladder->count; first += FOREST_ROWS)
        tell_forest (chapter, study, ladder, first);
      tell_key_means (chapter, study, ladder);
    }
  tell_changes (chapter, study, ladder);
}

const HvChapterInfo hv_ranking_chapters[] = {
  { .id = "summary", .title = N_ ("Summary"), .tell = tell_summary, .uses_metric = TRUE },
  { .id = "variants", .title = N_ ("All Variants"), .tell = tell_variants, .uses_metric = TRUE },
  HV_RUNS_CHAPTER,
  HV_METHOD_CHAPTER,
  { NULL },
};
