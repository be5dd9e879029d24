#include "config.h"

#include "mapping/feature.h"

#include <glib/gi18n-lib.h>

static gboolean
has_sides (HvFeatureKind kind)
{
  return (kind >= HV_FEATURE_POST && kind <= HV_FEATURE_AIR_WAYPOINT) || kind == HV_FEATURE_RAILWAY;
}

static int32_t
count_groups (const HvMapSpec *spec, HvFeatureKind kind)
{
  if (kind == HV_FEATURE_APPROACH || kind == HV_FEATURE_ONWARD)
    return spec->crossing_count;
  return kind == HV_FEATURE_POST ? HV_POSTS_COUNT : kind == HV_FEATURE_SITE ? HV_SITE_COUNT : 1;
}

int
hv_feature_get_side (HvFeature feature)
{
  if (feature.kind == HV_FEATURE_APPROACH || feature.kind == HV_FEATURE_ONWARD)
    return HV_ATTACKER;
  return has_sides (feature.kind) ? feature.side : HV_NONE;
}

const HvPath *
hv_feature_get_path (const HvMapSpec *spec, HvFeature feature)
{
  switch (feature.kind)
    {
    case HV_FEATURE_DRONE_WAYPOINT:
      return &spec->sides[feature.side].drone_patrol;
    case HV_FEATURE_AIR_WAYPOINT:
      return &spec->sides[feature.side].air_patrol;
    case HV_FEATURE_RAILWAY:
      return &spec->sides[feature.side].railway;
    case HV_FEATURE_APPROACH:
      return &spec->crossings[feature.group].approach;
    case HV_FEATURE_ONWARD:
      return &spec->crossings[feature.group].onward;
    case HV_FEATURE_RIVER:
      return &spec->river;
    default:
      return NULL;
    }
}

int32_t
hv_feature_trace_line (const HvMapSpec *spec, HvFeature feature, HvPoint line[HV_MAX_LINE_POINTS])
{
  const HvPath *path = hv_feature_get_path (spec, feature);
  const HvCrossingSpec *way = &spec->crossings[feature.group];
  int32_t count = 0;

  if (feature.kind == HV_FEATURE_APPROACH)
    line[count++] = spec->sides[HV_ATTACKER].sites[HV_SITE_FORWARD_POINT].at;
  if (feature.kind == HV_FEATURE_ONWARD)
    line[count++] = spec->nodes[way->north_node].at;
  for (int32_t index = 0; index < path->count; index++)
    line[count++] = path->points[index];
  if (feature.kind == HV_FEATURE_APPROACH)
    line[count++] = spec->nodes[way->south_node].at;
  if (feature.kind == HV_FEATURE_ONWARD)
    line[count++] = spec->bridgehead;
  if (hv_feature_is_patrol (feature))
    line[count++] = path->points[0];
  return count;
}

int
hv_feature_get_unit_type (const HvMapSpec *spec, const HvParams *params, HvFeature feature)
{
  static const HvUnitType sites[HV_SITE_COUNT] = { HV_RAILHEAD, HV_DEPOT, HV_FORWARD_POINT,
                                                   HV_HEADQUARTERS, HV_AIRCRAFT };

  switch (feature.kind)
    {
    case HV_FEATURE_POST:
      return hv_post_holders (spec, params, feature.side,
                              (HvPostNumber){ feature.group, feature.index })
          .type;
    case HV_FEATURE_SITE:
      return sites[feature.group];
    case HV_FEATURE_DRONE_WAYPOINT:
      return HV_DRONE;
    case HV_FEATURE_AIR_WAYPOINT:
      return HV_AIRCRAFT;
    case HV_FEATURE_APPROACH:
    case HV_FEATURE_ONWARD:
      return spec->crossings[feature.group].role == HV_FOOT_FORD ? HV_INFANTRY : HV_TANK;
    default:
      return HV_NONE;
    }
}

