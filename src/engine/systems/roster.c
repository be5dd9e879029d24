#include "engine/systems/roster.h"

#include "engine/systems/condition.h"
#include "engine/systems/passage.h"
#include "engine/systems/systems.h"

#define RING_SPACING HV_MAP_UNITS (3)
#define PARKING_RINGS 12
#define ROOM_TO_PASS HV_MAP_UNITS (5)
#define ROOM_TO_STAND (HV_MAP_UNIT / 2)

#define LOSS_FELT_WITHIN HV_MAP_UNITS (22)
#define LOSS_SHOCK HV_POINTS (14)

HvUnit *
hv_roster_next (const HvBattle *battle, int side, HvUnitType type, int wave)
{
  const int32_t *first = &battle->setup->first_slot[side][type];

  for (HvUnit *unit = &battle->world->units[first[0]]; unit < &battle->world->units[first[1]];
       unit++)
    if (unit->life == HV_ABSENT && hv_unit_wave (unit) == wave)
      return unit;
  return NULL;
}

static inline bool
is_too_near (const HvBattle *battle, const HvUnit *hull, HvPoint at, int32_t reach,
             bool minds_drivers)
{
  return (minds_drivers || !hv_unit_is_in (hull, HV_SET_DRIVING))
         && hv_within (at, hull->at, reach + hv_kind (battle, hull)->radius);
}

/* `*suspect` is NULL, or the hull that was in the way of the last point tried. It is tried first,
 * and in a crowd that usually saves the scan. */
static bool
is_apart (const HvBattle *battle, const HvUnit *unit, HvPoint at, int32_t gap, bool minds_drivers,
          const HvUnit **suspect)
{
  int32_t reach = hv_kind (battle, unit)->radius + gap;

  if (*suspect != NULL && is_too_near (battle, *suspect, at, reach, minds_drivers))
    return false;
  HV_EACH_NEAR (other, battle, HV_SET_HULLS, at, reach + battle->setup->widest_hull)
    if (other != unit && is_too_near (battle, other, at, reach, minds_drivers))
      {
        *suspect = other;
        return false;
      }
  return true;
}

bool
hv_leaves_room_to_pass (const HvBattle *battle, const HvUnit *unit, HvPoint at)
{
  const HvUnit *suspect = NULL;

  return is_apart (battle, unit, at, ROOM_TO_PASS, false, &suspect);
}

static bool
has_room (const HvBattle *battle, const HvUnit *unit, HvPoint at, bool is_parking,
          const HvUnit **suspect)
{
  const HvCell *cell = hv_map_cell (battle->map, at);

  if (!hv_cell_admits (cell, hv_kind (battle, unit)->clearance, HV_NONE)
      || (is_parking
          && (hv_cell_ground (cell) == HV_GROUND_ROAD
              || !is_apart (battle, unit, at, ROOM_TO_PASS, false, suspect))))
    return false;
  return is_apart (battle, unit, at, ROOM_TO_STAND, true, suspect);
}

static bool
search_rings (const HvBattle *battle, const HvUnit *unit, HvPoint near, int32_t rings,
              bool is_parking, HvPoint *room)
{
  const HvMap *map = battle->map;
  const HvUnit *suspect = NULL;

  for (int32_t ring = 0; ring < rings; ring++)
    for (int32_t place = 0, places = hv_max (1, 6 * ring); place < places; place++)
      {
        *room = hv_point_ahead (near, place * HV_FULL_TURN / places, ring * RING_SPACING);
        if (hv_map_contains (map, *room) && hv_map_bank (map, *room) == hv_map_bank (map, near)
            && has_room (battle, unit, *room, is_parking, &suspect))
          return true;
      }
  return false;
}

bool
hv_find_room (const HvBattle *battle, const HvUnit *unit, HvPoint near, bool is_parking,
              HvPoint *room)
{
  int32_t whole_map =
      HV_MAP_UNITS (hv_max (battle->map->spec.width, battle->map->spec.height)) / RING_SPACING;

  return (is_parking && search_rings (battle, unit, near, PARKING_RINGS, true, room))
         || search_rings (battle, unit, near, whole_map, false, room);
}

/* Keeps the world's running counts as a unit comes (1) or goes (-1). */
static void
count_unit (HvBattle *battle, const HvUnit *unit, int32_t change)
{
  if (!hv_type_is (unit->type, HV_TRAIT_STRUCTURE))
    battle->world->active_units += change;
  if (hv_is_assault_unit (unit))
    battle->world->forces[unit->side].assault_units += change;
}

