#include "app/recovery/copier.h"

#include "app/model/object.h"
#include "app/recovery/copies.h"
#include "app/recovery/work.h"

#define DELAY_MS 500
#define DELAY_AFTER_FAILURE_MS 5000

struct _HvCopier
{
  GObject parent_instance;

  HvWorkbench *workbench; /* NULL once it has stopped */
  HvCopies *copies;       /* a worker's, while it is writing */
  GPtrArray *work;        /* as it was last gathered */
  GPtrArray *superseded;  /* HvLeftover */
  guint timer;
  gboolean is_writing, is_stale, is_closed;
};

G_DEFINE_FINAL_TYPE (HvCopier, hv_copier, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct
{
  HvCopies *copies; /* may be NULL */
  GPtrArray *work, *superseded;
} Job;

static void schedule (HvCopier *self, guint delay_ms);

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->work, g_ptr_array_unref);
  g_ptr_array_unref (job->superseded);
  g_free (job);
}

static void
work_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->copies != NULL && !hv_copies_update (job->copies, job->work, &error))
    {
      g_task_return_error (task, error);
      return;
    }
  for (guint i = 0; i < job->superseded->len; i++)
    hv_leftover_erase (job->superseded->pdata[i]);
  g_ptr_array_set_size (job->superseded, 0);
  g_task_return_boolean (task, TRUE);
}

/* The callback must release the application. */
static void
start_job (Job job, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work_in_thread);
}

static void start_writing (HvCopier *self);

static void
on_written (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvCopier) self = user_data;
  g_autoptr (GError) error = NULL;
  Job *job = g_task_get_task_data (G_TASK (result));

  self->is_writing = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      g_ptr_array_extend_and_steal (self->superseded, job->superseded);
      job->superseded = hv_leftovers_new ();
      self->is_stale = TRUE;
      g_signal_emit (self, failed_signal, 0, error);
    }
  if (self->is_stale && self->is_closed)
    start_writing (self);
  else if (self->is_stale)
    schedule (self, error != NULL ? DELAY_AFTER_FAILURE_MS : DELAY_MS);
  g_application_release (g_application_get_default ());
}

static void
start_writing (HvCopier *self)
{
  g_autoptr (GPtrArray) earlier = self->work;

  self->work = self->is_closed ? hv_work_new () : hv_work_gather (self->workbench, earlier);
  self->is_writing = TRUE;
  self->is_stale = FALSE;
  start_job ((Job){ self->copies, g_ptr_array_ref (self->work), self->superseded }, on_written,
             g_object_ref (self));
  self->superseded = hv_leftovers_new ();
}

static gboolean
on_due (gpointer user_data)
{
  HvCopier *self = user_data;

  self->timer = 0;
  start_writing (self);
  return G_SOURCE_REMOVE;
}

/* A timer that is set is not put back, or a stream of changes would never be copied. */
static void
schedule (HvCopier *self, guint delay_ms)
{
  if (self->workbench != NULL && self->timer == 0 && !self->is_writing)
    self->timer = g_timeout_add (delay_ms, on_due, self);
}

static void
on_changed (HvCopier *self)
{
  self->is_stale |= self->workbench != NULL;
  schedule (self, DELAY_MS);
}

void
hv_copier_supersede (HvCopier *self, HvLeftover *leftover)
{
  g_ptr_array_add (self->superseded, hv_leftover_ref (leftover));
  on_changed (self);
}

gboolean
hv_copier_is_settled (HvCopier *self)
{
  return !self->is_stale && !self->is_writing;
}

void
hv_copier_stop (HvCopier *self)
{
  self->workbench = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
}

void
hv_copier_close (HvCopier *self)
{
  hv_copier_stop (self);
  self->is_closed = self->is_stale = TRUE;
  if (!self->is_writing)
    start_writing (self);
}

static void
on_discarded (G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result,
              G_GNUC_UNUSED gpointer user_data)
{
  g_application_release (g_application_get_default ());
}

void
hv_discard_leftovers (GPtrArray *leftovers)
{
  Job job = { .superseded = hv_leftovers_new () };

  for (guint i = 0; i < leftovers->len; i++)
    g_ptr_array_add (job.superseded, hv_leftover_ref (leftovers->pdata[i]));
  start_job (job, on_discarded, NULL);
}

HvCopier *
hv_copier_new (HvWorkbench *workbench)
{
  HvCopier *self = g_object_new (HV_TYPE_COPIER, NULL);
  gpointer models[] = { workbench->document, workbench->draft, workbench->b, workbench->odds,
                        workbench->studies };

  self->workbench = workbench;
  for (gsize i = 0; i < G_N_ELEMENTS (models); i++)
    hv_watch (models[i], "changed", on_changed, self);
  on_changed (self);
  return self;
}

static void
hv_copier_finalize (GObject *object)
{
  HvCopier *self = HV_COPIER (object);

  hv_copier_stop (self);
  hv_copies_free (self->copies);
  g_clear_pointer (&self->work, g_ptr_array_unref);
  g_ptr_array_unref (self->superseded);
  G_OBJECT_CLASS (hv_copier_parent_class)->finalize (object);
}

static void
hv_copier_class_init (HvCopierClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_copier_finalize;
  failed_signal = g_signal_new ("failed", HV_TYPE_COPIER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
hv_copier_init (HvCopier *self)
{
  self->copies = hv_copies_new ();
  self->superseded = hv_leftovers_new ();
}
