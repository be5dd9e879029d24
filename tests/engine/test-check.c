/* Each invariant of HV_BATTLE_CHECK can fail, and holds right up to its limit. */
#define TOPIC "check"
#include "engine/promise.h"

#include "engine/check.h"
#include "engine/systems/damage.h"
#include "engine/systems/systems.h"

#define SOUND HV_INVARIANT_COUNT

static HvInvariant
verdict (const Stage *stage)
{
  const HvFault *fault = hv_battle_fault (stage->battle);

  return fault != NULL ? fault->invariant : SOUND;
}

static HvInvariant
verdict_of_a_step (Stage *stage)
{
  bool goes_on = hv_battle_advance (stage->battle, 1);

  g_assert_cmpint (goes_on, ==, verdict (stage) == SOUND);
  return verdict (stage);
}

static HvUnit *
start_with (Stage *stage, HvUnitType type)
{
  stage->attacker->rail_reserve = 100;
  stage_start (stage);

  HvUnit *unit = stage_put (stage, HV_ATTACKER, type, FIELD);
  stage_run (stage, 1);
  return unit;
}

PROMISE (the_least_stock_made_or_lost_anywhere_is_caught)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int store = 0; store < HV_STORE_COUNT; store++)
      {
        start_with (stage, HV_TRUCK);
        stage->world->ledgers[side].stores[store] += HAIR;
        g_assert_cmpint (verdict_of_a_step (stage), ==, HV_INVARIANT_STOCK_CONSERVED);
      }
  start_with (stage, HV_TRUCK)->cargo += HAIR;
  g_assert_cmpint (verdict_of_a_step (stage), ==, HV_INVARIANT_STOCK_CONSERVED);
  start_with (stage, HV_TRUCK);
  stage->world->ledgers[HV_ATTACKER].stores[HV_STORE_RAIL] -= HAIR;
  g_assert_cmpint (verdict_of_a_step (stage), ==, HV_INVARIANT_STOCK_CONSERVED);
}

static void
assert_out_of_bounds (Stage *stage, int32_t *quantity, int32_t value)
{
  int32_t before = *quantity;

  *quantity = value;
  hv_check_world (stage->battle);
  g_assert_cmpint (verdict (stage), ==, HV_INVARIANT_WITHIN_CAPACITY);
  *quantity = before;
  hv_checker_reset (stage->battle);
  g_assert_cmpint (verdict_of_a_step (stage), ==, SOUND);
}

PROMISE (anything_negative_or_over_capacity_is_caught)
{
  HvUnit *tank = start_with (stage, HV_TANK);
  HvForce *force = &stage->world->forces[HV_ATTACKER];
  const struct
  {
    int32_t *quantity, most;
  } limits[] = {
    { &tank->health, tank->health },
    { &tank->ammo, HV_FULL_AMMO },
    { &tank->fuel, HV_FULL_FUEL },
    { &tank->suppression.value, HV_POINTS (100) },
    { &tank->cohesion.value, HV_POINTS (100) },
    { &stage->world->objective.capture, HV_FULL_CAPTURE },
    { &stage->world->crossings[WEST_BRIDGE].health, HV_POINTS (100) },
    { &force->bridge_kits, 0 },
    { &force->repair_kits, 0 },
    { &force->demolitions, 0 },
  };

  for (int index = 0; index < HV_COUNT_OF (limits); index++)
    {
      assert_out_of_bounds (stage, limits[index].quantity, -HAIR);
      assert_out_of_bounds (stage, limits[index].quantity, limits[index].most + HAIR);
    }
  stage_set_stock (stage, HV_ATTACKER, HV_STORE_DEPOT, -HAIR);
  g_assert_cmpint (verdict_of_a_step (stage), ==, HV_INVARIANT_WITHIN_CAPACITY);
}

PROMISE (an_overloaded_truck_is_caught)
{
  for (int over = 0; over <= HAIR; over++)
    {
      HvUnit *truck = start_with (stage, HV_TRUCK);

      truck->cargo = HV_SP (45) + over;
      stage->world->ledgers[HV_ATTACKER].stores[HV_STORE_RAIL] -= truck->cargo;
      g_assert_cmpint (verdict_of_a_step (stage), ==, over ? HV_INVARIANT_WITHIN_CAPACITY : SOUND);
    }
}

PROMISE (health_that_rises_is_caught_with_its_unit_and_step)
{
  HvUnit *tank = start_with (stage, HV_TANK);

  tank->health /= 2;
  g_assert_cmpint (verdict_of_a_step (stage), ==, SOUND);
  tank->health += HAIR;
  g_assert_cmpint (verdict_of_a_step (stage), ==, HV_INVARIANT_HEALTH_NEVER_RISES);
  g_assert_cmpint (hv_battle_fault (stage->battle)->unit, ==, hv_slot (stage->battle, tank));
  g_assert_cmpint (hv_battle_fault (stage->battle)->step, ==, 3);
}

static HvInvariant
verdict_at (Stage *stage, HvUnit *unit, HvPoint at)
{
  stage_move (stage, unit, at);
  return verdict_of_a_step (stage);
}

