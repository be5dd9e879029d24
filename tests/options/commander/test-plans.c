/* What a commander remembers, where it sends its units, and the plans that it makes. */
#define TOPIC "commander/plans"
#include "engine/systems/bridges.h"
#include "options/commander/scene.h"

static const HvRegionPlan *
plan_for (const Stage *stage, HvSide side, int32_t region)
{
  return hv_region_plan (stage->world, side, region);
}

static void
put_row (Stage *stage, HvSide side, HvPoint first, int count)
{
  for (int index = 0; index < count; index++)
    stage_put (stage, side, HV_INFANTRY, beside (first, index % 4 * 6, index / 4 * 6));
}

static int32_t
confidence_in (const Stage *stage, const HvUnit *unit)
{
  return hv_recollection_report (stage->setup, stage->world, hv_slot (stage->battle, unit))
      .confidence;
}

/* Returns an enemy that the defender has seen, and has just lost sight of. */
static HvUnit *
glimpse (Stage *stage)
{
  stage_watch (stage, HV_DEFENDER);
  start_with_a_commander (stage, HV_DEFENDER);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  assert_comes (stage, HV_EVENT_SIGHTED, 1);
  stage_run (stage, HV_SIGHTING_PERIOD);
  stage_destroy (stage, stage_site (stage, HV_DEFENDER, HV_STORE_RAIL));
  stage_run (stage, HV_SIGHTING_PERIOD);
  return tank;
}

PROMISE (a_lost_contact_is_remembered_where_it_was_and_fades_away)
{
  HvUnit *tank = glimpse (stage);

  stage_move (stage, tank, beside (FIELD, 30, 0));
  g_assert_cmpint (confidence_in (stage, tank), >, 980);
  stage_run (stage, HV_SECONDS (45));
  assert_near (confidence_in (stage, tank), 500, 20);
  g_assert_true (hv_point_equal (tank->options.assignment.recollection.at, FIELD));
  stage_run (stage, HV_SECONDS (43));
  g_assert_cmpint (confidence_in (stage, tank), >, 0);
  stage_run (stage, HV_SECONDS (2));
  g_assert_cmpint (confidence_in (stage, tank), ==, 0);
}

PROMISE (an_enemy_that_dies_unseen_is_still_remembered)
{
  HvUnit *tank = glimpse (stage);

  stage_destroy (stage, tank);
  await_planning (stage);
  g_assert_cmpint (confidence_in (stage, tank), >, 900);
}

PROMISE (an_enemy_that_dies_in_view_is_forgotten)
{
  stage_watch (stage, HV_DEFENDER);
  start_with_a_commander (stage, HV_DEFENDER);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  await_planning (stage);
  g_assert_cmpint (tank->options.assignment.recollection.strength, >, 0);
  stage_destroy (stage, tank);
  await_planning (stage);
  g_assert_cmpint (tank->options.assignment.recollection.strength, ==, 0);
}

/* The attacker's plan for the bridgehead, with so many squads a little way from four defenders. */
static HvPlanKind
plan_against_four (Stage *stage, int squads)
{
  stage->spares = 20;
  stage->attacker->waves = stage->attacker->reinforcement_tanks = 1;
  stage->attacker->first_wave = 600;
  stage_watch (stage, HV_ATTACKER);
  start_with_a_commander (stage, HV_ATTACKER);
  put_row (stage, HV_DEFENDER, BRIDGEHEAD, 4);
  put_row (stage, HV_ATTACKER, beside (BRIDGEHEAD, 0, 85), squads);
  stage_run (stage, 1);
  return (HvPlanKind) plan_for (stage, HV_ATTACKER, HV_BRIDGEHEAD_REGION)->plan;
}

PROMISE (the_attacker_gathers_then_fixes_then_assaults_as_its_odds_grow)
{
  g_assert_cmpint (plan_against_four (stage, 5), ==, HV_PLAN_CONSOLIDATE);
  g_assert_cmpint (plan_against_four (stage, 6), ==, HV_PLAN_FIX);
  g_assert_cmpint (plan_against_four (stage, 11), ==, HV_PLAN_FIX);
  g_assert_cmpint (plan_against_four (stage, 12), ==, HV_PLAN_ASSAULT);
}

PROMISE (when_time_is_short_it_assaults_at_any_odds_and_says_why)
{
  stage->setup_flags = 0;
  stage->general->duration = 300;
  g_assert_cmpint (plan_against_four (stage, 3), ==, HV_PLAN_CONSOLIDATE);

  HvEvent order = stage_await (stage, HV_EVENT_PLAN, HV_SECONDS (200));
  g_assert_cmpint (order.step, >, HV_SECONDS (60));
  g_assert_cmpint (order.subject, ==, HV_BRIDGEHEAD_REGION);
  g_assert_cmpint (order.detail, ==, HV_PLAN_ASSAULT);
  g_assert_cmpint (order.amount, ==, HV_BECAUSE_TIME_IS_SHORT);
  g_assert_cmpint (order.before, <, order.after);
}

static int32_t
crossing_chosen_with_enemies_at (Stage *stage, int x)
{
  stage_watch (stage, HV_ATTACKER);
  stage->spec.bridgehead = AT (200, 250);
  start_with_a_commander (stage, HV_ATTACKER);
  put_row (stage, HV_DEFENDER, AT (x, 235), 8);

  const HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, AT (200, 150));
  stage_run (stage, 1);
  return tank->route.crossing;
}

