#include "engine/systems/avoidance.h"

#include "engine/scan.h"
#include "engine/systems/steering.h"

#define MOST_OBSTACLES 32
#define LEAST_LOOK HV_MAP_UNITS (4)
#define LOOK_STEPS 16
#define SHORT_LOOK (HV_MAP_UNIT * 3 / 2)
#define LEAST_PROBE (HV_MAP_UNIT * 3 / 4)
#define ELBOW_ROOM (HV_MAP_UNIT * 2 / 5)

#define SWERVE_STEP HV_DEGREES (15)
#define EASY_SWERVE HV_DEGREES (76)
#define WIDEST_SWERVE HV_DEGREES (106)

#define FOLLOW_WITHIN HV_DEGREES (50)
#define FOLLOW_SPEED_PERCENT 80 /* anything slower is overtaken */
#define FOLLOW_GAP HV_MAP_UNITS (2)
#define PUSH_SPEED_PERCENT 35

typedef struct
{
  HvPoint offset;
  int32_t reach; /* the two radii */
  bool is_pushable;
} Obstacle;

typedef struct
{
  const HvMap *map;
  const HvUnit *unit;
  int32_t clearance;
  int32_t look, margin;
  bool is_pushing;
  bool sees_wreck, is_at_wreck;
  int32_t count;
  Obstacle obstacles[MOST_OBSTACLES];
} View;

static inline bool
ground_is_clear (const View *view, int32_t course)
{
  const HvCell *cell = hv_map_cell (view->map, view->unit->at);

  /* Each cell says how far the next probe can safely jump. */
  for (int32_t along = 0;;)
    {
      along += hv_max (LEAST_PROBE, (cell->clearance - view->clearance) * HV_CLEARANCE_GRAIN);
      if (along > hv_max (view->look, LEAST_PROBE))
        return true;
      cell = hv_map_cell (view->map, hv_point_ahead (view->unit->at, course, along));
      if (!hv_cell_admits (cell, view->clearance, view->unit->route.permit))
        return false;
    }
}

static bool
is_clear (const View *view, int32_t course)
{
  for (const Obstacle *obstacle = view->obstacles; obstacle < view->obstacles + view->count;
       obstacle++)
    {
      HvPoint local = hv_offset_seen_facing (obstacle->offset, course);

      if (local.x > 0
          && hv_square (hv_max (0, local.x - view->look)) + hv_square (local.y)
                 < hv_square (obstacle->reach + view->margin)
          && !(view->is_pushing && obstacle->is_pushable))
        return false;
    }
  return ground_is_clear (view, course);
}

/* Something ahead that goes the same way at much the same speed is followed, not passed. */
static bool
is_leading (const HvUnit *unit, const HvUnit *other, int32_t course, int32_t speed)
{
  return hv_unit_is_in (other, HV_SET_DRIVING) && !unit->progress.was_bumped
         && !other->progress.was_bumped
         && hv_abs (hv_turn_between (course, other->heading)) < FOLLOW_WITHIN
         && other->speed >= hv_percent_of (speed, FOLLOW_SPEED_PERCENT);
}

static void
note_neighbour (HvNeighbours *neighbours, const HvUnit *hull, int32_t reach)
{
  if (neighbours->count == HV_MOST_NEIGHBOURS)
    neighbours->count = HV_NONE;
  if (neighbours->count == HV_NONE)
    return;
  neighbours->list[neighbours->count].hull = hull;
  neighbours->list[neighbours->count++].reach_squared = hv_square (reach);
}

/* Lists the hulls in view, and those that it could touch before it next thinks. Returns the speed
 * that keeps it behind whatever it follows. */
