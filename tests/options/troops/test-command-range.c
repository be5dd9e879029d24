/* What being out of command does to a unit. */
#define TOPIC "command-range"
#include "engine/promise.h"

#include "corruption.h"
#include "engine/options/troops/command-range.h"
#include "engine/options/troops/inspect.h"
#include "engine/shortcuts.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"
#include "engine/systems/passage.h"

#define INSIDE AT (300, 14) /* the last of the headquarters' reach */
#define OUTSIDE east_of (INSIDE, -HAIR)

static void
start (Stage *stage)
{
  stage->general->command_range = true;
  stage->general->command_reach = 80;
  stage_start (stage);
}

static HvUnit *
start_with_tank (Stage *stage, HvPoint at)
{
  start (stage);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, at);
  stage_run (stage, HV_COMMAND_PERIOD);
  return tank;
}

static HvCommandReport
report_of (const Stage *stage, const HvUnit *unit)
{
  return hv_command_report (stage->setup, stage->world, hv_slot (stage->battle, unit));
}

PROMISE (a_unit_loses_and_regains_command_at_the_edge_of_the_flood)
{
  HvUnit *tank = start_with_tank (stage, INSIDE);

  g_assert_true (report_of (stage, tank).is_in_command);
  g_assert_cmpint (report_of (stage, tank).travel, ==, report_of (stage, tank).reach);

  stage_move (stage, tank, OUTSIDE);
  HvEvent lost = stage_await (stage, HV_EVENT_COMMAND_LOST, HV_COMMAND_PERIOD);
  g_assert_cmpint (lost.unit, ==, hv_slot (stage->battle, tank));
  g_assert_cmpint (lost.other, ==, stage->world->forces[HV_ATTACKER].headquarters);
  g_assert_false (report_of (stage, tank).is_in_command);

  stage_run (stage, HV_SECONDS (2) - HV_COMMAND_PERIOD);
  stage_move (stage, tank, INSIDE);
  assert_comes (stage, HV_EVENT_COMMAND_REGAINED, 1);
  g_assert_cmpint (stage->world->options.command_net.steps_cut_off[HV_ATTACKER], ==,
                   HV_SECONDS (2));
}

PROMISE (a_lost_headquarters_commands_no_one)
{
  HvUnit *tank = start_with_tank (stage, beside (INSIDE, 60, 0));
  HvUnit *enemy = stage_put (stage, HV_DEFENDER, HV_TANK, AT (360, 386));

  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_HEADQUARTERS, 0));
  assert_comes (stage, HV_EVENT_COMMAND_LOST, 1);
  g_assert_false (report_of (stage, tank).is_in_command);
  g_assert_false (report_of (stage, tank).has_headquarters);
  g_assert_true (report_of (stage, enemy).is_in_command);
}

static int
steps_to_obey (Stage *stage, HvUnit *unit)
{
  int ordered_at = stage->world->step;

  hv_send_to_position (stage->battle, unit, beside (unit->at, 0, 20));
  while (!hv_unit_is_in (unit, HV_SET_DRIVING) && stage->world->step < HV_SECONDS (120))
    stage_run (stage, 1);
  return stage->world->step - ordered_at;
}

PROMISE (only_a_unit_out_of_command_takes_an_order_late)
{
  g_assert_cmpint (steps_to_obey (stage, start_with_tank (stage, INSIDE)), ==, 1);
  g_assert_cmpint (stage_count (stage, HV_EVENT_ORDER_DELAYED), ==, 0);

  assert_comes_at (steps_to_obey (stage, start_with_tank (stage, OUTSIDE)), HV_SECONDS (8));
  g_assert_cmpint (stage_count (stage, HV_EVENT_ORDER_DELAYED), ==, 1);
  g_assert_cmpint (stage->world->options.command_net.orders_delayed[HV_ATTACKER], ==, 1);
}

PROMISE (the_wait_ends_when_command_is_regained)
{
  HvUnit *tank = start_with_tank (stage, OUTSIDE);

  hv_send_to_position (stage->battle, tank, AT (340, 14));
  stage_run (stage, HV_SECONDS (2));
  g_assert_cmpint (tank->status, ==, HV_STATUS_AWAITING_ORDERS);
  g_assert_cmpint (report_of (stage, tank).orders_in, ==, HV_SECONDS (6));

  stage_move (stage, tank, INSIDE);
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (tank->status, ==, HV_STATUS_ADVANCING);
}

PROMISE (a_second_wait_comes_only_after_the_grace)
{
  for (int is_over = false; is_over <= true; is_over++)
    {
      HvUnit *tank = start_with_tank (stage, FIELD);

      hv_send_to_position (stage->battle, tank, FIELD);
      stage_run (stage, HV_SECONDS (8 + 12) - 1 + is_over);
      g_assert_cmpint (steps_to_obey (stage, tank) > 1, ==, is_over);
    }
}

