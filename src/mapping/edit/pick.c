#include "mapping/edit/pick.h"

#include "mapping/edit/properties.h"

#define KNOB_REACHES 3
#define FORT_KNOB_REACHES 2 /* beyond its ring */

gboolean
hv_plan_layer_has (HvPlanLayer layer, HvFeature feature)
{
  if (feature.kind == HV_FEATURE_OBJECTIVE || feature.kind == HV_FEATURE_BRIDGEHEAD)
    return TRUE;
  return feature.kind != HV_FEATURE_NONE
         && hv_feature_is_deployment (feature) == (layer == HV_PLAN_DEPLOYMENT);
}

/* As it is drawn: never so small that a post's symbol would hide it. */
static int32_t
fort_radius (int32_t reach)
{
  return hv_max (HV_FORT_RADIUS, reach * 4 / 3);
}

/* The middle of a fort is mostly a post's, so it is also taken by the middle of its face, and by
 * its ring wherever nothing else is close. */
static int64_t
distance_squared_to (const HvMapSpec *spec, HvFeature feature, HvPoint at, int32_t reach)
{
  const HvPoint place = hv_feature_get_place (spec, feature);
  int64_t least = hv_distance_squared (at, place);

  if (feature.kind != HV_FEATURE_FORT)
    return least;

  const int32_t radius = fort_radius (reach);
  const HvPoint face = hv_point_ahead (place, hv_feature_get_facing (spec, feature), radius);

  if (hv_abs (hv_distance (at, place) - radius) <= reach / 3)
    least = hv_square (reach * 2 / 3);
  return MIN (least, hv_distance_squared (at, face));
}

static gboolean
covers (const HvMapSpec *spec, HvFeature feature, HvPoint at)
{
  const int32_t index = feature.index;

  switch (feature.kind)
    {
    case HV_FEATURE_FORT:
      return hv_within (at, hv_feature_get_place (spec, feature), HV_FORT_RADIUS);
    case HV_FEATURE_ROAD:
      return hv_segment_distance_squared (at, spec->nodes[spec->roads[index].from].at,
                                          spec->nodes[spec->roads[index].to].at)
             <= hv_square (HV_ROAD_WIDTH / 2);
    case HV_FEATURE_BUILDING:
      return hv_box_distance_squared (&spec->buildings[index].box, at) == 0;
    case HV_FEATURE_WOOD:
      return hv_within (at, spec->woods[index].centre, spec->woods[index].radius);
    case HV_FEATURE_FIELD:
      return hv_box_distance_squared (&spec->fields[index], at) == 0;
    default:
      return FALSE;
    }
}

HvFeature
hv_pick_feature (const HvMapSpec *spec, HvPlanLayer layer, HvPoint at, int32_t reach)
{
  g_autoptr (GArray) features = hv_features_list (spec);
  HvFeature nearest = HV_NO_FEATURE, covering = HV_NO_FEATURE;
  int64_t least = hv_square (reach) + 1;

  for (guint i = 0; i < features->len; i++)
    {
      HvFeature feature = g_array_index (features, HvFeature, i);
      int64_t distance = distance_squared_to (spec, feature, at, reach);

      if (!hv_plan_layer_has (layer, feature))
        continue;
      if ((covering.kind == HV_FEATURE_NONE || feature.kind == HV_FEATURE_BUILDING)
          && covers (spec, feature, at))
        covering = feature;

      /* Patrols often pass over the objective or the bridgehead, which matter more. */
      if (feature.kind != HV_FEATURE_ROAD
          && (distance < least || (distance == least && hv_feature_is_patrol (nearest))))
        {
          least = distance;
          nearest = feature;
        }
    }
  return nearest.kind != HV_FEATURE_NONE ? nearest : covering;
}

HvFeature
hv_pick_nearest_of_kind (const HvMapSpec *spec, HvFeatureKind kind, HvPoint at, int32_t reach)
{
  g_autoptr (GArray) features = hv_features_list (spec);
  HvFeature nearest = HV_NO_FEATURE;
  int64_t least = hv_square (reach) + 1;

  for (guint i = 0; i < features->len; i++)
    {
      HvFeature feature = g_array_index (features, HvFeature, i);
      int64_t distance = hv_distance_squared (at, hv_feature_get_place (spec, feature));

      if (feature.kind == kind && distance < least)
        {
          least = distance;
          nearest = feature;
        }
    }
  return nearest;
}

HvFeature
hv_pick_next (const HvMapSpec *spec, HvPlanLayer layer, HvFeature from, int direction)
{
  g_autoptr (GArray) features = hv_features_list (spec);
  const HvFeature *all = (const HvFeature *) features->data;
  const int count = (int) features->len;
  int start = direction > 0 ? count - 1 : 0;

  for (int i = 0; i < count; i++)
    if (hv_feature_equal (all[i], from))
      start = i;
  for (int steps = 1; steps <= count; steps++)
    {
      HvFeature next = all[(start + steps * direction + count) % count];

      if (hv_plan_layer_has (layer, next))
        return next;
    }
  return HV_NO_FEATURE;
}

gboolean
hv_pick_find_knob (const HvMapSpec *spec, HvFeature feature, int32_t reach, HvPoint *knob)
{
  if (hv_property_applies (HV_PROPERTY_FACING, feature))
    *knob = hv_point_ahead (
        hv_feature_get_place (spec, feature), hv_feature_get_facing (spec, feature),
        feature.kind == HV_FEATURE_FORT ? fort_radius (reach) + FORT_KNOB_REACHES * reach
                                        : KNOB_REACHES * reach);
  else if (hv_property_applies (HV_PROPERTY_RADIUS, feature))
    *knob = hv_point_ahead (hv_feature_get_place (spec, feature), 0,
                            hv_property_get (HV_PROPERTY_RADIUS, spec, feature) * HV_MAP_UNIT
                                / HV_PROPERTY_TENTHS);
  else
    return FALSE;
  return TRUE;
}
