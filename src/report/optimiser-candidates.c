/* How a search went: its candidates by generation, and in tables. */
#include "config.h"

#include "report/arm-links.h"
#include "report/contrast-words.h"
#include "report/key-axis.h"
#include "report/optimiser.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

#define BEST_SHOWN 4

/* The side's training win rate for HV_NONE, and otherwise a metric's mean over all its battles. */
static double
measure (const HvStudy *study, guint point, int metric)
{
  guint opponents = hv_optimiser_count_opponents (study);
  HvMoments values = { 0 };

  if (metric == HV_NONE)
    return hv_optimiser_get_candidate (study, point, hv_optimiser_get_design (study).training_seeds)
        .fitness.wins;
  for (guint opponent = 0; opponent < opponents; opponent++)
    {
      const HvArm *arm = hv_study_get_arm (study, point * opponents + opponent);

      for (gsize run = 0; run < hv_arm_count_runs (arm); run++)
        if (!isnan (hv_run_get_value (hv_arm_get_run (arm, run), metric)))
          hv_moments_add (&values, hv_run_get_value (hv_arm_get_run (arm, run), metric));
    }
  return values.count > 0 ? values.mean : NAN;
}

/* A chart by generation, as it is being drawn. */
typedef struct
{
  const HvStudy *study;
  const HvSearchRecord *record;
  const double *values; /* of each candidate */
  HvChart *chart;
  GArray *links;
  int spots;
} Plot;

static void
plot_candidates (Plot *plot)
{
  hv_xy_chart_add_layer (
      plot->chart,
      (HvXyLayer){ .label = _ ("New candidates"), .style = HV_XY_SCATTER, .tone = HV_TONE_MUTED });
  for (guint point = 0; point < plot->record->births->len; point++)
    if (!isnan (plot->values[point]))
      {
        hv_xy_chart_add_point (
            plot->chart, (HvXyPoint){ .x = g_array_index (plot->record->births, guint, point) + 1,
                                      .y = plot->values[point] });
        hv_arm_links_add_point (plot->links, plot->spots++, plot->study, point);
      }
}

static void
plot_means (Plot *plot)
{
  hv_xy_chart_add_layer (
      plot->chart,
      (HvXyLayer){ .label = _ ("Their mean"), .style = HV_XY_LINE, .tone = HV_TONE_PLAIN });
  for (guint generation = 0; generation < plot->record->leaders->len; generation++)
    {
      HvMoments values = { 0 };

      for (guint point = 0; point < plot->record->births->len; point++)
        if (g_array_index (plot->record->births, guint, point) == generation
            && !isnan (plot->values[point]))
          {
            hv_moments_add (&values, plot->values[point]);
            hv_arm_links_add_point (plot->links, plot->spots, plot->study, point);
          }
      if (values.count > 0)
        {
          hv_xy_chart_add_point (plot->chart, (HvXyPoint){ .x = generation + 1, .y = values.mean });
          plot->spots++;
        }
    }
}

static void
plot_leaders (Plot *plot)
{
  hv_xy_chart_add_layer (
      plot->chart,
      (HvXyLayer){ .label = _ ("Best so far"),
                   .style = HV_XY_LINE,
                   .tone = hv_tone_of_side (hv_optimiser_get_design (plot->study).side) });
  for (guint generation = 0; generation < plot->record->leaders->len; generation++)
    {
      guint leader = g_array_index (plot->record->leaders, guint, generation);

      if (isnan (plot->values[leader]))
        continue;
      hv_xy_chart_add_point (plot->chart,
                             (HvXyPoint){ .x = generation + 1, .y = plot->values[leader] });
      hv_arm_links_add_point (plot->links, plot->spots++, plot->study, leader);
    }
}

