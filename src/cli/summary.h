/* One battle, described for a terminal. */
#pragma once

#include "engine/metrics.h"
#include "study/scenario.h"

char *hv_describe_run (const HvScenario *scenario, const HvMetrics *metrics);
