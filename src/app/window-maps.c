/* The actions on the scenario's map as a whole. */
#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/plan/questions.h"
#include "app/window-actions.h"
#include "formats/height-image.h"
#include "formats/map-file.h"
#include "formats/shipped.h"
#include "study/playable.h"

static HvMapEditor *
editor_of (gpointer window)
{
  return hv_window_get_workbench (window)->map_editor;
}

static gboolean
is_open (gpointer window)
{
  return gtk_window_get_application (window) != NULL;
}

static void
show_editor (gpointer window)
{
  hv_layout_show (hv_window_get_layout (window), "map-editor");
}

HV_WINDOW_ACTION (on_new)
{
  show_editor (window);
  hv_ask_for_new_map (window, editor_of (window));
}

HV_WINDOW_ACTION (on_open_shipped)
{
  HvSharedMap *map = hv_shipped_map (g_variant_get_string (parameter, NULL));

  if (map != NULL)
    hv_map_editor_start_from (editor_of (window), map);
}

static void
on_loaded (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (HvSharedMap) map = hv_map_load_finish (result, &error);

  if (map == NULL)
    hv_show_error (window, _ ("Could Not Open the Map"), error);
  else if (is_open (window))
    {
      hv_map_editor_start_from (editor_of (window), map);
      show_editor (window);
    }
}

void
hv_window_open_map (GtkWidget *window, GFile *file)
{
  hv_map_load_async (file, NULL, on_loaded, g_object_ref (window));
}

HV_WINDOW_ACTION (on_open)
{
  HvFileRequest request = { _ ("Open Map"), _ ("Maps"), "*.json", NULL };

  hv_choose_file (window, &request, hv_window_open_map);
}

static void
on_saved (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;

  if (!hv_map_save_finish (result, &error))
    hv_show_error (window, _ ("Could Not Save the Map"), error);
  else if (is_open (window))
    {
      hv_map_editor_keep_as_original (editor_of (window));
      hv_show_toast (window, "%s", _ ("Map saved"));
    }
  g_application_release (g_application_get_default ());
}

static void
save_to (GtkWidget *window, GFile *file)
{
  HvScenario *scenario =
      hv_session_get_scenario (hv_window_get_workbench (HV_WINDOW (window))->session);

  /* Quitting waits for the file. */
  g_application_hold (g_application_get_default ());
  hv_map_save_async (hv_scenario_get_map (scenario), file, on_saved, g_object_ref (window));
}

HV_WINDOW_ACTION (on_save_as)
{
  const char *title = hv_map_editor_get_spec (editor_of (window))->name;
  g_autofree char *name = g_strconcat (*title != '\0' ? title : _ ("Map"), HV_MAP_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Map"), _ ("Maps"), "*.json", g_strdelimit (name, "/", '-') };

  hv_choose_file (window, &request, save_to);
}

static void
on_heights_loaded (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree HvHeights *picture = hv_heights_load_finish (result, &error);

  if (picture == NULL)
    hv_show_error (window, _ ("Could Not Import the Heights"), error);
  else if (is_open (window))
    hv_ask_for_height_of_white (window, editor_of (window), g_steal_pointer (&picture));
}

static void
import_from (GtkWidget *window, GFile *file)
{
  hv_heights_load_async (file, NULL, on_heights_loaded, g_object_ref (window));
}

HV_WINDOW_ACTION (on_import_heights)
{
  HvFileRequest request = { _ ("Import Heights"), _ ("PNG Pictures"), "*.[pP][nN][gG]", NULL };

  hv_choose_file (window, &request, import_from);
}

static void
tell_refusal (GtkWidget *window, HvSession *session)
{
  g_autoptr (GError) error = NULL;

  /* The moment's map has been checked already, so this is quick. */
  if (!hv_scenario_check_playable (hv_session_get_moment (session)->scenario, &error))
    hv_show_error (window, _ ("Could Not Start the Battle"), error);
}

HV_WINDOW_ACTION (on_revert) { hv_map_editor_revert (editor_of (window)); }

HV_WINDOW_ACTION (on_move_to_b)
{
  HvWorkbench *workbench = hv_window_get_workbench (window);
  const HvMoment *moment = hv_session_get_moment (workbench->session);
  gboolean had_b = hv_scenario_b_exists (workbench->b);

  if (moment != NULL && moment->scenario == hv_session_get_scenario (workbench->session)
      && !moment->is_playable)
    {
      tell_refusal (window, workbench->session);
      return;
    }
  hv_map_editor_move_edits_to (workbench->map_editor, workbench->b);
  hv_layout_show (hv_window_get_layout (window), "compare");
  if (had_b)
    hv_window_offer_old_b (window);
}

HV_WINDOW_ACTION (on_watch)
{
  HvSession *session = hv_window_get_workbench (window)->session;

  hv_session_end_replay (session);
  hv_session_set_playing (session, TRUE);
  if (hv_session_get_playing (session))
    hv_layout_show (hv_window_get_layout (window), "battlefield");
}

static void
enable_actions (GActionMap *window, HvMapEditor *editor)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (window, "revert-map")),
                               hv_map_editor_has_edits (editor));
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (window, "move-map-edits-to-b")),
      hv_map_editor_can_compare (editor));
}

static void
tell_why (GtkWidget *window, const char *why)
{
  hv_show_toast (window, "%s", why);
}

void
hv_window_add_map_actions (HvWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "new-map", .activate = on_new },
    { .name = "open-map", .activate = on_open },
    { .name = "open-shipped-map", .activate = on_open_shipped, .parameter_type = "s" },
    { .name = "save-map-as", .activate = on_save_as },
    { .name = "import-heights", .activate = on_import_heights },
    { .name = "revert-map", .activate = on_revert },
    { .name = "move-map-edits-to-b", .activate = on_move_to_b },
    { .name = "watch", .activate = on_watch },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (editor_of (window), "changed", enable_actions, window);
  hv_watch (editor_of (window), "refused", tell_why, window);
  hv_watch (hv_window_get_workbench (window)->session, "refused", tell_refusal, window);
  enable_actions (G_ACTION_MAP (window), editor_of (window));
}
