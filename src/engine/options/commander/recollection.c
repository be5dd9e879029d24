/* What a commander remembers of its side's contacts. This is the only part of it that looks at an
 * enemy unit, and it looks only at those in view. */
#include "engine/options/commander/situation.h"
#include "engine/options/forts/inspect.h"
#include "engine/scan.h"

#define MOBILE_FADES_IN HV_SECONDS (90)
#define FIXED_FADES_IN HV_SECONDS (400)
#define PERCENT_PER_FORT_LEVEL 8
#define FOUND_EMPTY_WITHIN HV_MAP_UNITS (10)

#define EACH_ENEMY(unit, battle, side)                                                             \
  for (HvUnit * (unit) =                                                                           \
           &(battle)->world->units[(battle)->setup->first_slot[hv_enemy_of (side)][0]],            \
                *end = &(battle)->world->units[(battle)->setup->first_slot[hv_enemy_of (side)]     \
                                                                          [HV_UNIT_TYPE_COUNT]];   \
       (unit) < end; (unit)++)

int32_t
hv_confidence_in (const HvBattle *battle, const HvUnit *unit)
{
  const HvRecollection *memory = &unit->options.assignment.recollection;
  int32_t span = hv_type_is (unit->type, HV_TRAIT_MOBILE) ? MOBILE_FADES_IN : FIXED_FADES_IN;

  if (memory->strength == 0)
    return 0;
  return memory->is_in_view
             ? HV_MILLI
             : hv_scale (HV_MILLI, hv_max (0, span - (hv_now (battle) - memory->seen_at)), span);
}

static bool
is_found_empty (const HvBattle *battle, HvSide side, HvPoint place)
{
  HV_EACH_NEAR (own, battle, HV_SET_FIGHTERS + side, place, FOUND_EMPTY_WITHIN)
    if (hv_within (own->at, place, FOUND_EMPTY_WITHIN))
      return true;
  return false;
}

/* One that dies in view is known to be dead. One that dies unseen fades like any other. */
static bool
is_forgotten (const HvBattle *battle, HvSide side, const HvUnit *enemy)
{
  const HvRecollection *memory = &enemy->options.assignment.recollection;

  if (memory->is_in_view)
    return enemy->life != HV_ALIVE;
  return hv_confidence_in (battle, enemy) == 0 || is_found_empty (battle, side, memory->at);
}

void
hv_recollect_contacts (HvBattle *battle, HvSide side)
{
  EACH_ENEMY (enemy, battle, side)
  {
    HvRecollection *memory = &enemy->options.assignment.recollection;

    if (hv_unit_is_seen (enemy))
      *memory =
          (HvRecollection){ enemy->at, hv_now (battle), hv_unit_strength (battle, enemy), true };
    else if (memory->strength > 0 && is_forgotten (battle, side, enemy))
      *memory = (HvRecollection){ 0 };
    else
      memory->is_in_view = false;
  }
}

/* Those in a fort that has been found count for more. */
static void
allow_for_forts (const HvBattle *battle, HvSide side, HvMarkers *enemies)
{
  HvFortReport forts[HV_FORTS_PER_SIDE];
  int32_t count = hv_standing_forts (battle->setup, battle->world, hv_enemy_of (side), side, forts);

  for (HvMarker *enemy = enemies->list; enemy < enemies->list + enemies->count && count > 0;
       enemy++)
    {
      int32_t level = 0;

      for (const HvFortReport *fort = forts; fort < forts + count; fort++)
        level =
            hv_within (enemy->at, fort->at, HV_FORT_RADIUS) ? hv_max (level, fort->level) : level;
      enemy->strength = hv_percent_of (enemy->strength, 100 + PERCENT_PER_FORT_LEVEL * level);
    }
}

void
hv_recall_enemies (const HvBattle *battle, HvSide side, HvMarkers *enemies)
{
  enemies->count = 0;
  EACH_ENEMY (enemy, battle, side)
  {
    const HvRecollection *memory = &enemy->options.assignment.recollection;

    if (memory->strength > 0 && enemies->count < HV_MOST_ITEMS)
      enemies->list[enemies->count++] = (HvMarker){
        .at = memory->at,
        .bank = hv_map_bank (battle->map, memory->at),
        .strength = hv_scale (memory->strength, hv_confidence_in (battle, enemy), HV_MILLI),
        .range = hv_kind (battle, enemy)->range,
        .is_mobile = hv_type_is (enemy->type, HV_TRAIT_MOBILE),
      };
  }
  allow_for_forts (battle, side, enemies);
}
