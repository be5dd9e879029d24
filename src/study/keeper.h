/* Running a study so that no battle is fought twice. A snapshot lacks the runs of an unfinished
 * round, and a large study has few snapshots, so a keeper is shown each run as it comes. */
#pragma once

#include "study/study.h"

/* Both are called on the thread that runs the study. `growing` is good only for its arms, and only
 * during the call. `run` counts from the arm's first. */
typedef struct
{
  /* A new run, if it has kept that one; else NULL. */
  HvRun *(*recall) (const HvStudy *growing, guint arm, gsize run, gpointer user_data);
  void (*keep) (const HvStudy *growing, guint arm, gsize run, const HvRun *result,
                gpointer user_data);
} HvKeeper;

/* As hv_study_run (). `keeper` may be NULL, and shares `user_data` with `on_progress`. */
HvStudy *hv_study_run_with_keeper (const HvStudy *self, HvRunOptions options,
                                   const HvKeeper *keeper, HvStudyProgressFunc on_progress,
                                   gpointer user_data, GCancellable *cancellable, GError **error);

/* As hv_study_run_async (). The keeper must outlive the task. */
void hv_study_run_with_keeper_async (HvStudy *self, HvRunOptions options, const HvKeeper *keeper,
                                     HvStudyProgressFunc on_progress, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer user_data);
