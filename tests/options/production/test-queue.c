#define TOPIC "production/queue"
#include "scene.h"

#define OURS HV_ATTACKER

static int32_t
next_arrival (Stage *stage)
{
  return stage_await (stage, HV_EVENT_PRODUCED, HV_SECONDS (200)).step;
}

PROMISE (a_unit_arrives_in_the_second_that_pays_for_it)
{
  produce (stage, OURS, 50);
  enqueue (stage, OURS, HV_TANK);
  stage_start (stage);
  stage_run_to (stage, HV_SECONDS (24) - 1);
  g_assert_cmpint (books (stage, OURS).entries[0].state, ==, HV_ENTRY_FILLING);
  assert_means (books (stage, OURS).entries[0].assigned, 4000, 11500);
  g_assert_cmpint (next_arrival (stage), ==, HV_SECONDS (24));

  int32_t slot = books (stage, OURS).entries[0].slot;

  g_assert_cmpint (stage->world->units[slot].id, ==,
                   hv_unit_id (OURS, HV_TANK, HV_PRODUCED_WAVE, 0));
  g_assert_cmpint (stage->world->units[slot].task, ==, HV_TASK_CROSS);
  g_assert_cmpint (hv_intake_report (stage->setup, stage->world, slot).queue_entry, ==, 0);
}

PROMISE (a_defender_makes_for_the_village)
{
  produce (stage, HV_DEFENDER, 100);
  enqueue (stage, HV_DEFENDER, HV_ENGINEER);
  stage_start (stage);

  HvEvent event = stage_await (stage, HV_EVENT_PRODUCED, HV_SECONDS (8));

  g_assert_cmpint (event.step, ==, HV_SECONDS (8));
  g_assert_cmpint (stage->world->units[event.unit].task, ==, HV_TASK_OBJECTIVE);
  g_assert_cmpint (event.known_to, ==, 1 << HV_DEFENDER);
}

PROMISE (nothing_is_built_while_production_is_off)
{
  produce (stage, HV_DEFENDER, 100);
  enqueue (stage, OURS, HV_INFANTRY);
  stage_start (stage);
  assert_never_comes (stage, HV_EVENT_PRODUCED, 60);
  g_assert_cmpint (books (stage, OURS).entries[0].state, ==, HV_ENTRY_IDLE);
  assert_means (books (stage, OURS).spare, 0, 0);
}

PROMISE (each_entry_takes_only_what_those_before_it_leave)
{
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_INFANTRY);
  enqueue (stage, OURS, HV_TANK);
  enqueue (stage, OURS, HV_IFV);
  stage_start (stage);
  stage_run_to (stage, HV_SECONDS (6));
  assert_means (books (stage, OURS).entries[0].assigned, 6000, 2000);
  assert_means (books (stage, OURS).entries[1].assigned, 0, 4000);
  g_assert_cmpint (books (stage, OURS).entries[2].state, ==, HV_ENTRY_QUEUED);
  g_assert_cmpint (next_arrival (stage), ==, HV_SECONDS (10));
  g_assert_cmpint (next_arrival (stage), ==, HV_SECONDS (14));
  g_assert_cmpint (next_arrival (stage), ==, HV_SECONDS (21));
}

PROMISE (an_early_entry_keeps_what_it_has_and_lets_the_next_pass)
{
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_INFANTRY)->earliest = 50;
  enqueue (stage, OURS, HV_INFANTRY);
  stage_start (stage);
  g_assert_cmpint (next_arrival (stage), ==, HV_SECONDS (20));
  g_assert_cmpint (books (stage, OURS).entries[0].state, ==, HV_ENTRY_READY);
  g_assert_cmpint (hv_unit_ordinal (&stage->world->units[books (stage, OURS).entries[1].slot]), ==,
                   1);
  g_assert_cmpint (next_arrival (stage), ==, HV_SECONDS (50));
}

PROMISE (a_unit_enters_at_its_entry_point_counted_round)
{
  HvPosts *points = &stage->spec.sides[OURS].posts[HV_POSTS_ENTRY];

  points->count = 2;
  points->posts[0].at = FIELD;
  points->posts[1].at = beside (FIELD, 40, 0);
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_INFANTRY)->entry = 1;
  enqueue (stage, OURS, HV_INFANTRY)->entry = 2;
  stage_start (stage);
  for (int point = 1; point >= 0; point--)
    g_assert_true (hv_point_equal (stage_await (stage, HV_EVENT_PRODUCED, HV_SECONDS (10)).at,
                                   points->posts[point].at));
}

PROMISE (a_cancellation_counts_up_to_the_second_of_arrival)
{
  HvQueueEntry *entry = enqueue (stage, OURS, HV_INFANTRY);

  produce (stage, OURS, 100);
  for (entry->cancel_at = 10; entry->cancel_at <= 11; entry->cancel_at++)
    {
      stage_start (stage);
      stage_run_to (stage, HV_SECONDS (15));
      g_assert_cmpint (stage_count (stage, HV_EVENT_PRODUCED), ==, entry->cancel_at == 11);
      g_assert_cmpint (stage_count (stage, HV_EVENT_PRODUCTION_CANCELLED), ==,
                       entry->cancel_at == 10);
    }
}

