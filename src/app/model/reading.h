/* What the Results page shows: one chapter of the current study, or some batches side by side. It
 * is told in a worker, and again as the runs come in. Each study keeps its own chapter and view.
 *
 * Signal "changed": the subject, its progress, the chapter chosen or the view.
 * Signal "told": there is another chapter to show, or none. */
#pragma once

#include "app/model/studies.h"
#include "report/account.h"

#define HV_TYPE_READING (hv_reading_get_type ())
G_DECLARE_FINAL_TYPE (HvReading, hv_reading, HV, READING, GObject)

/* It turns to each study that becomes current. */
HvReading *hv_reading_new (HvStudies *studies);

void hv_reading_show_side_by_side (HvReading *self, HvStudyItem *const *items, guint count);
void hv_reading_show_current (HvReading *self);

/* NULL while there is no study, or batches are side by side. */
HvStudyItem *hv_reading_get_item (HvReading *self);
guint hv_reading_count_side_by_side (HvReading *self);

/* Whether it is the item being read, or among those side by side. */
gboolean hv_reading_shows (HvReading *self, HvStudyItem *item);

/* The chapters on offer, and the number of the one chosen. NULL if there is nothing to read. */
const HvChapterInfo *hv_reading_list_chapters (HvReading *self);
guint hv_reading_get_place (HvReading *self);
void hv_reading_turn_to (HvReading *self, guint place);

/* Any item's view; with NULL, that of whatever is being read, which is also the one that is set. */
HvStudyView hv_reading_get_view (HvReading *self, HvStudyItem *item);
void hv_reading_set_view (HvReading *self, const HvStudyView *view);

/* Nothing is told while it is not wanted. */
void hv_reading_set_wanted (HvReading *self, gboolean is_wanted);

/* The last that was told of this subject, or NULL. */
const HvChapter *hv_reading_get_chapter (HvReading *self);

/* Whether that is the chapter and view that were chosen, and whether it has the latest runs too. */
gboolean hv_reading_is_as_chosen (HvReading *self);
gboolean hv_reading_is_settled (HvReading *self);
