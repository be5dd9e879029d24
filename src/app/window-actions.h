/* The window's `win.` actions, in groups of one file each. */
#pragma once

#include "app/window.h"

/* Defines the function behind an action; its body has `window` and `parameter`. */
#define HV_WINDOW_ACTION(name)                                                                     \
  static void name (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,        \
                    gpointer window)

void hv_window_add_playback_actions (HvWindow *window);

/* These also fill a menu: with the shipped scenarios, and with the panels. */
void hv_window_add_file_actions (HvWindow *window, GMenu *shipped);
void hv_window_add_panel_actions (HvWindow *window, GMenu *panels);

/* Folds the side panels, and swaps the bars' `wide-only` controls for their `narrow-only` ones. */
void hv_window_adapt_to_width (HvWindow *window, int width);
