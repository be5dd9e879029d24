/* The list of panels. The layout, the menu, the accelerators and F1 all derive from it. */
#pragma once

#include <libpanel.h>

#include "app/model/picture.h"
#include "app/model/workbench.h"

/* The sections of the Panels menu. The last two are also those of the Study menu. */
typedef enum
{
  HV_PANELS_BATTLE, /* they follow the battle on show, so they make room for a study's page */
  HV_PANELS_SCENARIO,
  HV_PANELS_TOOLS, /* each sets up a kind of study */
  HV_PANELS_FINDINGS,
  HV_PANEL_GROUP_COUNT
} HvPanelGroup;

typedef struct
{
  const char *id;    /* in settings and actions, and the name of its help page */
  const char *title; /* translated where it is shown */
  const char *icon;
  const char *accelerator; /* may be NULL */
  GtkWidget *(*create) (HvWorkbench *workbench);
  HvPanelGroup group;

  /* Its default place. Panels with the same area and frame are tabs, the first in front. */
  PanelArea area;
  guint frame;
  gboolean starts_closed;

  /* In a window narrower than this, every edge folds away while it covers the battlefield. */
  int fills_below;
} HvPanelInfo;

/* Ends with an entry whose ID is NULL. */
extern const HvPanelInfo hv_panels[];

const HvPanelInfo *hv_panel_find (const char *id);

/* As hv_take_picture () does. */
HvPicture *hv_battlefield_panel_take_picture (GtkWidget *panel);

/* The twin replay must be active. */
HvPicture *hv_twin_panel_take_picture (GtkWidget *panel, int arm);

void hv_odds_panel_show_audit (GtkWidget *panel);

GtkWidget *hv_balance_panel_new (HvWorkbench *workbench);
GtkWidget *hv_batch_panel_new (HvWorkbench *workbench);
GtkWidget *hv_battlefield_panel_new (HvWorkbench *workbench);
GtkWidget *hv_charts_panel_new (HvWorkbench *workbench);
GtkWidget *hv_compare_panel_new (HvWorkbench *workbench);
GtkWidget *hv_forces_panel_new (HvWorkbench *workbench);
GtkWidget *hv_inspector_panel_new (HvWorkbench *workbench);
GtkWidget *hv_log_panel_new (HvWorkbench *workbench);
GtkWidget *hv_map_editor_panel_new (HvWorkbench *workbench);
GtkWidget *hv_objective_panel_new (HvWorkbench *workbench);
GtkWidget *hv_odds_panel_new (HvWorkbench *workbench);
GtkWidget *hv_optimise_panel_new (HvWorkbench *workbench);
GtkWidget *hv_parameters_panel_new (HvWorkbench *workbench);
GtkWidget *hv_production_panel_new (HvWorkbench *workbench);
GtkWidget *hv_rank_panel_new (HvWorkbench *workbench);
GtkWidget *hv_results_panel_new (HvWorkbench *workbench);
GtkWidget *hv_sensitivity_panel_new (HvWorkbench *workbench);
GtkWidget *hv_studies_panel_new (HvWorkbench *workbench);
GtkWidget *hv_turning_panel_new (HvWorkbench *workbench);
GtkWidget *hv_sweep_panel_new (HvWorkbench *workbench);
GtkWidget *hv_twin_panel_new (HvWorkbench *workbench);
