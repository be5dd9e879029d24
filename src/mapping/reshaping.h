/* Where the heights of two maps differ. The seeded undulation and the hills do not count. */
#pragma once

#include "mapping/differences.h"

/* How far the later map's heights are above the earlier's, on a lattice that spans the later. */
typedef struct
{
  int32_t columns, rows;                                   /* both 0 if neither map has heights */
  int32_t rises[HV_MAX_HEIGHT_LINES][HV_MAX_HEIGHT_LINES]; /* south row first */
} HvReshaping;

/* In hundredths, at these shares of the way east and north. */
double hv_heights_sample (const HvHeights *heights, double east, double north);

/* Free it with g_free (). */
HvReshaping *hv_reshaping_new (const HvMapSpec *before, const HvMapSpec *after);

/* Appends an HvMapDifference for each separate patch, or one for all if there are many. */
void hv_reshaping_list (const HvReshaping *self, const HvMapSpec *after, GArray *differences);
