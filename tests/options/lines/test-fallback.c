/* How a position breaks, and what takes its place. */
#define TOPIC "fallback"
#include "lines-stage.h"

#include "engine/options/lines/fallback.h"
#include "engine/systems/orders.h"

/* Up one road from the west bridge, where only the first is a front. */
#define FORWARD AT (130, 245)
#define BEHIND AT (150, 300)

static void
start_two_lines (Stage *stage)
{
  set_posts (stage, (HvPoint[]){ FORWARD, BEHIND }, 2);
  stage_start (stage);
}

static bool
is_sent (const Stage *stage, const HvUnit *unit)
{
  return hv_is_sent_to_garrison (stage->battle, unit);
}

PROMISE (the_fallback_is_the_nearest_held_position_closer_to_the_rear_on_an_irregular_map)
{
  /* The river bends far south, and the rear lies to the east, not the north. */
  const HvPoint lost = AT (133, 291), nearer_but_further_out = AT (104, 303),
                nearer_but_empty = AT (167, 305), right = AT (171, 249), further = AT (209, 337);
  const HvPoint posts[] = { further, lost, nearer_but_further_out, right, nearer_but_empty };

  stage->spec.river = (HvPath){
    6, { AT (0, 200), AT (45, 200), AT (80, 150), AT (115, 200), AT (300, 200), AT (400, 196) }
  };
  /* Whichever way the map lists them. */
  for (int shift = 0; shift < HV_COUNT_OF (posts); shift++)
    {
      HvPoint listed[HV_COUNT_OF (posts)];

      for (int index = 0; index < HV_COUNT_OF (posts); index++)
        listed[index] = posts[(index + shift) % HV_COUNT_OF (posts)];
      set_posts (stage, listed, HV_COUNT_OF (listed));
      stage_start (stage);
      g_assert_cmpint (position_at (stage, lost).fallback, ==,
                       position_number (stage, nearer_but_empty));

      stage_move (stage, holder_at (stage, nearer_but_empty), AT (390, 240));
      stage_destroy (stage, holder_at (stage, lost));

      HvEvent broken = stage_await (stage, HV_EVENT_POSITION_BROKEN, HV_SECONDS (1));
      g_assert_cmpint (broken.subject, ==, position_number (stage, lost));
      g_assert_cmpint (broken.after, ==, position_number (stage, right));
      g_assert_cmpint (position_at (stage, right).role, ==, HV_POSITION_FRONT);
      g_assert_cmpint (position_at (stage, right).wanted, ==, 3);
      g_assert_cmpint (position_at (stage, further).role, ==, HV_POSITION_SUPPORT);
    }
}

PROMISE (the_rearmost_position_has_no_fallback)
{
  start_two_lines (stage);
  stage_destroy (stage, holder_at (stage, BEHIND));

  HvEvent broken = stage_await (stage, HV_EVENT_POSITION_BROKEN, HV_SECONDS (1));
  g_assert_cmpint (broken.subject, ==, position_number (stage, BEHIND));
  g_assert_cmpint (broken.after, ==, HV_NONE);
  g_assert_cmpint (stage_count (stage, HV_EVENT_POSITION_PROMOTED), ==, 0);
}

PROMISE (positions_that_break_together_do_not_fall_back_on_each_other)
{
  set_chain (stage);
  stage_start (stage);
  stage_destroy (stage, holder_at (stage, OUTER));
  lose_holder_at (stage, MIDDLE);
  g_assert_cmpint (position_at (stage, MIDDLE).role, ==, HV_POSITION_BROKEN);
  g_assert_cmpint (position_at (stage, OUTER).role, ==, HV_POSITION_BROKEN);
  g_assert_cmpint (position_at (stage, INNER).role, ==, HV_POSITION_FRONT);
}

PROMISE (a_position_breaks_with_its_last_holder_and_not_before)
{
  start_two_lines (stage);
  stage_put (stage, HV_DEFENDER, HV_BUNKER, beside (FORWARD, 8, 0));
  lose_holder_at (stage, FORWARD);
  g_assert_cmpint (position_at (stage, FORWARD).role, ==, HV_POSITION_FRONT);
  g_assert_cmpint (position_at (stage, BEHIND).role, ==, HV_POSITION_SUPPORT);
  lose_holder_at (stage, beside (FORWARD, 8, 0));
  g_assert_cmpint (position_at (stage, FORWARD).role, ==, HV_POSITION_BROKEN);
  g_assert_cmpint (position_at (stage, BEHIND).role, ==, HV_POSITION_FRONT);
  g_assert_cmpint (stage_count (stage, HV_EVENT_POSITION_PROMOTED), ==, 1);
}

