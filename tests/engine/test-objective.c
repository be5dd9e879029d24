/* The bridgehead, the village and the endings. */
#define TOPIC "objective"
#include "engine/promise.h"

static HvUnit *
put_pair_at_bridgehead (Stage *stage, HvUnitType first, HvUnitType second)
{
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, first, beside (BRIDGEHEAD, -10, 0));
  return stage_put (stage, HV_ATTACKER, second, beside (BRIDGEHEAD, 10, 0));
}

static int
bridgehead_step (Stage *stage)
{
  return stage_await (stage, HV_EVENT_BRIDGEHEAD, HV_SECONDS (90)).step;
}

PROMISE (the_security_time_starts_no_earlier_than_40_seconds)
{
  for (int security = 3; security <= 45; security += 21)
    {
      stage->general->security_time = security;
      put_pair_at_bridgehead (stage, HV_INFANTRY, HV_TANK);
      g_assert_cmpint (bridgehead_step (stage), ==, HV_SECONDS (40 + security));
    }
}

PROMISE (the_bridgehead_needs_two_mobile_units_and_one_must_be_infantry)
{
  put_pair_at_bridgehead (stage, HV_INFANTRY, HV_IFV);
  g_assert_cmpint (bridgehead_step (stage), !=, HV_NONE);
  put_pair_at_bridgehead (stage, HV_TANK, HV_IFV);
  g_assert_cmpint (bridgehead_step (stage), ==, HV_NONE);
  put_pair_at_bridgehead (stage, HV_INFANTRY, HV_ARTILLERY);
  g_assert_cmpint (bridgehead_step (stage), ==, HV_NONE);
  put_pair_at_bridgehead (stage, HV_INFANTRY, HV_TRUCK);
  g_assert_cmpint (bridgehead_step (stage), ==, HV_NONE);
}

PROMISE (attackers_hold_the_bridgehead_from_33_units_and_no_further)
{
  for (int over = 0; over <= HAIR; over++)
    {
      HvUnit *tank = put_pair_at_bridgehead (stage, HV_INFANTRY, HV_TANK);

      stage_move (stage, tank, east_of (BRIDGEHEAD, HV_MAP_UNITS (33) + over));
      g_assert_cmpint (bridgehead_step (stage) == HV_NONE, ==, over);
    }
}

PROMISE (a_defender_denies_the_bridgehead_from_38_units_and_no_further)
{
  for (int over = 0; over <= HAIR; over++)
    {
      put_pair_at_bridgehead (stage, HV_INFANTRY, HV_TANK);
      stage_put (stage, HV_DEFENDER, HV_IFV, north_of (BRIDGEHEAD, HV_MAP_UNITS (38) + over));
      g_assert_cmpint (bridgehead_step (stage) != HV_NONE, ==, over);
    }
}

PROMISE (only_a_ready_mobile_defender_denies_the_bridgehead)
{
  put_pair_at_bridgehead (stage, HV_INFANTRY, HV_TANK);
  stage_put (stage, HV_DEFENDER, HV_BUNKER, beside (BRIDGEHEAD, 0, 15));
  stage_put (stage, HV_DEFENDER, HV_TRUCK, beside (BRIDGEHEAD, 0, -15));
  HvUnit *tank = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BRIDGEHEAD, 0, 25));

  stage_hold_cohesion (stage, tank, HV_POINTS (25) + HAIR);
  g_assert_cmpint (bridgehead_step (stage), ==, HV_NONE);
  stage_hold_cohesion (stage, tank, HV_POINTS (25));
  g_assert_cmpint (bridgehead_step (stage), !=, HV_NONE);
}

PROMISE (a_pinned_squad_does_not_hold_the_bridgehead)
{
  HvUnit *squad = put_pair_at_bridgehead (stage, HV_TANK, HV_INFANTRY);

  stage_hold_suppression (stage, squad, HV_POINTS (70));
  g_assert_cmpint (bridgehead_step (stage), ==, HV_NONE);
  stage_hold_suppression (stage, squad, HV_POINTS (70) - HAIR);
  g_assert_cmpint (bridgehead_step (stage), !=, HV_NONE);
}

