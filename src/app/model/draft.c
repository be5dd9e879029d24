#include "app/model/draft.h"

#include <string.h>

#include "app/model/object.h"
#include "study/queues.h"

#define MAX_UNDO 200

struct _HvDraft
{
  GObject parent_instance;

  HvSession *session; /* or NULL */
  HvScenario *scenario;
  HvParams params, applied;
  GArray *undo, *redo; /* HvParams */
  HvKey run_key;       /* that the last edit set, or HV_NONE */
  char *faults[HV_KEY_COUNT], *queue_faults[HV_SIDE_COUNT];
};

G_DEFINE_FINAL_TYPE (HvDraft, hv_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_faults (HvDraft *self)
{
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    g_clear_pointer (&self->faults[key], g_free);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    g_clear_pointer (&self->queue_faults[side], g_free);
}

static void
edit (HvDraft *self, const HvParams *params, HvKey key)
{
  if (memcmp (params, &self->params, sizeof *params) != 0)
    {
      if (key == HV_NONE || key != self->run_key)
        g_array_append_val (self->undo, self->params);
      if (self->undo->len > MAX_UNDO)
        g_array_remove_index (self->undo, 0);
      g_array_set_size (self->redo, 0);
      self->params = *params;
      self->run_key = key;

      /* A run that has come back to where it began leaves nothing to undo. */
      if (memcmp (params, &g_array_index (self->undo, HvParams, self->undo->len - 1),
                  sizeof *params)
          == 0)
        {
          g_array_set_size (self->undo, self->undo->len - 1);
          self->run_key = HV_NONE;
        }
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
replace (HvDraft *self, const HvParams *params)
{
  clear_faults (self);
  edit (self, params, HV_NONE);
}

static int32_t
effective_value (HvDraft *self, const HvParams *params, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);

  if (info.stat == HV_NONE || info.side == HV_NONE)
    return hv_params_get (params, key);

  HvUnitStats stats =
      hv_params_unit_stats (params, hv_draft_get_units (self), info.side, info.unit_type);

  return hv_stats_get (&stats, info.stat);
}

HvScenario *
hv_draft_get_scenario (HvDraft *self)
{
  return self->scenario;
}

HvScenario *
hv_draft_dup_scenario (HvDraft *self)
{
  return hv_scenario_with_params (self->scenario, &self->params);
}

const HvParams *
hv_draft_get_params (HvDraft *self)
{
  return &self->params;
}

const HvUnitTable *
hv_draft_get_units (HvDraft *self)
{
  return hv_scenario_get_units (self->scenario);
}

int32_t
hv_draft_get (HvDraft *self, HvKey key)
{
  return effective_value (self, &self->params, key);
}

gboolean
hv_draft_is_default (HvDraft *self, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);

  if (info.stat != HV_NONE && info.side != HV_NONE)
    return hv_draft_get (self, key)
           == hv_stats_get (&hv_draft_get_units (self)->types[info.unit_type], info.stat);
  return hv_draft_get (self, key) == info.fallback;
}

gboolean
hv_draft_is_pending (HvDraft *self, HvKey key)
{
  return hv_draft_get (self, key) != effective_value (self, &self->applied, key);
}

static void
set_value (HvDraft *self, HvKey key, int32_t value, HvKey run_key)
{
  HvParams params = self->params;

  /* Leave no override that changes nothing, unless the scenario came with it. */
  hv_params_set (&params, key, hv_params_get (&self->applied, key));
  if (effective_value (self, &params, key) != value)
    hv_params_set (&params, key, hv_key_info (key).fallback);
  if (effective_value (self, &params, key) != value)
    hv_params_set (&params, key, value);
  edit (self, &params, run_key);
}

void
hv_draft_set (HvDraft *self, HvKey key, int32_t value)
{
  g_return_if_fail (hv_key_allows (key, value));

  g_clear_pointer (&self->faults[key], g_free);
  set_value (self, key, value, key);
}

HvKey
hv_draft_get_run_key (HvDraft *self)
{
  return self->run_key;
}

void
hv_draft_copy_value (HvDraft *self, HvDraft *from, HvKey key)
{
  g_clear_pointer (&self->faults[key], g_free);
  set_value (self, key, hv_draft_get (from, key), HV_NONE);
}

void
hv_draft_set_fault (HvDraft *self, HvKey key, int32_t instead, const char *message)
{
  g_free (self->faults[key]);
  self->faults[key] = g_strdup (message);
  set_value (self, key, instead, key);
}

const char *
hv_draft_get_fault (HvDraft *self, HvKey key)
{
  if (key != HV_NONE)
    return self->faults[key];
  for (HvKey other = 0; other < HV_KEY_COUNT; other++)
    if (self->faults[other] != NULL)
      return self->faults[other];
  return self->queue_faults[self->queue_faults[HV_ATTACKER] != NULL ? HV_ATTACKER : HV_DEFENDER];
}

const HvQueue *
hv_draft_get_queue (HvDraft *self, HvSide side)
{
  return &self->params.queues[side];
}

void
hv_draft_set_queue (HvDraft *self, HvSide side, const HvQueue *queue)
{
  HvParams params = self->params;

  params.queues[side] = *queue;
  g_clear_pointer (&self->queue_faults[side], g_free);
  edit (self, &params, HV_NONE);
}

gboolean
hv_draft_queue_is_pending (HvDraft *self, HvSide side)
{
  return !hv_queue_equal (&self->params.queues[side], &self->applied.queues[side]);
}

void
hv_draft_set_earliest (HvDraft *self, HvSide side, int32_t index, int32_t seconds,
                       const char *fault)
{
  g_return_if_fail (index >= 0 && index < self->params.queues[side].count);

  /* No key names an entry, so a number past them all stands for it in a run. */
  HvKey run_key = HV_KEY (queues[0].entries) + (int) side * HV_MAX_QUEUE + index;
  HvParams params = self->params;

  params.queues[side].entries[index].earliest = seconds;
  g_free (self->queue_faults[side]);
  self->queue_faults[side] = g_strdup (fault);
  edit (self, &params, run_key);
}

const char *
hv_draft_get_queue_fault (HvDraft *self, HvSide side)
{
  return self->queue_faults[side];
}

void
hv_draft_reset (HvDraft *self, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  HvKey shared = info.stat != HV_NONE ? hv_key_for_stat (HV_NONE, info.unit_type, info.stat) : key;
  HvKey keys[] = { key, hv_key_opposite (key), shared };
  HvParams params = self->params;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] != HV_NONE)
      {
        hv_params_set (&params, keys[i], hv_key_info (keys[i]).fallback);
        g_clear_pointer (&self->faults[keys[i]], g_free);
      }
  edit (self, &params, HV_NONE);
}

