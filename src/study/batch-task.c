/* A batch as a GTask, with its progress carried to the caller's main context. */
#include "study/batch.h"

typedef struct
{
  HvScenario *scenario;
  HvBatchSettings settings;
  HvBatchProgressFunc on_progress;
  gpointer user_data;
} Request;

typedef struct
{
  HvBatchProgressFunc on_progress;
  gpointer user_data;
  HvStudyProgress progress;
  HvBatchSummary so_far;
} Update;

static void
request_free (gpointer data)
{
  Request *request = data;

  hv_scenario_unref (request->scenario);
  g_free (request);
}

static gboolean
deliver_update (gpointer data)
{
  const Update *update = data;

  update->on_progress (&update->progress, &update->so_far, update->user_data);
  return G_SOURCE_REMOVE;
}

/* Sources of one priority run in the order attached, so no update can follow the task's result. */
static void
send_update (const HvStudyProgress *progress, const HvBatchSummary *so_far, gpointer task)
{
  const Request *request = g_task_get_task_data (task);
  const Update update = { request->on_progress, request->user_data, *progress, *so_far };
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (source, deliver_update, g_memdup2 (&update, sizeof update), g_free);
  g_source_attach (source, g_task_get_context (task));
}

static void
run_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer task_data,
               GCancellable *cancellable)
{
  const Request *request = task_data;
  GError *error = NULL;
  HvBatch *batch =
      hv_batch_run (request->scenario, &request->settings,
                    request->on_progress != NULL ? send_update : NULL, task, cancellable, &error);

  if (batch != NULL)
    g_task_return_pointer (task, batch, (GDestroyNotify) hv_batch_unref);
  else
    g_task_return_error (task, error);
}

void
hv_batch_run_async (HvScenario *scenario, const HvBatchSettings *settings,
                    HvBatchProgressFunc on_progress, GCancellable *cancellable,
                    GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (settings->runs >= 1 && settings->runs <= HV_MAX_RUNS);

  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Request request = { hv_scenario_ref (scenario), *settings, on_progress, user_data };

  g_task_set_source_tag (task, hv_batch_run_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, run_in_thread);
}

HvBatch *
hv_batch_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
