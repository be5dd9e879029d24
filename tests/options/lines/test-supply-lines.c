/* The defender's supply roads, their budget, and the upkeep that they carry. */
#define TOPIC "supply-lines"
#include "lines-stage.h"

#include "engine/systems/condition.h"

#define CHAIN_LENGTH 180
#define OUTER_FROM_INNER 120

/* Beyond the 145 units that the forward point reaches by itself. */
#define OUTPOST AT (114, 264)

static void
start_chain (Stage *stage, int budget)
{
  set_chain (stage);
  stage->defender->construction_budget = budget;
  stage_start (stage);
}

static HvUnit *
start_outpost (Stage *stage, int budget)
{
  set_posts (stage, (HvPoint[]){ OUTPOST }, 1);
  stage->defender->construction_budget = budget;
  stage->defender->rail_reserve = 100;
  stage_start (stage);
  return holder_at (stage, OUTPOST);
}

PROMISE (roads_are_laid_from_the_rear_as_far_as_the_budget_allows)
{
  start_chain (stage, CHAIN_LENGTH);
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_OPEN);
  g_assert_true (hv_point_equal (position_at (stage, OUTER).line_from, MIDDLE));
  g_assert_true (hv_point_equal (position_at (stage, INNER).line_from, REAR));
  g_assert_cmpint (budget_of (stage).left, ==, 0);

  start_chain (stage, CHAIN_LENGTH - 1);
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_NONE);
  g_assert_cmpint (position_at (stage, MIDDLE).line, ==, HV_LINE_OPEN);
  g_assert_cmpint (budget_of (stage).left, ==, 59);
}

PROMISE (a_position_gets_no_road_until_it_is_held)
{
  set_chain (stage);
  stage->defender->infantry = 2;
  stage_start (stage);
  assert_never_comes (stage, HV_EVENT_LINE_LAID, 20);
  stage_put (stage, HV_DEFENDER, HV_TANK, OUTER);
  g_assert_cmpint (stage_await (stage, HV_EVENT_LINE_LAID, HV_SECONDS (5)).amount, ==, 60);
}

PROMISE (no_road_is_laid_over_the_river)
{
  stage->spec.river =
      (HvPath){ 5, { AT (0, 200), AT (205, 200), AT (235, 280), AT (265, 200), AT (400, 200) } };
  start_outpost (stage, 2000);
  g_assert_cmpint (position_at (stage, OUTPOST).line, ==, HV_LINE_NONE);
}

PROMISE (severed_roads_stay_charged_and_new_ones_come_from_what_is_left)
{
  start_chain (stage, CHAIN_LENGTH + OUTER_FROM_INNER - 1);
  lose_holder_at (stage, MIDDLE);
  assert_never_comes (stage, HV_EVENT_LINE_LAID, 20);
  g_assert_cmpint (position_at (stage, MIDDLE).line, ==, HV_LINE_SEVERED);
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_SEVERED);
  g_assert_cmpint (position_at (stage, INNER).line, ==, HV_LINE_OPEN);
  g_assert_cmpint (budget_of (stage).spent, ==, CHAIN_LENGTH);
  g_assert_cmpint (budget_of (stage).written_off, ==, 120);

  start_chain (stage, CHAIN_LENGTH + OUTER_FROM_INNER);
  lose_holder_at (stage, MIDDLE);

  HvEvent laid = stage_await (stage, HV_EVENT_LINE_LAID, HV_SECONDS (5));
  g_assert_cmpint (laid.subject, ==, position_number (stage, OUTER));
  g_assert_cmpint (laid.before, ==, position_number (stage, INNER));
  g_assert_cmpint (laid.amount, ==, OUTER_FROM_INNER);
  g_assert_cmpint (laid.after, ==, 0);
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_OPEN);
}

PROMISE (one_new_road_rejoins_all_that_hang_on_it)
{
  start_chain (stage, 2000);
  lose_holder_at (stage, INNER);
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_CUT_OFF);
  stage_run (stage, HV_SECONDS (20));
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_OPEN);
  g_assert_cmpint (stage_count (stage, HV_EVENT_LINE_LAID), ==, 1);
}

