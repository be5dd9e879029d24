#include "engine/check.h"
#include "engine/systems/detour.h"
#include "engine/systems/systems.h"

#include <stdlib.h>
#include <string.h>

static void
take_step (HvBattle *battle)
{
  battle->world->step++;
  battle->world->tally.unit_steps += battle->world->active_units;

#define HV_ALWAYS(function) function (battle);
#define HV_IF_ON(option, function)                                                                 \
  if (hv_option_is_on (battle, option))                                                            \
    function (battle);
#define HV_IF_CHECKING(function)                                                                   \
  if (battle->checker != NULL)                                                                     \
    function (battle);
#include "engine/step.def"
#undef HV_ALWAYS
#undef HV_IF_ON
#undef HV_IF_CHECKING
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
