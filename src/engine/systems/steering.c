#include "engine/systems/steering.h"

#include "engine/options/lines/road-damage.h"
#include "engine/options/troops/fatigue.h"
#include "engine/shortcuts.h"
#include "engine/systems/avoidance.h"
#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/detour.h"

#define HALTED_THINK_PERIOD 15

#define SLOWEST_PACE 930 /* thousandths; units of a type differ a little */
#define SLOW_DECK_PERCENT 55
#define ENGAGING_PERCENT 60
#define SUPPRESSED_LOSS_PERCENT 50 /* at full suppression */
#define SLOPE_PROBE HV_MAP_UNITS (2)
#define SLOPE_LOSS_PERCENT 120 /* on a climb of one in one */
#define STEEPEST_PERCENT 45

#define LEAST_GAIN (HV_MAP_UNIT * 2 / 5)
#define HEADWAY HV_MAP_UNITS (6)
#define DETOUR_TOLERANCE HV_MAP_UNIT

static void
stop (HvBattle *battle, HvUnit *unit)
{
  unit->speed = 0;
  hv_unit_put_in (battle, unit, HV_SET_DRIVING, false);
}

void
hv_halt (HvBattle *battle, HvUnit *unit, HvStatus reason)
{
  stop (battle, unit);
  unit->status = reason;
  hv_unit_set_timer (battle, unit, HV_TIMER_THINK,
                     hv_now (battle)
                         + (reason == HV_STATUS_QUEUEING || reason == HV_STATUS_BLOCKED
                                ? HV_THINK_PERIOD
                                : HALTED_THINK_PERIOD));
}

void
hv_interrupt (HvBattle *battle, HvUnit *unit)
{
  if (!hv_type_is (unit->type, HV_TRAIT_MOBILE) || unit->think_at == HV_FOR_EVER)
    return;
  stop (battle, unit);
  hv_unit_wake (battle, unit);
}

static int32_t
slope_percent (const HvBattle *battle, const HvUnit *unit, const HvCell *here, int32_t course)
{
  const HvCell *ahead = hv_map_cell (
      battle->map, hv_map_clamp (battle->map, hv_point_ahead (unit->at, course, SLOPE_PROBE)));
  int32_t climb = (ahead->surface - here->surface) * HV_HEIGHT_GRAIN;

  return hv_clamp (100 - hv_scale (climb, SLOPE_LOSS_PERCENT, (int64_t) SLOPE_PROBE),
                   STEEPEST_PERCENT, 100);
}

/* Every factor is at most 1, so nothing outruns the set-up's fastest hull. */
static int32_t
going_speed (const HvBattle *battle, HvUnit *unit, int32_t course)
{
  const HvCell *here = hv_map_cell (battle->map, unit->at);
  int32_t crossing = hv_cell_crossing (here);

  if (unit->pace == 0)
    unit->pace = SLOWEST_PACE
                 + hv_roll (hv_dice (battle->world->seed, unit->id, HV_DRAW_PACE, 0), 0,
                            HV_MILLI - SLOWEST_PACE + 1);

  int32_t speed =
      hv_scale (hv_kind (battle, unit)->ground_speeds[hv_cell_ground (here)], unit->pace, HV_MILLI);
  if (crossing == HV_NONE)
    speed = hv_percent_of (speed, slope_percent (battle, unit, here, course));
  else if (hv_deck_is_slow (battle, crossing))
    speed = hv_percent_of (speed, SLOW_DECK_PERCENT);
  if (unit->suppression.value > 0)
    speed -= hv_scale (speed, (int64_t) hv_suppression (battle, unit) * SUPPRESSED_LOSS_PERCENT,
                       (int64_t) HV_POINTS (100) * 100);
  if (crossing == HV_NONE && hv_target_of (battle, unit) != NULL)
    speed = hv_percent_of (speed, ENGAGING_PERCENT);
  if (hv_option_is_on (battle, HV_OPTION_FATIGUE))
    speed = hv_tired_speed (battle, unit, speed);
  if (hv_option_is_on (battle, HV_OPTION_ROAD_DAMAGE))
    speed = hv_road_speed (battle, unit, speed);
  return speed;
}

