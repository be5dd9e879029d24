/* A batch: one scenario, fought on many seeds. */
#pragma once

#include "stats/interval.h"
#include "study/study.h"

/* A batch is stable at a check when it has the least runs, half its interval is within the
 * tolerance, and so is the spread of its estimates at the last few checks. */
#define HV_STABLE_LEAST_RUNS 100
#define HV_STABLE_CHECK_EVERY 25
#define HV_STABLE_CHECKS 3

typedef struct
{
  gsize runs, attacker_wins;
  gsize endings[HV_END_COUNT]; /* runs, by HvEndReason */
  double win_rate;             /* the attacker's, from 0 to 1; 0 with no runs */
  HvInterval interval;
} HvWinRate;

/* With no runs yet. Its seed is the scenario's. */
HvStudy *hv_batch_new (HvScenario *scenario, const HvStudySettings *settings);

/* These two serve every kind of study, with the interval that suits how it was stopped. */
HvWinRate hv_study_get_win_rate (const HvStudy *study, guint arm);
HvInterval hv_study_share_interval (const HvStudy *study, gsize count, gsize runs);