static int32_t
look_around (HvBattle *battle, View *view, int32_t course, int32_t speed)
{
  const HvUnit *unit = view->unit;
  const int32_t radius = hv_kind (battle, unit)->radius;
  const int32_t closing = (speed + 2 + battle->setup->fastest_hull) * HV_THINK_PERIOD;
  const int32_t sight = view->look + view->margin;
  int32_t following_speed = speed;
  HvNeighbours unkept, *neighbours = battle->shortcuts
                                         ? &battle->shortcuts->neighbours[hv_slot (battle, unit)]
                                         : &unkept;

  neighbours->count = hv_increments (speed) == 1
                              && hv_cell_admits (hv_map_cell (view->map, unit->at), view->clearance,
                                                 unit->route.permit)
                          ? 0
                          : HV_NONE;
  HV_EACH_NEAR (other, battle, HV_SET_HULLS, unit->at,
                radius + battle->setup->widest_hull + hv_max (sight, closing))
    {
      int32_t reach = radius + hv_kind (battle, other)->radius;
      int64_t distance = hv_distance_squared (unit->at, other->at);

      if (other == unit)
        continue;
      if (distance <= hv_square (reach + closing))
        note_neighbour (neighbours, other, reach);
      if (distance > hv_square (reach + sight) || view->count == MOST_OBSTACLES)
        continue;

      Obstacle obstacle = { hv_point_subtract (other->at, unit->at), reach,
                            hv_can_push (battle, unit, other) };
      if (is_leading (unit, other, course, speed))
        {
          HvPoint local = hv_offset_seen_facing (obstacle.offset, course);

          if (local.x > hv_abs (local.y))
            {
              if (hv_abs (local.y) < reach && distance < hv_square (reach + FOLLOW_GAP))
                following_speed = hv_min (following_speed, other->speed);
              continue;
            }
        }
      view->sees_wreck |= obstacle.is_pushable;
      view->is_at_wreck |=
          obstacle.is_pushable && distance <= hv_square (reach + speed * HV_THINK_PERIOD);
      view->obstacles[view->count++] = obstacle;
    }

  return following_speed;
}

/* Fans out from the wanted course. Once it has picked a side it keeps to it, and to its present
 * course while no straighter one is clear, so that it does not dither. */
static bool
find_swerve (const View *view, HvUnit *unit, int32_t wanted, int32_t widest, int32_t *course)
{
  int32_t *side = &unit->progress.swerve;
  int32_t present = *side * hv_turn_between (wanted, unit->course);

  for (int32_t turn = SWERVE_STEP; turn <= widest; turn += SWERVE_STEP)
    {
      if (present > turn - SWERVE_STEP && present <= turn && is_clear (view, unit->course))
        {
          *course = unit->course;
          return true;
        }
      /* Right first, so that two who meet head-on pass each other. */
      for (int32_t way = -1; way <= 1; way += 2)
        {
          *course = hv_angle_wrap (wanted + way * turn);
          if (*side != -way && is_clear (view, *course))
            {
              *side = way;
              return true;
            }
        }
    }
  return false;
}

static bool
can_push_through (View *view, int32_t course)
{
  view->is_pushing = true;
  bool is_open = view->sees_wreck && is_clear (view, course);
  view->is_pushing = false;
  return is_open;
}

HvManoeuvre
hv_choose_manoeuvre (HvBattle *battle, HvUnit *unit, HvBearing aim, int32_t speed)
{
  HvProgress *progress = &unit->progress;

  HvManoeuvre swerve = { HV_STATUS_STEERING, aim.angle, speed };
  View view;

  view.map = battle->map;
  view.unit = unit;
  view.clearance = hv_kind (battle, unit)->clearance;
  view.look = hv_min (aim.length, LEAST_LOOK + speed * LOOK_STEPS);
  view.margin = progress->detour_count > 0 ? 0 : ELBOW_ROOM;
  view.is_pushing = view.sees_wreck = view.is_at_wreck = false;
  view.count = 0;

  speed = look_around (battle, &view, aim.angle, speed);
  if (is_clear (&view, aim.angle))
    {
      progress->swerve = 0;
      return (HvManoeuvre){ HV_STATUS_ADVANCING, aim.angle, speed };
    }

  /* A wreck is gone round where that is easy, unless a search has found pushing the better way. */
  HvManoeuvre push = { HV_STATUS_PUSHING, aim.angle,
                       view.is_at_wreck ? hv_percent_of (speed, PUSH_SPEED_PERCENT) : speed };
  bool is_on_detour = progress->detour_count > 0;

  if ((is_on_detour ? progress->must_push : unit->status == HV_STATUS_PUSHING)
      && can_push_through (&view, aim.angle))
    return push;
  if (!is_on_detour && find_swerve (&view, unit, aim.angle, EASY_SWERVE, &swerve.course))
    return swerve;
  if (!is_on_detour && progress->setbacks == 0 && can_push_through (&view, aim.angle))
    return push;

  /* In a tight spot it looks only just ahead. Once a search has failed, it does not wander. */
  view.look = hv_min (view.look, SHORT_LOOK);
  view.margin = 0;
  if (is_clear (&view, aim.angle) && (progress->swerve == 0 || is_on_detour))
    return (HvManoeuvre){ HV_STATUS_STEERING, aim.angle, speed };
  if (find_swerve (&view, unit, aim.angle,
                   progress->setbacks > 0 && !is_on_detour ? EASY_SWERVE : WIDEST_SWERVE,
                   &swerve.course))
    return swerve;
  progress->swerve = 0;
  return (HvManoeuvre){ HV_STATUS_BLOCKED, unit->heading, 0 };
}
