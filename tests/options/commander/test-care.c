/* Units that refit, rest or dig in. */
#define TOPIC "commander/care"
#include "engine/options/troops/fatigue.h"
#include "engine/systems/damage.h"
#include "options/commander/scene.h"

/* Beyond the reach of the defender's stores. */
#define OUTPOST AT (60, 300)

static HvDuty
duty_with_ammo (Stage *stage, int32_t ammo)
{
  start_with_a_commander (stage, HV_DEFENDER);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, OUTPOST);
  squad->ammo = ammo;
  await_planning (stage);
  return assignment_of (stage, squad).duty;
}

PROMISE (a_unit_below_15_percent_of_its_ammunition_is_sent_to_supply)
{
  stage->defender->forward_stock = 500;
  g_assert_cmpint (duty_with_ammo (stage, HV_FULL_AMMO / 100 * 15), ==, HV_DUTY_FIGHT);
  g_assert_cmpint (duty_with_ammo (stage, HV_FULL_AMMO / 100 * 15 - HAIR), ==, HV_DUTY_REFIT);
}

PROMISE (with_no_stock_to_go_to_it_stays_in_the_fight)
{
  g_assert_cmpint (duty_with_ammo (stage, 0), ==, HV_DUTY_FIGHT);
}

PROMISE (if_its_supply_point_is_lost_on_the_way_it_goes_to_another)
{
  stage->defender->forward_stock = stage->defender->depot_stock = 500;
  duty_with_ammo (stage, 0);
  stage_destroy (stage, stage_site (stage, HV_DEFENDER, HV_STORE_FORWARD));
  await_planning (stage);
  g_assert_true (hv_within (stage_unit (stage, HV_DEFENDER, HV_INFANTRY, 0)->route.goal,
                            stage_site (stage, HV_DEFENDER, HV_STORE_DEPOT)->at,
                            HV_MAP_UNITS (26)));
}

PROMISE (it_comes_back_once_it_has_60_percent)
{
  stage->defender->forward_stock = 500;
  duty_with_ammo (stage, 0);

  const HvUnit *squad = stage_unit (stage, HV_DEFENDER, HV_INFANTRY, 0);
  HvEvent back = stage_await (stage, HV_EVENT_ASSIGNED, HV_SECONDS (90));

  g_assert_cmpint (back.step, !=, HV_NONE);
  g_assert_cmpint (back.detail, ==, HV_DUTY_FIGHT);
  g_assert_cmpint (squad->ammo, >=, HV_FULL_AMMO / 100 * 60);
  g_assert_cmpint (squad->ammo, <, HV_FULL_AMMO / 100 * 80);
}

PROMISE (a_tired_unit_is_rested_until_it_is_fit_again)
{
  stage->general->fatigue = true;
  stage->units.types[HV_INFANTRY].speed = 1000;
  start_with_a_commander (stage, HV_DEFENDER);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, AT (10, 390));
  assert_comes (stage, HV_EVENT_TIRED, 200);
  await_planning (stage);
  g_assert_cmpint (assignment_of (stage, squad).duty, ==, HV_DUTY_REST);
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (stage_report (stage, squad).status, ==, HV_STATUS_RESTING);

  assert_comes (stage, HV_EVENT_RESTED, 90);
  g_assert_cmpint (assignment_of (stage, squad).duty, ==, HV_DUTY_REST);
  await_planning (stage);
  g_assert_cmpint (assignment_of (stage, squad).duty, ==, HV_DUTY_FIGHT);
}

PROMISE (an_idle_unit_digs_in_and_loses_that_cover_when_it_moves)
{
  start_with_a_commander (stage, HV_DEFENDER);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, VILLAGE);
  while (assignment_of (stage, squad).dug_in_pct == 0 && stage->world->step < HV_SECONDS (60))
    stage_run (stage, 1);
  g_assert_cmpint (stage_report (stage, squad).status, ==, HV_STATUS_DIGGING_IN);

  stage_run (stage, HV_DIGGING_TAKES - HV_PLANNING_PERIOD - 1);
  g_assert_cmpint (hv_cover (stage->battle, squad), ==, HV_MILLI);
  stage_run (stage, 1);
  g_assert_cmpint (hv_cover (stage->battle, squad), ==, 850);
  g_assert_cmpint (stage_report (stage, squad).status, ==, HV_STATUS_HOLDING);

  stage_move (stage, squad, east_of (squad->at, HAIR));
  g_assert_cmpint (hv_cover (stage->battle, squad), ==, HV_MILLI);
}

PROMISE (digging_adds_to_the_cover_of_the_ground)
{
  stage->spec.ground[HV_GROUND_OPEN].cover = stage->spec.ground[HV_GROUND_VILLAGE].cover = 600;
  start_with_a_commander (stage, HV_DEFENDER);

  const HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, VILLAGE);
  stage_run (stage, HV_SECONDS (60));
  g_assert_cmpint (hv_cover (stage->battle, squad), ==, 510);
}

PROMISE (the_units_of_a_scripted_side_do_not_dig_in)
{
  start_with_a_commander (stage, HV_ATTACKER);

  HvUnit *squad = stage_put (stage, HV_DEFENDER, HV_INFANTRY, VILLAGE);
  stage_run (stage, HV_SECONDS (60));
  g_assert_cmpint (hv_cover (stage->battle, squad), ==, HV_MILLI);
}
