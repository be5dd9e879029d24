/* Shared by navigator.c, which moves the camera, and gestures.c, which reads the user's input. */
#pragma once

#include "app/battlefield/navigator.h"

/* The view holds its navigator under this. */
#define HV_NAVIGATOR_KEY "hv-navigator"

struct HvNavigator
{
  HvBattleView *view;
  HvSession *session;
  HvViewpoint *viewpoint;

  AdwAnimation *flight;
  HvCamera flight_start;
  HvCameraPreset destination;

  guint follow_tick;
  gint64 followed_at;

  HvPixel pointer;
  HvPixel dragged; /* so far, in the present drag */
  gboolean is_dragging;
  GtkGesture *pinch;
  double pinched;
};

void hv_navigator_add_gestures (HvNavigator *self);

/* A wheel zooms. Two fingers on a touchpad pan; with Ctrl they zoom, and with Shift they orbit. */
void hv_navigator_scroll (HvNavigator *self, HvPixel move, gboolean is_touchpad,
                          GdkModifierType modifiers);

void hv_navigator_orbit (HvNavigator *self, float bearing, float pitch);
void hv_navigator_pan (HvNavigator *self, HvPixel drag);
void hv_navigator_zoom_at (HvNavigator *self, float factor, HvPixel anchor);
