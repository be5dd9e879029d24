/* Speed, fuel, obstacles and wrecks. */
#define TOPIC "movement"
#include "engine/promise.h"

#include "engine/systems/bridges.h"

#define ON_THE_ROAD AT (200, 90)

/* The ground that a tank covers in ten steps as it goes straight north from a place. */
static double
pace_from (Stage *stage, HvPoint from, void (*prepare) (Stage *stage, HvUnit *tank))
{
  stage->spec.crossings[WEST_BRIDGE].approach = (HvPath){ 1, { { from.x, HV_MAP_UNITS (170) } } };
  stage->attacker->strategy = HV_ATTACK_WEST_CROSSING;
  stage_start (stage);

  HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, from);
  if (prepare != NULL)
    prepare (stage, tank);
  stage_run_to (stage, HV_SECONDS (15));

  HvPoint before = tank->at;
  stage_run (stage, 10);
  return hv_square_root (hv_distance_squared (before, tank->at));
}

static void
assert_share (double value, double whole, double share)
{
  g_assert_cmpfloat (whole, >, 0);
  g_assert_cmpfloat_with_epsilon (value / whole, share, 0.005);
}

PROMISE (off_road_rain_leaves_58_percent_of_speed_and_fog_90)
{
  double dry = pace_from (stage, FIELD, NULL);

  stage->general->weather = HV_RAIN;
  assert_share (pace_from (stage, FIELD, NULL), dry, 0.58);
  stage->general->weather = HV_FOG;
  assert_share (pace_from (stage, FIELD, NULL), dry, 0.9);
}

PROMISE (weather_does_not_slow_a_road)
{
  double dry = pace_from (stage, ON_THE_ROAD, NULL);

  stage->general->weather = HV_RAIN;
  assert_share (pace_from (stage, ON_THE_ROAD, NULL), dry, 1);
  stage->general->weather = HV_FOG;
  assert_share (pace_from (stage, ON_THE_ROAD, NULL), dry, 1);
}

PROMISE (multiplier_ground_and_weather_multiply)
{
  double plain = pace_from (stage, FIELD, NULL);

  stage->general->speed = 150;
  stage->general->weather = HV_FOG;
  stage->spec.ground[HV_GROUND_OPEN].speed = 600;
  assert_share (pace_from (stage, FIELD, NULL), plain, 1.5 * 0.9 * 0.6);
}

static void
suppress (Stage *stage, HvUnit *tank)
{
  stage_hold_suppression (stage, tank, HV_POINTS (60));
}

static void
give_a_distant_target (Stage *stage, G_GNUC_UNUSED HvUnit *tank)
{
  stage_put (stage, HV_DEFENDER, HV_TANK, beside (FIELD, 290, 0));
}

PROMISE (suppression_a_target_and_a_climb_each_slow_a_unit)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 300)->damage = 0;
  stage_watch (stage, HV_ATTACKER);
  double plain = pace_from (stage, FIELD, NULL);

  g_assert_cmpfloat (pace_from (stage, FIELD, suppress), <, 0.97 * plain);
  g_assert_cmpfloat (pace_from (stage, FIELD, give_a_distant_target), <, 0.97 * plain);
  stage->spec.hills[stage->spec.hill_count++] =
      (HvHill){ beside (FIELD, 0, 25), HV_MAP_UNITS (40), HV_MAP_UNITS (12) };
  g_assert_cmpfloat (pace_from (stage, FIELD, NULL), <, 0.97 * plain);
}

/* The speed of a unit in the middle of the crossing that the strategy sends it over. */
static double
speed_over (Stage *stage, int crossing, int32_t health, bool is_temporary)
{
  stage->attacker->strategy = crossing == WEST_FORD ? HV_ATTACK_END_FORD : HV_ATTACK_WEST_CROSSING;
  stage_start (stage);
  stage->world->crossings[crossing].health = health;
  stage->world->crossings[crossing].is_temporary = is_temporary;

  HvPoint gate = stage->map->crossings[crossing].gates[HV_SOUTH_BANK];
  HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, gate);
  while (tank->at.y < HV_MAP_UNITS (198) && stage->world->step < HV_SECONDS (60))
    stage_run (stage, 1);

  HvPoint before = tank->at;
  stage_run (stage, 10);
  g_assert_cmpint (hv_cell_crossing (hv_map_cell (stage->map, tank->at)), ==, crossing);
  return hv_square_root (hv_distance_squared (before, tank->at));
}

