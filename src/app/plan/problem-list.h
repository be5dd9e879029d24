/* Why the map cannot be played, numbered as on the plan. Choosing one goes to its place. */
#pragma once

#include "app/plan/view.h"

GtkWidget *hv_problem_list_new (HvMapEditor *editor, HvAppraiser *appraiser, HvPlanView *view);
