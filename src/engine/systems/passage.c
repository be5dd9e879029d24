#include "engine/systems/passage.h"

#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/systems.h"

#define MOUTH HV_MAP_UNITS (4)    /* how far short of the span a unit lines up */
#define RUN_OUT HV_MAP_UNITS (8)  /* how far past it the unit aims */
#define CLEAR_BY HV_MAP_UNITS (4) /* how far past it the passage ends */
#define LINED_UP HV_MAP_UNITS (3)
#define KERB HV_MAP_UNITS (2)
#define KEEP_RIGHT (HV_MAP_UNIT * 3 / 2) /* so that a wreck leaves half the deck free */

#define HEAD_OF_QUEUE HV_MAP_UNITS (12) /* from the mouth */
#define HEAD_OF_WAIT HV_MAP_UNITS (18)  /* the same, at a closed crossing */
#define TIME_TO_REACH_SPAN HV_SECONDS (9)
#define PATIENCE HV_SECONDS (22)
#define LONGEST_QUEUE HV_MAP_UNITS (110)
#define QUEUE_GAP HV_MAP_UNITS (3)

static int32_t
direction_over (const HvBattle *battle, const HvUnit *unit)
{
  return battle->map->crossings[unit->route.crossing].angle
         + (unit->route.from_bank == HV_SOUTH_BANK ? 0 : HV_FULL_TURN / 2);
}

static bool
takes_turns (const HvBattle *battle, const HvUnit *unit)
{
  return battle->map->crossings[unit->route.crossing].is_bridge
         && hv_type_is (unit->type, HV_TRAIT_VEHICLE);
}

/* A point in the unit's own lane, `beyond` past the span's end on that bank. */
static HvPoint
lane_point (const HvBattle *battle, const HvUnit *unit, int bank, int32_t beyond)
{
  int32_t crossing = unit->route.crossing, over = direction_over (battle, unit);
  int32_t leeway = hv_max (0, battle->map->spec.crossings[crossing].width / 2
                                  - hv_kind (battle, unit)->radius - KERB);
  int32_t lane = takes_turns (battle, unit)
                     ? -hv_min (leeway, KEEP_RIGHT)
                     : hv_roll_spread (hv_dice (battle->world->seed, unit->id, HV_DRAW_LANE, 0),
                                       crossing, leeway);
  HvPoint on_axis = hv_point_ahead (battle->map->crossings[crossing].ends[bank], over,
                                    bank == unit->route.from_bank ? -beyond : beyond);

  return hv_point_ahead (on_axis, over + HV_FULL_TURN / 4, lane);
}

static void
line_up (HvBattle *battle, HvUnit *unit)
{
  unit->route.passage = HV_PASSAGE_LINING_UP;
  unit->route.goal = lane_point (battle, unit, unit->route.from_bank, MOUTH);
}

static void
go_over (HvBattle *battle, HvUnit *unit, HvPassage passage)
{
  unit->route.passage = passage;
  unit->route.goal = lane_point (battle, unit, 1 - unit->route.from_bank, RUN_OUT);
}

bool
hv_passage_has_queue (const HvBattle *battle, const HvUnit *unit, int32_t crossing)
{
  int32_t waiting = battle->world->crossings[crossing].queue_length;

  return waiting > 0 && !hv_type_is_squad (unit->type)
         && hv_within (unit->at, battle->map->crossings[crossing].ends[hv_bank_of (battle, unit)],
                       hv_min (LONGEST_QUEUE, HEAD_OF_WAIT + (waiting + 2) * HV_MAP_UNITS (8)));
}

void
hv_passage_begin (HvBattle *battle, HvUnit *unit, int32_t crossing)
{
  unit->route.crossing = crossing;
  unit->route.from_bank = hv_bank_of (battle, unit);
  line_up (battle, unit);
}

