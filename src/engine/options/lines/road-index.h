/* Which of a map's roads lies where. */
#pragma once

#include "engine/setup.h"

typedef struct
{
  HvPoint from, to;
} HvRoadEnds;

static inline HvRoadEnds
hv_road_ends (const HvMap *map, int32_t road)
{
  const HvMapSpec *spec = &map->spec;

  return (HvRoadEnds){ spec->nodes[spec->roads[road].from].at,
                       spec->nodes[spec->roads[road].to].at };
}

static inline int64_t
hv_road_distance_squared (const HvMap *map, int32_t road, HvPoint at)
{
  HvRoadEnds ends = hv_road_ends (map, road);

  return hv_segment_distance_squared (at, ends.from, ends.to);
}

/* One block, or NULL if memory runs out. */
HvRoadIndex *hv_road_index_new (const HvMap *map);

/* The road or track under a point of the map, or HV_NONE. At a junction it is the nearest. */
int32_t hv_road_at (const HvSetup *setup, HvPoint at);
