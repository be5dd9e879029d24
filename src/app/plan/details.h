/* What is selected in the map editor, as a form; with nothing selected, the map itself. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/appraiser.h"
#include "app/plan/view.h"

#define HV_TYPE_PLAN_DETAILS (hv_plan_details_get_type ())
G_DECLARE_FINAL_TYPE (HvPlanDetails, hv_plan_details, HV, PLAN_DETAILS, GtkBox)

/* It borrows the view, in which it reveals what is chosen from its list. */
HvPlanDetails *hv_plan_details_new (HvMapEditor *editor, HvAppraiser *appraiser, HvPlanView *view);

/* Gives the focus to the first field, which is the name if there is one. */
void hv_plan_details_focus (HvPlanDetails *self);
