#include "engine/options/troops/combined-arms.h"

#include "engine/options/options.h"
#include "engine/options/troops/inspect.h"
#include "engine/systems/systems.h"

#define NOBODY 0

typedef enum
{
  NO_ARM,
  SQUADS,
  TANKS,
  IFVS,
  BUNKERS,
  ARM_COUNT
} Arm;

static const uint8_t arms[HV_UNIT_TYPE_COUNT] = {
  [HV_INFANTRY] = SQUADS, [HV_ENGINEER] = SQUADS, [HV_TANK] = TANKS,
  [HV_IFV] = IFVS,        [HV_BUNKER] = BUNKERS,
};

/* The percentage by which each arm's hit chance is raised by a supporter of each other. */
static const uint8_t lifts[ARM_COUNT][ARM_COUNT] = {
  [SQUADS] = { [TANKS] = 30, [IFVS] = 20, [BUNKERS] = 20 },
  [TANKS] = { [SQUADS] = 30, [IFVS] = 10 },
  [IFVS] = { [SQUADS] = 20, [TANKS] = 10 },
  [BUNKERS] = { [SQUADS] = 20 },
};

int32_t
hv_support_percent (HvUnitType type, HvUnitType supporter)
{
  return lifts[arms[type]][arms[supporter]];
}

int32_t
hv_hit_chance_with (const HvBattle *battle, const HvUnit *unit, const HvUnit *supporter)
{
  int32_t lift = supporter != NULL ? hv_support_percent (unit->type, supporter->type) : 0;

  return hv_min (HV_MILLI, hv_percent_of (hv_kind (battle, unit)->hit_chance, 100 + lift));
}

static int32_t
name_of (const HvUnit *unit)
{
  return 1 + unit->id;
}

/* Alive or not; NULL for NOBODY. */
static HvUnit *
unit_named (const HvBattle *battle, int32_t name)
{
  int32_t slot = name > NOBODY ? hv_world_find_id (battle->world, name - 1) : HV_NONE;

  return slot != HV_NONE ? &battle->world->units[slot] : NULL;
}

const HvUnit *
hv_supporter_of (const HvBattle *battle, const HvUnit *unit)
{
  return hv_living (battle, hv_slot (battle, unit_named (battle, unit->options.support.from)));
}

const HvUnit *
hv_supported_by (const HvBattle *battle, const HvUnit *supporter)
{
  return hv_living (battle, hv_slot (battle, unit_named (battle, supporter->options.support.to)));
}

static void
report_pair (const HvBattle *battle, HvEventKind kind, const HvUnit *unit, const HvUnit *supporter)
{
  if (battle->sink == NULL)
    return;

  HvEvent event = hv_event_of (battle, kind, unit, supporter);
  bool is_paired = kind == HV_EVENT_PAIRED;

  event.to = supporter->at;
  event.before = hv_hit_chance_with (battle, unit, is_paired ? NULL : supporter);
  event.after = hv_hit_chance_with (battle, unit, is_paired ? supporter : NULL);
  event.amount = hv_support_percent (unit->type, supporter->type);
  if (!is_paired)
    event.detail = supporter->life == HV_ALIVE ? HV_PARTED_BY_DISTANCE : HV_PARTED_BY_LOSS;
  hv_event_send (battle, event);
}

static void
part (HvUnit *unit, HvUnit *supporter)
{
  unit->options.support.from = supporter->options.support.to = NOBODY;
}

static void
review_partners (HvBattle *battle, HvUnit *unit)
{
  HvUnit *supporter = unit_named (battle, unit->options.support.from);
  HvUnit *supported = unit->options.support.to == unit->options.support.from
                          ? supporter
                          : unit_named (battle, unit->options.support.to);

  if (supporter != NULL
      && (supporter->life != HV_ALIVE || !hv_within (unit->at, supporter->at, HV_PARTS_BEYOND)))
    {
      part (unit, supporter);
      report_pair (battle, HV_EVENT_UNPAIRED, unit, supporter);
    }
  if (supported != NULL && supported->life != HV_ALIVE)
    part (supported, unit);
}

/* Of those that are free and near: the one that lifts it most, and then the nearest. */
static HvUnit *
choose_supporter (const HvBattle *battle, const HvUnit *unit)
{
  HvUnit *best = NULL;
  int32_t most = 0;
  int64_t least = 0;

  HV_EACH_NEAR (other, battle, HV_SET_FIGHTERS + unit->side, unit->at, HV_PAIRS_WITHIN)
    {
      int32_t lift = hv_support_percent (unit->type, other->type);

      if (lift == 0 || other->options.support.to != NOBODY)
        continue;

      int64_t distance = hv_distance_squared (unit->at, other->at);
      if (distance <= hv_square (HV_PAIRS_WITHIN)
          && (lift > most || (lift == most && distance < least)))
        {
          best = other;
          most = lift;
          least = distance;
        }
    }
  return best;
}

static void
seek_support (HvBattle *battle, HvUnit *unit)
{
  HvUnit *supporter = choose_supporter (battle, unit);

  if (supporter == NULL)
    return;
  unit->options.support.from = name_of (supporter);
  supporter->options.support.to = name_of (unit);
  battle->world->options.pairings.pairings[unit->side]++;
  report_pair (battle, HV_EVENT_PAIRED, unit, supporter);
}

/* Pairs part first, so that whoever they free can be taken at once. */
static void
review_pairs (HvBattle *battle)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
        review_partners (battle, unit);
      HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
        if (arms[unit->type] != NO_ARM && unit->options.support.from == NOBODY)
          seek_support (battle, unit);
    }
}

void
hv_combined_arms_begin (HvBattle *battle)
{
  review_pairs (battle);
}

void
hv_combined_arms_update (HvBattle *battle)
{
  if (hv_is_time_for (battle, HV_PAIRING_PERIOD))
    review_pairs (battle);
}

/* A pair may outlast a loss, or drift too far, only until the next review. */
static bool
pair_is_sound (const HvBattle *battle, const HvUnit *unit, const HvUnit *supporter)
{
  int32_t since_review = hv_now (battle) % HV_PAIRING_PERIOD;

  if (unit == NULL || supporter == NULL)
    return false;

  const HvUnit *weaker = unit->life == HV_ALIVE ? supporter : unit;
  return unit->options.support.from == name_of (supporter)
         && supporter->options.support.to == name_of (unit) && unit->side == supporter->side
         && hv_support_percent (unit->type, supporter->type) > 0
         && (weaker->life == HV_ALIVE || weaker->destroyed_at >= hv_now (battle) - since_review)
         && (since_review > 0 || hv_within (unit->at, supporter->at, HV_PARTS_BEYOND));
}

static bool
partners_are_sound (const HvBattle *battle, const HvUnit *unit)
{
  const HvSupport support = unit->options.support;

  return (support.from == NOBODY || pair_is_sound (battle, unit, unit_named (battle, support.from)))
         && (support.to == NOBODY || pair_is_sound (battle, unit_named (battle, support.to), unit));
}

bool
hv_combined_arms_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  return hv_living_units_pass (battle, partners_are_sound, culprit);
}
