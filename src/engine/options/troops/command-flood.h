/* Travel costs from each headquarters and each crossing, flooded once for a set-up.
 *
 * The map is cut into coarse squares, and each bank has a layer of them to itself, so no flood
 * leaks over the river however narrow that is. Only a crossing joins the layers. The flood from a
 * headquarters, for any set of open crossings, is then the least of its own flood and those of the
 * crossings, each raised by the cost of getting there: a blown bridge needs no new flood. */
#pragma once

#include "engine/setup.h"

/* Costs are lengths of open ground, in these parts of a map unit. */
#define HV_COST_PER_UNIT 16
#define HV_BEYOND_REACH UINT16_MAX

struct HvCommandFloods
{
  int32_t reach;       /* as a cost; no flood goes further */
  int32_t square_bits; /* a square's side is 1 << this, in fixed point */
  int32_t columns, rows;
  int32_t crossing_count;
  int32_t midstream[HV_MAX_CROSSINGS]; /* where each joins the layers, in the south bank's */
  uint16_t costs[];                    /* for each square: from each side, then each crossing */
};

/* One block, to be released with free (); NULL if memory runs out. `reach` is in map units. */
HvCommandFloods *hv_command_floods_new (const HvMap *map, int32_t reach);

/* The squares in one bank's layer. The north bank's follow the south bank's. */
static inline int32_t
hv_flood_layer_size (const HvCommandFloods *floods)
{
  return floods->columns * floods->rows;
}

/* Takes a point on the map. */
static inline int32_t
hv_flood_square (const HvCommandFloods *floods, const HvMap *map, HvPoint at)
{
  return (int32_t) hv_map_bank (map, at) * hv_flood_layer_size (floods)
         + (at.y >> floods->square_bits) * floods->columns + (at.x >> floods->square_bits);
}

/* The area of a side whose headquarters stands, given a bit for each open crossing. */
HvCommandArea hv_flood_area (const HvCommandFloods *floods, int side, int32_t open_crossings);

/* These two give a cost from the side's headquarters, or HV_BEYOND_REACH. */
int32_t hv_flood_cost (const HvCommandFloods *floods, const HvCommandArea *area, int side,
                       int32_t square);
int32_t hv_flood_cost_to_crossing (const HvCommandFloods *floods, const HvCommandArea *area,
                                   int side, int32_t crossing);