/* Whether it is on the span, or beyond it. */
static bool
has_set_out (const HvBattle *battle, const HvUnit *unit)
{
  return hv_is_on_span (battle, unit)
         || (int32_t) hv_bank_of (battle, unit) != unit->route.from_bank;
}

static void
leave_queue (HvBattle *battle, HvUnit *unit)
{
  if (unit->route.queued_since != HV_NONE)
    battle->world->crossings[unit->route.crossing].queue_length--;
  unit->route.queued_since = HV_NONE;
}

static void
pass_the_turn_on (HvBattle *battle, const HvUnit *unit)
{
  HvCrossing *bridge = &battle->world->crossings[unit->route.crossing];

  if (bridge->holder == hv_slot (battle, unit))
    bridge->holder = HV_NONE;
}

void
hv_passage_abandon (HvBattle *battle, HvUnit *unit)
{
  if (unit->route.passage == HV_PASSAGE_NONE)
    return;
  leave_queue (battle, unit);
  if (unit->health == 0
      && battle->world->crossings[unit->route.crossing].holder == hv_slot (battle, unit))
    battle->world->crossings[unit->route.crossing].moved_at = hv_now (battle);
  pass_the_turn_on (battle, unit);
  unit->route.passage = HV_PASSAGE_NONE;
  unit->route.permit = HV_NONE;
}

/* One that is on the span keeps its permit to be there, but must wait for its turn again. */
void
hv_passage_stand_aside (HvBattle *battle, HvUnit *unit)
{
  if (unit->route.permit == HV_NONE)
    return;

  pass_the_turn_on (battle, unit);
  if (!has_set_out (battle, unit))
    {
      unit->route.permit = HV_NONE;
      line_up (battle, unit);
    }
}

bool
hv_passage_is_hopeless (const HvBattle *battle, const HvUnit *unit)
{
  const HvRoute *route = &unit->route;

  if (route->passage == HV_PASSAGE_NONE)
    return false;
  if (route->queued_since != HV_NONE)
    return route->permit == HV_NONE
           && hv_now (battle)
                      - hv_max (hv_max (route->queued_since,
                                        battle->world->crossings[route->crossing].moved_at),
                                route->shunned_until)
                  >= PATIENCE;
  return unit->progress.setbacks >= HV_SETBACKS_TO_GIVE_UP;
}

void
hv_passage_give_up (HvBattle *battle, HvUnit *unit)
{
  unit->progress.setbacks = 0;
  if (!has_set_out (battle, unit))
    {
      hv_passage_abandon (battle, unit);
      return;
    }
  /* If it cannot back out either, it tries forward again. */
  unit->route.from_bank = 1 - unit->route.from_bank;
  go_over (battle, unit,
           unit->route.passage == HV_PASSAGE_BACKING_OUT ? HV_PASSAGE_GOING_OVER
                                                         : HV_PASSAGE_BACKING_OUT);
}

static bool
is_at_head (const HvUnit *unit)
{
  return unit->route.permit != HV_NONE || hv_within (unit->at, unit->route.goal, HEAD_OF_QUEUE);
}

/* Of those at the head of the queue on either bank, the one that has waited longest goes. */
static bool
is_next (const HvBattle *battle, const HvUnit *unit)
{
  const HvPoint *ends = battle->map->crossings[unit->route.crossing].ends;
  int32_t since = unit->route.queued_since != HV_NONE ? unit->route.queued_since : hv_now (battle);

  if (battle->world->crossings[unit->route.crossing].holder != HV_NONE)
    return false;
  HV_EACH_ALONG (other, battle, HV_SET_HULLS, ends[0], ends[1],
                 MOUTH + KEEP_RIGHT + HEAD_OF_QUEUE + HV_MAP_UNIT)
    if (other->status == HV_STATUS_QUEUEING && other->route.crossing == unit->route.crossing
        && other->route.queued_since != HV_NONE && other->route.queued_since < since
        && is_at_head (other))
      return false;
  return true;
}

