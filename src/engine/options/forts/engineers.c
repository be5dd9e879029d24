/* What an engineer turns to: closing on a fort, reducing it, building one, or its orders.
 *
 * It chooses where to go when it thinks. Its work is reviewed with the forts instead, since a
 * defender on its post never thinks. */
#include "engine/options/forts/works.h"
#include "engine/systems/condition.h"

#define BUILDING_SPELL HV_SECONDS (10)
#define REDUCING_SPELL HV_SECONDS (4)

#define FOLLOWS_COMPANY_OF 6 /* assault units over the river */
#define FOLLOWS_AT_LATEST HV_SECONDS (150)

#define CLOSES_FROM HV_MAP_UNITS (50)
#define SHY_FOR HV_SECONDS (30)

/* It gives a fort up just before its orders would blame the stalls on their own waypoint. */
#define SETBACKS_TO_SHY (HV_SETBACKS_TO_GIVE_UP - 1)

int32_t
hv_fieldwork_spell (HvFieldworkKind kind)
{
  return kind == HV_FIELDWORK_BUILDING   ? BUILDING_SPELL
         : kind == HV_FIELDWORK_REDUCING ? REDUCING_SPELL
                                         : 0;
}

/* Any change loses the spell in hand. */
static void
turn_to (const HvBattle *battle, HvUnit *unit, HvFieldworkKind kind, int32_t fort)
{
  HvFieldwork *work = &unit->options.fieldwork;

  if (work->kind == (int32_t) kind && work->fort == fort)
    return;
  work->kind = kind;
  work->fort = fort;
  work->try_at = hv_now (battle) + hv_fieldwork_spell (kind);
}

static bool
is_after_a_fort (const HvUnit *unit)
{
  return unit->options.fieldwork.kind == HV_FIELDWORK_CLOSING
         || unit->options.fieldwork.kind == HV_FIELDWORK_REDUCING;
}

/* It keeps to the fort that it has chosen while that is within `reach` and believed to stand. */
static int32_t
choose_fort (const HvBattle *battle, const HvUnit *unit, int32_t reach)
{
  if (is_after_a_fort (unit))
    {
      const HvFort *fort = hv_fort (battle, unit->options.fieldwork.fort);

      if (fort->seen_level > 0 && hv_within (fort->at, unit->at, reach))
        return unit->options.fieldwork.fort;
    }
  return hv_fort_to_reduce (battle, unit, reach);
}

/* The river comes before any fort. */
static bool
is_bound_by_orders (const HvUnit *unit, HvIntent ordered)
{
  return unit->route.passage != HV_PASSAGE_NONE || unit->task == HV_TASK_SUPPORT_WORK
         || ordered.status == HV_STATUS_WAITING_TO_DEPART;
}

/* It does not go in ahead of its company, unarmed, unfit, or out of the village that it is to hold.
 */
static bool
may_go_out (const HvBattle *battle, const HvUnit *unit, HvIntent ordered)
{
  HvCircle village = battle->map->spec.objective;

  return hv_now (battle) >= unit->options.fieldwork.shy_until && !hv_is_stood_down (unit)
         && ordered.status != HV_STATUS_ASSEMBLING && ordered.status != HV_STATUS_RESUPPLYING
         && !(unit->task == HV_TASK_OBJECTIVE
              && hv_within (unit->at, village.centre, village.radius));
}

/* A unit that has once reached its stand or position must be told to go there again. */
static void
send_back_afterwards (HvUnit *unit)
{
  if (unit->task == HV_TASK_POSITION || unit->route.stand != HV_NONE)
    unit->task_until = HV_FOR_EVER;
}

static HvIntent
close_on (const HvBattle *battle, HvUnit *unit, int32_t number)
{
  if (unit->options.fieldwork.kind != HV_FIELDWORK_CLOSING)
    unit->progress.setbacks = 0;
  turn_to (battle, unit, HV_FIELDWORK_CLOSING, number);
  send_back_afterwards (unit);
  return hv_intent_go (hv_fort (battle, number)->at);
}

static HvIntent
obey (const HvBattle *battle, HvUnit *unit, HvIntent ordered)
{
  if (unit->options.fieldwork.kind == HV_FIELDWORK_BUILDING && ordered.status == HV_STATUS_HOLDING)
    return hv_intent_stand (HV_STATUS_FORTIFYING);
  if (ordered.is_moving || is_after_a_fort (unit))
    turn_to (battle, unit, HV_FIELDWORK_NONE, 0);
  return ordered;
}

