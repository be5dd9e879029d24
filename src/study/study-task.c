/* A study as a GTask, with its progress carried to the caller's main context. */
#include "study/keeper.h"
#include "study/task-post.h"

typedef struct
{
  HvStudy *study;
  HvRunOptions options;
  const HvKeeper *keeper;
  HvStudyProgressFunc on_progress;
  gpointer user_data;
} Request;

typedef struct
{
  HvStudyProgressFunc on_progress;
  gpointer user_data;
  HvStudyProgress progress;
  HvStudy *so_far;
} Update;

static void
request_free (gpointer data)
{
  Request *request = data;

  hv_study_unref (request->study);
  g_free (request);
}

static void
update_free (gpointer data)
{
  Update *update = data;

  hv_study_unref (update->so_far);
  g_free (update);
}

static gboolean
deliver_update (gpointer data)
{
  const Update *update = data;

  update->on_progress (update->so_far, &update->progress, update->user_data);
  return G_SOURCE_REMOVE;
}

static void
send_update (HvStudy *so_far, const HvStudyProgress *progress, gpointer task)
{
  const Request *request = g_task_get_task_data (task);
  const Update update = { request->on_progress, request->user_data, *progress,
                          hv_study_ref (so_far) };

  hv_task_post (task, deliver_update, g_memdup2 (&update, sizeof update), update_free);
}

static HvRun *
recall_run (const HvStudy *growing, guint arm, gsize run, gpointer task)
{
  const Request *request = g_task_get_task_data (task);

  return request->keeper->recall (growing, arm, run, request->user_data);
}

static void
keep_run (const HvStudy *growing, guint arm, gsize run, const HvRun *result, gpointer task)
{
  const Request *request = g_task_get_task_data (task);

  request->keeper->keep (growing, arm, run, result, request->user_data);
}

static void
run_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer task_data,
               GCancellable *cancellable)
{
  static const HvKeeper relay = { recall_run, keep_run };
  const Request *request = task_data;
  GError *error = NULL;
  HvStudy *study = hv_study_run_with_keeper (
      request->study, request->options, request->keeper != NULL ? &relay : NULL,
      request->on_progress != NULL ? send_update : NULL, task, cancellable, &error);

  if (study != NULL)
    g_task_return_pointer (task, study, (GDestroyNotify) hv_study_unref);
  else
    g_task_return_error (task, error);
}

void
hv_study_run_async (HvStudy *self, HvRunOptions options, HvStudyProgressFunc on_progress,
                    GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  hv_study_run_with_keeper_async (self, options, NULL, on_progress, cancellable, callback,
                                  user_data);
}

void
hv_study_run_with_keeper_async (HvStudy *self, HvRunOptions options, const HvKeeper *keeper,
                                HvStudyProgressFunc on_progress, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  const Request request = { hv_study_ref (self), options, keeper, on_progress, user_data };

  g_task_set_source_tag (task, hv_study_run_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, run_in_thread);
}

HvStudy *
hv_study_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
