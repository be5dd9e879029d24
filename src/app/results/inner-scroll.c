#include "app/results/inner-scroll.h"

#include <math.h>

/* As GTK's own scrolling. */
#define WHEEL_EXPONENT (2.0 / 3)
#define TOUCHPAD_FACTOR 2.5

static gboolean
can_move (GtkAdjustment *adjustment, double delta)
{
  double value = gtk_adjustment_get_value (adjustment);

  if (delta < 0)
    return value > gtk_adjustment_get_lower (adjustment);
  return value + gtk_adjustment_get_page_size (adjustment) < gtk_adjustment_get_upper (adjustment);
}

static gboolean
on_scroll (GtkEventControllerScroll *scroll, double across, double down, GtkWidget *inner)
{
  GtkWidget *outer =
      gtk_widget_get_ancestor (gtk_widget_get_parent (inner), GTK_TYPE_SCROLLED_WINDOW);

  if (outer == NULL || fabs (down) <= fabs (across)
      || (gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll))
          & GDK_SHIFT_MASK)
      || can_move (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (inner)), down))
    return FALSE;

  GtkAdjustment *page = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (outer));
  double step = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL
                    ? pow (gtk_adjustment_get_page_size (page), WHEEL_EXPONENT)
                    : TOUCHPAD_FACTOR;

  gtk_adjustment_set_value (page, gtk_adjustment_get_value (page) + down * step);
  return TRUE;
}

void
hv_scrolled_window_share_wheel (GtkScrolledWindow *inner)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), inner);
  gtk_widget_add_controller (GTK_WIDGET (inner), scroll);
}
