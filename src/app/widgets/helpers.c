#include "app/widgets/helpers.h"

#include "formats/shipped.h"

#define ELLIPSIS_CHARS 4
#define LAYOUT_KEY "hv-frames-to-wait"

GdkTexture *
hv_texture_new_for_image (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image),
      height = cairo_image_surface_get_height (image);
  cairo_surface_t *shared = cairo_surface_reference (image);

  if (cairo_image_surface_get_format (image) != CAIRO_FORMAT_ARGB32)
    {
      double across, down;

      cairo_surface_destroy (shared);
      shared = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      cairo_surface_get_device_scale (image, &across, &down);
      cairo_surface_set_device_scale (shared, across, down);

      cairo_t *cr = cairo_create (shared);

      cairo_set_source_surface (cr, image, 0, 0);
      cairo_paint (cr);
      cairo_destroy (cr);
    }

  gsize stride = cairo_image_surface_get_stride (shared);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (shared), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, shared);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

void
hv_widget_class_bind_keys (GtkWidgetClass *widget_class, const char *keys, const char *action)
{
  g_autoptr (GtkShortcut) shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action));

  gtk_widget_class_add_shortcut (widget_class, shortcut);
}

void
hv_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
hv_list_row_set_accessible_name (gpointer child, const char *name)
{
  if (gtk_widget_get_parent (child) != NULL)
    hv_widget_set_accessible_name (gtk_widget_get_parent (child), name);
}

void
hv_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

/* A tick comes before its frame's layout, so the second is the one. */
static gboolean
count_down (GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer function)
{
  int left = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (widget), LAYOUT_KEY)) - 1;

  g_object_set_data (G_OBJECT (widget), LAYOUT_KEY, GINT_TO_POINTER (left));
  if (left == 0)
    ((void (*) (GtkWidget *)) function) (widget);
  return left > 0;
}

void
hv_widget_after_layout (gpointer widget, void (*function) (GtkWidget *widget))
{
  if (g_object_get_data (widget, LAYOUT_KEY) != NULL)
    return;
  gtk_widget_add_tick_callback (widget, count_down, (gpointer) function, NULL);
  g_object_set_data (widget, LAYOUT_KEY, GINT_TO_POINTER (2));
}

void
hv_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
hv_label_show (GtkLabel *label, const char *text)
{
  hv_label_printf (label, "%s", text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
hv_editable_clear (GtkEditable *editable)
{
  gtk_editable_set_text (editable, "");
}

void
hv_widget_ignore_scrolling (gpointer widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
hv_widget_add_keys (gpointer widget, GtkPropagationPhase phase, const char *keys,
                    const char *action)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (shortcuts, phase);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
  gtk_widget_add_controller (widget, shortcuts);
}

void
hv_widget_capture_keys (gpointer widget, const char *keys, const char *action)
{
  hv_widget_add_keys (widget, GTK_PHASE_CAPTURE, keys, action);
}

static void
on_setup_choice (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item, gpointer max_chars)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars",
                                               GPOINTER_TO_INT (max_chars), NULL));
}

static void
on_bind_choice (G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void
hv_drop_down_shorten (GtkDropDown *drop_down, int max_chars)
{
  g_autoptr (GtkListItemFactory) shortening = gtk_signal_list_item_factory_new ();

  g_signal_connect (shortening, "setup", G_CALLBACK (on_setup_choice), GINT_TO_POINTER (max_chars));
  g_signal_connect (shortening, "bind", G_CALLBACK (on_bind_choice), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, shortening);
}

void
hv_menu_add_shipped (GMenu *menu, const char *action)
{
  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    {
      g_autofree char *detailed = g_strconcat (action, "::", *id, NULL);

      g_menu_append (menu, hv_shipped_translate (hv_scenario_get_name (hv_shipped_scenario (*id))),
                     detailed);
    }
}

void
hv_keep_room_for_ellipses (gpointer widget)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_lines (widget) > 0)
    gtk_label_set_width_chars (widget, MAX (gtk_label_get_width_chars (widget), ELLIPSIS_CHARS));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hv_keep_room_for_ellipses (child);
}