int32_t
hv_feature_count_like (const HvMapSpec *spec, HvFeature feature)
{
  if (feature.group >= count_groups (spec, feature.kind))
    return 0;

  const HvPath *path = hv_feature_get_path (spec, feature);
  const int32_t counts[HV_FEATURE_KIND_COUNT] = {
    [HV_FEATURE_SITE] = 1,
    [HV_FEATURE_FORT] = spec->sides[feature.side].fort_count,
    [HV_FEATURE_OBJECTIVE] = 1,
    [HV_FEATURE_BRIDGEHEAD] = 1,
    [HV_FEATURE_CROSSING] = spec->crossing_count,
    [HV_FEATURE_NODE] = spec->node_count,
    [HV_FEATURE_ROAD] = spec->road_count,
    [HV_FEATURE_PLACE] = spec->place_count,
    [HV_FEATURE_BUILDING] = spec->building_count,
    [HV_FEATURE_WOOD] = spec->wood_count,
    [HV_FEATURE_HILL] = spec->hill_count,
    [HV_FEATURE_FIELD] = spec->field_count,
  };

  if (feature.kind == HV_FEATURE_POST)
    return spec->sides[feature.side].posts[feature.group].count;
  return path != NULL ? path->count : counts[feature.kind];
}

gboolean
hv_feature_exists (const HvMapSpec *spec, HvFeature feature)
{
  return feature.index >= 0 && feature.index < hv_feature_count_like (spec, feature);
}

GArray *
hv_features_list (const HvMapSpec *spec)
{
  GArray *features = g_array_new (FALSE, FALSE, sizeof (HvFeature));

  for (HvFeatureKind kind = HV_FEATURE_POST; kind < HV_FEATURE_KIND_COUNT; kind++)
    for (int32_t side = 0; side < (has_sides (kind) ? HV_SIDE_COUNT : 1); side++)
      for (int32_t group = 0; group < count_groups (spec, kind); group++)
        for (HvFeature next = { kind, side, group, 0 }; hv_feature_exists (spec, next);
             next.index++)
          g_array_append_val (features, next);
  return features;
}

static HvPoint
between_nodes (const HvMapSpec *spec, int32_t from, int32_t to)
{
  return hv_point_between (spec->nodes[from].at, spec->nodes[to].at, 1, 2);
}

const HvPoint *
hv_feature_get_point (const HvMapSpec *spec, HvFeature feature)
{
  const int32_t index = feature.index;

  switch (feature.kind)
    {
    case HV_FEATURE_POST:
      return &spec->sides[feature.side].posts[feature.group].posts[index].at;
    case HV_FEATURE_SITE:
      return &spec->sides[feature.side].sites[feature.group].at;
    case HV_FEATURE_FORT:
      return &spec->sides[feature.side].forts[index].at;
    case HV_FEATURE_OBJECTIVE:
      return &spec->objective.centre;
    case HV_FEATURE_BRIDGEHEAD:
      return &spec->bridgehead;
    case HV_FEATURE_NODE:
      return &spec->nodes[index].at;
    case HV_FEATURE_PLACE:
      return &spec->places[index].at;
    case HV_FEATURE_BUILDING:
      return &spec->buildings[index].box.centre;
    case HV_FEATURE_WOOD:
      return &spec->woods[index].centre;
    case HV_FEATURE_HILL:
      return &spec->hills[index].centre;
    case HV_FEATURE_FIELD:
      return &spec->fields[index].centre;
    default:
      return &hv_feature_get_path (spec, feature)->points[index];
    }
}

HvPoint
hv_feature_get_place (const HvMapSpec *spec, HvFeature feature)
{
  int32_t index = feature.index;

  if (feature.kind == HV_FEATURE_CROSSING)
    return between_nodes (spec, spec->crossings[index].south_node,
                          spec->crossings[index].north_node);
  if (feature.kind == HV_FEATURE_ROAD)
    return between_nodes (spec, spec->roads[index].from, spec->roads[index].to);
  return *hv_feature_get_point (spec, feature);
}

gboolean
hv_junction_is_used (const HvMapSpec *spec, int32_t node)
{
  for (int32_t index = 0; index < spec->road_count; index++)
    if (spec->roads[index].from == node || spec->roads[index].to == node)
      return TRUE;
  for (int32_t index = 0; index < spec->crossing_count; index++)
    if (spec->crossings[index].south_node == node || spec->crossings[index].north_node == node)
      return TRUE;
  return FALSE;
}

