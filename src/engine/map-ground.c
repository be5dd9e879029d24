/* What covers each cell: woods, village, roads, earthworks, water and crossings; and the trees. */
#include "engine/map-build.h"
#include "engine/random.h"

#include <stdlib.h>

#define VILLAGE_MARGIN HV_MAP_UNITS (6) /* gardens and walls round each building */
#define ABUTMENT HV_MAP_UNITS (3)       /* how far a span reaches onto each bank */
#define END_FORD_MUD HV_MAP_UNITS (18)  /* the same for an end ford, which vehicles churn up */
#define PARAPET_WIDTH (HV_MAP_UNIT / 2)

/* Trunks stand on a loose lattice that leaves a tank room between any two. */
#define TRUNK_SPACING HV_MAP_UNITS (9)
#define TRUNK_ROW_SPACING (TRUNK_SPACING * 7 / 8)
#define TRUNK_JITTER (HV_MAP_UNIT * 3 / 4)
#define TRUNK_VERGE (HV_ROAD_WIDTH / 2 + HV_MAP_UNITS (3))

static HvCell *
cell_at (HvMap *map, int32_t column, int32_t row)
{
  return &map->cells[row * map->spec.width + column];
}

static void
paint_strip (HvMap *map, HvPoint from, HvPoint to, int32_t radius, HvGround ground)
{
  HvPatch patch = hv_cells_around (map, from, to, radius);

  for (int32_t row = patch.south; row <= patch.north; row++)
    for (int32_t column = patch.west; column <= patch.east; column++)
      if (hv_segment_distance_squared (hv_cell_centre (column, row), from, to)
          <= hv_square (radius))
        cell_at (map, column, row)->contents = (uint8_t) ground;
}

static void
paint_disc (HvMap *map, HvPoint centre, int32_t radius, HvGround ground)
{
  paint_strip (map, centre, centre, radius, ground);
}

static void
paint_earthworks (HvMap *map, const HvPosts *posts)
{
  for (int32_t index = 0; index < posts->count; index++)
    if (hv_map_ground (map, posts->posts[index].at) == HV_GROUND_OPEN)
      paint_disc (map, posts->posts[index].at, HV_EARTHWORKS_RADIUS, HV_GROUND_EARTHWORKS);
}

static void
paint_land (HvMap *map)
{
  const HvMapSpec *spec = &map->spec;

  for (int32_t index = 0; index < spec->wood_count; index++)
    paint_disc (map, spec->woods[index].centre, spec->woods[index].radius, HV_GROUND_WOODS);

  paint_disc (map, spec->objective.centre, spec->objective.radius, HV_GROUND_VILLAGE);
  for (int32_t index = 0; index < spec->building_count; index++)
    {
      const HvBox *box = &spec->buildings[index].box;

      paint_disc (map, box->centre, hv_box_reach (box) + VILLAGE_MARGIN, HV_GROUND_VILLAGE);
    }

  paint_earthworks (map, &spec->sides[HV_DEFENDER].posts[HV_POSTS_INFANTRY]);
  paint_earthworks (map, &spec->sides[HV_DEFENDER].posts[HV_POSTS_TANKS]);

  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    if (!road->is_track)
      paint_strip (map, spec->nodes[road->from].at, spec->nodes[road->to].at, HV_ROAD_WIDTH / 2,
                   HV_GROUND_ROAD);
  for (const HvCrossingSpec *way = spec->crossings; way < spec->crossings + spec->crossing_count;
       way++)
    if (hv_role_is_bridge (way->role))
      paint_strip (map, spec->nodes[way->south_node].at, spec->nodes[way->north_node].at,
                   HV_ROAD_WIDTH / 2, HV_GROUND_ROAD);
}

/* Floods the river and takes each cell's height, the mean of a sample and its nearer neighbours. */
static void
paint_water_and_heights (HvMap *map, const HvRiver *river)
{
  for (int32_t row = 0; row < map->spec.height; row++)
    {
      const int16_t *near = &map->terrain[(row + 1) / 2 * map->sample_columns];
      const int16_t *far = &map->terrain[(row / 2 + 1 - row % 2) * map->sample_columns];

      for (int32_t column = 0; column < map->spec.width; column++)
        {
          HvCell *cell = cell_at (map, column, row);
          int32_t own = (column + 1) / 2, next = column / 2 + 1 - column % 2;

          cell->surface = (int16_t) ((2 * near[own] + near[next] + far[own]) / 4);
          if (hv_river_distance (map, river, hv_cell_centre (column, row))
              < map->spec.river_width / 2)
            cell->contents = HV_GROUND_WATER;
        }
    }
}

