#include "app/results/table-window.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define HEIGHT 480

static void
copy_all (HvTableView *table)
{
  hv_table_view_copy (table, FALSE);
}

static GtkWidget *
build_header (HvTableView *table)
{
  GtkWidget *header = adw_header_bar_new ();
  GtkWidget *copy = gtk_button_new_with_mnemonic (_ ("_Copy"));
  GtkWidget *columns = hv_table_view_new_columns_button (table);

  g_object_set (columns, "has-frame", TRUE, "valign", GTK_ALIGN_FILL, NULL);
  hv_watch (copy, "clicked", copy_all, table);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), copy);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), columns);
  return header;
}

HvTableView *
hv_table_window_open (GtkWidget *opener, const char *title, int width)
{
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (opener));
  GtkWidget *popover = gtk_widget_get_ancestor (opener, GTK_TYPE_POPOVER);
  HvTableView *table = g_object_new (HV_TYPE_TABLE_VIEW, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", title, "transient-for", parent,
                                    "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                                    MIN (width, gtk_widget_get_width (parent)), "default-height",
                                    MIN (HEIGHT, gtk_widget_get_height (parent)), "titlebar",
                                    build_header (table), "child", table, NULL);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  hv_table_view_fill_room (table);
  gtk_widget_add_css_class (GTK_WIDGET (window), "table-window");
  hv_widget_add_keys (window, GTK_PHASE_BUBBLE, "Escape", "window.close");
  gtk_window_present (window);
  return table;
}
