/* Queues, fords, collapse and demolition. */
#define TOPIC "crossings"
#include "engine/promise.h"

#include "engine/systems/bridges.h"

#define SOUTH_OF_WEST_BRIDGE AT (130, 180)
#define SOUTH_OF_EAST_BRIDGE AT (270, 180)

static int
count_on_span (const Stage *stage, int crossing)
{
  int count = 0;

  for (const HvUnit *unit = stage->world->units;
       unit < stage->world->units + stage->world->unit_count; unit++)
    count +=
        unit->life == HV_ALIVE && hv_cell_crossing (hv_map_cell (stage->map, unit->at)) == crossing;
  return count;
}

/* Sends four over the west bridge together. */
static int
most_on_the_bridge (Stage *stage, HvUnitType type)
{
  int most = 0;

  stage->attacker->strategy = HV_ATTACK_WEST_CROSSING;
  stage_start (stage);
  for (int place = 0; place < 4; place++)
    stage_send (stage, HV_ATTACKER, type, AT (118 + 8 * place, 168));
  while (stage->world->step < HV_SECONDS (90))
    {
      stage_run (stage, 1);
      most = MAX (most, count_on_span (stage, WEST_BRIDGE));
    }
  g_assert_cmpint (stage->world->crossings[WEST_BRIDGE].crossed, ==, 4);
  return most;
}

PROMISE (vehicles_take_a_bridge_in_turn_and_infantry_together)
{
  g_assert_cmpint (most_on_the_bridge (stage, HV_TANK), ==, 1);
  g_assert_cmpint (stage->world->tally.queue_steps, >, 0);
  g_assert_cmpint (most_on_the_bridge (stage, HV_INFANTRY), >, 1);
  g_assert_cmpint (stage->world->tally.queue_steps, ==, 0);
}

static void
start_without_bridges (Stage *stage)
{
  stage_start (stage);
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  hv_bridge_collapse (stage->battle, EAST_BRIDGE, NULL);
}

static int
crossing_taken (Stage *stage, HvUnitType type, HvPoint from)
{
  start_without_bridges (stage);
  stage_send (stage, HV_ATTACKER, type, from);
  return stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (120)).crossing;
}

PROMISE (an_end_ford_takes_all_and_the_foot_ford_only_infantry)
{
  g_assert_cmpint (crossing_taken (stage, HV_INFANTRY, AT (200, 175)), ==, FOOT_FORD);
  g_assert_cmpint (crossing_taken (stage, HV_TANK, AT (200, 175)), ==, WEST_FORD);
  g_assert_cmpint (crossing_taken (stage, HV_IFV, AT (200, 175)), ==, WEST_FORD);
  g_assert_cmpint (crossing_taken (stage, HV_INFANTRY, AT (30, 175)), ==, WEST_FORD);
}

PROMISE (rain_closes_every_ford_and_fog_none)
{
  for (int weather = 0; weather < HV_WEATHER_COUNT; weather++)
    {
      stage->general->weather = weather;
      g_assert_cmpint (crossing_taken (stage, HV_INFANTRY, AT (200, 175)) == HV_NONE, ==,
                       weather == HV_RAIN);
      for (int ford = WEST_FORD; ford <= EAST_FORD; ford += 2)
        g_assert_cmpint (hv_crossing_report (stage->setup, stage->world, ford, HV_NONE).is_open, ==,
                         weather != HV_RAIN);
    }
}

PROMISE (queue_time_sums_the_waits_of_all_who_are_refused)
{
  stage->general->weather = HV_RAIN;
  start_without_bridges (stage);
  stage_send (stage, HV_ATTACKER, HV_TANK, SOUTH_OF_WEST_BRIDGE);
  stage_send (stage, HV_ATTACKER, HV_TANK, SOUTH_OF_EAST_BRIDGE);
  stage_run_to (stage, HV_SECONDS (30));

  int64_t before = stage->world->tally.queue_steps;
  stage_run (stage, HV_SECONDS (60));
  assert_near (stage->world->tally.queue_steps - before, 2 * HV_SECONDS (60), HV_SECONDS (2));
}

