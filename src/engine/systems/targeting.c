#include "engine/systems/targeting.h"

#include "engine/scan.h"
#include "engine/systems/condition.h"
#include "engine/systems/sight.h"

#define DANGER_CLOSE HV_MAP_UNITS (4) /* beyond a shell's blast */
#define WHIM 50                       /* percent either way, so that fire spreads */

HvFireState
hv_fitness_to_fire (const HvBattle *battle, const HvUnit *unit)
{
  if (!hv_unit_is_in (unit, HV_SET_IN_PLAY + unit->side))
    return HV_FIRE_ON_THE_GROUND;
  if (hv_is_reorganizing (battle, unit))
    return HV_FIRE_REORGANIZING;
  return hv_has_ammo (battle, unit) ? HV_FIRE_AIMING : HV_FIRE_NO_AMMO;
}

static bool
endangers_friends (const HvBattle *battle, const HvUnit *unit, HvPoint aim)
{
  int32_t reach = hv_kind (battle, unit)->blast_radius + DANGER_CLOSE;

  HV_EACH_NEAR (comrade, battle, HV_SET_FIGHTERS + unit->side, aim, reach)
    if (hv_within (comrade->at, aim, reach))
      return true;
  return false;
}

static inline HvFireState
judge_reach (const HvBattle *battle, const HvUnit *unit, const HvUnit *target)
{
  const HvKind *kind = hv_kind (battle, unit);
  int64_t distance = hv_distance_squared (unit->at, target->at);

  if (!hv_unit_is_seen (target))
    return HV_FIRE_NO_CONTACTS;
  if (kind->versus[hv_kind (battle, target)->armour] == 0)
    return HV_FIRE_NONE_ELIGIBLE;
  if (distance > hv_square (kind->range) || distance < hv_square (kind->min_range))
    return HV_FIRE_OUT_OF_RANGE;
  return HV_FIRE_AIMING;
}

static HvFireState
judge_line (const HvBattle *battle, const HvUnit *unit, const HvUnit *target)
{
  HvWeapon weapon = hv_kind (battle, unit)->weapon;

  if (weapon == HV_WEAPON_DIRECT && !hv_has_line_of_sight (battle, unit, target))
    return HV_FIRE_NO_LINE_OF_SIGHT;
  if (weapon == HV_WEAPON_SHELL && endangers_friends (battle, unit, target->at))
    return HV_FIRE_FRIENDS_TOO_CLOSE;
  return HV_FIRE_AIMING;
}

HvFireState
hv_judge_target (const HvBattle *battle, const HvUnit *unit, const HvUnit *target)
{
  HvFireState reach = judge_reach (battle, unit, target);

  return reach == HV_FIRE_AIMING ? judge_line (battle, unit, target) : reach;
}

int32_t
hv_target_appeal (const HvBattle *battle, const HvUnit *unit, const HvUnit *target)
{
  const HvKind *victim = hv_kind (battle, target);
  int32_t priority = victim->traits & HV_TRAIT_COMBAT      ? 6
                     : victim->traits & HV_TRAIT_STRUCTURE ? 1
                                                           : 3;

  return hv_kind (battle, unit)->versus[victim->armour] * priority;
}

/* Prefers what it hurts most, what can hurt back, and what is near. */
const HvUnit *
hv_choose_target (const HvBattle *battle, const HvUnit *unit)
{
  const int32_t range = hv_kind (battle, unit)->range;
  const HvUnit *best = NULL;
  int64_t best_merit = 0, best_remoteness = 1;
  uint64_t dice = 0;

  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + hv_enemy_of (unit->side), unit->at, range)
    {
      if (judge_reach (battle, unit, contact) != HV_FIRE_AIMING)
        continue;
      if (dice == 0)
        dice = hv_unit_dice (battle, unit, HV_DRAW_TARGET);

      int64_t merit = (int64_t) hv_target_appeal (battle, unit, contact)
                      * (100 + hv_roll_spread (dice, contact->id, WHIM));
      int64_t remoteness =
          (hv_distance_squared (unit->at, contact->at) + hv_square (range) / 2) / HV_MAP_UNIT + 1;

      /* The line is the dear test, so it is left for those that would win. */
      if (merit * best_remoteness > best_merit * remoteness
          && judge_line (battle, unit, contact) == HV_FIRE_AIMING)
        {
          best = contact;
          best_merit = merit;
          best_remoteness = remoteness;
        }
    }
  return best;
}

const HvUnit *
hv_nearest_ground_contact (const HvBattle *battle, int side, HvPoint centre, int32_t reach,
                           HvTie tie)
{
  const HvUnit *nearest = NULL;
  int64_t furthest = hv_square (reach);

  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + hv_enemy_of (side), centre, reach)
    if (hv_unit_is_in (contact, HV_SET_FIGHTERS + contact->side)
        && hv_distance_squared (contact->at, centre) <= furthest)
      {
        nearest = contact;
        furthest = hv_distance_squared (contact->at, centre) - (tie == HV_FIRST_OF_EQUALS);
      }
  return nearest;
}
