/* The lines that part a map's regions (engine/map-regions.h). They take no account of the ground,
 * so they are cheap enough to find again at every move of a drag. */
#pragma once

#include "engine/map-regions.h"

#include <glib.h>

/* The river is followed in stretches that go at most about this far east, and north or south. */
#define HV_RIVER_BORDER_STEP HV_MAP_UNITS (4)

/* A straight stretch. One on a bank may be as long as the map. */
typedef struct
{
  HvPoint from, to;
  int32_t left, right; /* regions, as seen on the way from `from` to `to` */
  bool is_river;       /* it follows the middle of the river eastward, so `left` is north */
} HvRegionBorder;

/* An array of HvRegionBorder: those on the banks, then the river's from west to east. Each border
 * is there once, and the map's edge is none. `regions` must have been found from `spec`. */
GArray *hv_region_borders_find (const HvMapSpec *spec, const HvMapRegions *regions);
