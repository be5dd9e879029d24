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
