/* How the keyboard gets about the window: F6 goes from part to part. */
#include "app/widgets/helpers.h"
#include "app/widgets/transport.h"
#include "app/window-actions.h"

/* The header bar, each panel on screen and the playback bar, in the order in which they nest. */
static void
list_parts (GtkWidget *widget, GPtrArray *parts)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (ADW_IS_HEADER_BAR (widget) || PANEL_IS_WIDGET (widget) || HV_IS_TRANSPORT (widget))
    g_ptr_array_add (parts, widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      list_parts (child, parts);
}

static gboolean
holds_focus (GtkWidget *part)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (part));
  GtkWidget *frame = gtk_widget_get_ancestor (part, PANEL_TYPE_FRAME);

  return focus != NULL && gtk_widget_is_ancestor (focus, frame != NULL ? frame : part);
}

static gboolean
enter (HvWindow *window, GtkWidget *part)
{
  if (PANEL_IS_WIDGET (part))
    hv_layout_focus (hv_window_get_layout (window), panel_widget_get_id (PANEL_WIDGET (part)));
  return holds_focus (part) || gtk_widget_child_focus (part, GTK_DIR_TAB_FORWARD);
}

static void
go_to_part (HvWindow *window, gboolean is_forward)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  guint at = 0;

  list_parts (GTK_WIDGET (window), parts);
  for (guint i = 0; i < parts->len; i++)
    if (holds_focus (parts->pdata[i]))
      at = i;
  for (guint tried = 0; tried < parts->len; tried++)
    {
      at = (at + (is_forward ? 1 : parts->len - 1)) % parts->len;
      if (enter (window, parts->pdata[at]))
        break;
    }
  gtk_window_set_focus_visible (GTK_WINDOW (window), TRUE);
}

HV_WINDOW_ACTION (on_next_part) { go_to_part (window, TRUE); }

HV_WINDOW_ACTION (on_previous_part) { go_to_part (window, FALSE); }

void
hv_window_add_focus_actions (HvWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "next-part", .activate = on_next_part },
    { .name = "previous-part", .activate = on_previous_part },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_widget_capture_keys (window, "F6", "win.next-part");
  hv_widget_capture_keys (window, "<Shift>F6", "win.previous-part");
}
