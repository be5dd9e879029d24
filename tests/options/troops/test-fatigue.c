/* Tiring, resting, and what fatigue does to speed and aim. */
#define TOPIC "fatigue"
#include "engine/promise.h"

#include "corruption.h"
#include "engine/options/troops/fatigue.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"

static HvUnit *
start_with (Stage *stage, HvUnitType type, int32_t level)
{
  stage->general->fatigue = true;
  stage_start (stage);

  HvUnit *unit = stage_put (stage, HV_ATTACKER, type, FIELD);
  unit->options.fatigue = (HvFatigue){ level, level >= HV_TIRED_FROM };
  return unit;
}

static void
march (Stage *stage, HvUnit *unit, int seconds)
{
  hv_send_to_position (stage->battle, unit, beside (FIELD, 0, 120));
  stage_run (stage, HV_SECONDS (seconds));
}

static int32_t
fatigue_after_marching (Stage *stage, HvUnitType type)
{
  HvUnit *unit = start_with (stage, type, 0);

  march (stage, unit, 10);
  return hv_fatigue (stage->battle, unit);
}

static void
offer_a_target (Stage *stage)
{
  stage_put (stage, HV_DEFENDER, HV_BUNKER, beside (FIELD, 40, 0));
}

static void
arm (Stage *stage, HvUnitType type)
{
  HvUnitStats *weapon = stage_arm (stage, HV_ATTACKER, type, 60);

  weapon->vs_fortified = 10;
  weapon->falloff = 0;
  stage_watch (stage, HV_ATTACKER);
}

PROMISE (marching_tires_a_squad_more_than_a_crew)
{
  g_assert_cmpint (fatigue_after_marching (stage, HV_INFANTRY), ==, HV_POINTS (6));
  g_assert_cmpint (fatigue_after_marching (stage, HV_TANK), ==, HV_POINTS (3));
}

PROMISE (firing_tires_a_unit_and_firing_on_the_move_more)
{
  arm (stage, HV_TANK);

  HvUnit *tank = start_with (stage, HV_TANK, 0);
  offer_a_target (stage);
  stage_run (stage, HV_SECONDS (2));

  int32_t before = hv_fatigue (stage->battle, tank);
  stage_run (stage, HV_SECONDS (10));
  g_assert_cmpint (hv_fatigue (stage->battle, tank) - before, ==, HV_POINTS (4));
  march (stage, tank, 3);
  g_assert_cmpint (hv_fatigue (stage->battle, tank) - before, ==, HV_POINTS (4) + 3 * 700);
}

PROMISE (there_is_no_rest_for_three_seconds_after_coming_under_fire)
{
  HvUnit *squad = start_with (stage, HV_INFANTRY, HV_POINTS (50));

  hv_suppress (stage->battle, squad, HV_POINTS (1));
  stage_run (stage, HV_SECONDS (3));
  g_assert_cmpint (hv_exertion (stage->battle, squad), ==, HV_EXERTION_FIGHTING);
  g_assert_cmpint (hv_fatigue (stage->battle, squad), ==, HV_POINTS (50) + 3 * 600);
  stage_run (stage, 1);
  g_assert_cmpint (hv_exertion (stage->battle, squad), ==, HV_EXERTION_RESTING);
}

PROMISE (a_unit_is_tired_from_70_points)
{
  for (int32_t short_by = 0; short_by <= HAIR; short_by++)
    {
      HvUnit *squad = start_with (stage, HV_INFANTRY, HV_POINTS (70 - 3) - short_by);

      march (stage, squad, 5);
      g_assert_cmpint (hv_is_tired (stage->battle, squad), ==, short_by == 0);
      g_assert_cmpint (stage_count (stage, HV_EVENT_TIRED), ==, short_by == 0);
      g_assert_cmpint (stage->world->options.fatigue.times_tired[HV_ATTACKER], ==, short_by == 0);
    }
}