PROMISE (what_a_cancelled_entry_held_comes_back_after_the_delay)
{
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_TANK)->cancel_at = 7;
  stage_start (stage);

  HvEvent cancelled = stage_await (stage, HV_EVENT_PRODUCTION_CANCELLED, HV_SECONDS (7));

  g_assert_cmpint (cancelled.before, ==, 4000);
  g_assert_cmpint (cancelled.after, ==, 6000);
  stage_run_to (stage, HV_SECONDS (37) - 1);
  assert_means (books (stage, OURS).in_transit, 4000, 6000);
  g_assert_cmpint (stage_await (stage, HV_EVENT_RETURNED, 1).after, ==, 6000);
  assert_means (books (stage, OURS).in_transit, 0, 0);
  assert_means (books (stage, OURS).spare, 37000, 37000);
}

PROMISE (losing_the_depot_cancels_what_has_not_arrived)
{
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_INFANTRY);
  enqueue (stage, OURS, HV_INFANTRY);
  stage_start (stage);
  stage_run_to (stage, HV_SECONDS (13));
  stage_destroy (stage, stage_site (stage, OURS, HV_STORE_DEPOT));
  g_assert_cmpint (stage_await (stage, HV_EVENT_PRODUCTION_CANCELLED, HV_SECONDS (1)).amount, ==,
                   1);
  g_assert_cmpint (books (stage, OURS).entries[0].state, ==, HV_ENTRY_ARRIVED);
  g_assert_cmpint (books (stage, OURS).entries[1].state, ==, HV_ENTRY_ABANDONED);
  assert_means (books (stage, OURS).in_transit, 3000, 2000);
  assert_never_comes (stage, HV_EVENT_PRODUCED, 60);
}

PROMISE (the_attacker_lasts_while_a_unit_can_still_arrive)
{
  HvQueueEntry *entry = enqueue (stage, OURS, HV_INFANTRY);

  stage->setup_flags = 0;
  stage->general->duration = 180;
  produce (stage, OURS, 100);
  for (entry->earliest = 180; entry->earliest <= 181; entry->earliest++)
    {
      stage_start (stage);
      stage_run (stage, HV_SECONDS (180));
      g_assert_cmpint (stage->world->objective.end_reason, ==,
                       entry->earliest == 180 ? HV_END_TIME_LIMIT : HV_END_ATTACKERS_DESTROYED);
    }
}

PROMISE (the_attacker_is_destroyed_if_its_queue_cannot_be_paid_for)
{
  stage->setup_flags = 0;
  produce (stage, OURS, 100);
  stage->attacker->equipment_rate = 0;
  enqueue (stage, OURS, HV_INFANTRY);
  stage_start (stage);
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (stage->world->objective.end_reason, ==, HV_END_ATTACKERS_DESTROYED);
}

PROMISE (a_cancellation_ends_the_battle_no_sooner_than_it_comes)
{
  stage->setup_flags = 0;
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_INFANTRY)->cancel_at = 8;
  stage_start (stage);
  g_assert_cmpint (stage_await (stage, HV_EVENT_ENDED, HV_SECONDS (9)).step, ==, HV_SECONDS (8));
}

PROMISE (only_units_that_will_arrive_in_time_count_as_to_come)
{
  stage->general->duration = 180;
  stage->spares = 0;
  stage->attacker->waves = 1;
  stage->attacker->reinforcement_tanks = 2;
  produce (stage, OURS, 100);
  enqueue (stage, OURS, HV_TANK);
  enqueue (stage, OURS, HV_TANK)->earliest = 180;
  enqueue (stage, OURS, HV_TANK)->earliest = 181;
  enqueue (stage, OURS, HV_TANK)->cancel_at = 5;
  stage_start (stage);
  g_assert_cmpint (hv_side_report (stage->setup, stage->world, OURS).waiting[HV_TANK], ==, 4);
  g_assert_cmpint (books (stage, OURS).entries[2].due_at, ==, HV_NONE);

  int32_t due = books (stage, OURS).entries[0].due_at;

  g_assert_cmpint (next_arrival (stage), ==, due);
  stage_run_to (stage, HV_SECONDS (30));
  g_assert_cmpint (hv_side_report (stage->setup, stage->world, OURS).waiting[HV_TANK], ==, 1);
}

PROMISE (swapping_sides_swaps_the_queues)
{
  enqueue (stage, OURS, HV_IFV);
  hv_params_swap_sides (&stage->params);
  g_assert_cmpint (stage->params.queues[OURS].count, ==, 0);
  g_assert_cmpint (stage->params.queues[HV_DEFENDER].entries[0].type, ==, HV_IFV);
}
