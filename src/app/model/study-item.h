/* One of the window's studies, as it waits, runs and is read.
 *
 * Signal "changed": its study, state, file or error; at most ten times a second. */
#pragma once

#include "study/study.h"

#define HV_TYPE_STUDY_ITEM (hv_study_item_get_type ())
G_DECLARE_FINAL_TYPE (HvStudyItem, hv_study_item, HV, STUDY_ITEM, GObject)

typedef enum
{
  HV_ITEM_AT_REST, /* finished, stopped or failed */
  HV_ITEM_QUEUED,
  HV_ITEM_RUNNING,
  HV_ITEM_PAUSED, /* it keeps its turn, so those behind it wait too */
} HvItemState;

/* The latest snapshot. Take a reference to keep it past a return to the main loop. */
HvStudy *hv_study_item_get_study (HvStudyItem *self);
HvItemState hv_study_item_get_state (HvStudyItem *self);
const HvStudyProgress *hv_study_item_get_progress (HvStudyItem *self);

/* Why it last failed, or NULL. */
const GError *hv_study_item_get_error (HvStudyItem *self);

void hv_study_item_set_text (HvStudyItem *self, HvStudyText text);

/* Where it was opened from or saved to, or NULL; and whether it has results that are not there. */
GFile *hv_study_item_get_file (HvStudyItem *self);
gboolean hv_study_item_is_unsaved (HvStudyItem *self);

/* Notes that `written`, which may be an earlier snapshot, is now in the file. */
void hv_study_item_mark_saved (HvStudyItem *self, HvStudy *written, GFile *file);
