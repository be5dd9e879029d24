#include "engine/check.h"

#include "engine/options/options.h"
#include "engine/systems/condition.h"
#include "engine/systems/systems.h"

#include <stdlib.h>

typedef struct
{
  int32_t health;
  HvPoint at;
  bool was_placed;         /* it had a hull, and was found clear of everything at `at` */
  HvCircle free_of_solids; /* it was clear of every solid anywhere in this */
} Memory;

struct HvChecker
{
  bool has_fault;
  HvFault fault;
  Memory units[];
};

HvChecker *
hv_checker_new (const HvSetup *setup)
{
  return calloc (1, sizeof (HvChecker) + (size_t) setup->start->unit_count * sizeof (Memory));
}

/* Without what production has put back, whose books are checked with that rule. */
static int32_t
own_health (const HvUnit *unit)
{
  return unit->health - unit->options.intake.restored;
}

void
hv_checker_reset (HvBattle *battle)
{
  battle->checker->has_fault = false;
  for (int32_t slot = 0; slot < battle->world->unit_count; slot++)
    {
      const HvUnit *unit = &battle->world->units[slot];

      battle->checker->units[slot] =
          (Memory){ .health = unit->life == HV_ABSENT ? INT32_MAX : own_health (unit) };
    }
}

const HvFault *
hv_battle_fault (const HvBattle *battle)
{
  return battle->checker != NULL && battle->checker->has_fault ? &battle->checker->fault : NULL;
}

static void
require (HvBattle *battle, bool holds, HvInvariant invariant, const HvUnit *unit,
         const HvUnit *other)
{
  if (holds || battle->checker->has_fault)
    return;
  battle->checker->has_fault = true;
  battle->checker->fault =
      (HvFault){ invariant, hv_now (battle), hv_slot (battle, unit), hv_slot (battle, other) };
}

void
hv_check_fire (HvBattle *battle)
{
  const HvWorld *world = battle->world;

  for (const HvShot *shot = hv_world_shots (world);
       shot < hv_world_shots (world) + world->shot_count; shot++)
    if (shot->fired_at == hv_now (battle))
      {
        const HvUnit *unit = &world->units[shot->shooter], *target = &world->units[shot->target];
        const HvKind *kind = hv_kind (battle, unit);
        int64_t distance = hv_distance_squared (unit->at, target->at);

        require (battle,
                 target->life == HV_ALIVE && target->side != unit->side && hv_unit_is_seen (target),
                 HV_INVARIANT_FIRES_AT_CONTACTS, unit, target);
        require (battle,
                 distance >= hv_square (kind->min_range) && distance <= hv_square (kind->range),
                 HV_INVARIANT_FIRES_WITHIN_RANGE, unit, target);
        require (battle, hv_cohesion (battle, unit) > HV_REORGANIZING_UP_TO,
                 HV_INVARIANT_FIRES_WHEN_ORGANIZED, unit, target);
      }
}

static bool
is_between (int64_t value, int64_t most)
{
  return value >= 0 && value <= most;
}

static void
check_books (HvBattle *battle, HvSide side)
{
  const HvWorld *world = battle->world;
  const HvSideParams *own = &battle->setup->params.side[side];
  const HvLedger *ledger = &world->ledgers[side];
  const HvForce *force = &world->forces[side];
  const int32_t *first = battle->setup->first_slot[side];
  HvStock start = HV_SP (own->rail_reserve) + HV_SP (own->depot_stock) + HV_SP (own->forward_stock);
  HvStock found = ledger->consumed + ledger->destroyed;
  bool is_sound = ledger->consumed >= 0 && ledger->destroyed >= 0
                  && is_between (force->bridge_kits, own->bridge_kits)
                  && is_between (force->repair_kits, own->repair_kits)
                  && is_between (force->demolitions, own->demolitions);

  for (int store = 0; store < HV_STORE_COUNT; store++)
    {
      found += ledger->stores[store];
      is_sound &= ledger->stores[store] >= 0;
    }
  for (int32_t slot = first[HV_TRUCK]; slot < first[HV_CONVOY_TRUCK + 1]; slot++)
    found += world->units[slot].cargo;
  require (battle, found == start, HV_INVARIANT_STOCK_CONSERVED, NULL, NULL);
  require (battle, is_sound, HV_INVARIANT_WITHIN_CAPACITY, NULL, NULL);
}

static void
check_quantities (HvBattle *battle, const HvUnit *unit, Memory *memory)
{
  require (battle,
           is_between (unit->health, hv_kind (battle, unit)->health)
               && is_between (unit->ammo, HV_FULL_AMMO) && is_between (unit->fuel, HV_FULL_FUEL)
               && is_between (unit->cargo, hv_cargo_capacity (unit))
               && is_between (unit->suppression.value, HV_POINTS (100))
               && is_between (unit->cohesion.value, HV_POINTS (100))
               && hv_map_contains (battle->map, unit->at),
           HV_INVARIANT_WITHIN_CAPACITY, unit, NULL);
  require (battle, own_health (unit) <= memory->health, HV_INVARIANT_HEALTH_NEVER_RISES, unit,
           NULL);
  memory->health = own_health (unit);
}

