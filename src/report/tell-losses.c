#include "config.h"

#include "chart/density-map.h"
#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "study/tolls.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const HvQuantity ratio_quantity = { .decimals = 2 };

static char *
describe_exchange (const HvExchange *exchange)
{
  g_autofree char *ratio = hv_format_value (ratio_quantity, exchange->ratio);
  g_autofree char *interval = hv_format_interval (ratio_quantity, exchange->interval);

  if (isnan (exchange->ratio))
    return g_strdup (_ ("The defender lost nothing, so there is no exchange ratio."));
  if (!isfinite (exchange->interval.high))
    return g_strdup_printf (_ ("The attacker lost %s points for each that the defender lost (too "
                               "few runs for an interval)."),
                            ratio);
  return g_strdup_printf (
      _ ("The attacker lost %s points for each that the defender lost (95%% interval %s)."), ratio,
      interval);
}

static void
add_exchange (HvChapter *chapter, const HvCohort *cohort, const HvExchange *exchanges)
{
  GString *text = g_string_new (NULL);

  for (guint member = 0; member < cohort->member_count; member++)
    hv_member_say (cohort, member, text, describe_exchange (&exchanges[member]));
  hv_chapter_add_finding (chapter, cohort, "exchange", text,
                          g_string_new (_ ("This is the exchange ratio, in the game points of "
                                           "destroyed units. Below 1, the attacker traded well.")));
}

static void
add_mean_columns (HvTable *table, const HvCohort *cohort, guint member)
{
  hv_member_add_column (cohort, member, table, _ ("Mean"), "mean", NULL);
  hv_member_add_column (cohort, member, table, _ ("95% from"), "mean_low", NULL);
  hv_member_add_column (cohort, member, table, _ ("95% to"), "mean_high", NULL);
}

static HvTableCell
make_ratio_cell (double ratio)
{
  double number = isfinite (ratio) ? ratio : NAN;

  return (HvTableCell){ .text = hv_format_value (ratio_quantity, number), .number = number };
}

/* The rows are the sides, and then their ratio. The costliest battles come first. */
static double
rank_by_value (G_GNUC_UNUSED const HvCohort *cohort, G_GNUC_UNUSED guint member, const HvRun *run,
               int row, G_GNUC_UNUSED gconstpointer data)
{
  double ours = hv_run_get_value (run, hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_value_lost));
  double theirs = hv_run_get_value (run, hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_value_lost));

  if (row < HV_SIDE_COUNT)
    return row == HV_ATTACKER ? -ours : -theirs;
  return ours + theirs > 0 ? -ours / (ours + theirs) : 0;
}

static void
add_value_table (HvChapter *chapter, HvCohort *cohort, const HvExchange *exchanges)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Figure"), "figure", NULL, FALSE });
  for (guint member = 0; member < cohort->member_count; member++)
    add_mean_columns (table, cohort, member);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      int metric = hv_side_metric (side, HV_SIDE_METRIC_value_lost);
      HvTableCell cells[1 + HV_MAX_MEMBERS * HV_MEAN_CELLS] = { hv_cell_text (
          hv_word_column_with_unit (metric)) };

      for (guint member = 0; member < cohort->member_count; member++)
        {
          HvSpread spread = hv_spread_measure (cohort, member, metric);

          hv_cells_set_mean (&cells[1 + member * HV_MEAN_CELLS], metric, &spread);
        }
      hv_table_add_row (table, cells);
    }

  HvTableCell cells[1 + HV_MAX_MEMBERS * HV_MEAN_CELLS] = { hv_cell_text (
      g_strdup (_ ("Exchange ratio"))) };

  for (guint member = 0, next = 1; member < cohort->member_count; member++)
    {
      cells[next++] = make_ratio_cell (exchanges[member].ratio);
      cells[next++] = make_ratio_cell (exchanges[member].interval.low);
      cells[next++] = make_ratio_cell (exchanges[member].interval.high);
    }
  hv_table_add_row (table, cells);
  hv_exhibit_link (hv_chapter_add_table (chapter, "value-lost", _ ("Value lost"), table, NULL),
                   cohort, rank_by_value, NULL, 0);
}

