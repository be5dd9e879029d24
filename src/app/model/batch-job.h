/* The window's batch: running, or the last that finished.
 *
 * Signal "changed": it started, made progress or finished. */
#pragma once

#include "study/batch.h"

#define HV_TYPE_BATCH_JOB (hv_batch_job_get_type ())
G_DECLARE_FINAL_TYPE (HvBatchJob, hv_batch_job, HV, BATCH_JOB, GObject)

typedef struct
{
  HvScenario *scenario; /* NULL before the first start */
  gboolean is_running;
  HvStudyProgress progress;
  HvWinRate summary;
  HvStudy *result; /* NULL while it runs, or if it failed */
  GError *error;
} HvBatchState;

HvBatchJob *hv_batch_job_new (void);

void hv_batch_job_start (HvBatchJob *self, HvScenario *scenario, const HvStudySettings *settings,
                         guint workers);

/* The runs that are done become a partial result. */
void hv_batch_job_stop (HvBatchJob *self);

const HvBatchState *hv_batch_job_get_state (HvBatchJob *self);

/* Whether the results are of other battles than the scenario would give. */
gboolean hv_batch_job_is_stale (HvBatchJob *self, const HvScenario *scenario);
