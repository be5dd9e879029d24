/* The stages that build a map, in the order that hv_map_new () runs them. Private to the engine.
 * Those that return false have run out of memory. */
#pragma once

#include "engine/map.h"

/* A rectangle of cells or samples, both ends included. */
typedef struct
{
  int32_t west, south, east, north;
} HvPatch;

/* The river's course, and how far a point lies from its middle. */
typedef struct
{
  const int32_t *y;
  int32_t *squareness; /* in each column, the cosine of the river's slant, in HV_SINE_ONE */
} HvRiver;

void hv_map_trace_river (HvMap *map, HvRiver *river);
void hv_map_raise_terrain (HvMap *map, const HvRiver *river);
void hv_map_lay_ground (HvMap *map, const HvRiver *river);
bool hv_map_plant_trunks (HvMap *map);
void hv_map_measure_clearance (HvMap *map);
void hv_map_link_roads (HvMap *map);
void hv_map_mark_stands (HvMap *map);

static inline int32_t
hv_river_distance (const HvMap *map, const HvRiver *river, HvPoint at)
{
  int32_t column = hv_clamp (at.x / HV_MAP_UNIT, 0, map->spec.width - 1);

  return hv_scale (hv_abs (at.y - river->y[column]), river->squareness[column], HV_SINE_ONE);
}

/* The cells that may lie within `margin` of the line between two points. */
static inline HvPatch
hv_cells_around (const HvMap *map, HvPoint a, HvPoint b, int32_t margin)
{
  return (HvPatch){
    hv_max (0, (hv_min (a.x, b.x) - margin) / HV_MAP_UNIT),
    hv_max (0, (hv_min (a.y, b.y) - margin) / HV_MAP_UNIT),
    hv_min (map->spec.width - 1, (hv_max (a.x, b.x) + margin) / HV_MAP_UNIT),
    hv_min (map->spec.height - 1, (hv_max (a.y, b.y) + margin) / HV_MAP_UNIT),
  };
}

/* No point of the rectangle is farther than this from its centre. */
static inline int32_t
hv_box_reach (const HvBox *box)
{
  return hv_square_root (hv_square (box->length) + hv_square (box->width)) / 2 + 1;
}
