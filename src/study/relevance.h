/* Which metrics and keys matter to a scenario. A metric that counts the work of an optional rule is
 * always zero while that rule is off. Files keep every column regardless. */
#pragma once

#include "study/study.h"

gboolean hv_metric_is_optional (int metric);

gboolean hv_metric_applies (int metric, const HvParams *params);

/* Whether it applies to any arm, or is what the study set out to measure. */
gboolean hv_metric_applies_to_study (int metric, const HvStudy *study);

/* False for the switch and the numbers of an optional rule that is off. */
gboolean hv_key_applies (HvKey key, const HvParams *params);