static HvExhibit *
tell_generations (HvChapter *chapter, HvStudy *study, const char *id, const char *title, int metric,
                  HvQuantity quantity)
{
  const HvSearchRecord *record = hv_optimiser_get_record (study);
  const HvQuantity generations = { .title = _ ("Generation"),
                                   .low = 0.5,
                                   .high = hv_optimiser_get_design (study).generations + 0.5 };
  g_autofree double *values = g_new (double, record->births->len);
  Plot plot = { study, record, values, hv_xy_chart_new (generations, quantity), hv_arm_links_new (),
                0 };

  for (guint point = 0; point < record->births->len; point++)
    values[point] = measure (study, point, metric);
  plot_candidates (&plot);
  plot_means (&plot);
  plot_leaders (&plot);

  HvExhibit *exhibit = hv_chapter_add_chart (chapter, id, title, plot.chart, NULL);

  hv_exhibit_link_arms (exhibit, study, plot.links);
  return exhibit;
}

void
hv_tell_fitness (HvChapter *chapter, HvStudy *study)
{
  const HvQuantity wins = { .title = hv_word_wins_of (hv_optimiser_get_design (study).side),
                            .kind = HV_SCALE_SHARE,
                            .high = 1 };

  tell_generations (chapter, study, "fitness", _ ("Fitness by generation"), HV_NONE, wins)
      ->caption = g_strdup (_ ("These are training scores, on few seeds, and the best of them owe "
                               "something to luck. Only the validation measures the gain."));
}

enum
{
  SCORE_GENERATION,
  SCORE_SEEDS,
  SCORE_WINS,
  SCORE_PROGRESS,
  SCORE_STRENGTH,
  SCORE_COST,
  SCORE_COUNT
};

/* The scores, and then the genes. */
static HvColumn
describe_field (HvSide side, guint field, char key[HV_KEY_NAME_SIZE])
{
  const HvColumn scores[SCORE_COUNT] = {
    { _ ("Generation"), "generation", _ ("The generation that bred it."), TRUE },
    { _ ("Seeds"), "seeds", _ ("How far it went before it was dropped."), TRUE },
    { hv_word_wins_of (side), "wins_pct", NULL, TRUE },
    { _ ("Progress"), "progress_pct", _ ("How near its side came to its objective."), TRUE },
    { _ ("Strength"), "strength_pct", _ ("What its side had left at the end."), TRUE },
    { _ ("Cost"), "cost", NULL, TRUE },
  };

  if (field < SCORE_COUNT)
    return scores[field];

  HvKey gene_key = hv_gene_key (field - SCORE_COUNT, side);

  return (HvColumn){ _ (hv_key_info (gene_key).label), hv_key_name (gene_key, key), NULL,
                     field - SCORE_COUNT != HV_GENE_STRATEGY };
}

static HvTableCell
make_field_cell (const HvStudy *study, const HvCandidate *candidate, guint field)
{
  switch (field)
    {
    case SCORE_GENERATION:
      return hv_cell_count (candidate->generation + 1);
    case SCORE_SEEDS:
      return hv_cell_count (candidate->seeds);
    case SCORE_WINS:
      return hv_cell_share (candidate->fitness.wins);
    case SCORE_PROGRESS:
      return hv_cell_share (candidate->fitness.progress);
    case SCORE_STRENGTH:
      return hv_cell_share (candidate->fitness.strength);
    case SCORE_COST:
      return hv_cell_game_points (
          hv_gene_space_cost (&hv_optimiser_get_optimum (study)->space, &candidate->genome));
    default:
      return hv_cell_key_value (
          hv_gene_key (field - SCORE_COUNT, hv_optimiser_get_design (study).side),
          candidate->genome.values[field - SCORE_COUNT]);
    }
}

static char *
remark_on (const HvStudy *study, guint point, const HvCandidate *candidate)
{
  gboolean is_winner = (int) point == hv_optimiser_get_record (study)->winner;

  if (hv_genome_equal (&candidate->genome, &hv_optimiser_get_optimum (study)->space.original))
    return g_strdup (is_winner ? _ ("Original and winner") : _ ("Original"));
  return is_winner ? g_strdup (_ ("Winner")) : NULL;
}

