/* What makes a map unplayable. Such a map can be built, drawn, saved and opened, and its forces can
 * be set out, but no battle may be fought on it. */
#pragma once

#include "mapping/feature.h"

typedef struct
{
  HvFeature feature; /* what to change; HV_FEATURE_NONE if something is lacking */
  HvPoint at;        /* where to mark it */
  char *text;        /* a sentence that names the thing, its place and the cause */
} HvProblem;

/* An array of HvProblem that frees their texts. Empty if the map is playable. */
GArray *hv_map_find_problems (const HvMap *map);

/* The same for what is likely a slip in a scenario with these parameters, but stops no battle. */
GArray *hv_map_find_warnings (const HvMap *map, const HvParams *params);
