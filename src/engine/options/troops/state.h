/* What these rules keep in the world: unpadded runs of int32_t, all 0 at the start. */
#pragma once

#include "engine/map-spec.h"

/* How far one side's command carries. With the set-up's floods it gives the cost of any place. */
typedef struct
{
  int32_t has_headquarters;
  int32_t to_crossing[HV_MAX_CROSSINGS]; /* HV_BEYOND_REACH if it is that, or closed */
} HvCommandArea;

typedef struct
{
  int32_t open_crossings; /* a bit for each, as the areas were worked out */
  HvCommandArea areas[HV_SIDE_COUNT];
  int32_t orders_delayed[HV_SIDE_COUNT];
  int32_t steps_cut_off[HV_SIDE_COUNT]; /* summed over units */
} HvCommandNet;

typedef struct
{
  int32_t is_cut_off;
  int32_t square;    /* 1 + the square of the flood in which it was last looked up */
  int32_t halt_by;   /* until then, it is to wait for an order as soon as it is clear to stop */
  int32_t orders_at; /* when its last late order arrives, or arrived */
} HvCommandLink;

typedef struct
{
  int32_t times_tired[HV_SIDE_COUNT];
  int32_t steps_tired[HV_SIDE_COUNT]; /* summed over units */
} HvFatigueTally;

typedef struct
{
  int32_t level; /* up to HV_POINTS (100) */
  int32_t is_tired;
} HvFatigue;

typedef struct
{
  int32_t pairings[HV_SIDE_COUNT];
  int32_t supported_shots[HV_SIDE_COUNT];
} HvPairingTally;

/* Each is 1 + a unit's ID, or 0 for nobody. */
typedef struct
{
  int32_t from, to;
} HvSupport;
