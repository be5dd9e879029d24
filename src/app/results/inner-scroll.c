#include "app/results/inner-scroll.h"

#include <math.h>

#include "app/widgets/helpers.h"

#define HOLD_KEY "hv-hold"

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

typedef struct
{
  GtkWidget *anchor;
  float top;
} Hold;

static void
hold_free (gpointer data)
{
  g_object_unref (((Hold *) data)->anchor);
  g_free (data);
}

static void
restore_hold (GtkWidget *scroller)
{
  const Hold *hold = g_object_get_data (G_OBJECT (scroller), HOLD_KEY);
  GtkAdjustment *page = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (hold->anchor, scroller, &bounds))
    gtk_adjustment_set_value (page, gtk_adjustment_get_value (page) + bounds.origin.y - hold->top);
  g_object_set_data (G_OBJECT (scroller), HOLD_KEY, NULL);
}

void
hv_scrolled_window_hold (GtkScrolledWindow *scroller, GtkWidget *anchor)
{
  graphene_rect_t bounds;

  if (anchor == NULL || !gtk_widget_compute_bounds (anchor, GTK_WIDGET (scroller), &bounds))
    return;
  g_object_set_data_full (
      G_OBJECT (scroller), HOLD_KEY,
      g_memdup2 (&(Hold){ g_object_ref (anchor), bounds.origin.y }, sizeof (Hold)), hold_free);
  hv_widget_after_layout (scroller, restore_hold);
}
