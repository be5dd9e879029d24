/* What these rules keep in the world: unpadded runs of int32_t, all 0 at the start. */
#pragma once

#include "engine/map-spec.h"

typedef struct
{
  int32_t unused;
} HvCommandNet;

typedef struct
{
  int32_t unused;
} HvCommandLink;

typedef struct
{
  int32_t unused;
} HvFatigueTally;

typedef struct
{
  int32_t unused;
} HvFatigue;

typedef struct
{
  int32_t unused;
} HvPairingTally;

typedef struct
{
  int32_t unused;
} HvSupport;