PROMISE (at_zero_health_a_bridge_takes_those_on_its_span_with_it)
{
  stage_start (stage);
  HvUnit *ashore = stage_put (stage, HV_ATTACKER, HV_TANK, AT (130, 188));
  HvUnit *elsewhere = stage_put (stage, HV_ATTACKER, HV_TANK, AT (270, 200));
  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, AT (130, 200));
  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, AT (130, 210));

  hv_bridge_damage (stage->battle, WEST_BRIDGE, HV_POINTS (100) - HAIR, ashore);
  g_assert_true (hv_crossing_is_open (stage->battle, WEST_BRIDGE));
  g_assert_cmpint (count_on_span (stage, WEST_BRIDGE), ==, 2);

  hv_bridge_damage (stage->battle, WEST_BRIDGE, HAIR, ashore);
  stage_run (stage, 1);
  g_assert_false (hv_crossing_is_open (stage->battle, WEST_BRIDGE));
  g_assert_cmpint (tank->life, ==, HV_DESTROYED);
  g_assert_cmpint (squad->life, ==, HV_DESTROYED);
  g_assert_cmpint (stage_report (stage, tank).footprint, ==, HV_FOOTPRINT_NONE);
  g_assert_cmpint (ashore->life, ==, HV_ALIVE);
  g_assert_cmpint (elsewhere->life, ==, HV_ALIVE);
}

PROMISE (shellfire_brings_down_a_preserved_or_temporary_deck)
{
  HvUnitStats *gun = stage_arm (stage, HV_DEFENDER, HV_ARTILLERY, 100);

  gun->blast_radius = 6000;
  gun->damage = 50000;
  gun->vs_armour = 1;
  gun->vs_fortified = 1000;
  stage->defender->strategy = HV_DEFENCE_KEEP_CROSSINGS_OPEN;
  stage_watch (stage, HV_DEFENDER);
  for (int is_temporary = 0; is_temporary <= 1; is_temporary++)
    {
      stage_start (stage);
      stage->world->crossings[WEST_BRIDGE].is_temporary = is_temporary;
      stage_put (stage, HV_DEFENDER, HV_ARTILLERY, AT (130, 280));
      stage_put (stage, HV_ATTACKER, HV_TANK, AT (130, 200));
      assert_comes (stage, HV_EVENT_BRIDGE_DAMAGED, 5);
      assert_comes (stage, HV_EVENT_BRIDGE_DESTROYED, 90);
    }
}

/* A watchful defender with charges, and a tank at the west bridge. */
static HvUnit *
threaten_a_bridge (Stage *stage, int charges)
{
  stage->defender->demolitions = charges;
  stage_watch (stage, HV_DEFENDER);
  stage_start (stage);
  return stage_put (stage, HV_ATTACKER, HV_TANK, SOUTH_OF_WEST_BRIDGE);
}

static int
demolition_step (Stage *stage)
{
  return stage_await (stage, HV_EVENT_BRIDGE_DEMOLISHED, HV_SECONDS (70)).step;
}

PROMISE (denial_halves_the_demolition_delay_and_a_lost_headquarters_triples_it)
{
  static const int cases[][4] = {
    { HV_DEFENCE_BALANCED, 12, false, 360 },      { HV_DEFENCE_BALANCED, 3, false, 90 },
    { HV_DEFENCE_BALANCED, 12, true, 1080 },      { HV_DEFENCE_CROSSING_DENIAL, 12, false, 180 },
    { HV_DEFENCE_CROSSING_DENIAL, 5, false, 75 }, { HV_DEFENCE_CROSSING_DENIAL, 12, true, 540 },
    { HV_DEFENCE_EARLY_RESERVE, 12, false, 360 },
  };

  for (int index = 0; index < HV_COUNT_OF (cases); index++)
    {
      stage->defender->strategy = cases[index][0];
      stage->general->demolition_delay = cases[index][1];
      threaten_a_bridge (stage, 1);
      if (cases[index][2])
        stage_destroy (stage, stage_unit (stage, HV_DEFENDER, HV_HEADQUARTERS, 0));
      assert_comes_at (demolition_step (stage), cases[index][3]);
    }
}

static int64_t
bridges_blown (Stage *stage, HvDefence strategy, int policy, int charges)
{
  stage->defender->strategy = strategy;
  stage->general->bridge_policy = policy;
  threaten_a_bridge (stage, charges);
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, SOUTH_OF_EAST_BRIDGE);
  stage_run (stage, HV_SECONDS (40));
  g_assert_cmpint (stage->world->forces[HV_DEFENDER].demolitions, ==,
                   charges - stage->world->tally.demolitions);
  return stage->world->tally.demolitions;
}

