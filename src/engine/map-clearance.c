/* How much room each cell has. The figure holds for every point of the cell, so a hull that fits
 * by it can touch nothing, and movement needs one look-up for all that the map fixes. */
#include "engine/map-build.h"

#define MOST_CLEARANCE (HV_MAP_UNITS (6) + HV_MAP_UNIT / 2) /* more than the widest footprint */
#define HALF_DIAGONAL (HV_MAP_UNIT * 3 / 4)                 /* of a cell, rounded up */

/* `distance_squared` is from the cell's centre to something that reaches `thickness` further. */
static void
restrict_cell (HvCell *cell, int64_t distance_squared, int32_t thickness)
{
  int32_t allowance = thickness + HALF_DIAGONAL;

  if (distance_squared < hv_square (cell->clearance * HV_CLEARANCE_GRAIN + allowance))
    cell->clearance =
        (uint8_t) (hv_max (0, hv_square_root (distance_squared) - allowance) / HV_CLEARANCE_GRAIN);
}

static void
clear_box (HvMap *map, const HvBox *box, int32_t thickness)
{
  HvPatch patch = hv_cells_around (map, box->centre, box->centre,
                                   hv_box_reach (box) + thickness + MOST_CLEARANCE + HV_MAP_UNIT);

  for (int32_t row = patch.south; row <= patch.north; row++)
    for (int32_t column = patch.west; column <= patch.east; column++)
      restrict_cell (&map->cells[row * map->spec.width + column],
                     hv_box_distance_squared (box, hv_cell_centre (column, row)), thickness);
}

static bool
is_water (const HvMap *map, int32_t column, int32_t row)
{
  return hv_cell_ground (&map->cells[hv_clamp (row, 0, map->spec.height - 1) * map->spec.width
                                     + hv_clamp (column, 0, map->spec.width - 1)])
         == HV_GROUND_WATER;
}

/* Only the water's edge can be the nearest water to anything. */
static void
clear_water (HvMap *map, int32_t column, int32_t row)
{
  map->cells[row * map->spec.width + column].clearance = 0;
  if (is_water (map, column - 1, row) && is_water (map, column + 1, row)
      && is_water (map, column, row - 1) && is_water (map, column, row + 1))
    return;

  HvPoint centre = hv_cell_centre (column, row);
  HvPatch patch = hv_cells_around (map, centre, centre, MOST_CLEARANCE + HV_MAP_UNIT);

  for (int32_t y = patch.south; y <= patch.north; y++)
    for (int32_t x = patch.west; x <= patch.east; x++)
      if (!is_water (map, x, y))
        restrict_cell (&map->cells[y * map->spec.width + x],
                       hv_distance_squared (centre, hv_cell_centre (x, y)), 0);
}

void
hv_map_measure_clearance (HvMap *map)
{
  const int32_t width = map->spec.width, height = map->spec.height;

  for (int32_t row = 0; row < height; row++)
    for (int32_t column = 0; column < width; column++)
      {
        int32_t to_edge =
            hv_min (hv_min (column, width - 1 - column), hv_min (row, height - 1 - row));

        map->cells[row * width + column].clearance =
            (uint8_t) (hv_min (HV_MAP_UNITS (to_edge), MOST_CLEARANCE) / HV_CLEARANCE_GRAIN);
      }

  for (int32_t row = 0; row < height; row++)
    for (int32_t column = 0; column < width; column++)
      if (hv_cell_ground (&map->cells[row * width + column]) == HV_GROUND_WATER)
        clear_water (map, column, row);

  for (int32_t index = 0; index < map->spec.building_count; index++)
    clear_box (map, &map->spec.buildings[index].box, 0);
  for (int32_t index = 0; index < map->trunk_count; index++)
    clear_box (map, &(HvBox){ .centre = map->trunks[index] }, HV_TRUNK_RADIUS);
  for (int32_t index = 0; index < map->spec.crossing_count; index++)
    for (int side = 0; side < 2 && map->crossings[index].is_bridge; side++)
      clear_box (map, &map->crossings[index].parapets[side], 0);
}
