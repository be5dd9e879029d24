#include "app/model/playback.h"

#include "app/model/object.h"
#include "app/model/recorder.h"

struct _HvPlayback
{
  GObject parent_instance;

  HvRecorder *recorder;
  GCancellable *cancellable; /* of the recorder's work */
  gboolean is_working, is_new_battle;
  gboolean has_request;
  double requested;
  int32_t ahead;              /* a step for the next job to pass first, or 0 */
  GTask *finished;            /* whose result waits for the other of a pair */
  HvPlayback *first, *second; /* weak: the other of a pair, if it has one */

  HvMoment *moment;
  HvHistory *history;
};

typedef struct
{
  HvRecorder *recorder;
  double position;
  int32_t ahead;
  HvHistory *news;
  GWeakRef playback; /* weak, so that dropping the playback cancels its work */
} Job;

G_DEFINE_FINAL_TYPE (HvPlayback, hv_playback, G_TYPE_OBJECT)

static guint moved_signal;

static void start_work (HvPlayback *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  hv_recorder_unref (job->recorder);
  hv_history_free (job->news);
  g_weak_ref_clear (&job->playback);
  g_free (job);
}

static void
run_job (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (HvMoment) passed =
      job->ahead > 0 ? hv_recorder_reach (job->recorder, job->ahead, job->news, cancellable) : NULL;
  HvMoment *moment = hv_recorder_reach (job->recorder, job->position, job->news, cancellable);

  g_task_return_pointer (task, moment, moment != NULL ? (GDestroyNotify) hv_moment_free : NULL);
}

static void
take_result (HvPlayback *self)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->finished);
  const Job *job = g_task_get_task_data (task);

  if (self->is_new_battle)
    {
      g_clear_pointer (&self->history, hv_history_free);
      self->history = hv_history_new ();
      self->is_new_battle = FALSE;
    }
  hv_history_append (self->history, job->news);
  g_clear_pointer (&self->moment, hv_moment_free);
  self->moment = g_task_propagate_pointer (task, NULL);

  self->is_working = FALSE;
  if (self->has_request)
    start_work (self);
}

static void
publish (HvPlayback *self)
{
  g_autoptr (HvPlayback) second = self->second != NULL ? g_object_ref (self->second) : NULL;

  if (self->finished == NULL || (second != NULL && second->finished == NULL))
    return;
  take_result (self);
  if (second != NULL)
    take_result (second);
  g_signal_emit (self, moved_signal, 0);
  if (second != NULL)
    g_signal_emit (second, moved_signal, 0);
}

static void
on_job_done (G_GNUC_UNUSED GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (HvPlayback) self = g_weak_ref_get (&job->playback);

  if (self == NULL || g_task_had_error (G_TASK (result)))
    return;
  self->finished = g_object_ref (G_TASK (result));
  publish (self->first != NULL ? self->first : self);
}

static void
start_work (HvPlayback *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_job_done, NULL);
  Job *job = g_new0 (Job, 1);

  job->recorder = hv_recorder_ref (self->recorder);
  job->position = self->requested;
  job->ahead = self->ahead;
  job->news = hv_history_new ();
  g_weak_ref_init (&job->playback, self);

  self->ahead = 0;
  self->has_request = FALSE;
  self->is_working = TRUE;
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, run_job);
}

static void
drop_recorder (HvPlayback *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->finished);
  g_clear_pointer (&self->recorder, hv_recorder_unref);
  self->is_working = FALSE;
}

void
hv_playback_pair (HvPlayback *self, HvPlayback *second)
{
  g_set_weak_pointer (&self->second, second);
  g_set_weak_pointer (&second->first, self);
}

void
hv_playback_load (HvPlayback *self, HvScenario *scenario)
{
  g_return_if_fail (HV_IS_PLAYBACK (self));

  drop_recorder (self);
  self->recorder = hv_recorder_new (scenario);
  self->cancellable = g_cancellable_new ();
  self->is_new_battle = TRUE;
  self->ahead = 0;
  hv_playback_request (self, 0);
}

void
hv_playback_request (HvPlayback *self, double position)
{
  g_return_if_fail (HV_IS_PLAYBACK (self) && self->recorder != NULL);

  self->requested = CLAMP (position, 0, G_MAXINT32);
  self->has_request = TRUE;
  if (!self->is_working)
    start_work (self);
}

void
hv_playback_read_ahead (HvPlayback *self, int32_t step)
{
  self->ahead = step;
}

gboolean
hv_playback_is_settled (HvPlayback *self)
{
  return self->moment != NULL && !self->is_working;
}

const HvMoment *
hv_playback_get_moment (HvPlayback *self)
{
  return self->moment;
}

const HvHistory *
hv_playback_get_history (HvPlayback *self)
{
  return self->history;
}

HvPlayback *
hv_playback_new (void)
{
  return g_object_new (HV_TYPE_PLAYBACK, NULL);
}

static void
hv_playback_finalize (GObject *object)
{
  HvPlayback *self = HV_PLAYBACK (object);

  drop_recorder (self);
  g_clear_weak_pointer (&self->first);
  g_clear_weak_pointer (&self->second);
  g_clear_pointer (&self->moment, hv_moment_free);
  g_clear_pointer (&self->history, hv_history_free);
  G_OBJECT_CLASS (hv_playback_parent_class)->finalize (object);
}

static void
hv_playback_class_init (HvPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_playback_finalize;
  moved_signal = hv_signal_new (HV_TYPE_PLAYBACK, "moved");
}

static void
hv_playback_init (G_GNUC_UNUSED HvPlayback *self)
{
}
