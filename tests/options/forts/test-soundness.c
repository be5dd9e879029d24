#define TOPIC "fort-check"
#include "scenes.h"

/* The attacker's engineer is at work on a fort of level 5, which its side has found. */
static HvUnit *
start_siege (Stage *stage)
{
  stage->spec.sides[HV_DEFENDER].fort_count = 0;
  plan_fort (stage, HV_DEFENDER, SITE, SOUTH, 5);
  stage->attacker->engineers = stage->defender->engineers = 2;
  stage->defender->forward_stock = 300;
  stage_watch (stage, HV_ATTACKER);
  stage_watch (stage, HV_DEFENDER);
  stage_start (stage);
  stage_put (stage, HV_DEFENDER, HV_INFANTRY, SITE);
  move_engineer (stage, HV_DEFENDER, 0, beside (SITE, 60, 0));

  HvUnit *engineer = post_engineer (stage, HV_ATTACKER, 0, beside (SITE, 0, -12));

  stage_run (stage, HV_SECONDS (2));
  return engineer;
}

PROMISE (any_level_or_work_out_of_place_breaks_the_invariant)
{
  for (int index = 0;; index++)
    {
      HvFieldwork *work = &start_siege (stage)->options.fieldwork;
      HvSideForts *own = &stage->world->options.forts.sides[HV_DEFENDER];
      const struct
      {
        int32_t *field;
        int32_t value;
      } harms[] = {
        { &own->forts[0].level, 6 },
        { &own->forts[0].level, 4 },
        { &own->forts[0].facing, 0 },
        { &own->forts[0].at.x, 0 },
        { &own->forts[0].seen_level, 6 },
        { &own->forts[0].is_found, false },
        { &own->count, 0 },
        { &own->count, 2 },
        { &own->levels_built, 1 },
        { &own->levels_lost, 1 },
        { &own->tries_to_build, 50 },
        { &work->kind, HV_FIELDWORK_COUNT },
        { &work->fort, 0 },
        { &work->try_at, HV_SECONDS (60) },
        { &stage_unit (stage, HV_DEFENDER, HV_INFANTRY, 0)->options.fieldwork.kind,
          HV_FIELDWORK_BUILDING },
      };
      const HvUnit *culprit = NULL;

      if (index == HV_COUNT_OF (harms))
        break;
      g_assert_true (hv_forts_is_sound (stage->battle, &culprit));
      *harms[index].field = harms[index].value;
      g_assert_false (hv_forts_is_sound (stage->battle, &culprit));
    }
}

PROMISE (a_checked_battle_stops_at_a_level_that_nobody_built)
{
  start_siege (stage);
  stage->world->options.forts.sides[HV_DEFENDER].forts[0].level++;
  g_assert_false (hv_battle_advance (stage->battle, 1));
  g_assert_cmpint (hv_battle_fault (stage->battle)->invariant, ==, HV_INVARIANT_FORTS_IN_RANGE);
}

PROMISE (a_siege_restored_without_shortcuts_runs_the_same)
{
  start_siege (stage);

  HvBattle *twin = hv_battle_new (stage->setup, HV_BATTLE_REFERENCE);

  hv_battle_restore (twin, stage->world);
  for (int step = 0; step < HV_SECONDS (60); step++)
    {
      stage_run (stage, 1);
      hv_battle_advance (twin, 1);
      g_assert_cmpuint (hv_world_hash (twin->world), ==, hv_world_hash (stage->world));
    }
  g_assert_cmpint (stage_count (stage, HV_EVENT_FORT_FIRED), >, 0);
  g_assert_cmpint (stage_count (stage, HV_EVENT_FORT_ASSAULT), >, 0);
  g_assert_cmpint (stage_count (stage, HV_EVENT_FORT_WORK), >, 0);
  hv_battle_free (twin);
}
