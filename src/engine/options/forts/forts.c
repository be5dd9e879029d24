/* The forts that a battle starts with, who mans them, and which of them the enemy has found. */
#include "engine/options/forts/works.h"
#include "engine/systems/condition.h"
#include "engine/systems/sight.h"
#include "engine/systems/systems.h"

#define SEARCH_PERIOD HV_SECONDS (1)

int32_t
hv_map_fort_count (const HvSetup *setup, int side)
{
  return setup->params.side[side].fortification ? setup->map->spec.sides[side].fort_count : 0;
}

HvFort
hv_map_fort (const HvSetup *setup, int side, int32_t index)
{
  const HvFortSpec *spec = &setup->map->spec.sides[side].forts[index];
  int32_t level = setup->params.side[side].fort_level;

  return (HvFort){ .at = hv_map_clamp (setup->map, spec->at),
                   .facing = spec->facing,
                   .level = level > 0 ? level : spec->level };
}

void
hv_forts_begin (HvBattle *battle)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvSideForts *own = hv_forts_of (battle, side);

      own->count = hv_map_fort_count (battle->setup, side);
      for (int32_t index = 0; index < own->count; index++)
        own->forts[index] = hv_map_fort (battle->setup, side, index);
    }
}

HvEvent
hv_fort_event (const HvBattle *battle, HvEventKind kind, int32_t number, const HvUnit *unit,
               const HvUnit *other)
{
  const HvFort *fort = hv_fort (battle, number);
  HvEvent event = hv_event_of (battle, kind, unit, other);

  event.subject = number;
  event.to = fort->at;
  event.detail = fort->facing;
  event.before = event.after = fort->level;
  return event;
}

bool
hv_fort_holds_contact (const HvBattle *battle, int32_t number)
{
  const HvFort *fort = hv_fort (battle, number);

  HV_EACH_NEAR (unit, battle, HV_SET_FIGHTERS + hv_fort_side (number), fort->at, HV_FORT_RADIUS)
    if (hv_unit_is_seen (unit) && hv_fort_contains (fort, unit->at))
      return true;
  return false;
}

/* A fort gives itself away with any of its holders, and is otherwise as plain as a bunker. */
static bool
is_in_enemy_view (const HvBattle *battle, int32_t number)
{
  const HvUnit stand_in = { .at = hv_fort (battle, number)->at,
                            .sets = 1 << HV_SET_HULLS,
                            .type = HV_BUNKER,
                            .side = hv_fort_side (number),
                            .fired_at = HV_NONE };

  return hv_fort_holds_contact (battle, number) || hv_is_in_enemy_view (battle, &stand_in);
}

static void
look_for_forts (HvBattle *battle, HvSide side)
{
  for (int32_t number = hv_fort_number (side, 0); number < hv_forts_end (battle, side); number++)
    {
      HvFort *fort = hv_fort (battle, number);

      if (fort->seen_level != fort->level && is_in_enemy_view (battle, number))
        hv_fort_reveal (fort);
    }
}

/* The ready holder with the most ammunition, or NULL. */
static HvUnit *
find_holder (const HvBattle *battle, int32_t number)
{
  const HvFort *fort = hv_fort (battle, number);
  HvUnit *best = NULL;

  if (fort->level == 0)
    return NULL;
  HV_EACH_NEAR (unit, battle, HV_SET_FIGHTERS + hv_fort_side (number), fort->at, HV_FORT_RADIUS)
    if (hv_fort_contains (fort, unit->at) && hv_is_ready (battle, unit)
        && (best == NULL || unit->ammo > best->ammo))
      best = unit;
  return best;
}

/* Who mans each fort, and what it fires at, is settled before anyone is hurt, so that neither side
 * gains from acting first. */
void
hv_forts_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_FORT_PERIOD))
    return;

  HvUnit *holders[HV_FORT_NUMBERS] = { NULL };
  HvFortShot shots[HV_FORT_NUMBERS];
  int32_t shot_count = 0;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      if (hv_is_time_for (battle, SEARCH_PERIOD))
        look_for_forts (battle, side);
      for (int32_t number = hv_fort_number (side, 0); number < hv_forts_end (battle, side);
           number++)
        {
          holders[number] = find_holder (battle, number);
          if (holders[number] != NULL
              && hv_fort_shoot (battle, number, holders[number], &shots[shot_count]))
            shot_count++;
        }
    }
  hv_engineers_update (battle, holders);
  for (int32_t index = 0; index < shot_count; index++)
    hv_fort_shot_land (battle, &shots[index]);
}
