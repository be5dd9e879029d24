#include "app/widgets/helpers.h"

#define LAYOUT_KEY "hv-frames-to-wait"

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
