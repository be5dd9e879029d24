#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/export/dialog.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "app/window-actions.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"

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
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  hv_document_save_async (document_of (saving->window), saving->file, callback, saving);
}

static void
conclude_saving (HvSaving *saving)
{
  hv_note_recent_file (saving->file);
  hv_show_toast (saving->window, "%s",
                 hv_draft_count_pending (hv_window_get_workbench (saving->window)->draft) > 0
                     ? _ ("Scenario saved, without the edits not yet applied")
                     : _ ("Scenario saved"));
}

static void
save (HvWindow *window, GFile *file, HvAfterSaving then)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the Scenario"), begin_saving,
                                   hv_document_finish, conclude_saving };
  const char *title =
      hv_scenario_get_name (hv_session_get_scenario (hv_window_get_workbench (window)->session));
  g_autofree char *name = g_strconcat (title, HV_SCENARIO_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Scenario"), _ ("Scenarios"), "*.json", name };

  hv_save ((HvSaving){ &kind, window, file, .then = then }, &request);
}

void
hv_window_save_scenario (HvWindow *window, HvAfterSaving then)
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

  if (scenario == NULL)
    return;
  hv_overtake_loads (window, HV_LOAD_SCENARIO);
  hv_document_open_scenario (document_of (window), scenario);
}

HV_WINDOW_ACTION (on_reopen_previous)
{
  if (!hv_document_can_go_back (document_of (window)))
    return;
  hv_overtake_loads (window, HV_LOAD_SCENARIO);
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
