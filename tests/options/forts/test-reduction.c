#define TOPIC "fort-reduction"
#include "scenes.h"

#define AT_THE_FACE beside (SITE, 0, -12)

static HvUnit *
start_assault (Stage *stage, int32_t level, HvPoint from)
{
  stage->spec.sides[HV_DEFENDER].fort_count = 0;
  plan_fort (stage, HV_DEFENDER, SITE, SOUTH, level);
  stage->attacker->engineers = 1;
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  return post_engineer (stage, HV_ATTACKER, 0, from);
}

PROMISE (an_engineer_closes_on_a_fort_razes_it_and_goes_back)
{
  HvPoint position = beside (SITE, 0, -50);
  HvUnit *engineer = start_assault (stage, 3, position);

  stage_run (stage, HV_SECONDS (3));
  g_assert_cmpint (engineer_report (stage, engineer).kind, ==, HV_FIELDWORK_CLOSING);
  assert_comes (stage, HV_EVENT_FORT_ASSAULT, 10);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_REDUCING_FORT);
  g_assert_cmpint (engineer_report (stage, engineer).fort, ==, FORT);

  stage_run (stage, HV_SECONDS (60));
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 0);
  g_assert_cmpint (hv_own_fort_level_at (stage->battle, HV_DEFENDER, SITE), ==, 0);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_HOLDING);
  g_assert_true (hv_within (engineer->at, position, HV_MAP_UNITS (3)));
}

PROMISE (it_leaves_alone_a_fort_that_is_far_off_unknown_or_over_the_river)
{
  start_assault (stage, 3, north_of (SITE, -HV_MAP_UNITS (50) - HAIR));
  assert_never_comes (stage, HV_EVENT_FORT_ASSAULT, 30);

  HvUnit *engineer = start_assault (stage, 3, AT_THE_FACE);

  stage_destroy (stage, stage_site (stage, HV_ATTACKER, HV_STORE_RAIL));
  assert_never_comes (stage, HV_EVENT_FORT_ASSAULT, 30);
  g_assert_true (hv_point_equal (engineer->at, AT_THE_FACE));

  stage->spec.sides[HV_DEFENDER].forts[0].at = AT (320, 215);
  stage_start (stage);
  engineer = post_engineer (stage, HV_ATTACKER, 0, AT (320, 180));
  stage_run (stage, HV_SECONDS (5));
  g_assert_true (fort_report (stage, FORT).is_found);
  g_assert_true (hv_point_equal (engineer->at, AT (320, 180)));
}

PROMISE (it_prefers_a_fort_that_is_seen_to_be_held)
{
  start_assault (stage, 3, FIELD);
  plan_fort (stage, HV_DEFENDER, beside (SITE, -60, -30), SOUTH, 3);
  for (int is_held = 0; is_held <= 1; is_held++)
    {
      stage_start (stage);
      if (is_held)
        stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (SITE, -60, -30));
      stage_run (stage, HV_SECONDS (1));

      HvUnit *engineer = post_engineer (stage, HV_ATTACKER, 0, beside (SITE, -20, -20));
      stage_run (stage, HV_SECONDS (1));
      g_assert_cmpint (engineer_report (stage, engineer).fort, ==, FORT + is_held);
    }
}

PROMISE (every_try_betters_the_odds_and_takes_one_level_at_most)
{
  int32_t level = 10, last_chance = 0, failures = 0;

  start_assault (stage, level, AT_THE_FACE);
  for (int tries = 0; level > 0; tries++)
    {
      HvEvent event = stage_await (stage, HV_EVENT_FORT_ASSAULT, HV_SECONDS (6));

      g_assert_cmpint (event.before, ==, level);
      g_assert_cmpint (event.shot.chance, ==, MIN (950, 500 - 30 * level + 100 * tries));
      g_assert_true (event.shot.chance > last_chance || last_chance == 950);
      g_assert_cmpint (event.after, ==, level - (event.shot.roll < event.shot.chance));
      failures += event.after == level;
      level = event.after;
      last_chance = event.shot.chance;
    }
  g_assert_cmpint (failures, >, 0);
  assert_never_comes (stage, HV_EVENT_FORT_ASSAULT, 20);
}

