/* No battle is fought on a map that has problems. These fail with HV_STUDY_ERROR_UNPLAYABLE, whose
 * message has a line for each reason. The first call for a map checks it, so make it in a worker.
 */
#pragma once

#include "study/study.h"

gboolean hv_shared_map_check_playable (HvSharedMap *map, GError **error);
gboolean hv_scenario_check_playable (const HvScenario *scenario, GError **error);

/* For the map of every arm. */
gboolean hv_study_check_playable (const HvStudy *study, GError **error);
