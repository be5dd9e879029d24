/* What forts and engineers keep in the world: unpadded runs of int32_t, all 0 at the start. */
#pragma once

#include "engine/map-spec.h"

/* The map's, and room for those that engineers build. */
#define HV_FORTS_PER_SIDE (HV_MAX_FORTS + 16)

/* A fort keeps its number, place and facing for the whole battle, even once it is razed. */
typedef struct
{
  HvPoint at;
  int32_t facing;
  int32_t level;      /* 0 once razed */
  int32_t fire_at;    /* when it may next fire */
  int32_t assaults;   /* tries at reducing it */
  int32_t is_found;   /* by the enemy */
  int32_t seen_level; /* when the enemy last saw it */
} HvFort;

typedef struct
{
  int32_t count;
  int32_t tries_to_build, levels_built;
  int32_t levels_lost; /* to the enemy's engineers */
  int32_t shots, kills;
  HvFort forts[HV_FORTS_PER_SIDE];
} HvSideForts;

typedef struct
{
  HvSideForts sides[HV_SIDE_COUNT];
} HvForts;

typedef enum
{
  HV_FIELDWORK_NONE,
  HV_FIELDWORK_BUILDING,
  HV_FIELDWORK_CLOSING,
  HV_FIELDWORK_REDUCING,
  HV_FIELDWORK_COUNT
} HvFieldworkKind;

/* What an engineer is about. Every other unit's stays 0. */
typedef struct
{
  int32_t kind;      /* HvFieldworkKind */
  int32_t fort;      /* the number of the one that it closes on or reduces */
  int32_t try_at;    /* when its spell of building or reducing ends in a try */
  int32_t shy_until; /* having found no way to a fort, it closes on none before this */
} HvFieldwork;
