/* A balance finder's chapters. A chart's spots and a table's rows are its points: those of the
 * search, and then those that were confirmed. */
#include "config.h"

#include "formats/vary.h"
#include "report/account-kind.h"
#include "report/arm-links.h"
#include "report/balance-words.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/key-axis.h"
#include "report/method.h"
#include "report/opposition-words.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

static guint
count_points (const HvBalance *found)
{
  return found->tried_count + found->confirmed_count;
}

static HvBalancePoint
point_at (const HvBalance *found, guint spot)
{
  return spot < found->tried_count ? found->tried[spot]
                                   : found->confirmed[spot - found->tried_count];
}

static guint
count_opponents (const HvStudy *study)
{
  return hv_opposition_count (&hv_balance_get_design (study)->opposition);
}

static void
link_points (HvExhibit *exhibit, HvStudy *study)
{
  const HvBalance *found = hv_balance_get_findings (study);
  GArray *links = hv_arm_links_new ();

  for (guint spot = 0; spot < count_points (found); spot++)
    for (guint i = 0; i < count_opponents (study); i++)
      hv_arm_links_add (links, (int) spot, point_at (found, spot).first_arm + i);
  hv_exhibit_link_arms (exhibit, study, links);
}

static char *
name_measure (int metric)
{
  return metric == HV_METRIC_winner ? g_strdup (_ ("Attacker’s win rate"))
                                    : hv_word_column (metric);
}

static HvChart *
begin_curve (const HvStudy *study, int metric)
{
  const HvBalance *found = hv_balance_get_findings (study);
  const HvAxis *axis = &hv_balance_get_design (study)->axis;
  const HvKeyInfo info = hv_key_info (axis->key);
  g_autofree char *measure = name_measure (metric);
  HvQuantity x = hv_key_quantity (axis->key);
  HvQuantity y =
      hv_metric_quantity (metric, hv_balance_estimate (study, found->tried[0], metric).mean);

  y.title = measure;
  y.high = metric == HV_METRIC_winner ? 1 : 0;

  HvChart *chart = hv_xy_chart_new (x, y);

  hv_quantity_clear (&x);
  for (guint i = 0; hv_axis_is_choice (axis) && i < hv_axis_count_values (axis); i++)
    hv_xy_chart_add_category (chart, _ (info.choices[hv_axis_get_value (axis, i)].label));
  return chart;
}

static void
add_target (HvChart *chart, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  double target = hv_balance_get_design (study)->target;
  const HvInterval zone = { target - settings->margin, target + settings->margin };

  if (settings->margin > 0)
    hv_xy_chart_add_zone (chart, HV_Y_AXIS, hv_metric_bound_interval (settings->metric, zone),
                          _ ("Near enough"));
  hv_xy_chart_add_reference (chart, HV_Y_AXIS, target, _ ("Target"));
}

static void
tell_curve (HvChapter *chapter, HvStudy *study, int metric)
{
  const HvBalance *found = hv_balance_get_findings (study);
  const HvAxis *axis = &hv_balance_get_design (study)->axis;
  gboolean is_choice = hv_axis_is_choice (axis);
  HvChart *chart = begin_curve (study, metric);

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .label = _ ("Search"),
                                             .style = is_choice ? HV_XY_POINTS : HV_XY_LINE,
                                             .tone = HV_TONE_PLAIN });
  for (guint spot = 0; spot < count_points (found); spot++)
    {
      const HvBalancePoint point = point_at (found, spot);
      const HvEstimate estimate = hv_balance_estimate (study, point, metric);

      if (spot == found->tried_count)
        hv_xy_chart_add_layer (
            chart,
            (HvXyLayer){ .label = _ ("Fresh seeds"), .style = HV_XY_POINTS, .tone = HV_TONE_B });
      hv_xy_chart_add_point (
          chart, (HvXyPoint){ .x = is_choice ? hv_axis_find_value (axis, point.value)
                                             : hv_key_to_number (axis->key, point.value),
                              .y = estimate.mean,
                              .outer = estimate.interval });
    }
  if (metric == hv_study_get_settings (study)->metric)
    add_target (chart, study);
  link_points (hv_chapter_add_chart (chapter, "response", _ ("The values that were tried"), chart,
                                     g_strdup (_ ("With 95% intervals. Values far from the target "
                                                  "get few runs, so theirs are wide."))),
               study);
}

static void
add_estimate_columns (HvTable *table, int metric)
{
  g_autofree char *measure = name_measure (metric);

  hv_table_add_column (table, (HvColumn){ _ ("Seeds"), "seeds", NULL, TRUE });
  hv_table_add_column (table, (HvColumn){ measure, "mean", NULL, TRUE });
  hv_table_add_column (table, (HvColumn){ _ ("95% from"), "low", NULL, TRUE });
  hv_table_add_column (table, (HvColumn){ _ ("95% to"), "high", NULL, TRUE });
}

static void
set_estimate_cells (HvTableCell cells[4], int metric, HvEstimate estimate)
{
  gboolean is_bounded = estimate.count > 0 && isfinite (estimate.interval.low);

  cells[0] = hv_cell_count (estimate.count);
  cells[1] = hv_cell_value (metric, estimate.mean, TRUE);
  cells[2] = hv_cell_value (metric, is_bounded ? estimate.interval.low : NAN, TRUE);
  cells[3] = hv_cell_value (metric, is_bounded ? estimate.interval.high : NAN, TRUE);
}

