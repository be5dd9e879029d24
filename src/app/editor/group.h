/* The parts of the editor's list that are not parameters: group cards, columns, and the resources
 * summary. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/draft.h"

/* What a list edits. One scenario has a column for each side; two have a column each. */
typedef struct
{
  HvDraft *draft;
  HvDraft *b;            /* or NULL */
  GtkSizeGroup *columns; /* lines up the fields of one scenario */
} HvEditorSubject;

/* Appends a heading and a card to `list`, and returns the card, for rows. Their common parent is
 * the group. The heading names the columns. */
GtkBox *hv_editor_add_group (GtkBox *list, const HvEditorSubject *subject, const char *title,
                             gboolean has_sides);

/* Appends the group that totals each side's forces and stock, and returns it. */
GtkWidget *hv_editor_add_resources (GtkBox *list, const HvEditorSubject *subject);

/* A title beside one or more lines of A and B. It has a fixed share of the width. */
GtkWidget *hv_editor_join (GtkWidget *title, GtkWidget *pairs);

/* Lays out a line of the side's name (or a gap, for HV_NONE), A's cell and B's. Returns the empty
 * box between the cells. */
GtkWidget *hv_editor_fill_pair (GtkBox *line, int side, GtkWidget *a, GtkWidget *b);
