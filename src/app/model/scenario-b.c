#include "app/model/scenario-b.h"

#include "app/model/object.h"
#include "formats/scenario-file.h"
#include "report/changes.h"

#define MAX_VERSIONS 200
#define SEED HV_KEY (general.seed)
#define NAME_KEY HV_KEY_COUNT /* stands for the name in a run of changes */

typedef struct
{
  HvScenario *scenario;
  HvScenario *basis; /* the A that it was copied from, or NULL */
  GFile *file;       /* or NULL */
  gboolean is_modified;
  gboolean came_by_swap; /* so undoing it is swapping back */
} Version;

struct _HvScenarioB
{
  GObject parent_instance;

  HvDocument *document;
  HvDraft *a, *draft;
  GArray *versions; /* Version, oldest first */
  guint present;
  HvKey run_key; /* that the last change set, or HV_NONE */
};

G_DEFINE_FINAL_TYPE (HvScenarioB, hv_scenario_b, G_TYPE_OBJECT)

static guint changed_signal;

static Version
version_copy (Version version)
{
  hv_scenario_ref (version.scenario);
  if (version.basis != NULL)
    hv_scenario_ref (version.basis);
  if (version.file != NULL)
    g_object_ref (version.file);
  return version;
}

static void
version_clear (gpointer data)
{
  Version *version = data;

  g_clear_pointer (&version->scenario, hv_scenario_unref);
  g_clear_pointer (&version->basis, hv_scenario_unref);
  g_clear_object (&version->file);
}

static Version *
present (HvScenarioB *self)
{
  return &g_array_index (self->versions, Version, self->present);
}

