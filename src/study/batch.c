#include "study/batch.h"

#include "study/seeds.h"

#include <stdatomic.h>

/* Rows are kept in blocks, so that memory follows the runs done and no row is ever copied. */
#define BLOCK_RUNS 256

struct HvBatch
{
  atomic_int references;
  HvScenario *scenario;
  HvBatchSettings settings;
  HvBatchSummary summary;
  double elapsed_s;
  GPtrArray *blocks;
};

G_DEFINE_BOXED_TYPE (HvBatch, hv_batch, hv_batch_ref, hv_batch_unref)

typedef struct
{
  HvBatch *batch;
  HvBatchProgressFunc on_progress;
  gpointer progress_data;
} Filling;

static HvBatch *
batch_new (HvScenario *scenario, const HvBatchSettings *settings)
{
  HvBatch *self = g_new0 (HvBatch, 1);

  atomic_init (&self->references, 1);
  self->scenario = hv_scenario_ref (scenario);
  self->settings = *settings;
  self->summary.interval = hv_wilson_interval (0, 0);
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  return self;
}

HvBatch *
hv_batch_ref (HvBatch *self)
{
  atomic_fetch_add (&self->references, 1);
  return self;
}

void
hv_batch_unref (HvBatch *self)
{
  if (atomic_fetch_sub (&self->references, 1) > 1)
    return;

  g_ptr_array_unref (self->blocks);
  hv_scenario_unref (self->scenario);
  g_free (self);
}

static HvMetrics *
get_row (const HvBatch *self, gsize run)
{
  return (HvMetrics *) self->blocks->pdata[run / BLOCK_RUNS] + run % BLOCK_RUNS;
}

static HvJob
describe_run (gsize run, gpointer user_data)
{
  const HvBatch *batch = ((Filling *) user_data)->batch;

  return (HvJob){ batch->scenario, hv_batch_get_seed (batch, run) };
}

static gboolean
accept_run (gsize run, const HvMetrics *metrics, gpointer user_data)
{
  HvBatch *batch = ((Filling *) user_data)->batch;
  HvBatchSummary *summary = &batch->summary;

  if (run % BLOCK_RUNS == 0)
    g_ptr_array_add (batch->blocks, g_new (HvMetrics, BLOCK_RUNS));
  *get_row (batch, run) = *metrics;

  summary->runs++;
  summary->attacker_wins += metrics->values[HV_METRIC_winner] == HV_ATTACKER;
  summary->endings[metrics->values[HV_METRIC_end_reason]]++;
  summary->win_rate = (double) summary->attacker_wins / (double) summary->runs;
  summary->interval = hv_wilson_interval (summary->attacker_wins, summary->runs);
  return TRUE;
}

static void
report_progress (const HvStudyProgress *progress, gpointer user_data)
{
  const Filling *filling = user_data;

  if (filling->on_progress != NULL)
    filling->on_progress (progress, &filling->batch->summary, filling->progress_data);
}

HvBatch *
hv_batch_run (HvScenario *scenario, const HvBatchSettings *settings,
              HvBatchProgressFunc on_progress, gpointer progress_data, GCancellable *cancellable,
              GError **error)
{
  g_return_val_if_fail (settings->runs >= 1 && settings->runs <= HV_MAX_RUNS, NULL);

  g_autoptr (HvBatch) batch = batch_new (scenario, settings);
  Filling filling = { batch, on_progress, progress_data };
  gint64 started_at = g_get_monotonic_time ();
  const HvPlan plan = {
    .job_count = settings->runs,
    .workers = settings->workers,
    .flags = settings->flags,
    .describe = describe_run,
    .accept = accept_run,
    .report = report_progress,
    .user_data = &filling,
  };

  if (!hv_plan_run (&plan, cancellable, error))
    return NULL;
  batch->elapsed_s = (double) (g_get_monotonic_time () - started_at) / G_USEC_PER_SEC;
  return g_steal_pointer (&batch);
}

HvScenario *
hv_batch_get_scenario (const HvBatch *self)
{
  return self->scenario;
}

const HvBatchSettings *
hv_batch_get_settings (const HvBatch *self)
{
  return &self->settings;
}

const HvBatchSummary *
hv_batch_get_summary (const HvBatch *self)
{
  return &self->summary;
}

double
hv_batch_get_elapsed_s (const HvBatch *self)
{
  return self->elapsed_s;
}

gboolean
hv_batch_is_complete (const HvBatch *self)
{
  return self->summary.runs == self->settings.runs;
}

int32_t
hv_batch_get_seed (const HvBatch *self, gsize run)
{
  return hv_seed_for_run (hv_scenario_get_params (self->scenario)->general.seed, run);
}

const HvMetrics *
hv_batch_get_metrics (const HvBatch *self, gsize run)
{
  g_return_val_if_fail (run < self->summary.runs, NULL);

  return get_row (self, run);
}
