#include "app/battlefield/scenery.h"

#include <gio/gio.h>

#include "app/model/object.h"

struct _HvScenery
{
  GObject parent_instance;

  HvSession *session;
  HvScenario *scenario; /* of the last moment */
  HvDiorama *diorama;
  gboolean is_building;
  HvEffects *effects;
  int32_t step;
};

G_DEFINE_FINAL_TYPE (HvScenery, hv_scenery, G_TYPE_OBJECT)

static guint changed_signal;

static void
build_diorama (GTask *task, G_GNUC_UNUSED gpointer source, gpointer map,
               G_GNUC_UNUSED GCancellable *cancellable)
{
  g_task_return_pointer (task, hv_diorama_new (hv_shared_map_get_built (map)),
                         (GDestroyNotify) hv_diorama_unref);
}

static void start_building (HvScenery *self);

static void
on_diorama_built (GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  HvScenery *self = HV_SCENERY (source);
  g_autoptr (HvDiorama) diorama = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_building = FALSE;
  if (!hv_shared_map_equal (g_task_get_task_data (G_TASK (result)),
                            hv_scenario_get_map (self->scenario)))
    {
      start_building (self);
      return;
    }
  self->diorama = g_steal_pointer (&diorama);
  g_signal_emit (self, changed_signal, 0);
}

/* One at a time, since an editor can change the map faster than it is built. */
static void
start_building (HvScenery *self)
{
  if (self->is_building)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_diorama_built, NULL);

  self->is_building = TRUE;
  g_task_set_task_data (task, hv_shared_map_ref (hv_scenario_get_map (self->scenario)),
                        (GDestroyNotify) hv_shared_map_unref);
  g_task_run_in_thread (task, build_diorama);
}

static void
change_scenario (HvScenery *self, HvScenario *scenario)
{
  g_autoptr (HvScenario) old = self->scenario;

  self->scenario = hv_scenario_ref (scenario);
  self->step = HV_NONE;
  if (old != NULL
      && hv_shared_map_equal (hv_scenario_get_map (old), hv_scenario_get_map (scenario)))
    return;
  g_clear_pointer (&self->diorama, hv_diorama_unref);
  start_building (self);
}

static void
feed_effects (HvScenery *self, int32_t step)
{
  const HvHistory *history = hv_session_get_history (self->session);
  guint count;
  const HvEvent *events = hv_session_get_events (self->session, &count);

  if (self->step == HV_NONE || step < self->step || step > self->step + HV_EFFECT_STEPS)
    {
      hv_effects_reset (self->effects);
      self->step = hv_max (0, step - HV_EFFECT_STEPS);
    }
  for (guint i = hv_history_at (history, self->step)->event_count; i < count; i++)
    hv_effects_add (self->effects, &events[i]);
  self->step = step;
}

static void
on_moved (HvScenery *self)
{
  const HvMoment *moment = hv_session_get_moment (self->session);

  if (moment == NULL)
    return;
  if (moment->scenario != self->scenario)
    change_scenario (self, moment->scenario);
  feed_effects (self, moment->world->step);
  g_signal_emit (self, changed_signal, 0);
}

HvDiorama *
hv_scenery_get_diorama (HvScenery *self)
{
  return self->diorama;
}

const HvEffects *
hv_scenery_get_effects (HvScenery *self)
{
  return self->effects;
}

HvScenery *
hv_scenery_new (HvSession *session)
{
  HvScenery *self = g_object_new (HV_TYPE_SCENERY, NULL);

  self->session = g_object_ref (session);
  hv_watch (session, "moved", on_moved, self);
  on_moved (self);
  return self;
}

static void
hv_scenery_finalize (GObject *object)
{
  HvScenery *self = HV_SCENERY (object);

  g_clear_pointer (&self->diorama, hv_diorama_unref);
  g_clear_pointer (&self->scenario, hv_scenario_unref);
  hv_effects_free (self->effects);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (hv_scenery_parent_class)->finalize (object);
}

static void
hv_scenery_class_init (HvSceneryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_scenery_finalize;
  changed_signal = hv_signal_new (HV_TYPE_SCENERY, "changed");
}

static void
hv_scenery_init (HvScenery *self)
{
  self->effects = hv_effects_new ();
}
