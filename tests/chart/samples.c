#include "samples.h"

#include "chart/bar-chart.h"
#include "chart/battle-figures.h"
#include "chart/density-map.h"
#include "chart/histogram.h"
#include "chart/matrix-chart.h"
#include "chart/outcome-chart.h"
#include "chart/xy-chart.h"
#include "formats/shipped.h"

#define LONG_LABEL                                                                                 \
  "A <b>label</b> that goes on far beyond anything that a chart could ever find the room for, "    \
  "and then goes on again for quite as long, and then for a little longer still than that"

static const char *const names[] = { "Crossed the river", "Bridgehead", "Supplies delivered",
                                     "Captured", "Won" };

static int
count_of (Data data, int usual)
{
  return data == DATA_NONE ? 0 : data == DATA_SINGLE ? 1 : usual;
}

static const char *
word (Data data, const char *usual)
{
  return data == DATA_UNRULY ? LONG_LABEL : usual;
}

static double
value_of (Data data, int index, double usual)
{
  return data == DATA_EQUAL ? 0 : data == DATA_UNRULY && index % 5 == 3 ? NAN : usual;
}

static HvInterval
around (Data data, int index, double value, double reach)
{
  if (data == DATA_UNRULY && index % 2 == 0)
    return (HvInterval){ index % 4 == 0 ? -INFINITY : NAN, INFINITY };
  return data == DATA_EQUAL ? (HvInterval){ 0, 0 } : (HvInterval){ value - reach, value + reach };
}

static HvQuantity
share (Data data, const char *title)
{
  return (HvQuantity){ .title = word (data, title),
                       .kind = HV_SCALE_SHARE,
                       .high = data != DATA_EQUAL };
}

static HvQuantity
seconds (Data data)
{
  return (HvQuantity){ .title = word (data, "Duration"), .kind = HV_SCALE_SECONDS };
}

static HvChart *
make_convergence (Data data)
{
  HvChart *chart = hv_xy_chart_new ((HvQuantity){ .title = word (data, "Runs") },
                                    share (data, "Attacker's win rate"));

  hv_xy_chart_add_layer (
      chart, (HvXyLayer){ .tone = HV_TONE_ATTACKER, .outer_label = word (data, "95% interval") });
  for (int i = 0; i < count_of (data, 40); i++)
    {
      double y = value_of (data, i, 0.42 + sin (i) / (4 + 2 * i));

      hv_xy_chart_add_point (chart,
                             (HvXyPoint){ .x = 1 + 2500 * i,
                                          .y = y,
                                          .outer = around (data, i, y, 0.6 / sqrt (1 + 3 * i)) });
    }
  hv_xy_chart_add_reference (chart, HV_Y_AXIS, 0.6, word (data, "Target"));
  hv_xy_chart_add_zone (chart, HV_Y_AXIS, (HvInterval){ 0.55, 0.65 }, word (data, "Near enough"));
  return chart;
}

static HvChart *
make_bands (Data data)
{
  HvChart *chart = hv_xy_chart_new (seconds (data), share (data, "Strength"));

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      hv_xy_chart_add_layer (chart,
                             (HvXyLayer){ word (data, hv_side_names[side].label), HV_XY_LINE,
                                          hv_tone_of_side (side), "90% of runs", "50% of runs" });
      for (int i = 0; i < count_of (data, 31); i++)
        {
          double y = value_of (data, i, 0.98 - (0.4 + 0.25 * side) * tanh (i * i / 400.0));

          hv_xy_chart_add_point (chart, (HvXyPoint){ 12 * i, y, around (data, i, y, i * 0.008),
                                                     around (data, i, y, i * 0.003) });
        }
    }
  return chart;
}

static HvChart *
make_steps (Data data)
{
  HvChart *chart = hv_xy_chart_new (seconds (data), share (data, "Runs at or below"));

  for (unsigned arm = 0; arm < 2; arm++)
    {
      hv_xy_chart_add_layer (chart, (HvXyLayer){ .label = word (data, arm ? "B" : "A"),
                                                 .style = HV_XY_STEPS,
                                                 .tone = hv_tone_of_arm (arm) });
      for (int i = 0; i < count_of (data, 20); i++)
        hv_xy_chart_add_point (
            chart, (HvXyPoint){ .x = value_of (data, i, 90 + 30 * arm + 8 * i + 3 * sin (i)),
                                .y = (i + 1) / 20.0 });
    }
  return chart;
}

static HvChart *
make_categories (Data data)
{
  HvChart *chart =
      hv_xy_chart_new ((HvQuantity){ 0 }, (HvQuantity){ .title = "Gain", .kind = HV_SCALE_POINTS });

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .style = HV_XY_POINTS });
  for (int i = 0; i < count_of (data, 5); i++)
    {
      double y = value_of (data, i, 0.1 * cos (i));

      hv_xy_chart_add_category (chart, word (data, names[i]));
      hv_xy_chart_add_point (chart,
                             (HvXyPoint){ .x = i, .y = y, .outer = around (data, i, y, 0.04) });
    }
  hv_xy_chart_add_reference (chart, HV_Y_AXIS, 0, NULL);
  return chart;
}

