/* Small things that many widgets do. */
#pragma once

#include <gtk/gtk.h>

/* Defines the function behind a widget class's action; its body has `widget` and `parameter`. */
#define HV_WIDGET_ACTION(name)                                                                     \
  static void name (GtkWidget *widget, G_GNUC_UNUSED const char *action,                           \
                    G_GNUC_UNUSED GVariant *parameter)

/* `keys` is as GtkShortcutTrigger parses it. */
void hv_widget_class_bind_keys (GtkWidgetClass *widget_class, const char *keys, const char *action);

void hv_widget_set_accessible_name (gpointer widget, const char *name);
void hv_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

/* Calls `function (widget)` once the next frame has been laid out. Calls before then are one. */
void hv_widget_after_layout (gpointer widget, void (*function) (GtkWidget *widget));

/* These set plain text, and cost no new layout when it is the same as before. */
void hv_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Hides the label if `text` is NULL. */
void hv_label_show (GtkLabel *label, const char *text);