static void
emit_changed (HvScenarioB *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Adds a copy of the version after the present one, or in its place if it continues a run. */
static void
push (HvScenarioB *self, Version version, HvKey key)
{
  Version copy = version_copy (version);
  gboolean replaces = !hv_scenario_b_exists (self) || (key != HV_NONE && key == self->run_key);

  g_array_set_size (self->versions, self->present + !replaces);
  g_array_append_val (self->versions, copy);
  if (self->versions->len > MAX_VERSIONS)
    g_array_remove_index (self->versions, 0);
  self->present = self->versions->len - 1;
  self->run_key = key;
}

static void
adopt (HvScenarioB *self, Version version)
{
  push (self, version, HV_NONE);
  hv_draft_start_from (self->draft, version.scenario);
}

static void
revise (HvScenarioB *self, HvScenario *scenario, HvKey key)
{
  push (self, (Version){ scenario, present (self)->basis, present (self)->file, TRUE, FALSE }, key);
  hv_draft_set_scenario (self->draft, scenario);
}

static void
on_edited (HvScenarioB *self)
{
  if (!hv_scenario_b_exists (self) || hv_draft_count_pending (self->draft) == 0)
    {
      emit_changed (self);
      return;
    }

  g_autoptr (HvScenario) edited = hv_draft_dup_scenario (self->draft);

  revise (self, edited, hv_draft_get_run_key (self->draft));
}

gboolean
hv_scenario_b_exists (HvScenarioB *self)
{
  return self->versions->len > 0;
}

gboolean
hv_scenario_b_is_modified (HvScenarioB *self)
{
  return hv_scenario_b_exists (self) && present (self)->is_modified;
}

HvScenario *
hv_scenario_b_dup (HvScenarioB *self)
{
  g_return_val_if_fail (hv_scenario_b_exists (self), NULL);

  return hv_scenario_with_value (present (self)->scenario, SEED, hv_draft_get (self->a, SEED));
}

HvDraft *
hv_scenario_b_get_draft (HvScenarioB *self)
{
  return self->draft;
}

/* A NULL basis stands for A itself. */
static void
copy_a (HvScenarioB *self, HvScenario *basis)
{
  g_autoptr (HvScenario) a = hv_draft_dup_scenario (self->a);
  g_autofree char *name = hv_changes_name_copy (a);
  g_autoptr (HvScenario) copy = hv_scenario_with_text (a, name, NULL);

  adopt (self, (Version){ copy, basis != NULL ? basis : a, .is_modified = TRUE });
}

void
hv_scenario_b_duplicate (HvScenarioB *self)
{
  copy_a (self, NULL);
}

void
hv_scenario_b_take_edits (HvScenarioB *self)
{
  copy_a (self, hv_draft_get_scenario (self->a));
  hv_draft_discard (self->a);
}

void
hv_scenario_b_take_map (HvScenarioB *self, HvScenario *original_a)
{
  g_return_if_fail (original_a != NULL);

  copy_a (self, original_a);
}

void
hv_scenario_b_set (HvScenarioB *self, HvScenario *scenario)
{
  hv_scenario_b_set_from_file (self, scenario, NULL);
}

void
hv_scenario_b_set_from_file (HvScenarioB *self, HvScenario *scenario, GFile *file)
{
  gboolean is_same =
      hv_scenario_b_exists (self) && hv_scenario_fights_alike (scenario, present (self)->scenario);

  adopt (self, (Version){ scenario, is_same ? present (self)->basis : NULL, .file = file });
}

void
hv_scenario_b_rename (HvScenarioB *self, const char *name)
{
  g_return_if_fail (hv_scenario_b_exists (self));

  HvScenario *old = present (self)->scenario;
  g_autoptr (HvScenario) renamed = hv_scenario_with_text (old, name, hv_scenario_get_notes (old));

  if (!hv_scenario_equal (old, renamed))
    revise (self, renamed, NAME_KEY);
}

/* Makes B the window's scenario, and returns what was A, to be cleared by the caller. */
static Version
exchange (HvScenarioB *self)
{
  g_autoptr (HvScenario) a = hv_draft_dup_scenario (self->a);
  g_autoptr (HvScenario) b = hv_scenario_b_dup (self);
  gboolean is_modified =
      hv_document_is_modified (self->document) || hv_draft_count_pending (self->a) > 0;
  Version old =
      version_copy ((Version){ a, NULL, hv_document_get_file (self->document), is_modified, TRUE });

  hv_document_exchange (self->document, b, present (self)->file,
                        present (self)->is_modified
                            || !hv_scenario_equal (b, present (self)->scenario));
  return old;
}

void
hv_scenario_b_swap (HvScenarioB *self)
{
  g_return_if_fail (hv_scenario_b_exists (self));

  Version old = exchange (self);

  adopt (self, old);
  version_clear (&old);
}

static HvScenario *
new_caught_up (HvScenarioB *self, HvScenario *a)
{
  HvScenario *b = present (self)->scenario;
  const HvParams *basis = hv_scenario_get_params (present (self)->basis);
  HvParams params = *hv_scenario_get_params (a);
  gboolean has_own_map =
      !hv_shared_map_equal (hv_scenario_get_map (b), hv_scenario_get_map (present (self)->basis));

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (key == SEED
        || hv_params_get (hv_scenario_get_params (b), key) != hv_params_get (basis, key))
      hv_params_set (&params, key, hv_params_get (hv_scenario_get_params (b), key));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (!hv_queue_equal (hv_scenario_get_queue (b, side), &basis->queues[side]))
      params.queues[side] = *hv_scenario_get_queue (b, side);
  return hv_scenario_new (hv_scenario_get_name (b), hv_scenario_get_notes (b), &params,
                          hv_scenario_get_map (has_own_map ? b : a), hv_scenario_get_units (a));
}

gboolean
hv_scenario_b_is_behind (HvScenarioB *self)
{
  if (!hv_scenario_b_exists (self) || present (self)->basis == NULL)
    return FALSE;

  g_autoptr (HvScenario) a = hv_draft_dup_scenario (self->a);
  g_autoptr (HvScenario) caught_up = new_caught_up (self, a);

  return !hv_scenario_fights_alike (caught_up, present (self)->scenario);
}

void
hv_scenario_b_catch_up (HvScenarioB *self)
{
  g_return_if_fail (hv_scenario_b_is_behind (self));

  g_autoptr (HvScenario) a = hv_draft_dup_scenario (self->a);
  g_autoptr (HvScenario) caught_up = new_caught_up (self, a);

  adopt (self, (Version){ caught_up, a, present (self)->file, .is_modified = TRUE });
}

gboolean
hv_scenario_b_can_undo (HvScenarioB *self)
{
  return self->present > 0;
}

gboolean
hv_scenario_b_can_redo (HvScenarioB *self)
{
  return self->present + 1 < self->versions->len;
}

/* To the next version or the one before. */
static void
travel (HvScenarioB *self, guint index)
{
  Version *destination = &g_array_index (self->versions, Version, index);

  /* A may have been edited since the swap, so it comes across as it is now. */
  if (g_array_index (self->versions, Version, MAX (index, self->present)).came_by_swap)
    {
      Version old = exchange (self);

      old.came_by_swap = destination->came_by_swap;
      old.basis = g_steal_pointer (&destination->basis);
      version_clear (destination);
      *destination = old;
    }
  self->present = index;
  self->run_key = HV_NONE;
  hv_draft_start_from (self->draft, destination->scenario);
}

void
hv_scenario_b_undo (HvScenarioB *self)
{
  g_return_if_fail (hv_scenario_b_can_undo (self));

  travel (self, self->present - 1);
}

void
hv_scenario_b_redo (HvScenarioB *self)
{
  g_return_if_fail (hv_scenario_b_can_redo (self));

  travel (self, self->present + 1);
}

HvScenarioBState
hv_scenario_b_get_state (HvScenarioB *self)
{
  g_return_val_if_fail (hv_scenario_b_exists (self), (HvScenarioBState){ 0 });

  return (HvScenarioBState){ present (self)->scenario, present (self)->basis,
                             present (self)->file };
}

void
hv_scenario_b_recover (HvScenarioB *self, HvScenarioBState state)
{
  adopt (self, (Version){ state.scenario, state.basis, state.file, .is_modified = TRUE });
}

void
hv_scenario_b_store (HvScenarioB *self, GSettings *settings)
{
  if (!hv_scenario_b_exists (self))
    return;

  g_autofree char *json = hv_scenario_to_json (present (self)->scenario);
  g_autofree char *basis =
      present (self)->basis != NULL ? hv_scenario_to_json (present (self)->basis) : NULL;
  g_autofree char *uri =
      present (self)->file != NULL ? g_file_get_uri (present (self)->file) : NULL;

  g_settings_set (settings, "scenario-b", "(ss)", json, basis != NULL ? basis : "");
  g_settings_set (settings, "scenario-b-file", "(sb)", uri != NULL ? uri : "",
                  present (self)->is_modified);
}

/* If the file has gone, or B has been changed meanwhile, the stored copy stays. */
static void
on_reread (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvScenarioB) self = user_data;
  g_autoptr (HvScenario) scenario = hv_scenario_load_finish (result, NULL);

  if (scenario == NULL || self->versions->len > 1
      || hv_scenario_equal (scenario, present (self)->scenario))
    return;
  hv_scenario_unref (present (self)->scenario);
  present (self)->scenario = hv_scenario_ref (scenario);
  hv_draft_start_from (self->draft, scenario);
}

