/* Shots in flight, and what they do where they land. */
#pragma once

#include "engine/context.h"

static inline HvShot *
hv_shots (HvBattle *battle)
{
  return (HvShot *) (battle->world->units + battle->world->unit_count);
}

/* Where a shot would fall with its target where it is now. A miss is always off by the same. */
HvPoint hv_shot_aim (const HvBattle *battle, const HvShot *shot);

/* The factor that the ground puts on damage to the unit, in thousandths. */
int32_t hv_cover (const HvBattle *battle, const HvUnit *unit);

/* What a square hit would do on average, after armour and cover. */
int32_t hv_full_damage (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target);

/* Lands a shot. `struck` is the unit that it hits squarely, or NULL. */
void hv_impact (HvBattle *battle, const HvShot *shot, HvPoint at, HvUnit *struck);
