/* Craters and congestion, and what trucks make of them. */
#define TOPIC "road-damage"
#include "engine/promise.h"

#include "engine/options/lines/inspect.h"
#include "engine/options/lines/road-damage.h"
#include "engine/systems/damage.h"
#include "engine/systems/orders.h"

/* The stage's road from the attacker's depot to its forward point, 60 units long. */
#define MAIN_ROAD 1
#define MIDWAY AT (200, 100)

/* A shell does a quarter of what severs a road, and its blast reaches 6 units. */
static void
start (Stage *stage)
{
  HvUnitStats *gun = &stage->params.side_units[HV_DEFENDER].types[HV_ARTILLERY];

  gun->damage = 25000;
  gun->vs_fortified = 1000;
  gun->blast_radius = 6000;
  stage->defender->artillery = 1;
  stage_start (stage);
}

static void
start_with_rule (Stage *stage)
{
  stage->general->road_damage = 1;
  start (stage);
}

static void
shell (Stage *stage, HvPoint at, int shells)
{
  HvShot shot = {
    .weapon = HV_WEAPON_SHELL,
    .shooter = hv_slot (stage->battle, stage_unit (stage, HV_DEFENDER, HV_ARTILLERY, 0)),
    .target = hv_slot (stage->battle, stage_site (stage, HV_ATTACKER, HV_STORE_RAIL)),
  };

  for (; shells > 0; shells--)
    hv_impact (stage->battle, &shot, at, NULL);
}

static HvRoadReport
main_road (const Stage *stage)
{
  return hv_road_report (stage->setup, stage->world, MAIN_ROAD);
}

/* A second way between the main road's ends, 20 units longer. */
static void
draw_bypass (Stage *stage)
{
  HvMapSpec *spec = &stage->spec;
  HvRoad main = spec->roads[MAIN_ROAD];

  spec->nodes[spec->node_count].at = AT (174, 100);
  spec->roads[spec->road_count++] = (HvRoad){ main.from, spec->node_count, false };
  spec->roads[spec->road_count++] = (HvRoad){ spec->node_count++, main.to, false };
}

static void
add_a_truck (Stage *stage)
{
  stage->attacker->trucks = 1;
  stage->attacker->depot_stock = 800;
}

static bool
chooses_main_road (const Stage *stage)
{
  HvRoad main = stage->spec.roads[MAIN_ROAD];

  return hv_choose_road (stage->battle, stage_unit (stage, HV_ATTACKER, HV_TRUCK, 0), main.from,
                         main.to)
             ->road
         == MAIN_ROAD;
}

static void
crowd_main_road (Stage *stage, int tanks)
{
  for (int index = 0; index < tanks; index++)
    stage_put (stage, HV_ATTACKER, HV_TANK, AT (200, 85 + 5 * index));
  stage_run (stage, HV_SECONDS (1));
}

PROMISE (shells_wear_a_road_and_then_sever_it_where_the_last_fell)
{
  start_with_rule (stage);
  shell (stage, MIDWAY, 3);
  g_assert_cmpint (main_road (stage).state, ==, HV_ROAD_WORN);
  g_assert_cmpint (main_road (stage).wear, ==, 750);
  shell (stage, AT (203, 85), 1);
  shell (stage, MIDWAY, 1);
  g_assert_cmpint (main_road (stage).state, ==, HV_ROAD_SEVERED);
  g_assert_true (hv_point_equal (main_road (stage).crater, AT (200, 85)));
  g_assert_cmpint (stage_count (stage, HV_EVENT_ROAD_SEVERED), ==, 1);
  g_assert_cmpint (hv_road_report (stage->setup, stage->world, 0).state, ==, HV_ROAD_CLEAR);
}

PROMISE (wear_falls_to_nothing_a_blast_from_the_roads_edge)
{
  start_with_rule (stage);
  shell (stage, beside (MIDWAY, -10, 0), 4);
  g_assert_cmpint (main_road (stage).state, ==, HV_ROAD_CLEAR);
  shell (stage, beside (MIDWAY, -7, 0), 1);
  g_assert_cmpint (main_road (stage).wear, ==, 125);
}

