/* Which way over the river an attacker takes. Costs are distances. */
#include "engine/options/commander/commander.h"
#include "engine/systems/bridges.h"
#include "engine/systems/orders.h"

#define FOOT_FORD_EVERY 3 /* one squad in so many wades, when the force divides */

#define FORD_COST HV_MAP_UNITS (30)
#define SLOW_DECK_COST HV_MAP_UNITS (20)
#define COST_PER_QUEUER HV_MAP_UNITS (15)
#define LOYALTY HV_MAP_UNITS (30) /* to the crossing that it is already making for */
#define PREFERENCE HV_MAP_UNITS (70)

/* Each of these outweighs any distance, and the one before it. */
#define ORDERS_WEIGHT ((int64_t) 1 << 28)
#define SHUNNED_COST ((int64_t) 1 << 30)
#define CLOSED_COST ((int64_t) 1 << 32)

static bool
is_preferred (const HvBattle *battle, const HvUnit *unit, int32_t crossing)
{
  HvCrossingRole role = (HvCrossingRole) battle->map->spec.crossings[crossing].role;

  switch (hv_strategy_of (battle, HV_ATTACKER))
    {
    case HV_ATTACK_WEST_CROSSING:
      return role == HV_WEST_BRIDGE;
    case HV_ATTACK_EAST_CROSSING:
      return role == HV_EAST_BRIDGE;
    case HV_ATTACK_END_FORD:
      return role == HV_END_FORD;
    default:
      if (hv_type_is_squad (unit->type)
          && hv_unit_ordinal (unit) % FOOT_FORD_EVERY == FOOT_FORD_EVERY - 1)
        return role == HV_FOOT_FORD;
      return hv_role_is_bridge (role);
    }
}

static int64_t
cost_of (const HvBattle *battle, const HvUnit *unit, int32_t crossing)
{
  const HvCrossingSite *site = &battle->map->crossings[crossing];
  const HvCrossing *state = &battle->world->crossings[crossing];
  int64_t cost = hv_distance (unit->at, site->gates[HV_SOUTH_BANK]);

  if (!hv_crossing_is_open (battle, crossing))
    return cost + CLOSED_COST * (site->is_bridge ? 1 : 2)
           - (state->work[HV_ATTACKER].kind != HV_WORK_NONE ? PREFERENCE : 0);
  if (crossing == unit->route.shunned && hv_now (battle) < unit->route.shunned_until)
    cost += SHUNNED_COST;

  /* Setting out, it takes the nearest that its orders name, and keeps to that while it can. Once it
   * has had to turn away, they only tip the scales. */
  if (is_preferred (battle, unit, crossing)
      && (unit->route.crossing == HV_NONE || unit->route.crossing == crossing))
    return cost - ORDERS_WEIGHT;
  cost += is_preferred (battle, unit, crossing) ? 0 : PREFERENCE;
  cost += hv_distance (site->gates[HV_NORTH_BANK], battle->map->spec.bridgehead);
  cost += !site->is_bridge ? FORD_COST : hv_deck_is_slow (battle, crossing) ? SLOW_DECK_COST : 0;
  if (crossing == unit->route.crossing)
    return cost - LOYALTY;
  return cost
         + (!hv_type_is_squad (unit->type) ? (int64_t) state->queue_length * COST_PER_QUEUER : 0);
}

int32_t
hv_choose_crossing (const HvBattle *battle, const HvUnit *unit)
{
  int32_t best = HV_NONE;
  int64_t least = INT64_MAX;

  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    {
      int64_t cost =
          hv_crossing_suits (battle, crossing, unit) ? cost_of (battle, unit, crossing) : INT64_MAX;

      if (cost < least)
        {
          best = crossing;
          least = cost;
        }
    }
  return best;
}
