/* The bridgehead, the village, and the three ways that a battle ends. These read true positions. */
#include "engine/inspect.h"
#include "engine/options/production/production.h"
#include "engine/systems/condition.h"
#include "engine/systems/roster.h"
#include "engine/systems/systems.h"

#define BRIDGEHEAD_EARLIEST HV_SECONDS (40)

#define STEADY_BELOW HV_POINTS (35)
#define PACE_PER_EXTRA_SQUAD 15 /* percent */
#define MOST_EXTRA_SQUADS 4
#define DRAIN_PERCENT 50

/* Ready ground combat units. */
typedef struct
{
  int32_t all, mobile, infantry, steady_infantry;
} Presence;

static Presence
presence_near (const HvBattle *battle, HvSide side, HvPoint centre, int32_t radius)
{
  Presence presence = { 0 };

  HV_EACH_NEAR (unit, battle, HV_SET_FIGHTERS + side, centre, radius)
    if (hv_within (unit->at, centre, radius) && hv_is_ready (battle, unit))
      {
        presence.all++;
        presence.mobile += hv_is_assault_unit (unit);
        presence.infantry += hv_type_is_squad (unit->type);
        presence.steady_infantry +=
            hv_type_is_squad (unit->type) && hv_suppression (battle, unit) < STEADY_BELOW;
      }
  return presence;
}

/* The point starts empty, and the old forward point is from now on a relay. */
static void
set_up_north_point (HvBattle *battle, HvUnit *point)
{
  HvObjective *objective = &battle->world->objective;

  if (point == NULL
      || !hv_roster_enter (battle, point, (HvPost){ battle->map->spec.bridgehead, HV_DEGREES (90) },
                           false))
    return;
  battle->world->forces[HV_ATTACKER].sites[HV_STORE_NORTH] = hv_slot (battle, point);
  objective->points_set_up++;
  objective->secure_since = objective->held_since = HV_NONE;
  if (objective->bridgehead_at == HV_NONE)
    objective->bridgehead_at = hv_now (battle);
  hv_emit_unit (battle, HV_EVENT_BRIDGEHEAD, point, NULL, 0, 0);
}

static void
review_bridgehead (HvBattle *battle)
{
  HvObjective *objective = &battle->world->objective;
  HvPoint site = battle->map->spec.bridgehead;

  if (hv_now (battle) < BRIDGEHEAD_EARLIEST
      || hv_site (battle, HV_ATTACKER, HV_STORE_NORTH) != NULL)
    return;

  Presence ours = presence_near (battle, HV_ATTACKER, site, HV_BRIDGEHEAD_HOLD);
  bool is_held = ours.mobile >= 2 && ours.infantry >= 1;

  if (!is_held || objective->held_since == HV_NONE)
    objective->held_since = is_held ? hv_now (battle) : HV_NONE;
  if (!is_held || presence_near (battle, HV_DEFENDER, site, HV_BRIDGEHEAD_CLEAR).mobile > 0)
    objective->secure_since = HV_NONE;
  else if (objective->secure_since == HV_NONE)
    objective->secure_since = hv_now (battle);
  else if (hv_now (battle) - objective->secure_since
           >= HV_SECONDS (battle->setup->params.general.security_time))
    set_up_north_point (battle, hv_roster_next (battle, HV_ATTACKER, HV_FORWARD_POINT, 1));
}

/* The capture made in one review, at `percent` of the base pace. */
static int32_t
capture_at_pace (const HvBattle *battle, int32_t percent)
{
  int64_t steps = HV_SECONDS ((int64_t) battle->setup->params.general.capture_time) * 100;

  return (int32_t) (((int64_t) HV_FULL_CAPTURE * HV_REVIEW_PERIOD * percent + steps - 1) / steps);
}

static bool
is_defended (const HvBattle *battle, HvCircle village)
{
  HV_EACH_NEAR (unit, battle, HV_SET_FIGHTERS + HV_DEFENDER, village.centre, village.radius)
    if (hv_within (unit->at, village.centre, village.radius) && hv_is_ready (battle, unit))
      return true;
  return false;
}

static HvVillageState
village_state (Presence attackers, bool has_defenders)
{
  if (has_defenders)
    return attackers.all > 0 ? HV_VILLAGE_CONTESTED : HV_VILLAGE_DEFENDED;
  if (attackers.infantry > 0)
    return HV_VILLAGE_FALLING;
  return attackers.all > 0 ? HV_VILLAGE_ARMOUR_ONLY : HV_VILLAGE_EMPTY;
}

static void
review_village (HvBattle *battle)
{
  HvObjective *objective = &battle->world->objective;
  HvCircle village = battle->map->spec.objective;

  if (objective->capture == HV_FULL_CAPTURE)
    return;

  Presence attackers = presence_near (battle, HV_ATTACKER, village.centre, village.radius);
  objective->squads_in_village = attackers.infantry;
  objective->village = village_state (attackers, is_defended (battle, village));

  if (objective->village == HV_VILLAGE_FALLING)
    objective->capture += capture_at_pace (
        battle, 100
                    + PACE_PER_EXTRA_SQUAD
                          * hv_clamp (attackers.steady_infantry - 1, 0, MOST_EXTRA_SQUADS));
  else if (objective->village == HV_VILLAGE_DEFENDED && objective->capture > 0)
    objective->capture = hv_max (0, objective->capture - capture_at_pace (battle, DRAIN_PERCENT));

  if (objective->capture >= HV_FULL_CAPTURE)
    {
      objective->capture = HV_FULL_CAPTURE;
      objective->village = HV_VILLAGE_CAPTURED;
      objective->captured_at = hv_now (battle);
      hv_emit_side (battle, HV_EVENT_CAPTURED, HV_ATTACKER, village.centre, NULL, 0);
    }
}

void
hv_objective_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_REVIEW_PERIOD))
    return;
  review_bridgehead (battle);
  review_village (battle);
}

HvVictoryConditions
hv_victory_conditions (const HvWorld *world)
{
  int32_t point = world->forces[HV_ATTACKER].sites[HV_STORE_NORTH];

  return (HvVictoryConditions){
    .village_captured = world->objective.capture == HV_FULL_CAPTURE,
    .point_stands = point != HV_NONE && world->units[point].life == HV_ALIVE,
    .stock_delivered = world->ledgers[HV_ATTACKER].north_delivered > 0,
    .point_stocked = world->ledgers[HV_ATTACKER].stores[HV_STORE_NORTH] > 0,
  };
}

static HvEndReason
reason_to_end (const HvBattle *battle)
{
  const HvForce *attacker = &battle->world->forces[HV_ATTACKER];
  HvVictoryConditions met = hv_victory_conditions (battle->world);

  if (met.village_captured && met.point_stands && met.stock_delivered && met.point_stocked)
    return HV_END_OBJECTIVE;
  if (attacker->assault_units == 0 && attacker->waves_left == 0
      && !hv_production_can_bring_unit (battle, HV_ATTACKER))
    return HV_END_ATTACKERS_DESTROYED;
  return hv_now (battle) >= battle->setup->last_step ? HV_END_TIME_LIMIT : HV_END_NONE;
}

void
hv_ending_update (HvBattle *battle)
{
  HvEndReason reason = reason_to_end (battle);

  if (reason == HV_END_NONE || battle->setup->last_step == HV_FOR_EVER)
    return;
  battle->world->objective.end_reason = reason;
  hv_emit_side (battle, HV_EVENT_ENDED, reason == HV_END_OBJECTIVE ? HV_ATTACKER : HV_DEFENDER,
                battle->map->spec.objective.centre, NULL, reason);
}
