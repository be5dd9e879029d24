/* Shots in flight, and what they do where they land. */
#pragma once

#include "engine/context.h"

/* A hit does this much more or less than the average. */
#define HV_DAMAGE_SPREAD_PERCENT 20

static inline HvShot *
hv_shots (HvBattle *battle)
{
  return (HvShot *) (battle->world->units + battle->world->unit_count);
}

/* Where a shot would fall with its target where it is now. A miss is always off by the same. */
HvPoint hv_shot_aim (const HvBattle *battle, const HvShot *shot);

/* The factor that the ground puts on damage to the unit, in thousandths. */
int32_t hv_cover (const HvBattle *battle, const HvUnit *unit);

/* What a square hit would do on average, after armour, cover and forts. */
int32_t hv_full_damage (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target);

/* Takes health, no more than it has, from a living unit, with all that follows a hit. The fort's
 * `holder`, which may be NULL, is credited with it. */
void hv_hurt_by_fort (HvBattle *battle, HvUnit *victim, HvUnit *holder, int32_t fort,
                      int32_t damage);

/* Lands a shot. `struck` is the unit that it hits squarely, or NULL. */
void hv_impact (HvBattle *battle, const HvShot *shot, HvPoint at, HvUnit *struck);
