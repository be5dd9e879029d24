/* Detection, contacts and the daylight clock. */
#define TOPIC "sight"
#include "engine/promise.h"

#define HOURS(hours) ((hours) *3600)

static bool
is_seen_at (Stage *stage, HvUnit *unit, HvPoint at)
{
  stage_move (stage, unit, at);
  stage_run (stage, 21);
  return hv_unit_is_seen (unit);
}

/* A tank that sees 100 units on a dry day notices another from that far, to a hundredth. */
static void
assert_sees_up_to (Stage *stage, double distance)
{
  stage->units.types[HV_TANK].detection = 100000;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);

  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_IFV, VILLAGE);
  g_assert_true (is_seen_at (stage, enemy, east_of (FIELD, HV_MAP_UNITS (distance - 0.01))));
  g_assert_false (is_seen_at (stage, enemy, east_of (FIELD, HV_MAP_UNITS (distance + 0.01))));
}

PROMISE (rain_leaves_78_percent_of_sight_and_fog_half)
{
  assert_sees_up_to (stage, 100);
  stage->general->weather = HV_RAIN;
  assert_sees_up_to (stage, 78);
  stage->general->weather = HV_FOG;
  assert_sees_up_to (stage, 50);
}

PROMISE (night_detection_applies_by_night_and_not_by_day)
{
  stage->general->night_detection = 35;
  stage->general->start_hour = 12;
  assert_sees_up_to (stage, 100);
  stage->general->start_hour = 0;
  assert_sees_up_to (stage, 35);
}

PROMISE (multiplier_weather_night_and_concealment_multiply)
{
  stage->general->detection = 160;
  stage->general->weather = HV_RAIN;
  stage->general->night_detection = 50;
  stage->general->start_hour = 0;
  stage->units.types[HV_IFV].visibility = 800;
  stage->spec.ground[HV_GROUND_OPEN].visibility = 500;
  assert_sees_up_to (stage, 100 * 1.6 * 0.78 * 0.5 * 0.8 * 0.5);
}

PROMISE (contacts_refresh_every_seven_tenths_of_a_second)
{
  stage->units.types[HV_TANK].detection = 40000;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);

  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_IFV, beside (FIELD, 30, 0));
  assert_comes (stage, HV_EVENT_SIGHTED, 1);
  stage_move (stage, enemy, VILLAGE);
  stage_run (stage, 20);
  g_assert_true (hv_unit_is_seen (enemy));
  stage_run (stage, 1);
  g_assert_false (hv_unit_is_seen (enemy));
  stage_move (stage, enemy, beside (FIELD, 30, 0));
  stage_run (stage, 20);
  g_assert_false (hv_unit_is_seen (enemy));
  stage_run (stage, 1);
  g_assert_true (hv_unit_is_seen (enemy));
}

static void
assert_hides_from_the_ground_but_not_a_drone (Stage *stage)
{
  stage->units.types[HV_TANK].detection = stage->units.types[HV_DRONE].detection = 100000;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);

  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_IFV, VILLAGE);
  g_assert_true (is_seen_at (stage, enemy, beside (FIELD, 60, 40)));
  g_assert_false (is_seen_at (stage, enemy, beside (FIELD, 60, 0)));
  stage_put (stage, HV_ATTACKER, HV_DRONE, FIELD);
  g_assert_true (is_seen_at (stage, enemy, beside (FIELD, 60, 0)));
}

PROMISE (a_hill_blocks_sight)
{
  stage->spec.hills[stage->spec.hill_count++] =
      (HvHill){ beside (FIELD, 30, 0), HV_MAP_UNITS (14), HV_MAP_UNITS (6) };
  assert_hides_from_the_ground_but_not_a_drone (stage);
}

PROMISE (a_building_blocks_sight)
{
  stage->spec.buildings[stage->spec.building_count++] =
      (HvBuilding){ .box = { beside (FIELD, 30, 0), HV_MAP_UNITS (8), HV_MAP_UNITS (8), 0 },
                    .height = HV_MAP_UNITS (6) };
  assert_hides_from_the_ground_but_not_a_drone (stage);
}

PROMISE (a_contact_view_shows_only_what_the_side_sees)
{
  stage->units.types[HV_TANK].detection = 40000;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);

  HvUnit *near = stage_put (stage, HV_DEFENDER, HV_IFV, beside (FIELD, 30, 0));
  HvUnit *far = stage_put (stage, HV_DEFENDER, HV_IFV, beside (FIELD, 50, 0));
  stage_run (stage, 21);
  g_assert_cmpint (hv_side_report (stage->setup, stage->world, HV_ATTACKER).contacts, ==, 1);
  g_assert_cmpint (hv_side_report (stage->setup, stage->world, HV_DEFENDER).contacts, ==, 0);
  for (int viewer = HV_NONE; viewer < HV_SIDE_COUNT; viewer++)
    {
      g_assert_true (hv_unit_is_visible_to (stage->setup, stage->world,
                                            hv_slot (stage->battle, near), viewer));
      g_assert_cmpint (
          hv_unit_is_visible_to (stage->setup, stage->world, hv_slot (stage->battle, far), viewer),
          ==, viewer != HV_ATTACKER);
    }

  stage_destroy (stage, near);
  stage_destroy (stage, far);
  g_assert_cmpint (hv_visible_wrecks (stage->setup, stage->world, HV_ATTACKER), ==, 1);
  g_assert_cmpint (hv_visible_wrecks (stage->setup, stage->world, HV_NONE), ==, 2);
}

PROMISE (by_default_a_second_is_four_minutes_and_a_battle_28_hours)
{
  HvParams params;

  hv_params_init (&params);
  g_assert_cmpint (hv_clock_at (&params, 0).second_of_day, ==, HOURS (7));
  g_assert_cmpint (hv_clock_at (&params, HV_SECONDS (1)).second_of_day, ==, HOURS (7) + 240);
  g_assert_cmpint (hv_clock_at (&params, HV_SECONDS (255) - 1).day, ==, 1);
  g_assert_cmpint (hv_clock_at (&params, HV_SECONDS (255)).day, ==, 2);
  g_assert_cmpint (hv_clock_at (&params, HV_SECONDS (420)).second_of_day, ==, HOURS (7 + 28 - 24));

  params.general.day_length = 60;
  params.general.start_hour = 23;
  g_assert_cmpint (hv_clock_at (&params, HV_SECONDS (5)).second_of_day, ==, HOURS (1));
}

PROMISE (daylight_changes_smoothly_from_night_to_day_and_back)
{
  const int day = HV_SECONDS (stage->general->day_length);

  stage->general->start_hour = 0;
  g_assert_cmpint (hv_clock_at (&stage->params, 0).daylight, ==, 0);
  g_assert_cmpint (hv_clock_at (&stage->params, day / 2).daylight, ==, HV_MILLI);
  for (int step = 0; step < day; step++)
    {
      int change = hv_clock_at (&stage->params, step + 1).daylight
                   - hv_clock_at (&stage->params, step).daylight;

      g_assert_cmpint (step < day / 2 ? change : -change, >=, 0);
      g_assert_cmpint (ABS (change), <, 10);
    }
}
