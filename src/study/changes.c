#include "study/changes.h"

#include "study/shared-map-differences.h"

static int32_t
side_stat (const HvScenario *scenario, HvSide side, const HvKeyInfo *info)
{
  HvUnitStats stats = hv_params_unit_stats (
      hv_scenario_get_params (scenario), hv_scenario_get_units (scenario), side, info->unit_type);

  return hv_stats_get (&stats, info->stat);
}

static gboolean
sides_agree (const HvScenario *scenario, const HvKeyInfo *info)
{
  return side_stat (scenario, HV_ATTACKER, info) == side_stat (scenario, HV_DEFENDER, info);
}

int32_t
hv_scenario_get_value (const HvScenario *scenario, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  int32_t value = hv_params_get (hv_scenario_get_params (scenario), key);

  if (info.stat == HV_NONE)
    return value;
  if (info.side != HV_NONE)
    return side_stat (scenario, info.side, &info);
  if (sides_agree (scenario, &info))
    return side_stat (scenario, HV_ATTACKER, &info);
  if (value != HV_UNSET)
    return value;
  return hv_stats_get (&hv_scenario_get_units (scenario)->types[info.unit_type], info.stat);
}

/* Three keys name each statistic: either the one for both sides speaks for it, or the other two. */
static gboolean
speaks_for_its_value (HvScenario *const *scenarios, guint count, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);

  if (info.stat == HV_NONE)
    return key != HV_KEY (general.seed);
  for (guint i = 0; i < count; i++)
    if (!sides_agree (scenarios[i], &info))
      return info.side != HV_NONE;
  return info.side == HV_NONE;
}

static gboolean
varies (HvScenario *const *scenarios, guint count, HvKey key)
{
  for (guint i = 1; i < count; i++)
    if (hv_scenario_get_value (scenarios[i], key) != hv_scenario_get_value (scenarios[0], key))
      return TRUE;
  return FALSE;
}

static int
compare_by_topic (gconstpointer a, gconstpointer b)
{
  HvKey first = *(const HvKey *) a, second = *(const HvKey *) b;
  int order = (int) hv_key_info (first).topic - (int) hv_key_info (second).topic;

  return order != 0 ? order : first - second;
}

GArray *
hv_scenarios_list_changes (HvScenario *const *scenarios, guint count)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (HvKey));

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_exists (key) && varies (scenarios, count, key)
        && speaks_for_its_value (scenarios, count, key))
      g_array_append_val (keys, key);
  g_array_sort (keys, compare_by_topic);
  return keys;
}

GArray *
hv_scenario_list_changes (HvScenario *from, HvScenario *to)
{
  return hv_scenarios_list_changes ((HvScenario *[]){ from, to }, 2);
}

gboolean
hv_scenarios_share_map (HvScenario *const *scenarios, guint count)
{
  for (guint i = 1; i < count; i++)
    if (!hv_shared_map_equal (hv_scenario_get_map (scenarios[0]),
                              hv_scenario_get_map (scenarios[i])))
      return FALSE;
  return TRUE;
}

GArray *
hv_scenario_list_map_changes (const HvScenario *from, const HvScenario *to)
{
  return hv_shared_map_list_differences (hv_scenario_get_map (from), hv_scenario_get_map (to));
}

guint
hv_scenario_count_queue_changes (HvScenario *from, HvScenario *to)
{
  guint count = 0;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    count += !hv_scenarios_share_queue ((HvScenario *[]){ from, to }, 2, side);
  return count;
}

guint
hv_scenario_count_changes (HvScenario *from, HvScenario *to)
{
  g_autoptr (GArray) keys = hv_scenario_list_changes (from, to);
  g_autoptr (GArray) of_map = hv_scenario_list_map_changes (from, to);

  return keys->len + of_map->len + hv_scenario_count_queue_changes (from, to);
}

static int64_t
force_value (const HvParams *params, const HvUnitTable *units, HvSide side)
{
  int64_t value = hv_params_resources (params, units, side).initial_value;

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    for (int wave = 1; wave <= params->side[side].waves; wave++)
      value += (int64_t) hv_params_force (params, side, type, wave)
               * hv_params_unit_stats (params, units, side, type).value;
  for (int32_t i = 0; i < params->queues[side].count && params->side[side].production; i++)
    value += hv_params_unit_stats (params, units, side, params->queues[side].entries[i].type).value;
  return value;
}

int64_t
hv_scenario_get_term (const HvScenario *scenario, HvTerm term)
{
  const HvParams *params = hv_scenario_get_params (scenario);
  const HvUnitTable *units = hv_scenario_get_units (scenario);

  if (term == HV_TERM_WEATHER)
    return params->general.weather;
  if (term == HV_TERM_TIME_LIMIT)
    return params->general.duration;
  if (term < HV_TERM_ATTACKER_STOCK)
    return force_value (params, units, (HvSide) (term - HV_TERM_ATTACKER_FORCE));
  return hv_params_resources (params, units, (HvSide) (term - HV_TERM_ATTACKER_STOCK)).total_sp;
}

gboolean
hv_scenarios_share_term (HvScenario *const *scenarios, guint count, HvTerm term)
{
  for (guint i = 1; i < count; i++)
    if (hv_scenario_get_term (scenarios[i], term) != hv_scenario_get_term (scenarios[0], term))
      return FALSE;
  return TRUE;
}
