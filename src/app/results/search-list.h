/* A search entry over a list of rows, for choosing among many things in a popover. Every word typed
 * must start a word of a row's title.
 *
 * Signal "chosen" (int value): a row was activated, or Enter was pressed on the first match. */
#pragma once

#include <gtk/gtk.h>

#define HV_TYPE_SEARCH_LIST (hv_search_list_get_type ())
G_DECLARE_FINAL_TYPE (HvSearchList, hv_search_list, HV, SEARCH_LIST, GtkBox)

HvSearchList *hv_search_list_new (const char *prompt);

/* Returns the row's box, for more to be put beside the title. `help` may be NULL. */
GtkBox *hv_search_list_add (HvSearchList *self, int value, const char *title, const char *help);

/* More words by which the row of that box is found. */
void hv_search_list_add_words (GtkBox *row_box, const char *words);

/* A button that opens such a list, and shows what was chosen from it. */
GtkMenuButton *hv_search_button_new (GtkMenuButtonCreatePopupFunc make_popover, gpointer data);
void hv_search_button_set_title (GtkMenuButton *button, const char *title);