HvIntent
hv_engineer_intent (HvBattle *battle, HvUnit *unit, HvIntent ordered)
{
  HvFieldwork *work = &unit->options.fieldwork;

  if (work->kind == HV_FIELDWORK_CLOSING && unit->progress.setbacks >= SETBACKS_TO_SHY)
    {
      work->shy_until = hv_now (battle) + SHY_FOR;
      unit->progress.setbacks = 0;
    }
  if (is_bound_by_orders (unit, ordered))
    return obey (battle, unit, ordered);

  int32_t number = choose_fort (
      battle, unit, may_go_out (battle, unit, ordered) ? CLOSES_FROM : HV_FORT_ASSAULT_RANGE);
  if (number == HV_NONE)
    return obey (battle, unit, ordered);
  if (!hv_within (unit->at, hv_fort (battle, number)->at, HV_FORT_ASSAULT_RANGE))
    return close_on (battle, unit, number);
  turn_to (battle, unit, HV_FIELDWORK_REDUCING, number);
  return hv_intent_stand (HV_STATUS_REDUCING_FORT);
}

/* The fort that it is in a state to reduce, or HV_NONE. One that thinks has said so itself. */
static int32_t
fort_in_hand (const HvBattle *battle, const HvUnit *unit)
{
  bool is_willing = unit->think_at == HV_FOR_EVER || unit->status == HV_STATUS_REDUCING_FORT;

  return is_willing && hv_is_ready (battle, unit)
             ? choose_fort (battle, unit, HV_FORT_ASSAULT_RANGE)
             : HV_NONE;
}

/* Whether enough of the others are across, or no more are on their way. */
static bool
way_is_led (const HvBattle *battle)
{
  int32_t across = 0, coming = 0;

  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_ATTACKER)
    if (hv_is_assault_unit (unit) && unit->type != HV_ENGINEER)
      {
        across += hv_bank_of (battle, unit) == HV_NORTH_BANK;
        coming += hv_bank_of (battle, unit) == HV_SOUTH_BANK;
      }
  return across >= FOLLOWS_COMPANY_OF || coming == 0;
}

/* At the head of the assault, engineers would fall long before they came to a fort. */
static void
review_departure (const HvBattle *battle, HvUnit *unit)
{
  if (unit->task == HV_TASK_CROSS && hv_now (battle) < FOLLOWS_AT_LATEST && !way_is_led (battle))
    unit->task_until = hv_max (unit->task_until, hv_now (battle) + HV_FORT_PERIOD + 1);
}

static void
review_work (const HvBattle *battle, HvUnit *unit)
{
  int32_t number = fort_in_hand (battle, unit);

  if (number != HV_NONE)
    {
      turn_to (battle, unit, HV_FIELDWORK_REDUCING, number);
      unit->status = HV_STATUS_REDUCING_FORT;
    }
  else if (hv_build_state (battle, unit) == HV_BUILD_POSSIBLE)
    {
      turn_to (battle, unit, HV_FIELDWORK_BUILDING, 0);
      unit->status = HV_STATUS_FORTIFYING;
    }
  else if (unit->options.fieldwork.kind != HV_FIELDWORK_CLOSING)
    {
      turn_to (battle, unit, HV_FIELDWORK_NONE, 0);
      if (unit->status == HV_STATUS_FORTIFYING || unit->status == HV_STATUS_REDUCING_FORT)
        unit->status = HV_STATUS_HOLDING;
    }
}

/* Whether the unit has just finished a spell of that work. If so it begins the next. */
static bool
finishes_spell (const HvBattle *battle, HvUnit *unit, HvFieldworkKind kind)
{
  HvFieldwork *work = &unit->options.fieldwork;

  if (work->kind != (int32_t) kind || hv_now (battle) < work->try_at)
    return false;
  work->try_at = hv_now (battle) + hv_fieldwork_spell (kind);
  return true;
}

/* The living engineer that comes after `last`, or the first if that is NULL; NULL at the end. */
static HvUnit *
next_engineer (const HvBattle *battle, const HvUnit *last)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const int32_t *first = &battle->setup->first_slot[side][HV_ENGINEER];

      for (int32_t slot = hv_max (first[0], hv_slot (battle, last) + 1); slot < first[1]; slot++)
        if (battle->world->units[slot].life == HV_ALIVE)
          return &battle->world->units[slot];
    }
  return NULL;
}

/* Both sides finish each stage before either begins the next. */
void
hv_engineers_update (HvBattle *battle, HvUnit *const holders[HV_FORT_NUMBERS])
{
  for (HvUnit *unit = NULL; (unit = next_engineer (battle, unit)) != NULL;)
    if (unit->status == HV_STATUS_WAITING_TO_DEPART)
      review_departure (battle, unit);
    else
      review_work (battle, unit);
  for (HvUnit *unit = NULL; (unit = next_engineer (battle, unit)) != NULL;)
    if (finishes_spell (battle, unit, HV_FIELDWORK_BUILDING))
      hv_try_to_build (battle, unit);
  for (HvUnit *unit = NULL; (unit = next_engineer (battle, unit)) != NULL;)
    if (finishes_spell (battle, unit, HV_FIELDWORK_REDUCING))
      hv_try_to_reduce (battle, unit, unit->options.fieldwork.fort,
                        holders[unit->options.fieldwork.fort]);
}