PROMISE (a_hull_in_another_or_in_a_wreck_is_caught)
{
  HvUnit *tank = start_with (stage, HV_TANK);
  HvUnit *other = stage_put (stage, HV_DEFENDER, HV_IFV, VILLAGE);
  HvPoint touching = beside (VILLAGE, 4, 0);

  g_assert_cmpint (verdict_at (stage, tank, touching), ==, SOUND);
  g_assert_cmpint (verdict_at (stage, tank, east_of (touching, -HAIR)), ==,
                   HV_INVARIANT_HULLS_APART);
  stage_destroy (stage, other);
  g_assert_cmpint (verdict_at (stage, tank, east_of (touching, -HAIR)), ==,
                   HV_INVARIANT_HULLS_APART);
}

PROMISE (a_hull_in_a_building_a_trunk_or_a_parapet_is_caught)
{
  stage->spec.buildings[stage->spec.building_count++] =
      (HvBuilding){ .box = { VILLAGE, HV_MAP_UNITS (8), HV_MAP_UNITS (8), 0 } };
  stage->spec.woods[stage->spec.wood_count++] = (HvCircle){ AT (40, 330), HV_MAP_UNITS (20) };
  HvUnit *tank = start_with (stage, HV_TANK);
  HvPoint touching = beside (VILLAGE, 6, 0);

  g_assert_cmpint (verdict_at (stage, tank, touching), ==, SOUND);
  g_assert_cmpint (verdict_at (stage, tank, east_of (touching, -HAIR)), ==,
                   HV_INVARIANT_CLEAR_OF_SOLIDS);
  g_assert_cmpint (verdict_at (stage, tank, stage->map->trunks[0]), ==,
                   HV_INVARIANT_CLEAR_OF_SOLIDS);
  g_assert_cmpint (verdict_at (stage, tank, AT (135, 200)), ==, HV_INVARIANT_CLEAR_OF_SOLIDS);
}

PROMISE (a_unit_in_deep_water_is_caught)
{
  HvUnit *tank = start_with (stage, HV_TANK);

  g_assert_cmpint (verdict_at (stage, tank, AT (80, 191)), ==, SOUND);
  g_assert_cmpint (verdict_at (stage, tank, AT (80, 193)), ==, HV_INVARIANT_OUT_OF_DEEP_WATER);
}

PROMISE (a_unit_on_a_crossing_that_is_closed_to_it_is_caught)
{
  HvUnit *tank = start_with (stage, HV_TANK);

  g_assert_cmpint (verdict_at (stage, tank, AT (130, 200)), ==, SOUND);
  stage->world->crossings[WEST_BRIDGE].health = 0;
  g_assert_cmpint (verdict_of_a_step (stage), ==, HV_INVARIANT_OFF_CLOSED_CROSSINGS);
  g_assert_cmpint (verdict_at (stage, tank, AT (200, 200)), ==, HV_INVARIANT_OFF_CLOSED_CROSSINGS);
  g_assert_cmpint (verdict_at (stage, start_with (stage, HV_INFANTRY), AT (200, 200)), ==, SOUND);
}

/* The rules would never take such a shot, so it is forged. */
static HvInvariant
verdict_of_a_shot (Stage *stage, bool is_seen, int32_t distance, int32_t cohesion)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 50)->min_range = 20000;
  HvUnit *tank = start_with (stage, HV_TANK);
  HvUnit *target = stage_put (stage, HV_DEFENDER, HV_IFV, east_of (FIELD, distance));

  target->sets |= is_seen << (HV_SET_SEEN + HV_DEFENDER);
  stage_hold_cohesion (stage, tank, cohesion);
  hv_shots (stage->battle)[stage->world->shot_count++] = (HvShot){
    .shooter = hv_slot (stage->battle, tank),
    .target = hv_slot (stage->battle, target),
    .fired_at = stage->world->step + 1,
  };
  return verdict_of_a_step (stage);
}

PROMISE (a_shot_at_no_contact_out_of_range_or_while_reorganizing_is_caught)
{
  const int32_t near = HV_MAP_UNITS (20), far = HV_MAP_UNITS (50), firm = HV_POINTS (25) + HAIR;

  g_assert_cmpint (verdict_of_a_shot (stage, true, near, firm), ==, SOUND);
  g_assert_cmpint (verdict_of_a_shot (stage, true, far, firm), ==, SOUND);
  g_assert_cmpint (verdict_of_a_shot (stage, false, far, firm), ==, HV_INVARIANT_FIRES_AT_CONTACTS);
  g_assert_cmpint (verdict_of_a_shot (stage, true, far + HAIR, firm), ==,
                   HV_INVARIANT_FIRES_WITHIN_RANGE);
  g_assert_cmpint (verdict_of_a_shot (stage, true, near - HAIR, firm), ==,
                   HV_INVARIANT_FIRES_WITHIN_RANGE);
  g_assert_cmpint (verdict_of_a_shot (stage, true, far, firm - HAIR), ==,
                   HV_INVARIANT_FIRES_WHEN_ORGANIZED);
}
