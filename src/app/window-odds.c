/* The odds calculator's actions, and its files. */
#include <glib/gi18n.h>

#include "app/loading.h"
#include "app/model/object.h"
#include "app/odds/unit-list.h"
#include "app/results/exhibit-export.h"
#include "app/window-actions.h"
#include "formats/odds-file.h"
#include "formats/odds-words.h"
#include "formats/ruleset-file.h"
#include "formats/shipped.h"

static HvOddsCalculator *
calculator_of (gpointer window)
{
  return hv_window_get_workbench (window)->odds;
}

static HvOddsReckoner *
reckoner_of (gpointer window)
{
  return hv_odds_calculator_get_reckoner (calculator_of (window));
}

static GtkWidget *
page_of (gpointer window)
{
  return hv_layout_get_content (hv_window_get_layout (window), "odds");
}

/* The calculator never hears of refused text, which would otherwise outlast the battle it was typed
 * into. */
static void
change_battle (gpointer window, void (*change) (HvOddsCalculator *calculator))
{
  hv_odds_drop_refused_counts (page_of (window));
  change (calculator_of (window));
}

static void
go_back (GtkWidget *window, G_GNUC_UNUSED gpointer subject)
{
  change_battle (window, hv_odds_calculator_undo);
}

void
hv_window_offer_old_odds (gpointer window)
{
  hv_watch (calculator_of (window), "changed", adw_toast_dismiss,
            hv_offer_undo (window, _ ("The previous dice battle had unsaved changes"), go_back,
                           NULL, NULL));
}

/* Call it after the battle has been replaced. */
static void
show_new_battle (GtkWidget *window, gboolean was_modified)
{
  hv_layout_show (hv_window_get_layout (HV_WINDOW (window)), "odds");
  if (was_modified)
    hv_window_offer_old_odds (window);
}

HV_WINDOW_ACTION (on_new)
{
  gboolean was_modified = hv_odds_calculator_is_modified (calculator_of (window));

  hv_overtake_loads (window, HV_LOAD_ODDS);
  change_battle (window, hv_odds_calculator_start_afresh);
  show_new_battle (window, was_modified);
}

static void
use_battle (gpointer window, gpointer document, GFile *file)
{
  gboolean was_modified = hv_odds_calculator_is_modified (calculator_of (window));

  hv_odds_drop_refused_counts (page_of (window));
  hv_odds_calculator_open (calculator_of (window), document, file);
  hv_note_recent_file (file);
  show_new_battle (window, was_modified);
}

static const HvLoadKind battle_loading = {
  N_ ("Could Not Open the Dice Battle"),   hv_odds_load_async, (HvLoadFinish) hv_odds_load_finish,
  (GDestroyNotify) hv_odds_document_unref, use_battle,         HV_LOAD_ODDS
};

void
hv_window_open_odds (GtkWidget *window, GFile *file, HvTurn turn)
{
  hv_load (window, &battle_loading, file, turn);
}

HV_WINDOW_ACTION (on_open)
{
  HvFileRequest request = { _ ("Open Dice Battle"), _ ("Dice Battles"), "*.json", NULL };

  hv_ask_to_load (window, &battle_loading, &request);
}

static void
use_ruleset (gpointer window, gpointer rules, G_GNUC_UNUSED GFile *file)
{
  hv_odds_calculator_set_rules (calculator_of (window), rules);
  show_new_battle (window, FALSE);
}

static const HvLoadKind ruleset_loading = { N_ ("Could Not Open the Ruleset"),
                                            hv_ruleset_load_async,
                                            (HvLoadFinish) hv_ruleset_load_finish,
                                            g_free,
                                            use_ruleset,
                                            HV_LOAD_ODDS };

void
hv_window_open_ruleset (GtkWidget *window, GFile *file, HvTurn turn)
{
  hv_load (window, &ruleset_loading, file, turn);
}

