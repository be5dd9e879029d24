/* Cutting a study into shards for separate machines, and joining them again. */
#pragma once

#include "study/study.h"

/* Why it cannot be cut, with the way out; NULL if it can. */
const char *hv_study_find_bar_to_shards (const HvStudy *study);

/* Part `index` of a study that has no runs yet. */
HvStudy *hv_study_new_shard (const HvStudy *whole, guint index, guint count);

/* Takes every shard of one study, finished and in order, and lets go of each once its runs are
 * moved. formats/study-merge.h checks them first. */
HvStudy *hv_shards_join (HvStudy **shards, guint count);
