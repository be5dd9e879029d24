#include "config.h"

#include "report/tell-tolls.h"

#include "chart/bar-chart.h"
#include "chart/matrix-chart.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "study/tolls.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The causes and types of a side's losses that occurred in either member. */
typedef struct
{
  guint side, member;
  int rows, columns;
  guint types[HV_UNIT_TYPE_COUNT], causes[HV_CAUSE_COUNT];
  guint most;
} KillGrid;

static KillGrid
lay_out_kills (const HvKills kills[HV_MAX_MEMBERS], guint side)
{
  gboolean has_cause[HV_CAUSE_COUNT] = { 0 };
  KillGrid grid = { .side = side };

  for (guint type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      gboolean was_lost = FALSE;

      for (guint cause = 0; cause < HV_CAUSE_COUNT; cause++)
        {
          guint count =
              MAX (kills[0].counts[side][cause][type], kills[1].counts[side][cause][type]);

          grid.most = MAX (grid.most, count);
          has_cause[cause] |= count > 0;
          was_lost |= count > 0;
        }
      if (was_lost)
        grid.types[grid.rows++] = type;
    }
  for (guint cause = 0; cause < HV_CAUSE_COUNT; cause++)
    if (has_cause[cause])
      grid.causes[grid.columns++] = cause;
  return grid;
}

static const char *
name_cause (guint cause)
{
  if (cause == HV_CAUSE_OWN_SIDE)
    return _ ("Own side");
  return cause == HV_CAUSE_NO_KILLER ? _ ("No killer") : _ (hv_unit_types[cause].name.label);
}

/* Those with the most such losses come first. */
static double
rank_by_kills (G_GNUC_UNUSED const HvCohort *cohort, guint member, const HvRun *run, int spot,
               gconstpointer data)
{
  const KillGrid *grid = data;
  guint type = grid->types[spot / grid->columns], cause = grid->causes[spot % grid->columns];
  guint count, matches = 0;
  const HvLoss *losses = hv_run_get_losses (run, &count);

  for (guint i = 0; i < count && member == grid->member; i++)
    matches += losses[i].side == grid->side && losses[i].type == type
               && hv_loss_get_cause (losses[i]) == cause;
  return hv_rank_by_most (matches);
}

static HvChart *
chart_kills (const KillGrid *grid, const HvKills *kills, guint runs)
{
  HvChart *chart =
      hv_matrix_chart_new ((HvMatrix){ .rows = grid->rows,
                                       .columns = grid->columns,
                                       .row_title = _ ("Lost"),
                                       .column_title = _ ("Destroyed by"),
                                       .quantity = { .title = _ ("Units in a battle"),
                                                     .decimals = 2,
                                                     .high = (double) grid->most / runs },
                                       .tone = hv_tone_of_side (grid->side),
                                       .is_compact = true });

  for (int column = 0; column < grid->columns; column++)
    hv_matrix_chart_set_column (chart, column, name_cause (grid->causes[column]), false);
  for (int row = 0; row < grid->rows; row++)
    {
      hv_matrix_chart_set_row (chart, row, _ (hv_unit_types[grid->types[row]].plural), false);
      for (int column = 0; column < grid->columns; column++)
        {
          double count = kills->counts[grid->side][grid->causes[column]][grid->types[row]];

          if (count > 0)
            hv_matrix_chart_set_cell (chart, row, column, (HvMatrixCell){ .value = count / runs });
        }
    }
  return chart;
}

static char *
describe_kills (const KillGrid *grid)
{
  GString *text =
      g_string_new (_ ("Mean losses in a battle, by the enemy unit that dealt the last blow."));

  if (grid->causes[grid->columns - 1] == HV_CAUSE_NO_KILLER)
    hv_paragraph_add (text, "%s",
                      _ ("Those with no killer fell with a bridge, or could not land."));
  return g_string_free (text, FALSE);
}

void
hv_tell_kills (HvChapter *chapter, HvCohort *cohort)
{
  HvKills kills[HV_MAX_MEMBERS] = { 0 };

  for (guint member = 0; member < cohort->member_count; member++)
    hv_cohort_count_kills (cohort, member, &kills[member]);
  for (guint side = 0; side < HV_SIDE_COUNT; side++)
    for (KillGrid grid = lay_out_kills (kills, side);
         grid.member < cohort->member_count && grid.rows > 0; grid.member++)
      {
        g_autofree char *id = hv_member_id (cohort, grid.member, side, "killers");
        g_autofree char *title =
            hv_member_label (cohort, grid.member,
                             side == HV_ATTACKER ? _ ("What destroyed the attacker’s units")
                                                 : _ ("What destroyed the defender’s units"));
        HvExhibit *exhibit = hv_chapter_add_chart (
            chapter, id, title, chart_kills (&grid, &kills[grid.member], cohort->count),
            describe_kills (&grid));

        hv_exhibit_link (exhibit, cohort, rank_by_kills, &grid, sizeof grid);
      }
}

#define SHORTAGE_KINDS 3
#define SHORTAGE_COUNT (HV_SIDE_COUNT * SHORTAGE_KINDS)

static int
shortage_metric (int row)
{
  static const int kinds[SHORTAGE_KINDS] = { HV_SIDE_METRIC_no_ammo_unit_s,
                                             HV_SIDE_METRIC_no_fuel_unit_s,
                                             HV_SIDE_METRIC_no_supply_unit_s };

  return hv_side_metric (row / SHORTAGE_KINDS, kinds[row % SHORTAGE_KINDS]);
}

static double
rank_by_shortage (const HvCohort *cohort, guint member, const HvRun *run, int spot,
                  gconstpointer data)
{
  const int *rows = data;

  if (hv_cohort_group_of (cohort, member, run) != (guint) spot % HV_GROUP_COUNT)
    return NAN;
  return hv_rank_by_most (hv_run_get_value (run, rows[spot / HV_GROUP_COUNT]));
}

