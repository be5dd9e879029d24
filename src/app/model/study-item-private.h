/* What the queue may do to an item. */
#pragma once

#include "app/model/study-item.h"

/* At rest. With a file, it counts as saved. */
HvStudyItem *hv_study_item_new (HvStudy *study, GFile *file, HvRunOptions options);

/* The same for one that has changed since it was in `file`. */
HvStudyItem *hv_study_item_new_recovered (HvStudy *study, GFile *file, HvSharedJournal *journal);

/* Any state but running. A running item takes it once its workers have answered. */
void hv_study_item_request_state (HvStudyItem *self, HvItemState state);

/* `workers` serves if its own options name none. */
void hv_study_item_run (HvStudyItem *self, guint workers);

void hv_study_item_extend (HvStudyItem *self, gsize runs);
