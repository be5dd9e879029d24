/* What a squad, tank or IFV intends: over the river by an authored route, to the bridgehead, and
 * on to the village. A defender that has been sent in goes straight to the village. */
#include "engine/options/commander/commander.h"
#include "engine/scan.h"
#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"
#include "engine/systems/passage.h"
#include "engine/systems/roster.h"
#include "engine/systems/supply.h"
#include "engine/systems/targeting.h"

#define ROUTE_SPREAD HV_MAP_UNITS (7) /* how far off an authored waypoint a unit may take it */
#define SHUN_FOR HV_SECONDS (45)
#define SUPPORT_MARGIN HV_MAP_UNITS (6)

/* It halts to fire on anything within this share of its range, but not near the end of a span. */
#define STAND_OFF_PERCENT 60
#define KEEP_MOVING_WITHIN HV_MAP_UNITS (22)

#define RESTLESS_AFTER HV_SECONDS (5)
#define HUNT_WITHIN HV_MAP_UNITS (45)

#define ASSEMBLE_BEYOND HV_MAP_UNITS (16)
#define LONGEST_ASSEMBLY HV_SECONDS (50)

#define LOW_AMMO (HV_FULL_AMMO / 5)
#define ENOUGH_AMMO (HV_FULL_AMMO / 2)

static void
set_leg (HvBattle *battle, HvUnit *unit, const HvPath *path, int32_t leg)
{
  unit->route.leg = leg;
  if (leg < path->count)
    {
      uint64_t dice = hv_unit_dice (battle, unit, HV_DRAW_ROUTE);
      HvPoint shift = { hv_roll_spread (dice, 0, ROUTE_SPREAD),
                        hv_roll_spread (dice, 1, ROUTE_SPREAD) };

      unit->route.goal = hv_map_clamp (battle->map, hv_point_add (path->points[leg], shift));
    }
}

/* Moves on along a path as waypoints are reached. False once it has run out. */
static bool
follow_path (HvBattle *battle, HvUnit *unit, const HvPath *path)
{
  if (unit->route.leg < path->count
      && (hv_has_reached (unit, unit->route.goal, HV_WAYPOINT_TOLERANCE)
          || unit->progress.setbacks >= HV_SETBACKS_TO_GIVE_UP))
    set_leg (battle, unit, path, unit->route.leg + 1);
  return unit->route.leg < path->count;
}

static void
make_for_crossing (HvBattle *battle, HvUnit *unit, int32_t crossing)
{
  const HvPath *approach = &battle->map->spec.crossings[crossing].approach;

  hv_passage_abandon (battle, unit);
  unit->route.crossing = crossing;
  set_leg (battle, unit, approach, hv_map_join_approach (battle->map, crossing, unit->at));
  hv_give_task (battle, unit, HV_TASK_CROSS);
}

void
hv_send_over (HvBattle *battle, HvUnit *unit, int32_t crossing)
{
  if (unit->task == HV_TASK_CROSS
      && (unit->route.crossing == crossing || unit->route.permit != HV_NONE))
    return;
  if (unit->task != HV_TASK_CROSS)
    unit->task_until = 0;
  unit->route.chosen_at = hv_now (battle);
  make_for_crossing (battle, unit, crossing);
}

void
hv_send_into_zone (HvBattle *battle, HvUnit *unit, HvTask task)
{
  if (unit->task == (int32_t) task
      && (unit->route.stand != HV_NONE || unit->route.leg == HV_MAX_PATH_POINTS))
    return;
  unit->route.stand = HV_NONE;
  unit->route.leg = HV_MAX_PATH_POINTS;
  hv_give_new_task (battle, unit, task);
}

static bool
crossings_have_changed (const HvBattle *battle, int32_t since)
{
  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    if (battle->world->crossings[crossing].changed_at >= since)
      return true;
  return false;
}