static void
tell_values (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  const HvBalance *found = hv_balance_get_findings (study);
  HvKey key = hv_balance_get_design (study)->axis.key;
  g_autofree char *title = hv_key_describe (key);
  char name[HV_KEY_NAME_SIZE];
  HvTable *table = hv_table_new ();

  hv_table_add_column (
      table, (HvColumn){ title, hv_key_name (key, name), NULL, hv_key_info (key).choices == NULL });
  hv_table_add_column (table, (HvColumn){ _ ("Stage"), "stage", NULL, FALSE });
  add_estimate_columns (table, view->metric);
  for (guint row = 0; row < count_points (found); row++)
    {
      const HvBalancePoint point = point_at (found, row);
      HvTableCell cells[6] = {
        hv_cell_key_value (key, point.value),
        hv_cell_text (g_strdup (row < found->tried_count ? _ ("Search") : _ ("Fresh seeds"))),
      };

      cells[0].is_marked = row == found->tried_count;
      set_estimate_cells (&cells[2], view->metric,
                          hv_balance_estimate (study, point, view->metric));
      hv_table_add_row (table, cells);
    }
  link_points (hv_chapter_add_table (chapter, "values", _ ("Every value that was tried"), table,
                                     g_strdup (_ ("The answer is marked."))),
               study);
}

static void
tell_opponents (HvChapter *chapter, HvStudy *study, int metric)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  guint first = hv_balance_get_findings (study)->confirmed[0].first_arm;
  HvTable *table = hv_table_new ();
  GArray *links = hv_arm_links_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Opponent"), "opponent", NULL, FALSE });
  add_estimate_columns (table, metric);
  for (guint arm = first; arm < first + count_opponents (study); arm++)
    {
      HvTableCell cells[5] = { hv_cell_text (hv_opposition_name_opponent (
          &design->opposition, design->side, hv_study_get_arm_scenario (study, arm))) };

      set_estimate_cells (&cells[1], metric, hv_study_estimate (study, arm, metric));
      hv_table_add_row (table, cells);
      hv_arm_links_add (links, (int) (arm - first), arm);
    }
  hv_exhibit_link_arms (hv_chapter_add_table (chapter, "opponents",
                                              _ ("The answer against each opponent"), table, NULL),
                        study, links);
}

static void
tell_summary (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", hv_balance_state_finding (study))
      ->caption = hv_balance_qualify_finding (study);
  hv_tell_standing (chapter, study);
  if (hv_study_count_battles (study) > 0)
    tell_curve (chapter, study, view->metric);
  if (hv_balance_get_findings (study)->confirmed_count > 0 && count_opponents (study) > 1)
    tell_opponents (chapter, study, view->metric);
  hv_tell_changes_from_defaults (chapter, hv_study_get_scenario (study));
}

static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvBalanceDesign *design = hv_balance_get_design (study);
  g_autofree char *axis = hv_axis_format (&design->axis);

  if (!hv_phrases_add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  hv_phrases_add_flag (phrases, "--vary", axis);
  hv_phrases_add_metric (phrases, study);
  hv_phrases_add_number (phrases, "--target", design->target);
  hv_phrases_add_number (phrases, "--margin", settings->margin);
  hv_phrases_add_number (phrases, "--runs", (double) settings->runs);
  hv_phrases_add_number (phrases, "--validation-seeds", design->validation_seeds);
  if (design->side != hv_balance_design_default (&design->axis).side)
    hv_phrases_add_flag (phrases, "--side", hv_side_names[design->side].key);
  hv_phrases_add_opposition (phrases, &design->opposition, design->side);
  return TRUE;
}

static char *
name_arm (const HvStudy *study, guint number)
{
  const HvBalanceDesign *design = hv_balance_get_design (study);
  const HvArm *arm = hv_study_get_arm (study, number);
  const HvScenario *scenario = hv_arm_get_scenario (arm);
  g_autofree char *name = hv_balance_name_value (study, number);
  g_autofree char *opponent =
      hv_opposition_name_opponent (&design->opposition, design->side, scenario);
  g_autofree char *faced =
      *opponent != '\0' ? g_strjoin (C_ ("list", ", "), name, opponent, NULL) : g_strdup (name);

  return hv_arm_get_plan (arm)->stream == HV_STREAM_VALIDATION
             ? g_strdup_printf (_ ("%s (fresh seeds)"), faced)
             : g_steal_pointer (&faced);
}

static const HvChapterInfo chapters[] = {
  { "summary", N_ ("Summary"), tell_summary, FALSE, TRUE, FALSE },
  { "values", N_ ("Values"), tell_values, FALSE, TRUE, FALSE },
  HV_RUNS_CHAPTER,
  HV_METHOD_CHAPTER,
  { NULL },
};

const HvAccountKind hv_balance_account = {
  .chapters = chapters,
  .title = hv_balance_make_title,
  .finding = hv_balance_state_finding,
  .gist = hv_balance_give_gist,
  .explain = hv_balance_explain,
  .add_flags = add_flags,
  .name_arm = name_arm,
};
