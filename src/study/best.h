/* The scenario that a search arrives at. */
#pragma once

#include "study/study.h"

/* Whether it is a kind of study that looks for one. */
gboolean hv_study_seeks_best (const HvStudy *study);

/* It lasts as long as the study. NULL until such a study is finished, and for any other. */
HvScenario *hv_study_get_best (const HvStudy *study);
