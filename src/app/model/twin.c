#include "app/model/twin.h"

#include "app/model/object.h"
#include "study/pairs.h"

typedef struct
{
  HvStudy *study;
  GArray *lists[HV_PAIRS_COUNT]; /* guint runs */
  guint count, first_run;
} Pairs;

struct _HvTwin
{
  GObject parent_instance;

  HvSession *sessions[HV_TWIN_ARMS];
  HvViewpoint *viewpoint;
  GCancellable *opening;
  Pairs *pairs;
  HvPairs list;
  guint place;
  gboolean active;
};

G_DEFINE_FINAL_TYPE (HvTwin, hv_twin, G_TYPE_OBJECT)

static GParamSpec *active_property;
static guint opened_signal, changed_signal;

static void
pairs_clear (gpointer data)
{
  Pairs *pairs = data;

  hv_study_unref (pairs->study);
  for (int list = 0; list < HV_PAIRS_COUNT; list++)
    g_array_unref (pairs->lists[list]);
}

static void
pairs_unref (gpointer pairs)
{
  g_atomic_rc_box_release_full (pairs, pairs_clear);
}

static void
fill_lists (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
            G_GNUC_UNUSED GCancellable *cancellable)
{
  Pairs *pairs = data;
  g_autoptr (GArray) flips = hv_comparison_list_flips (pairs->study);

  g_array_append_vals (pairs->lists[HV_PAIRS_FLIPPED], flips->data, flips->len);
  for (guint run = 0; run < pairs->count; run++)
    g_array_append_val (pairs->lists[HV_PAIRS_ALL], run);
  g_task_return_boolean (task, TRUE);
}

/* HV_NONE if the list lacks it. */
static int
place_of (const Pairs *pairs, HvPairs list, guint run)
{
  for (guint place = 0; place < pairs->lists[list]->len; place++)
    if (run == HV_TWIN_FIRST || g_array_index (pairs->lists[list], guint, place) == run)
      return (int) place;
  return HV_NONE;
}

