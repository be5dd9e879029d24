/* How one map differs from another, as a person would list it. */
#pragma once

#include "mapping/feature.h"

typedef enum
{
  /* Of the map as a whole. */
  HV_DIFFERENCE_OTHER_MAP, /* they are not variations of one map; then it is the only difference */
  HV_DIFFERENCE_NAME,      /* or ID */
  HV_DIFFERENCE_SIZE,
  HV_DIFFERENCE_TERRAIN_SEED,
  HV_DIFFERENCE_RELIEF,
  HV_DIFFERENCE_GROUND, /* what a kind of ground does; `before.index` is its HvGround */
  HV_DIFFERENCE_RIVER_WIDTH,

  /* From here on, they have a place. */
  HV_DIFFERENCE_RIVER_COURSE, /* `to` is where the river has moved furthest */
  HV_DIFFERENCE_HEIGHTS,      /* a patch of ground; `to` is where it has changed most */
  HV_DIFFERENCE_ADDED,
  HV_DIFFERENCE_REMOVED,
  HV_DIFFERENCE_ALTERED,
  HV_DIFFERENCE_REORDERED, /* features like this one are numbered otherwise */
  HV_DIFFERENCE_KIND_COUNT
} HvDifferenceKind;

typedef enum
{
  HV_ASPECT_PLACE = 1 << 0,
  HV_ASPECT_FACING = 1 << 1,
  HV_ASPECT_SIZE = 1 << 2,
  HV_ASPECT_HEIGHT = 1 << 3,
  HV_ASPECT_NAME = 1 << 4,
  HV_ASPECT_TYPE = 1 << 5,  /* a building's kind, a crossing's role, or road against track */
  HV_ASPECT_ENDS = 1 << 6,  /* the junctions of a crossing */
  HV_ASPECT_LEVEL = 1 << 7, /* of a fort */
} HvAspects;

typedef struct
{
  HvDifferenceKind kind;
  HvAspects aspects;       /* what was altered */
  HvFeature before, after; /* in each map; HV_FEATURE_NONE in one that lacks it */
  HvPoint from, to;        /* equal unless it moved */
  int32_t followers;       /* how many of the next like it have moved with it, in formation */
  int32_t rise, fall;      /* of heights: the most each way */
} HvMapDifference;

/* Of HvMapDifference: the map as a whole, then the deployment, then the land. Empty if they are the
 * same map. Features are paired by name, place and order, so that removing one is one difference.
 * What merely follows from another difference is left out, as a new crossing's junctions are. */
GArray *hv_map_differences_find (const HvMapSpec *before, const HvMapSpec *after);

gboolean hv_map_differences_are_total (const GArray *differences);

/* "Granite bunker 2 moved from (236, 243) to (310, 270)". A feature has the name and number that it
 * had before, unless it is new. */
char *hv_map_difference_describe (const HvMapDifference *difference, const HvMapSpec *before,
                                  const HvMapSpec *after);

/* Short enough for a title: "Granite bunker 2 moved", "3 changes to the deployment". There must be
 * at least one. */
char *hv_map_differences_phrase (const GArray *differences, const HvMapSpec *before,
                                 const HvMapSpec *after);

/* A sentence for each. Of very many, the last sentence counts those that are left. */
#define HV_MOST_DIFFERENCES_LISTED 24
GStrv hv_map_differences_list (const GArray *differences, const HvMapSpec *before,
                               const HvMapSpec *after);

/* How many of them have a sentence of their own in that list. */
guint hv_map_differences_count_listed (const GArray *differences);

static inline gboolean
hv_map_difference_has_place (const HvMapDifference *difference)
{
  return difference->kind >= HV_DIFFERENCE_RIVER_COURSE;
}
