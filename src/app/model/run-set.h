/* Some of a study's runs, such as those behind a mark on a chart. It never changes. */
#pragma once

#include "report/run-guide.h"

typedef struct
{
  HvStudy *study;
  GArray *runs;     /* HvRunRef */
  char *title;      /* what they have in common */
  HvStudyView view; /* under which they were found */
} HvRunSet;

HvRunSet *hv_run_set_ref (HvRunSet *self);
void hv_run_set_unref (HvRunSet *self);

HvRunRef hv_run_set_get_ref (const HvRunSet *self, guint index);
const HvArm *hv_run_set_get_arm (const HvRunSet *self, guint index);
const HvRun *hv_run_set_get_run (const HvRunSet *self, guint index);

/* Whether its runs are of a comparison that can be replayed, and whether they are just one pair. */
gboolean hv_run_set_has_twins (const HvRunSet *set);
gboolean hv_run_set_is_one_pair (const HvRunSet *set);

/* Why a replay would not be the battle that was counted, or NULL. */
char *hv_run_set_warn (const HvRunSet *set);

/* These pass over the study in a worker. The set may be empty. */
void hv_run_set_find_behind (HvExhibit *exhibit, int spot, const HvStudyView *view,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
void hv_run_set_find_exemplar (HvStudy *study, guint arm, HvExemplar exemplar,
                               const HvStudyView *view, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* NULL if it was cancelled. */
HvRunSet *hv_run_set_find_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvRunSet, hv_run_set_unref)