static void
take_aim_afresh (HvProgress *progress)
{
  progress->closest_to_aim = INT32_MAX;
  progress->stalled_steps = 0;
  progress->swerve = 0;
}

/* Headway is being nearer the waypoint than ever, and well away from where that was last so. */
static void
note_headway (HvUnit *unit, int32_t distance)
{
  HvProgress *progress = &unit->progress;

  if (distance >= progress->closest)
    return;
  if (progress->closest != INT32_MAX && !hv_within (unit->at, progress->anchor, HEADWAY))
    {
      progress->anchor = unit->at;
      progress->setbacks = 0;
      progress->jammed_steps = 0;
    }
  progress->closest = distance;
}

static HvBearing
follow_detour (HvBattle *battle, HvUnit *unit, HvBearing to_waypoint)
{
  HvProgress *progress = &unit->progress;

  while (progress->detour_count > 0
         && hv_within (unit->at, hv_detour_point (progress), DETOUR_TOLERANCE))
    {
      progress->detour_count--;
      take_aim_afresh (progress);
      if (progress->detour_count == 0 && progress->is_cut_short)
        {
          hv_plan_detour (battle, unit);
          break;
        }
    }
  return progress->detour_count > 0 ? hv_bearing (unit->at, hv_detour_point (progress))
                                    : to_waypoint;
}

/* The bearing to steer by: the waypoint's, or after a stall that of a way round. */
static HvBearing
take_aim (HvBattle *battle, HvUnit *unit, HvPoint waypoint)
{
  HvProgress *progress = &unit->progress;
  HvBearing to_waypoint = hv_bearing (unit->at, waypoint);

  if (!hv_point_equal (waypoint, progress->waypoint))
    {
      progress->waypoint = waypoint;
      progress->closest = INT32_MAX;
      progress->detour_count = 0;
      take_aim_afresh (progress);
    }
  note_headway (unit, to_waypoint.length);

  HvBearing aim = follow_detour (battle, unit, to_waypoint);
  bool is_stalled = progress->stalled_steps >= HV_STALL_AFTER;

  if (aim.length <= progress->closest_to_aim - LEAST_GAIN)
    {
      progress->closest_to_aim = aim.length;
      progress->stalled_steps = 0;
    }
  if (!is_stalled)
    return aim;

  progress->setbacks++;
  take_aim_afresh (progress);
  hv_plan_detour (battle, unit);
  unit->status = HV_STATUS_BLOCKED;
  return follow_detour (battle, unit, to_waypoint);
}

void
hv_steer (HvBattle *battle, HvUnit *unit, HvIntent intent)
{
  HvBearing aim = take_aim (battle, unit, intent.waypoint);
  HvManoeuvre manoeuvre =
      hv_choose_manoeuvre (battle, unit, aim, going_speed (battle, unit, aim.angle));

  unit->progress.was_bumped = false;
  if (manoeuvre.speed == 0)
    {
      hv_halt (battle, unit,
               hv_kind (battle, unit)->speed > 0 ? HV_STATUS_BLOCKED : HV_STATUS_HOLDING);
      return;
    }

  bool is_on_its_way = manoeuvre.status == HV_STATUS_ADVANCING && unit->progress.detour_count == 0;
  unit->status = is_on_its_way                           ? intent.status
                 : manoeuvre.status == HV_STATUS_PUSHING ? HV_STATUS_PUSHING
                                                         : HV_STATUS_STEERING;
  unit->course = manoeuvre.course;
  unit->speed = manoeuvre.speed;
  unit->fuel_per_step = hv_kind_fuel_for (hv_kind (battle, unit), unit->speed);
  hv_set_stride (unit);
  hv_unit_put_in (battle, unit, HV_SET_DRIVING, true);

  /* It thinks again no later than it would reach its aim, and so never overshoots. */
  int32_t steps = aim.length >= unit->speed * HV_THINK_PERIOD
                      ? HV_THINK_PERIOD
                      : hv_max (1, aim.length / unit->speed);
  hv_unit_set_timer (battle, unit, HV_TIMER_THINK, hv_now (battle) + steps);
}