#define LOSS_METRICS (HV_SIDE_COUNT * HV_UNIT_TYPE_COUNT)

static double
rank_by_losses (G_GNUC_UNUSED const HvCohort *cohort, G_GNUC_UNUSED guint member, const HvRun *run,
                int row, gconstpointer data)
{
  return hv_rank_by_most (hv_run_get_value (run, ((const int *) data)[row]));
}

static HvTable *
begin_type_table (const HvCohort *cohort)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("Side"), "side", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ _ ("Type"), "type", NULL, FALSE });
  for (guint member = 0; member < cohort->member_count; member++)
    add_mean_columns (table, cohort, member);
  if (!hv_cohort_is_paired (cohort))
    {
      hv_member_add_column (cohort, 0, table, _ ("Median"), "median", NULL);
      hv_member_add_column (cohort, 0, table, _ ("Most"), "most", NULL);
    }
  return table;
}

static void
add_type_row (HvTable *table, const HvCohort *cohort, int metric,
              const HvSpread spreads[HV_MAX_MEMBERS])
{
  const HvMetricInfo info = hv_metric_info (metric);
  HvTableCell cells[2 + HV_MAX_MEMBERS * HV_MEAN_CELLS] = {
    hv_cell_text (g_strdup (hv_word_side (info.side))), hv_cell_text (g_strdup (_ (info.label)))
  };
  HvTableCell *rest = &cells[2 + HV_MEAN_CELLS];

  hv_cells_set_mean (&cells[2], metric, &spreads[0]);
  if (hv_cohort_is_paired (cohort))
    hv_cells_set_mean (rest, metric, &spreads[1]);
  else
    {
      rest[0] = hv_cell_observed (metric, spreads[0].median);
      rest[1] = hv_cell_observed (metric, spreads[0].most);
    }
  hv_table_add_row (table, cells);
}

static void
add_type_table (HvChapter *chapter, HvCohort *cohort)
{
  HvSpread spreads[HV_MAX_MEMBERS][LOSS_METRICS] = { 0 };
  int metrics[LOSS_METRICS], rows[LOSS_METRICS] = { 0 };
  g_autoptr (HvTable) table = begin_type_table (cohort);

  for (int i = 0; i < LOSS_METRICS; i++)
    metrics[i] =
        hv_side_metric (i / HV_UNIT_TYPE_COUNT, HV_SIDE_METRIC_LOST + i % HV_UNIT_TYPE_COUNT);
  for (guint member = 0; member < cohort->member_count; member++)
    hv_spread_measure_many (cohort, member, metrics, LOSS_METRICS, spreads[member]);
  for (int i = 0; i < LOSS_METRICS; i++)
    if (spreads[0][i].most > 0 || spreads[1][i].most > 0)
      {
        rows[hv_table_count_rows (table)] = metrics[i];
        add_type_row (table, cohort, metrics[i],
                      (const HvSpread[]){ spreads[0][i], spreads[1][i] });
      }
  if (hv_table_count_rows (table) == 0)
    return;

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "losses-by-type", _ ("Losses by type"), hv_table_ref (table),
      g_strdup (_ ("Units lost in a battle. Types that were never lost are left out.")));

  hv_exhibit_link (exhibit, cohort, rank_by_losses, rows, sizeof rows);
}

/* The exhibit that holds this also holds the chart. */
typedef struct
{
  guint side, member;
  HvDensityGrid grid;
  const HvChart *chart;
} LossMap;

static int
find_cell (HvDensityGrid grid, HvLoss loss)
{
  return hv_density_grid_find (grid, (loss.x + 0.5) / HV_LOSS_GRID, (loss.y + 0.5) / HV_LOSS_GRID);
}

static double
rank_in_cell (G_GNUC_UNUSED const HvCohort *cohort, guint member, const HvRun *run, int spot,
              gconstpointer data)
{
  const LossMap *map = data;
  int cell = hv_density_map_get_cell (map->chart, spot);
  guint count, matches = 0;
  const HvLoss *losses = hv_run_get_losses (run, &count);

  for (guint i = 0; i < count && member == map->member; i++)
    matches += losses[i].side == map->side && find_cell (map->grid, losses[i]) == cell;
  return hv_rank_by_most (matches);
}

