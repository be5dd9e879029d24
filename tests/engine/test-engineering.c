/* Restoration and temporary decks. */
#define TOPIC "engineering"
#include "engine/promise.h"

#include "engine/systems/bridges.h"

#define SOUTH_APPROACH AT (130, 182)
#define NORTH_APPROACH AT (130, 218)

/* A gun supports the work, since nothing gives it other orders. */
static HvUnit *
start_at_a_fallen_bridge (Stage *stage, HvSide side, HvStock stock)
{
  stage->params.side[side].rail_reserve = 1000;
  stage_start (stage);
  stage_set_stock (stage, side, HV_STORE_DEPOT, stock);
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  return stage_put (stage, side, HV_ARTILLERY,
                    side == HV_ATTACKER ? SOUTH_APPROACH : NORTH_APPROACH);
}

static HvCrossingReport
bridge (const Stage *stage)
{
  return hv_crossing_report (stage->setup, stage->world, WEST_BRIDGE, HV_NONE);
}

static HvWorkKind
work_begun (Stage *stage, HvSide side, HvStock stock)
{
  start_at_a_fallen_bridge (stage, side, stock);
  stage_run (stage, HV_SECONDS (1));
  return bridge (stage).work;
}

static bool
work_goes_on (Stage *stage)
{
  int32_t before = bridge (stage).progress_pct;

  stage_run (stage, HV_SECONDS (2));
  g_assert_cmpint (bridge (stage).progress_pct, >=, before);
  return bridge (stage).progress_pct > before;
}

PROMISE (a_temporary_deck_costs_a_kit_and_80_sp_at_the_start)
{
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (80)), ==, HV_WORK_NONE);
  stage->attacker->bridge_kits = 2;
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (80) - HAIR), ==, HV_WORK_NONE);
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (80)), ==, HV_WORK_TEMPORARY);
  g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_DEPOT), ==, 0);
  g_assert_cmpint (stage->world->forces[HV_ATTACKER].bridge_kits, ==, 1);
}

PROMISE (restoration_costs_a_kit_and_60_sp_at_the_start)
{
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (60)), ==, HV_WORK_NONE);
  stage->attacker->repair_kits = 2;
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (60) - HAIR), ==, HV_WORK_NONE);
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (60)), ==, HV_WORK_RESTORATION);
  g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_DEPOT), ==, 0);
  g_assert_cmpint (stage->world->forces[HV_ATTACKER].repair_kits, ==, 1);
}

PROMISE (the_attacker_prefers_a_temporary_deck_when_it_can_pay)
{
  stage->attacker->bridge_kits = stage->attacker->repair_kits = 1;
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (80)), ==, HV_WORK_TEMPORARY);
  g_assert_cmpint (work_begun (stage, HV_ATTACKER, HV_SP (80) - HAIR), ==, HV_WORK_RESTORATION);
}

PROMISE (each_kind_of_work_takes_its_own_time_and_leaves_a_whole_deck)
{
  stage->general->temporary_bridge_time = 25;
  stage->general->restoration_time = 50;
  stage->attacker->repair_kits = 1;
  for (int kits = 0; kits <= 1; kits++)
    {
      stage->attacker->bridge_kits = kits;
      start_at_a_fallen_bridge (stage, HV_ATTACKER, HV_SP (500));

      int begun_at = stage_await (stage, HV_EVENT_WORK_STARTED, HV_SECONDS (1)).step;
      g_assert_cmpint (stage_await (stage, HV_EVENT_WORK_FINISHED, HV_SECONDS (60)).step, ==,
                       begun_at + HV_SECONDS (kits ? 25 : 50));
      g_assert_cmpint (bridge (stage).health_pct, ==, HV_POINTS (100));
      g_assert_cmpint (bridge (stage).state == HV_CROSSING_TEMPORARY, ==, kits);
    }
}

