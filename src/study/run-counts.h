/* How far a study's arms have come, and can go. They can differ in a search, and after a stop. */
#pragma once

#include "study/study.h"

/* Over all arms: the most that a study's file may hold. */
#define HV_MAX_STUDY_RUNS 10000000

/* The runs of its shortest arm, and of its longest. */
gsize hv_study_count_fewest_runs (const HvStudy *study);
gsize hv_study_count_most_runs (const HvStudy *study);

/* The most runs of each arm to which it may be extended, and still open again once saved. */
gsize hv_study_get_run_limit (const HvStudy *study);
