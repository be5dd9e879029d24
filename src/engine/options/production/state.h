/* What these rules keep in the world: unpadded runs of int32_t, all 0 at the start. */
#pragma once

#include "engine/options/production/queue.h"

/* How long survivors, and what a cancelled entry held, take to come back. */
#define HV_TRANSIT_SECONDS 30

typedef enum
{
  HV_MEN,
  HV_EQUIPMENT,
  HV_MEANS_COUNT
} HvMeansKind;

/* Men and sets of equipment, in thousandths. */
typedef struct
{
  int32_t of[HV_MEANS_COUNT];
} HvMeans;

typedef enum
{
  HV_BUILD_OPEN,
  HV_BUILD_BUILT,
  HV_BUILD_CANCELLED,
  HV_BUILD_ABANDONED, /* with the depot */
} HvBuildFate;

/* What has become of an entry of the queue. */
typedef struct
{
  HvMeans assigned;  /* once it is closed, what it had then */
  int32_t fate;      /* HvBuildFate */
  int32_t closed_at; /* seconds */
} HvBuild;

/* One side's books. `arrived` and `recovered` always add up to the two pools, what is in transit,
 * what open builds hold, and what has been spent. */
typedef struct
{
  HvMeans arrived, recovered;
  HvMeans reserved, spare; /* for the queue, and for replacements */
  HvMeans spent_on_units, spent_on_losses;
  HvMeans transit[HV_TRANSIT_SECONDS]; /* by the second in which it comes back, in a ring */
  HvBuild builds[HV_MAX_QUEUE];
  int32_t units_built;
  int32_t health_restored, health_restored_rest; /* whole points, and the thousandths over */
} HvWorks;

typedef struct
{
  HvWorks works[HV_SIDE_COUNT];
} HvProduction;

typedef struct
{
  int32_t restored;       /* all the health that has been put back, in thousandths */
  int32_t replenished_at; /* the last time; 0 if never */
} HvIntake;