PROMISE (the_attacker_crosses_away_from_the_enemies_that_it_knows_of)
{
  g_assert_cmpint (crossing_chosen_with_enemies_at (stage, 70), >, FOOT_FORD);
  g_assert_cmpint (crossing_chosen_with_enemies_at (stage, 310), <, FOOT_FORD);
}

PROMISE (it_keeps_to_the_first_departure)
{
  start_with_a_commander (stage, HV_ATTACKER);

  const HvUnit *tank = stage_send (stage, HV_ATTACKER, HV_TANK, AT (200, 150));
  stage_run_to (stage, HV_FIRST_DEPARTURE - 1);
  g_assert_true (hv_point_equal (tank->at, AT (200, 150)));
  stage_run (stage, HV_SECONDS (2));
  g_assert_false (hv_point_equal (tank->at, AT (200, 150)));
}

PROMISE (an_outnumbered_outpost_withdraws_to_the_objective)
{
  stage_watch (stage, HV_DEFENDER);
  start_with_a_commander (stage, HV_DEFENDER);
  put_row (stage, HV_ATTACKER, AT (355, 240), 8);

  const HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, AT (345, 225));
  stage_run (stage, 1);
  g_assert_cmpint (
      plan_for (stage, HV_DEFENDER, hv_crossing_region (EAST_FORD, HV_NORTH_BANK))->plan, ==,
      HV_PLAN_WITHDRAW);
  stage_run (stage, HV_SECONDS (40));
  g_assert_cmpint (assignment_of (stage, squad).plan, ==, HV_PLAN_HOLD);
  g_assert_true (hv_within (squad->at, VILLAGE, 2 * VILLAGE_RADIUS));
}

PROMISE (the_defender_counter_attacks_a_village_that_is_falling)
{
  stage_watch (stage, HV_DEFENDER);
  start_with_a_commander (stage, HV_DEFENDER);
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
  stage_run (stage, HV_SECONDS (1));

  const HvUnit *tank = stage_put (stage, HV_DEFENDER, HV_TANK, beside (VILLAGE, 0, 100));
  await_planning (stage);
  g_assert_cmpint (assignment_of (stage, tank).plan, ==, HV_PLAN_COUNTER_ATTACK);
  stage_run (stage, HV_SECONDS (25));
  g_assert_cmpint (stage->world->objective.village, ==, HV_VILLAGE_CONTESTED);
}

/* How far north of the village its holders stand, summed. No two share a spot. */
static int32_t
hold_against_a_threat_at (Stage *stage, int threat_north)
{
  stage_watch (stage, HV_DEFENDER);
  start_with_a_commander (stage, HV_DEFENDER);
  stage_put (stage, HV_ATTACKER, HV_TANK, beside (VILLAGE, 0, threat_north));
  put_row (stage, HV_DEFENDER, beside (VILLAGE, 60, 0), 6);
  stage_run (stage, HV_SECONDS (60));

  int32_t north = 0;
  for (int one = 0; one < 6; one++)
    {
      const HvUnit *squad = stage_unit (stage, HV_DEFENDER, HV_INFANTRY, one);

      north += squad->at.y - VILLAGE.y;
      for (int other = 0; other < one; other++)
        g_assert_false (hv_within (squad->route.goal,
                                   stage_unit (stage, HV_DEFENDER, HV_INFANTRY, other)->route.goal,
                                   HV_MAP_UNITS (5)));
    }
  return north;
}

PROMISE (those_who_hold_a_region_take_a_spot_each_on_the_side_of_the_threat)
{
  g_assert_cmpint (hold_against_a_threat_at (stage, 110), >, 0);
  g_assert_cmpint (hold_against_a_threat_at (stage, -70), <, 0);
}

static HvBridgePolicy
policy_in (Stage *stage, HvWeather weather, HvBridgePolicy policy)
{
  stage->general->weather = weather;
  stage->general->bridge_policy = policy;
  start_with_a_commander (stage, HV_DEFENDER);
  return hv_bridge_policy (stage->battle);
}

PROMISE (with_the_fords_closed_the_defender_denies_every_bridge_unless_it_must_spare_them)
{
  g_assert_cmpint (policy_in (stage, HV_DRY, HV_POLICY_CAUTIOUS), ==, HV_POLICY_CAUTIOUS);
  g_assert_cmpint (policy_in (stage, HV_RAIN, HV_POLICY_CAUTIOUS), ==, HV_POLICY_DENY_ALL);
  g_assert_cmpint (policy_in (stage, HV_RAIN, HV_POLICY_PRESERVE), ==, HV_POLICY_PRESERVE);
}

PROMISE (the_check_finds_a_unit_that_is_assigned_to_a_region_with_no_plan)
{
  start_with_a_commander (stage, HV_DEFENDER);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, VILLAGE);
  stage_run (stage, 2);
  squad->options.assignment.region = HV_REAR_REGION (HV_ATTACKER);
  hv_battle_advance (stage->battle, 1);
  g_assert_nonnull (hv_battle_fault (stage->battle));
  g_assert_cmpint (hv_battle_fault (stage->battle)->invariant, ==, HV_INVARIANT_ASSIGNMENTS_SOUND);
}
