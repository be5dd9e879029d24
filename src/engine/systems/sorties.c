/* What drones and aircraft intend: patrol, strike, come home, be serviced. */
#include "engine/emit.h"
#include "engine/scan.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"
#include "engine/systems/supply.h"
#include "engine/systems/targeting.h"

#define REARM_COST HV_SP (35)
#define REARM_TIME HV_SECONDS (15)
#define FUEL_TO_FLY (HV_FULL_FUEL / 2)
#define SPARE_RANGE HV_MAP_UNITS (40) /* and a full turn, kept in hand for the way home */

#define PATROL_SPREAD HV_MAP_UNITS (15)
#define PATROL_TOLERANCE HV_MAP_UNITS (14)
#define LANDING_WITHIN HV_MAP_UNITS (4)
#define HUNT_WITHIN HV_MAP_UNITS (130)

static int32_t
turning_radius (const HvKind *kind)
{
  /* A radian is about 10,430 of the 65,536 in a turn. */
  return hv_scale (kind->speed, 10430, kind->turn);
}

static void
set_patrol_leg (HvBattle *battle, HvUnit *unit, int32_t leg)
{
  const HvSideSpec *own = &battle->map->spec.sides[unit->side];
  const HvPath *patrol = unit->type == HV_DRONE ? &own->drone_patrol : &own->air_patrol;
  uint64_t dice = hv_unit_dice (battle, unit, HV_DRAW_PATROL);
  HvPoint shift = { hv_roll_spread (dice, 0, PATROL_SPREAD),
                    hv_roll_spread (dice, 1, PATROL_SPREAD) };

  unit->route.leg = leg % patrol->count;
  unit->route.goal =
      hv_map_clamp (battle->map, hv_point_add (patrol->points[unit->route.leg], shift));
}

static void
set_airborne (HvBattle *battle, HvUnit *unit, bool is_airborne)
{
  hv_unit_put_in (battle, unit, HV_SET_FLYING, is_airborne);
  hv_unit_put_in (battle, unit, HV_SET_IN_PLAY + unit->side, is_airborne);
  hv_unit_put_in (battle, unit, HV_SET_SEEN + unit->side, false);
  unit->speed = is_airborne ? hv_kind (battle, unit)->speed : 0;
  unit->fuel_per_step = hv_kind_fuel_for (hv_kind (battle, unit), unit->speed);
  unit->altitude = 0;
  unit->target = unit->destination = HV_NONE;
  hv_give_task (battle, unit, is_airborne ? HV_TASK_SORTIE : HV_TASK_SERVICE);
}

static bool
needs_rearming (const HvBattle *battle, const HvUnit *unit)
{
  if (unit->type != HV_AIRCRAFT)
    return false;
  /* It flies its first sortie with what it came with. */
  return !hv_has_ammo (battle, unit) || (unit->fired_at != HV_NONE && unit->ammo < HV_FULL_AMMO);
}

/* Returns whether the depot did anything for it. */
static bool
service (HvBattle *battle, HvUnit *unit)
{
  if (needs_rearming (battle, unit) && *hv_store (battle, unit->side, HV_STORE_DEPOT) >= REARM_COST)
    {
      hv_spend (battle, unit->side, HV_STORE_DEPOT, REARM_COST);
      unit->ammo = HV_FULL_AMMO;
      unit->task_until = hv_now (battle) + REARM_TIME;
      hv_emit_unit (battle, HV_EVENT_REARMED, unit, NULL, 0, REARM_COST);
    }

  HvStock fuel = hv_supply_refuel (battle, unit, HV_STORE_DEPOT);
  if (fuel > 0)
    hv_emit_unit (battle, HV_EVENT_RESUPPLIED, unit, hv_site (battle, unit->side, HV_STORE_DEPOT),
                  HV_STORE_DEPOT, fuel);
  return fuel > 0 || hv_now (battle) < unit->task_until;
}

static bool
is_fit_to_fly (const HvBattle *battle, const HvUnit *unit)
{
  return unit->fuel >= FUEL_TO_FLY && hv_kind (battle, unit)->speed > 0
         && !hv_is_reorganizing (battle, unit)
         && (unit->type == HV_DRONE || hv_has_ammo (battle, unit));
}

static void
think_at_the_airstrip (HvBattle *battle, HvUnit *unit)
{
  bool is_fresh = unit->status == HV_STATUS_WAITING_TO_DEPART;

  if (!(is_fresh && is_fit_to_fly (battle, unit)) && service (battle, unit))
    unit->status = HV_STATUS_SERVICING;
  else if (!is_fit_to_fly (battle, unit))
    unit->status = HV_STATUS_GROUNDED;
  else
    {
      set_airborne (battle, unit, true);
      set_patrol_leg (battle, unit, hv_unit_ordinal (unit));
      unit->heading = hv_bearing (unit->at, unit->route.goal).angle;
      unit->status = HV_STATUS_PATROLLING;
    }
}