static void
review_crossing (HvBattle *battle, HvUnit *unit)
{
  HvRoute *route = &unit->route;

  if (hv_passage_is_hopeless (battle, unit))
    {
      route->shunned = route->crossing;
      route->shunned_until = hv_now (battle) + SHUN_FOR;
      route->chosen_at = 0;
      hv_passage_give_up (battle, unit);
    }
  if (route->permit != HV_NONE || hv_bank_of (battle, unit) == HV_NORTH_BANK
      || !crossings_have_changed (battle, route->chosen_at))
    return;

  int32_t crossing = hv_choose_crossing (battle, unit);
  route->chosen_at = hv_now (battle);
  if (crossing != route->crossing)
    make_for_crossing (battle, unit, crossing);
}

/* False once the unit is on the north bank. */
static bool
cross (HvBattle *battle, HvUnit *unit, HvIntent *intent)
{
  HvRoute *route = &unit->route;

  review_crossing (battle, unit);
  if (route->passage != HV_PASSAGE_NONE && hv_passage_continue (battle, unit, intent))
    return true;
  if (hv_bank_of (battle, unit) == HV_NORTH_BANK)
    return false;

  /* It may have just backed out, and must not simply try again. */
  if (route->chosen_at == 0)
    review_crossing (battle, unit);
  if (route->crossing == HV_NONE)
    *intent = hv_intent_stand (HV_STATUS_WAITING_FOR_CROSSING);
  else if (!hv_passage_has_queue (battle, unit, route->crossing)
           && follow_path (battle, unit, &battle->map->spec.crossings[route->crossing].approach))
    *intent = hv_intent_go (route->goal);
  else
    {
      hv_passage_begin (battle, unit, route->crossing);
      hv_passage_continue (battle, unit, intent);
    }
  return true;
}

static HvIntent
support_work (const HvBattle *battle, const HvUnit *unit)
{
  const HvCrossingSite *site = &battle->map->crossings[unit->route.crossing];
  HvBank bank = hv_bank_of (battle, unit);

  if (hv_within (unit->at, site->ends[bank],
                 HV_WORK_SUPPORT_WITHIN - (unit->progress.setbacks > 0 ? 0 : SUPPORT_MARGIN))
      || (unit->status == HV_STATUS_ENGINEERING
          && hv_within (unit->at, site->ends[bank], HV_WORK_SUPPORT_WITHIN)))
    return hv_intent_stand (HV_STATUS_ENGINEERING);
  return hv_intent_go (site->gates[bank]);
}

/* All gather at the bridgehead until it has its point. If that is lost they go back, unless they
 * are busy taking the village. */
static HvTask
task_on_north_bank (const HvBattle *battle, const HvUnit *unit)
{
  const HvObjective *objective = &battle->world->objective;
  HvCircle village = battle->map->spec.objective;

  if (hv_site (battle, HV_ATTACKER, HV_STORE_NORTH) != NULL)
    return HV_TASK_OBJECTIVE;
  return unit->task == HV_TASK_OBJECTIVE && objective->capture < HV_FULL_CAPTURE
                 && hv_within (unit->at, village.centre, village.radius)
             ? HV_TASK_OBJECTIVE
             : HV_TASK_BRIDGEHEAD;
}

static HvPoint
centre_of_zone (const HvBattle *battle, const HvUnit *unit)
{
  return unit->task == HV_TASK_BRIDGEHEAD ? battle->map->spec.bridgehead
                                          : battle->map->spec.objective.centre;
}

/* Judged by what the side knows: its contacts, its own units, and whether the bridgehead or the
 * capture that they should have earned has come. */
