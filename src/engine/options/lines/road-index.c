#include "engine/options/lines/road-index.h"

#include <stdlib.h>

#define TILE HV_MAP_UNITS (4)
#define TILES_ASIDE 2 /* enough to cover half a road's width from anywhere in a tile */

struct HvRoadIndex
{
  int32_t columns, rows;
  uint16_t tiles[]; /* 1 + the road nearest the tile's middle, or 0 if none is near */
};

static void
claim_tile (HvRoadIndex *index, const HvMap *map, int32_t road, int32_t column, int32_t row)
{
  if (column < 0 || column >= index->columns || row < 0 || row >= index->rows)
    return;

  uint16_t *tile = &index->tiles[row * index->columns + column];
  HvPoint middle = { column * TILE + TILE / 2, row * TILE + TILE / 2 };

  if (*tile == 0
      || (*tile != road + 1
          && hv_road_distance_squared (map, road, middle)
                 < hv_road_distance_squared (map, *tile - 1, middle)))
    *tile = (uint16_t) (road + 1);
}

static void
trace_road (HvRoadIndex *index, const HvMap *map, int32_t road)
{
  HvRoadEnds ends = hv_road_ends (map, road);
  int32_t paces = hv_distance (ends.from, ends.to) / TILE + 1;

  for (int32_t pace = 0; pace <= paces; pace++)
    {
      HvPoint at = hv_point_between (ends.from, ends.to, pace, paces);

      for (int32_t north = -TILES_ASIDE; north <= TILES_ASIDE; north++)
        for (int32_t east = -TILES_ASIDE; east <= TILES_ASIDE; east++)
          claim_tile (index, map, road, at.x / TILE + east, at.y / TILE + north);
    }
}

HvRoadIndex *
hv_road_index_new (const HvMap *map)
{
  int32_t columns = HV_MAP_UNITS (map->spec.width) / TILE + 1,
          rows = HV_MAP_UNITS (map->spec.height) / TILE + 1;
  HvRoadIndex *index =
      calloc (1, sizeof *index + (size_t) columns * (size_t) rows * sizeof index->tiles[0]);

  if (index == NULL)
    return NULL;
  index->columns = columns;
  index->rows = rows;
  for (int32_t road = 0; road < map->spec.road_count; road++)
    trace_road (index, map, road);
  return index;
}

int32_t
hv_road_at (const HvSetup *setup, HvPoint at)
{
  const HvRoadIndex *index = setup->road_index;
  int32_t road = index->tiles[at.y / TILE * index->columns + at.x / TILE] - 1;

  return road != HV_NONE
                 && hv_road_distance_squared (setup->map, road, at) <= hv_square (HV_ROAD_WIDTH / 2)
             ? road
             : HV_NONE;
}