PROMISE (with_the_rule_off_roads_stay_clear)
{
  start (stage);
  shell (stage, MIDWAY, 8);
  crowd_main_road (stage, 6);
  g_assert_cmpint (main_road (stage).state, ==, HV_ROAD_CLEAR);
  g_assert_cmpint (hv_road_under (stage->setup, MIDWAY), ==, HV_NONE);
}

PROMISE (a_worn_road_is_mended_after_30_quiet_seconds)
{
  start_with_rule (stage);
  shell (stage, MIDWAY, 1);
  stage_run (stage, HV_SECONDS (20));
  shell (stage, MIDWAY, 1);
  stage_run (stage, HV_SECONDS (30) - 1);
  g_assert_cmpint (main_road (stage).wear, ==, 500);
  g_assert_cmpint (main_road (stage).mended_in, ==, 1);
  stage_run (stage, 1);
  g_assert_cmpint (main_road (stage).state, ==, HV_ROAD_CLEAR);
  g_assert_cmpint (stage_count (stage, HV_EVENT_ROAD_REOPENED), ==, 0);
}

PROMISE (shells_put_off_the_reopening_of_a_severed_road_but_not_past_a_minute)
{
  start_with_rule (stage);
  shell (stage, MIDWAY, 4);
  stage_run (stage, HV_SECONDS (10));
  shell (stage, MIDWAY, 1);
  g_assert_cmpint (stage_await (stage, HV_EVENT_ROAD_REOPENED, HV_SECONDS (90)).step, ==,
                   HV_SECONDS (40));

  start_with_rule (stage);
  shell (stage, MIDWAY, 4);
  while (main_road (stage).state == HV_ROAD_SEVERED && stage->world->step < HV_SECONDS (90))
    {
      shell (stage, MIDWAY, 1);
      stage_run (stage, HV_SECONDS (1));
    }
  g_assert_cmpint (stage->world->step, ==, HV_SECONDS (60));
}

PROMISE (a_crater_slows_only_the_vehicles_at_it)
{
  start_with_rule (stage);
  shell (stage, MIDWAY, 4);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, beside (MIDWAY, 0, 8));
  HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (MIDWAY, 0, -4));

  g_assert_cmpint (hv_road_speed (stage->battle, tank, 1000), ==, 400);
  g_assert_cmpint (hv_road_speed (stage->battle, squad, 1000), ==, 1000);
  stage_move (stage, tank, north_of (tank->at, HAIR));
  g_assert_cmpint (hv_road_speed (stage->battle, tank, 1000), ==, 1000);
  stage_move (stage, tank, beside (MIDWAY, 4, 0));
  g_assert_cmpint (hv_road_speed (stage->battle, tank, 1000), ==, 400);
  stage_move (stage, tank, east_of (tank->at, HAIR));
  g_assert_cmpint (hv_road_speed (stage->battle, tank, 1000), ==, 1000);
}

PROMISE (more_than_a_vehicle_to_20_units_congests_a_road_down_to_half_speed)
{
  static const struct
  {
    int tanks, speed;
  } cases[] = { { 3, 1000 }, { 4, 750 }, { 6, 500 }, { 8, 500 } };

  for (int index = 0; index < HV_COUNT_OF (cases); index++)
    {
      bool is_congested = cases[index].speed < 1000;

      start_with_rule (stage);
      crowd_main_road (stage, cases[index].tanks);
      stage_run (stage, HV_SECONDS (5));
      g_assert_cmpint (
          hv_road_speed (stage->battle, stage_unit (stage, HV_ATTACKER, HV_TANK, 0), 1000), ==,
          cases[index].speed);
      g_assert_cmpint (main_road (stage).state == HV_ROAD_CONGESTED, ==, is_congested);
      g_assert_cmpint (stage_count (stage, HV_EVENT_ROAD_CONGESTED), ==, is_congested);
    }
}

