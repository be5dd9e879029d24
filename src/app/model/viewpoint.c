#include "app/model/viewpoint.h"

#include <math.h>

#include "app/model/object.h"

/* Perspective gives far ground less room than a map does. */
#define FLAT_MARGIN 1.15F

struct _HvViewpoint
{
  GObject parent_instance;

  int preset; /* HV_NONE once the camera has been set */
  HvCamera camera, last_camera;
  unsigned layers;
  gboolean following, is_flat;
};

G_DEFINE_FINAL_TYPE (HvViewpoint, hv_viewpoint, G_TYPE_OBJECT)

static GParamSpec *following_property;
static guint changed_signal;

static HvCamera
constrain (HvViewpoint *self, HvCamera camera, const HvMap *map)
{
  if (self->is_flat)
    {
      camera.bearing = 0;
      camera.pitch = 90;
    }
  hv_camera_limit (&camera, map);
  return camera;
}

HvCamera
hv_viewpoint_frame_preset (HvViewpoint *self, HvCameraPreset preset, const HvMap *map,
                           HvViewport viewport)
{
  if (!self->is_flat)
    return hv_camera_preset (preset, map, viewport);
  if (preset == HV_CAMERA_WHOLE_MAP)
    preset = HV_CAMERA_OVERHEAD;

  /* A slanting view fits the same ground into less height than a map does. */
  float slant = sinf (hv_camera_preset (preset, map, viewport).pitch * (float) G_PI / 180);
  HvCamera camera =
      hv_camera_preset (preset, map, (HvViewport){ viewport.width, viewport.height * slant });

  camera.distance *= (preset == HV_CAMERA_OVERHEAD ? 1 : FLAT_MARGIN) / slant;
  return constrain (self, camera, map);
}

HvCamera
hv_viewpoint_get_camera (HvViewpoint *self, const HvMap *map, HvViewport viewport)
{
  self->last_camera = self->preset != HV_NONE
                          ? hv_viewpoint_frame_preset (self, self->preset, map, viewport)
                          : constrain (self, self->camera, map);
  return self->last_camera;
}

HvCamera
hv_viewpoint_get_last_camera (HvViewpoint *self)
{
  return self->last_camera;
}

gboolean
hv_viewpoint_is_flat (HvViewpoint *self)
{
  return self->is_flat;
}

void
hv_viewpoint_set_flat (HvViewpoint *self, gboolean is_flat)
{
  if (self->is_flat == is_flat)
    return;
  self->is_flat = is_flat;
  g_signal_emit (self, changed_signal, 0);
}

void
hv_viewpoint_set_camera (HvViewpoint *self, HvCamera camera)
{
  self->preset = HV_NONE;
  self->camera = camera;
  g_signal_emit (self, changed_signal, 0);
}

void
hv_viewpoint_set_preset (HvViewpoint *self, HvCameraPreset preset)
{
  self->preset = preset;
  g_signal_emit (self, changed_signal, 0);
}

unsigned
hv_viewpoint_get_layers (HvViewpoint *self)
{
  return self->layers;
}

void
hv_viewpoint_set_layers (HvViewpoint *self, unsigned layers)
{
  if (self->layers == layers)
    return;
  self->layers = layers;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
hv_viewpoint_get_following (HvViewpoint *self)
{
  return self->following;
}

void
hv_viewpoint_set_following (HvViewpoint *self, gboolean following)
{
  if (self->following == following)
    return;
  self->following = following;
  g_object_notify_by_pspec (G_OBJECT (self), following_property);
}

HvViewpoint *
hv_viewpoint_new (void)
{
  return g_object_new (HV_TYPE_VIEWPOINT, NULL);
}

static void
hv_viewpoint_get_property (GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                           G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_boolean (value, HV_VIEWPOINT (object)->following);
}

static void
hv_viewpoint_set_property (GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                           G_GNUC_UNUSED GParamSpec *pspec)
{
  hv_viewpoint_set_following (HV_VIEWPOINT (object), g_value_get_boolean (value));
}

static void
hv_viewpoint_class_init (HvViewpointClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hv_viewpoint_get_property;
  object_class->set_property = hv_viewpoint_set_property;
  following_property = g_param_spec_boolean ("following", NULL, NULL, FALSE, HV_PARAM_READWRITE);
  g_object_class_install_property (object_class, 1, following_property);
  changed_signal = hv_signal_new (HV_TYPE_VIEWPOINT, "changed");
}

static void
hv_viewpoint_init (HvViewpoint *self)
{
  self->preset = HV_CAMERA_BATTLE;
}
