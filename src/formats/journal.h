/* The runs that have been fought since a study's file was saved. They are held in memory, and
 * appended to a file beside the study's, which costs the same however large the study is. Each
 * bears the fingerprint of its battle, so a stale or foreign journal can do no harm.
 * Every GFile here is the study's own. A journal is for one thread. */
#pragma once

#include "study/study.h"

#define HV_JOURNAL_SUFFIX ".halden-journal"

typedef struct HvJournal HvJournal;

HvJournal *hv_journal_new (void);
void hv_journal_free (HvJournal *self);

/* Takes in the runs of any journal that the study has, up to the first that is damaged. */
void hv_journal_read (HvJournal *self, GFile *file);

/* Writes all that it holds, and appends there from now on. */
gboolean hv_journal_write (HvJournal *self, GFile *file, GError **error);

/* Whether it has been written, and nothing has failed since. */
gboolean hv_journal_is_appending (const HvJournal *self);
gboolean hv_journal_is_empty (const HvJournal *self);

/* As in study/keeper.h. Give every call the same study. */
HvRun *hv_journal_recall (HvJournal *self, const HvStudy *study, guint arm, gsize run);
void hv_journal_keep (HvJournal *self, const HvStudy *study, guint arm, gsize run,
                      const HvRun *result);

/* Lets go of the runs that a snapshot has. Its file keeps them until it is next written. */
void hv_journal_forget (HvJournal *self, const HvStudy *snapshot);

void hv_journal_delete (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvJournal, hv_journal_free)