PROMISE (a_vacated_position_stands_until_the_enemy_is_in_it)
{
  start_two_lines (stage);

  HvUnit *enemy =
      stage_put (stage, HV_ATTACKER, HV_TANK, east_of (FORWARD, HV_MAP_UNITS (12) + HAIR));
  HvUnit *holder = holder_at (stage, FORWARD);

  hv_send_to_position (stage->battle, holder, beside (FORWARD, -50, 0));
  stage_run (stage, HV_SECONDS (15));
  stage_destroy (stage, holder);
  assert_never_comes (stage, HV_EVENT_POSITION_BROKEN, 10);
  g_assert_cmpint (position_at (stage, FORWARD).garrison, ==, 0);
  stage_move (stage, enemy, beside (FORWARD, 12, 0));
  assert_comes (stage, HV_EVENT_POSITION_BROKEN, 3);
}

static void
overrun (Stage *stage, HvPoint centre, int attackers)
{
  for (int index = 0; index < attackers; index++)
    stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (centre, 4 * index - 4, -8));
}

PROMISE (more_than_two_to_one_for_three_seconds_overruns_it)
{
  start_two_lines (stage);
  overrun (stage, FORWARD, 2);
  assert_never_comes (stage, HV_EVENT_POSITION_BROKEN, 10);
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (FORWARD, 8, 0));

  HvEvent broken = stage_await (stage, HV_EVENT_POSITION_BROKEN, HV_SECONDS (5));
  g_assert_cmpint (broken.step, ==, HV_SECONDS (13));
  g_assert_cmpint (broken.detail, ==, HV_BREAK_OVERRUN);
}

PROMISE (only_the_ready_count_toward_the_odds)
{
  start_two_lines (stage);

  HvUnit *enemy = stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (FORWARD, 8, 0));

  stage_hold_suppression (stage, holder_at (stage, FORWARD), HV_SUPPRESSED_FROM);
  stage_hold_suppression (stage, enemy, HV_SUPPRESSED_FROM);
  assert_never_comes (stage, HV_EVENT_POSITION_BROKEN, 10);
  stage_hold_suppression (stage, enemy, 0);
  assert_comes (stage, HV_EVENT_POSITION_BROKEN, 3);
}

PROMISE (survivors_and_the_nearest_spares_make_up_a_fronts_garrison)
{
  start_two_lines (stage);

  HvUnit *survivor = holder_at (stage, FORWARD);
  HvUnit *far = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BEHIND, -90, 0));
  HvUnit *near = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BEHIND, -60, 0));
  int32_t units = stage->world->active_units + 3;

  overrun (stage, FORWARD, 3);
  g_assert_cmpint (stage_await (stage, HV_EVENT_POSITION_PROMOTED, HV_SECONDS (3)).amount, ==, 2);
  g_assert_true (is_sent (stage, survivor) && is_sent (stage, near));
  g_assert_false (is_sent (stage, far));
  g_assert_cmpint (position_at (stage, BEHIND).on_the_way, ==, 2);

  stage_run (stage, HV_SECONDS (20));
  g_assert_cmpint (position_at (stage, BEHIND).garrison, ==, 3);
  g_assert_cmpint (position_at (stage, BEHIND).wanted, ==, 3);
  g_assert_cmpint (position_at (stage, BEHIND).on_the_way, ==, 0);
  g_assert_cmpint (stage->world->active_units, ==, units);
}

PROMISE (a_spare_comes_from_150_units_and_no_further)
{
  start_two_lines (stage);

  HvUnit *near = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BEHIND, 150, 0));
  HvUnit *far = stage_put (stage, HV_DEFENDER, HV_TANK,
                           hv_point_add (beside (BEHIND, 120, 90), (HvPoint){ HAIR, 0 }));

  lose_holder_at (stage, FORWARD);
  g_assert_true (is_sent (stage, near));
  g_assert_false (is_sent (stage, far));
}

