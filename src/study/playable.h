/* No battle is fought on a map that has problems, or that lacks an entry point which a queue names.
 * These fail with HV_STUDY_ERROR_UNPLAYABLE, whose message has a line for each reason. The first
 * call for a map checks it, so make it in a worker.
 */
#pragma once

#include "study/study.h"

gboolean hv_shared_map_check_playable (HvSharedMap *map, GError **error);

/* This part alone is always quick. */
gboolean hv_scenario_check_queues (const HvScenario *scenario, GError **error);
gboolean hv_scenario_check_playable (const HvScenario *scenario, GError **error);

/* For every arm. */
gboolean hv_study_check_playable (const HvStudy *study, GError **error);
