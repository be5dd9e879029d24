/* The invariant of forts: every level is accounted for, and every try was paid for. */
#include "engine/options/forts/works.h"
#include "engine/options/options.h"

static bool
is_between (int32_t value, int32_t least, int32_t most)
{
  return value >= least && value <= most;
}

/* `start` is the fort as the map gave it, or else at level 0. */
static bool
fort_is_sound (const HvBattle *battle, const HvFort *fort, const HvFort *start)
{
  int32_t highest = hv_min (hv_max (start->level, HV_MOST_BUILT_LEVEL), HV_MAX_FORT_LEVEL);

  return hv_map_contains (battle->map, fort->at) && hv_point_equal (fort->at, start->at)
         && fort->facing == start->facing
         && is_between (fort->level, hv_max (0, start->level - fort->assaults), highest)
         && is_between (fort->seen_level, 0, fort->is_found ? highest : 0)
         && (fort->is_found || fort->assaults == 0);
}

static bool
side_is_sound (const HvBattle *battle, HvSide side)
{
  const HvSideForts *own = hv_forts_of (battle, side);
  int32_t given = hv_map_fort_count (battle->setup, side), gained = 0, assaults = 0;

  if (!is_between (own->count, given, hv_min (HV_FORTS_PER_SIDE, given + own->levels_built)))
    return false;
  for (int32_t index = 0; index < own->count; index++)
    {
      const HvFort *fort = &own->forts[index];
      HvFort start = index < given ? hv_map_fort (battle->setup, side, index)
                                   : (HvFort){ .at = fort->at, .facing = fort->facing };

      if (!fort_is_sound (battle, fort, &start))
        return false;
      gained += fort->level - start.level;
      assaults += fort->assaults;
    }
  return gained == own->levels_built - own->levels_lost
         && is_between (own->levels_built, 0, own->tries_to_build)
         && is_between (own->levels_lost, 0, assaults)
         && own->tries_to_build * HV_FORT_WORK_COST <= battle->world->ledgers[side].consumed;
}

static bool
work_is_sound (const HvBattle *battle, const HvUnit *unit)
{
  const HvFieldwork *work = &unit->options.fieldwork;

  if (work->kind == HV_FIELDWORK_NONE)
    return true;
  if (unit->type != HV_ENGINEER || !is_between (work->kind, 0, HV_FIELDWORK_COUNT - 1)
      || work->try_at > hv_now (battle) + hv_fieldwork_spell (work->kind))
    return false;
  if (work->kind == HV_FIELDWORK_BUILDING)
    return !hv_unit_is_in (unit, HV_SET_DRIVING);

  if (!hv_fort_exists (battle, work->fort) || (int32_t) hv_fort_side (work->fort) == unit->side)
    return false;

  const HvFort *fort = hv_fort (battle, work->fort);
  return fort->is_found
         && (work->kind == HV_FIELDWORK_CLOSING
             || hv_within (unit->at, fort->at, HV_FORT_ASSAULT_RANGE));
}

bool
hv_forts_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  return side_is_sound (battle, HV_ATTACKER) && side_is_sound (battle, HV_DEFENDER)
         && hv_living_units_pass (battle, work_is_sound, culprit);
}
