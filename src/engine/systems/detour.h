/* The bounded search for a way round whatever has stalled a unit. */
#pragma once

#include "engine/context.h"

/* Working memory for one search at a time, released with free (). NULL if memory runs out. */
HvSearchSpace *hv_search_space_new (void);

/* The next point of a detour. Cells are numbered as if every map had the greatest width. */
static inline HvPoint
hv_detour_point (const HvProgress *progress)
{
  int32_t cell = progress->detour[progress->detour_count - 1];

  return hv_cell_centre (cell % HV_MAX_MAP_SIZE, cell / HV_MAX_MAP_SIZE);
}

/* Sets the unit's detour toward its waypoint; an empty one if it finds no way to get nearer. */
void hv_plan_detour (HvBattle *battle, HvUnit *unit);
