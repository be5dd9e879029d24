/* Local distribution, and the servicing of aircraft. */
#define TOPIC "supply"
#include "engine/promise.h"

#define POINT AT (214, 120) /* the attacker's forward point */

/* A tank with neither ammunition nor fuel, beside a forward point with that much stock. */
static HvUnit *
start_with_an_empty_tank (Stage *stage, int stock)
{
  stage->attacker->ammo = stage->attacker->fuel = 0;
  stage->attacker->forward_stock = stock;
  stage_start (stage);
  return stage_put (stage, HV_ATTACKER, HV_TANK, beside (POINT, 50, 0));
}

static bool
is_supplied_at (Stage *stage, HvUnit *unit, HvPoint at)
{
  int32_t before = unit->ammo;

  stage_move (stage, unit, at);
  stage_run (stage, 15);
  g_assert_cmpint (stage_report (stage, unit).supply == HV_SUPPLY_CONNECTED, ==,
                   unit->ammo > before);
  return unit->ammo > before;
}

PROMISE (each_half_second_adds_two_and_a_half_percent_of_ammo_and_two_fuel_points)
{
  for (int rate = 25; rate <= 200; rate *= 2)
    {
      stage->general->distribution = rate;
      HvUnit *tank = start_with_an_empty_tank (stage, 500);

      for (int update = 0; update < 3; update++)
        {
          stage_run (stage, update == 0 ? 14 : 15);
          g_assert_cmpint (stage_report (stage, tank).ammo_pct, ==, update * 25 * rate);
          g_assert_cmpint (stage_report (stage, tank).fuel_pct, ==, update * 20 * rate);
        }
      stage_run (stage, 1);
      g_assert_cmpint (stage_report (stage, tank).ammo_pct, ==, 3 * 25 * rate);
    }
}

PROMISE (a_full_load_costs_60_sp_of_ammo_and_20_of_fuel_at_any_rate)
{
  for (int rate = 35; rate <= 200; rate += 65)
    {
      stage->general->distribution = rate;
      HvUnit *tank = start_with_an_empty_tank (stage, 500);

      stage_run (stage, HV_SECONDS (90));
      g_assert_cmpint (stage_report (stage, tank).ammo_pct, ==, HV_POINTS (100));
      g_assert_cmpint (stage_report (stage, tank).fuel_pct, ==, HV_POINTS (100));
      g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_FORWARD), ==, HV_SP (420));

      stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (POINT, 20, 0));
      stage_run (stage, HV_SECONDS (90));
      g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_FORWARD), ==, HV_SP (360));
    }
}

PROMISE (a_point_gives_no_more_than_it_has_and_never_health)
{
  HvUnit *tank = start_with_an_empty_tank (stage, 1);

  tank->health /= 2;
  stage_run (stage, HV_SECONDS (10));
  g_assert_cmpint (tank->ammo + tank->fuel, ==, HV_SP (1));
  g_assert_cmpint (stage_report (stage, tank).supply, ==, HV_SUPPLY_EMPTY);
  g_assert_cmpint (stage_report (stage, tank).health_pct, ==, HV_POINTS (50));
}

PROMISE (a_point_reaches_to_its_radius_and_no_further)
{
  HvUnit *tank = start_with_an_empty_tank (stage, 500);
  HvPoint edge = east_of (POINT, -hv_store_radius (HV_STORE_FORWARD));

  g_assert_true (is_supplied_at (stage, tank, edge));
  g_assert_false (is_supplied_at (stage, tank, east_of (edge, -HAIR)));
}

PROMISE (a_point_supplies_only_its_own_bank)
{
  stage->spec.sides[HV_ATTACKER].sites[HV_SITE_FORWARD_POINT].at = AT (160, 180);
  HvUnit *tank = start_with_an_empty_tank (stage, 500);

  g_assert_true (is_supplied_at (stage, tank, AT (130, 199)));
  g_assert_false (is_supplied_at (stage, tank, AT (130, 201)));
}

PROMISE (even_an_unseen_enemy_on_the_line_cuts_supply)
{
  HvUnit *tank = start_with_an_empty_tank (stage, 500);
  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (POINT, 25, 0));

  g_assert_false (is_supplied_at (stage, tank, tank->at));
  g_assert_cmpint (stage_report (stage, tank).supply, ==, HV_SUPPLY_CUT);
  stage_move (stage, enemy, beside (POINT, 25, 45));
  g_assert_true (is_supplied_at (stage, tank, tank->at));
}