static bool
is_ahead_in_line (const HvBattle *battle, const HvUnit *other, const HvUnit *unit, bool is_open)
{
  const HvRoute *route = &other->route;
  bool is_held_up = other->progress.setbacks > 0 || other->status == HV_STATUS_ENGAGING
                    || other->status == HV_STATUS_RESUPPLYING || !hv_is_ready (battle, other)
                    || hv_is_out_of_fuel (battle, other);

  return route->passage == HV_PASSAGE_LINING_UP && route->crossing == unit->route.crossing
         && route->from_bank == unit->route.from_bank && route->permit == HV_NONE && !is_held_up
         && (!is_open || takes_turns (battle, other));
}

/* Each unit waits a hull's length further back for every one that is ahead of it, so that a line
 * forms and not a crowd for the guns to find. */
static bool
has_reached_its_place (const HvBattle *battle, const HvUnit *unit, int32_t head)
{
  HvPoint end = battle->map->crossings[unit->route.crossing].ends[unit->route.from_bank];
  bool is_open = hv_crossing_is_open (battle, unit->route.crossing);
  int32_t distance = hv_distance (unit->at, end), place = MOUTH + head;

  if (distance > LONGEST_QUEUE)
    return false;
  HV_EACH_NEAR (other, battle, HV_SET_IN_PLAY + unit->side, end, distance)
    if (hv_distance_squared (other->at, end) < hv_distance_squared (unit->at, end)
        && is_ahead_in_line (battle, other, unit, is_open))
      place += 2 * hv_kind (battle, other)->radius + QUEUE_GAP;
  return place > MOUTH + head && distance <= place;
}

static HvIntent
wait_for_opening (HvBattle *battle, HvUnit *unit)
{
  leave_queue (battle, unit);
  if (unit->route.passage != HV_PASSAGE_LINING_UP)
    line_up (battle, unit);
  if (hv_within (unit->at, unit->route.goal, HEAD_OF_WAIT)
      || has_reached_its_place (battle, unit, HEAD_OF_WAIT))
    return hv_intent_stand (HV_STATUS_WAITING_FOR_CROSSING);
  return hv_intent_go (unit->route.goal);
}

static HvIntent
ask_for_permit (HvBattle *battle, HvUnit *unit)
{
  HvCrossing *crossing = &battle->world->crossings[unit->route.crossing];
  bool must_wait = takes_turns (battle, unit)
                   && (is_at_head (unit) ? !is_next (battle, unit)
                                         : has_reached_its_place (battle, unit, HEAD_OF_QUEUE));

  if (must_wait)
    {
      if (unit->route.queued_since == HV_NONE)
        {
          unit->route.queued_since = hv_now (battle);
          crossing->queue_length++;
        }
      return hv_intent_stand (HV_STATUS_QUEUEING);
    }
  if (is_at_head (unit))
    {
      leave_queue (battle, unit);
      unit->route.permit = unit->route.crossing;
      if (takes_turns (battle, unit))
        {
          crossing->holder = hv_slot (battle, unit);
          crossing->granted_at = hv_now (battle);
        }
    }
  return hv_intent_go (unit->route.goal);
}

/* Where the unit is from the near end of the span: x toward the far one, y to the left. */
static HvPoint
place_at_mouth (const HvBattle *battle, const HvUnit *unit)
{
  HvPoint end = battle->map->crossings[unit->route.crossing].ends[unit->route.from_bank];

  return hv_offset_seen_facing (hv_point_subtract (unit->at, end), direction_over (battle, unit));
}

/* It goes once it could drive straight on to the span. If it then swerves into the corner beside
 * a bridge, steering will not get it out, so it searches at once. */
