#include "app/panels/panels.h"

#include <glib/gi18n.h>

const HvPanelInfo hv_panels[] = {
  { "battlefield", N_ ("Battlefield"), "halden-battlefield-symbolic", "<Control>1",
    hv_battlefield_panel_new, .area = PANEL_AREA_CENTER },
  { "forces", N_ ("Forces"), "halden-forces-symbolic", "<Control>5", hv_forces_panel_new,
    .area = PANEL_AREA_START },
  { "objective", N_ ("Objective"), "halden-objective-symbolic", "<Control>6",
    hv_objective_panel_new, .area = PANEL_AREA_END },
  { "inspector", N_ ("Inspector"), "halden-inspector-symbolic", "<Control>7",
    hv_inspector_panel_new, .area = PANEL_AREA_END },
  { "parameters", N_ ("Parameters"), "halden-parameters-symbolic", "<Control>2",
    hv_parameters_panel_new, .group = HV_PANELS_SCENARIO, .area = PANEL_AREA_START },
  { "production", N_ ("Production"), "halden-production-symbolic", NULL, hv_production_panel_new,
    .group = HV_PANELS_SCENARIO, .area = PANEL_AREA_START, .starts_closed = TRUE },
  { "map-editor", N_ ("Map Editor"), "halden-map-editor-symbolic", "<Control>m",
    hv_map_editor_panel_new, .group = HV_PANELS_SCENARIO, .area = PANEL_AREA_CENTER,
    .starts_closed = TRUE, .fills_below = G_MAXINT },
  { "charts", N_ ("Charts"), "halden-charts-symbolic", "<Control>3", hv_charts_panel_new,
    .area = PANEL_AREA_BOTTOM },
  { "batch", N_ ("Batch"), "halden-batch-symbolic", "<Control>4", hv_batch_panel_new,
    .group = HV_PANELS_TOOLS, .area = PANEL_AREA_END },
  { "studies", N_ ("Studies"), "halden-studies-symbolic", "<Control>0", hv_studies_panel_new,
    .group = HV_PANELS_FINDINGS, .area = PANEL_AREA_END },
  { "log", N_ ("Log"), "halden-log-symbolic", "<Control>9", hv_log_panel_new,
    .area = PANEL_AREA_BOTTOM },
  { "results", N_ ("Results"), "halden-results-symbolic", "<Control>8", hv_results_panel_new,
    .area = PANEL_AREA_CENTER, .group = HV_PANELS_FINDINGS },
  { "compare", N_ ("Compare"), "halden-compare-symbolic", "<Control><Shift>c", hv_compare_panel_new,
    .group = HV_PANELS_TOOLS, .area = PANEL_AREA_CENTER, .starts_closed = TRUE,
    .fills_below = 1400 },
  { "rank", N_ ("Rank"), "halden-rank-symbolic", NULL, hv_rank_panel_new, .group = HV_PANELS_TOOLS,
    .area = PANEL_AREA_END, .starts_closed = TRUE },
  { "sweep", N_ ("Sweep"), "halden-sweep-symbolic", NULL, hv_sweep_panel_new,
    .group = HV_PANELS_TOOLS, .area = PANEL_AREA_END, .starts_closed = TRUE },
  { "sensitivity", N_ ("Sensitivity"), "halden-sensitivity-symbolic", NULL,
    hv_sensitivity_panel_new, .group = HV_PANELS_TOOLS, .area = PANEL_AREA_END,
    .starts_closed = TRUE },
  { "balance", N_ ("Balance"), "halden-balance-symbolic", NULL, hv_balance_panel_new,
    .group = HV_PANELS_TOOLS, .area = PANEL_AREA_END, .starts_closed = TRUE },
  { "optimise", N_ ("Optimise"), "halden-optimise-symbolic", NULL, hv_optimise_panel_new,
    .group = HV_PANELS_TOOLS, .area = PANEL_AREA_END, .starts_closed = TRUE },
  { "twin", N_ ("Twin Replay"), "halden-twin-symbolic", "<Control><Shift>t", hv_twin_panel_new,
    .group = HV_PANELS_FINDINGS, .area = PANEL_AREA_CENTER, .starts_closed = TRUE,
    .fills_below = G_MAXINT },
  { "turning-points", N_ ("Turning Points"), "halden-turning-points-symbolic", NULL,
    hv_turning_panel_new, .group = HV_PANELS_TOOLS, .area = PANEL_AREA_END, .starts_closed = TRUE },
  { "odds", N_ ("Odds Calculator"), "halden-dice-symbolic", "<Control><Shift>o", hv_odds_panel_new,
    .group = HV_PANELS_TOOLS, .area = PANEL_AREA_CENTER, .starts_closed = TRUE,
    .fills_below = G_MAXINT },
  { NULL },
};

const HvPanelInfo *
hv_panel_find (const char *id)
{
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    if (g_str_equal (panel->id, id))
      return panel;
  return NULL;
}
