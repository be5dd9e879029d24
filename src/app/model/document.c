#include "app/model/document.h"

#include <string.h>

#include "app/model/object.h"
#include "formats/scenario-file.h"

typedef struct
{
  GFile *file;
  HvScenario *saved; /* as it was opened or last saved; NULL if that is not known */
} Origin;

typedef struct
{
  Origin written;
  HvScenario *present; /* as it was then, under its old name */
  guint replacements;
} Saving;

struct _HvDocument
{
  GObject parent_instance;

  HvSession *session;
  HvDraft *draft; /* or NULL */
  Origin origin;
  GCancellable *opening;
  guint replacements;

  HvScenario *replaced; /* with unsaved changes, or NULL */
  Origin replaced_origin;
  HvParams replaced_edits;
};

G_DEFINE_FINAL_TYPE (HvDocument, hv_document, G_TYPE_OBJECT)

static guint changed_signal, replaced_signal, set_aside_signal, saved_signal;

static Origin
origin_new (GFile *file, HvScenario *saved)
{
  return (Origin){ file != NULL ? g_object_ref (file) : NULL,
                   saved != NULL ? hv_scenario_ref (saved) : NULL };
}

static void
origin_clear (Origin *origin)
{
  g_clear_object (&origin->file);
  g_clear_pointer (&origin->saved, hv_scenario_unref);
}

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  origin_clear (&saving->written);
  hv_scenario_unref (saving->present);
  g_free (saving);
}

static void
emit_changed (HvDocument *self)
{
  g_signal_emit (self, changed_signal, 0);
}

GFile *
hv_document_get_file (HvDocument *self)
{
  return self->origin.file;
}

gboolean
hv_document_is_modified (HvDocument *self)
{
  return self->origin.saved == NULL
         || !hv_scenario_equal (self->origin.saved, hv_session_get_scenario (self->session));
}

/* Takes over `origin`. */
static void
replace (HvDocument *self, HvScenario *scenario, Origin origin)
{
  g_cancellable_cancel (self->opening);
  self->replacements++;
  origin_clear (&self->origin);
  self->origin = origin;
  hv_session_set_scenario (self->session, scenario);
  if (self->draft != NULL)
    hv_draft_discard (self->draft);
  emit_changed (self);
  g_signal_emit (self, replaced_signal, 0);
}

static void
set_aside (HvDocument *self)
{
  HvScenario *present = hv_session_get_scenario (self->session);

  g_clear_pointer (&self->replaced, hv_scenario_unref);
  origin_clear (&self->replaced_origin);
  self->replaced = hv_scenario_ref (present);
  self->replaced_origin = origin_new (self->origin.file, self->origin.saved);
  self->replaced_edits =
      *(self->draft != NULL ? hv_draft_get_params (self->draft) : hv_scenario_get_params (present));
}

/* The same, with a way back to unsaved changes. If there are none, an earlier way back stays. */
static void
adopt (HvDocument *self, HvScenario *scenario, Origin origin)
{
  gboolean has_changes = hv_document_is_modified (self)
                         || (self->draft != NULL && hv_draft_count_pending (self->draft) > 0);

  if (has_changes)
    set_aside (self);
  replace (self, scenario, origin);
  if (has_changes)
    g_signal_emit (self, set_aside_signal, 0);
}

void
hv_document_set_draft (HvDocument *self, HvDraft *draft)
{
  g_set_object (&self->draft, draft);
}

void
hv_document_open_scenario (HvDocument *self, HvScenario *scenario)
{
  adopt (self, scenario, origin_new (NULL, scenario));
}

void
hv_document_exchange (HvDocument *self, HvScenario *scenario, GFile *file, gboolean is_modified)
{
  replace (self, scenario, origin_new (file, is_modified ? NULL : scenario));
}

void
hv_document_leave_file_with_other_map (HvDocument *self)
{
  if (self->origin.saved != NULL
      && hv_shared_map_equal (hv_scenario_get_map (self->origin.saved),
                              hv_scenario_get_map (hv_session_get_scenario (self->session))))
    return;
  g_clear_object (&self->origin.file);
  emit_changed (self);
}

gboolean
hv_document_can_go_back (HvDocument *self)
{
  return self->replaced != NULL;
}

void
hv_document_go_back (HvDocument *self)
{
  g_return_if_fail (hv_document_can_go_back (self));

  g_autoptr (HvScenario) scenario = g_steal_pointer (&self->replaced);
  const HvParams edits = self->replaced_edits;

  adopt (self, scenario, origin_new (self->replaced_origin.file, self->replaced_origin.saved));
  if (self->draft != NULL)
    hv_draft_set_params (self->draft, &edits);
}

static void
on_loaded (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HvScenario) scenario = hv_scenario_load_finish (result, &error);

  if (g_task_return_error_if_cancelled (task))
    return;
  if (scenario == NULL)
    {
      g_task_return_error (task, g_steal_pointer (&error));
      return;
    }
  g_task_set_check_cancellable (task, FALSE);
  adopt (g_task_get_source_object (task), scenario,
         origin_new (g_task_get_task_data (task), scenario));
  g_task_return_boolean (task, TRUE);
}