/* Walks from a gate toward the other, as far as the span's edge. */
static HvPoint
find_span_end (const HvMap *map, const HvRiver *river, HvPoint gate, HvPoint far_gate,
               int32_t ashore)
{
  int32_t paces = hv_max (1, hv_distance (gate, far_gate) / (HV_MAP_UNIT / 4));

  for (int32_t pace = 0; pace < paces; pace++)
    {
      HvPoint at = hv_point_between (gate, far_gate, pace, paces);

      if (hv_river_distance (map, river, at) <= map->spec.river_width / 2 + ashore)
        return at;
    }
  return gate;
}

static HvBox
survey_crossing (HvMap *map, const HvRiver *river, int32_t index)
{
  const HvCrossingSpec *spec = &map->spec.crossings[index];
  HvCrossingSite *site = &map->crossings[index];
  HvPoint south = map->spec.nodes[spec->south_node].at,
          north = map->spec.nodes[spec->north_node].at;

  int32_t ashore = spec->role == HV_END_FORD ? END_FORD_MUD : ABUTMENT;

  *site = (HvCrossingSite){
    .gates = { south, north },
    .ends = { find_span_end (map, river, south, north, ashore),
              find_span_end (map, river, north, south, ashore) },
    .angle = hv_bearing (south, north).angle,
    .is_bridge = hv_role_is_bridge (spec->role),
  };
  site->centre = hv_point_between (site->ends[0], site->ends[1], 1, 2);

  HvBox span = { site->centre, hv_distance (site->ends[0], site->ends[1]), spec->width,
                 site->angle };
  for (int side = 0; side < 2 && site->is_bridge; side++)
    site->parapets[side] = (HvBox){
      hv_point_ahead (span.centre, span.angle + HV_DEGREES (90 + 180 * side),
                      (span.width + PARAPET_WIDTH) / 2),
      span.length,
      PARAPET_WIDTH,
      span.angle,
    };
  return span;
}

static void
paint_crossing (HvMap *map, const HvRiver *river, int32_t index)
{
  HvBox span = survey_crossing (map, river, index);
  HvPatch patch = hv_cells_around (map, span.centre, span.centre, hv_box_reach (&span));
  bool is_bridge = map->crossings[index].is_bridge;

  for (int32_t row = patch.south; row <= patch.north; row++)
    for (int32_t column = patch.west; column <= patch.east; column++)
      if (hv_box_distance_squared (&span, hv_cell_centre (column, row)) == 0)
        {
          HvCell *cell = cell_at (map, column, row);

          cell->contents =
              (uint8_t) ((index + 1) << 4 | (is_bridge ? HV_GROUND_BRIDGE : HV_GROUND_FORD));
          if (is_bridge)
            cell->surface = HV_DECK_HEIGHT / HV_HEIGHT_GRAIN;
        }
}

void
hv_map_lay_ground (HvMap *map, const HvRiver *river)
{
  paint_land (map);
  paint_water_and_heights (map, river);
  for (int32_t index = 0; index < map->spec.crossing_count; index++)
    paint_crossing (map, river, index);
}

bool
hv_map_plant_trunks (HvMap *map)
{
  int32_t columns = HV_MAP_UNITS (map->spec.width) / TRUNK_SPACING + 1;
  int32_t rows = HV_MAP_UNITS (map->spec.height) / TRUNK_ROW_SPACING + 1;

  map->trunks = malloc ((size_t) columns * (size_t) rows * sizeof *map->trunks);
  if (map->trunks == NULL)
    return false;

  for (int32_t row = 0; row < rows; row++)
    {
      uint64_t dice = hv_dice (map->spec.terrain_seed, 0, HV_DRAW_TRUNK, row);

      for (int32_t column = 0; column < columns; column++)
        {
          HvPoint at = {
            column * TRUNK_SPACING + row % 2 * TRUNK_SPACING / 2
                + hv_roll_spread (dice, 2 * column, TRUNK_JITTER),
            row * TRUNK_ROW_SPACING + hv_roll_spread (dice, 2 * column + 1, TRUNK_JITTER),
          };

          if (hv_map_contains (map, at) && hv_map_ground (map, at) == HV_GROUND_WOODS
              && !hv_spec_has_road_near (&map->spec, at, TRUNK_VERGE))
            map->trunks[map->trunk_count++] = at;
        }
    }
  return true;
}