PROMISE (the_policy_spares_both_bridges_one_or_none_unless_a_strategy_overrides_it)
{
  for (int policy = 0; policy <= 2; policy++)
    {
      g_assert_cmpint (bridges_blown (stage, HV_DEFENCE_BALANCED, policy, 3), ==, policy);
      g_assert_cmpint (bridges_blown (stage, HV_DEFENCE_KEEP_CROSSINGS_OPEN, policy, 3), ==, 0);
      g_assert_cmpint (bridges_blown (stage, HV_DEFENCE_CROSSING_DENIAL, policy, 3), ==, 2);
    }
}

PROMISE (each_demolition_takes_one_of_the_defenders_allocations)
{
  stage->attacker->demolitions = 6;
  for (int charges = 0; charges <= 2; charges++)
    g_assert_cmpint (bridges_blown (stage, HV_DEFENCE_CROSSING_DENIAL, 1, charges), ==, charges);
}

PROMISE (an_unseen_or_distant_attacker_is_no_threat_to_a_bridge)
{
  threaten_a_bridge (stage, 1);
  stage_destroy (stage, stage_site (stage, HV_DEFENDER, HV_STORE_RAIL));
  g_assert_cmpint (demolition_step (stage), ==, HV_NONE);
  stage_move (stage, threaten_a_bridge (stage, 1), FIELD);
  g_assert_cmpint (demolition_step (stage), ==, HV_NONE);
}

PROMISE (a_break_in_the_threat_restarts_the_decision)
{
  HvUnit *tank = threaten_a_bridge (stage, 1);

  stage_run_to (stage, HV_SECONDS (11));
  stage_move (stage, tank, FIELD);
  stage_run_to (stage, HV_SECONDS (12));
  stage_move (stage, tank, SOUTH_OF_WEST_BRIDGE);
  assert_comes_at (demolition_step (stage), HV_SECONDS (24));
}

PROMISE (friendly_traffic_holds_a_demolition_until_it_clears)
{
  threaten_a_bridge (stage, 1);
  HvUnit *truck = stage_put (stage, HV_DEFENDER, HV_TRUCK, AT (130, 205));

  g_assert_cmpint (demolition_step (stage), ==, HV_NONE);
  g_assert_cmpint (hv_crossing_report (stage->setup, stage->world, WEST_BRIDGE, HV_NONE).state, ==,
                   HV_CROSSING_FRIENDLY_TRAFFIC);

  int cleared_at = stage->world->step;
  stage_move (stage, truck, VILLAGE);
  assert_comes_at (demolition_step (stage), cleared_at);
}

PROMISE (a_temporary_deck_cannot_be_demolished)
{
  stage->defender->strategy = HV_DEFENCE_CROSSING_DENIAL;
  threaten_a_bridge (stage, 1);
  stage->world->crossings[WEST_BRIDGE].is_temporary = true;
  g_assert_cmpint (demolition_step (stage), ==, HV_NONE);
}

PROMISE (a_vehicle_that_stopped_on_the_span_waits_for_its_turn_again)
{
  stage->spec.crossings[WEST_BRIDGE].width = HV_MAP_UNITS (16); /* room to pass */
  stage->attacker->strategy = HV_ATTACK_WEST_CROSSING;
  stage_start (stage);

  HvUnit *first = stage_send (stage, HV_ATTACKER, HV_TANK, AT (130, 178));
  HvUnit *second = stage_send (stage, HV_ATTACKER, HV_TANK, AT (130, 166));

  while (first->at.y < HV_MAP_UNITS (202))
    stage_run (stage, 1);
  stage_hold_cohesion (stage, first, 0);
  while (count_on_span (stage, WEST_BRIDGE) < 2 && stage->world->step < HV_SECONDS (60))
    stage_run (stage, 1);
  g_assert_cmpint (count_on_span (stage, WEST_BRIDGE), ==, 2);

  HvPoint stopped_at = first->at;
  stage_hold_cohesion (stage, first, HV_POINTS (100));
  g_assert_true (stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (30)).unit
                 == hv_slot (stage->battle, second));
  g_assert_true (hv_point_equal (first->at, stopped_at));
  g_assert_true (stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (30)).unit
                 == hv_slot (stage->battle, first));
}