PROMISE (an_enemy_within_4_units_blocks_a_road_and_those_beyond)
{
  const HvPoint verge = beside (MIDDLE, 30, 4);

  start_chain (stage, 2000);

  HvUnit *enemy = stage_put (stage, HV_ATTACKER, HV_TANK, verge);
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (position_at (stage, INNER).line, ==, HV_LINE_OPEN);
  g_assert_cmpint (position_at (stage, MIDDLE).line, ==, HV_LINE_BLOCKED);
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_BLOCKED);
  stage_move (stage, enemy, north_of (verge, HAIR));
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (position_at (stage, OUTER).line, ==, HV_LINE_OPEN);
}

PROMISE (a_joined_positions_holders_are_supplied_along_its_road)
{
  stage->defender->ammo = 50;

  HvUnit *holder = start_outpost (stage, 199);
  stage_run (stage, HV_SECONDS (15));
  g_assert_cmpint (stage_report (stage, holder).supply, ==, HV_SUPPLY_OUT_OF_REACH);
  g_assert_cmpint (holder->ammo, ==, HV_FULL_AMMO / 2);

  holder = start_outpost (stage, 200);

  HvUnit *outsider = stage_put (stage, HV_DEFENDER, HV_TANK, beside (OUTPOST, 0, 13));
  stage_run (stage, HV_SECONDS (15));
  g_assert_cmpint (holder->ammo, ==, HV_FULL_AMMO);
  g_assert_cmpint (outsider->ammo, ==, HV_FULL_AMMO / 2);
}

PROMISE (a_promoted_position_eats_four_times_as_much)
{
  const HvPoint front = AT (130, 245), support = AT (150, 300);
  const HvStock start = HV_SP (1000);

  set_posts (stage, (HvPoint[]){ front, support }, 2);
  stage_start (stage);
  g_assert_cmpint (position_at (stage, support).appetite, ==, HV_SP (6));
  stage_run (stage, HV_SECONDS (60));
  g_assert_cmpint (stage_stock (stage, HV_DEFENDER, HV_STORE_FORWARD), ==, start - HV_SP (24 + 6));

  lose_holder_at (stage, front);
  g_assert_cmpint (position_at (stage, support).appetite, ==, HV_SP (24));
  g_assert_cmpint (position_at (stage, front).appetite, ==, 0);
  stage_run (stage, HV_SECONDS (60));
  g_assert_cmpint (stage->world->ledgers[HV_DEFENDER].consumed, ==, HV_SP (30 + 24));
  g_assert_cmpint (stage->world->options.front_line.upkeep_paid, ==, 30 + 24);
}

PROMISE (the_front_eats_first)
{
  const HvPoint front = AT (130, 245), support = AT (150, 300);

  set_posts (stage, (HvPoint[]){ front, support }, 2);
  stage->defender->forward_stock = 4;
  stage_start (stage);
  stage_run (stage, HV_SECONDS (10));
  g_assert_false (position_at (stage, front).is_short);
  g_assert_true (position_at (stage, support).is_short);
}

PROMISE (unmet_upkeep_holds_cohesion_at_35_until_it_is_met)
{
  HvUnit *holder = start_outpost (stage, 200);

  stage_set_stock (stage, HV_DEFENDER, HV_STORE_FORWARD, HV_SP (4) - HAIR);
  stage_run_to (stage, HV_SECONDS (10) - 1);
  g_assert_cmpint (hv_cohesion (stage->battle, holder), ==, HV_POINTS (100));
  stage_run_to (stage, HV_SECONDS (19));
  g_assert_cmpint (hv_cohesion (stage->battle, holder), ==, HV_POINTS (35));

  /* The depot makes up for the forward point. */
  stage_set_stock (stage, HV_DEFENDER, HV_STORE_DEPOT, HV_SP (4));
  stage_run_to (stage, HV_SECONDS (29));
  g_assert_cmpint (hv_cohesion (stage->battle, holder), >, HV_POINTS (35));
  g_assert_cmpint (stage_stock (stage, HV_DEFENDER, HV_STORE_DEPOT), ==, 0);
}

PROMISE (a_position_without_a_road_goes_short_however_full_the_stores)
{
  start_outpost (stage, 0);
  stage_run (stage, HV_SECONDS (10));
  g_assert_true (position_at (stage, OUTPOST).is_short);
  g_assert_cmpint (stage->world->ledgers[HV_DEFENDER].consumed, ==, 0);
}