static const HvMap *
map_of (const HvCohort *cohort, guint member)
{
  return hv_setup_map (hv_scenario_get_setup (hv_arm_get_scenario (cohort->arms[member])));
}

/* Losses in 100 battles, for each cell. Raises `most` to the greatest. */
static double *
measure_density (const HvCohort *cohort, guint member, guint side, double *most)
{
  const HvDensityGrid grid = hv_density_grid_for (map_of (cohort, member));
  double *values = g_new0 (double, (gsize) grid.columns *grid.rows);

  for (guint place = 0; place < cohort->count; place++)
    {
      guint count;
      const HvLoss *losses = hv_run_get_losses (hv_cohort_get_run (cohort, member, place), &count);

      for (guint i = 0; i < count; i++)
        if (losses[i].side == side)
          values[find_cell (grid, losses[i])]++;
    }
  for (int cell = 0; cell < grid.columns * grid.rows; cell++)
    {
      values[cell] *= 100.0 / cohort->count;
      *most = MAX (*most, values[cell]);
    }
  return values;
}

static double
cell_size (const HvMap *map)
{
  return map->spec.width / hv_density_grid_for (map).width;
}

/* Larger cells gather more losses, which a shared key would hide. NULL if they are of one size. */
static char *
warn_of_cells (const HvCohort *cohort, guint member)
{
  const HvMapSpec *first = &map_of (cohort, 0)->spec;
  const HvMapSpec *last = &map_of (cohort, cohort->member_count - 1)->spec;

  if (MAX (first->width, first->height) == MAX (last->width, last->height))
    return NULL;
  return g_strdup_printf (_ ("The maps differ in size: here a cell is %.0f u across."),
                          cell_size (map_of (cohort, member)));
}

static void
add_loss_map (HvChapter *chapter, HvCohort *cohort, LossMap map, const double *values, double most)
{
  g_autofree char *id = hv_member_id (cohort, map.member, map.side, "loss-map");
  g_autofree char *title =
      hv_member_label (cohort, map.member,
                       map.side == HV_ATTACKER ? _ ("Where the attacker’s units died")
                                               : _ ("Where the defender’s units died"));
  HvChart *chart = hv_density_map_new (
      (HvDensity){ .map = map_of (cohort, map.member),
                   .values = values,
                   .most = most,
                   .title = _ ("Units lost in 100 battles"),
                   .decimals = 1,
                   .tone = hv_tone_of_side (map.side),
                   .owner = hv_scenario_ref (hv_arm_get_scenario (cohort->arms[map.member])),
                   .release = (GDestroyNotify) hv_scenario_unref });
  HvExhibit *exhibit =
      hv_chapter_add_chart (chapter, id, title, chart, warn_of_cells (cohort, map.member));

  map.grid = hv_density_grid_for (map_of (cohort, map.member));
  map.chart = chart;
  exhibit->flags = HV_EXHIBIT_HALF_WIDTH;
  hv_exhibit_link (exhibit, cohort, rank_in_cell, &map, sizeof map);
}

/* A side's maps share one key, so that A and B can be compared by eye. */
static void
add_loss_maps (HvChapter *chapter, HvCohort *cohort, guint side)
{
  g_autoptr (GPtrArray) densities = g_ptr_array_new_with_free_func (g_free);
  double most = 0;

  for (guint member = 0; member < cohort->member_count; member++)
    g_ptr_array_add (densities, measure_density (cohort, member, side, &most));
  for (guint member = 0; member < cohort->member_count; member++)
    add_loss_map (chapter, cohort, (LossMap){ .side = side, .member = member },
                  densities->pdata[member], most);
}

void
hv_tell_losses (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, view);
  HvExchange exchanges[HV_MAX_MEMBERS] = { 0 };

  if (!hv_tell_cohort (chapter, cohort))
    return;
  for (guint member = 0; member < cohort->member_count; member++)
    exchanges[member] = hv_cohort_measure_exchange (cohort, member);
  add_exchange (chapter, cohort, exchanges);
  add_value_table (chapter, cohort, exchanges);
  for (guint side = 0; side < HV_SIDE_COUNT; side++)
    add_loss_maps (chapter, cohort, side);
  add_type_table (chapter, cohort);
}
