/* The invariant of fallback lines: the budget's books balance, each road that carries supply leads
 * to the rear through unbroken positions, and garrisons are made of real units. */
#include "engine/options/lines/fallback.h"
#include "engine/options/lines/supply-lines.h"

static bool
is_below (int32_t value, int32_t limit)
{
  return value >= 0 && value < limit;
}

static bool
is_in_range (const HvPositionPlan *plan, const HvPosition *position)
{
  return is_below (position->role, HV_POSITION_ROLE_COUNT)
         && is_below (position->line, HV_LINE_STATE_COUNT) && position->wanted >= 0
         && (position->source == HV_THE_REAR || is_below (position->source, plan->count));
}

static bool
leads_to_the_rear (const HvBattle *battle, int32_t index)
{
  for (int hops = 0; hops < HV_MAX_POSITIONS && index != HV_THE_REAR; hops++)
    {
      if (!hv_line_is_whole (hv_position (battle, index)))
        return false;
      index = hv_position (battle, index)->source;
    }
  return index == HV_THE_REAR;
}

static bool
road_is_sound (const HvBattle *battle, int32_t index)
{
  const HvPosition *position = hv_position (battle, index);

  return position->role != HV_POSITION_BROKEN
         && (position->source == HV_THE_REAR
             || hv_position (battle, position->source)->role != HV_POSITION_BROKEN)
         && hv_position_plan (battle)->lengths[index][position->source] != HV_NONE
         && leads_to_the_rear (battle, index) == (position->line != HV_LINE_CUT_OFF);
}

static bool
budget_is_kept (const HvBattle *battle)
{
  const HvPositionPlan *plan = hv_position_plan (battle);
  const HvFrontLine *front = &battle->world->options.front_line;
  int64_t charged = front->written_off;

  for (int32_t index = 0; index < plan->count; index++)
    if (hv_line_is_whole (&front->positions[index]))
      {
        if (!road_is_sound (battle, index))
          return false;
        charged += plan->lengths[index][front->positions[index].source];
      }
  return front->written_off >= 0 && charged == front->spent
         && front->spent <= battle->setup->params.side[HV_DEFENDER].construction_budget;
}

static bool
garrisons_are_real (const HvBattle *battle, const HvUnit **culprit)
{
  const HvWorld *world = battle->world;
  int32_t count = hv_position_plan (battle)->count, broken = 0;
  int32_t holders[HV_MAX_POSITIONS + 1] = { 0 };

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    {
      const HvPosting *posting = &unit->options.posting;
      int32_t limit = unit->side == HV_DEFENDER && unit->life != HV_ABSENT ? count + 1 : 1;

      if (!is_below (posting->holds, limit) || !is_below (posting->bound_for, limit))
        {
          *culprit = unit;
          return false;
        }
      holders[posting->holds]++;
    }
  for (int32_t index = 0; index < count; index++)
    {
      const HvPosition *position = hv_position (battle, index);
      bool is_broken = position->role == HV_POSITION_BROKEN;

      if (position->garrison != holders[index + 1] || (is_broken && position->garrison > 0))
        return false;
      broken += is_broken;
    }
  return broken == world->options.front_line.broken;
}

bool
hv_fallback_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  const HvPositionPlan *plan = hv_position_plan (battle);

  for (int32_t index = 0; index < plan->count; index++)
    if (!is_in_range (plan, hv_position (battle, index)))
      return false;
  return budget_is_kept (battle) && garrisons_are_real (battle, culprit);
}
