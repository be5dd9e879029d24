#include "engine/options/troops/inspect.h"

#include "engine/options/troops/combined-arms.h"
#include "engine/options/troops/command-flood.h"
#include "engine/options/troops/command-range.h"
#include "engine/options/troops/fatigue.h"
#include "engine/systems/condition.h"

const HvName hv_exertion_names[HV_EXERTION_COUNT] = {
  { "resting", HV_TEXT ("Resting"), NULL },
  { "moving", HV_TEXT ("Moving"), NULL },
  { "fighting", HV_TEXT ("Fighting"), NULL },
  { "moving_and_fighting", HV_TEXT ("Fighting on the move"), NULL },
};

const HvName hv_parting_names[HV_PARTING_COUNT] = {
  { "distance", HV_TEXT ("Too far apart"), NULL },
  { "loss", HV_TEXT ("Supporter lost"), NULL },
};

static bool
applies_to (const HvWorld *world, HvOption option, const HvUnit *unit)
{
  return hv_world_has_option (world, option) && hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side);
}

static int32_t
travel_to_square (const HvSetup *setup, const HvWorld *world, int side, int32_t square)
{
  int32_t cost =
      hv_flood_cost (setup->command_floods, &world->options.command_net.areas[side], side, square);

  return cost != HV_BEYOND_REACH ? cost * (HV_MAP_UNIT / HV_COST_PER_UNIT) : HV_NONE;
}

HvCommandReport
hv_command_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];
  const HvCommandLink *link = &unit->options.link;
  HvCommandReport report = {
    .applies = applies_to (world, HV_OPTION_COMMAND_RANGE, unit),
    .is_in_command = true,
    .has_headquarters = hv_headquarters (&view, unit->side) != NULL,
    .travel = HV_NONE,
    .by_isolation = HV_MILLI,
  };

  if (!report.applies)
    return report;
  report.is_in_command = !link->is_cut_off;
  report.travel = travel_to_square (
      setup, world, unit->side,
      link->square > 0 ? link->square - 1
                       : hv_flood_square (setup->command_floods, setup->map, unit->at));
  report.reach = HV_MAP_UNITS (setup->params.general.command_reach);
  report.orders_in = hv_awaits_orders (&view, unit) ? link->orders_at - world->step : 0;
  report.by_isolation = hv_recovery_of (unit, HV_MILLI);
  return report;
}

int32_t
hv_command_travel_to (const HvSetup *setup, const HvWorld *world, int side, HvPoint at)
{
  if (!hv_world_has_option (world, HV_OPTION_COMMAND_RANGE) || !hv_map_contains (setup->map, at))
    return HV_NONE;

  const HvCell *cell = hv_map_cell (setup->map, at);
  int32_t crossing = hv_cell_crossing (cell);

  if (hv_cell_ground (cell) == HV_GROUND_WATER
      || (crossing != HV_NONE && !((world->options.command_net.open_crossings >> crossing) & 1)))
    return HV_NONE;
  return travel_to_square (setup, world, side,
                           hv_flood_square (setup->command_floods, setup->map, at));
}

int32_t
hv_command_area_key (const HvSetup *setup, const HvWorld *world, int side)
{
  const HvCommandNet *net = &world->options.command_net;

  return setup->command_floods != NULL && net->areas[side].has_headquarters
             ? 1 + net->open_crossings
             : 0;
}

int32_t
hv_command_square_size (const HvSetup *setup)
{
  return setup->command_floods != NULL ? 1 << setup->command_floods->square_bits : 0;
}

HvFatigueReport
hv_fatigue_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];

  if (!applies_to (world, HV_OPTION_FATIGUE, unit))
    return (HvFatigueReport){ .speed_factor = HV_MILLI, .aim_factor = HV_MILLI };
  return (HvFatigueReport){ .applies = true,
                            .is_tired = hv_is_tired (&view, unit),
                            .exertion = hv_exertion (&view, unit),
                            .fatigue_pct = hv_fatigue (&view, unit),
                            .speed_factor = hv_tired_speed (&view, unit, HV_MILLI),
                            .aim_factor = hv_tired_aim (&view, unit, HV_MILLI) };
}

static bool
can_be_supported (HvUnitType type)
{
  for (int supporter = 0; supporter < HV_UNIT_TYPE_COUNT; supporter++)
    if (hv_support_percent (type, supporter) > 0)
      return true;
  return false;
}

HvSupportReport
hv_support_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];
  bool applies = applies_to (world, HV_OPTION_COMBINED_ARMS, unit) && can_be_supported (unit->type);
  const HvUnit *supporter = applies ? hv_supporter_of (&view, unit) : NULL;

  return (HvSupportReport){ .applies = applies,
                            .supporter = hv_slot (&view, supporter),
                            .supports =
                                hv_slot (&view, applies ? hv_supported_by (&view, unit) : NULL),
                            .base_alone = hv_hit_chance_with (&view, unit, NULL),
                            .base = hv_hit_chance_with (&view, unit, supporter) };
}
