#include "engine/options/lines/inspect.h"

#include "engine/options/lines/fallback.h"
#include "engine/options/lines/garrison.h"
#include "engine/options/lines/road-damage.h"
#include "engine/options/lines/road-index.h"
#include "engine/options/lines/supply-lines.h"
#include "engine/systems/journey.h"

const HvName hv_road_state_names[HV_ROAD_STATE_COUNT] = {
  { "clear", HV_TEXT ("Flowing"), HV_TEXT ("Nothing slows its traffic.") },
  { "worn", HV_TEXT ("Worn"), HV_TEXT ("Shells have cratered it, and vehicles slow down there.") },
  { "congested", HV_TEXT ("Congested"),
    HV_TEXT ("It carries more vehicles than it has room for, and all go slower.") },
  { "severed", HV_TEXT ("Severed"), HV_TEXT ("No truck will take it until it is mended.") },
};

const HvName hv_position_role_names[HV_POSITION_ROLE_COUNT] = {
  { "support", HV_TEXT ("Support"), HV_TEXT ("Another position stands between it and the enemy.") },
  { "front", HV_TEXT ("Front"), HV_TEXT ("It faces the enemy, and needs more supply.") },
  { "broken", HV_TEXT ("Broken"), HV_TEXT ("It has been lost, and its supply roads with it.") },
};

const HvName hv_line_state_names[HV_LINE_STATE_COUNT] = {
  { "none", HV_TEXT ("No road"), HV_TEXT ("No supply road has been laid to it.") },
  { "open", HV_TEXT ("Open"), HV_TEXT ("Supply reaches it from the rear.") },
  { "blocked", HV_TEXT ("Blocked"), HV_TEXT ("An enemy stands on the way from the rear.") },
  { "cut_off", HV_TEXT ("Cut off"),
    HV_TEXT ("Its own road is whole, but one nearer the rear is severed.") },
  { "severed", HV_TEXT ("Severed"),
    HV_TEXT ("Its road was lost with a position, and is still charged to the budget.") },
};

const HvName hv_break_cause_names[HV_BREAK_CAUSE_COUNT] = {
  { "garrison_lost", HV_TEXT ("Garrison lost"), HV_TEXT ("Its last holder was destroyed.") },
  { "overrun", HV_TEXT ("Overrun"),
    HV_TEXT ("The attackers there outnumbered its ready holders by more than two to one.") },
};

static HvRoadState
state_of (const HvRoadCondition *road, int32_t capacity)
{
  if (road->wear == HV_SEVERED_WEAR)
    return HV_ROAD_SEVERED;
  if (road->traffic > capacity)
    return HV_ROAD_CONGESTED;
  return road->wear > 0 ? HV_ROAD_WORN : HV_ROAD_CLEAR;
}

HvRoadReport
hv_road_report (const HvSetup *setup, const HvWorld *world, int32_t road)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvRoadCondition *condition = &world->options.roads.list[road];
  HvRoadEnds ends = hv_road_ends (setup->map, road);
  int32_t capacity = hv_road_capacity (setup->map, road);

  return (HvRoadReport){
    .state = state_of (condition, capacity),
    .from = ends.from,
    .to = ends.to,
    .wear = hv_scale (condition->wear, HV_MILLI, HV_SEVERED_WEAR),
    .crater = hv_road_crater (&view, road),
    .mended_in = condition->wear > 0 ? hv_max (0, condition->mended_at - world->step) : HV_NONE,
    .traffic = condition->traffic,
    .capacity = capacity,
  };
}

int32_t
hv_road_under (const HvSetup *setup, HvPoint at)
{
  return setup->road_index != NULL && hv_map_contains (setup->map, at) ? hv_road_at (setup, at)
                                                                       : HV_NONE;
}

bool
hv_unit_awaits_road (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  (void) setup;
  return hv_journey_awaits_road (&world->units[slot]);
}

int32_t
hv_position_count (const HvSetup *setup)
{
  return setup->position_plan != NULL ? setup->position_plan->count : 0;
}

static int32_t
namesake_number (const HvPositionPlan *plan, int32_t position)
{
  int32_t number = 0, namesakes = 0;

  for (int32_t other = 0; other < plan->count; other++)
    if (plan->sites[other].region == plan->sites[position].region)
      {
        namesakes++;
        number += other <= position;
      }
  return namesakes > 1 ? number : 0;
}

HvPositionReport
hv_position_report (const HvSetup *setup, const HvWorld *world, int32_t position)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvPositionPlan *plan = setup->position_plan;
  const HvPositionSite *site = &plan->sites[position];
  const HvPosition *state = hv_position (&view, position);
  bool has_line = state->line != HV_LINE_NONE;

  return (HvPositionReport){
    .centre = site->centre,
    .radius = site->radius,
    .region = site->region,
    .namesake = namesake_number (plan, position),
    .role = (HvPositionRole) state->role,
    .garrison = state->garrison,
    .wanted = state->wanted,
    .on_the_way = hv_count_on_the_way (&view, position),
    .appetite = HV_SP (hv_upkeep_of (state)) * (HV_SECONDS (60) / HV_UPKEEP_PERIOD),
    .is_short = state->is_short != 0,
    .fallback = hv_fallback_of (&view, position),
    .line = (HvLineState) state->line,
    .line_from = has_line ? plan->sites[state->source].centre : site->centre,
  };
}

HvBudgetReport
hv_budget_report (const HvSetup *setup, const HvWorld *world)
{
  const HvFrontLine *front = &world->options.front_line;
  int32_t budget = setup->params.side[HV_DEFENDER].construction_budget;

  if (setup->position_plan == NULL)
    return (HvBudgetReport){ 0 };
  return (HvBudgetReport){ setup->position_plan->sites[HV_THE_REAR].centre, budget, front->spent,
                           budget - front->spent, front->written_off };
}

HvPostingReport
hv_posting_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];

  if (setup->position_plan == NULL || !hv_unit_is_in (unit, HV_SET_FIGHTERS + HV_DEFENDER))
    return (HvPostingReport){ HV_NONE, HV_NONE };
  return (HvPostingReport){
    hv_position_held_by (&view, unit),
    hv_is_on_the_way (&view, unit) ? unit->options.posting.bound_for - 1 : HV_NONE,
  };
}
