/* The popover that chooses a table view's columns and sorts by one. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/search-list.h"
#include "app/results/table-view-private.h"
#include "app/widgets/helpers.h"

#define COLUMN_KEY "hv-column"

static void
on_toggled (HvTableView *self, GtkCheckButton *check)
{
  guint column = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (check), COLUMN_KEY));

  if (column < self->columns->len)
    hv_table_view_show_column (self, column, gtk_check_button_get_active (check));
  hv_table_view_fill_cells (self);
}

static void
on_chosen (HvTableView *self, int column, GtkWidget *list)
{
  gboolean is_descending = column == self->sort_column && !self->is_descending;

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (list, GTK_TYPE_POPOVER)));
  if ((guint) column >= self->columns->len)
    return;
  hv_table_view_show_column (self, column, TRUE);
  gtk_column_view_sort_by_column (self->view, self->columns->pdata[column],
                                  is_descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

static void
fill_popover (HvTableView *self, GtkPopover *popover)
{
  HvSearchList *list = hv_search_list_new (_ ("Tick to show, or choose to sort"));

  for (guint i = 0; i < self->columns->len; i++)
    {
      const HvColumn *column = hv_table_get_column (self->table, i);
      g_autofree char *name = g_strdup_printf (_ ("Show %s"), column->title);
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "tooltip-text", name, "active",
                                       hv_table_view_shows_column (self, i), NULL);

      hv_widget_set_accessible_name (check, name);
      g_object_set_data (G_OBJECT (check), COLUMN_KEY, GUINT_TO_POINTER (i));
      hv_watch (check, "toggled", on_toggled, self);
      gtk_box_prepend (hv_search_list_add (list, (int) i, column->title, column->help), check);
    }
  hv_watch (list, "chosen", on_chosen, self);
  gtk_popover_set_child (popover, GTK_WIDGET (list));
}

static void
make_popover (GtkMenuButton *button, gpointer self)
{
  GtkWidget *popover = gtk_popover_new ();

  fill_popover (self, GTK_POPOVER (popover));
  gtk_menu_button_set_popover (button, popover);
}

GtkWidget *
hv_table_view_new_columns_button (HvTableView *self)
{
  GtkMenuButton *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Columns"), "has-frame", FALSE, "valign",
                    GTK_ALIGN_START, "tooltip-text", _ ("Choose Columns and Sort"), NULL);

  gtk_menu_button_set_create_popup_func (button, make_popover, self, NULL);
  return GTK_WIDGET (button);
}