static void
review_alignment (HvBattle *battle, HvUnit *unit)
{
  HvRoute *route = &unit->route;
  HvPoint place = place_at_mouth (battle, unit);
  int32_t half_width = battle->map->spec.crossings[route->crossing].width / 2;

  if (route->passage == HV_PASSAGE_LINING_UP)
    {
      if (hv_has_reached (unit, route->goal, LINED_UP)
          || hv_abs (place.y) + hv_kind (battle, unit)->radius + KERB <= half_width
          || hv_is_on_span (battle, unit))
        go_over (battle, unit, HV_PASSAGE_GOING_OVER);
    }
  else if (battle->map->crossings[route->crossing].is_bridge && hv_abs (place.y) > half_width
           && place.x > -KERB && unit->progress.setbacks == 0 && !has_set_out (battle, unit))
    unit->progress.stalled_steps = HV_STALL_AFTER;
}

/* The queue is moving while the vehicle whose turn it is makes headway on the span. One that
 * cannot even get there lets another try. */
static void
review_turn (HvBattle *battle, HvUnit *unit)
{
  HvCrossing *bridge = &battle->world->crossings[unit->route.crossing];

  if (bridge->holder != hv_slot (battle, unit))
    return;
  if (hv_is_on_span (battle, unit))
    {
      if (unit->route.passage == HV_PASSAGE_GOING_OVER
          && unit->progress.jammed_steps <= HV_THINK_PERIOD)
        bridge->moved_at = hv_now (battle);
    }
  else if (hv_now (battle) - bridge->granted_at >= TIME_TO_REACH_SPAN
           && !has_set_out (battle, unit))
    bridge->holder = HV_NONE;
}

static bool
is_over (const HvBattle *battle, const HvUnit *unit)
{
  int far_bank = 1 - unit->route.from_bank;

  if (hv_is_on_span (battle, unit) || (int) hv_bank_of (battle, unit) != far_bank)
    return false;

  HvPoint offset =
      hv_point_subtract (unit->at, battle->map->crossings[unit->route.crossing].ends[far_bank]);
  HvPoint place = hv_offset_seen_facing (offset, direction_over (battle, unit));

  /* Until it is well clear it keeps its permit, as its only way round a wreck may be back. */
  return !hv_crossing_is_open (battle, unit->route.crossing) || place.x >= CLEAR_BY
         || hv_abs (place.y)
                >= battle->map->spec.crossings[unit->route.crossing].width / 2 + CLEAR_BY;
}

static void
note_crossing (HvBattle *battle, const HvUnit *unit)
{
  HvWorld *world = battle->world;
  int32_t crossing = unit->route.crossing;

  world->crossings[crossing].crossed++;
  if (takes_turns (battle, unit))
    world->crossings[crossing].moved_at = hv_now (battle);
  world->tally.ford_crossings += !battle->map->crossings[crossing].is_bridge;
  if (unit->side == HV_ATTACKER && world->objective.crossed_at == HV_NONE)
    world->objective.crossed_at = hv_now (battle);
  hv_emit_unit_at_crossing (battle, HV_EVENT_CROSSED, unit, crossing, 0);
}

bool
hv_passage_continue (HvBattle *battle, HvUnit *unit, HvIntent *intent)
{
  HvRoute *route = &unit->route;

  if (route->passage != HV_PASSAGE_LINING_UP && is_over (battle, unit))
    {
      if (route->passage == HV_PASSAGE_GOING_OVER)
        note_crossing (battle, unit);
      hv_passage_abandon (battle, unit);
      return false;
    }

  if (!hv_crossing_is_open (battle, route->crossing))
    *intent = wait_for_opening (battle, unit);
  else if (route->permit == HV_NONE)
    {
      if (route->passage != HV_PASSAGE_LINING_UP)
        line_up (battle, unit);
      *intent = ask_for_permit (battle, unit);
    }
  else if (takes_turns (battle, unit)
           && battle->world->crossings[route->crossing].holder != hv_slot (battle, unit))
    *intent = ask_for_permit (battle, unit);
  else
    {
      review_alignment (battle, unit);
      review_turn (battle, unit);
      *intent = hv_intent_go (route->goal);
    }
  return true;
}
