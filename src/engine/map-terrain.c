/* The shape of the land: the river's course, seeded undulation, hills, the author's heights, the
 * valley and the skyline. */
#include "engine/map-build.h"
#include "engine/random.h"

#include <string.h>

#define ONE 4096 /* the scale of the weights below */
#define SAMPLE_SPACING (1 << HV_SAMPLE_BITS)

#define BROAD_NOISE 24 /* samples from one corner to the next */
#define FINE_NOISE 9
#define WATER_TABLE (HV_DECK_HEIGHT / 4) /* a hollow stops there */

#define BED_DEPTH HV_MAP_UNITS (2)
#define FORD_DEPTH (HV_MAP_UNIT * 3 / 10)
#define BANK_WIDTH HV_MAP_UNITS (3)
#define FLOOD_PLAIN HV_MAP_UNITS (10) /* level with the decks */
#define VALLEY_SIDE HV_MAP_UNITS (40) /* over which the land takes its full height */
#define BEND_SLACK HV_MAP_UNITS (8)   /* by which the valley may be wider at a bend */

/* Eases from 0 to ONE as `part` goes from 0 to `whole`. */
static int32_t
ease (int32_t part, int32_t whole)
{
  if (part <= 0 || part >= whole)
    return part <= 0 ? 0 : ONE;

  int64_t t = hv_scale (part, ONE, whole);
  return (int32_t) (t * t * (3 * ONE - 2 * t) / hv_square (ONE));
}

static int32_t
blend (int32_t from, int32_t to, int32_t weight)
{
  return from + hv_scale (to - from, weight, ONE);
}

/* How far y would change over `run` at the river's slant through one of its points. */
static int64_t
rise_through (const HvPath *path, int32_t index, int32_t run)
{
  HvPoint before = path->points[hv_max (index - 1, 0)];
  HvPoint after = path->points[hv_min (index + 1, path->count - 1)];

  return (int64_t) (after.y - before.y) * run / hv_max (1, after.x - before.x);
}

/* A cubic Hermite curve through the authored points. */
int32_t
hv_river_y_at (const HvPath *path, int32_t x)
{
  int32_t index = 0;

  while (index + 2 < path->count && path->points[index + 1].x <= x)
    index++;

  HvPoint from = path->points[index], to = path->points[index + 1];
  int32_t run = hv_max (1, to.x - from.x);
  int64_t t = hv_scale (hv_clamp (x - from.x, 0, run), ONE, run);
  int64_t bend =
      (rise_through (path, index, run) * (ONE - t) - rise_through (path, index + 1, run) * t) / ONE;

  return blend (from.y, to.y, ease ((int32_t) t, ONE))
         + hv_scale (bend, t * (ONE - t), hv_square (ONE));
}

void
hv_map_trace_river (HvMap *map, HvRiver *river)
{
  const HvPath *path = &map->spec.river;

  for (int32_t column = 0; column < map->spec.width; column++)
    {
      int32_t x = hv_cell_centre (column, 0).x, reach = HV_MAP_UNITS (3);
      HvPoint before = { x - reach, hv_river_y_at (path, x - reach) };
      HvPoint after = { x + reach, hv_river_y_at (path, x + reach) };

      map->river_y[column] = hv_river_y_at (path, x);
      river->squareness[column] = hv_cosine (hv_bearing (before, after).angle);
    }
  river->y = map->river_y;
}

/* The noise of a row of samples, where it meets the lattice's line `line`. */
static int32_t
noise_on_line (uint64_t dice, int32_t spacing, int32_t height, int32_t line, int32_t row)
{
  int32_t corner = row / spacing * HV_MAX_MAP_SIZE + line;

  return blend (hv_roll (dice, corner, height + 1),
                hv_roll (dice, corner + HV_MAX_MAP_SIZE, height + 1),
                ease (row % spacing, spacing));
}

/* Adds value noise from 0 to `height`, on a lattice `spacing` samples wide. */
static void
add_noise (HvMap *map, int32_t spacing, int32_t height)
{
  uint64_t dice = hv_dice (map->spec.terrain_seed, 0, HV_DRAW_TERRAIN, spacing);

  for (int32_t row = 0; row < map->sample_rows; row++)
    {
      int16_t *samples = &map->terrain[row * map->sample_columns];
      int32_t west = 0, east = 0;

      for (int32_t column = -spacing; column < map->sample_columns; column += spacing)
        {
          west = east;
          east = noise_on_line (dice, spacing, height, column / spacing + 1, row);
          for (int32_t at = hv_max (column, 0); at < hv_min (column + spacing, map->sample_columns);
               at++)
            samples[at] = (int16_t) (samples[at] + blend (west, east, ease (at - column, spacing)));
        }
    }
}

