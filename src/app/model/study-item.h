/* One of the window's studies, as it waits, runs and is read.
 *
 * Signal "changed": its study, state, file or error; at most ten times a second. */
#pragma once

#include "app/model/shared-journal.h"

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

/* The runs that it has fought, until they are known to be in a file. Borrowed. */
HvSharedJournal *hv_study_item_get_journal (HvStudyItem *self);

/* A NULL in `text` counts as empty. */
gboolean hv_study_has_text (const HvStudy *study, HvStudyText text);
void hv_study_item_set_text (HvStudyItem *self, HvStudyText text);

/* Where it was opened from or saved to, or NULL; and whether it has results that are not there. */
GFile *hv_study_item_get_file (HvStudyItem *self);
gboolean hv_study_item_is_unsaved (HvStudyItem *self);

/* Whether it is in its file as it stands. One with no results may be neither this nor unsaved. */
gboolean hv_study_item_is_saved (HvStudyItem *self);

/* Notes that `written`, which may be an earlier snapshot, is now in the file. */
void hv_study_item_mark_saved (HvStudyItem *self, HvStudy *written, GFile *file);