static int64_t
least (int64_t a, int64_t b)
{
  return a < b ? a : b;
}

static int64_t
squared_distance_to_solids (const HvMap *map, HvPoint at, bool of_trunks)
{
  int64_t nearest = hv_square (HV_MAP_UNITS (HV_MAX_MAP_SIZE));

  for (int32_t index = 0; index < map->trunk_count && of_trunks; index++)
    nearest = least (nearest, hv_distance_squared (map->trunks[index], at));
  for (int32_t index = 0; index < map->spec.building_count && !of_trunks; index++)
    nearest = least (nearest, hv_box_distance_squared (&map->spec.buildings[index].box, at));
  for (int32_t index = 0; index < map->spec.crossing_count && !of_trunks; index++)
    for (int side = 0; side < 2 && map->crossings[index].is_bridge; side++)
      nearest =
          least (nearest, hv_box_distance_squared (&map->crossings[index].parapets[side], at));
  return nearest;
}

/* Negative if a hull there overlaps a solid. */
static int32_t
gap_to_solids (const HvMap *map, HvPoint at, int32_t radius)
{
  return hv_min (hv_square_root (squared_distance_to_solids (map, at, true)) - HV_TRUNK_RADIUS,
                 hv_square_root (squared_distance_to_solids (map, at, false)))
         - radius;
}

static bool
has_hull (const HvUnit *unit)
{
  return unit->life == HV_ALIVE ? !hv_type_is (unit->type, HV_TRAIT_AIR)
                                : hv_unit_is_in (unit, HV_SET_HULLS);
}

static void
check_footing (HvBattle *battle, const HvUnit *unit)
{
  const HvCell *cell = hv_map_cell (battle->map, unit->at);
  int32_t crossing = hv_cell_crossing (cell);

  require (battle, hv_cell_ground (cell) != HV_GROUND_WATER, HV_INVARIANT_OUT_OF_DEEP_WATER, unit,
           NULL);
  require (battle,
           crossing == HV_NONE
               || (battle->world->crossings[crossing].health > 0
                   && (hv_type_is_squad (unit->type)
                       || battle->map->spec.crossings[crossing].role != HV_FOOT_FORD)),
           HV_INVARIANT_OFF_CLOSED_CROSSINGS, unit, NULL);
}

/* Two hulls can only come to overlap if one of them has moved or entered. */
static void
check_room (HvBattle *battle, const HvUnit *unit, Memory *memory)
{
  const HvWorld *world = battle->world;
  int32_t radius = hv_kind (battle, unit)->radius;

  if (memory->was_placed && hv_point_equal (memory->at, unit->at))
    return;
  memory->was_placed = true;
  memory->at = unit->at;

  if (hv_distance_squared (unit->at, memory->free_of_solids.centre)
      >= hv_square (memory->free_of_solids.radius))
    {
      int32_t gap = gap_to_solids (battle->map, unit->at, radius);

      require (battle, gap >= 0, HV_INVARIANT_CLEAR_OF_SOLIDS, unit, NULL);
      memory->free_of_solids = (HvCircle){ unit->at, hv_max (0, gap - gap / 64 - 2) };
    }
  for (const HvUnit *other = world->units; other < world->units + world->unit_count; other++)
    if (hv_abs (other->at.x - unit->at.x) < radius + battle->setup->widest_hull && other != unit
        && has_hull (other))
      require (battle,
               hv_distance_squared (unit->at, other->at)
                   >= hv_square (radius + hv_kind (battle, other)->radius),
               HV_INVARIANT_HULLS_APART, unit, other);
}

static void
check_options (HvBattle *battle)
{
  HvInvariant broken;
  const HvUnit *culprit = NULL;

  if (!hv_options_are_sound (battle, &broken, &culprit))
    require (battle, false, broken, culprit, NULL);
}

void
hv_check_world (HvBattle *battle)
{
  const HvWorld *world = battle->world;
  bool is_sound = is_between (world->objective.capture, HV_FULL_CAPTURE)
                  && is_between (world->shot_count, world->shot_capacity);

  for (int32_t crossing = 0; crossing < world->crossing_count; crossing++)
    is_sound &= is_between (world->crossings[crossing].health, HV_POINTS (100))
                && world->crossings[crossing].queue_length >= 0;
  require (battle, is_sound, HV_INVARIANT_WITHIN_CAPACITY, NULL, NULL);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    check_books (battle, side);
  check_options (battle);

  for (int32_t slot = 0; slot < world->unit_count; slot++)
    {
      const HvUnit *unit = &world->units[slot];

      if (unit->life == HV_ABSENT)
        continue;
      check_quantities (battle, unit, &battle->checker->units[slot]);
      if (has_hull (unit) && hv_map_contains (battle->map, unit->at))
        {
          check_footing (battle, unit);
          check_room (battle, unit, &battle->checker->units[slot]);
        }
    }
}