PROMISE (an_interruption_resets_the_bridgehead_timer)
{
  put_pair_at_bridgehead (stage, HV_INFANTRY, HV_TANK);
  stage_run_to (stage, HV_SECONDS (49));
  g_assert_cmpint (hv_security_pct (stage->setup, stage->world), ==, HV_POINTS (75));

  HvUnit *intruder = stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (BRIDGEHEAD, 0, 37));
  stage_run_to (stage, HV_SECONDS (50));
  g_assert_cmpint (hv_security_pct (stage->setup, stage->world), ==, 0);
  stage_destroy (stage, intruder);
  assert_comes_at (bridgehead_step (stage), HV_SECONDS (50 + 12));
}

PROMISE (the_north_bank_point_starts_empty_and_the_old_one_becomes_a_relay)
{
  stage->attacker->forward_stock = 200;
  stage_start (stage);
  g_assert_false (hv_side_report (stage->setup, stage->world, HV_ATTACKER).has_relay);
  g_assert_true (hv_point_equal (stage_establish_bridgehead (stage)->at, BRIDGEHEAD));

  HvSideReport report = hv_side_report (stage->setup, stage->world, HV_ATTACKER);
  g_assert_true (report.has_relay);
  g_assert_cmpint (report.forward_stock, ==, 0);
  g_assert_cmpint (stage_stock (stage, HV_ATTACKER, HV_STORE_FORWARD), ==, HV_SP (200));
}

PROMISE (a_lost_north_bank_point_must_be_secured_afresh)
{
  stage_start (stage);
  stage_destroy (stage, stage_establish_bridgehead (stage));

  int lost_at = stage->world->step;
  assert_comes_at (bridgehead_step (stage), lost_at + HV_SECONDS (12));
}

/* How much capture changes in three seconds. */
static int32_t
capture_made (Stage *stage)
{
  int32_t before = hv_capture_pct (stage->world);

  stage_run (stage, HV_SECONDS (3));
  return hv_capture_pct (stage->world) - before;
}

PROMISE (one_squad_takes_the_village_in_the_base_time)
{
  for (int seconds = 20; seconds <= 120; seconds += 25)
    {
      stage->general->capture_time = seconds;
      stage_start (stage);
      stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
      g_assert_cmpint (stage_await (stage, HV_EVENT_CAPTURED, HV_SECONDS (130)).step, ==,
                       HV_SECONDS (seconds));
    }
}

PROMISE (a_second_squad_speeds_capture_only_while_steady)
{
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
  int32_t alone = capture_made (stage);

  HvUnit *second = stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (VILLAGE, 5, 0));
  g_assert_cmpint (capture_made (stage), >, alone + 1);
  stage_hold_suppression (stage, second, HV_POINTS (70));
  assert_near (capture_made (stage), alone, 1);
}

PROMISE (only_ready_infantry_inside_the_objective_captures)
{
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, VILLAGE);
  stage_put (stage, HV_ATTACKER, HV_IFV, beside (VILLAGE, -8, 0));
  HvUnit *squad =
      stage_put (stage, HV_ATTACKER, HV_INFANTRY, east_of (VILLAGE, VILLAGE_RADIUS + HAIR));
  g_assert_cmpint (capture_made (stage), ==, 0);
  g_assert_cmpint (stage->world->objective.village, ==, HV_VILLAGE_ARMOUR_ONLY);

  stage_move (stage, squad, east_of (VILLAGE, VILLAGE_RADIUS));
  g_assert_cmpint (capture_made (stage), >, 0);
  stage_hold_cohesion (stage, squad, HV_POINTS (25));
  g_assert_cmpint (capture_made (stage), ==, 0);
}

PROMISE (a_ready_defender_halts_capture_and_alone_undoes_it)
{
  stage_start (stage);
  HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
  stage_run (stage, HV_SECONDS (20));

  HvUnit *guard = stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (VILLAGE, 10, 0));
  g_assert_cmpint (capture_made (stage), ==, 0);
  g_assert_cmpint (stage->world->objective.village, ==, HV_VILLAGE_CONTESTED);
  stage_hold_suppression (stage, guard, HV_POINTS (70));
  g_assert_cmpint (capture_made (stage), >, 0);
  stage_destroy (stage, squad);
  g_assert_cmpint (capture_made (stage), ==, 0);
  stage_hold_suppression (stage, guard, 0);
  g_assert_cmpint (capture_made (stage), <, 0);
  stage_run (stage, HV_SECONDS (200));
  g_assert_cmpint (hv_capture_pct (stage->world), ==, 0);
}

