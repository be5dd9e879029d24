#include "engine/map-build.h"

#include <stdlib.h>

static bool
allocate_grids (HvMap *map)
{
  size_t samples = (size_t) map->sample_columns * (size_t) map->sample_rows;

  map->cells = calloc ((size_t) map->spec.width * (size_t) map->spec.height, sizeof *map->cells);
  map->river_y = calloc ((size_t) map->spec.width, sizeof *map->river_y);
  map->terrain = calloc (samples, sizeof *map->terrain);
  map->skyline = calloc (samples, sizeof *map->skyline);
  return map->cells && map->river_y && map->terrain && map->skyline;
}

HvMap *
hv_map_new (const HvMapSpec *spec)
{
  HvMap *map = calloc (1, sizeof *map);
  int32_t squareness[HV_MAX_MAP_SIZE];
  HvRiver river = { .squareness = squareness };

  if (map == NULL)
    return NULL;
  map->spec = *spec;
  map->sample_columns = (spec->width + 1) / 2 + 1;
  map->sample_rows = (spec->height + 1) / 2 + 1;

  if (allocate_grids (map))
    {
      hv_map_trace_river (map, &river);
      hv_map_raise_terrain (map, &river);
      hv_map_lay_ground (map, &river);
      if (hv_map_plant_trunks (map))
        {
          hv_map_measure_clearance (map);
          hv_map_link_roads (map);
          hv_map_mark_stands (map);
          return map;
        }
    }
  hv_map_free (map);
  return NULL;
}

void
hv_map_free (HvMap *map)
{
  if (map == NULL)
    return;
  free (map->cells);
  free (map->river_y);
  free (map->terrain);
  free (map->skyline);
  free (map->trunks);
  free (map);
}

int32_t
hv_map_terrain_height (const HvMap *map, HvPoint at)
{
  const int32_t spacing = 1 << HV_SAMPLE_BITS;
  HvPoint on_map = hv_map_clamp (map, at);
  const int16_t *south = &map->terrain[(on_map.y >> HV_SAMPLE_BITS) * map->sample_columns
                                       + (on_map.x >> HV_SAMPLE_BITS)];
  const int16_t *north = south + map->sample_columns;
  int64_t east = on_map.x % spacing, up = on_map.y % spacing;
  int64_t low = south[0] * (spacing - east) + south[1] * east;
  int64_t high = north[0] * (spacing - east) + north[1] * east;

  return hv_scale (low * (spacing - up) + high * up, HV_HEIGHT_GRAIN, hv_square (spacing));
}

int32_t
hv_map_surface_height (const HvMap *map, HvPoint at)
{
  if (hv_map_ground (map, hv_map_clamp (map, at)) == HV_GROUND_BRIDGE)
    return HV_DECK_HEIGHT;
  return hv_map_terrain_height (map, at);
}

static bool
serves_trucks (const HvMap *map, int32_t node)
{
  for (int32_t link = map->first_link[node]; link < map->first_link[node + 1]; link++)
    if (hv_link_takes_trucks (map, &map->links[link]))
      return true;
  return false;
}

int32_t
hv_map_nearest_node (const HvMap *map, HvPoint at)
{
  int32_t nearest = HV_NONE;
  int64_t least = INT64_MAX;

  for (int32_t node = 0; node < map->spec.node_count; node++)
    {
      HvPoint place = map->spec.nodes[node].at;
      int64_t distance = hv_distance_squared (at, place);

      if (distance < least && hv_map_bank (map, place) == hv_map_bank (map, at)
          && serves_trucks (map, node))
        {
          least = distance;
          nearest = node;
        }
    }
  return nearest;
}

int64_t
hv_box_distance_squared (const HvBox *box, HvPoint at)
{
  HvPoint local = hv_offset_seen_facing (hv_point_subtract (at, box->centre), box->angle);

  return hv_square (hv_max (0, hv_abs (local.x) - box->length / 2))
         + hv_square (hv_max (0, hv_abs (local.y) - box->width / 2));
}

HvBank
hv_spec_bank (const HvMapSpec *spec, HvPoint at)
{
  return at.y > hv_river_y_at (&spec->river, at.x) ? HV_NORTH_BANK : HV_SOUTH_BANK;
}

bool
hv_spec_has_road_near (const HvMapSpec *spec, HvPoint at, int32_t distance)
{
  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    if (hv_segment_distance_squared (at, spec->nodes[road->from].at, spec->nodes[road->to].at)
        < hv_square (distance))
      return true;
  return false;
}

bool
hv_path_is_near (const HvPath *path, HvPoint at, int32_t distance)
{
  for (int32_t index = 1; index < path->count; index++)
    if (hv_segment_distance_squared (at, path->points[index - 1], path->points[index])
        < hv_square (distance))
      return true;
  return false;
}