PROMISE (wear_and_traffic_turn_a_truck_aside_only_when_the_other_way_is_cheaper)
{
  draw_bypass (stage);
  stage->attacker->trucks = 1;
  start_with_rule (stage);
  shell (stage, MIDWAY, 1);
  g_assert_true (chooses_main_road (stage));
  shell (stage, MIDWAY, 2);
  g_assert_false (chooses_main_road (stage));

  start_with_rule (stage);
  crowd_main_road (stage, 3);
  g_assert_true (chooses_main_road (stage));
  start_with_rule (stage);
  crowd_main_road (stage, 5);
  g_assert_false (chooses_main_road (stage));
}

PROMISE (a_truck_delivers_round_a_severed_road)
{
  draw_bypass (stage);
  add_a_truck (stage);
  start_with_rule (stage);
  shell (stage, MIDWAY, 4);

  const HvUnit *truck = stage_unit (stage, HV_ATTACKER, HV_TRUCK, 0);
  while (stage_count (stage, HV_EVENT_UNLOADED) == 0)
    {
      stage_run (stage, 1);
      g_assert_false (hv_within (truck->at, MIDWAY, HV_CRATER_RADIUS));
      g_assert_cmpint (main_road (stage).state, ==, HV_ROAD_SEVERED);
    }
}

PROMISE (a_truck_with_no_way_waits_off_the_road_and_goes_on_when_it_is_mended)
{
  add_a_truck (stage);
  start_with_rule (stage);

  HvUnit *truck = stage_unit (stage, HV_ATTACKER, HV_TRUCK, 0);
  int32_t slot = hv_slot (stage->battle, truck);

  stage_move (stage, truck, AT (200, 66));
  shell (stage, MIDWAY, 4);
  assert_never_comes (stage, HV_EVENT_UNLOADED, 29);
  g_assert_true (hv_unit_awaits_road (stage->setup, stage->world, slot));
  g_assert_cmpint (hv_map_ground (stage->map, truck->at), !=, HV_GROUND_ROAD);
  g_assert_cmpint (stage->world->options.roads.waiting_steps, >, HV_SECONDS (20));
  g_assert_cmpint (stage->world->tally.queue_steps, ==, 0);

  assert_comes (stage, HV_EVENT_UNLOADED, 20);
  g_assert_false (hv_unit_awaits_road (stage->setup, stage->world, slot));
  g_assert_false (truck->progress.has_jammed);
}

PROMISE (each_corruption_of_the_state_trips_the_check)
{
  start_with_rule (stage);
  stage_run (stage, HV_SECONDS (90));
  shell (stage, MIDWAY, 4);

  HvRoadStates *roads = &stage->world->options.roads;
  HvRoadCondition *road = &roads->list[MAIN_ROAD];
  const struct
  {
    int32_t *field, value;
  } corruptions[] = {
    { &road->wear, HV_SEVERED_WEAR + 1 },
    { &road->wear, 0 },
    { &road->crater, HV_MILLI + 1 },
    { &road->mended_at, HV_SECONDS (89) },
    { &road->mended_at, HV_SECONDS (120) + 1 },
    { &road->severed_at, HV_SECONDS (50) },
    { &road->traffic, -1 },
    { &roads->severed, 0 },
  };

  for (int index = 0; index < HV_COUNT_OF (corruptions); index++)
    {
      int32_t kept = *corruptions[index].field;

      g_assert_true (hv_road_damage_is_sound (stage->battle, NULL));
      *corruptions[index].field = corruptions[index].value;
      g_assert_false (hv_road_damage_is_sound (stage->battle, NULL));
      *corruptions[index].field = kept;
    }
  road->wear++;
  hv_battle_advance (stage->battle, 1);
  g_assert_cmpint (hv_battle_fault (stage->battle)->invariant, ==, HV_INVARIANT_ROADS_SOUND);
}