void
hv_scenario_b_restore (HvScenarioB *self, GSettings *settings)
{
  g_autofree char *json = NULL;
  g_autofree char *basis_json = NULL;
  g_autofree char *uri = NULL;
  gboolean is_modified;

  g_settings_get (settings, "scenario-b-file", "(sb)", &uri, &is_modified);
  g_settings_get (settings, "scenario-b", "(ss)", &json, &basis_json);

  g_autoptr (HvScenario) scenario = hv_document_parse_stored (json);
  g_autoptr (HvScenario) basis = hv_document_parse_stored (basis_json);
  g_autoptr (GFile) file = hv_document_parse_stored_uri (uri);

  if (scenario == NULL)
    return;
  adopt (self, (Version){ scenario, basis, file, .is_modified = is_modified });
  if (file != NULL && !is_modified)
    hv_scenario_load_async (file, NULL, on_reread, g_object_ref (self));
}

HvScenarioB *
hv_scenario_b_new (HvDocument *document, HvDraft *draft)
{
  HvScenarioB *self = g_object_new (HV_TYPE_SCENARIO_B, NULL);

  self->document = g_object_ref (document);
  self->a = g_object_ref (draft);
  self->draft = hv_draft_new_detached (hv_draft_get_scenario (draft));
  hv_watch (self->a, "changed", emit_changed, self);
  hv_watch (self->draft, "changed", on_edited, self);
  return self;
}

static void
hv_scenario_b_finalize (GObject *object)
{
  HvScenarioB *self = HV_SCENARIO_B (object);

  g_array_unref (self->versions);
  g_clear_object (&self->draft);
  g_clear_object (&self->a);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (hv_scenario_b_parent_class)->finalize (object);
}

static void
hv_scenario_b_class_init (HvScenarioBClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_scenario_b_finalize;
  changed_signal = hv_signal_new (HV_TYPE_SCENARIO_B, "changed");
}

static void
hv_scenario_b_init (HvScenarioB *self)
{
  self->versions = g_array_new (FALSE, TRUE, sizeof (Version));
  g_array_set_clear_func (self->versions, version_clear);
  self->run_key = HV_NONE;
}
