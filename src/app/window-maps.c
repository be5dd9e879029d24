/* The actions on the scenario's map as a whole. */
#include <glib/gi18n.h>

#include "app/loading.h"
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

  if (map == NULL)
    return;
  hv_overtake_loads (window, HV_LOAD_SCENARIO);
  hv_map_editor_start_from (editor_of (window), map);
}

static void
use_map (gpointer window, gpointer map, G_GNUC_UNUSED GFile *file)
{
  hv_map_editor_start_from (editor_of (window), map);
  show_editor (window);
}

static const HvLoadKind map_loading = {
  N_ ("Could Not Open the Map"),        hv_map_load_async, (HvLoadFinish) hv_map_load_finish,
  (GDestroyNotify) hv_shared_map_unref, use_map,           HV_LOAD_SCENARIO
};

void
hv_window_open_map (GtkWidget *window, GFile *file, HvTurn turn)
{
  hv_load (window, &map_loading, file, turn);
}

HV_WINDOW_ACTION (on_open)
{
  HvFileRequest request = { _ ("Open Map"), _ ("Maps"), "*.json", NULL };

  hv_ask_to_load (window, &map_loading, &request);
}

static HvSharedMap *
map_of (gpointer window)
{
  return hv_scenario_get_map (hv_session_get_scenario (hv_window_get_workbench (window)->session));
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  saving->subject = hv_shared_map_ref (map_of (saving->window));
  hv_map_save_async (saving->subject, saving->file, callback, saving);
}

static void
conclude_saving (HvSaving *saving)
{
  /* It may have been edited meanwhile. */
  if (hv_shared_map_equal (saving->subject, map_of (saving->window)))
    hv_map_editor_keep_as_original (editor_of (saving->window));
  hv_show_toast (saving->window, "%s", _ ("Map saved"));
}

HV_WINDOW_ACTION (on_save_as)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the Map"), begin_saving, hv_map_save_finish,
                                   conclude_saving };
  const char *title = hv_map_editor_get_spec (editor_of (window))->name;
  g_autofree char *name = g_strconcat (*title != '\0' ? title : _ ("Map"), HV_MAP_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Map"), _ ("Maps"), "*.json", name };

  hv_save ((HvSaving){ &kind, window, .free_subject = (GDestroyNotify) hv_shared_map_unref },
           &request);
}

static void
use_heights (gpointer window, gpointer picture, G_GNUC_UNUSED GFile *file)
{
  hv_ask_for_height_of_white (window, editor_of (window), g_memdup2 (picture, sizeof (HvHeights)));
}

HV_WINDOW_ACTION (on_import_heights)
{
  static const HvLoadKind kind = { N_ ("Could Not Import the Heights"),
                                   hv_heights_load_async,
                                   (HvLoadFinish) hv_heights_load_finish,
                                   g_free,
                                   use_heights,
                                   HV_LOAD_ELSEWHERE };
  HvFileRequest request = { _ ("Import Heights"), _ ("PNG Pictures"), "*.[pP][nN][gG]", NULL };

  hv_ask_to_load (window, &kind, &request);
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
  g_simple_action_set_enabled (hv_window_find_action (window, "revert-map"),
                               hv_map_editor_has_edits (editor));
  g_simple_action_set_enabled (hv_window_find_action (window, "move-map-edits-to-b"),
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