static bool
zone_is_in_dispute (const HvBattle *battle, const HvUnit *unit)
{
  const HvObjective *objective = &battle->world->objective;
  bool is_falling = objective->village == HV_VILLAGE_FALLING;

  if (unit->task == HV_TASK_BRIDGEHEAD)
    return objective->held_since != HV_NONE
           && hv_now (battle) - objective->held_since
                  > HV_SECONDS (battle->setup->params.general.security_time);
  if (objective->village == HV_VILLAGE_CAPTURED)
    return false;
  if (unit->side == HV_DEFENDER ? is_falling : objective->squads_in_village > 0 && !is_falling)
    return true;
  return hv_nearest_ground_contact (battle, unit->side, centre_of_zone (battle, unit),
                                    battle->map->spec.objective.radius, HV_LAST_OF_EQUALS)
         != NULL;
}

static void
choose_stand (HvBattle *battle, HvUnit *unit, bool is_restless)
{
  const HvMapSpec *spec = &battle->map->spec;
  HvPoint centre = centre_of_zone (battle, unit);
  const HvUnit *contact = NULL;

  if (is_restless || unit->side == HV_DEFENDER)
    contact = hv_nearest_ground_contact (
        battle, unit->side, centre, is_restless ? HUNT_WITHIN : 3 * HUNT_WITHIN, HV_LAST_OF_EQUALS);
  if (contact != NULL)
    hv_take_stand (battle, unit, contact->at, HV_STAND_INSIDE);
  else if (is_restless)
    hv_take_stand (battle, unit, centre, HV_STAND_ANYWHERE);
  else
    hv_take_stand (battle, unit, unit->side == HV_ATTACKER ? unit->at : spec->bridgehead,
                   HV_STAND_INSIDE);
  unit->task_until = HV_FOR_EVER;
}

/* Goes to a stand and holds it. With nothing to shoot in a zone still in dispute, it moves on. */
static HvIntent
hold_zone (HvBattle *battle, HvUnit *unit)
{
  HvRoute *route = &unit->route;

  if (route->stand == HV_NONE)
    choose_stand (battle, unit, false);
  else if (unit->progress.setbacks >= HV_SETBACKS_TO_GIVE_UP)
    {
      /* The zone is crowded: any stand nearby will do. */
      unit->progress.setbacks = 0;
      hv_take_stand (battle, unit, unit->at, HV_STAND_NEARBY);
    }
  if (unit->task_until == HV_FOR_EVER && !hv_has_reached (unit, route->goal, HV_STAND_TOLERANCE))
    return hv_intent_go (route->goal);

  if (unit->task_until == HV_FOR_EVER || unit->target != HV_NONE)
    unit->task_until = hv_now (battle) + RESTLESS_AFTER;
  else if (hv_now (battle) >= unit->task_until && hv_has_ammo (battle, unit)
           && zone_is_in_dispute (battle, unit))
    choose_stand (battle, unit, true);
  return hv_intent_stand (HV_STATUS_HOLDING);
}

/* Vehicles come off a bridge one by one, and would be beaten so. They gather at the first waypoint
 * beyond it until the side sends them all in (command.c). */
static bool
is_assembling (const HvBattle *battle, const HvUnit *unit)
{
  const HvCrossingSite *site = &battle->map->crossings[unit->route.crossing];

  if (unit->route.leg != 0 || hv_now (battle) >= unit->task_until || !site->is_bridge
      || battle->map->spec.crossings[unit->route.crossing].onward.count == 0
      || hv_within (unit->at, site->ends[HV_NORTH_BANK], ASSEMBLE_BEYOND))
    return false;
  return unit->status == HV_STATUS_ASSEMBLING
         || hv_has_reached (unit, unit->route.goal,
                            (unit->status == HV_STATUS_STEERING ? 2 : 1) * HV_WAYPOINT_TOLERANCE);
}

