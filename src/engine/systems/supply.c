#include "engine/systems/supply.h"

#include "engine/options/lines/supply-lines.h"
#include "engine/systems/condition.h"
#include "engine/systems/systems.h"

#define FORWARD_RADIUS HV_MAP_UNITS (145)
#define NORTH_RADIUS HV_MAP_UNITS (100)
#define DEPOT_RADIUS HV_MAP_UNITS (90)
#define INTERFERENCE HV_MAP_UNITS (12)

/* In each update, at the baseline rate. */
#define AMMO_RATE (HV_FULL_AMMO / 40)
#define FUEL_RATE (HV_FULL_FUEL / 50)

int32_t
hv_store_radius (HvStore store)
{
  static const int32_t radii[HV_STORE_COUNT] = { [HV_STORE_DEPOT] = DEPOT_RADIUS,
                                                 [HV_STORE_FORWARD] = FORWARD_RADIUS,
                                                 [HV_STORE_NORTH] = NORTH_RADIUS };

  return radii[store];
}

static bool
is_cut (const HvBattle *battle, const HvUnit *site, const HvUnit *unit)
{
  HV_EACH_ALONG (enemy, battle, HV_SET_FIGHTERS + hv_enemy_of (unit->side), site->at, unit->at,
                 INTERFERENCE)
    if (hv_segment_distance_squared (enemy->at, site->at, unit->at) <= hv_square (INTERFERENCE))
      return true;
  return false;
}

/* The store furthest forward is tried first, and a position's supply road last. */
HvSupplyState
hv_supply_access (const HvBattle *battle, const HvUnit *unit, HvStore *store)
{
  HvSupplyState state = HV_SUPPLY_OUT_OF_REACH;

  for (*store = HV_STORE_NORTH; *store > HV_STORE_RAIL; (*store)--)
    {
      const HvUnit *site = hv_site (battle, unit->side, *store);

      if (site == NULL || !hv_within (site->at, unit->at, hv_store_radius (*store))
          || hv_bank_of (battle, site) != hv_bank_of (battle, unit))
        continue;
      if (*hv_store (battle, unit->side, *store) == 0)
        state = state == HV_SUPPLY_CUT ? state : HV_SUPPLY_EMPTY;
      else if (is_cut (battle, site, unit))
        state = HV_SUPPLY_CUT;
      else
        return HV_SUPPLY_CONNECTED;
    }
  if (hv_option_is_on (battle, HV_OPTION_FALLBACK) && hv_line_supplies (battle, unit, store))
    return HV_SUPPLY_CONNECTED;
  return state;
}

/* Loads are held as the stock that they cost, so a transfer is one for one. */
static HvStock
top_up (HvBattle *battle, int side, HvStore store, int32_t *load, int32_t full, int32_t rate)
{
  int32_t wanted =
      hv_min (full - *load, hv_percent_of (rate, battle->setup->params.general.distribution));
  HvStock given = hv_stock_min (wanted, *hv_store (battle, side, store));

  hv_spend (battle, side, store, given);
  *load += (int32_t) given;
  return given;
}

HvStock
hv_supply_refuel (HvBattle *battle, HvUnit *unit, HvStore store)
{
  return top_up (battle, unit->side, store, &unit->fuel, HV_FULL_FUEL, FUEL_RATE);
}

static void
supply_unit (HvBattle *battle, HvUnit *unit)
{
  HvForce *force = &battle->world->forces[unit->side];
  bool wants_fuel =
      unit->fuel < HV_FULL_FUEL && (hv_kind (battle, unit)->traits & HV_TRAIT_FUEL) != 0;
  HvStore store;

  if (unit->ammo == HV_FULL_AMMO && !wants_fuel)
    return;
  force->steps_without_ammo += hv_has_ammo (battle, unit) ? 0 : HV_SUPPLY_PERIOD;
  force->steps_without_fuel += hv_is_out_of_fuel (battle, unit) ? HV_SUPPLY_PERIOD : 0;
  if (hv_supply_access (battle, unit, &store) != HV_SUPPLY_CONNECTED)
    {
      force->steps_without_supply += HV_SUPPLY_PERIOD;
      return;
    }

  HvStock given = wants_fuel ? hv_supply_refuel (battle, unit, store) : 0;
  given += top_up (battle, unit->side, store, &unit->ammo, HV_FULL_AMMO, AMMO_RATE);
  hv_emit_unit (battle, HV_EVENT_RESUPPLIED, unit, hv_site (battle, unit->side, store), store,
                given);
}

void
hv_supply_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_SUPPLY_PERIOD))
    return;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
      supply_unit (battle, unit);
}