void
hv_draft_reset_all (HvDraft *self)
{
  HvParams params;

  hv_params_init (&params);
  replace (self, &params);
}

void
hv_draft_swap_sides (HvDraft *self)
{
  HvParams params = self->params;

  hv_params_swap_sides (&params);
  replace (self, &params);
}

void
hv_draft_set_params (HvDraft *self, const HvParams *params)
{
  replace (self, params);
}

int
hv_draft_count_pending (HvDraft *self)
{
  int count = 0;

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    count += hv_params_get (&self->params, key) != hv_params_get (&self->applied, key);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    count += hv_draft_queue_is_pending (self, side);
  return count;
}

gboolean
hv_draft_can_apply (HvDraft *self)
{
  return hv_draft_count_pending (self) > 0 && hv_draft_get_fault (self, HV_NONE) == NULL;
}

void
hv_draft_apply (HvDraft *self)
{
  g_return_if_fail (self->session != NULL && hv_draft_can_apply (self));

  hv_session_set_params (self->session, &self->params);
}

void
hv_draft_discard (HvDraft *self)
{
  replace (self, &self->applied);
}

gboolean
hv_draft_can_undo (HvDraft *self)
{
  return self->undo->len > 0;
}

gboolean
hv_draft_can_redo (HvDraft *self)
{
  return self->redo->len > 0;
}

static void
travel (HvDraft *self, GArray *from, GArray *to)
{
  g_return_if_fail (from->len > 0);

  g_array_append_val (to, self->params);
  self->params = g_array_index (from, HvParams, from->len - 1);
  g_array_set_size (from, from->len - 1);
  self->run_key = HV_NONE;
  clear_faults (self);
  g_signal_emit (self, changed_signal, 0);
}

void
hv_draft_undo (HvDraft *self)
{
  travel (self, self->undo, self->redo);
}

void
hv_draft_redo (HvDraft *self)
{
  travel (self, self->redo, self->undo);
}

void
hv_draft_set_scenario (HvDraft *self, HvScenario *scenario)
{
  g_autoptr (HvScenario) old = self->scenario;
  const HvParams *applied = hv_scenario_get_params (scenario);
  HvParams params = self->params;

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_params_get (applied, key) != hv_params_get (&self->applied, key)
        && hv_params_get (applied, key) != hv_params_get (&params, key))
      {
        hv_params_set (&params, key, hv_params_get (applied, key));
        g_clear_pointer (&self->faults[key], g_free);
      }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (!hv_queue_equal (&applied->queues[side], &self->applied.queues[side]))
      {
        params.queues[side] = applied->queues[side];
        g_clear_pointer (&self->queue_faults[side], g_free);
      }
  self->scenario = hv_scenario_ref (scenario);
  self->applied = *applied;
  self->run_key = HV_NONE;
  edit (self, &params, HV_NONE);
}

void
hv_draft_start_from (HvDraft *self, HvScenario *scenario)
{
  clear_faults (self);
  self->params = self->applied;
  hv_draft_set_scenario (self, scenario);
}

static void
on_scenario_changed (HvDraft *self)
{
  hv_draft_set_scenario (self, hv_session_get_scenario (self->session));
}

HvDraft *
hv_draft_new_detached (HvScenario *scenario)
{
  HvDraft *self = g_object_new (HV_TYPE_DRAFT, NULL);

  self->scenario = hv_scenario_ref (scenario);
  self->applied = *hv_scenario_get_params (scenario);
  self->params = self->applied;
  return self;
}

HvDraft *
hv_draft_new (HvSession *session)
{
  HvDraft *self = hv_draft_new_detached (hv_session_get_scenario (session));

  self->session = g_object_ref (session);
  hv_watch (session, "notify::scenario", on_scenario_changed, self);
  return self;
}

static void
hv_draft_finalize (GObject *object)
{
  HvDraft *self = HV_DRAFT (object);

  clear_faults (self);
  g_array_unref (self->undo);
  g_array_unref (self->redo);
  g_clear_pointer (&self->scenario, hv_scenario_unref);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (hv_draft_parent_class)->finalize (object);
}

static void
hv_draft_class_init (HvDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_draft_finalize;
  changed_signal = hv_signal_new (HV_TYPE_DRAFT, "changed");
}

static void
hv_draft_init (HvDraft *self)
{
  self->undo = g_array_new (FALSE, FALSE, sizeof (HvParams));
  self->redo = g_array_new (FALSE, FALSE, sizeof (HvParams));
  self->run_key = HV_NONE;
}
