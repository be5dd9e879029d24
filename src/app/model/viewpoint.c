#include "app/model/viewpoint.h"

#include "app/model/object.h"

struct _HvViewpoint
{
  GObject parent_instance;

  int preset; /* HV_NONE once the camera has been set */
  HvCamera camera;
  unsigned layers;
  gboolean following;
};

G_DEFINE_FINAL_TYPE (HvViewpoint, hv_viewpoint, G_TYPE_OBJECT)

static GParamSpec *following_property;
static guint changed_signal;

HvCamera
hv_viewpoint_get_camera (HvViewpoint *self, const HvMap *map, HvViewport viewport)
{
  HvCamera camera = self->camera;

  if (self->preset != HV_NONE)
    return hv_camera_preset (self->preset, map, viewport);
  hv_camera_limit (&camera, map);
  return camera;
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