static HvIntent
attack (HvBattle *battle, HvUnit *unit)
{
  HvRoute *route = &unit->route;
  HvIntent intent;

  if (unit->task == HV_TASK_SUPPORT_WORK)
    return support_work (battle, unit);
  if (unit->task == HV_TASK_CROSS)
    {
      if (hv_now (battle) < unit->task_until)
        return hv_intent_stand (HV_STATUS_WAITING_TO_DEPART);
      if (cross (battle, unit, &intent))
        return intent;
      unit->task_until = hv_now (battle) + LONGEST_ASSEMBLY;
      if (route->crossing != HV_NONE)
        set_leg (battle, unit, &battle->map->spec.crossings[route->crossing].onward, 0);
    }

  /* An adaptive commander gives its own orders to those who have landed. */
  HvTask task = hv_is_adaptive (battle, HV_ATTACKER) && unit->task != HV_TASK_CROSS
                    ? (HvTask) unit->task
                    : task_on_north_bank (battle, unit);
  if ((int32_t) task != unit->task)
    {
      route->stand = HV_NONE;
      hv_give_task (battle, unit, task);
    }
  if (route->stand == HV_NONE && route->crossing != HV_NONE && is_assembling (battle, unit))
    return hv_intent_stand (HV_STATUS_ASSEMBLING);
  if (route->stand == HV_NONE && route->crossing != HV_NONE
      && follow_path (battle, unit, &battle->map->spec.crossings[route->crossing].onward))
    return hv_intent_go (route->goal);
  return hold_zone (battle, unit);
}

static HvIntent
take_position (const HvBattle *battle, HvUnit *unit)
{
  if (unit->task_until != HV_FOR_EVER)
    return hv_intent_stand (HV_STATUS_HOLDING);
  if (!hv_has_reached (unit, unit->route.goal, HV_STAND_TOLERANCE)
      && unit->progress.setbacks < HV_SETBACKS_TO_GIVE_UP)
    return hv_intent_go (unit->route.goal);
  unit->task_until = hv_now (battle);
  return hv_intent_stand (HV_STATUS_HOLDING);
}

/* A unit that stopped in a gap or by a crossing would cork it, alive or as a wreck. */
static bool
may_stop_here (const HvBattle *battle, const HvUnit *unit)
{
  const HvRoute *route = &unit->route;

  if (route->permit != HV_NONE)
    return false;
  if (unit->status == HV_STATUS_ENGAGING || unit->status == HV_STATUS_RESUPPLYING)
    return true;
  if (route->crossing != HV_NONE
      && hv_within (unit->at,
                    battle->map->crossings[route->crossing].ends[hv_bank_of (battle, unit)],
                    KEEP_MOVING_WITHIN))
    return false;
  return hv_leaves_room_to_pass (battle, unit, unit->at);
}

static bool
stands_to_fire (const HvBattle *battle, const HvUnit *unit)
{
  const HvUnit *target = hv_target_of (battle, unit);

  if (target == NULL || !hv_type_is (target->type, HV_TRAIT_COMBAT))
    return false;

  int32_t percent = unit->options.assignment.duty != HV_DUTY_NONE
                        ? hv_commanded_stand_off (battle, unit)
                        : STAND_OFF_PERCENT;
  return hv_within (unit->at, target->at, hv_percent_of (hv_kind (battle, unit)->range, percent));
}

static bool
stands_to_reload (const HvBattle *battle, const HvUnit *unit)
{
  HvStore store;

  return unit->ammo < (unit->status == HV_STATUS_RESUPPLYING ? ENOUGH_AMMO : LOW_AMMO)
         && hv_supply_access (battle, unit, &store) == HV_SUPPLY_CONNECTED;
}

HvIntent
hv_assault_intent (HvBattle *battle, HvUnit *unit)
{
  HvIntent intent = unit->task == HV_TASK_POSITION ? take_position (battle, unit)
                    : unit->side == HV_ATTACKER    ? attack (battle, unit)
                                                   : hold_zone (battle, unit);

  if (intent.is_moving && stands_to_fire (battle, unit) && may_stop_here (battle, unit))
    return hv_intent_stand (HV_STATUS_ENGAGING);
  if (intent.is_moving && stands_to_reload (battle, unit) && may_stop_here (battle, unit))
    return hv_intent_stand (HV_STATUS_RESUPPLYING);
  return intent;
}
