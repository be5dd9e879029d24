/* How scenarios differ in what decides their battles. The seed is never counted: it belongs to a
 * study's method. */
#pragma once

#include "mapping/differences.h"
#include "study/queues.h"
#include "study/scenario.h"

/* What a key comes to in battle, so never HV_UNSET. Where the sides' units differ, a statistic's
 * key for both gives the value that their own overrides replace. */
int32_t hv_scenario_get_value (const HvScenario *scenario, HvKey key);

/* The HvKeys whose values are not the same in all the scenarios, by topic. A statistic is listed
 * once for both sides unless some scenario sets the sides apart. */
GArray *hv_scenarios_list_changes (HvScenario *const *scenarios, guint count);
GArray *hv_scenario_list_changes (HvScenario *from, HvScenario *to);

gboolean hv_scenarios_share_map (HvScenario *const *scenarios, guint count);

/* Of HvMapDifference. */
GArray *hv_scenario_list_map_changes (const HvScenario *from, const HvScenario *to);

/* How many sides have another queue. */
guint hv_scenario_count_queue_changes (HvScenario *from, HvScenario *to);

/* Keys, queues and differences of map together. */
guint hv_scenario_count_changes (HvScenario *from, HvScenario *to);

/* What a fair comparison of tactics keeps the same. */
typedef enum
{
  HV_TERM_WEATHER,
  HV_TERM_TIME_LIMIT,
  HV_TERM_ATTACKER_FORCE,
  HV_TERM_DEFENDER_FORCE,
  HV_TERM_ATTACKER_STOCK,
  HV_TERM_DEFENDER_STOCK,
  HV_TERM_COUNT
} HvTerm;

/* An HvWeather; seconds; thousandths of a game point, with reinforcements and whatever is queued
 * for production; or supply points. */
int64_t hv_scenario_get_term (const HvScenario *scenario, HvTerm term);
gboolean hv_scenarios_share_term (HvScenario *const *scenarios, guint count, HvTerm term);
