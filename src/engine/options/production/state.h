/* What these rules keep in the world: unpadded runs of int32_t, all 0 at the start. */
#pragma once

#include "engine/map-spec.h"

typedef struct
{
  int32_t unused;
} HvProduction;

typedef struct
{
  int32_t restored;
} HvIntake;