PROMISE (work_pauses_without_ready_support_and_keeps_its_progress_and_its_cost)
{
  stage->attacker->repair_kits = 2;
  for (int kits = 0; kits <= 1; kits++)
    {
      stage->attacker->bridge_kits = 2 * kits;
      HvUnit *gun = start_at_a_fallen_bridge (stage, HV_ATTACKER, HV_SP (500));

      g_assert_true (work_goes_on (stage));
      stage_hold_cohesion (stage, gun, HV_POINTS (25));
      g_assert_false (work_goes_on (stage));
      g_assert_cmpint (bridge (stage).state, ==, HV_CROSSING_WORK_PAUSED);
      stage_hold_cohesion (stage, gun, HV_POINTS (25) + HAIR);
      g_assert_true (work_goes_on (stage));

      stage_move (stage, gun, FIELD);
      stage_put (stage, HV_ATTACKER, HV_TRUCK, beside (SOUTH_APPROACH, 8, 0));
      g_assert_false (work_goes_on (stage));
      stage_move (stage, gun, SOUTH_APPROACH);
      g_assert_true (work_goes_on (stage));
      g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_DEPOT), ==,
                       HV_SP (kits ? 420 : 440));
    }
}

PROMISE (an_enemy_on_the_far_bank_pauses_restoration_but_not_a_temporary_deck)
{
  stage->attacker->repair_kits = 1;
  for (int kits = 0; kits <= 1; kits++)
    {
      stage->attacker->bridge_kits = kits;
      start_at_a_fallen_bridge (stage, HV_ATTACKER, HV_SP (500));
      HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_INFANTRY, VILLAGE);

      g_assert_true (work_goes_on (stage));
      stage_move (stage, enemy, NORTH_APPROACH);
      g_assert_cmpint (work_goes_on (stage), ==, kits);
      stage_move (stage, enemy, beside (SOUTH_APPROACH, 8, 0));
      g_assert_false (work_goes_on (stage));
      stage_destroy (stage, enemy);
      g_assert_true (work_goes_on (stage));
    }
}

PROMISE (a_temporary_deck_needs_support_on_the_south_bank)
{
  stage->attacker->bridge_kits = 1;
  stage_move (stage, start_at_a_fallen_bridge (stage, HV_ATTACKER, HV_SP (500)), NORTH_APPROACH);
  assert_never_comes (stage, HV_EVENT_WORK_STARTED, 5);
}

PROMISE (the_defender_restores_only_under_a_preserving_policy_and_lays_no_deck)
{
  stage->defender->repair_kits = stage->defender->bridge_kits = 1;
  for (int policy = 0; policy <= 2; policy++)
    {
      stage->general->bridge_policy = policy;
      stage->defender->strategy = HV_DEFENCE_BALANCED;
      g_assert_cmpint (work_begun (stage, HV_DEFENDER, HV_SP (500)), ==,
                       policy == 0 ? HV_WORK_RESTORATION : HV_WORK_NONE);
      stage->defender->strategy = HV_DEFENCE_KEEP_CROSSINGS_OPEN;
      g_assert_cmpint (work_begun (stage, HV_DEFENDER, HV_SP (500)), ==, HV_WORK_RESTORATION);
      stage->defender->strategy = HV_DEFENCE_CROSSING_DENIAL;
      g_assert_cmpint (work_begun (stage, HV_DEFENDER, HV_SP (500)), ==, HV_WORK_NONE);
    }
}

PROMISE (attackers_with_no_way_over_lay_a_deck_and_cross_it)
{
  stage->general->weather = HV_RAIN;
  stage->attacker->bridge_kits = stage->attacker->tanks = 1;
  stage->attacker->depot_stock = 100;
  stage_start (stage);
  hv_bridge_collapse (stage->battle, WEST_BRIDGE, NULL);
  hv_bridge_collapse (stage->battle, EAST_BRIDGE, NULL);
  assert_comes (stage, HV_EVENT_CROSSED, 180);
  g_assert_cmpint (stage->world->tally.temporary_bridges, ==, 1);
}
