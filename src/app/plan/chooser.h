/* Names what is selected, and lists all that could be, beside the buttons that copy and remove it.
 */
#pragma once

#include "app/plan/view.h"

GtkWidget *hv_plan_chooser_new (HvMapEditor *editor, HvPlanView *view);
