/* The narrow-window layout. What it hides can still be reached in a panel or by a key. */
#include "app/window-actions.h"

static void
swap_controls (GtkWidget *widget, gboolean is_narrow)
{
  if (gtk_widget_has_css_class (widget, "wide-only"))
    gtk_widget_set_visible (widget, !is_narrow);
  else if (gtk_widget_has_css_class (widget, "narrow-only"))
    gtk_widget_set_visible (widget, is_narrow);
  else if (!PANEL_IS_DOCK (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      swap_controls (child, is_narrow);
}

void
hv_window_adapt_to_width (HvWindow *window, int width)
{
  hv_layout_fit (hv_window_get_layout (window), width);
  swap_controls (GTK_WIDGET (window), hv_sides_that_fit (width) == 0);
}
