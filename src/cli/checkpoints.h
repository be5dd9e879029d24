/* Keeps a running study on disk. Each run goes into a journal as it comes, and now and then the
 * whole study is saved, on a thread of its own so that no battle waits for it. A study that has no
 * file, or cannot write it, gets a spare one. */
#pragma once

#include "study/study.h"

typedef struct HvCheckpoints HvCheckpoints;

/* `file` is the study's own, and `source` the one that it was read from. Either may be NULL. */
HvCheckpoints *hv_checkpoints_new (HvStudy *planned, GFile *file, GFile *source);
void hv_checkpoints_free (HvCheckpoints *self);

/* As hv_study_run (). `on_progress` gets no data. Call it once. */
HvStudy *hv_checkpoints_run (HvCheckpoints *self, HvRunOptions options,
                             HvStudyProgressFunc on_progress, GCancellable *cancellable,
                             GError **error);

/* Whether it has a battle that is in no study's file that there was before. */
gboolean hv_checkpoints_have_news (const HvCheckpoints *self);

/* NULL if none has been needed. */
GFile *hv_checkpoints_get_spare (const HvCheckpoints *self);

/* Saves the study as it ended, and clears away whatever that makes needless. */
gboolean hv_checkpoints_conclude (HvCheckpoints *self, const HvStudy *study, GFile *file,
                                  GError **error);

/* Deletes any spare file. */
void hv_checkpoints_abandon (HvCheckpoints *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvCheckpoints, hv_checkpoints_free)
