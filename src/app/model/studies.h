/* The window's studies, newest first, as a GListModel of HvStudyItem. They run one at a time, in
 * the order in which they were started.
 *
 * Property: current, the item whose results are on show; NULL only while there is none.
 * Property: workers, for each study whose own options leave it at 0.
 * Signal "changed": an item came, went or changed, or another became current. */
#pragma once

#include "app/model/study-item.h"

#define HV_TYPE_STUDIES (hv_studies_get_type ())
G_DECLARE_FINAL_TYPE (HvStudies, hv_studies, HV, STUDIES, GObject)

HvStudies *hv_studies_new (void);

/* Both add the study, make it current, and return its item, which is borrowed. One that is added
 * replaces an item from the same file that has not changed since. */
HvStudyItem *hv_studies_start (HvStudies *self, HvStudy *study, HvRunOptions options);
HvStudyItem *hv_studies_add (HvStudies *self, HvStudy *study, GFile *file);

/* Adds a study that outlasted a crash, as unsaved. `file` may be NULL. */
void hv_studies_recover (HvStudies *self, HvStudy *study, GFile *file, HvSharedJournal *journal);

/* Borrowed; NULL past the end. */
HvStudyItem *hv_studies_get (HvStudies *self, guint position);

/* The newest of a kind, or NULL. */
HvStudyItem *hv_studies_find_latest (HvStudies *self, HvStudyKind kind);

/* The item that is running or paused, for which the rest wait; or NULL. */
HvStudyItem *hv_studies_get_active (HvStudies *self);

/* Stops it first. One that is put back becomes current. */
void hv_studies_remove (HvStudies *self, HvStudyItem *item);
void hv_studies_put_back (HvStudies *self, HvStudyItem *item, guint position);
guint hv_studies_position_of (HvStudies *self, HvStudyItem *item);

/* Pausing and stopping keep the runs that are done. Either can be resumed. A running item
 * stays so until its workers have answered. */
void hv_studies_pause (HvStudies *self, HvStudyItem *item);
void hv_studies_stop (HvStudies *self, HvStudyItem *item);
void hv_studies_stop_all (HvStudies *self);
void hv_studies_resume (HvStudies *self, HvStudyItem *item);

/* Queues an item that is at rest, to be run on to `runs` for each arm. */
void hv_studies_extend (HvStudies *self, HvStudyItem *item, gsize runs);

HvStudyItem *hv_studies_get_current (HvStudies *self);
void hv_studies_set_current (HvStudies *self, HvStudyItem *item);
