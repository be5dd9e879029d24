/* Who won each of a comparison's pairs. */
#pragma once

#include "stats/paired.h"
#include "study/cohort.h"

/* The attacker's wins. "First" is B. */
HvPairCounts hv_pairs_count_wins (const HvCohort *pairs);

/* Of guint: the numbers of the runs that A and B ended with different winners, in order. */
GArray *hv_pairs_list_flips (const HvCohort *pairs);
GArray *hv_comparison_list_flips (HvStudy *study);
