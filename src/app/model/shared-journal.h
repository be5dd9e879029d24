/* A study's journal, which its own thread adds to while another writes it out. Calls may block, so
 * the main thread only holds it. */
#pragma once

#include "study/study.h"

typedef struct HvSharedJournal HvSharedJournal;

HvSharedJournal *hv_shared_journal_new (void);
HvSharedJournal *hv_shared_journal_ref (HvSharedJournal *self);
void hv_shared_journal_unref (HvSharedJournal *self);

/* As in formats/journal.h. */
void hv_shared_journal_read (HvSharedJournal *self, GFile *file);
gboolean hv_shared_journal_write (HvSharedJournal *self, GFile *file, GError **error);
void hv_shared_journal_forget (HvSharedJournal *self, const HvStudy *snapshot);
HvRun *hv_shared_journal_recall (HvSharedJournal *self, const HvStudy *study, guint arm, gsize run);
void hv_shared_journal_keep (HvSharedJournal *self, const HvStudy *study, guint arm, gsize run,
                             const HvRun *result);
