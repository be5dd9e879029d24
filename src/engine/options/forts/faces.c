/* What a fort does to the fire that passes over its face, inward and outward. */
#include "engine/options/forts/works.h"

/* Thousandths of damage, for each level. */
#define SHELTER_PER_LEVEL 60
#define SHELL_SHELTER_PER_LEVEL 30 /* shells plunge */
#define BOOST_PER_LEVEL 50

int32_t
hv_shelter_of_level (int32_t level)
{
  return HV_MILLI - level * SHELTER_PER_LEVEL;
}

int32_t
hv_boost_of_level (int32_t level)
{
  return HV_MILLI + level * BOOST_PER_LEVEL;
}

bool
hv_fort_faces (const HvFort *fort, HvPoint place)
{
  return !hv_fort_contains (fort, place)
         && hv_abs (hv_turn_between (fort->facing, hv_bearing (fort->at, place).angle))
                <= HV_FORT_ARC;
}

int32_t
hv_strongest_fort_at (const HvBattle *battle, int side, HvPoint at)
{
  int32_t best = HV_NONE;

  for (int32_t number = hv_fort_number (side, 0); number < hv_forts_end (battle, side); number++)
    if (hv_fort_contains (hv_fort (battle, number), at)
        && (best == HV_NONE || hv_fort (battle, number)->level > hv_fort (battle, best)->level))
      best = number;
  return best;
}

int32_t
hv_own_fort_level_at (const HvBattle *battle, int side, HvPoint at)
{
  int32_t number = hv_strongest_fort_at (battle, side, at);

  return number != HV_NONE ? hv_fort (battle, number)->level : 0;
}

/* This goes by type and not by life, so that a shot keeps its strength if its shooter falls. */
int32_t
hv_fort_level_toward (const HvBattle *battle, const HvUnit *unit, HvPoint place)
{
  int32_t level = 0;

  if (!hv_type_is (unit->type, HV_TRAIT_COMBAT) || hv_type_is (unit->type, HV_TRAIT_AIR))
    return 0;
  for (int32_t number = hv_fort_number (unit->side, 0); number < hv_forts_end (battle, unit->side);
       number++)
    {
      const HvFort *fort = hv_fort (battle, number);

      if (fort->level > level && hv_fort_contains (fort, unit->at) && hv_fort_faces (fort, place))
        level = fort->level;
    }
  return level;
}

int32_t
hv_fort_boost (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target)
{
  if (hv_kind (battle, shooter)->weapon != HV_WEAPON_DIRECT
      || hv_type_is (target->type, HV_TRAIT_AIR))
    return HV_MILLI;
  return hv_boost_of_level (hv_fort_level_toward (battle, shooter, target->at));
}

int32_t
hv_fort_shelter (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target)
{
  if (hv_type_is (shooter->type, HV_TRAIT_AIR))
    return HV_MILLI;

  int32_t level = hv_fort_level_toward (battle, target, shooter->at);
  return hv_kind (battle, shooter)->weapon == HV_WEAPON_SHELL
             ? HV_MILLI - level * SHELL_SHELTER_PER_LEVEL
             : hv_shelter_of_level (level);
}
