/* The window's `win.` actions, in groups of one file each. */
#pragma once

#include "app/loading.h"
#include "app/saving.h"
#include "app/window.h"

/* Defines the function behind an action; its body has `window` and `parameter`. */
#define HV_WINDOW_ACTION(name)                                                                     \
  static void name (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,        \
                    gpointer window)

static inline GSimpleAction *
hv_window_find_action (gpointer window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (window, name));
}

void hv_window_add_playback_actions (HvWindow *window);
void hv_window_add_focus_actions (HvWindow *window);
void hv_window_add_study_actions (HvWindow *window);
void hv_window_add_compare_actions (HvWindow *window);
void hv_window_add_map_actions (HvWindow *window);
void hv_window_add_odds_actions (HvWindow *window);
void hv_window_add_recovery_actions (HvWindow *window);

/* Each says that B, or a dice battle with unsaved changes, was replaced, with a way back. */
void hv_window_offer_old_b (gpointer window);
void hv_window_offer_old_odds (gpointer window);

/* Puts the scenario on the map in a file, and shows it in the editor. */
void hv_window_open_map (GtkWidget *window, GFile *file, HvTurn turn);

/* Each shows the odds calculator, with the dice battle or the ruleset in a file. */
void hv_window_open_odds (GtkWidget *window, GFile *file, HvTurn turn);
void hv_window_open_ruleset (GtkWidget *window, GFile *file, HvTurn turn);

/* Turns the playback actions to the twin replay if that is active, and else to the session. */
void hv_window_bind_clock (HvWindow *window);

/* Returns a widget that holds the bar, and shows the twin replay's instead while that is active. */
GtkWidget *hv_window_share_playback_bar (HvWindow *window, GtkWidget *bar);

/* These also fill menus: with the shipped scenarios; with every panel, and with those of studies.
 */
void hv_window_add_file_actions (HvWindow *window, GMenu *shipped);
void hv_window_add_panel_actions (HvWindow *window, GMenu *panels, GMenu *study);

/* Keeps the menu filled with the recent files. The second puts a file at their head. */
void hv_window_add_recent_actions (HvWindow *window, GMenu *menu);
void hv_note_recent_file (GFile *file);

/* Each asks for a file if there is none, and that of B always does. */
void hv_window_save_scenario (HvWindow *window, HvAfterSaving then);
void hv_window_save_b (HvWindow *window, HvAfterSaving then);
void hv_window_save_odds (HvWindow *window, HvAfterSaving then);
void hv_window_save_study (HvWindow *window, HvStudyItem *item, HvAfterSaving then);

/* Call the first at the start. The second says whether the window may close now; if not, it asks
 * about what would be lost, and may close the window later. */
void hv_window_guard_studies (HvWindow *window);
gboolean hv_window_confirm_close (HvWindow *window);

/* From now on, keeps the computer awake while a study runs, and tells of the end of a long one. */
void hv_window_attend_studies (HvWindow *window);

/* Folds the side panels, and swaps the bars' `wide-only` controls for their `narrow-only` ones. */
void hv_window_adapt_to_width (HvWindow *window, int width);
