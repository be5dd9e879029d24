/* The pointer and the keys, for what has no action: strokes on a map, marks on a chart. */
#include <gdk/x11/gdkx.h>

#include "monkey.h"

#define TRIES 8

static Window
x_window_of (gpointer native)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* Unlike hv_test_input (), it blocks, so that no dialog can come up under the pointer meanwhile. */
static void
send (Monkey *self, GtkWidget *widget, const char *commands)
{
  Window window = x_window_of (gtk_widget_get_root (widget));
  g_autofree char *name = monkey_describe (widget);
  g_autofree char *line =
      g_strdup_printf ("xdotool windowraise %lu windowfocus %lu %s", window, window, commands);

  monkey_say (self, "%s at %s", commands, name);
  gdk_display_sync (gtk_widget_get_display (widget));
  g_assert_true (g_spawn_command_line_sync (line, NULL, NULL, NULL, NULL));
  gdk_display_sync (gtk_widget_get_display (widget));
}

static gboolean
has_controller (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
        return TRUE;
    }
  return FALSE;
}

/* A move to a point where the widget is not covered or scrolled away; NULL if none is found. */
static char *
aim (Monkey *self, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  double left, top;

  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return NULL;
  gtk_native_get_surface_transform (native, &left, &top);
  for (int i = 0; i < TRIES; i++)
    {
      double x = bounds.origin.x + g_rand_double (self->rand) * bounds.size.width;
      double y = bounds.origin.y + g_rand_double (self->rand) * bounds.size.height;
      GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (native), x, y, GTK_PICK_DEFAULT);

      if (hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget)))
        return g_strdup_printf ("mousemove --window %lu %d %d", x_window_of (native),
                                (int) (left + x), (int) (top + y));
    }
  return NULL;
}

void
monkey_use_pointer (Monkey *self, GtkWidget *root)
{
  static const char *const clicks[] = {
    "click --delay 0 1", "click --delay 0 1", "click --delay 1 --repeat 2 1",
    "click --delay 0 3", "click --delay 0 4", "click --delay 0 5"
  };
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (root);
  g_autoptr (GArray) options = monkey_options_new ();

  for (guint i = 0; i < widgets->len; i++)
    if ((monkey_is_ours (G_OBJECT_TYPE (widgets->pdata[i]))
         || GTK_IS_DRAWING_AREA (widgets->pdata[i]))
        && !GTK_IS_WINDOW (widgets->pdata[i])
        && has_controller (widgets->pdata[i], GTK_TYPE_GESTURE))
      monkey_offer (options, widgets->pdata[i], G_OBJECT_TYPE_NAME (widgets->pdata[i]), NULL);

  const Option *option = monkey_choose (self, "pointer", options);
  g_autofree char *from = option != NULL ? aim (self, option->widget) : NULL;
  g_autofree char *to = from != NULL ? aim (self, option->widget) : NULL;

  if (to == NULL)
    {
      monkey_use_control (self, root);
      return;
    }

  g_autofree char *commands =
      has_controller (option->widget, GTK_TYPE_GESTURE_DRAG) && monkey_chance (self, 50)
          ? g_strjoin (" ", from, "mousedown 1", to, "mouseup 1", NULL)
          : g_strjoin (" ", from, MONKEY_PICK (self, clicks), NULL);

  send (self, option->widget, commands);
}

void
monkey_use_keyboard (Monkey *self, GtkWidget *root)
{
  static const char *const keys[] = { "Return", "Right Return", "Down Return", "space",  "Escape",
                                      "Delete", "Left",         "Up",          "End",    "Tab",
                                      "Menu",   "ctrl+z",       "ctrl+Return", "ctrl+c", "F6" };
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (root);
  g_autoptr (GArray) options = monkey_options_new ();

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_get_focusable (widgets->pdata[i]))
      monkey_offer (options, widgets->pdata[i], G_OBJECT_TYPE_NAME (widgets->pdata[i]), NULL);

  const Option *option = monkey_choose (self, "keyboard", options);

  if (option == NULL)
    return;

  g_autoptr (GtkWidget) widget = g_object_ref (option->widget);
  g_autofree char *commands = g_strconcat ("key --delay 0 ", MONKEY_PICK (self, keys), NULL);

  monkey_say (self, "focus %s", option->name);
  if (gtk_widget_grab_focus (widget) && monkey_comes_into_sight (widget)
      && gtk_widget_is_focus (widget))
    send (self, widget, commands);
}
