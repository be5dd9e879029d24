/* Moving and turning. */
#include "mapping/edit/private.h"

HvPoint
hv_edit_bring_inside (const HvMapSpec *spec, HvPoint at)
{
  return (HvPoint){ hv_edit_snap (hv_clamp (at.x, 0, HV_MAP_UNITS (spec->width - 1))),
                    hv_edit_snap (hv_clamp (at.y, 0, HV_MAP_UNITS (spec->height - 1))) };
}

/* For a feature that has a point of its own. */
static HvPoint *
point_of (HvMapSpec *spec, HvFeature feature)
{
  return (HvPoint *) hv_feature_get_point (spec, feature);
}

static void
shift (HvMapSpec *spec, HvPoint *point, HvPoint by)
{
  *point = hv_edit_bring_inside (spec, hv_point_add (*point, by));
}

void
hv_edit_move (HvMapSpec *spec, HvFeature feature, HvPoint to)
{
  HvPoint by = hv_point_subtract (to, hv_feature_get_place (spec, feature));

  if (feature.kind == HV_FEATURE_RIVER)
    hv_edit_move_river_point (spec, feature.index, to);
  else if (feature.kind == HV_FEATURE_CROSSING)
    hv_edit_seat_crossing (spec, feature.index, to.x);
  else if (feature.kind == HV_FEATURE_ROAD)
    {
      shift (spec, &spec->nodes[spec->roads[feature.index].from].at, by);
      shift (spec, &spec->nodes[spec->roads[feature.index].to].at, by);
    }
  else
    shift (spec, point_of (spec, feature), by);
}

void
hv_edit_move_all (HvMapSpec *spec, HvFeature feature, HvPoint to)
{
  HvPoint by = hv_point_subtract (to, hv_feature_get_place (spec, feature));
  const int32_t count = hv_feature_count_like (spec, feature);

  if (!hv_feature_is_deployment (feature))
    {
      hv_edit_move (spec, feature, to);
      return;
    }
  for (feature.index = 0; feature.index < count; feature.index++)
    {
      HvPoint at = hv_feature_get_place (spec, feature);

      by.x = hv_clamp (by.x, -at.x, HV_MAP_UNITS (spec->width - 1) - at.x);
      by.y = hv_clamp (by.y, -at.y, HV_MAP_UNITS (spec->height - 1) - at.y);
    }
  for (feature.index = 0; feature.index < count; feature.index++)
    shift (spec, point_of (spec, feature), by);
}

void
hv_edit_turn (HvMapSpec *spec, HvFeature feature, int32_t angle)
{
  int32_t degrees = hv_angle_to_whole_degrees (angle);

  angle = hv_angle_from_compass (degrees * HV_MILLI);
  if (feature.kind == HV_FEATURE_POST)
    spec->sides[feature.side].posts[feature.group].posts[feature.index].facing = angle;
  else if (feature.kind == HV_FEATURE_SITE)
    spec->sides[feature.side].sites[feature.group].facing = angle;
  else if (feature.kind == HV_FEATURE_FORT)
    spec->sides[feature.side].forts[feature.index].facing = angle;
  else if (feature.kind == HV_FEATURE_BUILDING)
    spec->buildings[feature.index].box.angle = angle;
  else if (feature.kind == HV_FEATURE_FIELD)
    spec->fields[feature.index].angle = angle;
}
