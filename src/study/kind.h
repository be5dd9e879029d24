/* What sets one kind of study apart. Only study/ includes this. */
#pragma once

#include "study/campaign.h"
#include "study/study-builder.h"

typedef struct
{
  HvName name;

  /* Its arms do not depend on its results, and each has the settings' number of runs. Only such a
   * study can be extended or sharded. */
  gboolean is_fixed_size;

  /* Fights whatever the study still lacks. A study that is resumed is conducted again from the top,
   * and finds the earlier runs already there. */
  void (*conduct) (HvCampaign *campaign, HvStudy *study);

  /* Reads the runs, leaves any findings with hv_study_set_findings (), and returns the status. */
  HvStudyStatus (*judge) (HvStudy *study);

  gsize (*count_planned) (const HvStudy *study);
} HvStudyClass;

extern const HvStudyClass hv_batch_class, hv_comparison_class, hv_optimiser_class;
extern const HvStudyClass hv_balance_class;
extern const HvStudyClass hv_sweep_class;
extern const HvStudyClass hv_turning_class;
extern const HvStudyClass hv_ranking_class;

const HvStudyClass *hv_study_get_class (const HvStudy *self);

/* For a `judge` whose findings need the intervals that suit the status it is about to return. */
void hv_study_set_status (HvStudy *self, HvStudyStatus status);

/* Takes them. They are the kind's own, and a copy of the study starts with none. */
void hv_study_set_findings (HvStudy *self, gpointer findings, GDestroyNotify free_findings);
gconstpointer hv_study_get_findings (const HvStudy *self);

/* For kinds whose every arm has the settings' number of runs. */
gsize hv_study_count_full_arms (const HvStudy *self);

/* The status after so many runs of each arm, given whether the stopping rule is met. */
HvStudyStatus hv_study_status_after (const HvStudySettings *settings, gsize runs, gboolean is_sure);
gboolean hv_status_is_sequential (const HvStudySettings *settings, HvStudyStatus status);
