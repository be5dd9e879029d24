/* A battle with every optional rule on, in which each kind of event comes about. */
#pragma once

#include "formats/shipped.h"

static inline HvScenario *
new_scenario_of_every_rule (void)
{
  HvScenario *base = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  HvParams params = *hv_scenario_get_params (base);

  params.general.command_range = params.general.fatigue = params.general.combined_arms = 1;
  params.general.road_damage = params.general.fallback_lines = 1;
  params.side[HV_DEFENDER].construction_budget = 900;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      params.side[side].commander = HV_ADAPTIVE;
      params.side[side].fortification = params.side[side].production = 1;
      params.side[side].engineers = 4;
      params.queues[side] = (HvQueue){
        3, { { .type = HV_INFANTRY }, { .type = HV_TANK, .cancel_at = 60 }, { .type = HV_IFV } }
      };
    }
  return hv_scenario_with_params (base, &params);
}
