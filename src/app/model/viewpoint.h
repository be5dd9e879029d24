/* How the battlefield is looked at. Views that share one move together.
 *
 * Properties: following (the selected unit).
 * Signal "changed": the camera or the layers. */
#pragma once

#include <glib-object.h>

#include "render/frame.h"

#define HV_TYPE_VIEWPOINT (hv_viewpoint_get_type ())
G_DECLARE_FINAL_TYPE (HvViewpoint, hv_viewpoint, HV, VIEWPOINT, GObject)

HvViewpoint *hv_viewpoint_new (void);

/* A preset keeps framing its subject, whatever the view's shape, until a camera is set. */
HvCamera hv_viewpoint_get_camera (HvViewpoint *self, const HvMap *map, HvViewport viewport);
void hv_viewpoint_set_camera (HvViewpoint *self, HvCamera camera);
void hv_viewpoint_set_preset (HvViewpoint *self, HvCameraPreset preset);

/* Where a flight to the preset ends. */
HvCamera hv_viewpoint_frame_preset (HvViewpoint *self, HvCameraPreset preset, const HvMap *map,
                                    HvViewport viewport);

/* The camera that a view last had. Its distance is 0 if none has had one. */
HvCamera hv_viewpoint_get_last_camera (HvViewpoint *self);

/* A flat viewpoint, for a map, always looks straight down with north up. */
gboolean hv_viewpoint_is_flat (HvViewpoint *self);
void hv_viewpoint_set_flat (HvViewpoint *self, gboolean is_flat);

/* HvLayers */
unsigned hv_viewpoint_get_layers (HvViewpoint *self);
void hv_viewpoint_set_layers (HvViewpoint *self, unsigned layers);

gboolean hv_viewpoint_get_following (HvViewpoint *self);
void hv_viewpoint_set_following (HvViewpoint *self, gboolean following);