static int64_t
first_loss (Stage *stage, HvPoint from, bool is_held)
{
  HvUnit *engineer = start_assault (stage, 10, from);
  HvUnit *holder = is_held ? stage_put (stage, HV_DEFENDER, HV_INFANTRY, SITE) : NULL;
  HvEvent event = stage_await (stage, HV_EVENT_FORT_ASSAULT, HV_SECONDS (10));

  g_assert_cmpint (event.amount, ==, HV_POINTS (100) - engineer->health);
  g_assert_cmpint (event.amount, ==, sum_amounts (stage, HV_EVENT_DAMAGE));
  g_assert_cmpint (event.other, ==, from.y < SITE.y ? hv_slot (stage->battle, holder) : HV_NONE);
  return event.amount;
}

PROMISE (a_try_costs_most_at_the_face_of_a_held_fort)
{
  int64_t unresisted = first_loss (stage, AT_THE_FACE, false);

  assert_near (unresisted, HV_POINTS (3), HV_POINTS (1.5));
  g_assert_cmpint (first_loss (stage, beside (SITE, 0, 12), true), ==, unresisted);
  assert_near (first_loss (stage, AT_THE_FACE, true), (double) unresisted * 13 / 3, 5);
}

PROMISE (a_try_can_be_an_engineers_last)
{
  HvUnit *engineer = start_assault (stage, 10, AT_THE_FACE);
  HvUnit *holder = stage_put (stage, HV_DEFENDER, HV_INFANTRY, SITE);

  engineer->health = HV_POINTS (1);
  g_assert_cmpint (stage_await (stage, HV_EVENT_FORT_ASSAULT, HV_SECONDS (10)).amount, ==,
                   HV_POINTS (1));
  g_assert_cmpint (engineer->life, ==, HV_DESTROYED);
  g_assert_cmpint (holder->kills, ==, 1);
}

PROMISE (a_pinned_engineer_makes_no_try)
{
  HvUnit *engineer = start_assault (stage, 3, AT_THE_FACE);

  stage_hold_suppression (stage, engineer, HV_SUPPRESSED_FROM);
  assert_never_comes (stage, HV_EVENT_FORT_ASSAULT, 20);
  stage_hold_suppression (stage, engineer, HV_SUPPRESSED_FROM - HAIR);
  assert_comes (stage, HV_EVENT_FORT_ASSAULT, 6);
}

PROMISE (a_defender_on_its_post_reduces_only_what_is_within_14_units)
{
  plan_fort (stage, HV_ATTACKER, SITE, SOUTH, 1);
  stage->defender->engineers = 1;
  stage_watch (stage, HV_DEFENDER);
  stage_start (stage);
  move_engineer (stage, HV_DEFENDER, 0, east_of (SITE, HV_FORT_ASSAULT_RANGE + HAIR));
  assert_never_comes (stage, HV_EVENT_FORT_ASSAULT, 20);

  HvUnit *engineer = move_engineer (stage, HV_DEFENDER, 0, east_of (SITE, HV_FORT_ASSAULT_RANGE));

  stage_run (stage, HV_SECONDS (40));
  g_assert_cmpint (fort_report (stage, 0).level, ==, 0);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_HOLDING);
}

PROMISE (an_engineer_gives_up_a_fort_that_it_cannot_reach)
{
  stage->spec.buildings[stage->spec.building_count++] =
      (HvBuilding){ { SITE, HV_MAP_UNITS (36), HV_MAP_UNITS (36), 0 }, HV_MAP_UNIT / 4, 0 };

  HvPoint position = beside (SITE, 0, -45);
  HvUnit *engineer = start_assault (stage, 3, position);

  stage_run (stage, HV_SECONDS (3));
  g_assert_cmpint (engineer_report (stage, engineer).kind, ==, HV_FIELDWORK_CLOSING);
  stage_run (stage, HV_SECONDS (32));
  g_assert_cmpint (engineer_report (stage, engineer).kind, ==, HV_FIELDWORK_NONE);
  g_assert_true (hv_within (engineer->at, position, HV_MAP_UNITS (3)));
  g_assert_false (engineer->progress.has_jammed);
}
