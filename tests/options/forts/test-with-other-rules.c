/* Engineers under the commander's duties, fatigue and production. */
#define TOPIC "forts-with-other-rules"
#include "scenes.h"

#include "engine/options/production/inspect.h"
#include "engine/options/troops/inspect.h"

static const HvDuty duties[] = { HV_DUTY_FIGHT, HV_DUTY_REFIT, HV_DUTY_REST };

/* No commander is on, so a duty that a test gives stays. */
PROMISE (an_engineer_that_is_stood_down_does_not_build)
{
  stage->defender->engineers = 1;
  stage->defender->forward_stock = 500;
  for (int index = 0; index < HV_COUNT_OF (duties); index++)
    {
      stage_start (stage);
      move_engineer (stage, HV_DEFENDER, 0, SITE)->options.assignment.duty = duties[index];
      stage_run (stage, HV_SECONDS (15));
      g_assert_cmpint (stage_count (stage, HV_EVENT_FORT_WORK), ==, duties[index] == HV_DUTY_FIGHT);
    }
}

static HvUnit *
start_before_fort (Stage *stage, int distance)
{
  stage->spec.sides[HV_DEFENDER].fort_count = 0;
  plan_fort (stage, HV_DEFENDER, SITE, SOUTH, HV_MAX_FORT_LEVEL);
  stage->attacker->engineers = 1;
  stage_watch (stage, HV_ATTACKER);
  stage_start (stage);
  return post_engineer (stage, HV_ATTACKER, 0, beside (SITE, 0, -distance));
}

PROMISE (an_engineer_that_is_stood_down_goes_out_for_no_fort)
{
  for (int index = 0; index < HV_COUNT_OF (duties); index++)
    {
      HvUnit *engineer = start_before_fort (stage, 45);

      engineer->options.assignment.duty = duties[index];
      stage_run (stage, HV_SECONDS (3));
      g_assert_cmpint (engineer_report (stage, engineer).kind, ==,
                       duties[index] == HV_DUTY_FIGHT ? HV_FIELDWORK_CLOSING : HV_FIELDWORK_NONE);
    }
}

PROMISE (reducing_a_fort_is_combat_though_no_shot_is_fired)
{
  stage->general->fatigue = stage->attacker->production = true;

  HvUnit *engineer = start_before_fort (stage, 12);
  int32_t slot = hv_slot (stage->battle, engineer);

  assert_comes (stage, HV_EVENT_FORT_ASSAULT, 10);
  g_assert_cmpint (engineer->fired_at, ==, HV_NONE);
  g_assert_cmpint (hv_fatigue_report (stage->setup, stage->world, slot).exertion, ==,
                   HV_EXERTION_FIGHTING);
  g_assert_cmpint (hv_intake_report (stage->setup, stage->world, slot).state, ==,
                   HV_INTAKE_IN_COMBAT);

  stage_run (stage, HV_SECONDS (70));
  g_assert_cmpint (fort_report (stage, FORT).level, ==, 0);
  g_assert_cmpint (hv_fatigue_report (stage->setup, stage->world, slot).exertion, ==,
                   HV_EXERTION_RESTING);
  g_assert_cmpint (hv_intake_report (stage->setup, stage->world, slot).state, !=,
                   HV_INTAKE_IN_COMBAT);
}
