/* A numbered collection of forces, each held once. */
#pragma once

#include "odds/workspace.h"

typedef struct
{
  int32_t count, capacity;
  HvOddsForce *forces;
  int32_t *index; /* open addressing, twice the capacity: 1 + a number, or 0 */
} HvOddsForceSet;

/* The force's number, which is the next if it is new. `forces` may move. */
int32_t hv_odds_force_set_add (HvOddsForceSet *set, HvOddsWorkspace *space,
                               const HvOddsForce *force);
