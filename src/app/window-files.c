#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/export/dialog.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "app/window-actions.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"

#define THEN_KEY "hv-after-saving-scenario"

typedef struct
{
  GtkWidget *window;
  GFile *file;
  HvWindowFunc then;
} Saving;

static HvDocument *
document_of (gpointer window)
{
  return hv_window_get_workbench (window)->document;
}

static void
open_chosen (GtkWidget *window, GFile *file)
{
  hv_window_open (HV_WINDOW (window), &file, 1);
}

static void
tell_saved (GtkWidget *window)
{
  if (hv_draft_count_pending (hv_window_get_workbench (HV_WINDOW (window))->draft) > 0)
    hv_show_toast (window, "%s", _ ("Scenario saved, without the edits not yet applied"));
  else
    hv_show_toast (window, "%s", _ ("Scenario saved"));
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer user_data)
{
  g_autofree Saving *saving = user_data;
  g_autoptr (GtkWidget) window = saving->window;
  g_autoptr (GFile) file = saving->file;
  g_autoptr (GError) error = NULL;

  if (hv_document_finish (HV_DOCUMENT (document), result, &error))
    hv_note_recent_file (file);
  else
    hv_show_error (window, _ ("Could Not Save the Scenario"), error);
  if (error == NULL && gtk_window_get_application (GTK_WINDOW (window)) != NULL)
    {
      tell_saved (window);
      if (saving->then != NULL)
        saving->then (HV_WINDOW (window));
    }
  g_application_release (g_application_get_default ());
}

static void
save_to (GtkWidget *window, GFile *file)
{
  const Saving saving = { g_object_ref (window), g_object_ref (file),
                          (HvWindowFunc) g_object_steal_data (G_OBJECT (window), THEN_KEY) };

  /* Quitting waits for the file. */
  g_application_hold (g_application_get_default ());
  hv_document_save_async (document_of (window), file, on_saved, g_memdup2 (&saving, sizeof saving));
}

static void
save (HvWindow *window, GFile *file, HvWindowFunc then)
{
  const char *title =
      hv_scenario_get_name (hv_session_get_scenario (hv_window_get_workbench (window)->session));
  g_autofree char *name = g_strconcat (title, HV_SCENARIO_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Scenario"), _ ("Scenarios"), "*.json", name };

  g_object_set_data (G_OBJECT (window), THEN_KEY, (gpointer) then);
  if (file != NULL)
    save_to (GTK_WIDGET (window), file);
  else
    hv_choose_file (GTK_WIDGET (window), &request, save_to);
}

void
hv_window_save_scenario (HvWindow *window, HvWindowFunc then)
{
  save (window, hv_document_get_file (document_of (window)), then);
}

HV_WINDOW_ACTION (on_open)
{
  HvFileRequest request = { C_ ("dialog title", "Open"), _ ("Scenarios, Studies and Dice Battles"),
                            "*.json", NULL };

  hv_choose_file (window, &request, open_chosen);
}

HV_WINDOW_ACTION (on_save_as) { save (window, NULL, NULL); }

HV_WINDOW_ACTION (on_save) { hv_window_save_scenario (window, NULL); }

HV_WINDOW_ACTION (on_export) { hv_export_dialog_present (window); }

HV_WINDOW_ACTION (on_open_shipped)
{
  HvScenario *scenario = hv_shipped_scenario (g_variant_get_string (parameter, NULL));

  if (scenario != NULL)
    hv_document_open_scenario (document_of (window), scenario);
}

HV_WINDOW_ACTION (on_reopen_previous)
{
  if (hv_document_can_go_back (document_of (window)))
    hv_document_go_back (document_of (window));
}

/* The offer outlasts further openings, but not work on what was opened. */
static void
review_offer (AdwToast *toast, HvDocument *document)
{
  if (hv_document_is_modified (document) || !hv_document_can_go_back (document))
    adw_toast_dismiss (toast);
}

static void
offer_way_back (GtkWidget *window, HvDocument *document)
{
  AdwToast *toast = hv_show_toast_for (window, 0, _ ("The previous scenario had unsaved changes"));

  if (toast == NULL)
    return;

  adw_toast_set_button_label (toast, _ ("_Go Back"));
  adw_toast_set_action_name (toast, "win.reopen-previous");
  hv_watch (document, "changed", review_offer, toast);
  hv_watch (document, "set-aside", adw_toast_dismiss, toast);
}

static gboolean
on_drop (HvWindow *window, const GValue *value)
{
  g_autoptr (GSList) dropped = gdk_file_list_get_files (g_value_get_boxed (value));
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *item = dropped; item != NULL; item = item->next)
    g_ptr_array_add (files, item->data);
  hv_window_open (window, (GFile **) files->pdata, files->len);
  return files->len > 0;
}

void
hv_window_add_file_actions (HvWindow *window, GMenu *shipped)
{
  static const GActionEntry actions[] = {
    { .name = "export", .activate = on_export },
    { .name = "open", .activate = on_open },
    { .name = "open-shipped", .activate = on_open_shipped, .parameter_type = "s" },
    { .name = "reopen-previous", .activate = on_reopen_previous },
    { .name = "save", .activate = on_save },
    { .name = "save-as", .activate = on_save_as },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (document_of (window), "set-aside", offer_way_back, window);
  hv_watch (drop, "drop", on_drop, window);

  /* Or a field under the pointer would take the files' names as text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drop), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
  hv_menu_add_shipped (shipped, "win.open-shipped");
}
