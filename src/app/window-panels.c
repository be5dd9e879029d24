#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/help.h"
#include "app/window-actions.h"

HV_WINDOW_ACTION (on_show_panel)
{
  hv_layout_show (hv_window_get_layout (window), g_variant_get_string (parameter, NULL));
}

HV_WINDOW_ACTION (on_close_panel)
{
  hv_layout_close (hv_window_get_layout (window), g_variant_get_string (parameter, NULL));
}

HV_WINDOW_ACTION (on_move_panel)
{
  const char *id, *name;
  PanelArea area;

  g_variant_get (parameter, "(&s&s)", &id, &name);
  if (hv_area_parse (name, &area))
    hv_layout_move (hv_window_get_layout (window), id, area);
}

static void
rearrange (GtkWidget *window, gpointer arrangement)
{
  hv_layout_arrange (hv_window_get_layout (HV_WINDOW (window)), arrangement,
                     gtk_widget_get_width (window), gtk_widget_get_height (window));
}

HV_WINDOW_ACTION (on_reset_layout)
{
  HvLayout *layout = hv_window_get_layout (window);

  hv_offer_undo (window, _ ("Layout reset"), rearrange, hv_layout_dup_arrangement (layout),
                 (GDestroyNotify) g_variant_unref);
  hv_layout_reset (layout, gtk_widget_get_width (window), gtk_widget_get_height (window));
}

HV_WINDOW_ACTION (on_help) { hv_help_show (window, hv_help_choose_page (window)); }

static GMenuModel *
list_group (HvPanelGroup group)
{
  GMenu *section = g_menu_new ();

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      g_autofree char *action = g_strconcat ("win.show-panel::", panel->id, NULL);

      if (panel->group == group)
        g_menu_append (section, _ (panel->title), action);
    }
  return G_MENU_MODEL (section);
}

void
hv_window_add_panel_actions (HvWindow *window, GMenu *panels, GMenu *study)
{
  static const GActionEntry actions[] = {
    { .name = "show-panel", .activate = on_show_panel, .parameter_type = "s" },
    { .name = "close-panel", .activate = on_close_panel, .parameter_type = "s" },
    { .name = "move-panel", .activate = on_move_panel, .parameter_type = "(ss)" },
    { .name = "reset-layout", .activate = on_reset_layout },
    { .name = "help", .activate = on_help },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_help_follow_clicks (GTK_WINDOW (window));
  for (HvPanelGroup group = 0; group < HV_PANEL_GROUP_COUNT; group++)
    {
      g_autoptr (GMenuModel) section = list_group (group);

      g_menu_append_section (panels, NULL, section);
      if (group >= HV_PANELS_TOOLS)
        g_menu_insert_section (study, (int) (group - HV_PANELS_TOOLS), NULL, section);
    }
}
