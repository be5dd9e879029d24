#define TOPIC "fort-fire"
#include "scenes.h"

#define BEFORE_THE_FACE beside (SITE, 0, -20)

/* The holder's own weapon reaches nothing, so all fire is the fort's. */
static HvUnit *
start_manned (Stage *stage, int32_t level)
{
  plan_fort (stage, HV_DEFENDER, SITE, SOUTH, level);
  stage_watch (stage, HV_DEFENDER);
  stage_start (stage);
  return stage_put (stage, HV_DEFENDER, HV_INFANTRY, SITE);
}

PROMISE (a_fort_fires_up_to_40_units_before_its_face)
{
  start_manned (stage, 1);

  HvUnit *tank =
      stage_put (stage, HV_ATTACKER, HV_TANK, north_of (SITE, -HV_FORT_FIRE_RANGE - HAIR));

  assert_never_comes (stage, HV_EVENT_FORT_FIRED, 5);
  stage_move (stage, tank, beside (SITE, 20, 0));
  assert_never_comes (stage, HV_EVENT_FORT_FIRED, 5);
  g_assert_false (fort_report (stage, FORT).is_found);

  stage_move (stage, tank, north_of (SITE, -HV_FORT_FIRE_RANGE));
  assert_comes (stage, HV_EVENT_FORT_FIRED, 1);
  g_assert_true (fort_report (stage, FORT).is_found);
}

PROMISE (it_takes_the_nearest_assault_unit_that_its_side_sees)
{
  HvUnit *holder = start_manned (stage, 1);
  HvUnit *nearer = stage_put (stage, HV_ATTACKER, HV_TANK, BEFORE_THE_FACE);

  stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (SITE, 0, -30));
  stage_put (stage, HV_ATTACKER, HV_TRUCK, beside (SITE, 0, -12));

  HvEvent shot = stage_await (stage, HV_EVENT_FORT_FIRED, HV_SECONDS (2));
  g_assert_cmpint (shot.other, ==, hv_slot (stage->battle, nearer));
  g_assert_cmpint (shot.unit, ==, hv_slot (stage->battle, holder));
  g_assert_cmpint (shot.subject, ==, FORT);
  g_assert_true (hv_point_equal (shot.at, SITE) && hv_point_equal (shot.to, nearer->at));

  stage_destroy (stage, stage_site (stage, HV_DEFENDER, HV_STORE_RAIL));
  assert_never_comes (stage, HV_EVENT_FORT_FIRED, 10);
}

PROMISE (it_needs_a_ready_holder_with_ammunition)
{
  HvUnit *holder = start_manned (stage, 1);

  stage_put (stage, HV_ATTACKER, HV_TANK, BEFORE_THE_FACE);
  stage_move (stage, holder, beside (SITE, 0, 9));
  assert_never_comes (stage, HV_EVENT_FORT_FIRED, 5);

  stage_move (stage, holder, SITE);
  stage_hold_suppression (stage, holder, HV_SUPPRESSED_FROM);
  assert_never_comes (stage, HV_EVENT_FORT_FIRED, 5);

  stage_hold_suppression (stage, holder, HV_SUPPRESSED_FROM - HAIR);
  holder->ammo = HV_SP (1) / 2 - HAIR;
  assert_never_comes (stage, HV_EVENT_FORT_FIRED, 5);

  holder->ammo += HAIR;
  assert_comes (stage, HV_EVENT_FORT_FIRED, 1);
  g_assert_cmpint (holder->ammo, ==, 0);
}

PROMISE (its_rate_odds_and_damage_follow_its_level_and_the_multipliers)
{
  stage->units.types[HV_TANK].health = 10000 * HV_MILLI;
  stage->general->fire_rate = 125;
  stage->general->damage = 50;
  start_manned (stage, 10);
  stage_put (stage, HV_ATTACKER, HV_TANK, BEFORE_THE_FACE);
  stage_run (stage, HV_SECONDS (240));

  int hits = stage_count (stage, HV_EVENT_DAMAGE);
  assert_near (stage_count (stage, HV_EVENT_FORT_FIRED), 100, 1);
  assert_near (hits, 50, 15);
  assert_near (sum_amounts (stage, HV_EVENT_DAMAGE), hits * HV_POINTS (20), hits * HV_POINTS (1));
}

PROMISE (its_hits_add_up_and_its_kill_is_its_holders)
{
  HvUnit *holder = start_manned (stage, 10);
  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, BEFORE_THE_FACE);

  assert_comes (stage, HV_EVENT_DESTROYED, 90);
  g_assert_cmpint (sum_amounts (stage, HV_EVENT_FORT_FIRED), ==, HV_POINTS (100));
  g_assert_cmpint (sum_amounts (stage, HV_EVENT_DAMAGE), ==, HV_POINTS (100));
  g_assert_cmpint (tank->killed_by, ==, hv_slot (stage->battle, holder));
  g_assert_cmpint (holder->kills, ==, 1);
  g_assert_cmpint (stage->world->forces[HV_ATTACKER].assault_units, ==, 0);
  g_assert_cmpint (stage->world->options.forts.sides[HV_DEFENDER].kills, ==, 1);
}

PROMISE (two_forts_can_kill_each_others_holders_at_once)
{
  int deaths[HV_SIDE_COUNT] = { 0 }, both = 0;

  stage->units.types[HV_INFANTRY].health = HV_MILLI;
  stage_watch (stage, HV_ATTACKER);
  plan_fort (stage, HV_ATTACKER, BEFORE_THE_FACE, HV_DEGREES (90), 10);
  for (int seed = 1; seed <= 60; seed++)
    {
      stage->spec.sides[HV_DEFENDER].fort_count = 0;
      stage->general->seed = seed;

      HvUnit *defender = start_manned (stage, 10);
      HvUnit *attacker = stage_put (stage, HV_ATTACKER, HV_INFANTRY, BEFORE_THE_FACE);

      assert_comes (stage, HV_EVENT_DESTROYED, 60);
      deaths[HV_ATTACKER] += attacker->life == HV_DESTROYED;
      deaths[HV_DEFENDER] += defender->life == HV_DESTROYED;
      both += attacker->life == defender->life;
    }
  assert_near (both, 20, 10);
  assert_near (deaths[HV_ATTACKER], deaths[HV_DEFENDER], 18);
}
