#include "engine/check.h"
#include "engine/options/commander/commander.h"
#include "engine/options/forts/forts.h"
#include "engine/options/lines/fallback.h"
#include "engine/options/lines/road-damage.h"
#include "engine/options/production/production.h"
#include "engine/options/troops/combined-arms.h"
#include "engine/options/troops/command-range.h"
#include "engine/options/troops/fatigue.h"
#include "engine/systems/detour.h"
#include "engine/systems/systems.h"

#include <stdlib.h>
#include <string.h>

static inline void
if_on (HvBattle *battle, HvOption option, void (*update) (HvBattle *battle))
{
  if (hv_option_is_on (battle, option))
    update (battle);
}

/* The order of these is part of the model. Fire only launches shots, and they land afterwards, so
 * neither side gains from acting first. */
static void
take_step (HvBattle *battle)
{
  battle->world->step++;
  battle->world->tally.unit_steps += battle->world->active_units;

  hv_sighting_update (battle);
  hv_arrivals_update (battle);
  if_on (battle, HV_OPTION_PRODUCTION, hv_production_update);
  if_on (battle, HV_OPTION_COMMAND_RANGE, hv_command_range_update);
  if_on (battle, HV_OPTION_COMMANDER, hv_commander_update);
  hv_command_update (battle);
  hv_orders_update (battle);
  hv_movement_update (battle);
  hv_flight_update (battle);
  if_on (battle, HV_OPTION_FATIGUE, hv_fatigue_update);
  if_on (battle, HV_OPTION_COMBINED_ARMS, hv_combined_arms_update);
  hv_fire_update (battle);
  if (battle->checker != NULL)
    hv_check_fire (battle);
  hv_supply_update (battle);
  hv_shots_update (battle);
  if_on (battle, HV_OPTION_FORTS, hv_forts_update);
  if_on (battle, HV_OPTION_ROAD_DAMAGE, hv_road_damage_update);
  if_on (battle, HV_OPTION_FALLBACK, hv_fallback_update);
  hv_demolition_update (battle);
  hv_engineering_update (battle);
  hv_objective_update (battle);
  hv_ending_update (battle);
  if (battle->checker != NULL)
    hv_check_world (battle);
}

static bool
can_go_on (const HvBattle *battle)
{
  return battle->world->objective.end_reason == HV_END_NONE && hv_battle_fault (battle) == NULL;
}

bool
hv_battle_advance (HvBattle *battle, int32_t steps)
{
  for (; steps > 0 && can_go_on (battle); steps--)
    take_step (battle);
  return can_go_on (battle);
}

HvBattle *
hv_battle_new (const HvSetup *setup, HvBattleFlags flags)
{
  HvBattle *battle = malloc (sizeof *battle);
  bool takes_shortcuts = (flags & HV_BATTLE_REFERENCE) == 0,
       checks = (flags & HV_BATTLE_CHECK) != 0;

  if (battle == NULL)
    return NULL;
  *battle = hv_battle_view (setup, hv_world_copy (setup->start));
  battle->search = hv_search_space_new ();
  battle->shortcuts = takes_shortcuts ? hv_shortcuts_new (setup) : NULL;
  battle->checker = checks ? hv_checker_new (setup) : NULL;
  if (!battle->world || !battle->search || (takes_shortcuts && !battle->shortcuts)
      || (checks && !battle->checker))
    {
      hv_battle_free (battle);
      return NULL;
    }
  hv_battle_restore (battle, setup->start);
  return battle;
}

void
hv_battle_free (HvBattle *battle)
{
  if (battle == NULL)
    return;
  hv_world_free (battle->world);
  hv_shortcuts_free (battle->shortcuts);
  free (battle->search);
  free (battle->checker);
  free (battle);
}

void
hv_battle_restore (HvBattle *battle, const HvWorld *snapshot)
{
  memmove (battle->world, snapshot, hv_world_size (snapshot));
  if (battle->shortcuts != NULL)
    hv_shortcuts_rebuild (battle);
  if (battle->checker != NULL)
    hv_checker_reset (battle);
}

void
hv_battle_reseed (HvBattle *battle, int32_t seed)
{
  battle->world->seed = seed;
}

void
hv_battle_restart (HvBattle *battle, int32_t seed)
{
  hv_battle_restore (battle, battle->setup->start);
  hv_battle_reseed (battle, seed);
}

void
hv_battle_set_sink (HvBattle *battle, HvEventSink sink, void *user_data)
{
  battle->sink = sink;
  battle->sink_data = user_data;
}

const HvWorld *
hv_battle_world (const HvBattle *battle)
{
  return battle->world;
}