PROMISE (a_unit_that_is_stood_down_is_no_spare)
{
  start_two_lines (stage);

  HvUnit *refitting = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BEHIND, -60, 0));
  HvUnit *fit = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BEHIND, -90, 0));

  refitting->options.assignment.duty = HV_DUTY_REFIT;
  fit->options.assignment.duty = HV_DUTY_FIGHT;
  lose_holder_at (stage, FORWARD);
  g_assert_true (is_sent (stage, fit));
  g_assert_false (is_sent (stage, refitting));
}

PROMISE (no_front_no_objective_and_no_last_holder_is_stripped)
{
  const HvPoint other_front = AT (40, 245), support = AT (130, 360);

  set_posts (stage, (HvPoint[]){ FORWARD, BEHIND, other_front, support }, 4);
  stage_start (stage);
  stage_put (stage, HV_DEFENDER, HV_TANK, beside (other_front, 6, 0));
  stage_put (stage, HV_DEFENDER, HV_TANK, beside (support, 6, 0));
  stage_put (stage, HV_DEFENDER, HV_TANK, VILLAGE);
  lose_holder_at (stage, FORWARD);
  stage_run (stage, HV_SECONDS (30));
  g_assert_cmpint (position_at (stage, BEHIND).garrison, ==, 2);
  g_assert_cmpint (position_at (stage, support).garrison, ==, 1);
  g_assert_cmpint (position_at (stage, other_front).garrison, ==, 2);
  g_assert_cmpint (holder_at (stage, VILLAGE)->task, ==, HV_TASK_HOLD);
}

static HvUnit *
send_a_spare (Stage *stage)
{
  start_two_lines (stage);

  HvUnit *spare = stage_put (stage, HV_DEFENDER, HV_TANK, beside (BEHIND, -60, 0));

  g_assert_false (is_sent (stage, spare));
  lose_holder_at (stage, FORWARD);
  return spare;
}

PROMISE (a_unit_is_left_alone_on_its_way_and_for_ten_seconds_after)
{
  HvUnit *spare = send_a_spare (stage);

  while (spare->task_until == HV_FOR_EVER)
    {
      g_assert_true (is_sent (stage, spare));
      stage_run (stage, 1);
    }
  stage_run (stage, HV_SECONDS (10) - 1);
  g_assert_true (is_sent (stage, spare));
  stage_run (stage, 1);
  g_assert_false (is_sent (stage, spare));
}

PROMISE (another_order_or_90_seconds_end_a_posting)
{
  HvUnit *spare = send_a_spare (stage);

  hv_send_to_position (stage->battle, spare, VILLAGE);
  g_assert_false (is_sent (stage, spare));

  spare = send_a_spare (stage);
  stage_hold_cohesion (stage, spare, 0);
  stage_run (stage, HV_SECONDS (90) - 1);
  g_assert_true (is_sent (stage, spare));
  stage_run (stage, 1);
  g_assert_false (is_sent (stage, spare));
}

PROMISE (each_corruption_of_the_state_trips_the_check)
{
  set_chain (stage);
  stage_start (stage);

  HvFrontLine *front = &stage->world->options.front_line;
  HvPosition *middle = &front->positions[position_number (stage, MIDDLE)];
  const struct
  {
    int32_t *field, value;
  } corruptions[] = {
    { &front->spent, front->spent - 1 },
    { &front->written_off, 1 },
    { &front->broken, 1 },
    { &middle->garrison, 2 },
    { &middle->role, HV_POSITION_BROKEN },
    { &middle->line, HV_LINE_CUT_OFF },
    { &middle->source, position_number (stage, OUTER) },
    { &middle->source, HV_THE_REAR + 1 },
    { &holder_at (stage, OUTER)->options.posting.bound_for, 4 },
    { &stage->setup->params.side[HV_DEFENDER].construction_budget, front->spent - 1 },
  };
  const HvUnit *culprit = NULL;

  for (int index = 0; index < HV_COUNT_OF (corruptions); index++)
    {
      int32_t kept = *corruptions[index].field;

      g_assert_true (hv_fallback_is_sound (stage->battle, &culprit));
      *corruptions[index].field = corruptions[index].value;
      g_assert_false (hv_fallback_is_sound (stage->battle, &culprit));
      *corruptions[index].field = kept;
    }
  front->spent++;
  hv_battle_advance (stage->battle, 1);
  g_assert_cmpint (hv_battle_fault (stage->battle)->invariant, ==, HV_INVARIANT_BUDGET_KEPT);
}