void
hv_document_open_async (HvDocument *self, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  self->opening = g_cancellable_new ();

  GTask *task = g_task_new (self, self->opening, callback, user_data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  hv_scenario_load_async (file, self->opening, on_loaded, task);
}

HvScenario *
hv_document_name_after (HvScenario *scenario, GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);

  if (g_str_has_suffix (name, HV_SCENARIO_SUFFIX))
    name[strlen (name) - strlen (HV_SCENARIO_SUFFIX)] = '\0';
  return hv_scenario_with_text (scenario, name, hv_scenario_get_notes (scenario));
}

/* The scenario may have been edited meanwhile. It has the file all the same, and is modified. */
static void
note_saving (HvDocument *self, const Saving *saving)
{
  HvScenario *present = hv_session_get_scenario (self->session), *saved = saving->written.saved;
  gboolean is_as_saved = present == saving->present;
  g_autoptr (HvScenario) named = is_as_saved
                                     ? hv_scenario_ref (saved)
                                     : hv_scenario_with_text (present, hv_scenario_get_name (saved),
                                                              hv_scenario_get_notes (present));

  origin_clear (&self->origin);
  self->origin = origin_new (saving->written.file, saved);
  hv_session_rename (self->session, named);
  emit_changed (self);
  if (is_as_saved)
    g_signal_emit (self, saved_signal, 0);
}

static void
on_saved (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  HvDocument *self = g_task_get_source_object (task);
  const Saving *saving = g_task_get_task_data (task);
  GError *error = NULL;

  if (!hv_scenario_save_finish (result, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  /* Another scenario may have been opened meanwhile; then the file is not its. */
  if (saving->replacements == self->replacements)
    note_saving (self, saving);
  g_task_return_boolean (task, TRUE);
}

void
hv_document_save_async (HvDocument *self, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  HvScenario *present = hv_session_get_scenario (self->session);
  gboolean is_same_file = self->origin.file != NULL && g_file_equal (self->origin.file, file);
  g_autoptr (HvScenario) scenario =
      is_same_file ? hv_scenario_ref (present) : hv_document_name_after (present, file);
  const Saving saving = { origin_new (file, scenario), hv_scenario_ref (present),
                          self->replacements };
  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (&saving, sizeof saving), saving_free);
  hv_scenario_save_async (scenario, file, on_saved, task);
}

gboolean
hv_document_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
hv_document_store (HvDocument *self, GSettings *settings)
{
  g_autofree char *json = hv_scenario_to_json (hv_session_get_scenario (self->session));
  g_autofree char *uri = self->origin.file != NULL ? g_file_get_uri (self->origin.file) : NULL;

  g_settings_set (settings, "last-scenario", "(ssb)", json, uri != NULL ? uri : "",
                  hv_document_is_modified (self));
}

HvScenario *
hv_document_parse_stored (const char *json)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (json, strlen (json));

  return hv_scenario_parse (bytes, "settings", NULL);
}

GFile *
hv_document_parse_stored_uri (const char *uri)
{
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;

  return name != NULL ? g_steal_pointer (&file) : NULL;
}

void
hv_document_restore (HvDocument *self, GSettings *settings)
{
  g_autofree char *json = NULL;
  g_autofree char *uri = NULL;
  gboolean is_modified;

  g_settings_get (settings, "last-scenario", "(ssb)", &json, &uri, &is_modified);

  g_autoptr (HvScenario) scenario = hv_document_parse_stored (json);
  g_autoptr (GFile) file = hv_document_parse_stored_uri (uri);

  if (scenario == NULL)
    return;
  adopt (self, scenario, origin_new (file, is_modified ? NULL : scenario));

  /* The file may have been edited since. If it has gone, the stored copy stays. */
  if (file != NULL && !is_modified)
    hv_document_open_async (self, file, NULL, NULL);
}

HvDocument *
hv_document_new (HvSession *session)
{
  HvDocument *self = g_object_new (HV_TYPE_DOCUMENT, NULL);

  self->session = g_object_ref (session);
  self->origin = origin_new (NULL, hv_session_get_scenario (session));
  hv_watch (session, "notify::scenario", emit_changed, self);
  return self;
}

static void
hv_document_finalize (GObject *object)
{
  HvDocument *self = HV_DOCUMENT (object);

  origin_clear (&self->origin);
  origin_clear (&self->replaced_origin);
  g_clear_pointer (&self->replaced, hv_scenario_unref);
  g_clear_object (&self->opening);
  g_clear_object (&self->draft);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (hv_document_parent_class)->finalize (object);
}

static void
hv_document_class_init (HvDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_document_finalize;
  changed_signal = hv_signal_new (HV_TYPE_DOCUMENT, "changed");
  replaced_signal = hv_signal_new (HV_TYPE_DOCUMENT, "replaced");
  saved_signal = hv_signal_new (HV_TYPE_DOCUMENT, "saved");
  set_aside_signal = hv_signal_new (HV_TYPE_DOCUMENT, "set-aside");
}

static void
hv_document_init (G_GNUC_UNUSED HvDocument *self)
{
}
