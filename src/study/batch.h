/* A batch: one scenario, fought on many seeds. A finished one never changes. */
#pragma once

#include "stats/proportion.h"
#include "study/runner.h"

#define HV_DEFAULT_RUNS 200
#define HV_MAX_RUNS 1000000

#define HV_TYPE_BATCH (hv_batch_get_type ())

typedef struct HvBatch HvBatch;

typedef struct
{
  gsize runs;    /* from 1 to HV_MAX_RUNS */
  guint workers; /* 0 is one for each core */
  HvBattleFlags flags;
} HvBatchSettings;

typedef struct
{
  gsize runs, attacker_wins;
  gsize endings[HV_END_COUNT]; /* runs, by HvEndReason */
  double win_rate;             /* the attacker's, from 0 to 1; 0 with no runs */
  HvInterval interval;
} HvBatchSummary;

/* Both arguments describe the same runs, and are valid only during the call. */
typedef void (*HvBatchProgressFunc) (const HvStudyProgress *progress, const HvBatchSummary *so_far,
                                     gpointer user_data);

/* Blocks, and calls `on_progress` (which may be NULL) on this thread. Cancelling is no error: it
 * gives a partial batch, of perhaps no runs. */
HvBatch *hv_batch_run (HvScenario *scenario, const HvBatchSettings *settings,
                       HvBatchProgressFunc on_progress, gpointer progress_data,
                       GCancellable *cancellable, GError **error);

/* The same in a GTask. `on_progress` is called with `user_data` in the caller's main context, at
 * most ten times a second and never after `callback`. */
void hv_batch_run_async (HvScenario *scenario, const HvBatchSettings *settings,
                         HvBatchProgressFunc on_progress, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data);
HvBatch *hv_batch_run_finish (GAsyncResult *result, GError **error);

GType hv_batch_get_type (void);
HvBatch *hv_batch_ref (HvBatch *self);
void hv_batch_unref (HvBatch *self);

HvScenario *hv_batch_get_scenario (const HvBatch *self);
const HvBatchSettings *hv_batch_get_settings (const HvBatch *self);
const HvBatchSummary *hv_batch_get_summary (const HvBatch *self);
double hv_batch_get_elapsed_s (const HvBatch *self);

/* FALSE if it was stopped early. */
gboolean hv_batch_is_complete (const HvBatch *self);

/* `run` is below the summary's count of runs. */
int32_t hv_batch_get_seed (const HvBatch *self, gsize run);
const HvMetrics *hv_batch_get_metrics (const HvBatch *self, gsize run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvBatch, hv_batch_unref)
