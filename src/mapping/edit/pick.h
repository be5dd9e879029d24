/* Which feature a pointer means. */
#pragma once

#include "mapping/feature.h"

/* The features that are on offer at one time. Both have the objective and the bridgehead. */
typedef enum
{
  HV_PLAN_DEPLOYMENT,
  HV_PLAN_LAND,
} HvPlanLayer;

gboolean hv_plan_layer_has (HvPlanLayer layer, HvFeature feature);

/* The nearest within `reach`; or else the fort, building, road, wood or field that covers the
 * point. */
HvFeature hv_pick_feature (const HvMapSpec *spec, HvPlanLayer layer, HvPoint at, int32_t reach);

HvFeature hv_pick_nearest_of_kind (const HvMapSpec *spec, HvFeatureKind kind, HvPoint at,
                                   int32_t reach);

/* The next or the previous in the layer, going round. From none, the first or the last. */
HvFeature hv_pick_next (const HvMapSpec *spec, HvPlanLayer layer, HvFeature from, int direction);

/* The handle that turns a feature or sets its radius, when pointers have that reach. False if it
 * has none. */
gboolean hv_pick_find_knob (const HvMapSpec *spec, HvFeature feature, int32_t reach, HvPoint *knob);
