/* While the twin replay is active, it has the playback bar and the playback keys. */
#include "app/model/object.h"
#include "app/widgets/inner-buttons.h"
#include "app/widgets/transport.h"
#include "app/window-actions.h"

#define BARS_KEY "hv-playback-bars"

/* The window's own bar comes first. The twin's is made when it is first needed. */
static void
swap_bars (HvWindow *window, HvTwin *twin)
{
  GtkWidget *bars = g_object_get_data (G_OBJECT (window), BARS_KEY);
  GtkWidget *own = gtk_widget_get_first_child (bars);

  if (gtk_widget_get_next_sibling (own) == NULL)
    {
      gtk_box_append (GTK_BOX (bars), hv_transport_new (hv_twin_get_session (twin, HV_ARM_A),
                                                        hv_twin_get_viewpoint (twin)));
      hv_name_inner_buttons (bars);
      hv_window_adapt_to_width (window, gtk_widget_get_width (GTK_WIDGET (window)));
    }
  gtk_widget_set_visible (own, !hv_twin_get_active (twin));
  gtk_widget_set_visible (gtk_widget_get_last_child (bars), hv_twin_get_active (twin));
}

static void
on_active_changed (HvWindow *window)
{
  HvWorkbench *workbench = hv_window_get_workbench (window);

  if (workbench == NULL || gtk_widget_in_destruction (GTK_WIDGET (window)))
    return;
  if (hv_twin_get_active (workbench->twin))
    hv_session_set_playing (workbench->session, FALSE);
  hv_window_bind_clock (window);
  swap_bars (window, workbench->twin);
}

static void
on_opened (HvWindow *window)
{
  if (hv_window_get_layout (window) != NULL)
    hv_layout_show (hv_window_get_layout (window), "twin");
}

/* Otherwise the new scenario's title would stand over another's battles. */
static void
on_scenario_opened (HvWindow *window)
{
  if (hv_window_get_layout (window) != NULL
      && hv_twin_get_active (hv_window_get_workbench (window)->twin))
    hv_layout_show (hv_window_get_layout (window), "battlefield");
}

/* Where both are on screen, the one in use has the bar. */
static void
on_focus_moved (HvWindow *window)
{
  HvLayout *layout = hv_window_get_layout (window);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (layout != NULL && focus != NULL
      && gtk_widget_is_ancestor (focus, hv_layout_get_content (layout, "battlefield")))
    hv_twin_set_active (hv_window_get_workbench (window)->twin, FALSE);
}

GtkWidget *
hv_window_share_playback_bar (HvWindow *window, GtkWidget *bar)
{
  HvTwin *twin = hv_window_get_workbench (window)->twin;
  GtkWidget *bars = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  /* In a bin, since the layout also shows and hides the bar itself. */
  gtk_box_append (GTK_BOX (bars), g_object_new (ADW_TYPE_BIN, "child", bar, NULL));
  g_object_set_data (G_OBJECT (window), BARS_KEY, bars);
  hv_watch (twin, "notify::active", on_active_changed, window);
  hv_watch (twin, "opened", on_opened, window);
  hv_watch (hv_window_get_workbench (window)->document, "replaced", on_scenario_opened, window);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  return bars;
}
