#define TOPIC "fort-building"
#include "scenes.h"

#define STOCK 500

/* Fortification stays off: engineers need none. */
static HvUnit *
start_builders (Stage *stage, int count)
{
  stage->defender->engineers = count;
  stage->defender->forward_stock = STOCK;
  stage_start (stage);
  for (int nth = 0; nth < count; nth++)
    move_engineer (stage, HV_DEFENDER, nth, beside (SITE, 3 * nth, 0));
  return stage_unit (stage, HV_DEFENDER, HV_ENGINEER, 0);
}

static HvBuildState
state_after (Stage *stage, const HvUnit *engineer, int seconds)
{
  stage_run (stage, HV_SECONDS (seconds));
  return engineer_report (stage, engineer).building;
}

PROMISE (an_engineer_on_its_post_builds_to_level_3_and_pays_for_every_try)
{
  stage->general->seed = 1; /* on which some tries fail */

  HvUnit *engineer = start_builders (stage, 1);

  assert_never_comes (stage, HV_EVENT_FORT_WORK, 10);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_FORTIFYING);
  assert_near (engineer_report (stage, engineer).progress_pct, HV_POINTS (95), 0);
  assert_comes (stage, HV_EVENT_FORT_WORK, 1);

  g_assert_cmpint (state_after (stage, engineer, 300), ==, HV_BUILD_FINISHED);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_HOLDING);
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 3);
  g_assert_cmpint (fort_report (stage, FORT).facing, ==, SOUTH);
  g_assert_true (fort_report (stage, FORT).is_fieldwork);

  int tries = stage_count (stage, HV_EVENT_FORT_WORK);
  g_assert_cmpint (tries, >, 3);
  g_assert_cmpint (stage_stock (stage, HV_DEFENDER, HV_STORE_FORWARD), ==,
                   HV_SP (STOCK - 12 * tries));
  g_assert_cmpint (sum_amounts (stage, HV_EVENT_FORT_WORK), ==, HV_SP (12 * tries));
}

PROMISE (a_maps_fort_is_raised_only_if_it_is_below_level_3)
{
  plan_fort (stage, HV_DEFENDER, beside (SITE, 0, 5), 0, 2);
  start_builders (stage, 3);
  stage_run (stage, HV_SECONDS (100));
  g_assert_cmpint (stage->world->options.forts.sides[HV_DEFENDER].count, ==, 1);
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 3);
  g_assert_cmpint (fort_report (stage, FORT).facing, ==, 0);

  stage->defender->fort_level = 3;
  start_builders (stage, 3);
  assert_never_comes (stage, HV_EVENT_FORT_WORK, 30);
}

PROMISE (a_new_fort_faces_the_nearest_contact)
{
  stage_watch (stage, HV_DEFENDER);
  start_builders (stage, 1);
  stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, -100, 0));
  stage_put (stage, HV_ATTACKER, HV_TANK, beside (SITE, 0, 90));
  stage_run (stage, HV_SECONDS (100));
  g_assert_cmpint (fort_report (stage, FORT).facing, ==, HV_DEGREES (90));
}

PROMISE (each_engineer_at_work_nearby_betters_the_odds)
{
  static const int32_t chances[] = { 400, 600, 800, 900 };

  for (int count = 1; count <= HV_COUNT_OF (chances); count++)
    {
      start_builders (stage, count);
      g_assert_cmpint (stage_await (stage, HV_EVENT_FORT_WORK, HV_SECONDS (11)).shot.chance, ==,
                       chances[count - 1]);
    }

  HvUnit *first = start_builders (stage, 2);

  move_engineer (stage, HV_DEFENDER, 1, beside (SITE, 16, 0));
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (engineer_report (stage, first).chance, ==, 600);
  move_engineer (stage, HV_DEFENDER, 1, east_of (SITE, HV_MAP_UNITS (16) + HAIR));
  g_assert_cmpint (engineer_report (stage, first).chance, ==, 400);
}

PROMISE (a_contact_within_40_units_stops_the_work_and_loses_the_spell)
{
  stage_watch (stage, HV_DEFENDER);

  HvUnit *engineer = start_builders (stage, 1);
  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, east_of (SITE, HV_MAP_UNITS (40) + HAIR));

  g_assert_cmpint (state_after (stage, engineer, 8), ==, HV_BUILD_POSSIBLE);
  stage_move (stage, tank, beside (SITE, 40, 0));
  g_assert_cmpint (state_after (stage, engineer, 20), ==, HV_BUILD_IN_COMBAT);
  stage_move (stage, tank, FIELD);
  stage_run (stage, HV_SECONDS (10));
  g_assert_cmpint (stage_count (stage, HV_EVENT_FORT_WORK), ==, 0);
  assert_comes (stage, HV_EVENT_FORT_WORK, 1);
}

