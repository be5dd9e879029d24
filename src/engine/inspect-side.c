/* What the force panels say of a side, and the thresholds of their colours. */
#include "engine/inspect.h"
#include "engine/options/production/production.h"
#include "engine/systems/condition.h"
#include "engine/systems/supply.h"

int32_t
hv_strength_pct (const HvSetup *setup, const HvWorld *world, HvSide side)
{
  int64_t health = 0, whole = 0;

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    if (hv_type_is (type, HV_TRAIT_COMBAT))
      for (int32_t slot = setup->first_slot[side][type]; slot < setup->first_slot[side][type + 1];
           slot++)
        if (world->units[slot].life != HV_ABSENT)
          {
            health += world->units[slot].health;
            whole += setup->kinds[side][type].health;
          }
  return whole > 0 ? hv_pct (health, whole) : 0;
}

int32_t
hv_ammo_pct (const HvWorld *world, HvSide side)
{
  int64_t ammo = 0, whole = 0;

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (unit->side == (int32_t) side && unit->life == HV_ALIVE
        && hv_type_is (unit->type, HV_TRAIT_COMBAT))
      {
        ammo += unit->ammo;
        whole += HV_FULL_AMMO;
      }
  return whole > 0 ? hv_pct (ammo, whole) : 0;
}

static void
count_own_unit (const HvBattle *battle, const HvUnit *unit, HvSideReport *report)
{
  HvStore store;

  report->entered[unit->type]++;
  if (unit->life != HV_ALIVE)
    return;
  report->alive[unit->type]++;
  if (hv_type_is (unit->type, HV_TRAIT_COMBAT))
    {
      report->suppressed += hv_is_suppressed (battle, unit);
      report->reorganizing += hv_is_reorganizing (battle, unit);
    }
  if (unit->type == HV_TRUCK)
    {
      report->trucks_outbound += unit->task == HV_TASK_DELIVER && unit->status != HV_STATUS_LOADING;
      report->trucks_returning += unit->task == HV_TASK_RETURN && unit->status != HV_STATUS_IDLE;
    }
  if (hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side))
    {
      report->needing_supply++;
      report->connected += hv_supply_access (battle, unit, &store) == HV_SUPPLY_CONNECTED;
    }
}

static int32_t
next_convoy_in (const HvBattle *battle, HvSide side)
{
  int32_t interval = HV_SECONDS (battle->setup->params.side[side].convoy_interval);

  if (*hv_store (battle, side, HV_STORE_RAIL) == 0 || !hv_site (battle, side, HV_STORE_RAIL)
      || !hv_site (battle, side, HV_STORE_DEPOT))
    return HV_NONE;
  return interval - hv_now (battle) % interval;
}

/* Those that will arrive in time if nothing more is lost. */
static void
count_units_in_production (const HvBattle *battle, HvSide side, HvSideReport *report)
{
  const HvQueue *queue = &battle->setup->params.queues[side];
  const HvWorks *now = hv_works_of (battle, side), at_end = hv_production_foresee (battle, side);

  for (int32_t index = 0; index < queue->count; index++)
    report->waiting[queue->entries[index].type] +=
        now->builds[index].fate == HV_BUILD_OPEN && at_end.builds[index].fate == HV_BUILD_BUILT;
}

HvSideReport
hv_side_report (const HvSetup *setup, const HvWorld *world, HvSide side)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvForce *force = &world->forces[side];
  bool has_relay = force->sites[HV_STORE_NORTH] != HV_NONE;
  HvSideReport report = {
    .strength_pct = hv_strength_pct (setup, world, side),
    .ammo_pct = hv_ammo_pct (world, side),
    .waves_left = force->waves_left,
    .next_convoy_in = next_convoy_in (&view, side),
    .has_relay = has_relay,
    .forward_stock = world->ledgers[side].stores[has_relay ? HV_STORE_NORTH : HV_STORE_FORWARD],
  };

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (unit->side != (int32_t) side)
      report.contacts += hv_unit_is_seen (unit);
    else if (unit->life != HV_ABSENT)
      count_own_unit (&view, unit, &report);
    else if (hv_is_assault_unit (unit) && force->waves_left > 0
             && hv_unit_wave (unit) != HV_PRODUCED_WAVE)
      report.waiting[unit->type]++;
  if (setup->params.side[side].production)
    count_units_in_production (&view, side, &report);
  return report;
}

static HvLevel
level_of (int64_t value, int64_t good_from, int64_t low_from)
{
  return value >= good_from ? HV_LEVEL_GOOD : value >= low_from ? HV_LEVEL_LOW : HV_LEVEL_CRITICAL;
}

HvLevel
hv_depot_level (HvStock stock)
{
  return level_of (stock, HV_SP (300), HV_SP (100));
}

HvLevel
hv_forward_level (HvStock stock)
{
  return level_of (stock, HV_SP (120), HV_SP (40));
}

HvLevel
hv_ammo_level (int32_t ammo_pct)
{
  return level_of (ammo_pct, (int64_t) HV_POINTS (60), (int64_t) HV_POINTS (30));
}

HvLevel
hv_bar_level (int32_t value_pct)
{
  return level_of (value_pct, HV_POINTS (60) + 1, HV_POINTS (30) + 1);
}
