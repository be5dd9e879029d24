/* A verification as a GTask, with its progress carried to the caller's main context. */
#include "study/task-post.h"
#include "study/verify.h"

typedef struct
{
  HvStudy *study;
  HvRunOptions options;
  HvVerifyProgressFunc on_progress;
  gpointer user_data;
  HvVerification result;
} Request;

typedef struct
{
  HvStudyProgress progress;
  const Request *request; /* its task outlives every update */
} Update;

static void
request_free (gpointer request)
{
  hv_study_unref (((Request *) request)->study);
  g_free (request);
}

static gboolean
deliver_update (gpointer data)
{
  const Update *update = data;

  if (update->request->on_progress != NULL)
    update->request->on_progress (&update->progress, update->request->user_data);
  return G_SOURCE_REMOVE;
}

static void
send_update (const HvStudyProgress *progress, gpointer task)
{
  const Update update = { *progress, g_task_get_task_data (task) };

  hv_task_post (task, deliver_update, g_memdup2 (&update, sizeof update), g_free);
}

static void
verify_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer task_data,
                  GCancellable *cancellable)
{
  Request *request = task_data;
  GError *error = NULL;

  if (hv_study_verify (request->study, request->options, send_update, task, cancellable,
                       &request->result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
hv_study_verify_async (HvStudy *study, HvRunOptions options, HvVerifyProgressFunc on_progress,
                       GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ .study = hv_study_ref (study),
                        .options = options,
                        .on_progress = on_progress,
                        .user_data = user_data };
  g_task_set_source_tag (task, hv_study_verify_async);
  g_task_set_task_data (task, request, request_free);
  g_task_set_check_cancellable (task, FALSE);
  g_task_run_in_thread (task, verify_in_thread);
}

gboolean
hv_study_verify_finish (GAsyncResult *task, HvVerification *result, GError **error)
{
  *result = ((const Request *) g_task_get_task_data (G_TASK (task)))->result;
  return g_task_propagate_boolean (G_TASK (task), error);
}
