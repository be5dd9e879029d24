/* Moves a view's camera: by mouse, touchpad and keyboard, to presets, and after the selected unit.
 * A click selects. */
#pragma once

#include "app/battlefield/view.h"

/* Lives as long as the view. */
typedef struct HvNavigator HvNavigator;

HvNavigator *hv_navigator_attach (HvBattleView *view);

void hv_navigator_fly_to (HvNavigator *self, HvCameraPreset preset);

/* About the centre of the view; a factor above 1 moves closer. */
void hv_navigator_zoom (HvNavigator *self, float factor);

/* Gives a class of panel the actions camera.preset, .reset, .zoom-in and .zoom-out, and their keys.
 * They move the navigator that serves the panel, once there is one. */
void hv_navigator_install_actions (GtkWidgetClass *panel_class);
void hv_navigator_serve (HvNavigator *self, GtkWidget *panel);
void hv_navigator_list_presets (GMenu *menu);