static void
on_lists_filled (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  static const HvPairs preferred[] = { HV_PAIRS_CHOSEN, HV_PAIRS_FLIPPED, HV_PAIRS_ALL };
  HvTwin *self = user_data;
  Pairs *pairs = g_task_get_task_data (G_TASK (result));

  /* Once cancelled, the twin may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (preferred); i++)
    {
      int place = place_of (pairs, preferred[i], pairs->first_run);

      if (place == HV_NONE)
        continue;
      g_clear_pointer (&self->pairs, pairs_unref);
      self->pairs = g_atomic_rc_box_acquire (pairs);
      self->list = preferred[i];
      hv_twin_go_to (self, place);
      g_signal_emit (self, opened_signal, 0);
      return;
    }
}

void
hv_twin_open (HvTwin *self, HvStudy *comparison, guint run, const guint *runs, guint count)
{
  g_return_if_fail (hv_study_get_kind (comparison) == HV_STUDY_COMPARISON);
  g_return_if_fail (hv_study_is_replayable (comparison));

  Pairs *pairs = g_atomic_rc_box_new0 (Pairs);

  pairs->count = MIN (hv_arm_count_runs (hv_study_get_arm (comparison, HV_ARM_A)),
                      hv_arm_count_runs (hv_study_get_arm (comparison, HV_ARM_B)));
  pairs->study = hv_study_ref (comparison);
  pairs->first_run = run;
  for (int list = 0; list < HV_PAIRS_COUNT; list++)
    pairs->lists[list] = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint i = 0; i < count; i++)
    if (runs[i] < pairs->count)
      g_array_append_val (pairs->lists[HV_PAIRS_CHOSEN], runs[i]);

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  self->opening = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->opening, on_lists_filled, self);

  g_task_set_task_data (task, pairs, pairs_unref);
  g_task_run_in_thread (task, fill_lists);
}

HvStudy *
hv_twin_get_study (HvTwin *self)
{
  return self->pairs != NULL ? self->pairs->study : NULL;
}

guint
hv_twin_get_run (HvTwin *self)
{
  return g_array_index (hv_twin_get_runs (self), guint, self->place);
}

HvSession *
hv_twin_get_session (HvTwin *self, int arm)
{
  return self->sessions[arm];
}

HvViewpoint *
hv_twin_get_viewpoint (HvTwin *self)
{
  return self->viewpoint;
}

HvPairs
hv_twin_get_list (HvTwin *self)
{
  return self->list;
}

void
hv_twin_set_list (HvTwin *self, HvPairs list)
{
  g_return_if_fail (hv_twin_count (self, list) > 0);

  int place = place_of (self->pairs, list, hv_twin_get_run (self));

  self->list = list;
  if (place == HV_NONE)
    {
      hv_twin_go_to (self, 0);
      return;
    }
  self->place = place;
  g_signal_emit (self, changed_signal, 0);
}

guint
hv_twin_count (HvTwin *self, HvPairs list)
{
  return self->pairs != NULL ? self->pairs->lists[list]->len : 0;
}

GArray *
hv_twin_get_runs (HvTwin *self)
{
  return self->pairs->lists[self->list];
}

guint
hv_twin_get_place (HvTwin *self)
{
  return self->place;
}

void
hv_twin_go_to (HvTwin *self, guint place)
{
  g_return_if_fail (place < hv_twin_count (self, self->list));

  guint run = g_array_index (hv_twin_get_runs (self), guint, place);
  g_autoptr (HvScenario) a =
      hv_arm_new_replay (hv_study_get_arm (self->pairs->study, HV_ARM_A), run);
  g_autoptr (HvScenario) b =
      hv_arm_new_replay (hv_study_get_arm (self->pairs->study, HV_ARM_B), run);

  self->place = place;
  if (self->sessions[HV_ARM_A] == NULL)
    {
      self->sessions[HV_ARM_A] = hv_session_new (a);
      self->sessions[HV_ARM_B] = hv_session_new (b);
      hv_session_lead (self->sessions[HV_ARM_A], self->sessions[HV_ARM_B]);
    }
  else
    {
      hv_session_set_scenario (self->sessions[HV_ARM_B], b);
      hv_session_set_scenario (self->sessions[HV_ARM_A], a);
    }
  g_signal_emit (self, changed_signal, 0);
}

gboolean
hv_twin_get_active (HvTwin *self)
{
  return self->active;
}

void
hv_twin_set_active (HvTwin *self, gboolean active)
{
  active = active && self->pairs != NULL;
  if (self->active == active)
    return;
  self->active = active;
  if (!active)
    hv_session_set_playing (self->sessions[HV_ARM_A], FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), active_property);
}

HvTwin *
hv_twin_new (void)
{
  return g_object_new (HV_TYPE_TWIN, NULL);
}

static void
hv_twin_get_property (GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                      G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, HV_TWIN (object)->active);
}

static void
hv_twin_finalize (GObject *object)
{
  HvTwin *self = HV_TWIN (object);

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->pairs, pairs_unref);
  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    g_clear_object (&self->sessions[arm]);
  g_clear_object (&self->viewpoint);
  G_OBJECT_CLASS (hv_twin_parent_class)->finalize (object);
}

static void
hv_twin_class_init (HvTwinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hv_twin_get_property;
  object_class->finalize = hv_twin_finalize;
  active_property = g_param_spec_boolean ("active", NULL, NULL, FALSE, HV_PARAM_READABLE);
  g_object_class_install_property (object_class, 1, active_property);
  opened_signal = hv_signal_new (HV_TYPE_TWIN, "opened");
  changed_signal = hv_signal_new (HV_TYPE_TWIN, "changed");
}

static void
hv_twin_init (HvTwin *self)
{
  self->viewpoint = hv_viewpoint_new ();
}