static HvPatch
samples_around (const HvMap *map, HvPoint centre, int32_t reach)
{
  HvPatch cells = hv_cells_around (map, centre, centre, reach);

  return (HvPatch){ cells.west / 2, cells.south / 2, cells.east / 2 + 1, cells.north / 2 + 1 };
}

static HvPoint
sample_point (int32_t column, int32_t row)
{
  return (HvPoint){ column * SAMPLE_SPACING, row * SAMPLE_SPACING };
}

static int16_t
as_sample (int32_t grains)
{
  return (int16_t) hv_clamp (grains, -INT16_MAX / 2, INT16_MAX / 2);
}

/* In grains. */
static int32_t
hill_at (const HvHill *hill, HvPoint at)
{
  return blend (0, hill->height / HV_HEIGHT_GRAIN,
                ease (hill->radius - hv_distance (at, hill->centre), hill->radius));
}

static int32_t
noise_at (const HvMapSpec *spec, int32_t spacing, int32_t height, HvPoint at)
{
  uint64_t dice = hv_dice (spec->terrain_seed, 0, HV_DRAW_TERRAIN, spacing);
  int32_t column = at.x / SAMPLE_SPACING, row = at.y / SAMPLE_SPACING;

  return blend (noise_on_line (dice, spacing, height, column / spacing, row),
                noise_on_line (dice, spacing, height, column / spacing + 1, row),
                ease (column % spacing, spacing));
}

int32_t
hv_depth_to_water_table (const HvMapSpec *spec, HvPoint at)
{
  int32_t relief = spec->relief / HV_HEIGHT_GRAIN;
  int32_t land = noise_at (spec, BROAD_NOISE, relief * 3 / 4, at)
                 + noise_at (spec, FINE_NOISE, relief / 4, at);

  for (int32_t index = 0; index < spec->hill_count; index++)
    land += hill_at (&spec->hills[index], at);
  return land * HV_HEIGHT_GRAIN + HV_DECK_HEIGHT - WATER_TABLE;
}

static void
add_hill (HvMap *map, const HvHill *hill)
{
  HvPatch patch = samples_around (map, hill->centre, hill->radius);

  for (int32_t row = patch.south; row <= patch.north; row++)
    for (int32_t column = patch.west; column <= patch.east; column++)
      {
        int16_t *sample = &map->terrain[row * map->sample_columns + column];

        *sample = as_sample (*sample + hill_at (hill, sample_point (column, row)));
      }
}

/* Where a sample falls among `lines` that span `size` map units. */
typedef struct
{
  int32_t line;   /* the one before it */
  int32_t weight; /* of the one after */
} Between;

static Between
between_lines (int32_t sample, int32_t size, int32_t lines)
{
  int32_t along = hv_scale (hv_min (sample * SAMPLE_SPACING, HV_MAP_UNITS (size)),
                            (lines - 1) * ONE, HV_MAP_UNITS (size));
  int32_t line = hv_min (along / ONE, lines - 2);

  return (Between){ line, along - line * ONE };
}

static int64_t
weigh (int64_t before, int64_t after, Between between)
{
  return before * (ONE - between.weight) + after * between.weight;
}

static void
add_heights (HvMap *map, const HvHeights *heights)
{
  for (int32_t row = 0; row < map->sample_rows; row++)
    {
      Between up = between_lines (row, map->spec.height, heights->rows);

      for (int32_t column = 0; column < map->sample_columns; column++)
        {
          Between east = between_lines (column, map->spec.width, heights->columns);
          const int16_t *south = &heights->hundredths[up.line][east.line];
          const int16_t *north = &heights->hundredths[up.line + 1][east.line];
          int16_t *sample = &map->terrain[row * map->sample_columns + column];
          int64_t height =
              weigh (weigh (south[0], south[1], east), weigh (north[0], north[1], east), up);

          *sample = as_sample (
              *sample + hv_scale (height, HV_MAP_UNIT / HV_HEIGHT_GRAIN, 100 * hv_square (ONE)));
        }
    }
}

