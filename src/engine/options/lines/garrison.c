#include "engine/options/lines/garrison.h"

#include "engine/options/lines/fallback.h"
#include "engine/scan.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"
#include "engine/systems/roster.h"

#define SPARE_WITHIN HV_MAP_UNITS (150)
#define LONGEST_MARCH HV_SECONDS (90)
#define SETTLING_TIME HV_SECONDS (10)

#define PLACES_TRIED 6
#define PLACE_TURN HV_DEGREES (137) /* the golden angle, so that no two places coincide */

static int32_t
position_at (const HvBattle *battle, HvPoint at)
{
  const HvPositionPlan *plan = hv_position_plan (battle);
  int32_t nearest = HV_NONE;
  int64_t least = INT64_MAX;

  for (int32_t position = 0; position < plan->count; position++)
    {
      int64_t distance = hv_distance_squared (at, plan->sites[position].centre);

      if (distance <= hv_square (plan->sites[position].radius) && distance < least
          && hv_position (battle, position)->role != HV_POSITION_BROKEN)
        {
          nearest = position;
          least = distance;
        }
    }
  return nearest;
}

int32_t
hv_position_held_by (const HvBattle *battle, const HvUnit *unit)
{
  bool can_hold = hv_is_assault_unit (unit) || unit->type == HV_BUNKER;

  return can_hold && hv_bank_of (battle, unit) == HV_NORTH_BANK ? position_at (battle, unit->at)
                                                                : HV_NONE;
}

/* Any later order, from anyone, ends a posting. */
static bool
keeps_its_posting (const HvUnit *unit)
{
  const HvPosting *posting = &unit->options.posting;

  return posting->bound_for != 0 && unit->life == HV_ALIVE && unit->task == HV_TASK_POSITION
         && hv_point_equal (unit->route.goal, posting->place);
}

bool
hv_is_on_the_way (const HvBattle *battle, const HvUnit *unit)
{
  return keeps_its_posting (unit) && unit->task_until == HV_FOR_EVER
         && hv_now (battle) - unit->options.posting.sent_at < LONGEST_MARCH;
}

bool
hv_is_sent_to_garrison (const HvBattle *battle, const HvUnit *unit)
{
  if (unit->task_until == HV_FOR_EVER)
    return hv_is_on_the_way (battle, unit);
  return keeps_its_posting (unit) && hv_now (battle) - unit->task_until < SETTLING_TIME;
}

static bool
is_bound_for (const HvBattle *battle, const HvUnit *unit, int32_t position)
{
  return unit->options.posting.bound_for == position + 1 && hv_is_on_the_way (battle, unit);
}

int32_t
hv_count_on_the_way (const HvBattle *battle, int32_t position)
{
  int32_t count = 0;

  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_DEFENDER)
    count += is_bound_for (battle, unit, position) && unit->options.posting.holds != position + 1;
  return count;
}

/* Newcomers ring the centre. `turn` counts the places that have been tried. */
static HvPoint
find_place (const HvBattle *battle, const HvUnit *unit, int32_t position, int32_t *turn)
{
  const HvPositionSite *site = &hv_position_plan (battle)->sites[position];

  for (int tries = 0; tries < PLACES_TRIED; tries++)
    {
      int32_t angle = hv_angle_wrap ((*turn)++ * PLACE_TURN);
      HvPoint near =
          hv_map_clamp (battle->map, hv_point_ahead (site->centre, angle, site->radius / 2));
      HvPoint room;

      if (hv_map_bank (battle->map, near) == HV_NORTH_BANK
          && hv_find_room (battle, unit, near, false, &room)
          && position_at (battle, room) == position)
        return room;
    }
  return site->centre;
}

static void
send (HvBattle *battle, HvUnit *unit, int32_t position, int32_t *turn)
{
  HvPosting *posting = &unit->options.posting;

  posting->bound_for = position + 1;
  posting->sent_at = hv_now (battle);
  posting->place = find_place (battle, unit, position, turn);
  hv_send_to_position (battle, unit, posting->place);
}

/* Nobody is taken out of the objective, since holding it is what the lines are for. */
static bool
can_be_sent (const HvBattle *battle, const HvUnit *unit)
{
  HvCircle objective = battle->map->spec.objective;

  return hv_is_assault_unit (unit) && hv_bank_of (battle, unit) == HV_NORTH_BANK
         && unit->route.permit == HV_NONE && !hv_is_out_of_fuel (battle, unit)
         && (hv_is_on_the_way (battle, unit)
             || !hv_within (unit->at, objective.centre, objective.radius));
}

/* `leaving` counts those already taken from each position, whose last holder stays. */
static bool
is_spare (const HvBattle *battle, const HvUnit *unit, const int32_t *leaving)
{
  int32_t held = unit->options.posting.holds - 1;

  if (!can_be_sent (battle, unit) || !hv_is_ready (battle, unit) || hv_is_stood_down (unit)
      || hv_is_sent_to_garrison (battle, unit))
    return false;
  return held == HV_NONE
         || (hv_position (battle, held)->role == HV_POSITION_SUPPORT
             && hv_position (battle, held)->garrison - leaving[held] > 1);
}

static HvUnit *
nearest_spare (const HvBattle *battle, int32_t front, const int32_t *leaving)
{
  HvPoint centre = hv_position_plan (battle)->sites[front].centre;
  int64_t least = hv_square (SPARE_WITHIN) + 1;
  HvUnit *nearest = NULL;

  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_DEFENDER)
    if (hv_distance_squared (unit->at, centre) < least && is_spare (battle, unit, leaving))
      {
        nearest = unit;
        least = hv_distance_squared (unit->at, centre);
      }
  return nearest;
}

/* Those that held it, unless they were on their way elsewhere, and those that were making for it.
 */
static bool
is_survivor (const HvBattle *battle, const HvUnit *unit, int32_t broken)
{
  const HvPosting *posting = &unit->options.posting;

  return (hv_is_on_the_way (battle, unit) ? posting->bound_for : posting->holds) == broken + 1;
}

int32_t
hv_man_the_front (HvBattle *battle, int32_t front, int32_t broken)
{
  const HvPosition *position = hv_position (battle, front);
  int32_t leaving[HV_MAX_POSITIONS] = { 0 };
  int32_t sent = 0, turn = position->garrison + hv_count_on_the_way (battle, front);

  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_DEFENDER)
    if (is_survivor (battle, unit, broken) && can_be_sent (battle, unit))
      {
        send (battle, unit, front, &turn);
        sent++;
      }

  for (int32_t lack = position->wanted - position->garrison - hv_count_on_the_way (battle, front);
       lack > 0; lack--, sent++)
    {
      HvUnit *spare = nearest_spare (battle, front, leaving);

      if (spare == NULL)
        break;
      if (spare->options.posting.holds != 0)
        leaving[spare->options.posting.holds - 1]++;
      send (battle, spare, front, &turn);
    }
  return sent;
}
