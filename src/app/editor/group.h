/* The parts of the editor's list that are not parameters: group cards, and the resources summary.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/model/draft.h"

/* Appends a heading and a card to `list`, and returns the card, for rows. Their common parent is
 * the group. With `columns`, the heading names the sides. */
GtkBox *hv_editor_add_group (GtkBox *list, const char *title, GtkSizeGroup *columns);

/* Appends the group that totals each side's forces and stock, and returns it. */
GtkWidget *hv_editor_add_resources (GtkBox *list, HvDraft *draft, GtkSizeGroup *columns);
