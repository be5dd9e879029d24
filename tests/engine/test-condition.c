/* Suppression and cohesion. */
#define TOPIC "condition"
#include "engine/promise.h"

#include "engine/systems/condition.h"

static bool
moves (Stage *stage, const HvUnit *unit)
{
  HvPoint before = unit->at;

  stage_run (stage, HV_SECONDS (2));
  return !hv_point_equal (before, unit->at);
}

static HvUnit *
start_advance (Stage *stage, HvUnitType type)
{
  stage_start (stage);
  HvUnit *unit = stage_send (stage, HV_ATTACKER, type, FIELD);

  stage_run (stage, HV_SECONDS (15));
  return unit;
}

PROMISE (suppression_of_70_pins_infantry)
{
  HvUnit *squad = start_advance (stage, HV_INFANTRY);

  stage_hold_suppression (stage, squad, HV_POINTS (70));
  g_assert_false (moves (stage, squad));
  g_assert_cmpint (stage_report (stage, squad).status, ==, HV_STATUS_PINNED);
  stage_hold_suppression (stage, squad, HV_POINTS (70) - HAIR);
  g_assert_true (moves (stage, squad));
}

PROMISE (no_suppression_pins_a_vehicle)
{
  HvUnit *tank = start_advance (stage, HV_TANK);

  stage_hold_suppression (stage, tank, HV_POINTS (100));
  g_assert_true (moves (stage, tank));
  g_assert_true (stage_report (stage, tank).is_suppressed);
  g_assert_false (stage_report (stage, tank).is_pinned);
}

PROMISE (cohesion_of_25_stops_movement)
{
  for (int type = HV_INFANTRY; type <= HV_IFV; type++)
    {
      HvUnit *unit = start_advance (stage, type);

      stage_hold_cohesion (stage, unit, HV_POINTS (25));
      g_assert_false (moves (stage, unit));
      g_assert_cmpint (stage_report (stage, unit).status, ==, HV_STATUS_REORGANIZING);
      stage_hold_cohesion (stage, unit, HV_POINTS (25) + HAIR);
      g_assert_true (moves (stage, unit));
    }
}

PROMISE (cohesion_of_25_stops_fire)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60);
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  stage_put (stage, HV_DEFENDER, HV_IFV, beside (FIELD, 30, 0));

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  stage_hold_cohesion (stage, tank, HV_POINTS (25) + HAIR);
  assert_comes (stage, HV_EVENT_SHOT, 5);
  stage_hold_cohesion (stage, tank, HV_POINTS (25));
  assert_never_comes (stage, HV_EVENT_SHOT, 5);
}

PROMISE (each_rise_to_70_is_one_suppression_event)
{
  stage_start (stage);
  HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY, FIELD);
  const int64_t *events = &stage->world->tally.suppression_events;

  hv_suppress (stage->battle, squad, HV_POINTS (70) - HAIR);
  g_assert_cmpint (*events, ==, 0);
  hv_suppress (stage->battle, squad, HAIR);
  g_assert_cmpint (*events, ==, 1);
  hv_suppress (stage->battle, squad, HV_POINTS (90));
  g_assert_cmpint (*events, ==, 1);
  g_assert_cmpint (stage_report (stage, squad).suppression_pct, ==, HV_POINTS (100));

  stage_run (stage, HV_SECONDS (120));
  g_assert_cmpint (stage_report (stage, squad).suppression_pct, ==, 0);
  hv_suppress (stage->battle, squad, HV_POINTS (70));
  g_assert_cmpint (*events, ==, 2);
}

static HvUnitReport
after_one_hit (Stage *stage)
{
  stage_arm (stage, HV_ATTACKER, HV_TANK, 60)->suppression = 20000;
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (FIELD, 30, 0));
  assert_comes (stage, HV_EVENT_IMPACT, 5);
  return stage_report (stage, squad);
}

PROMISE (the_suppression_multiplier_scales_pressure_and_not_harm)
{
  HvUnitReport plain = after_one_hit (stage);
  stage->general->suppression = 200;
  HvUnitReport doubled = after_one_hit (stage);

  g_assert_cmpint (plain.suppression_pct, ==, HV_POINTS (20));
  g_assert_cmpint (doubled.suppression_pct, ==, HV_POINTS (40));
  g_assert_cmpint (doubled.health_pct, ==, plain.health_pct);
}

PROMISE (damage_and_nearby_friendly_losses_cost_cohesion)
{
  g_assert_cmpint (after_one_hit (stage).cohesion_pct, <, HV_POINTS (100));

  stage_start (stage);
  HvUnit *near = stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (FIELD, 5, 0));
  HvUnit *far = stage_put (stage, HV_ATTACKER, HV_INFANTRY, VILLAGE);
  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (FIELD, 0, 5));

  stage_destroy (stage, stage_put (stage, HV_ATTACKER, HV_TANK, FIELD));
  g_assert_cmpint (stage_report (stage, near).cohesion_pct, <, HV_POINTS (100));
  g_assert_cmpint (stage_report (stage, far).cohesion_pct, ==, HV_POINTS (100));
  g_assert_cmpint (stage_report (stage, enemy).cohesion_pct, ==, HV_POINTS (100));
}

static HvUnitReport
after_a_rest (Stage *stage, int recovery)
{
  stage->general->recovery = recovery;
  stage_start (stage);
  HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY, FIELD);

  squad->suppression = (HvDrift){ HV_POINTS (100), 0 };
  squad->cohesion = (HvDrift){ 0, 0 };
  stage_run (stage, HV_SECONDS (2));
  return stage_report (stage, squad);
}

PROMISE (the_recovery_multiplier_scales_both_recoveries)
{
  HvUnitReport plain = after_a_rest (stage, 100), doubled = after_a_rest (stage, 200);

  g_assert_cmpint (plain.cohesion_pct, >, 0);
  g_assert_cmpint (plain.suppression_pct, <, HV_POINTS (100));
  assert_near (doubled.cohesion_pct, 2 * plain.cohesion_pct, 60);
  assert_near (HV_POINTS (100) - doubled.suppression_pct,
               2 * (HV_POINTS (100) - plain.suppression_pct), 60);
}
