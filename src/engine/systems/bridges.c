#include "engine/systems/bridges.h"

#include "engine/systems/roster.h"
#include "engine/systems/systems.h"

bool
hv_vehicles_can_cross (const HvBattle *battle)
{
  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    if (hv_crossing_is_open (battle, crossing)
        && battle->map->spec.crossings[crossing].role != HV_FOOT_FORD)
      return true;
  return false;
}

void
hv_bridge_collapse (HvBattle *battle, int32_t crossing, HvUnit *shooter)
{
  HvCrossing *bridge = &battle->world->crossings[crossing];

  bridge->health = 0;
  bridge->is_temporary = false;
  bridge->threatened_since = HV_NONE;
  bridge->changed_at = hv_now (battle);
  bridge->times_lost++;
  battle->world->tally.bridges_destroyed++;

  HV_EACH (unit, battle, HV_SET_HULLS)
    {
      if (hv_cell_crossing (hv_map_cell (battle->map, unit->at)) == crossing)
        {
          if (unit->life == HV_ALIVE)
            hv_roster_destroy (battle, unit, shooter, crossing);
          hv_unit_put_in (battle, unit, HV_SET_HULLS, false);
        }
      if (unit->route.permit == crossing)
        unit->route.permit = HV_NONE;
    }
  bridge->holder = HV_NONE;
}

void
hv_bridge_damage (HvBattle *battle, int32_t crossing, int32_t damage, HvUnit *shooter)
{
  HvCrossing *bridge = &battle->world->crossings[crossing];

  if (damage >= bridge->health)
    {
      hv_emit_crossing (battle, HV_EVENT_BRIDGE_DESTROYED, shooter->side, crossing, shooter, 0, 0);
      hv_bridge_collapse (battle, crossing, shooter);
    }
  else if (damage > 0)
    {
      bridge->health -= damage;
      hv_emit_crossing (battle, HV_EVENT_BRIDGE_DAMAGED, shooter->side, crossing, shooter, 0,
                        damage);
    }
}
