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
on_saved (GObject *document, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  HvWorkbench *workbench = hv_window_get_workbench (HV_WINDOW (window));

  if (!hv_document_finish (HV_DOCUMENT (document), result, &error))
    hv_show_error (window, _ ("Could Not Save the Scenario"), error);
  else if (workbench != NULL && hv_draft_count_pending (workbench->draft) > 0)
    hv_show_toast (window, "%s", _ ("Scenario saved, without the edits not yet applied"));
  else
    hv_show_toast (window, "%s", _ ("Scenario saved"));
  g_application_release (g_application_get_default ());
}

static void
save_to (GtkWidget *window, GFile *file)
{
  /* Quitting waits for the file. */
  g_application_hold (g_application_get_default ());
  hv_document_save_async (document_of (window), file, on_saved, g_object_ref (window));
}

HV_WINDOW_ACTION (on_open)
{
  HvFileRequest request = { C_ ("dialog title", "Open"), _ ("Scenarios and Studies"), "*.json",
                            NULL };

  hv_choose_file (window, &request, open_chosen);
}

HV_WINDOW_ACTION (on_save_as)
{
  const char *title =
      hv_scenario_get_name (hv_session_get_scenario (hv_window_get_workbench (window)->session));
  g_autofree char *name = g_strconcat (title, HV_SCENARIO_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Scenario"), _ ("Scenarios"), "*.json", name };

  hv_choose_file (window, &request, save_to);
}

HV_WINDOW_ACTION (on_save)
{
  GFile *file = hv_document_get_file (document_of (window));

  if (file != NULL)
    save_to (window, file);
  else
    on_save_as (action, parameter, window);
}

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

static void
offer_way_back (GtkWidget *window, HvDocument *document)
{
  AdwToast *toast = NULL;

  if (hv_document_can_go_back (document))
    toast = hv_show_toast_for (window, 0, _ ("The previous scenario had unsaved changes"));
  if (toast == NULL)
    return;

  adw_toast_set_button_label (toast, _ ("_Go Back"));
  adw_toast_set_action_name (toast, "win.reopen-previous");
  hv_watch (document, "changed", adw_toast_dismiss, toast);
}

static gboolean
on_drop (GtkWidget *window, const GValue *value)
{
  open_chosen (window, g_value_get_object (value));
  return TRUE;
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
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (document_of (window), "replaced", offer_way_back, window);
  hv_watch (drop, "drop", on_drop, window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
  hv_menu_add_shipped (shipped, "win.open-shipped");
}