HV_WINDOW_ACTION (on_open_ruleset)
{
  HvFileRequest request = { _ ("Open Ruleset"), _ ("Rulesets"), "*.json", NULL };

  hv_ask_to_load (window, &ruleset_loading, &request);
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  hv_odds_calculator_save_async (calculator_of (saving->window), saving->file, callback, saving);
}

static void
conclude_saving (HvSaving *saving)
{
  const HvOddsSetup *setup = hv_odds_calculator_get_setup (calculator_of (saving->window));
  g_autofree char *attackers = hv_odds_setup_describe_aside (setup, HV_ODDS_ATTACKER);
  g_autofree char *defenders = hv_odds_setup_describe_aside (setup, HV_ODDS_DEFENDER);

  hv_note_recent_file (saving->file);
  hv_show_toast (saving->window, "%s",
                 attackers != NULL || defenders != NULL
                     ? _ ("Dice battle saved, without what is kept aside")
                     : _ ("Dice battle saved"));
}

static char *
suggest_name (gpointer window)
{
  return hv_odds_title (hv_odds_calculator_get_document (calculator_of (window)));
}

static void
save (HvWindow *window, GFile *file, HvAfterSaving then)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the Dice Battle"), begin_saving,
                                   hv_odds_calculator_save_finish, conclude_saving };
  g_autofree char *title = suggest_name (window);
  g_autofree char *name = g_strconcat (title, HV_ODDS_SUFFIX, NULL);
  HvFileRequest request = { _ ("Save Dice Battle"), _ ("Dice Battles"), "*.json", name };

  hv_save ((HvSaving){ &kind, window, file, .then = then }, &request);
}

void
hv_window_save_odds (HvWindow *window, HvAfterSaving then)
{
  save (window, hv_odds_calculator_get_file (calculator_of (window)), then);
}

HV_WINDOW_ACTION (on_save) { hv_window_save_odds (window, NULL); }

HV_WINDOW_ACTION (on_save_as) { save (window, NULL, NULL); }

HV_WINDOW_ACTION (on_export)
{
  g_autoptr (HvReport) report = hv_report_new ();
  g_autofree char *name = suggest_name (window);

  hv_report_add_odds (report, hv_odds_reckoner_get_answer (reckoner_of (window)),
                      hv_odds_reckoner_get_audit_seed (reckoner_of (window)));
  hv_report_ask_to_save (report, name, g_variant_get_string (parameter, NULL), window);
}

HV_WINDOW_ACTION (on_ruleset)
{
  const HvOddsRuleset *rules = hv_shipped_ruleset (g_variant_get_string (parameter, NULL));

  if (rules == NULL)
    return;
  hv_overtake_loads (window, HV_LOAD_ODDS);
  hv_odds_calculator_set_rules (calculator_of (window), rules);
}

HV_WINDOW_ACTION (on_terrain)
{
  HvOddsSetup setup = *hv_odds_calculator_get_setup (calculator_of (window));

  for (int terrain = 0; terrain < HV_ODDS_TERRAIN_COUNT; terrain++)
    if (g_str_equal (hv_odds_terrain_names[terrain].key, g_variant_get_string (parameter, NULL)))
      setup.entered.terrain = terrain;
  hv_odds_calculator_edit (calculator_of (window), &setup, NULL);
}

HV_WINDOW_ACTION (on_swap) { change_battle (window, hv_odds_calculator_swap); }

HV_WINDOW_ACTION (on_clear) { change_battle (window, hv_odds_calculator_clear); }

HV_WINDOW_ACTION (on_undo) { change_battle (window, hv_odds_calculator_undo); }

HV_WINDOW_ACTION (on_redo) { change_battle (window, hv_odds_calculator_redo); }

HV_WINDOW_ACTION (on_reroll)
{
  hv_odds_panel_show_audit (page_of (window));
  hv_odds_reckoner_reroll (reckoner_of (window));
}