static HvBar
make_shortage_bar (const HvCohort *cohort, guint group, int metric)
{
  HvMoments moments = hv_spread_sum_group (cohort, group, metric);
  HvInterval interval = hv_study_mean_interval (cohort->study, &moments);

  return (HvBar){ .value = moments.count > 0 ? moments.mean : NAN,
                  .interval = isfinite (interval.high)
                                  ? (HvInterval){ MAX (interval.low, 0), interval.high }
                                  : (HvInterval){ 0 } };
}

/* Adds a row for each shortage that occurred, notes its metric, and returns how many. */
static int
add_shortage_rows (HvChart *chart, const HvCohort *cohort, int rows[SHORTAGE_COUNT])
{
  int count = 0;

  for (int shortage = 0; shortage < SHORTAGE_COUNT; shortage++)
    {
      int metric = shortage_metric (shortage);
      const HvBar bars[] = { make_shortage_bar (cohort, 0, metric),
                             make_shortage_bar (cohort, 1, metric) };
      g_autofree char *label = hv_word_column (metric);

      if (bars[0].value > 0 || bars[1].value > 0)
        {
          rows[count++] = metric;
          hv_bar_chart_add_row (chart, label, bars);
        }
    }
  return count;
}

void
hv_tell_shortages (HvChapter *chapter, HvCohort *cohort)
{
  const HvQuantity time = { .title = _ ("Mean in a battle"), .unit = _ ("unit-s"), .decimals = 1 };
  g_autoptr (HvChart) chart = hv_bar_chart_new (HV_BARS_GROUPED, _ ("Shortage"), time);
  int rows[SHORTAGE_COUNT] = { 0 };

  for (guint group = 0; group < HV_GROUP_COUNT; group++)
    hv_bar_chart_add_series (chart, hv_group_name (cohort, group), hv_group_tone (cohort, group));
  if (add_shortage_rows (chart, cohort, rows) == 0)
    {
      hv_chapter_add_text (
          chapter, HV_EXHIBIT_TEXT, "shortages",
          g_strdup (_ ("No unit ran out of ammunition, fuel or supply in these runs.")));
      return;
    }

  HvExhibit *exhibit = hv_chapter_add_chart (
      chapter, "shortages", _ ("Out of ammunition, fuel or supply"), hv_chart_ref (chart),
      g_strdup (_ ("Seconds summed over a side’s units, with the mean’s 95% interval. A shortage "
                   "that never occurred has no row. A longer battle has more time to run short.")));

  hv_exhibit_link (exhibit, cohort, rank_by_shortage, rows, sizeof rows);
}

/* The members may fight on different maps, so each has rows of its own. */
typedef struct
{
  guint member, crossing;
} CrossingRow;

static double
rank_by_crossing (G_GNUC_UNUSED const HvCohort *cohort, guint member, const HvRun *run, int row,
                  gconstpointer data)
{
  const CrossingRow *rows = data;
  HvCrossingUse use = hv_run_get_crossing (run, rows[row].crossing);

  if (member != rows[row].member || (use.crossed == 0 && use.times_lost == 0))
    return NAN;
  return -use.crossed;
}

static HvTable *
begin_crossings (void)
{
  const HvColumn columns[] = {
    { _ ("Crossing"), "crossing", NULL, FALSE },
    { _ ("Used in"), "used_pct", _ ("The share of runs in which a unit came over."), TRUE },
    { _ ("Units over"), "mean_crossed", _ ("The mean in a battle, either way."), TRUE },
    { _ ("Destroyed in"), "destroyed_pct", _ ("The share of runs in which it fell."), TRUE },
  };

  return hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));
}

static void
add_crossing (HvTable *table, const HvCohort *cohort, guint member, const HvCrossingSpec *spec,
              const HvCrossingToll *toll)
{
  double mean = (double) toll->crossed / cohort->count;
  double fallen = hv_share_of (toll->runs_lost, cohort->count);
  const HvTableCell cells[] = {
    hv_cell_text (hv_member_label (cohort, member, spec->name)),
    hv_cell_share (hv_share_of (toll->runs_used, cohort->count)),
    { .text = hv_format_number (mean, 1), .number = mean },
    hv_cell_share (hv_role_is_bridge (spec->role) ? fallen : NAN),
  };

  hv_table_add_row (table, cells);
}

void
hv_tell_crossings (HvChapter *chapter, HvCohort *cohort)
{
  HvCrossingToll tolls[HV_MAX_MEMBERS][HV_MAX_CROSSINGS];
  CrossingRow rows[HV_MAX_MEMBERS * HV_MAX_CROSSINGS] = { 0 };
  HvTable *table = begin_crossings ();

  for (guint member = 0; member < cohort->member_count; member++)
    hv_cohort_count_crossings (cohort, member, tolls[member]);
  for (int crossing = 0; crossing < HV_MAX_CROSSINGS; crossing++)
    for (guint member = 0; member < cohort->member_count; member++)
      {
        const HvMapSpec *map = hv_shared_map_get_spec (
            hv_scenario_get_map (hv_arm_get_scenario (cohort->arms[member])));

        if (crossing >= map->crossing_count)
          continue;
        rows[hv_table_count_rows (table)] = (CrossingRow){ member, crossing };
        add_crossing (table, cohort, member, &map->crossings[crossing], &tolls[member][crossing]);
      }

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "crossings", _ ("Crossings"), table,
      g_strdup (_ ("Units over is the mean in a battle, either way. A ford cannot be destroyed.")));

  hv_exhibit_link (exhibit, cohort, rank_by_crossing, rows, sizeof rows);
}
