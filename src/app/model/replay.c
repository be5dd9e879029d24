#include "app/model/replay.h"

#include "app/model/object.h"

struct _HvReplay
{
  GObject parent_instance;

  HvSession *session;
  HvRunSet *set;
  guint index;
  HvExhibit *standing;
  GCancellable *placing;
};

G_DEFINE_FINAL_TYPE (HvReplay, hv_replay, G_TYPE_OBJECT)

typedef struct
{
  HvRunSet *set;
  guint index;
} Placing;

static guint changed_signal;

static void
placing_free (gpointer data)
{
  hv_run_set_unref (((Placing *) data)->set);
  g_free (data);
}

static void
place_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
  const Placing *placing = data;
  HvRunRef ref = hv_run_set_get_ref (placing->set, placing->index);

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, hv_run_place (placing->set->study, ref, &placing->set->view),
                           (GDestroyNotify) hv_exhibit_unref);
}

static void
on_placed (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer self)
{
  HvExhibit *standing = g_task_propagate_pointer (G_TASK (result), NULL);

  /* It was cancelled, perhaps because the replay is no more. */
  if (standing == NULL)
    return;
  HV_REPLAY (self)->standing = standing;
  g_signal_emit (self, changed_signal, 0);
}

static void
forget (HvReplay *self)
{
  g_cancellable_cancel (self->placing);
  g_clear_object (&self->placing);
  g_clear_pointer (&self->standing, hv_exhibit_unref);
  g_clear_pointer (&self->set, hv_run_set_unref);
}

void
hv_replay_open (HvReplay *self, HvRunSet *set, guint index)
{
  g_return_if_fail (index < set->runs->len);

  g_autoptr (HvScenario) scenario =
      hv_arm_new_replay (hv_run_set_get_arm (set, index), hv_run_set_get_ref (set, index).run);
  Placing placing = { hv_run_set_ref (set), index };

  forget (self);
  self->set = hv_run_set_ref (set);
  self->index = index;
  self->placing = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->placing, on_placed, self);

  g_task_set_task_data (task, g_memdup2 (&placing, sizeof placing), placing_free);
  g_task_run_in_thread (task, place_in_thread);
  hv_session_replay (self->session, scenario);
  hv_session_set_playing (self->session, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

HvRunSet *
hv_replay_get_set (HvReplay *self)
{
  return self->set;
}

guint
hv_replay_get_index (HvReplay *self)
{
  return self->index;
}

HvExhibit *
hv_replay_get_standing (HvReplay *self)
{
  return self->standing;
}

static void
on_shown_changed (HvReplay *self)
{
  if (self->set == NULL || hv_session_is_replaying (self->session))
    return;
  forget (self);
  g_signal_emit (self, changed_signal, 0);
}

HvReplay *
hv_replay_new (HvSession *session)
{
  HvReplay *self = g_object_new (HV_TYPE_REPLAY, NULL);

  self->session = g_object_ref (session);
  hv_watch (session, "notify::shown", on_shown_changed, self);
  return self;
}

static void
hv_replay_finalize (GObject *object)
{
  forget (HV_REPLAY (object));
  g_clear_object (&HV_REPLAY (object)->session);
  G_OBJECT_CLASS (hv_replay_parent_class)->finalize (object);
}

static void
hv_replay_class_init (HvReplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_replay_finalize;
  changed_signal = hv_signal_new (HV_TYPE_REPLAY, "changed");
}

static void
hv_replay_init (G_GNUC_UNUSED HvReplay *self)
{
}
