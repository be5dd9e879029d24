#include "app/export/picture-row.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/model/picture.h"
#include "app/widgets/helpers.h"

#define THUMBNAIL_SIZE 48

static void
on_remove (GListStore *store, GtkWidget *button)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);

  g_list_store_remove (store, (guint) gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

GtkWidget *
hv_picture_row_new (gpointer picture, gpointer store)
{
  g_autoptr (GdkTexture) texture = hv_texture_new_for_image (hv_picture_get_image (picture));
  AdwEntryRow *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Caption"), NULL);
  GtkWidget *thumbnail =
      g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", THUMBNAIL_SIZE,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "tooltip-text",
                    _ ("Remove Picture"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  hv_widget_set_accessible_name (button, _ ("Remove Picture"));
  hv_watch (button, "clicked", on_remove, store);
  g_object_bind_property (picture, "caption", row, "text",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  adw_entry_row_add_prefix (row, thumbnail);
  adw_entry_row_add_suffix (row, button);
  return GTK_WIDGET (row);
}
