/* Which feature of one map is which in another. */
#pragma once

#include "mapping/differences.h"

#define HV_MOST_ALIKE HV_MAX_ROADS

/* Files round places, so features that move together may do so by amounts this far apart. */
#define HV_FORMATION_SLACK (HV_MAP_UNIT / 50)
#define HV_SMALLEST_FORMATION 3

/* What can be said of any feature. Members that its kind lacks are 0, or an empty name. */
typedef struct
{
  HvPoint at;
  int32_t facing;
  int32_t length, width; /* a circle's radius is its length */
  int32_t height;
  int32_t type;
  int32_t level;
  const char *name;
  int32_t ends[2]; /* nodes */
} HvLikeness;

HvLikeness hv_feature_get_likeness (const HvMapSpec *spec, HvFeature feature);

/* Two lists of like features, each with the index of its partner in the other, or HV_NONE. */
typedef struct
{
  HvFeature before, after; /* the first of each, which need not exist */
  int32_t before_count, after_count;
  int32_t later[HV_MOST_ALIKE], earlier[HV_MOST_ALIKE];
  HvAspects aspects[HV_MOST_ALIKE]; /* by the index before; 0 without a partner */
} HvPairing;

/* Fills in a pairing whose features are set. Roads and crossings need that of the nodes. */
void hv_pairing_make (HvPairing *self, const HvMapSpec *before, const HvMapSpec *after,
                      const HvPairing *nodes);