PROMISE (repeated_orders_do_not_freeze_a_unit)
{
  HvUnit *tank = start_with_tank (stage, FIELD);
  HvPoint goal = beside (FIELD, 0, 120);

  for (int second = 0; second < 36; second++)
    {
      hv_send_to_position (stage->battle, tank, goal);
      stage_run (stage, HV_SECONDS (1));
    }
  g_assert_true (hv_within (tank->at, goal, HV_MAP_UNITS (3)));
  g_assert_cmpint (stage_count (stage, HV_EVENT_ORDER_DELAYED), ==, 2);
}

PROMISE (a_unit_gets_clear_of_a_crossing_before_it_waits)
{
  start (stage);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, AT (130, 165));
  stage_run (stage, HV_COMMAND_PERIOD);
  tank->task = HV_TASK_CROSS;
  tank->route.chosen_at = stage->world->step;
  hv_passage_begin (stage->battle, tank, WEST_BRIDGE);
  hv_unit_wake (stage->battle, tank);
  while (!hv_is_on_span (stage->battle, tank) && stage->world->step < HV_SECONDS (30))
    stage_run (stage, 1);
  g_assert_true (hv_is_on_span (stage->battle, tank));

  hv_give_task (stage->battle, tank, HV_TASK_CROSS);
  HvEvent delayed = stage_await (stage, HV_EVENT_ORDER_DELAYED, HV_SECONDS (20));
  g_assert_cmpint (stage_count (stage, HV_EVENT_CROSSED), ==, 1);
  g_assert_cmpint (stage_count (stage, HV_EVENT_ORDER_DELAYED), ==, 1);
  assert_near (hv_distance (delayed.at, stage->map->crossings[WEST_BRIDGE].ends[HV_NORTH_BANK]),
               HV_MAP_UNITS (18), HV_MAP_UNITS (2));
  stage_run (stage, HV_SECONDS (1));
  g_assert_cmpint (tank->status, ==, HV_STATUS_AWAITING_ORDERS);
}

PROMISE (recovery_is_halved_for_just_the_time_out_of_command)
{
  HvUnit *near = start_with_tank (stage, beside (INSIDE, 20, 0));
  HvUnit *far = stage_put (stage, HV_ATTACKER, HV_TANK, OUTSIDE);

  stage_run (stage, HV_COMMAND_PERIOD);
  near->suppression = far->suppression = (HvDrift){ HV_POINTS (90), stage->world->step };
  near->cohesion = far->cohesion = (HvDrift){ HV_POINTS (40), stage->world->step };
  stage_run (stage, HV_SECONDS (4) - 1);
  g_assert_cmpint (report_of (stage, far).by_isolation, ==, 500);
  stage_move (stage, far, INSIDE);
  stage_run (stage, HV_SECONDS (2) + 1);

  assert_near (hv_suppression (stage->battle, near), HV_POINTS (90 - 6 * 7), 100);
  assert_near (hv_suppression (stage->battle, far), HV_POINTS (90 - 4 * 7), 100);
  g_assert_cmpint (hv_cohesion (stage->battle, near), ==, HV_POINTS (40 + 9));
  g_assert_cmpint (hv_cohesion (stage->battle, far), ==, HV_POINTS (40 + 6));
}

PROMISE (without_the_rule_every_unit_is_in_command)
{
  stage_start (stage);

  HvUnit *tank = stage_put (stage, HV_ATTACKER, HV_TANK, FIELD);
  stage_run (stage, HV_COMMAND_PERIOD);
  g_assert_false (report_of (stage, tank).applies);
  g_assert_true (report_of (stage, tank).is_in_command);
  g_assert_cmpint (steps_to_obey (stage, tank), ==, 1);
}

PROMISE (a_net_or_a_link_that_departs_from_the_flood_is_caught)
{
  const HvInvariant rule = HV_INVARIANT_COMMAND_FOLLOWS_FLOOD;
  HvCommandLink *link = &start_with_tank (stage, OUTSIDE)->options.link;
  HvCommandNet *net = &stage->world->options.command_net;

  assert_caught (stage, &link->is_cut_off, false, rule);
  assert_caught (stage, &link->square, link->square + 1, rule);
  assert_caught (stage, &link->square, link->square - 2, rule); /* out of command too, but stale */
  assert_caught (stage, &link->square, INT32_MAX, rule);
  assert_caught (stage, &link->orders_at, stage->world->step + HV_ORDER_DELAY + 1, rule);
  assert_caught (stage, &net->open_crossings, 1, rule);
  assert_caught (stage, &net->areas[HV_DEFENDER].has_headquarters, false, rule);
  assert_caught (stage, &net->areas[HV_DEFENDER].to_crossing[WEST_FORD], 0, rule);
}
