/* The map from above, to be edited by pointer or keyboard. */
#pragma once

#include <adwaita.h>

#include "app/model/appraiser.h"
#include "chart/plan.h"

#define HV_PLAN_ZOOM_STEP 1.4

#define HV_TYPE_PLAN_VIEW (hv_plan_view_get_type ())
G_DECLARE_FINAL_TYPE (HvPlanView, hv_plan_view, HV, PLAN_VIEW, GtkWidget)

HvPlanView *hv_plan_view_new (HvMapEditor *editor, HvAppraiser *appraiser);

HvMapWindow hv_plan_view_get_window (HvPlanView *self);

/* About the middle; a factor above 1 moves closer. */
void hv_plan_view_zoom (HvPlanView *self, double factor);
void hv_plan_view_fit (HvPlanView *self);

void hv_plan_view_show_regions (HvPlanView *self, gboolean has_regions);

/* Scrolls no further than is needed to show the point. */
void hv_plan_view_reveal (HvPlanView *self, HvPoint at);
