/* Which unit of the starting force takes which of a map's posts. */
#pragma once

#include "engine/map-spec.h"
#include "engine/params.h"

typedef struct
{
  HvPostKind kind;
  int32_t index;
} HvPostNumber;

typedef struct
{
  int32_t count;
  HvUnitType type; /* of the first, or else the type that the post is meant for */
} HvPostHolders;

/* Whether the unit waits behind the defender's line. */
bool hv_is_reserve (HvSide side, HvUnitType type, int32_t ordinal);

/* For a type that fights on the ground. */
HvPostNumber hv_starting_post (const HvMapSpec *spec, HvSide side, HvUnitType type,
                               int32_t ordinal);

HvPostHolders hv_post_holders (const HvMapSpec *spec, const HvParams *params, HvSide side,
                               HvPostNumber post);
