#include "app/results/parts.h"

#include "app/widgets/helpers.h"

static GtkLabel *
add_label (gpointer box, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes, " ", -1);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes", names, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

GtkLabel *
hv_box_add_paragraph (gpointer box, const char *classes)
{
  GtkLabel *label = add_label (box, classes);

  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
  return label;
}

GtkLabel *
hv_box_add_line (gpointer box, const char *classes)
{
  GtkLabel *label = add_label (box, classes);

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  return label;
}

GtkWidget *
hv_box_add_box (gpointer box, GtkOrientation orientation, int spacing)
{
  GtkWidget *inner = gtk_box_new (orientation, spacing);

  gtk_box_append (box, inner);
  return inner;
}

GtkWidget *
hv_box_add_icon_button (gpointer box, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  hv_widget_set_accessible_name (button, name);
  gtk_box_append (box, button);
  return button;
}

void
hv_box_empty (gpointer box)
{
  while (gtk_widget_get_first_child (box) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (box));
}
