/* The figures and colours of the force panels. */
#define TOPIC "panels"
#include "engine/promise.h"

static HvSideReport
attackers (const Stage *stage)
{
  return hv_side_report (stage->setup, stage->world, HV_ATTACKER);
}

PROMISE (strength_is_the_health_left_of_all_combat_units_that_have_entered)
{
  stage->units.types[HV_TANK].health = 300000;
  stage->attacker->infantry = stage->attacker->tanks = 1;
  stage->attacker->trucks = stage->attacker->drones = 1;
  stage->attacker->waves = stage->attacker->reinforcement_ifvs = 1;
  stage_start (stage);
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_TRUCK, 0));
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_DRONE, 0));
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_HEADQUARTERS, 0));
  g_assert_cmpint (attackers (stage).strength_pct, ==, HV_POINTS (100));

  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_INFANTRY, 0));
  g_assert_cmpint (attackers (stage).strength_pct, ==, HV_POINTS (75));
  g_assert_cmpint (attackers (stage).alive[HV_INFANTRY], ==, 0);
  g_assert_cmpint (attackers (stage).entered[HV_INFANTRY], ==, 1);
  stage_unit (stage, HV_ATTACKER, HV_TANK, 0)->health = 100000;
  g_assert_cmpint (attackers (stage).strength_pct, ==, HV_POINTS (25));
  assert_comes (stage, HV_EVENT_WAVE, 30);
  g_assert_cmpint (attackers (stage).strength_pct, ==, HV_POINTS (40));
}

PROMISE (ammunition_is_the_plain_mean_over_living_armed_units)
{
  stage->units.types[HV_INFANTRY].ammo = 900000;
  stage->attacker->aircraft = stage->attacker->drones = stage->attacker->trucks = 1;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, FIELD)->ammo = HV_FULL_AMMO / 2;
  stage_destroy (stage, stage_put (stage, HV_ATTACKER, HV_TANK, VILLAGE));
  g_assert_cmpint (attackers (stage).ammo_pct, ==, HV_POINTS (75));
}

PROMISE (a_unit_can_count_as_both_suppressed_and_reorganizing)
{
  stage_start (stage);
  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);

  for (int short_by = 0; short_by <= HAIR; short_by++)
    {
      stage_hold_suppression (stage, tank, HV_POINTS (70) - short_by);
      stage_hold_cohesion (stage, tank, HV_POINTS (25) + short_by);
      g_assert_cmpint (attackers (stage).suppressed, ==, !short_by);
      g_assert_cmpint (attackers (stage).reorganizing, ==, !short_by);
    }
}

PROMISE (the_front_line_counts_only_ground_combat_units)
{
  stage->attacker->forward_stock = 100;
  stage->attacker->aircraft = stage->attacker->trucks = 1;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_ARTILLERY, AT (240, 120));
  stage_put (stage, HV_ATTACKER, HV_TANK, VILLAGE);
  g_assert_cmpint (attackers (stage).needing_supply, ==, 2);
  g_assert_cmpint (attackers (stage).connected, ==, 1);
}

#define assert_colours(level, green_from, amber_from)                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (level (green_from), ==, HV_LEVEL_GOOD);                                       \
    g_assert_cmpint (level ((green_from) -HAIR), ==, HV_LEVEL_LOW);                                \
    g_assert_cmpint (level (amber_from), ==, HV_LEVEL_LOW);                                        \
    g_assert_cmpint (level ((amber_from) -HAIR), ==, HV_LEVEL_CRITICAL);                           \
  }                                                                                                \
  G_STMT_END

PROMISE (supply_colours_change_at_their_thresholds)
{
  assert_colours (hv_depot_level, HV_SP (300), HV_SP (100));
  assert_colours (hv_forward_level, HV_SP (120), HV_SP (40));
  assert_colours (hv_ammo_level, HV_POINTS (60), HV_POINTS (30));
}

PROMISE (bar_colours_change_above_60_and_30_percent)
{
  assert_colours (hv_bar_level, HV_POINTS (60) + HAIR, HV_POINTS (30) + HAIR);
}