PROMISE (aircraft_trucks_and_wrecks_do_not_cut_supply)
{
  HvUnit *tank = start_with_an_empty_tank (stage, 500);

  stage_put (stage, HV_DEFENDER, HV_AIRCRAFT, beside (POINT, 25, 0));
  stage_put (stage, HV_DEFENDER, HV_TRUCK, beside (POINT, 15, 0));
  stage_destroy (stage, stage_put (stage, HV_DEFENDER, HV_TANK, beside (POINT, 35, 0)));
  g_assert_true (is_supplied_at (stage, tank, tank->at));
}

PROMISE (a_destroyed_point_loses_its_stock)
{
  HvUnit *tank = start_with_an_empty_tank (stage, 500);

  stage_destroy (stage, stage_site (stage, HV_ATTACKER, HV_STORE_FORWARD));
  g_assert_false (is_supplied_at (stage, tank, tank->at));
  g_assert_cmpint (stage->world->ledgers[HV_ATTACKER].destroyed, ==, HV_SP (500));
}

/* An aircraft that burns no fuel fires its two shots at a tank, and goes home. */
static HvUnit *
fly_a_sortie (Stage *stage, HvStock depot_stock)
{
  stage_arm (stage, HV_ATTACKER, HV_AIRCRAFT, 50)->ammo = 2000;
  stage_watch (stage, HV_ATTACKER);
  stage->attacker->aircraft = 1;
  stage->attacker->rail_reserve = 100;
  stage_start (stage);
  stage_set_stock (stage, HV_ATTACKER, HV_STORE_DEPOT, depot_stock);
  stage_put (stage, HV_DEFENDER, HV_TANK, AT (280, 150));
  assert_comes (stage, HV_EVENT_SHOT, 120);
  assert_comes (stage, HV_EVENT_SHOT, 30);
  return stage_unit (stage, HV_ATTACKER, HV_AIRCRAFT, 0);
}

PROMISE (rearming_costs_35_sp)
{
  HvUnit *aircraft = fly_a_sortie (stage, HV_SP (35) - HAIR);

  assert_never_comes (stage, HV_EVENT_REARMED, 90);
  g_assert_cmpint (aircraft->status, ==, HV_STATUS_GROUNDED);

  stage_set_stock (stage, HV_ATTACKER, HV_STORE_DEPOT, HV_SP (35));
  assert_comes (stage, HV_EVENT_REARMED, 2);
  g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_DEPOT), ==, 0);
  g_assert_cmpint (stage_report (stage, aircraft).ammo_pct, ==, HV_POINTS (100));
  assert_comes (stage, HV_EVENT_SHOT, 120);
}

PROMISE (without_its_depot_an_aircraft_is_not_rearmed)
{
  fly_a_sortie (stage, HV_SP (100));
  stage_destroy (stage, stage_site (stage, HV_ATTACKER, HV_STORE_DEPOT));
  assert_never_comes (stage, HV_EVENT_REARMED, 90);
}

PROMISE (an_air_unit_low_on_fuel_waits_to_be_refuelled)
{
  stage->attacker->drones = 1;
  stage->attacker->fuel = 5;
  stage->attacker->rail_reserve = 100;
  stage_start (stage);

  HvUnit *drone = stage_unit (stage, HV_ATTACKER, HV_DRONE, 0);
  stage_run (stage, HV_SECONDS (60));
  g_assert_false (hv_unit_is_in (drone, HV_SET_FLYING));
  stage_set_stock (stage, HV_ATTACKER, HV_STORE_DEPOT, HV_SP (100));
  stage_run (stage, HV_SECONDS (60));
  g_assert_true (hv_unit_is_in (drone, HV_SET_FLYING));
  g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_DEPOT), ==, HV_SP (81));
}

PROMISE (an_air_unit_comes_home_before_its_fuel_runs_out)
{
  stage->units.types[HV_DRONE].fuel_use = 10000;
  stage->attacker->drones = 1;
  stage->attacker->depot_stock = 500;
  for (int speed = 50; speed <= 175; speed += 125)
    {
      stage->general->speed = speed;
      stage_start (stage);
      stage_run (stage, HV_SECONDS (300));
      g_assert_cmpint (stage_unit (stage, HV_ATTACKER, HV_DRONE, 0)->life, ==, HV_ALIVE);
      g_assert_cmpint (stage->world->ledgers[HV_ATTACKER].consumed, >, HV_SP (20));
    }
}
