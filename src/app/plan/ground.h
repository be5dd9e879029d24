/* The picture of a map's ground, drawn in a worker. Until a new one is ready, the last is moved and
 * stretched to fit.
 *
 * Signal "changed": there is a new picture. */
#pragma once

#include <gtk/gtk.h>

#include "chart/map-chart.h"
#include "study/shared-map.h"

#define HV_TYPE_PLAN_GROUND (hv_plan_ground_get_type ())
G_DECLARE_FINAL_TYPE (HvPlanGround, hv_plan_ground, HV, PLAN_GROUND, GObject)

/* Shows what it has, and asks for this if that is something else. */
void hv_plan_ground_snapshot (HvPlanGround *self, GtkSnapshot *snapshot, HvSharedMap *map,
                              const HvMapWindow *window, int scale_factor);
