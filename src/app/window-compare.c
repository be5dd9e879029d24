/* The actions on scenario B. */
#include <glib/gi18n.h>

#include "app/loading.h"
#include "app/model/object.h"
#include "app/window-actions.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"

static HvScenarioB *
b_of (gpointer window)
{
  return hv_window_get_workbench (window)->b;
}

void
hv_window_offer_old_b (gpointer window)
{
  AdwToast *toast = hv_show_toast (window, "%s", _ ("Scenario B was replaced"));

  if (toast == NULL)
    return;
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo-b");
  hv_watch (b_of (window), "changed", adw_toast_dismiss, toast);
}

/* For when B has been replaced as a whole. */
static void
show_new_b (gpointer window)
{
  hv_layout_show (hv_window_get_layout (window), "compare");
  if (hv_scenario_b_can_undo (b_of (window)))
    hv_window_offer_old_b (window);
}

HV_WINDOW_ACTION (on_duplicate)
{
  hv_overtake_loads (window, HV_LOAD_B);
  hv_scenario_b_duplicate (b_of (window));
  show_new_b (window);
}

HV_WINDOW_ACTION (on_take_edits)
{
  hv_overtake_loads (window, HV_LOAD_B);
  hv_scenario_b_take_edits (b_of (window));
  show_new_b (window);
}

HV_WINDOW_ACTION (on_open_shipped)
{
  HvScenario *scenario = hv_shipped_scenario (g_variant_get_string (parameter, NULL));

  if (scenario == NULL)
    return;
  hv_overtake_loads (window, HV_LOAD_B);
  hv_scenario_b_set (b_of (window), scenario);
  show_new_b (window);
}

static void
use_scenario (gpointer window, gpointer scenario, GFile *file)
{
  hv_scenario_b_set_from_file (b_of (window), scenario, file);
  hv_note_recent_file (file);
  show_new_b (window);
}

HV_WINDOW_ACTION (on_open)
{
  static const HvLoadKind kind = { N_ ("Could Not Open Scenario B"),
                                   hv_scenario_load_async,
                                   (HvLoadFinish) hv_scenario_load_finish,
                                   (GDestroyNotify) hv_scenario_unref,
                                   use_scenario,
                                   HV_LOAD_B };
  HvFileRequest request = { _ ("Open Scenario B"), _ ("Scenarios"), "*.json", NULL };

  hv_ask_to_load (window, &kind, &request);
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  saving->subject = hv_scenario_b_dup (b_of (saving->window));

  g_autoptr (HvScenario) named = hv_document_name_after (saving->subject, saving->file);

  hv_scenario_save_async (named, saving->file, callback, saving);
}

static void
conclude_saving (HvSaving *saving)
{
  g_autoptr (HvScenario) present = hv_scenario_b_dup (b_of (saving->window));
  g_autoptr (HvScenario) named = hv_document_name_after (saving->subject, saving->file);

  hv_note_recent_file (saving->file);
  hv_show_toast (saving->window, "%s", _ ("Scenario B saved"));
  if (hv_scenario_equal (present, saving->subject))
    hv_scenario_b_set_from_file (b_of (saving->window), named, saving->file);
}

void
hv_window_save_b (HvWindow *window, HvAfterSaving then)
{
  static const HvSaveKind kind = { N_ ("Could Not Save Scenario B"), begin_saving,
                                   hv_scenario_save_finish, conclude_saving };
  g_autoptr (HvScenario) b = hv_scenario_b_dup (b_of (window));
  g_autofree char *name = g_strconcat (hv_scenario_get_name (b), HV_SCENARIO_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Scenario B"), _ ("Scenarios"), "*.json", name };

  hv_save (
      (HvSaving){ &kind, window, .then = then, .free_subject = (GDestroyNotify) hv_scenario_unref },
      &request);
}

HV_WINDOW_ACTION (on_save_as) { hv_window_save_b (window, NULL); }

HV_WINDOW_ACTION (on_swap)
{
  hv_overtake_loads (window, HV_LOAD_B);
  hv_overtake_loads (window, HV_LOAD_SCENARIO);
  hv_scenario_b_swap (b_of (window));
}

HV_WINDOW_ACTION (on_catch_up) { hv_scenario_b_catch_up (b_of (window)); }

HV_WINDOW_ACTION (on_undo) { hv_scenario_b_undo (b_of (window)); }

HV_WINDOW_ACTION (on_redo) { hv_scenario_b_redo (b_of (window)); }

static void
enable_actions (GActionMap *window, HvScenarioB *b)
{
  static const struct
  {
    const char *name;
    gboolean (*is_possible) (HvScenarioB *b);
  } needs[] = {
    { "save-b-as", hv_scenario_b_exists },     { "swap-a-b", hv_scenario_b_exists },
    { "catch-up-b", hv_scenario_b_is_behind }, { "undo-b", hv_scenario_b_can_undo },
    { "redo-b", hv_scenario_b_can_redo },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (needs); i++)
    g_simple_action_set_enabled (hv_window_find_action (window, needs[i].name),
                                 needs[i].is_possible (b));
}

void
hv_window_add_compare_actions (HvWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "duplicate-as-b", .activate = on_duplicate },
    { .name = "move-edits-to-b", .activate = on_take_edits },
    { .name = "open-b", .activate = on_open },
    { .name = "open-shipped-b", .activate = on_open_shipped, .parameter_type = "s" },
    { .name = "save-b-as", .activate = on_save_as },
    { .name = "swap-a-b", .activate = on_swap },
    { .name = "catch-up-b", .activate = on_catch_up },
    { .name = "undo-b", .activate = on_undo },
    { .name = "redo-b", .activate = on_redo },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (b_of (window), "changed", enable_actions, window);
  enable_actions (G_ACTION_MAP (window), b_of (window));
}
