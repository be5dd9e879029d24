/* Where units go on a map: the road graph, and the stands in each zone. */
#include "engine/map-build.h"

#define STAND_SPACING HV_MAP_UNITS (10)
#define STAND_RINGS 8
#define STAND_ROOM HV_MAP_UNITS (3)
#define STAND_VERGE (HV_ROAD_WIDTH / 2 + HV_MAP_UNITS (2))
#define GATE_MARGIN HV_MAP_UNITS (14)
#define EXIT_VERGE HV_MAP_UNITS (9)

static void
add_link_from (HvMap *map, int32_t node, HvRoad road, int32_t number, int32_t crossing)
{
  if (road.from != node && road.to != node)
    return;

  int32_t to = road.from == node ? road.to : road.from;
  map->links[map->first_link[node + 1]++] = (HvRoadLink){
    to,
    hv_distance (map->spec.nodes[node].at, map->spec.nodes[to].at),
    number,
    crossing,
    road.is_track != 0,
  };
}

void
hv_map_link_roads (HvMap *map)
{
  const HvMapSpec *spec = &map->spec;

  for (int32_t node = 0; node < spec->node_count; node++)
    {
      map->first_link[node + 1] = map->first_link[node];
      for (int32_t index = 0; index < spec->road_count; index++)
        add_link_from (map, node, spec->roads[index], index, HV_NONE);
      for (int32_t index = 0; index < spec->crossing_count; index++)
        {
          const HvCrossingSpec *way = &spec->crossings[index];

          add_link_from (
              map, node,
              (HvRoad){ way->south_node, way->north_node, !hv_role_is_bridge (way->role) }, HV_NONE,
              index);
        }
    }
}

int32_t
hv_map_join_approach (const HvMap *map, int32_t crossing, HvPoint from)
{
  const HvPath *approach = &map->spec.crossings[crossing].approach;
  HvPoint gate = map->crossings[crossing].gates[HV_SOUTH_BANK];
  int32_t leg = 0;

  while (leg < approach->count
         && (hv_distance_squared (approach->points[leg], gate) >= hv_distance_squared (from, gate)
             || approach->points[leg].y < from.y - HV_WAYPOINT_TOLERANCE))
    leg++;
  return leg;
}

/* A gate may be far from its span. */
static bool
is_in_the_way_off (const HvCrossingSite *site, HvPoint at)
{
  return hv_within (at, site->gates[HV_NORTH_BANK], GATE_MARGIN)
         || hv_segment_distance_squared (at, site->ends[HV_NORTH_BANK], site->gates[HV_NORTH_BANK])
                < hv_square (EXIT_VERGE);
}

static bool
suits_a_stand (const HvMap *map, HvPoint at)
{
  const HvMapSpec *spec = &map->spec;

  if (!hv_map_contains (map, at) || hv_map_bank (map, at) != HV_NORTH_BANK
      || hv_map_cell (map, at)->clearance * HV_CLEARANCE_GRAIN < STAND_ROOM
      || hv_cell_crossing (hv_map_cell (map, at)) != HV_NONE
      || hv_within (at, spec->bridgehead, STAND_SPACING))
    return false;
  for (int32_t index = 0; index < spec->crossing_count; index++)
    if (is_in_the_way_off (&map->crossings[index], at))
      return false;
  return !hv_spec_has_road_near (spec, at, STAND_VERGE);
}

static void
insert_stand (HvStands *stands, HvPoint at)
{
  int64_t distance = hv_distance_squared (at, stands->centre);
  int32_t place = stands->count++;

  for (; place > 0 && hv_distance_squared (stands->points[place - 1], stands->centre) > distance;
       place--)
    stands->points[place] = stands->points[place - 1];
  stands->points[place] = at;
}

/* Both zones draw on one lattice, so that their stands keep their spacing where they overlap. */
static void
mark_zone (HvMap *map, HvStands *stands, HvPoint centre)
{
  const int32_t row_spacing = STAND_SPACING * 7 / 8;
  const int32_t reach = STAND_RINGS * STAND_SPACING;

  stands->centre = centre;
  for (int32_t row = hv_max (0, centre.y - reach) / row_spacing;
       row * row_spacing <= centre.y + reach; row++)
    for (int32_t column = hv_max (0, centre.x - reach) / STAND_SPACING;
         column * STAND_SPACING <= centre.x + reach; column++)
      {
        HvPoint at = { column * STAND_SPACING + row % 2 * STAND_SPACING / 2, row * row_spacing };

        if (stands->count < HV_MAX_STANDS && hv_within (at, centre, reach)
            && suits_a_stand (map, at))
          insert_stand (stands, at);
      }
  /* A zone with no room at all still needs somewhere to aim for. */
  stands->is_makeshift = stands->count == 0;
  if (stands->is_makeshift)
    insert_stand (stands, centre);
}

void
hv_map_mark_stands (HvMap *map)
{
  mark_zone (map, &map->stands[HV_ZONE_BRIDGEHEAD], map->spec.bridgehead);
  mark_zone (map, &map->stands[HV_ZONE_OBJECTIVE], map->spec.objective.centre);
}
