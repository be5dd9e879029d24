#include "engine/options/forts/inspect.h"

#include "engine/options/forts/works.h"

const HvName hv_fieldwork_names[HV_FIELDWORK_COUNT] = {
  { "none", HV_TEXT ("No work on forts"), NULL },
  { "building", HV_TEXT ("Building a fort"), NULL },
  { "closing", HV_TEXT ("Closing on a fort"), NULL },
  { "reducing", HV_TEXT ("Reducing a fort"), NULL },
};

const HvName hv_build_state_names[HV_BUILD_STATE_COUNT] = {
  { "possible", HV_TEXT ("Able to build"), HV_TEXT ("It is halted, out of combat and in supply.") },
  { "not_halted", HV_TEXT ("Not settled"),
    HV_TEXT ("It builds only where it has halted to hold the ground.") },
  { "not_across", HV_TEXT ("Not across"), HV_TEXT ("The attacker builds only on the north bank.") },
  { "in_combat", HV_TEXT ("In combat"),
    HV_TEXT ("It is shaken, has lately fired or been fired on, or has an enemy close by.") },
  { "finished", HV_TEXT ("Fort finished"),
    HV_TEXT ("Its fort is as strong as any that can be built in the field.") },
  { "no_room", HV_TEXT ("No more forts"), HV_TEXT ("Its side has as many forts as it can have.") },
  { "no_stock", HV_TEXT ("No stock to spare"),
    HV_TEXT ("It is out of supply, or its supply point is too low to pay for building.") },
};

static int32_t
count_holders (const HvBattle *battle, int32_t number, bool only_contacts)
{
  const HvFort *fort = hv_fort (battle, number);
  int32_t count = 0;

  HV_EACH (unit, battle, HV_SET_FIGHTERS + hv_fort_side (number))
    count += hv_fort_contains (fort, unit->at) && (!only_contacts || hv_unit_is_seen (unit));
  return count;
}

bool
hv_fort_report (const HvSetup *setup, const HvWorld *world, int32_t number, int viewer,
                HvFortReport *report)
{
  const HvBattle view = hv_battle_view (setup, world);

  if (!hv_fort_exists (&view, number))
    return false;

  const HvFort *fort = hv_fort (&view, number);
  HvSide side = hv_fort_side (number);
  bool is_enemy = viewer == (int) hv_enemy_of (side);
  int32_t level = is_enemy ? fort->seen_level : fort->level;

  if (is_enemy && !fort->is_found)
    return false;
  *report = (HvFortReport){
    .number = number,
    .side = side,
    .at = fort->at,
    .facing = fort->facing,
    .level = level,
    .holders = level > 0 ? count_holders (&view, number, is_enemy) : 0,
    .shelter = hv_shelter_of_level (level),
    .boost = hv_boost_of_level (level),
    .assaults = fort->assaults,
    .assault_chance = level > 0 ? hv_reduction_chance (level, fort->assaults) : 0,
    .is_found = fort->is_found && viewer != (int) side,
    .is_fieldwork = number >= hv_fort_number (side, hv_map_fort_count (setup, side)),
  };
  return true;
}

int32_t
hv_standing_forts (const HvSetup *setup, const HvWorld *world, HvSide owner, int viewer,
                   HvFortReport forts[HV_FORTS_PER_SIDE])
{
  int32_t count = 0;

  for (int32_t index = 0; index < world->options.forts.sides[owner].count; index++)
    if (hv_fort_report (setup, world, hv_fort_number (owner, index), viewer, &forts[count])
        && forts[count].level > 0)
      count++;
  return count;
}

int32_t
hv_fort_held_by (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];
  int32_t number = hv_strongest_fort_at (&view, unit->side, unit->at);

  return hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side) && number != HV_NONE
                 && hv_fort (&view, number)->level > 0
             ? number
             : HV_NONE;
}

bool
hv_engineer_report (const HvSetup *setup, const HvWorld *world, int32_t slot,
                    HvEngineerReport *report)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = hv_living (&view, slot);

  if (unit == NULL || unit->type != HV_ENGINEER)
    return false;

  const HvFieldwork *work = &unit->options.fieldwork;
  int32_t spell = hv_fieldwork_spell (work->kind);

  *report = (HvEngineerReport){ .kind = work->kind,
                                .building = hv_build_state (&view, unit),
                                .fort = work->kind == HV_FIELDWORK_NONE ? HV_NONE : work->fort };
  if (work->kind == HV_FIELDWORK_BUILDING)
    {
      report->fort = hv_strongest_fort_at (&view, unit->side, unit->at);
      report->chance = hv_building_chance (&view, unit);
    }
  else if (work->kind == HV_FIELDWORK_REDUCING)
    report->chance = hv_reduction_chance (hv_fort (&view, work->fort)->seen_level,
                                          hv_fort (&view, work->fort)->assaults);
  if (spell > 0)
    report->progress_pct = hv_scale (spell - (work->try_at - world->step), HV_POINTS (100), spell);
  return true;
}
