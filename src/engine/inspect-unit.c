/* What the inspector says of one unit, and who can see it. */
#include "engine/inspect.h"
#include "engine/options/commander/commander.h"
#include "engine/scan.h"
#include "engine/systems/condition.h"
#include "engine/systems/damage.h"
#include "engine/systems/sight.h"
#include "engine/systems/supply.h"
#include "engine/systems/targeting.h"

#include <string.h>

#define UNDER_FIRE_FOR HV_SECONDS (2)

static char *
write_part (char *out, const char *text)
{
  size_t length = strlen (text);

  memcpy (out, text, length + 1);
  out[length] = '-';
  return out + length + 1;
}

static char *
write_number (char *out, int32_t number)
{
  int digits = 1;

  for (int32_t rest = number; rest >= 10; rest /= 10)
    digits++;
  for (int place = digits - 1; place >= 0; place--, number /= 10)
    out[place] = (char) ('0' + number % 10);
  return out + digits;
}

const char *
hv_unit_name (const HvUnit *unit, char name[HV_UNIT_NAME_SIZE])
{
  char *out = write_part (write_part (name, hv_side_names[unit->side].key),
                          hv_unit_types[unit->type].name.key);

  out = write_number (out, hv_unit_wave (unit));
  *out++ = '-';
  *write_number (out, hv_unit_ordinal (unit) + 1) = '\0';
  return name;
}

/* The reasons are in the order that a contact must pass them, so the last is the nearest miss. */
static HvFireState
fire_state_of (const HvBattle *battle, const HvUnit *unit)
{
  if (unit->life != HV_ALIVE || !hv_type_is (unit->type, HV_TRAIT_COMBAT))
    return HV_FIRE_UNARMED;

  HvFireState state = hv_fitness_to_fire (battle, unit);
  if (state != HV_FIRE_AIMING)
    return state;
  if (hv_target_of (battle, unit) != NULL)
    return HV_FIRE_ENGAGING;

  state = HV_FIRE_NO_CONTACTS;
  HV_EACH (contact, battle, HV_SET_SEEN + hv_enemy_of (unit->side))
    state = (HvFireState) hv_max (state, hv_judge_target (battle, unit, contact));
  return state;
}

/* A unit that holds a post never thinks, so its stored status never changes. */
static HvStatus
status_of (const HvBattle *battle, const HvUnit *unit)
{
  if (unit->life != HV_ALIVE || hv_type_is (unit->type, HV_TRAIT_AIR))
    return (HvStatus) unit->status;
  if (hv_is_reorganizing (battle, unit))
    return HV_STATUS_REORGANIZING;
  if (hv_is_pinned (battle, unit))
    return HV_STATUS_PINNED;
  return unit->status == HV_STATUS_HOLDING && hv_target_of (battle, unit) != NULL
             ? HV_STATUS_ENGAGING
             : hv_status_on_duty (battle, unit);
}

static HvFootprint
footprint_of (const HvUnit *unit)
{
  if (!hv_unit_is_in (unit, HV_SET_HULLS))
    return HV_FOOTPRINT_NONE;
  if (unit->life == HV_DESTROYED)
    return hv_type_is (unit->type, HV_TRAIT_WRECK) ? HV_FOOTPRINT_PUSHABLE : HV_FOOTPRINT_FIXED;
  return hv_type_is (unit->type, HV_TRAIT_MOBILE) ? HV_FOOTPRINT_LIVE : HV_FOOTPRINT_FIXED;
}

HvUnitReport
hv_unit_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world), *battle = &view;
  const HvUnit *unit = &world->units[slot];
  const HvKind *kind = hv_kind (battle, unit);
  bool is_alive = unit->life == HV_ALIVE;
  HvUnitReport report = {
    .status = status_of (battle, unit),
    .fire = fire_state_of (battle, unit),
    .footprint = footprint_of (unit),
    .supplier = HV_NONE,
    .ground = hv_map_ground (setup->map, unit->at),
    .health_pct = hv_pct (unit->health, kind->health),
    .suppression_pct = hv_suppression (battle, unit),
    .cohesion_pct = hv_cohesion (battle, unit),
    .protection_pct = hv_pct (HV_MILLI - hv_cover (battle, unit), HV_MILLI),
    .ammo_pct = kind->traits & HV_TRAIT_COMBAT ? hv_pct (unit->ammo, HV_FULL_AMMO) : HV_NONE,
    .fuel_pct = kind->traits & HV_TRAIT_FUEL ? hv_pct (unit->fuel, HV_FULL_FUEL) : HV_NONE,
    .cargo = unit->cargo,
    .cargo_capacity = hv_cargo_capacity (unit),
    .range = kind->range,
    .min_range = kind->min_range,
    .is_under_fire =
        is_alive && unit->shelled_at != HV_NONE && world->step - unit->shelled_at <= UNDER_FIRE_FOR,
    .is_suppressed = is_alive && hv_is_suppressed (battle, unit),
    .is_pinned = is_alive && hv_is_pinned (battle, unit),
    .is_reorganizing = is_alive && hv_is_reorganizing (battle, unit),
  };
  HvStore store;

  if (hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side))
    {
      report.supply = hv_supply_access (battle, unit, &store);
      if (report.supply == HV_SUPPLY_CONNECTED)
        report.supplier = world->forces[unit->side].sites[store];
    }
  return report;
}

bool
hv_unit_is_visible_to (const HvSetup *setup, const HvWorld *world, int32_t slot, int viewer)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];

  if (unit->life != HV_ALIVE && !hv_unit_is_in (unit, HV_SET_HULLS))
    return false;
  if (hv_viewer_knows (viewer, unit->side))
    return true;
  return unit->life == HV_ALIVE ? hv_unit_is_seen (unit) : hv_is_in_enemy_view (&view, unit);
}

int32_t
hv_visible_wrecks (const HvSetup *setup, const HvWorld *world, int viewer)
{
  int32_t count = 0;

  for (int32_t slot = 0; slot < world->unit_count; slot++)
    count += footprint_of (&world->units[slot]) == HV_FOOTPRINT_PUSHABLE
             && hv_unit_is_visible_to (setup, world, slot, viewer);
  return count;
}