PROMISE (a_deck_below_60_health_or_a_temporary_one_leaves_55_percent_of_speed)
{
  double whole = speed_over (stage, WEST_BRIDGE, HV_POINTS (100), false);

  assert_share (speed_over (stage, WEST_BRIDGE, HV_POINTS (60), false), whole, 1);
  assert_share (speed_over (stage, WEST_BRIDGE, HV_POINTS (60) - HAIR, false), whole, 0.55);
  assert_share (speed_over (stage, WEST_BRIDGE, HV_POINTS (100), true), whole, 0.55);
}

PROMISE (a_ford_leaves_45_percent_of_speed)
{
  double on_land = pace_from (stage, FIELD, NULL);

  assert_share (speed_over (stage, WEST_FORD, HV_POINTS (100), false), on_land, 0.45);
}

PROMISE (fuel_costs_distance_at_any_speed_and_a_dry_tank_stops)
{
  stage->units.types[HV_TANK].fuel_use = 50000;
  stage->attacker->fuel = 25;
  stage->attacker->strategy = HV_ATTACK_END_FORD;
  for (int speed = 50; speed <= 175; speed += 125)
    {
      stage->general->speed = speed;
      stage_start (stage);

      HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, FIELD);
      stage_run (stage, HV_SECONDS (60));
      assert_near (hv_distance (tank->at, FIELD), HV_MAP_UNITS (50), HV_MAP_UNIT);
      g_assert_cmpint (stage_report (stage, tank).status, ==, HV_STATUS_OUT_OF_FUEL);
    }
}

PROMISE (a_unit_finds_its_way_round_buildings_trees_and_hulls)
{
  stage->attacker->strategy = HV_ATTACK_END_FORD;
  stage->spec.buildings[stage->spec.building_count++] =
      (HvBuilding){ .box = { AT (30, 70), HV_MAP_UNITS (30), HV_MAP_UNITS (6), 0 },
                    .height = HV_MAP_UNITS (6) };
  stage->spec.woods[stage->spec.wood_count++] = (HvCircle){ AT (35, 105), HV_MAP_UNITS (22) };
  stage_start (stage);
  for (int place = 0; place < 7; place++)
    stage_put (stage, HV_ATTACKER, HV_BUNKER, AT (15 + 5 * place, 140));
  stage_send (stage, HV_ATTACKER, HV_TANK, AT (30, 50));
  assert_comes (stage, HV_EVENT_CROSSED, 120);
}

/* Corks the only bridge, which is too narrow for two hulls, with a wreck of that mass. */
static HvUnit *
cork_the_bridge (Stage *stage, HvUnitType pusher, int32_t mass)
{
  stage->general->weather = HV_RAIN;
  stage->spec.crossings[WEST_BRIDGE].width = HV_MAP_UNITS (8);
  stage->units.types[HV_TANK].push_limit = 60000;
  stage->units.types[HV_IFV].push_limit = 20000;
  stage->units.types[HV_TRUCK].mass = mass;
  stage_start (stage);
  hv_bridge_collapse (stage->battle, EAST_BRIDGE, NULL);
  stage_send (stage, HV_ATTACKER, pusher, AT (130, 170));

  HvUnit *wreck = stage_put (stage, HV_DEFENDER, HV_TRUCK, AT (130, 204));
  stage_destroy (stage, wreck);
  return wreck;
}

PROMISE (a_vehicle_pushes_a_wreck_up_to_its_limit_and_no_heavier)
{
  static const int32_t limits[] = { [HV_TANK] = 60000, [HV_IFV] = 20000 };

  for (int type = HV_TANK; type <= HV_IFV; type++)
    for (int over = 0; over <= HAIR; over++)
      {
        HvUnit *wreck = cork_the_bridge (stage, type, limits[type] + over);

        stage_run (stage, HV_SECONDS (60));
        g_assert_cmpint (hv_point_equal (wreck->at, AT (130, 204)), ==, over);
        g_assert_cmpint (stage_count (stage, HV_EVENT_CROSSED), ==, !over);
      }
}

PROMISE (a_hull_behind_a_wreck_stops_the_push)
{
  HvUnit *wreck = cork_the_bridge (stage, HV_TANK, 10000);

  stage_put (stage, HV_DEFENDER, HV_BUNKER, AT (130, 208));
  stage_run (stage, HV_SECONDS (40));
  g_assert_cmpint (wreck->at.y, <, HV_MAP_UNITS (205));
  g_assert_cmpint (stage_count (stage, HV_EVENT_CROSSED), ==, 0);
}