int32_t
hv_feature_get_facing (const HvMapSpec *spec, HvFeature feature)
{
  switch (feature.kind)
    {
    case HV_FEATURE_POST:
      return spec->sides[feature.side].posts[feature.group].posts[feature.index].facing;
    case HV_FEATURE_SITE:
      return spec->sides[feature.side].sites[feature.group].facing;
    case HV_FEATURE_FORT:
      return spec->sides[feature.side].forts[feature.index].facing;
    case HV_FEATURE_BUILDING:
      return spec->buildings[feature.index].box.angle;
    case HV_FEATURE_FIELD:
      return spec->fields[feature.index].angle;
    default:
      return HV_NONE;
    }
}

/* Translators: in these, %s is a side, such as Granite, and %d counts from 1. */
static const char *const post_titles[HV_POSTS_COUNT] = {
  N_ ("%s infantry post %d"), N_ ("%s tank post %d"),   N_ ("%s support post %d"),
  N_ ("%s gun post %d"),      N_ ("%s bunker %d"),      N_ ("%s launcher post %d"),
  N_ ("%s anti-air post %d"), N_ ("%s entry point %d"),
};
static const char *const site_titles[HV_SITE_COUNT] = {
  N_ ("%s railhead"),     N_ ("%s depot"),    N_ ("%s forward point"),
  N_ ("%s headquarters"), N_ ("%s airstrip"),
};

char *
hv_feature_describe (const HvMapSpec *spec, HvFeature feature)
{
  const char *side = _ (hv_side_names[feature.side].label);
  const int index = feature.index, number = index + 1;

  switch (feature.kind)
    {
    case HV_FEATURE_POST:
      return g_strdup_printf (_ (post_titles[feature.group]), side, number);
    case HV_FEATURE_SITE:
      return g_strdup_printf (_ (site_titles[feature.group]), side);
    case HV_FEATURE_FORT:
      return g_strdup_printf (_ ("%s fort %d"), side, number);
    case HV_FEATURE_DRONE_WAYPOINT:
      return g_strdup_printf (_ ("%s drone waypoint %d"), side, number);
    case HV_FEATURE_AIR_WAYPOINT:
      return g_strdup_printf (_ ("%s air waypoint %d"), side, number);
    case HV_FEATURE_RAILWAY:
      return g_strdup_printf (_ ("%s railway point %d"), side, number);
    case HV_FEATURE_APPROACH:
      return g_strdup_printf (_ ("Waypoint %d before %s"), number,
                              spec->crossings[feature.group].name);
    case HV_FEATURE_ONWARD:
      return g_strdup_printf (_ ("Waypoint %d beyond %s"), number,
                              spec->crossings[feature.group].name);
    case HV_FEATURE_OBJECTIVE:
      return g_strdup (C_ ("on a map", "Objective"));
    case HV_FEATURE_BRIDGEHEAD:
      return g_strdup (_ ("Bridgehead"));
    case HV_FEATURE_CROSSING:
      return g_strdup (spec->crossings[index].name);
    case HV_FEATURE_NODE:
      return g_strdup_printf (_ ("Junction “%s”"), spec->nodes[index].name);
    case HV_FEATURE_ROAD:
      return g_strdup_printf (spec->roads[index].is_track ? _ ("Track from “%s” to “%s”")
                                                          : _ ("Road from “%s” to “%s”"),
                              spec->nodes[spec->roads[index].from].name,
                              spec->nodes[spec->roads[index].to].name);
    case HV_FEATURE_RIVER:
      return g_strdup_printf (_ ("River point %d"), number);
    case HV_FEATURE_PLACE:
      return g_strdup_printf (_ ("Place “%s”"), spec->places[index].name);
    case HV_FEATURE_BUILDING:
      return g_strdup_printf (_ ("Building %d"), number);
    case HV_FEATURE_WOOD:
      return g_strdup_printf (_ ("Wood %d"), number);
    case HV_FEATURE_HILL:
      return g_strdup_printf (_ ("Hill %d"), number);
    default:
      return g_strdup_printf (_ ("Field %d"), number);
    }
}

char *
hv_place_describe (HvPoint at)
{
  return g_strdup_printf ("(%d, %d)", hv_whole_units (at.x), hv_whole_units (at.y));
}