static bool
must_go_home (const HvBattle *battle, const HvUnit *unit)
{
  const HvKind *kind = hv_kind (battle, unit);
  int32_t way_home =
      hv_distance (unit->at, hv_apron (battle, unit)) + SPARE_RANGE + 7 * turning_radius (kind);

  return unit->fuel <= hv_kind_fuel_for (kind, way_home) || hv_is_reorganizing (battle, unit)
         || (unit->type == HV_AIRCRAFT && !hv_has_ammo (battle, unit));
}

/* An aircraft keeps to one contact while it lasts, and otherwise takes the best within reach. */
static const HvUnit *
find_quarry (const HvBattle *battle, const HvUnit *unit)
{
  const HvUnit *best = hv_living (battle, unit->destination);
  int32_t most = 0;

  if (best != NULL && hv_unit_is_seen (best))
    return best;
  best = NULL;
  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + hv_enemy_of (unit->side), unit->at, HUNT_WITHIN)
    if (hv_within (contact->at, unit->at, HUNT_WITHIN))
      {
        int32_t merit = hv_scale (hv_target_appeal (battle, unit, contact), HUNT_WITHIN,
                                  HUNT_WITHIN + hv_distance (unit->at, contact->at));

        if (merit > most)
          {
            best = contact;
            most = merit;
          }
      }
  return best;
}

static HvPoint
aim_of_sortie (HvBattle *battle, HvUnit *unit)
{
  const HvUnit *quarry = unit->type == HV_AIRCRAFT ? find_quarry (battle, unit) : NULL;

  unit->destination = hv_slot (battle, quarry);
  unit->status = quarry != NULL ? HV_STATUS_ENGAGING : HV_STATUS_PATROLLING;
  if (quarry != NULL)
    return quarry->at;
  if (hv_within (unit->at, unit->route.goal, PATROL_TOLERANCE))
    set_patrol_leg (battle, unit, unit->route.leg + 1);
  return unit->route.goal;
}

/* Turns inward in good time, unless it is on its last straight run home. */
static void
keep_off_the_edge (const HvBattle *battle, HvUnit *unit, HvBearing aim)
{
  const HvMapSpec *spec = &battle->map->spec;
  int32_t room = turning_radius (hv_kind (battle, unit)) * 5 / 4 + unit->speed * HV_THINK_PERIOD;
  bool is_landing = unit->task == HV_TASK_RETURN && unit->course == aim.angle && aim.length <= room;

  if (!is_landing && !hv_map_contains (battle->map, hv_point_ahead (unit->at, unit->heading, room)))
    unit->course = hv_bearing (unit->at, (HvPoint){ HV_MAP_UNITS (spec->width) / 2,
                                                    HV_MAP_UNITS (spec->height) / 2 })
                       .angle;
}

/* Returns the steps until it should think again. */
static int32_t
think_in_the_air (HvBattle *battle, HvUnit *unit)
{
  if (unit->task == HV_TASK_SORTIE && must_go_home (battle, unit))
    {
      unit->route.goal = hv_apron (battle, unit);
      unit->status = HV_STATUS_RETURNING;
      hv_give_task (battle, unit, HV_TASK_RETURN);
    }

  HvBearing aim = hv_bearing (
      unit->at, unit->task == HV_TASK_RETURN ? unit->route.goal : aim_of_sortie (battle, unit));
  if (unit->task == HV_TASK_RETURN && aim.length <= LANDING_WITHIN)
    {
      set_airborne (battle, unit, false);
      unit->status = HV_STATUS_SERVICING;
      return HV_SUPPLY_PERIOD;
    }

  /* Turning toward a point inside its turning circle would only orbit it, so it flies on first. */
  int32_t off_course = hv_abs (hv_turn_between (unit->heading, aim.angle));
  int32_t chord = hv_scale (2 * turning_radius (hv_kind (battle, unit)),
                            hv_sine (hv_min (off_course, HV_FULL_TURN / 4)), HV_SINE_ONE);
  unit->course = aim.length < chord ? unit->heading : aim.angle;
  keep_off_the_edge (battle, unit, aim);
  return hv_clamp (aim.length / unit->speed, 1, HV_THINK_PERIOD);
}

void
hv_sortie_think (HvBattle *battle, HvUnit *unit)
{
  if (unit->task == HV_TASK_SERVICE)
    think_at_the_airstrip (battle, unit);

  int32_t steps =
      unit->task == HV_TASK_SERVICE ? HV_SUPPLY_PERIOD : think_in_the_air (battle, unit);
  unit->stride = hv_vector (unit->heading, unit->speed);
  hv_unit_set_timer (battle, unit, HV_TIMER_THINK, hv_now (battle) + steps);
}
