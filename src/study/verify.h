/* Fights a study's runs again, and compares all that it keeps of them.
 * formats/verification.h puts the outcome in words. */
#pragma once

#include "study/study.h"

typedef enum
{
  HV_VERIFY_SAME,
  HV_VERIFY_DIFFERENT,
  HV_VERIFY_STOPPED, /* cancelled before it found a difference */
} HvVerifyOutcome;

/* Plain data. Runs are taken in order, and each across all the arms. */
typedef struct
{
  HvVerifyOutcome outcome;
  gsize matched, total; /* battles */

  /* Metrics of which the study has no value at all, though its battles give one now: it was saved
   * before they were measured. They cannot differ. */
  guint unmeasured;

  /* The first difference, if there is one. */
  guint arm;
  gsize run;
  int32_t seed;
  char column[HV_KEY_NAME_SIZE];
  int metric;            /* HV_NONE if it lies in the course, the crossings or the losses */
  int64_t stored, found; /* that metric's raw values */
} HvVerification;

typedef void (*HvVerifyProgressFunc) (const HvStudyProgress *progress, gpointer user_data);

/* Blocks, and calls `on_progress` (which may be NULL) on this thread. A study from another engine
 * is tried too, though it is likely to differ: say so first. Cancelling is no error. */
gboolean hv_study_verify (const HvStudy *study, HvRunOptions options,
                          HvVerifyProgressFunc on_progress, gpointer progress_data,
                          GCancellable *cancellable, HvVerification *result, GError **error);

/* The same in a GTask. `on_progress` is called with `user_data` in the caller's main context, and
 * never after `callback`. */
void hv_study_verify_async (HvStudy *study, HvRunOptions options, HvVerifyProgressFunc on_progress,
                            GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean hv_study_verify_finish (GAsyncResult *task, HvVerification *result, GError **error);
