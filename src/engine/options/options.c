#include "engine/options/options.h"

#include "engine/options/commander/commander.h"
#include "engine/options/forts/forts.h"
#include "engine/options/lines/fallback.h"
#include "engine/options/lines/road-damage.h"
#include "engine/options/production/production.h"
#include "engine/options/troops/combined-arms.h"
#include "engine/options/troops/command-range.h"
#include "engine/options/troops/fatigue.h"

#include <stdlib.h>

#define PART(Type, member)                                                                         \
  {                                                                                                \
    offsetof (Type, member), sizeof (((Type *) NULL)->member)                                      \
  }
#define IN_WORLD(member) PART (HvWorldOptions, member)
#define IN_UNIT(member) PART (HvUnitOptions, member)

static const struct
{
  HvOptionPart world, unit;
  bool (*prepare) (HvSetup *setup); /* may be NULL */
  void (*begin) (HvBattle *battle); /* likewise */
  bool (*is_sound) (const HvBattle *battle, const HvUnit **culprit);
  HvInvariant invariant;
} options[HV_OPTION_COUNT] = {
  [HV_OPTION_COMMANDER] = { IN_WORLD (commanders), IN_UNIT (assignment), hv_commander_prepare, NULL,
                            hv_commander_is_sound, HV_INVARIANT_ASSIGNMENTS_SOUND },
  [HV_OPTION_COMMAND_RANGE] = { IN_WORLD (command_net), IN_UNIT (link), hv_command_range_prepare,
                                hv_command_range_begin, hv_command_range_is_sound,
                                HV_INVARIANT_COMMAND_FOLLOWS_FLOOD },
  [HV_OPTION_FATIGUE] = { IN_WORLD (fatigue), IN_UNIT (fatigue), NULL, NULL, hv_fatigue_is_sound,
                          HV_INVARIANT_FATIGUE_IN_RANGE },
  [HV_OPTION_COMBINED_ARMS] = { IN_WORLD (pairings), IN_UNIT (support), NULL,
                                hv_combined_arms_begin, hv_combined_arms_is_sound,
                                HV_INVARIANT_PAIRS_ONE_TO_ONE },
  [HV_OPTION_ROAD_DAMAGE] = { IN_WORLD (roads),
                              { 0, 0 },
                              hv_road_damage_prepare,
                              NULL,
                              hv_road_damage_is_sound,
                              HV_INVARIANT_ROADS_SOUND },
  [HV_OPTION_FORTS] = { IN_WORLD (forts), IN_UNIT (fieldwork), NULL, hv_forts_begin,
                        hv_forts_is_sound, HV_INVARIANT_FORTS_IN_RANGE },
  [HV_OPTION_FALLBACK] = { IN_WORLD (front_line), IN_UNIT (posting), hv_fallback_prepare,
                           hv_fallback_begin, hv_fallback_is_sound, HV_INVARIANT_BUDGET_KEPT },
  [HV_OPTION_PRODUCTION] = { IN_WORLD (production), IN_UNIT (intake), NULL, NULL,
                             hv_production_is_sound, HV_INVARIANT_PRODUCTION_BALANCES },
};

HvOptionPart
hv_option_world_part (HvOption option)
{
  return options[option].world;
}

HvOptionPart
hv_option_unit_part (HvOption option)
{
  return options[option].unit;
}

int32_t
hv_options_wanted (const HvParams *params)
{
  const HvGeneralParams *general = &params->general;
  int32_t wanted = general->command_range << HV_OPTION_COMMAND_RANGE
                   | general->fatigue << HV_OPTION_FATIGUE
                   | general->combined_arms << HV_OPTION_COMBINED_ARMS
                   | general->road_damage << HV_OPTION_ROAD_DAMAGE
                   | general->fallback_lines << HV_OPTION_FALLBACK;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvSideParams *own = &params->side[side];
      bool has_engineers = own->engineers + hv_most_produced (params, side, HV_ENGINEER) > 0;

      wanted |= (own->commander == HV_ADAPTIVE) << HV_OPTION_COMMANDER
                | (own->fortification || has_engineers) << HV_OPTION_FORTS
                | own->production << HV_OPTION_PRODUCTION;
    }
  return wanted;
}

bool
hv_options_prepare (HvSetup *setup)
{
  for (int option = 0; option < HV_OPTION_COUNT; option++)
    if (hv_world_has_option (setup->start, option) && options[option].prepare != NULL
        && !options[option].prepare (setup))
      return false;
  return true;
}

void
hv_options_release (HvSetup *setup)
{
  free (setup->ground_plan);
  free (setup->command_floods);
  free (setup->road_index);
  free (setup->position_plan);
}

void
hv_options_begin (HvBattle *battle)
{
  battle->world->options = (HvWorldOptions){ 0 };
  for (int option = 0; option < HV_OPTION_COUNT; option++)
    if (hv_option_is_on (battle, option) && options[option].begin != NULL)
      options[option].begin (battle);
}

bool
hv_options_are_sound (const HvBattle *battle, HvInvariant *broken, const HvUnit **culprit)
{
  for (int option = 0; option < HV_OPTION_COUNT; option++)
    if (hv_option_is_on (battle, option) && !options[option].is_sound (battle, culprit))
      {
        *broken = options[option].invariant;
        return false;
      }
  return true;
}

bool
hv_living_units_pass (const HvBattle *battle,
                      bool (*test) (const HvBattle *battle, const HvUnit *unit),
                      const HvUnit **culprit)
{
  for (int32_t slot = 0; slot < battle->world->unit_count; slot++)
    {
      const HvUnit *unit = hv_living (battle, slot);

      if (unit != NULL && !test (battle, unit))
        {
          *culprit = unit;
          return false;
        }
    }
  return true;
}
