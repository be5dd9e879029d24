/* The winner against the original, on seeds that the search never saw. */
#include "config.h"

#include "chart/bar-chart.h"
#include "report/arm-links.h"
#include "report/contrast-words.h"
#include "report/opposition-words.h"
#include "report/optimiser.h"
#include "report/parts.h"
#include "study/estimate.h"

#include <glib/gi18n-lib.h>

/* A forest plot with a series for the original, and one for the winner if that is another. */
typedef struct
{
  HvChart *chart;
  GArray *links;
  guint series, firsts[2];
  int spots;
} Forest;

static Forest
plant (const HvOptimum *found, HvQuantity quantity)
{
  Forest forest = { hv_bar_chart_new (HV_BARS_FOREST, _ ("Opponent"), quantity),
                    hv_arm_links_new (),
                    found->original_arm == found->best_arm ? 1 : 2,
                    { found->original_arm, found->best_arm },
                    0 };

  for (guint i = 0; i < forest.series; i++)
    hv_bar_chart_add_series (forest.chart, i == 0 ? _ ("Original") : _ ("Winner"),
                             hv_tone_of_arm (i));
  return forest;
}

/* A row that stands for so many opponents from `first`. */
static void
add_row (Forest *forest, const char *label, const HvBar *bars, guint first, guint count)
{
  hv_bar_chart_add_row (forest->chart, label, bars);
  for (guint i = 0; i < forest->series; i++, forest->spots++)
    for (guint opponent = first; opponent < first + count; opponent++)
      hv_arm_links_add (forest->links, forest->spots, forest->firsts[i] + opponent);
}

static char *
name_opponent (const HvStudy *study, guint opponent)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  HvOpposition named = design.opposition;

  if (named.strategies == 0 && named.weathers == 0)
    named.strategies = named.weathers = 1;
  return hv_opposition_name_opponent (&named, design.side,
                                      hv_study_get_arm_scenario (study, opponent));
}

static HvBar
bar_of (HvScore score)
{
  return (HvBar){ .value = score.value, .interval = score.interval };
}

static void
tell_wins (HvChapter *chapter, HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  guint opponents = hv_opposition_count (&design.opposition);
  Forest forest = plant (
      found,
      (HvQuantity){ .title = hv_word_wins_of (design.side), .kind = HV_SCALE_SHARE, .high = 1 });

  if (opponents > 1)
    add_row (&forest, _ (hv_scoring_names[design.opposition.scoring].label),
             (HvBar[]){ bar_of (found->original_score), bar_of (found->best_score) }, 0, opponents);
  for (guint opponent = 0; opponent < opponents; opponent++)
    {
      g_autofree char *name = name_opponent (study, opponent);
      HvBar bars[2];

      for (guint i = 0; i < forest.series; i++)
        bars[i] = bar_of (hv_opposition_score (&(HvOpposition){ 0 }, design.side, study,
                                               forest.firsts[i] + opponent,
                                               hv_study_is_sequential (study)));
      add_row (&forest, name, bars, opponent, 1);
    }
  hv_exhibit_link_arms (
      hv_chapter_add_chart (chapter, "validation", _ ("Wins on fresh seeds"), forest.chart,
                            g_strdup (_ ("Each row is an opponent, and each line a 95% interval. "
                                         "Judge the gain by its own interval, not by whether "
                                         "these overlap."))),
      study, forest.links);
}

static void
tell_metric (HvChapter *chapter, HvStudy *study, int metric)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  double size = hv_study_estimate (study, found->best_arm, metric).mean;
  g_autofree char *subject = hv_word_mean_of (metric);
  g_autofree char *title = g_strdup_printf (_ ("%s on fresh seeds"), subject);
  HvQuantity quantity = hv_metric_quantity (metric, isnan (size) ? 0 : size);

  quantity.title = subject;

  Forest forest = plant (found, quantity);

  for (guint opponent = 0; opponent < hv_optimiser_count_opponents (study); opponent++)
    {
      g_autofree char *name = name_opponent (study, opponent);
      HvBar bars[2];

      for (guint i = 0; i < forest.series; i++)
        {
          HvEstimate estimate = hv_study_estimate (study, forest.firsts[i] + opponent, metric);

          bars[i] = (HvBar){ .value = estimate.mean, .interval = estimate.interval };
        }
      add_row (&forest, name, bars, opponent, 1);
    }
  hv_exhibit_link_arms (hv_chapter_add_chart (chapter, "validation-metric", title, forest.chart,
                                              g_strdup (_ ("Means, with their 95% intervals."))),
                        study, forest.links);
}

static void
add_figure (HvExhibit *figures, const char *label, HvScaleKind scale, HvScore score)
{
  const HvQuantity quantity = { .kind = scale, .is_signed = scale == HV_SCALE_POINTS };

  hv_figures_add (
      figures, g_strdup (label),
      (HvTableCell){ .text = hv_format_value (quantity, score.value), .number = 100 * score.value },
      hv_format_interval (quantity, score.interval));
}

void
hv_tell_validation (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);

  if (found->gain.seeds == 0)
    {
      hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "no-validation",
                           g_strdup (_ ("Once the search has a winner, it meets the original here, "
                                        "on seeds that the search never saw.")));
      return;
    }

  HvExhibit *figures = hv_chapter_add_figures (chapter, "validation-figures");

  add_figure (figures, _ ("The original wins"), HV_SCALE_SHARE, found->original_score);
  if (found->original_arm != found->best_arm)
    {
      add_figure (figures, _ ("The winner wins"), HV_SCALE_SHARE, found->best_score);
      add_figure (figures, _ ("Gain"), HV_SCALE_POINTS, found->gain);
    }
  tell_wins (chapter, study);
  tell_metric (chapter, study, view->metric);
}
