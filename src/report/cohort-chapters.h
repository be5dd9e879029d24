/* The chapters that every kind of study can tell, of one arm split by winner or of a pair laid one
 * over the other. Each opens with a notice if a filter is on, or if there is nothing to show. */
#pragma once

#include "report/account.h"
#include "study/cohort.h"

/* What those chapters show: a study's first two arms as a pair, or else its only one. */
HvCohort *hv_view_gather (HvStudy *study, const HvStudyView *view);

/* Says what a filter keeps, or that there are no runs. Returns whether there is any to show. */
gboolean hv_tell_cohort (HvChapter *chapter, const HvCohort *cohort);

/* Notices of a study's standing: that it is partial or inconclusive, or from another engine. */
void hv_tell_standing (HvChapter *chapter, const HvStudy *study);

/* The outcome bar, with a row for each arm of a pair; and the first arm's win rate, run by run.
 * Neither is ever filtered. */
HvExhibit *hv_tell_endings (HvChapter *chapter, HvStudy *study);
void hv_tell_convergence (HvChapter *chapter, HvStudy *study);

void hv_tell_scatter (HvChapter *chapter, HvCohort *cohort, int x, int y);

/* These fit HvChapterInfo, and need a view that has been resolved. */
void hv_tell_distributions (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
void hv_tell_over_time (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
void hv_tell_causes (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
void hv_tell_losses (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
void hv_tell_outcomes (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
void hv_tell_runs (HvChapter *chapter, HvStudy *study, const HvStudyView *view);

/* For one arm alone. */
void hv_tell_metrics (HvChapter *chapter, HvStudy *study, const HvStudyView *view);

/* Rows for a kind's list of chapters. */
#define HV_DISTRIBUTIONS_CHAPTER                                                                   \
  {                                                                                                \
    "distributions", N_ ("Distributions"), hv_tell_distributions, TRUE, TRUE, TRUE                 \
  }
#define HV_FILTERED_CHAPTER(id, title, tell)                                                       \
  {                                                                                                \
    (id), (title), (tell), TRUE, FALSE, FALSE                                                      \
  }
#define HV_OVER_TIME_CHAPTER HV_FILTERED_CHAPTER ("over-time", N_ ("Over Time"), hv_tell_over_time)
#define HV_CAUSES_CHAPTER                                                                          \
  HV_FILTERED_CHAPTER ("causes", N_ ("Why the Attacker Lost"), hv_tell_causes)
#define HV_LOSSES_CHAPTER HV_FILTERED_CHAPTER ("losses", N_ ("Losses"), hv_tell_losses)
#define HV_OUTCOMES_CHAPTER HV_FILTERED_CHAPTER ("outcomes", N_ ("Outcomes"), hv_tell_outcomes)
#define HV_RUNS_CHAPTER HV_FILTERED_CHAPTER ("runs", N_ ("Runs"), hv_tell_runs)