static HvUnit
fresh_unit (const HvBattle *battle, const HvUnit *slot, HvPost post)
{
  const HvSideParams *own = &battle->setup->params.side[slot->side];

  return (HvUnit){
    .id = slot->id,
    .side = slot->side,
    .type = slot->type,
    .life = HV_ALIVE,
    .at = post.at,
    .heading = post.facing,
    .course = post.facing,
    .health = hv_kind (battle, slot)->health,
    .cohesion = { HV_POINTS (100), 0 },
    .ammo = hv_type_is (slot->type, HV_TRAIT_COMBAT) ? hv_percent_of (HV_FULL_AMMO, own->ammo) : 0,
    .fuel = hv_type_is (slot->type, HV_TRAIT_FUEL) ? hv_percent_of (HV_FULL_FUEL, own->fuel) : 0,
    .thought_at = hv_now (battle),
    .think_at = HV_FOR_EVER,
    .fire_at = HV_FOR_EVER,
    .target = HV_NONE,
    .fired_at = HV_NONE,
    .shelled_at = HV_NONE,
    .killed_by = HV_NONE,
    .destroyed_at = HV_NONE,
    .destination = HV_NONE,
    .route = { .goal = post.at,
               .last_node = HV_NONE,
               .stand = HV_NONE,
               .crossing = HV_NONE,
               .permit = HV_NONE,
               .queued_since = HV_NONE,
               .shunned = HV_NONE },
    .progress = { .waypoint = post.at, .anchor = post.at },
  };
}

bool
hv_roster_enter (HvBattle *battle, HvUnit *unit, HvPost post, bool is_parking)
{
  bool is_on_ground = !hv_type_is (unit->type, HV_TRAIT_AIR),
       is_armed = hv_type_is (unit->type, HV_TRAIT_COMBAT);

  if (is_on_ground && !hv_find_room (battle, unit, post.at, is_parking, &post.at))
    return false;

  *unit = fresh_unit (battle, unit, post);
  if (battle->shortcuts != NULL)
    hv_shortcuts_add (battle, unit);
  hv_unit_put_in (battle, unit, HV_SET_HULLS, is_on_ground);
  hv_unit_put_in (battle, unit, HV_SET_IN_PLAY + unit->side, is_on_ground);
  hv_unit_put_in (battle, unit, HV_SET_FIGHTERS + unit->side, is_on_ground && is_armed);
  if (is_armed)
    hv_unit_set_timer (battle, unit, HV_TIMER_FIRE, hv_now (battle) + 1);
  count_unit (battle, unit, 1);
  hv_emit_unit (battle, HV_EVENT_ENTERED, unit, NULL, 0, 0);
  return true;
}

static void
retire (HvBattle *battle, HvUnit *unit, HvLife life, bool leaves_hull)
{
  hv_passage_abandon (battle, unit);
  for (int set = 0; set < HV_SET_COUNT; set++)
    hv_unit_put_in (battle, unit, set, set == HV_SET_HULLS && leaves_hull);
  for (int timer = 0; timer < HV_TIMER_COUNT; timer++)
    hv_unit_set_timer (battle, unit, timer, HV_FOR_EVER);
  unit->life = life;
  unit->speed = 0;
  unit->target = HV_NONE;
  count_unit (battle, unit, -1);
}

static void
lose_stock (HvBattle *battle, HvUnit *unit)
{
  HvLedger *ledger = &battle->world->ledgers[unit->side];

  ledger->destroyed += unit->cargo;
  unit->cargo = 0;
  /* The rail reserve is up the line, and outlives the railhead. */
  for (int store = HV_STORE_DEPOT; store < HV_STORE_COUNT; store++)
    if (battle->world->forces[unit->side].sites[store] == hv_slot (battle, unit))
      {
        ledger->destroyed += ledger->stores[store];
        ledger->stores[store] = 0;
      }
}

void
hv_roster_destroy (HvBattle *battle, HvUnit *unit, HvUnit *killer, int32_t crossing)
{
  bool is_on_ground = hv_unit_is_in (unit, HV_SET_HULLS);

  if (battle->sink != NULL)
    {
      HvEvent event = hv_event_of (battle, HV_EVENT_DESTROYED, unit, killer);

      event.crossing = crossing;
      hv_event_send (battle, event);
    }
  if (killer != NULL && killer->side != unit->side)
    killer->kills++;
  unit->killed_by = hv_slot (battle, killer);
  unit->destroyed_at = hv_now (battle);
  unit->health = 0;
  unit->status = HV_STATUS_DESTROYED;
  lose_stock (battle, unit);
  retire (battle, unit, HV_DESTROYED,
          is_on_ground && !hv_type_is_squad (unit->type) && crossing == HV_NONE);

  if (is_on_ground)
    HV_EACH_NEAR (comrade, battle, HV_SET_FIGHTERS + unit->side, unit->at, LOSS_FELT_WITHIN)
      if (hv_within (comrade->at, unit->at, LOSS_FELT_WITHIN))
        hv_shake (battle, comrade, LOSS_SHOCK);
}

void
hv_roster_dismiss (HvBattle *battle, HvUnit *unit)
{
  retire (battle, unit, HV_DEPARTED, false);
}