static void
tell_every_candidate (HvChapter *chapter, HvStudy *study, const GArray *ranking)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  guint fields = SCORE_COUNT + hv_optimiser_design_count_genes (&design);
  HvTable *table = hv_table_new ();
  GArray *links = hv_arm_links_new ();
  char key[HV_KEY_NAME_SIZE];

  hv_table_add_column (table, (HvColumn){ _ ("Candidate"), "point", NULL, TRUE });
  hv_table_add_column (table, (HvColumn){ _ ("Remark"), "remark", NULL, FALSE });
  for (guint field = 0; field < fields; field++)
    hv_table_add_column (table, describe_field (design.side, field, key));
  for (guint row = 0; row < ranking->len; row++)
    {
      guint point = g_array_index (ranking, guint, row);
      const HvCandidate candidate = hv_optimiser_get_candidate (study, point, G_MAXUINT);
      HvTableCell cells[2 + SCORE_COUNT + HV_GENE_COUNT] = {
        hv_cell_count (point), hv_cell_text (remark_on (study, point, &candidate))
      };

      for (guint field = 0; field < fields; field++)
        cells[2 + field] = make_field_cell (study, &candidate, field);
      hv_table_add_row (table, cells);
      hv_arm_links_add_point (links, (int) row, study, point);
    }

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "candidates", _ ("Every candidate"), table,
      g_strdup (_ ("Those that went furthest come first. Scores on few seeds are mostly luck.")));

  exhibit->flags |= HV_EXHIBIT_SCREEN_ONLY;
  hv_exhibit_link_arms (exhibit, study, links);
}

/* A page has no room for every candidate, so it has the first few, in columns. */
static void
tell_best_candidates (HvChapter *chapter, HvStudy *study, const GArray *ranking)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  guint shown = MIN (ranking->len, BEST_SHOWN);
  HvCandidate best[BEST_SHOWN];
  HvTable *table = hv_table_new ();
  char key[HV_KEY_NAME_SIZE];

  hv_table_add_column (table, (HvColumn){ "", "field", NULL, FALSE });
  for (guint i = 0; i < shown; i++)
    {
      guint point = g_array_index (ranking, guint, i);
      g_autofree char *name = hv_optimiser_name_point (study, point);

      g_snprintf (key, sizeof key, "point_%u", point);
      hv_table_add_column (table, (HvColumn){ name, key, NULL, TRUE });
      best[i] = hv_optimiser_get_candidate (study, point, G_MAXUINT);
    }
  for (guint field = 0; field < SCORE_COUNT + hv_optimiser_design_count_genes (&design); field++)
    {
      HvTableCell cells[1 + BEST_SHOWN] = { hv_cell_text (
          g_strdup (describe_field (design.side, field, key).title)) };

      for (guint i = 0; i < shown; i++)
        cells[1 + i] = make_field_cell (study, &best[i], field);
      hv_table_add_row (table, cells);
    }
  hv_chapter_add_table (chapter, "best-candidates", _ ("The best candidates"), table,
                        g_strdup (_ ("These are training scores, with the best on the left.")))
      ->flags |= HV_EXHIBIT_PAGE_ONLY;
}

void
hv_tell_candidates (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (GArray) ranking = hv_optimiser_rank_candidates (study);
  g_autofree char *name = hv_word_mean_of (view->metric);
  g_autofree char *title = g_strdup_printf (_ ("%s by generation"), name);
  double size = measure (study, g_array_index (ranking, guint, 0), view->metric);
  HvQuantity quantity = hv_metric_quantity (view->metric, isnan (size) ? 0 : size);

  quantity.title = name;
  tell_every_candidate (chapter, study, ranking);
  tell_best_candidates (chapter, study, ranking);
  tell_generations (chapter, study, "metric-by-generation", title, view->metric, quantity)
      ->caption = g_strdup (_ ("Each point is a candidate’s mean over all its training battles."));
}