static void
update_actions (HvWindow *window, HvOddsCalculator *calculator)
{
  const HvOddsSetup *setup = hv_odds_calculator_get_setup (calculator);

  g_simple_action_set_enabled (hv_window_find_action (window, "undo-odds"),
                               hv_odds_calculator_can_undo (calculator));
  g_simple_action_set_enabled (hv_window_find_action (window, "redo-odds"),
                               hv_odds_calculator_can_redo (calculator));
  g_simple_action_set_state (
      hv_window_find_action (window, "odds-terrain"),
      g_variant_new_string (hv_odds_terrain_names[setup->entered.terrain].key));
  g_simple_action_set_state (
      hv_window_find_action (window, "odds-ruleset"),
      g_variant_new_string (hv_ruleset_is_shipped (&setup->rules) ? setup->rules.id : ""));
}

static void
update_answer_actions (HvWindow *window, HvOddsReckoner *reckoner)
{
  gboolean is_done = hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_DONE;

  g_simple_action_set_enabled (hv_window_find_action (window, "export-odds"), is_done);
  g_simple_action_set_enabled (hv_window_find_action (window, "reroll"), is_done);
}

/* While the calculator is in front, these keys are its own and not the scenario's. */
static const struct
{
  const char *keys, *action, *parameter;
} borrowed_keys[] = {
  { "<Control>s", "save-odds", NULL },
  { "<Control><Shift>s", "save-odds-as", NULL },
  { "<Control>e", "export-odds", "pdf" },
  { "<Control>r", "reroll", NULL },
};

static gboolean
is_in_front (GtkWidget *window)
{
  GtkWidget *page = page_of (window);
  PanelArea area;

  return hv_layout_find (hv_window_get_layout (HV_WINDOW (window)), "odds", &area)
         && gtk_widget_get_mapped (page)
         && (area == PANEL_AREA_CENTER || gtk_widget_get_focus_child (page) != NULL);
}

static gboolean
on_borrowed_key (GtkWidget *window, G_GNUC_UNUSED GVariant *arguments, gpointer index)
{
  const char *parameter = borrowed_keys[GPOINTER_TO_SIZE (index)].parameter;

  if (!is_in_front (window))
    return FALSE;
  g_action_group_activate_action (G_ACTION_GROUP (window),
                                  borrowed_keys[GPOINTER_TO_SIZE (index)].action,
                                  parameter != NULL ? g_variant_new_string (parameter) : NULL);
  return TRUE;
}

/* The window's latest controller comes first, even before the application's accelerators. */
static void
borrow_keys (HvWindow *window)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (borrowed_keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (shortcuts),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (borrowed_keys[i].keys),
                          gtk_callback_action_new (on_borrowed_key, GSIZE_TO_POINTER (i), NULL)));
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
}

void
hv_window_add_odds_actions (HvWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "new-odds", .activate = on_new },
    { .name = "open-odds", .activate = on_open },
    { .name = "save-odds", .activate = on_save },
    { .name = "save-odds-as", .activate = on_save_as },
    { .name = "export-odds", .activate = on_export, .parameter_type = "s" },
    { .name = "open-ruleset", .activate = on_open_ruleset },
    { .name = "odds-ruleset", .activate = on_ruleset, .parameter_type = "s", .state = "''" },
    { .name = "odds-terrain", .activate = on_terrain, .parameter_type = "s", .state = "''" },
    { .name = "swap-odds", .activate = on_swap },
    { .name = "clear-odds", .activate = on_clear },
    { .name = "undo-odds", .activate = on_undo },
    { .name = "redo-odds", .activate = on_redo },
    { .name = "reroll", .activate = on_reroll },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  borrow_keys (window);
  hv_watch (calculator_of (window), "changed", update_actions, window);
  hv_watch (reckoner_of (window), "changed", update_answer_actions, window);
  update_actions (window, calculator_of (window));
  update_answer_actions (window, reckoner_of (window));
}
