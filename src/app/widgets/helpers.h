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

/* Names the row that a list view has put around `child`, since it is the row that has the focus. */
void hv_list_row_set_accessible_name (gpointer child, const char *name);

void hv_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

/* Calls `function (widget)` once the next frame has been laid out. Calls before then are one. */
void hv_widget_after_layout (gpointer widget, void (*function) (GtkWidget *widget));

/* From an image surface, which must not change again. */
GdkTexture *hv_texture_new_for_image (cairo_surface_t *image);

/* These set plain text, and cost no new layout when it is the same as before. */
void hv_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Hides the label if `text` is NULL. */
void hv_label_show (GtkLabel *label, const char *text);

void hv_editable_clear (GtkEditable *editable);

/* Scrolling through a list must not change the fields that pass under the pointer. */
void hv_widget_ignore_scrolling (gpointer widget);

void hv_widget_add_keys (gpointer widget, GtkPropagationPhase phase, const char *keys,
                         const char *action);

/* Gives the keys to an action before any descendant sees them, as a field's text would. */
void hv_widget_capture_keys (gpointer widget, const char *keys, const char *action);

/* The button of a list of strings shortens a long choice; the list shows each in full. The button
 * asks for room for at most `max_chars`, or for the whole choice if that is -1. */
void hv_drop_down_shorten (GtkDropDown *drop_down, int max_chars);

/* An item for each shipped scenario, which gives its ID to the action. */
void hv_menu_add_shipped (GMenu *menu, const char *action);

/* For each label within that is cut to some lines: GTK 4.8 warns of one whose text is narrower than
 * an ellipsis, as a user's title can be. */
void hv_keep_room_for_ellipses (gpointer widget);
