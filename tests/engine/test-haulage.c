/* Rail convoys and local trucks. */
#define TOPIC "haulage"
#include "engine/promise.h"

#include "engine/systems/bridges.h"

static const HvLedger *
ledger (const Stage *stage)
{
  return &stage->world->ledgers[HV_ATTACKER];
}

static void
start_convoys (Stage *stage, int reserve)
{
  stage->attacker->rail_reserve = reserve;
  stage->attacker->convoy_interval = 26;
  stage_start (stage);
}

PROMISE (each_interval_sends_two_trucks_of_110_sp_until_the_reserve_is_spent)
{
  static const int left[] = { 500, 280, 60, 0, 0 };

  start_convoys (stage, 500);
  for (int convoy = 1; convoy < HV_COUNT_OF (left); convoy++)
    {
      stage_run_to (stage, convoy * HV_SECONDS (26) - 1);
      g_assert_cmpint (ledger (stage)->stores[HV_STORE_RAIL], ==, HV_SP (left[convoy - 1]));
      g_assert_cmpint (hv_side_report (stage->setup, stage->world, HV_ATTACKER).next_convoy_in, ==,
                       left[convoy - 1] > 0 ? 1 : HV_NONE);
      stage_run (stage, 1);
      g_assert_cmpint (ledger (stage)->stores[HV_STORE_RAIL], ==, HV_SP (left[convoy]));
    }
  stage_run (stage, HV_SECONDS (30));
  g_assert_cmpint (stage->world->forces[HV_ATTACKER].convoy_trucks_sent, ==, 5);
  g_assert_cmpint (ledger (stage)->received, ==, HV_SP (500));
  g_assert_cmpint (ledger (stage)->stores[HV_STORE_DEPOT], ==, HV_SP (500));
  g_assert_cmpint (ledger (stage)->delivered, ==, 0);
}

PROMISE (losing_the_depot_stops_the_convoys)
{
  start_convoys (stage, 1000);
  stage_run_to (stage, HV_SECONDS (26));
  stage_destroy (stage, stage_site (stage, HV_ATTACKER, HV_STORE_DEPOT));
  stage_run (stage, HV_SECONDS (90));
  g_assert_cmpint (stage->world->forces[HV_ATTACKER].convoy_trucks_sent, ==, 2);
  g_assert_cmpint (ledger (stage)->received, ==, 0);
}

static HvUnit *
start_one_truck (Stage *stage, int depot_stock)
{
  stage->attacker->trucks = 1;
  stage->attacker->depot_stock = depot_stock;
  stage_start (stage);
  return stage_unit (stage, HV_ATTACKER, HV_TRUCK, 0);
}

PROMISE (a_local_truck_takes_45_sp_from_depot_to_forward_point)
{
  start_one_truck (stage, 800);
  g_assert_cmpint (stage_await (stage, HV_EVENT_UNLOADED, HV_SECONDS (60)).amount, ==, HV_SP (45));
  g_assert_cmpint (ledger (stage)->stores[HV_STORE_DEPOT], ==, HV_SP (755));
  g_assert_cmpint (ledger (stage)->stores[HV_STORE_FORWARD], ==, HV_SP (45));
  g_assert_cmpint (ledger (stage)->delivered, ==, HV_SP (45));
  g_assert_cmpint (ledger (stage)->north_delivered, ==, 0);
  assert_comes (stage, HV_EVENT_UNLOADED, 60);
}

PROMISE (a_truck_counts_as_outbound_or_returning_only_between_stops)
{
  HvUnit *truck = start_one_truck (stage, 800);
  bool was_seen[HV_STATUS_COUNT] = { false };

  for (int step = 0; step < HV_SECONDS (40); step++)
    {
      stage_run (stage, 1);

      HvSideReport report = hv_side_report (stage->setup, stage->world, HV_ATTACKER);
      was_seen[truck->status] = true;
      if (truck->status == HV_STATUS_IDLE || truck->status == HV_STATUS_LOADING
          || truck->status == HV_STATUS_UNLOADING)
        g_assert_cmpint (report.trucks_outbound + report.trucks_returning, ==, 0);
      else
        {
          g_assert_cmpint (report.trucks_outbound, ==, truck->cargo > 0);
          g_assert_cmpint (report.trucks_returning, ==, truck->cargo == 0);
        }
    }
  for (int status = HV_STATUS_LOADING; status <= HV_STATUS_RETURNING; status++)
    g_assert_true (was_seen[status]);
}

