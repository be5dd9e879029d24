#include "engine/systems/orders.h"

#include "engine/options/commander/commander.h"
#include "engine/options/forts/forts.h"
#include "engine/options/troops/command-range.h"
#include "engine/systems/condition.h"
#include "engine/systems/passage.h"
#include "engine/systems/systems.h"

#define STAGED_SPACING HV_SECONDS (10)
#define FIRST_SORTIE HV_SECONDS (20)
#define TAKE_OFF_SPACING HV_SECONDS (4)
#define JAMMED_AFTER HV_SECONDS (30)

void
hv_give_task (HvBattle *battle, HvUnit *unit, HvTask task)
{
  unit->task = task;
  hv_emit_unit_at_crossing (
      battle, HV_EVENT_ORDER, unit,
      task == HV_TASK_CROSS || task == HV_TASK_SUPPORT_WORK ? unit->route.crossing : HV_NONE, task);
  if (hv_option_is_on (battle, HV_OPTION_COMMAND_RANGE) && hv_is_assault_unit (unit))
    hv_command_range_delay_order (battle, unit);
}

void
hv_give_new_task (HvBattle *battle, HvUnit *unit, HvTask task)
{
  if (unit->think_at == HV_FOR_EVER)
    unit->thought_at = hv_now (battle);
  unit->progress.setbacks = 0;
  hv_give_task (battle, unit, task);
  hv_unit_wake (battle, unit);
}

void
hv_send_to_position (HvBattle *battle, HvUnit *unit, HvPoint position)
{
  hv_passage_abandon (battle, unit);
  unit->route.goal = position;
  unit->route.stand = HV_NONE;
  unit->task_until = HV_FOR_EVER;
  hv_give_new_task (battle, unit, HV_TASK_POSITION);
}

static int32_t
departure_of (const HvBattle *battle, const HvUnit *unit)
{
  static const int32_t stage[HV_UNIT_TYPE_COUNT] = { [HV_IFV] = 1, [HV_TANK] = 2 };
  int32_t departure = hv_unit_wave (unit) == 0 ? HV_FIRST_DEPARTURE : hv_now (battle);

  if (hv_strategy_of (battle, HV_ATTACKER) == HV_ATTACK_STAGED)
    departure += stage[unit->type] * STAGED_SPACING;
  return departure;
}

static void
begin (HvBattle *battle, HvUnit *unit, HvTask task, HvStatus status, int32_t first_thought)
{
  unit->task = task;
  unit->status = status;
  unit->task_until = hv_max (first_thought, hv_now (battle) + 1);
  hv_unit_set_timer (battle, unit, HV_TIMER_THINK, unit->task_until);
}

void
hv_orders_begin (HvBattle *battle, HvUnit *unit, bool is_reserve)
{
  if (hv_type_is (unit->type, HV_TRAIT_AIR))
    begin (battle, unit, HV_TASK_SERVICE, HV_STATUS_WAITING_TO_DEPART,
           (unit->type == HV_AIRCRAFT ? FIRST_SORTIE : 0)
               + hv_unit_ordinal (unit) * TAKE_OFF_SPACING);
  else if (hv_type_is (unit->type, HV_TRAIT_CARGO))
    {
      unit->destination = battle->world->forces[unit->side].sites[HV_STORE_DEPOT];
      begin (battle, unit, HV_TASK_LOAD, HV_STATUS_IDLE, 0);
    }
  else if (hv_is_assault_unit (unit) && unit->side == HV_ATTACKER)
    begin (battle, unit, HV_TASK_CROSS, HV_STATUS_WAITING_TO_DEPART, departure_of (battle, unit));
  else if (hv_unit_wave (unit) > 0)
    begin (battle, unit, HV_TASK_OBJECTIVE, HV_STATUS_HOLDING, 0);
  else if (is_reserve)
    begin (battle, unit, HV_TASK_RESERVE, HV_STATUS_IN_RESERVE, HV_FOR_EVER);
}

/* Charges the time since the unit last thought to what it was doing. A queue counts toward a jam
 * only while it stands still. */
static void
account_for_time (HvBattle *battle, HvUnit *unit)
{
  HvProgress *progress = &unit->progress;
  int32_t elapsed = hv_now (battle) - unit->thought_at;

  switch (unit->status)
    {
    case HV_STATUS_ADVANCING:
    case HV_STATUS_STEERING:
    case HV_STATUS_PUSHING:
    case HV_STATUS_BLOCKED:
    case HV_STATUS_DELIVERING:
    case HV_STATUS_RETURNING:
      progress->stalled_steps += elapsed;
      progress->jammed_steps += elapsed;
      break;
    case HV_STATUS_QUEUEING:
      battle->world->tally.queue_steps += elapsed;
      progress->jammed_steps =
          battle->world->crossings[unit->route.crossing].moved_at >= unit->thought_at
              ? 0
              : progress->jammed_steps + elapsed;
      break;
    case HV_STATUS_WAITING_FOR_CROSSING:
      battle->world->tally.queue_steps += elapsed;
      break;
    case HV_STATUS_HOLDING:
    case HV_STATUS_ASSEMBLING:
    case HV_STATUS_ENGINEERING:
    case HV_STATUS_FORTIFYING:
    case HV_STATUS_REDUCING_FORT:
    case HV_STATUS_WAITING_FOR_ROAD:
    case HV_STATUS_IDLE:
    case HV_STATUS_LOADING:
    case HV_STATUS_UNLOADING:
      /* It has got where it wanted. */
      progress->jammed_steps = progress->stalled_steps = progress->setbacks = 0;
      break;
    default:
      break;
    }
  progress->has_jammed |= progress->jammed_steps >= JAMMED_AFTER;
  unit->thought_at = hv_now (battle);
}

/* HV_STATUS_HOLDING if nothing stops it. */
static HvStatus
incapacity_of (const HvBattle *battle, const HvUnit *unit)
{
  if (hv_is_reorganizing (battle, unit))
    return HV_STATUS_REORGANIZING;
  if (hv_is_pinned (battle, unit))
    return HV_STATUS_PINNED;
  if (hv_option_is_on (battle, HV_OPTION_COMMAND_RANGE) && hv_awaits_orders (battle, unit))
    return HV_STATUS_AWAITING_ORDERS;
  return hv_is_out_of_fuel (battle, unit) ? HV_STATUS_OUT_OF_FUEL : HV_STATUS_HOLDING;
}

static void
think_on_the_ground (HvBattle *battle, HvUnit *unit)
{
  account_for_time (battle, unit);

  HvStatus incapacity = incapacity_of (battle, unit);
  if (incapacity != HV_STATUS_HOLDING)
    {
      hv_halt (battle, unit, incapacity);
      hv_passage_stand_aside (battle, unit);
      return;
    }

  HvIntent intent = hv_is_assault_unit (unit) ? hv_assault_intent (battle, unit)
                                              : hv_haulage_intent (battle, unit);
  if (unit->type == HV_ENGINEER)
    intent = hv_engineer_intent (battle, unit, intent);
  if (intent.is_moving)
    hv_steer (battle, unit, intent);
  else if (unit->life == HV_ALIVE)
    hv_halt (battle, unit, intent.status);
}

void
hv_orders_update (HvBattle *battle)
{
  HV_EACH_DUE (unit, battle, HV_TIMER_THINK)
    {
      if (hv_type_is (unit->type, HV_TRAIT_AIR))
        hv_sortie_think (battle, unit);
      else
        think_on_the_ground (battle, unit);
    }
}