static int32_t
bed_depth (const HvMapSpec *spec, HvPoint at)
{
  int32_t depth = BED_DEPTH;

  for (int32_t index = 0; index < spec->crossing_count; index++)
    {
      const HvCrossingSpec *ford = &spec->crossings[index];

      if (hv_role_is_bridge (ford->role))
        continue;

      int64_t aside = hv_segment_distance_squared (at, spec->nodes[ford->south_node].at,
                                                   spec->nodes[ford->north_node].at);
      if (aside < hv_square (ford->width / 2 + BANK_WIDTH))
        depth = hv_min (depth, blend (FORD_DEPTH, BED_DEPTH,
                                      ease (hv_square_root (aside) - ford->width / 2, BANK_WIDTH)));
    }
  return depth;
}

/* hv_river_distance () takes the river for straight, which far north or south of a sharp bend puts
 * it much too near. The valley would run out from there as a trench. */
static int32_t
valley_distance (const HvMap *map, const HvRiver *river, HvPoint at)
{
  const int32_t column = hv_min (at.x / HV_MAP_UNIT, map->spec.width - 1);
  const int32_t reach = map->spec.river_width / 2 + FLOOD_PLAIN + VALLEY_SIDE + BEND_SLACK;
  int32_t straight = hv_river_distance (map, river, at);
  int32_t upright = hv_min (hv_abs (at.y - river->y[column]), reach);
  int64_t nearest = hv_square (upright);

  if (upright - BEND_SLACK <= straight || straight < map->spec.river_width / 2 + BANK_WIDTH)
    return straight;
  for (int32_t other = hv_max (0, column - upright / HV_MAP_UNIT);
       other <= hv_min (map->spec.width - 1, column + upright / HV_MAP_UNIT); other++)
    {
      int64_t distance =
          hv_distance_squared (at, (HvPoint){ hv_cell_centre (other, 0).x, river->y[other] });

      nearest = distance < nearest ? distance : nearest;
    }
  return hv_max (straight, hv_square_root (nearest) - BEND_SLACK);
}

/* The height at a point, given that of the land there above the flood plain. */
static int32_t
carve_valley (const HvMap *map, const HvRiver *river, HvPoint at, int32_t land)
{
  int32_t ashore = valley_distance (map, river, at) - map->spec.river_width / 2;

  if (ashore < 0)
    return -blend (0, bed_depth (&map->spec, at),
                   ease (BANK_WIDTH - ashore, 2 * BANK_WIDTH) * 2 - ONE);
  if (ashore < BANK_WIDTH)
    return blend (0, HV_DECK_HEIGHT, ease (BANK_WIDTH + ashore, 2 * BANK_WIDTH) * 2 - ONE);
  return hv_max (WATER_TABLE,
                 HV_DECK_HEIGHT + blend (0, land, ease (ashore - FLOOD_PLAIN, VALLEY_SIDE)));
}

static void
add_to_skyline (HvMap *map, const HvBuilding *building)
{
  HvPatch patch = samples_around (map, building->box.centre, hv_box_reach (&building->box));
  int16_t top = as_sample ((hv_map_terrain_height (map, building->box.centre) + building->height)
                           / HV_HEIGHT_GRAIN);

  for (int32_t row = patch.south; row <= patch.north; row++)
    for (int32_t column = patch.west; column <= patch.east; column++)
      if (hv_box_distance_squared (&building->box, sample_point (column, row)) == 0)
        {
          int16_t *sample = &map->skyline[row * map->sample_columns + column];

          *sample = (int16_t) hv_max (*sample, top);
        }
}

void
hv_map_raise_terrain (HvMap *map, const HvRiver *river)
{
  const HvMapSpec *spec = &map->spec;
  int32_t relief = as_sample (spec->relief / HV_HEIGHT_GRAIN);

  add_noise (map, BROAD_NOISE, relief * 3 / 4);
  add_noise (map, FINE_NOISE, relief / 4);
  for (int32_t index = 0; index < spec->hill_count; index++)
    add_hill (map, &spec->hills[index]);
  if (spec->heights.rows > 0)
    add_heights (map, &spec->heights);

  for (int32_t row = 0; row < map->sample_rows; row++)
    for (int32_t column = 0; column < map->sample_columns; column++)
      {
        int16_t *sample = &map->terrain[row * map->sample_columns + column];

        *sample = as_sample (
            carve_valley (map, river, sample_point (column, row), *sample * HV_HEIGHT_GRAIN)
            / HV_HEIGHT_GRAIN);
      }

  memcpy (map->skyline, map->terrain,
          (size_t) map->sample_columns * (size_t) map->sample_rows * sizeof *map->skyline);
  for (int32_t index = 0; index < spec->building_count; index++)
    add_to_skyline (map, &spec->buildings[index]);
}
