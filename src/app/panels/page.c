#include "app/panels/page.h"

#include <glib/gi18n.h>

#include "app/widgets/inner-buttons.h"

static GMenuModel *
build_menu (const char *id)
{
  static const char *const moves[][2] = {
    { "start", N_ ("Move to the _Left") },
    { "end", N_ ("Move to the _Right") },
    { "bottom", N_ ("Move to the _Bottom") },
    { "center", N_ ("Move to the _Centre") },
  };
  g_autoptr (GMenu) places = g_menu_new ();
  g_autofree char *close = g_strconcat ("win.close-panel::", id, NULL);
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autofree char *action = g_strdup_printf ("win.move-panel(('%s','%s'))", id, moves[i][0]);

      g_menu_append (places, _ (moves[i][1]), action);
    }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (places));
  g_menu_append (menu, _ ("Close _Panel"), close);
  return G_MENU_MODEL (menu);
}

static PanelArea
area_of (GtkWidget *widget)
{
  GtkWidget *page = gtk_widget_get_ancestor (widget, PANEL_TYPE_WIDGET);
  g_autoptr (PanelPosition) position = panel_widget_get_position (PANEL_WIDGET (page));

  return panel_position_get_area (position);
}

gboolean
hv_page_is_strip (GtkWidget *widget)
{
  PanelArea area = area_of (widget);

  return area == PANEL_AREA_TOP || area == PANEL_AREA_BOTTOM;
}

/* Tabs along an edge show only icons, so a page carries its own title. Where height is scarce,
 * the menu alone stands beside the content. */
static void
fit_heading (PanelWidget *page, GtkWidget *heading)
{
  PanelArea area = area_of (heading);
  gboolean is_strip = hv_page_is_strip (heading);
  GtkWidget *box = gtk_widget_get_parent (heading);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (box),
                                  is_strip ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_box_reorder_child_after (GTK_BOX (box), heading,
                               is_strip ? hv_page_get_content (page) : NULL);
  gtk_widget_set_visible (gtk_widget_get_first_child (heading), !is_strip);
  gtk_widget_set_visible (heading, area != PANEL_AREA_CENTER
                                       || hv_panel_find (panel_widget_get_id (page))->area != area);
}

/* When a widget changes parent, GTK tells its controls that the actions defined within it are gone,
 * and never that they are back. Naming each action again makes them look it up. */
static void
reconnect_actions (GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget))
    {
      g_autofree char *action = g_strdup (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)));

      if (action != NULL)
        {
          gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);
          gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
        }
    }
  if (GTK_IS_MENU_BUTTON (widget)
      && gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)) != NULL)
    {
      g_autoptr (GMenuModel) menu =
          g_object_ref (gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (widget)));

      gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (widget), NULL);
      gtk_menu_button_set_menu_model (GTK_MENU_BUTTON (widget), menu);
      return;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    reconnect_actions (child);
}

/* A page that has moved has a new tab, and perhaps a new frame. */
static void
name_frame_buttons (GtkWidget *page)
{
  hv_name_inner_buttons (gtk_widget_get_ancestor (page, PANEL_TYPE_FRAME));
}

static GtkWidget *
build_heading (const HvPanelInfo *panel)
{
  g_autoptr (GMenuModel) menu = build_menu (panel->id);
  g_autofree char *name = g_strdup_printf (_ ("%s Panel Menu"), _ (panel->title));
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (panel->title), "xalign", 0.0,
                                   "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                    "has-frame", FALSE, "valign", GTK_ALIGN_START, "tooltip-text", name, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_add_css_class (heading, "page-heading");
  gtk_widget_add_css_class (title, "heading");
  gtk_box_append (GTK_BOX (heading), title);
  gtk_box_append (GTK_BOX (heading), button);
  return heading;
}

PanelWidget *
hv_page_new (const HvPanelInfo *panel, HvWorkbench *workbench)
{
  PanelWidget *page = PANEL_WIDGET (panel_widget_new ());
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = build_heading (panel);
  GtkWidget *content = panel->create (workbench);

  g_object_set (content, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), content);

  panel_widget_set_id (page, panel->id);
  panel_widget_set_title (page, _ (panel->title));
  panel_widget_set_icon_name (page, panel->icon);
  panel_widget_set_child (page, box);
  g_object_set_data (G_OBJECT (page), "content", content);
  g_signal_connect (page, "map", G_CALLBACK (fit_heading), heading);
  g_signal_connect (page, "map", G_CALLBACK (name_frame_buttons), NULL);
  g_signal_connect (content, "realize", G_CALLBACK (reconnect_actions), NULL);
  return page;
}

GtkWidget *
hv_page_get_content (PanelWidget *page)
{
  return g_object_get_data (G_OBJECT (page), "content");
}

GtkWidget *
hv_page_new_placeholder (void)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("Show the _Battlefield"));

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.show-panel::battlefield");
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return button;
}
