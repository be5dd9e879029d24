/* Ground hulls turning and moving, one small checked increment at a time. */
#include "engine/systems/steering.h"
#include "engine/systems/systems.h"

#define PIVOT_BEYOND HV_DEGREES (40) /* further off its course than this, it turns on the spot */

static inline bool
touches (const HvBattle *battle, int32_t radius, HvPoint at, const HvUnit *other)
{
  return hv_distance_squared (at, other->at) < hv_square (radius + hv_kind (battle, other)->radius);
}

/* The first hull that the unit would overlap if it stood there, or NULL. */
static HvUnit *
find_hull_at (const HvBattle *battle, const HvUnit *unit, HvPoint at)
{
  int32_t radius = hv_kind (battle, unit)->radius;

  HV_EACH_NEAR (other, battle, HV_SET_HULLS, at, radius + battle->setup->widest_hull)
    if (other != unit && touches (battle, radius, at, other))
      return other;
  return NULL;
}

/* Where a stride ends. One that would enter a solid slides along it instead, if it can. */
static inline bool
find_footing (const HvMap *map, HvPoint from, HvPoint stride, int32_t clearance, int32_t permit,
              HvPoint *to)
{
  *to = hv_point_add (from, stride);
  if (hv_cell_admits (hv_map_cell (map, *to), clearance, permit))
    return true;
  *to = (HvPoint){ from.x + stride.x, from.y };
  if (stride.x != 0 && hv_cell_admits (hv_map_cell (map, *to), clearance, permit))
    return true;
  *to = (HvPoint){ from.x, from.y + stride.y };
  return stride.y != 0 && hv_cell_admits (hv_map_cell (map, *to), clearance, permit);
}

/* A wreck slews off to whichever side it already lies, or failing that gives way wherever nothing
 * is behind it. It moves once a step, however many push. */
static void
shove (HvBattle *battle, const HvUnit *pusher, HvUnit *wreck)
{
  static const int32_t slews[] = { HV_DEGREES (35), 0, -HV_DEGREES (35), HV_DEGREES (70),
                                   -HV_DEGREES (70) };
  int32_t length = hv_min (2 * hv_distance ((HvPoint){ 0, 0 }, pusher->stride),
                           hv_min (battle->setup->fastest_hull - 2, HV_MAP_UNIT / 2));
  int32_t away = hv_bearing (pusher->at, wreck->at).angle;
  int32_t side = hv_turn_between (pusher->heading, away) > 0 ? 1 : -1;
  int32_t on_span = hv_cell_crossing (hv_map_cell (battle->map, wreck->at));
  int32_t permit = on_span != HV_NONE ? on_span : pusher->route.permit;

  for (int index = 0; index < HV_COUNT_OF (slews) && wreck->thought_at != hv_now (battle); index++)
    {
      HvPoint to = hv_point_ahead (wreck->at, away + side * slews[index], length);

      if (hv_cell_admits (hv_map_cell (battle->map, to), hv_kind (battle, wreck)->clearance, permit)
          && find_hull_at (battle, wreck, to) == NULL)
        {
          wreck->thought_at = hv_now (battle);
          hv_unit_move_to (battle, wreck, to);
        }
    }
}

static bool
take_stride (HvBattle *battle, HvUnit *unit)
{
  HvPoint to;

  if (!find_footing (battle->map, unit->at, unit->stride, hv_kind (battle, unit)->clearance,
                     unit->route.permit, &to))
    return false;

  HvUnit *hull = find_hull_at (battle, unit, to);
  if (hull != NULL)
    {
      if (unit->status != HV_STATUS_PUSHING || !hv_can_push (battle, unit, hull))
        return false;
      shove (battle, unit, hull);
      if (find_hull_at (battle, unit, to) != NULL)
        return false;
    }
  hv_unit_move_to (battle, unit, to);
  return true;
}

/* Returns whether it moved at all. */
static bool
take_strides (HvBattle *battle, HvUnit *unit)
{
  int32_t taken = 0;

  while (taken < hv_increments (unit->speed) && take_stride (battle, unit))
    taken++;
  unit->progress.was_bumped |= taken < hv_increments (unit->speed);
  return taken > 0;
}

/* The usual step is one stride that meets nothing. The hulls that were listed when the unit last
 * thought are the only ones that can have come within reach, so no others need be tried; and the
 * cell that it is in has already admitted it. */
static inline bool
take_free_stride (HvBattle *battle, HvUnit *unit, const HvNeighbours *near)
{
  HvPoint to = hv_point_add (unit->at, unit->stride);

  if (near->count == HV_NONE)
    return false;
  for (int32_t index = 0; index < near->count; index++)
    if (hv_distance_squared (to, near->list[index].hull->at) < near->list[index].reach_squared)
      return false;

  if ((uint32_t) ((unit->at.x ^ to.x) | (unit->at.y ^ to.y)) < HV_MAP_UNIT)
    unit->at = to;
  else if (hv_cell_admits (hv_map_cell (battle->map, to), hv_kind (battle, unit)->clearance,
                           unit->route.permit))
    hv_unit_move_to (battle, unit, to);
  else
    return false;
  return true;
}

/* Returns whether it is near enough its course to move. */
static inline bool
turn_to_course (const HvBattle *battle, HvUnit *unit)
{
  int32_t turn = hv_turn_between (unit->heading, unit->course), most = hv_kind (battle, unit)->turn;

  unit->heading = hv_angle_wrap (unit->heading + hv_clamp (turn, -most, most));
  hv_set_stride (unit);
  return hv_abs (turn) <= PIVOT_BEYOND;
}

static inline void
burn_fuel (HvBattle *battle, HvUnit *unit)
{
  unit->fuel = hv_max (0, unit->fuel - unit->fuel_per_step);
  if (unit->fuel == 0 && unit->fuel_per_step > 0)
    hv_interrupt (battle, unit);
}

void
hv_movement_update (HvBattle *battle)
{
  const HvNeighbours *neighbours = battle->shortcuts != NULL ? battle->shortcuts->neighbours : NULL;

  HV_EACH (unit, battle, HV_SET_DRIVING)
    {
      if (unit->heading != unit->course && !turn_to_course (battle, unit))
        continue;
      if ((neighbours != NULL
           && take_free_stride (battle, unit, &neighbours[hv_slot (battle, unit)]))
          || take_strides (battle, unit))
        burn_fuel (battle, unit);
    }
}