PROMISE (a_destroyed_truck_loses_its_load)
{
  HvUnit *truck = start_one_truck (stage, 800);

  assert_comes (stage, HV_EVENT_LOADED, 10);
  stage_destroy (stage, truck);
  stage_run (stage, 1);
  g_assert_cmpint (ledger (stage)->destroyed, ==, HV_SP (45));
}

PROMISE (a_replacement_truck_needs_60_sp_and_costs_50)
{
  stage->attacker->rail_reserve = 100;
  stage_destroy (stage, start_one_truck (stage, 0));
  stage_set_stock (stage, HV_ATTACKER, HV_STORE_DEPOT, HV_SP (60) - HAIR);
  assert_never_comes (stage, HV_EVENT_TRUCK_REPLACED, 90);
  stage_set_stock (stage, HV_ATTACKER, HV_STORE_DEPOT, HV_SP (60));
  assert_comes (stage, HV_EVENT_TRUCK_REPLACED, 90);
  g_assert_cmpint (ledger (stage)->stores[HV_STORE_DEPOT], ==, HV_SP (10));
}

PROMISE (trucks_are_replaced_up_to_the_fleet_and_no_further)
{
  stage->attacker->trucks = 3;
  stage->attacker->depot_stock = 5000;
  stage_start (stage);
  assert_never_comes (stage, HV_EVENT_TRUCK_REPLACED, 60);
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_TRUCK, 0));
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_TRUCK, 1));
  stage_run (stage, HV_SECONDS (180));

  HvSideReport report = hv_side_report (stage->setup, stage->world, HV_ATTACKER);
  g_assert_cmpint (report.alive[HV_TRUCK], ==, 3);
  g_assert_cmpint (report.entered[HV_TRUCK], ==, 5);
}

/* A truck that has just loaded for the north-bank point. */
static HvUnit *
start_a_run_north (Stage *stage)
{
  stage->attacker->depot_stock = 800;
  stage_start (stage);
  stage_establish_bridgehead (stage);

  HvUnit *truck = stage_send (stage, HV_ATTACKER, HV_TRUCK, AT (200, 70));
  assert_comes (stage, HV_EVENT_LOADED, 10);
  return truck;
}

static int
crossing_taken (Stage *stage)
{
  return stage_await (stage, HV_EVENT_CROSSED, HV_SECONDS (150)).crossing;
}

PROMISE (a_truck_takes_the_shortest_way_to_the_north_bank_point)
{
  start_a_run_north (stage);
  g_assert_cmpint (crossing_taken (stage), ==, WEST_BRIDGE);
  assert_comes (stage, HV_EVENT_UNLOADED, 60);
  g_assert_cmpint (ledger (stage)->north_delivered, ==, HV_SP (45));
  g_assert_cmpint (ledger (stage)->delivered, ==, HV_SP (45));
  g_assert_cmpint (ledger (stage)->stores[HV_STORE_NORTH], ==, HV_SP (45));
}

PROMISE (a_truck_finds_another_way_when_its_bridge_falls_ahead_of_it)
{
  stage->general->weather = HV_RAIN;
  HvUnit *truck = start_a_run_north (stage);

  for (int step = 0; step < HV_SECONDS (60) && truck->at.y < HV_MAP_UNITS (160); step++)
    stage_run (stage, 1);
  g_assert_cmpint (truck->at.x, <, HV_MAP_UNITS (170));
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  g_assert_cmpint (crossing_taken (stage), ==, EAST_BRIDGE);
  g_assert_cmpint (stage_await (stage, HV_EVENT_UNLOADED, HV_SECONDS (120)).detail, ==,
                   HV_STORE_NORTH);
}

PROMISE (without_bridges_a_truck_takes_an_end_ford)
{
  start_a_run_north (stage);
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  hv_bridge_collapse (stage->battle, EAST_BRIDGE, NULL);

  int crossing = crossing_taken (stage);
  g_assert_true (crossing == WEST_FORD || crossing == EAST_FORD);
}

PROMISE (with_no_way_over_a_truck_leaves_its_load_at_the_relay)
{
  stage->general->weather = HV_RAIN;
  start_a_run_north (stage);
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  hv_bridge_collapse (stage->battle, EAST_BRIDGE, NULL);
  g_assert_cmpint (stage_await (stage, HV_EVENT_UNLOADED, HV_SECONDS (120)).detail, ==,
                   HV_STORE_FORWARD);
}
