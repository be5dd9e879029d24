/* What these rules keep in the world: unpadded runs of int32_t, all 0 at the start. */
#pragma once

#include "engine/map-spec.h"

#define HV_SEVERED_WEAR HV_POINTS (100)
#define HV_MAX_POSITIONS 24

typedef struct
{
  int32_t wear;       /* up to HV_SEVERED_WEAR */
  int32_t crater;     /* thousandths of the way along, while it has wear */
  int32_t mended_at;  /* when it will be, while it has wear */
  int32_t severed_at; /* when it was, while it is */
  int32_t traffic;    /* vehicles */
} HvRoadCondition;

typedef struct
{
  int32_t severed;       /* times that a road was */
  int32_t waiting_steps; /* of trucks that had no road, summed */
  HvRoadCondition list[HV_MAX_ROADS];
} HvRoadStates;

typedef enum
{
  HV_POSITION_SUPPORT,
  HV_POSITION_FRONT,
  HV_POSITION_BROKEN,
  HV_POSITION_ROLE_COUNT
} HvPositionRole;

/* The state of the supply road that leads to a position. */
typedef enum
{
  HV_LINE_NONE,
  HV_LINE_OPEN,
  HV_LINE_BLOCKED, /* an enemy stands on it, or on a road that it hangs on */
  HV_LINE_CUT_OFF, /* it is whole, but a road that it hangs on is severed */
  HV_LINE_SEVERED,
  HV_LINE_STATE_COUNT
} HvLineState;

typedef struct
{
  int32_t role; /* HvPositionRole */
  int32_t garrison, wanted;
  int32_t overrun_steps; /* for which the enemy has had the upper hand there */
  int32_t line;          /* HvLineState */
  int32_t source;        /* where its road starts: a position, or HV_THE_REAR */
  int32_t is_short;      /* its last upkeep went unmet */
} HvPosition;

#define HV_THE_REAR HV_MAX_POSITIONS

typedef struct
{
  int32_t spent;       /* whole map units of road */
  int32_t written_off; /* the part of that which is severed or given up */
  int32_t broken;      /* positions */
  int32_t upkeep_paid; /* whole supply points */
  HvPosition positions[HV_MAX_POSITIONS];
} HvFrontLine;

typedef struct
{
  int32_t holds;     /* 1 + the position where it stood at the last review, or 0 */
  int32_t bound_for; /* 1 + the position that it was last sent to, or 0 */
  int32_t sent_at;
  HvPoint place; /* its own, in that position */
} HvPosting;
