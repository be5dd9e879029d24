#define TOPIC "engineers"
#include "scenes.h"

#include "engine/posts.h"

PROMISE (engineers_take_the_infantrys_posts_from_the_far_end)
{
  const HvPostNumber last = { HV_POSTS_INFANTRY, 5 }, fourth = { HV_POSTS_INFANTRY, 3 };

  stage->defender->engineers = 2;
  stage_start (stage);
  g_assert_true (hv_point_equal (stage_unit (stage, HV_DEFENDER, HV_ENGINEER, 0)->at,
                                 stage->spec.sides[HV_DEFENDER].posts[last.kind].posts[5].at));

  HvPostHolders holders = hv_post_holders (&stage->spec, &stage->params, HV_DEFENDER, last);
  g_assert_cmpint (holders.count, ==, 1);
  g_assert_cmpint (holders.type, ==, HV_ENGINEER);
  g_assert_cmpint (hv_post_holders (&stage->spec, &stage->params, HV_DEFENDER, fourth).count, ==,
                   0);

  stage->defender->infantry = 6;
  holders = hv_post_holders (&stage->spec, &stage->params, HV_DEFENDER, last);
  g_assert_cmpint (holders.count, ==, 2);
  g_assert_cmpint (holders.type, ==, HV_INFANTRY);
}

PROMISE (engineers_alone_cross_set_up_the_bridgehead_and_take_the_village)
{
  stage->attacker->engineers = 3;
  stage_start (stage);
  assert_comes (stage, HV_EVENT_BRIDGEHEAD, 150);
  assert_comes (stage, HV_EVENT_CAPTURED, 150);
  g_assert_cmpint (stage_count (stage, HV_EVENT_CROSSED), ==, 3);
  g_assert_cmpint (hv_side_report (stage->setup, stage->world, HV_ATTACKER).alive[HV_ENGINEER], ==,
                   3);
}

PROMISE (the_attack_lasts_while_an_engineer_lives)
{
  stage->attacker->engineers = 1;
  stage->setup_flags = 0;
  stage_start (stage);
  assert_never_comes (stage, HV_EVENT_ENDED, 5);
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_ENGINEER, 0));
  g_assert_cmpint (stage_await (stage, HV_EVENT_ENDED, 1).detail, ==, HV_END_ATTACKERS_DESTROYED);
  g_assert_cmpint (hv_strength_pct (stage->setup, stage->world, HV_ATTACKER), ==, 0);
}

static HvUnit *
start_behind (Stage *stage, int across)
{
  stage->attacker->engineers = 1;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  for (int nth = 0; nth < across; nth++)
    stage_put (stage, HV_ATTACKER, HV_TANK, AT (20 + 10 * nth, 350));
  return stage_unit (stage, HV_ATTACKER, HV_ENGINEER, 0);
}

PROMISE (engineers_set_out_once_six_others_are_across_or_at_150_seconds)
{
  HvUnit *engineer = start_behind (stage, 6);

  stage_run (stage, HV_FIRST_DEPARTURE + HV_SECONDS (1));
  g_assert_cmpint (engineer->status, !=, HV_STATUS_WAITING_TO_DEPART);

  engineer = start_behind (stage, 5);
  stage_run (stage, HV_SECONDS (150) - 1);
  g_assert_cmpint (engineer->status, ==, HV_STATUS_WAITING_TO_DEPART);
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (engineer->status, !=, HV_STATUS_WAITING_TO_DEPART);
}

PROMISE (an_engineer_does_not_leave_the_village_for_a_fort)
{
  plan_fort (stage, HV_DEFENDER, beside (VILLAGE, 36, 0), SOUTH, 3);
  stage->attacker->engineers = 1;
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);

  HvUnit *engineer = move_engineer (stage, HV_ATTACKER, 0, VILLAGE);
  HvIntent hold = hv_intent_stand (HV_STATUS_HOLDING);

  stage_run (stage, HV_SECONDS (1));
  engineer->task = HV_TASK_OBJECTIVE;
  g_assert_false (hv_engineer_intent (stage->battle, engineer, hold).is_moving);
  stage_move (stage, engineer, north_of (VILLAGE, VILLAGE_RADIUS + HAIR));
  g_assert_true (hv_engineer_intent (stage->battle, engineer, hold).is_moving);
}