static HvChart *
scatter (Data data, int points)
{
  HvChart *chart = hv_xy_chart_new (
      seconds (data), (HvQuantity){ .title = word (data, "Supplies consumed"), .unit = "SP" });
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      hv_xy_chart_add_layer (chart, (HvXyLayer){ .label = word (data, hv_side_names[side].label),
                                                 .style = HV_XY_SCATTER,
                                                 .tone = hv_tone_of_side (side) });
      for (int i = 0; i < count_of (data, points / 2); i++)
        {
          double reach = sqrt (-2 * log (1 - g_rand_double (dice))),
                 turn = g_rand_double_range (dice, 0, 2 * G_PI);

          hv_xy_chart_add_point (
              chart,
              (HvXyPoint){ .x = value_of (data, i, 200 + 50 * side + 25 * reach * sin (turn)),
                           .y = value_of (data, i + 1, 900 + 120 * reach * cos (turn - 0.6)) });
        }
    }
  return chart;
}

HvChart *
make_crowd (int points)
{
  return scatter (DATA_ORDINARY, points);
}

static HvChart *
make_scatter (Data data)
{
  HvChart *chart = scatter (data, 60);

  hv_xy_chart_add_marker (chart, 230, 1000, word (data, "This run"));
  return chart;
}

static HvChart *
histogram (Data data, HvHistogramStyle style)
{
  bool is_spread = data == DATA_ORDINARY || data == DATA_UNRULY;
  HvBins bins = hv_bins_choose (95, is_spread ? 355 : 95, 400, HV_SCALE_SECONDS, false);
  HvChart *chart = hv_histogram_new (seconds (data), bins, style);
  g_autofree guint *counts = g_new0 (guint, bins.count);

  for (int i = 0; i < 2; i++)
    {
      bool is_arm = style == HV_HISTOGRAM_OVERLAID;

      for (int bin = 0; bin < bins.count; bin++)
        counts[bin] =
            (guint) count_of (data, (int) (3 + 40 * exp (-pow (bin - 5 - 5 * i, 2) / 14)));
      hv_histogram_add_series (chart,
                               word (data, is_arm ? (i ? "B" : "A") : hv_side_names[i].label),
                               is_arm ? hv_tone_of_arm (i) : hv_tone_of_side (i), counts);
    }
  if (style != HV_HISTOGRAM_OVERLAID)
    hv_histogram_set_marker (chart, is_spread ? 290 : 95, word (data, "This run"));
  return chart;
}

static HvChart *
make_stacked (Data data)
{
  return histogram (data, HV_HISTOGRAM_STACKED);
}

static HvChart *
make_overlaid (Data data)
{
  return histogram (data, HV_HISTOGRAM_OVERLAID);
}

static HvChart *
make_strip (Data data)
{
  return histogram (data, HV_HISTOGRAM_STRIP);
}

static HvChart *
bars (Data data, HvBarStyle style)
{
  HvChart *chart = hv_bar_chart_new (style, "Milestone", share (data, "Share of runs"));

  hv_bar_chart_add_series (chart, word (data, "A"), HV_TONE_A);
  hv_bar_chart_add_series (chart, word (data, "B"), HV_TONE_B);
  if (style == HV_BARS_TORNADO)
    hv_bar_chart_set_reference (chart, 0.5, word (data, "Now"));
  for (int i = 0; i < count_of (data, 5); i++)
    {
      HvBar pair[2];

      for (int arm = 0; arm < 2; arm++)
        {
          double value = value_of (data, i,
                                   style == HV_BARS_TORNADO ? 0.5 + (arm - 0.5) * 0.7 / (1 + i)
                                                            : 0.94 - (0.17 - 0.05 * arm) * i);

          pair[arm] =
              (HvBar){ .value = value,
                       .interval = around (data, i, value, 0.04),
                       .remark = style == HV_BARS_GROUPED ? word (data, "median 1:20") : NULL };
        }
      hv_bar_chart_add_row (chart, word (data, names[i]), pair);
    }
  return chart;
}

static HvChart *
make_funnel (Data data)
{
  return bars (data, HV_BARS_GROUPED);
}

static HvChart *
make_tornado (Data data)
{
  return bars (data, HV_BARS_TORNADO);
}

static HvChart *
make_forest (Data data)
{
  HvChart *chart =
      hv_bar_chart_new (HV_BARS_FOREST, NULL,
                        (HvQuantity){ .title = word (data, "B minus A"), .kind = HV_SCALE_POINTS });

  hv_bar_chart_set_reference (chart, 0, word (data, "No difference"));
  hv_bar_chart_set_margin (chart, (HvInterval){ -0.02, 0.02 }, word (data, "Too small to matter"));
  for (int i = 0; i < count_of (data, 5); i++)
    {
      double value = value_of (data, i, 0.12 - 0.05 * i);

      hv_bar_chart_add_row (chart, word (data, names[i]),
                            &(HvBar){ .value = value,
                                      .interval = around (data, i, value, 0.045),
                                      .is_marked = fabs (value) > 0.045 });
    }
  return chart;
}

