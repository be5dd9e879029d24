#include "config.h"

#include "study/relevance.h"

static gboolean
has_engineers (const HvParams *params, HvSide side)
{
  const HvQueue *queue = &params->queues[side];

  for (int32_t i = 0; params->side[side].production && i < queue->count; i++)
    if (queue->entries[i].type == HV_ENGINEER)
      return TRUE;
  return params->side[side].engineers > 0;
}

static gboolean
side_metric_applies (int metric, HvSide side, const HvParams *params)
{
  switch (metric)
    {
    case HV_SIDE_METRIC_reassignments:
      return params->side[side].commander == HV_ADAPTIVE;
    case HV_SIDE_METRIC_no_command_unit_s:
      return params->general.command_range;
    case HV_SIDE_METRIC_tired_unit_s:
      return params->general.fatigue;
    case HV_SIDE_METRIC_supported_shots:
      return params->general.combined_arms;
    case HV_SIDE_METRIC_fort_levels_built:
    case HV_SIDE_METRIC_fort_levels_reduced:
    case HV_SIDE_METRIC_LOST + HV_ENGINEER:
      return has_engineers (params, side);
    case HV_SIDE_METRIC_units_produced:
      return params->side[side].production;
    default:
      return TRUE;
    }
}

gboolean
hv_metric_applies (int metric, const HvParams *params)
{
  const int place = metric - HV_BATTLE_METRIC_COUNT;

  switch (metric)
    {
    case HV_METRIC_roads_severed:
      return params->general.road_damage;
    case HV_METRIC_positions_broken:
    case HV_METRIC_supply_road_u:
      return params->general.fallback_lines;
    default:
      return place < 0
             || side_metric_applies (place % HV_SIDE_METRIC_COUNT, place / HV_SIDE_METRIC_COUNT,
                                     params);
    }
}

gboolean
hv_metric_is_optional (int metric)
{
  HvParams defaults;

  hv_params_init (&defaults);
  return !hv_metric_applies (metric, &defaults);
}

gboolean
hv_metric_applies_to_study (int metric, const HvStudy *study)
{
  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    {
      const HvScenario *scenario = hv_study_get_arm_scenario (study, arm);

      if (hv_metric_applies (metric, hv_scenario_get_params (scenario)))
        return TRUE;
    }
  return metric == hv_study_get_settings (study)->metric;
}

static gboolean
side_key_applies (HvKey attackers_key, const HvSideParams *own, const HvGeneralParams *general)
{
  switch (attackers_key)
    {
    case HV_KEY (side[HV_ATTACKER].commander):
      return own->commander == HV_ADAPTIVE;
    case HV_KEY (side[HV_ATTACKER].fortification):
    case HV_KEY (side[HV_ATTACKER].fort_level):
      return own->fortification;
    case HV_KEY (side[HV_ATTACKER].engineers):
      return own->engineers > 0;
    case HV_KEY (side[HV_ATTACKER].construction_budget):
      return general->fallback_lines;
    default:
      return hv_key_info (attackers_key).topic != HV_TOPIC_PRODUCTION || own->production;
    }
}

gboolean
hv_key_applies (HvKey key, const HvParams *params)
{
  HvKeyInfo info = hv_key_info (key);

  if (info.side != HV_NONE)
    return side_key_applies (info.side == HV_ATTACKER ? key : hv_key_opposite (key),
                             &params->side[info.side], &params->general);
  if (key == HV_KEY (general.command_reach))
    return params->general.command_range;
  return info.choices != hv_switch_names || hv_params_get (params, key);
}