PROMISE (fire_stops_the_work_for_8_seconds)
{
  HvUnit *engineer = start_builders (stage, 1);

  engineer->shelled_at = 0;
  stage_run (stage, HV_SECONDS (8) - 1);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_HOLDING);
  stage_run (stage, 1);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_FORTIFYING);
}

PROMISE (building_needs_supply_and_leaves_30_stock)
{
  HvUnit *engineer = start_builders (stage, 2);

  stage_set_stock (stage, HV_DEFENDER, HV_STORE_FORWARD, HV_SP (42) - HAIR);
  g_assert_cmpint (state_after (stage, engineer, 20), ==, HV_BUILD_NO_STOCK);
  stage_set_stock (stage, HV_DEFENDER, HV_STORE_FORWARD, HV_SP (42));
  stage_run (stage, HV_SECONDS (40));
  g_assert_cmpint (stage_count (stage, HV_EVENT_FORT_WORK), ==, 1);
  g_assert_cmpint (stage_stock (stage, HV_DEFENDER, HV_STORE_FORWARD), ==, HV_SP (30));

  engineer = start_builders (stage, 1);
  stage_move (stage, engineer, AT (20, 300));
  g_assert_cmpint (state_after (stage, engineer, 20), ==, HV_BUILD_NO_STOCK);
}

PROMISE (the_attacker_spends_nothing_before_it_is_across)
{
  stage->attacker->engineers = 2;
  stage->attacker->forward_stock = stage->attacker->depot_stock = STOCK;
  stage_start (stage);

  /* A tank that never moves keeps one at the start line. */
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  move_engineer (stage, HV_ATTACKER, 0, AT (230, 130));

  HvUnit *halted = post_engineer (stage, HV_ATTACKER, 1, AT (240, 150));

  g_assert_cmpint (state_after (stage, halted, 60), ==, HV_BUILD_NOT_ACROSS);
  stage_run (stage, HV_SECONDS (140));
  g_assert_cmpint (stage_count (stage, HV_EVENT_CROSSED), ==, 1);
  g_assert_cmpint (stage->world->ledgers[HV_ATTACKER].consumed, ==, 0);
}

PROMISE (the_attacker_builds_from_its_north_bank_point)
{
  stage->attacker->engineers = 1;
  stage->attacker->rail_reserve = STOCK;
  stage_start (stage);
  post_engineer (stage, HV_ATTACKER, 0, beside (BRIDGEHEAD, 0, 45));
  stage_establish_bridgehead (stage);
  stage_set_stock (stage, HV_ATTACKER, HV_STORE_NORTH, HV_SP (400));
  stage_run (stage, HV_SECONDS (300));
  g_assert_cmpint (fort_report (stage, 0).level, ==, 3);
  g_assert_cmpint (fort_report (stage, 0).facing, ==, HV_DEGREES (90));
}

PROMISE (a_side_with_all_its_forts_begins_no_more)
{
  for (int index = 0; index < HV_MAX_FORTS; index++)
    plan_fort (stage, HV_DEFENDER, FIELD, 0, 1);

  HvUnit *engineer = start_builders (stage, 1);
  const HvSideForts *own = &stage->world->options.forts.sides[HV_DEFENDER];

  for (int place = 0; own->count < HV_FORTS_PER_SIDE; place++)
    {
      stage_move (stage, engineer, beside (SITE, 10 * (place % 4), -10 * (place / 4)));
      stage->world->ledgers[HV_DEFENDER].stores[HV_STORE_FORWARD] += HV_SP (100);
      stage->setup->params.side[HV_DEFENDER].forward_stock += 100;
      while (own->count == HV_MAX_FORTS + place)
        assert_comes (stage, HV_EVENT_FORT_WORK, 11);
    }
  stage_move (stage, engineer, beside (SITE, -20, 0));
  assert_never_comes (stage, HV_EVENT_FORT_WORK, 30);
  g_assert_cmpint (engineer_report (stage, engineer).building, ==, HV_BUILD_NO_ROOM);
}
