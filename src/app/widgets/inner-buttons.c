#include "app/widgets/inner-buttons.h"

#include <glib/gi18n.h>
#include <libpanel.h>

#include "app/widgets/helpers.h"

/* NULL if the button is not a library's. */
static const char *
find_name (GtkWidget *button)
{
  GtkWidget *parent = gtk_widget_get_parent (button);
  GtkWidget *toggle = gtk_widget_get_ancestor (button, PANEL_TYPE_TOGGLE_BUTTON);

  if (gtk_widget_get_ancestor (button, PANEL_TYPE_FRAME_TAB_BAR) != NULL)
    return GTK_IS_MENU_BUTTON (parent) ? _ ("Tab Menu") : _ ("Close");
  if (toggle != NULL)
    return gtk_widget_get_tooltip_text (toggle);
  if (ADW_IS_SPLIT_BUTTON (parent) || GTK_IS_MENU_BUTTON (parent))
    return gtk_widget_get_tooltip_text (parent);
  return NULL;
}

static void
name_button (GtkWidget *button)
{
  GtkWidget *parent = gtk_widget_get_parent (button);
  const char *name = find_name (button);

  if (GTK_IS_DROP_DOWN (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);
  else if (name != NULL)
    {
      /* A menu button's is labelled by the menu button, which may have no name either. */
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      hv_widget_set_accessible_name (button, name);
      if (GTK_IS_MENU_BUTTON (parent) || ADW_IS_SPLIT_BUTTON (parent))
        hv_widget_set_accessible_name (parent, name);
    }
}

void
hv_name_inner_buttons (GtkWidget *root)
{
  if (GTK_IS_BUTTON (root))
    name_button (root);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hv_name_inner_buttons (child);
}
