/* Studies for tests, fought or made up. */
#pragma once

#include "study/batch.h"
#include "study/comparison.h"

/* The default settings, but for the number of runs. */
HvStudySettings fixed_runs (gsize runs);

/* Takes the study, and returns it finished. */
HvStudy *run_study (HvStudy *study, guint workers);
HvStudy *run_batch (HvScenario *scenario, gsize runs);

/* A run that holds nothing but its seed and winner. */
HvRun *make_up_run (int32_t seed, gboolean attacker_wins);

/* Takes the study, and returns one of `runs` runs in each arm without fighting any more: it repeats
 * those that the study has, in a shuffled order and under the seeds that are due. */
HvStudy *inflate_study (HvStudy *study, gsize runs);

/* That the first `runs` of each arm are the same battles in both. */
void assert_same_runs (const HvStudy *first, const HvStudy *second, gsize runs);
