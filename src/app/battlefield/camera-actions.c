#include <glib/gi18n.h>

#include "app/battlefield/navigator-private.h"
#include "app/widgets/helpers.h"

#define ZOOM_STEP 1.3F

static HvNavigator *
navigator_of (GtkWidget *panel)
{
  return g_object_get_data (G_OBJECT (panel), HV_NAVIGATOR_KEY);
}

HV_WIDGET_ACTION (on_preset)
{
  const char *key = parameter != NULL ? g_variant_get_string (parameter, NULL)
                                      : hv_camera_preset_names[HV_CAMERA_BATTLE].key;

  for (int preset = 0; preset < HV_CAMERA_PRESET_COUNT && navigator_of (widget) != NULL; preset++)
    if (g_str_equal (hv_camera_preset_names[preset].key, key))
      hv_navigator_fly_to (navigator_of (widget), preset);
}

HV_WIDGET_ACTION (on_zoom)
{
  if (navigator_of (widget) != NULL)
    hv_navigator_zoom (navigator_of (widget),
                       g_str_equal (action, "camera.zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

void
hv_navigator_install_actions (GtkWidgetClass *panel_class)
{
  gtk_widget_class_install_action (panel_class, "camera.preset", "s", on_preset);
  gtk_widget_class_install_action (panel_class, "camera.reset", NULL, on_preset);
  gtk_widget_class_install_action (panel_class, "camera.zoom-in", NULL, on_zoom);
  gtk_widget_class_install_action (panel_class, "camera.zoom-out", NULL, on_zoom);
  hv_widget_class_bind_keys (panel_class, "0", "camera.reset");
  hv_widget_class_bind_keys (panel_class, "plus|equal|KP_Add", "camera.zoom-in");
  hv_widget_class_bind_keys (panel_class, "minus|KP_Subtract", "camera.zoom-out");
}

void
hv_navigator_serve (HvNavigator *self, GtkWidget *panel)
{
  g_object_set_data (G_OBJECT (panel), HV_NAVIGATOR_KEY, self);
}

void
hv_navigator_list_presets (GMenu *menu)
{
  for (int preset = 0; preset < HV_CAMERA_PRESET_COUNT; preset++)
    {
      const HvName *name = &hv_camera_preset_names[preset];
      g_autofree char *action = g_strconcat ("camera.preset::", name->key, NULL);

      g_menu_append (menu, _ (name->label), action);
    }
}
