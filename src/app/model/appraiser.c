#include "app/model/appraiser.h"

#include "app/model/object.h"

struct _HvAppraiser
{
  GObject parent_instance;

  HvMapEditor *editor;
  HvAppraisal *appraisal;
  gboolean is_active, is_working, is_behind;
};

G_DEFINE_FINAL_TYPE (HvAppraiser, hv_appraiser, G_TYPE_OBJECT)

static guint changed_signal;

static void catch_up (HvAppraiser *self);

static void
appraisal_free (gpointer data)
{
  HvAppraisal *appraisal = data;

  g_clear_pointer (&appraisal->survey, hv_survey_free);
  g_clear_pointer (&appraisal->warnings, g_array_unref);
  hv_scenario_unref (appraisal->scenario);
  g_free (appraisal);
}

static void
appraise (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
          G_GNUC_UNUSED GCancellable *cancellable)
{
  HvAppraisal *appraisal = data;
  HvSharedMap *map = hv_scenario_get_map (appraisal->scenario);
  const HvMapSpec *spec = hv_shared_map_get_spec (map);
  int type = hv_feature_get_unit_type (spec, hv_scenario_get_params (appraisal->scenario),
                                       appraisal->feature);

  appraisal->setup = hv_scenario_get_setup (appraisal->scenario);
  appraisal->problems = hv_shared_map_get_problems (map);
  appraisal->warnings = hv_map_find_warnings (hv_setup_map (appraisal->setup),
                                              hv_scenario_get_params (appraisal->scenario));
  if (type != HV_NONE)
    appraisal->survey = hv_survey_new (appraisal->setup, hv_feature_get_side (appraisal->feature),
                                       type, hv_feature_get_place (spec, appraisal->feature));
  g_task_return_pointer (task, appraisal, appraisal_free);
}

/* The task has no source object, so that a worker never holds the last reference to a model. */
static void
on_appraised (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvAppraiser) self = user_data;

  g_clear_pointer (&self->appraisal, appraisal_free);
  self->appraisal = g_task_propagate_pointer (G_TASK (result), NULL);
  self->is_working = FALSE;
  catch_up (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
catch_up (HvAppraiser *self)
{
  if (!self->is_behind || !self->is_active || self->is_working)
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_appraised, g_object_ref (self));
  const HvAppraisal request = { .scenario = hv_map_editor_dup_scenario (self->editor),
                                .feature = hv_map_editor_get_grip (self->editor)->selected };

  self->is_behind = FALSE;
  self->is_working = TRUE;
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), NULL);
  g_task_run_in_thread (task, appraise);
}

static void
on_edited (HvAppraiser *self)
{
  self->is_behind = TRUE;
  catch_up (self);
}

void
hv_appraiser_set_active (HvAppraiser *self, gboolean is_active)
{
  self->is_active = is_active;
  catch_up (self);
}

const HvAppraisal *
hv_appraiser_get (HvAppraiser *self)
{
  return self->appraisal;
}

gboolean
hv_appraiser_is_current (HvAppraiser *self)
{
  return !self->is_behind && !self->is_working;
}

HvAppraiser *
hv_appraiser_new (HvMapEditor *editor)
{
  HvAppraiser *self = g_object_new (HV_TYPE_APPRAISER, NULL);

  self->editor = g_object_ref (editor);
  self->is_behind = TRUE;
  hv_watch (editor, "changed", on_edited, self);
  return self;
}

static void
hv_appraiser_finalize (GObject *object)
{
  HvAppraiser *self = HV_APPRAISER (object);

  g_clear_pointer (&self->appraisal, appraisal_free);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (hv_appraiser_parent_class)->finalize (object);
}

static void
hv_appraiser_class_init (HvAppraiserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_appraiser_finalize;
  changed_signal = hv_signal_new (HV_TYPE_APPRAISER, "changed");
}

static void
hv_appraiser_init (G_GNUC_UNUSED HvAppraiser *self)
{
}
