/* Results in words and small tables, for people. Scripts use --json and --csv. */
#pragma once

#include "study/batch.h"

char *hv_describe_run (const HvScenario *scenario, const HvMetrics *metrics);
char *hv_describe_batch (const HvStudy *batch);
