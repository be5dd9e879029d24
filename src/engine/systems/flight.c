/* Air units turning, climbing and moving. Nothing is in their way. */
#include "engine/systems/roster.h"
#include "engine/systems/systems.h"

#define GLIDE 3 /* it covers this much ground for each unit of height gained or lost */

static inline void
fly (HvBattle *battle, HvUnit *unit)
{
  const HvKind *kind = hv_kind (battle, unit);

  if (unit->heading != unit->course)
    {
      unit->heading = hv_angle_wrap (
          unit->heading
          + hv_clamp (hv_turn_between (unit->heading, unit->course), -kind->turn, kind->turn));
      unit->stride = hv_vector (unit->heading, unit->speed);
    }
  HvPoint to = hv_point_add (unit->at, unit->stride);
  hv_unit_move_to (battle, unit,
                   hv_map_contains (battle->map, to) ? to : hv_map_clamp (battle->map, to));

  if (unit->task == HV_TASK_RETURN
      && hv_within (unit->at, unit->route.goal, unit->altitude * GLIDE))
    unit->altitude = hv_max (0, unit->altitude - unit->speed / GLIDE);
  else if (unit->altitude < kind->height && unit->task != HV_TASK_RETURN)
    unit->altitude = hv_min (kind->height, unit->altitude + unit->speed / GLIDE);

  unit->fuel = hv_max (0, unit->fuel - unit->fuel_per_step);
  if (unit->fuel == 0)
    hv_roster_destroy (battle, unit, NULL, HV_NONE);
}

void
hv_flight_update (HvBattle *battle)
{
  HV_EACH (unit, battle, HV_SET_FLYING)
    fly (battle, unit);
}
