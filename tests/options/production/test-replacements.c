#define TOPIC "production/replacements"
#include "scene.h"

#define OURS HV_ATTACKER
#define ROUND HV_SECONDS (5)

static void
start (Stage *stage, int share)
{
  stage->attacker->depot_stock = 100;
  produce (stage, OURS, share);
  stage_start (stage);
}

static int32_t
percent (const Stage *stage, int share)
{
  return hv_percent_of (stage->setup->kinds[OURS][HV_INFANTRY].health, share);
}

static HvUnit *
put_hurt (Stage *stage, int east_of_depot, int health)
{
  HvUnit *unit =
      stage_put (stage, OURS, HV_INFANTRY,
                 beside (stage_site (stage, OURS, HV_STORE_DEPOT)->at, east_of_depot, 0));

  unit->health = percent (stage, health);
  return unit;
}

static HvIntakeState
state_of (const Stage *stage, const HvUnit *unit)
{
  return hv_intake_report (stage->setup, stage->world, hv_slot (stage->battle, unit)).state;
}

PROMISE (a_unit_is_made_whole_a_twentieth_at_a_time_at_its_share_of_the_cost)
{
  start (stage, 0);

  HvUnit *unit = put_hurt (stage, 20, 88);

  stage_run_to (stage, ROUND - 1);
  g_assert_cmpint (unit->health, ==, percent (stage, 88));
  stage_run (stage, 1);
  g_assert_cmpint (unit->health, ==, percent (stage, 93));
  stage_run (stage, 5 * ROUND);
  g_assert_cmpint (state_of (stage, unit), ==, HV_INTAKE_WHOLE);
  g_assert_cmpint (stage_count (stage, HV_EVENT_REPLENISHED), ==, 3);
  assert_means (books (stage, OURS).spent_on_losses, 1200, 240);
}

PROMISE (replacements_reach_as_far_as_supply)
{
  start (stage, 0);

  HvUnit *within = put_hurt (stage, 90, 50), *beyond = put_hurt (stage, -91, 50);

  stage_run (stage, ROUND);
  g_assert_cmpint (within->health, ==, percent (stage, 55));
  g_assert_cmpint (beyond->health, ==, percent (stage, 50));
  g_assert_cmpint (state_of (stage, beyond), ==, HV_INTAKE_OUT_OF_SUPPLY);
}

PROMISE (combat_keeps_them_away_for_ten_seconds)
{
  start (stage, 0);
  stage_run_to (stage, 3 * ROUND - 1);

  HvUnit *rested = put_hurt (stage, 20, 50), *firing = put_hurt (stage, 30, 50);
  HvUnit *shelled = put_hurt (stage, 40, 50);

  rested->fired_at = rested->shelled_at = ROUND;
  firing->fired_at = shelled->shelled_at = ROUND + 1;
  stage_run (stage, 1);
  g_assert_cmpint (rested->health, ==, percent (stage, 55));
  g_assert_cmpint (firing->health, ==, percent (stage, 50));
  g_assert_cmpint (state_of (stage, shelled), ==, HV_INTAKE_IN_COMBAT);
}

PROMISE (the_weakest_is_served_when_there_is_enough_for_one)
{
  enqueue (stage, OURS, HV_TANK)->earliest = 900;
  start (stage, 90);

  HvUnit *stronger = put_hurt (stage, 20, 51), *weaker = put_hurt (stage, 30, 50);

  stage_run (stage, ROUND);
  g_assert_cmpint (weaker->health, ==, percent (stage, 55));
  g_assert_cmpint (stronger->health, ==, percent (stage, 51));
  g_assert_cmpint (state_of (stage, stronger), ==, HV_INTAKE_SHORT);
}

PROMISE (the_reserve_goes_to_losses_only_once_the_queue_is_done)
{
  enqueue (stage, OURS, HV_TANK)->earliest = 21;
  start (stage, 100);
  put_hurt (stage, 20, 50);
  g_assert_cmpint (stage_await (stage, HV_EVENT_REPLENISHED, HV_SECONDS (60)).step, ==, 5 * ROUND);
}

PROMISE (a_side_without_production_gets_none)
{
  stage->attacker->depot_stock = 100;
  produce (stage, HV_DEFENDER, 0);
  stage_start (stage);
  g_assert_cmpint (state_of (stage, put_hurt (stage, 20, 50)), ==, HV_INTAKE_NONE);
  assert_never_comes (stage, HV_EVENT_REPLENISHED, 20);
}