PROMISE (a_complete_capture_is_not_undone)
{
  stage_start (stage);
  HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
  assert_comes (stage, HV_EVENT_CAPTURED, 60);
  stage_destroy (stage, squad);
  stage_put (stage, HV_DEFENDER, HV_INFANTRY, VILLAGE);
  g_assert_cmpint (capture_made (stage), ==, 0);
}

PROMISE (the_attacker_wins_only_with_village_point_delivery_and_stock)
{
  enum
  {
    LACKS_VILLAGE,
    LACKS_POINT,
    LACKS_DELIVERY,
    LACKS_STOCK,
    LACKS_NOTHING
  };

  stage->setup_flags = 0;
  stage->attacker->rail_reserve = 100;
  for (int lack = 0; lack <= LACKS_NOTHING; lack++)
    {
      stage_start (stage);
      HvUnit *point = stage_establish_bridgehead (stage);

      if (lack == LACKS_POINT)
        stage_destroy (stage, point);
      stage->world->objective.capture = HV_FULL_CAPTURE - (lack == LACKS_VILLAGE);
      stage->world->ledgers[HV_ATTACKER].north_delivered = lack != LACKS_DELIVERY;
      stage_set_stock (stage, HV_ATTACKER, HV_STORE_NORTH, lack != LACKS_STOCK);
      stage_run (stage, HV_SECONDS (1));
      g_assert_cmpint (stage->world->objective.end_reason, ==,
                       lack == LACKS_NOTHING ? HV_END_OBJECTIVE : HV_END_NONE);
    }
}

PROMISE (an_unopposed_force_crosses_secures_supplies_and_wins)
{
  stage->setup_flags = 0;
  stage->attacker->infantry = stage->attacker->tanks = stage->attacker->trucks = 2;
  stage->attacker->depot_stock = 800;
  stage_start (stage);

  HvEvent ending = stage_await (stage, HV_EVENT_ENDED, HV_SECONDS (420));
  g_assert_cmpint (ending.detail, ==, HV_END_OBJECTIVE);
  g_assert_cmpint (ending.side, ==, HV_ATTACKER);
}

PROMISE (the_defender_wins_at_the_time_limit_even_with_the_village_lost)
{
  stage->setup_flags = 0;
  stage->general->duration = 180;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
  g_assert_true (hv_battle_advance (stage->battle, HV_SECONDS (180) - 1));
  g_assert_cmpint (hv_capture_pct (stage->world), ==, HV_POINTS (100));
  g_assert_false (hv_battle_advance (stage->battle, 10));
  g_assert_cmpint (stage->world->step, ==, HV_SECONDS (180));
  g_assert_cmpint (stage->world->objective.end_reason, ==, HV_END_TIME_LIMIT);
}

PROMISE (the_defender_wins_when_no_mobile_attacker_is_left_or_to_come)
{
  stage->setup_flags = 0;
  stage->attacker->artillery = stage->attacker->aircraft = stage->attacker->trucks = 1;
  stage->attacker->waves = stage->attacker->reinforcement_ifvs = 1;
  stage_start (stage);

  HvEvent arrival = stage_await (stage, HV_EVENT_ENTERED, HV_SECONDS (30));
  g_assert_cmpint (arrival.step, ==, HV_SECONDS (20));
  g_assert_true (hv_battle_advance (stage->battle, HV_SECONDS (1)));
  stage_destroy (stage, &stage->world->units[arrival.unit]);
  g_assert_false (hv_battle_advance (stage->battle, 1));
  g_assert_cmpint (stage->world->objective.end_reason, ==, HV_END_ATTACKERS_DESTROYED);
}

PROMISE (a_north_bank_point_can_be_set_up_however_often_it_is_lost)
{
  stage->setup_flags = 0;
  stage_start (stage);
  stage_establish_bridgehead (stage);
  for (int loss = 0; loss < 8; loss++)
    {
      stage_destroy (stage, stage_site (stage, HV_ATTACKER, HV_STORE_NORTH));
      g_assert_cmpint (bridgehead_step (stage), !=, HV_NONE);
    }
}

PROMISE (the_village_is_reported_truly_before_the_first_step)
{
  stage->defender->infantry = 1;
  stage->spec.sides[HV_DEFENDER].posts[HV_POSTS_INFANTRY].posts[0].at = VILLAGE;
  stage_start (stage);
  g_assert_cmpint (stage->world->objective.village, ==, HV_VILLAGE_DEFENDED);
}