static HvChart *
matrix (Data data, int size, bool is_diverging)
{
  int count = count_of (data, size);
  bool is_named = size <= (int) G_N_ELEMENTS (names);
  HvMatrix about = { .rows = count,
                     .columns = count,
                     .row_title = word (data, "Attack"),
                     .column_title = word (data, "Defence"),
                     .quantity = share (data, "Attacker's win rate"),
                     .tone = HV_TONE_ATTACKER,
                     .is_diverging = is_diverging,
                     .middle = 0.5 };

  if (is_named)
    {
      about.mark_labels[0] = word (data, "Best attack");
      about.mark_labels[1] = "Best defence";
      about.struck_label = "Dominated";
    }

  HvChart *chart = hv_matrix_chart_new (about);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", 10 * i);

      hv_matrix_chart_set_row (chart, i, word (data, is_named ? names[i] : number),
                               is_named && i == 1);
      hv_matrix_chart_set_column (chart, i, word (data, is_named ? names[i] : number),
                                  is_named && i == 3);
      for (int j = 0; j < count; j++)
        hv_matrix_chart_set_cell (
            chart, i, j,
            (HvMatrixCell){
                .value = value_of (data, i + j, 0.5 + 0.48 * sin (2.0 * (j - 0.7 * i) / size)),
                .marks = is_named ? (i == 0) * HV_CELL_FRAMED | (j == 0) * HV_CELL_DOTTED : 0 });
    }
  return chart;
}

static HvChart *
make_strategies (Data data)
{
  return matrix (data, 5, false);
}

static HvChart *
make_sweep (Data data)
{
  return matrix (data, 40, true);
}

static HvChart *
make_outcomes (Data data)
{
  static const guint counts[DATA_COUNT][HV_SEGMENT_COUNT] = {
    { 170, 150, 80 }, { 0 }, { 0, 1, 0 }, { 9, 0, 0 }, { 1, 99998, 1 }
  };
  HvChart *chart = hv_outcome_chart_new ();

  for (int arm = 0; arm < (data == DATA_SINGLE ? 1 : 2); arm++)
    hv_outcome_chart_add_row (chart, word (data, arm ? "B" : "A"), counts[data],
                              around (data, arm, 0.425, 0.05));
  return chart;
}

static const HvSetup *
default_setup (void)
{
  return hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
}

static HvChart *
make_density (Data data)
{
  const HvMap *map = hv_setup_map (default_setup ());
  HvDensityGrid grid = hv_density_grid_for (map);
  g_autofree double *values = g_new0 (double, (gsize) grid.rows *grid.columns);

  for (int i = 0; i < count_of (data, 900); i++)
    values[hv_density_grid_find (grid, 0.5 + i * sin (i) / 3000, 0.55 + i * cos (i) / 4000)] +=
        data != DATA_EQUAL;
  return hv_density_map_new ((HvDensity){
      .map = map, .values = values, .title = word (data, "Units lost"), .tone = HV_TONE_ATTACKER });
}

static HvChart *
make_battle_map (G_GNUC_UNUSED Data data)
{
  HvBattle *battle = hv_battle_new (default_setup (), 0);
  HvChart *chart = hv_battle_map_new (default_setup (), hv_battle_world (battle), NULL, NULL);

  hv_battle_free (battle);
  return chart;
}

static HvChart *
make_lines (Data data)
{
  HvLineChart *lines =
      hv_line_chart_new ("Strength", "%", (HvChartAxis){ .kind = HV_SCALE_SECONDS, .high = 360 },
                         (HvChartAxis){ .high = 100 });

  hv_line_chart_add_line (lines, word (data, "Ember"), HV_ATTACKER, false);
  hv_line_chart_add_line (lines, word (data, "Granite"), HV_DEFENDER, true);
  for (int i = 0; i < count_of (data, 30); i++)
    hv_line_chart_add_row (lines, 10 * i, (double[]){ 100 - i, 100 - 2 * i }, 0);
  hv_line_chart_add_mark (lines, 120, "Bridgehead", HV_ATTACKER);
  return hv_chart_from_lines (lines);
}

const Sample samples[] = {
  { "convergence", make_convergence }, { "bands", make_bands },     { "steps", make_steps },
  { "categories", make_categories },   { "scatter", make_scatter }, { "stacked", make_stacked },
  { "overlaid", make_overlaid },       { "strip", make_strip },     { "funnel", make_funnel },
  { "tornado", make_tornado },         { "forest", make_forest },   { "outcomes", make_outcomes },
  { "strategies", make_strategies },   { "sweep", make_sweep },     { "density", make_density },
  { "battle-map", make_battle_map },   { "lines", make_lines },     { NULL, NULL },
};