PROMISE (a_tired_unit_stays_so_until_it_has_rested_to_20_points)
{
  for (int32_t over_by = 0; over_by <= HAIR; over_by++)
    {
      HvUnit *squad = start_with (stage, HV_INFANTRY, HV_POINTS (71) + over_by);
      HvEvent rested = stage_await (stage, HV_EVENT_RESTED, HV_SECONDS (60));

      g_assert_cmpint (rested.step, ==, HV_SECONDS (34 + over_by));
      g_assert_cmpint (rested.after, ==, hv_fatigue (stage->battle, squad));
      g_assert_false (hv_is_tired (stage->battle, squad));
      stage_run (stage, HV_SECONDS (20));
      g_assert_cmpint (hv_fatigue (stage->battle, squad), ==, 0);
      g_assert_cmpint (stage->world->options.fatigue.steps_tired[HV_ATTACKER], ==,
                       rested.step - HV_FATIGUE_PERIOD);
    }
}

static int32_t
way_made (Stage *stage, int32_t level)
{
  HvUnit *squad = start_with (stage, HV_INFANTRY, level);

  march (stage, squad, 10);
  return hv_distance (squad->at, FIELD);
}

PROMISE (fatigue_slows_a_unit_only_beyond_20_points)
{
  int32_t fresh = way_made (stage, 0);

  g_assert_cmpint (way_made (stage, HV_POINTS (14)), ==, fresh);
  g_assert_cmpint (way_made (stage, HV_POINTS (20)), <, fresh);
  assert_near (way_made (stage, HV_POINTS (100)), 0.7 * fresh, 0.01 * fresh);
}

PROMISE (exhaustion_spoils_aim_and_the_audit_says_so)
{
  arm (stage, HV_TANK);
  start_with (stage, HV_TANK, 0);
  offer_a_target (stage);
  g_assert_cmpint (stage_await (stage, HV_EVENT_SHOT, HV_SECONDS (5)).shot.chance, ==, HV_MILLI);

  HvUnit *tank = start_with (stage, HV_TANK, HV_POINTS (100));
  offer_a_target (stage);
  stage_run (stage, HV_SECONDS (10));

  HvShotAudit shot = stage_await (stage, HV_EVENT_SHOT, HV_SECONDS (5)).shot;
  HvFatigueReport report =
      hv_fatigue_report (stage->setup, stage->world, hv_slot (stage->battle, tank));
  g_assert_cmpint (shot.by_fatigue, ==, 700);
  g_assert_cmpint (shot.chance, ==, 700);
  g_assert_cmpint (report.aim_factor, ==, 700);
  g_assert_cmpint (report.fatigue_pct, ==, HV_POINTS (100));
}

PROMISE (without_the_rule_nobody_tires)
{
  stage_start (stage);

  HvUnit *squad = stage_put (stage, HV_ATTACKER, HV_INFANTRY, FIELD);
  march (stage, squad, 10);
  g_assert_cmpint (squad->options.fatigue.level, ==, 0);
  g_assert_false (
      hv_fatigue_report (stage->setup, stage->world, hv_slot (stage->battle, squad)).applies);
}

PROMISE (fatigue_out_of_range_or_at_odds_with_tiredness_is_caught)
{
  const HvInvariant rule = HV_INVARIANT_FATIGUE_IN_RANGE;
  HvFatigue *tired = &start_with (stage, HV_TANK, HV_POINTS (100))->options.fatigue;
  HvFatigue *fresh = &stage_put (stage, HV_DEFENDER, HV_TANK, VILLAGE)->options.fatigue;

  assert_caught (stage, &tired->level, HV_POINTS (100) + HAIR, rule);
  assert_caught (stage, &tired->level, HV_RESTED_UP_TO, rule);
  assert_caught (stage, &fresh->level, -HAIR, rule);
  assert_caught (stage, &fresh->level, HV_TIRED_FROM, rule);
  assert_caught (stage, &stage_site (stage, HV_ATTACKER, HV_STORE_DEPOT)->options.fatigue.level,
                 HAIR, rule);
}
