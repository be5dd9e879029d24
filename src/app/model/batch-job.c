#include "app/model/batch-job.h"

#include "app/model/object.h"

struct _HvBatchJob
{
  GObject parent_instance;

  HvBatchState state;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (HvBatchJob, hv_batch_job, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear (HvBatchJob *self)
{
  g_clear_pointer (&self->state.scenario, hv_scenario_unref);
  g_clear_pointer (&self->state.result, hv_study_unref);
  g_clear_error (&self->state.error);
  g_clear_object (&self->cancellable);
}

static void
on_progress (HvStudy *so_far, const HvStudyProgress *progress, gpointer user_data)
{
  HvBatchJob *self = user_data;

  self->state.progress = *progress;
  self->state.summary = hv_study_get_win_rate (so_far, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_finished (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvBatchJob) self = user_data;
  HvBatchState *state = &self->state;

  state->is_running = FALSE;
  state->result = hv_study_run_finish (result, &state->error);
  state->summary = (HvWinRate){ 0 };
  if (state->result != NULL)
    {
      state->summary = hv_study_get_win_rate (state->result, 0);
      state->progress.elapsed_s = hv_study_get_elapsed_s (state->result);
    }
  state->progress.done = state->summary.runs;
  g_signal_emit (self, changed_signal, 0);
}

void
hv_batch_job_start (HvBatchJob *self, HvScenario *scenario, const HvStudySettings *settings,
                    guint workers)
{
  g_return_if_fail (HV_IS_BATCH_JOB (self) && !self->state.is_running);

  clear (self);
  self->cancellable = g_cancellable_new ();
  self->state = (HvBatchState){ .scenario = hv_scenario_ref (scenario),
                                .is_running = TRUE,
                                .progress = { .total = settings->runs, .remaining_s = -1 } };

  g_autoptr (HvStudy) batch = hv_batch_new (scenario, settings);

  hv_study_run_async (batch, (HvRunOptions){ .workers = workers }, on_progress, self->cancellable,
                      on_finished, g_object_ref (self));
  g_signal_emit (self, changed_signal, 0);
}

void
hv_batch_job_stop (HvBatchJob *self)
{
  g_cancellable_cancel (self->cancellable);
}

const HvBatchState *
hv_batch_job_get_state (HvBatchJob *self)
{
  return &self->state;
}

gboolean
hv_batch_job_is_stale (HvBatchJob *self, const HvScenario *scenario)
{
  const HvScenario *fought = self->state.scenario;

  return fought != NULL && !hv_scenario_fights_alike (fought, scenario);
}

HvBatchJob *
hv_batch_job_new (void)
{
  return g_object_new (HV_TYPE_BATCH_JOB, NULL);
}

static void
hv_batch_job_finalize (GObject *object)
{
  clear (HV_BATCH_JOB (object));
  G_OBJECT_CLASS (hv_batch_job_parent_class)->finalize (object);
}

static void
hv_batch_job_class_init (HvBatchJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_batch_job_finalize;
  changed_signal = hv_signal_new (HV_TYPE_BATCH_JOB, "changed");
}

static void
hv_batch_job_init (G_GNUC_UNUSED HvBatchJob *self)
{
}
