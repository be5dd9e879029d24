#include "app/model/picture.h"

#include "app/model/object.h"

enum
{
  PROP_CAPTION = 1,
};

struct _HvPicture
{
  GObject parent_instance;

  cairo_surface_t *image;
  char *caption;
};

G_DEFINE_FINAL_TYPE (HvPicture, hv_picture, G_TYPE_OBJECT)

HvPicture *
hv_picture_new (cairo_surface_t *image, const char *caption)
{
  HvPicture *self = g_object_new (HV_TYPE_PICTURE, "caption", caption, NULL);

  self->image = image;
  return self;
}

cairo_surface_t *
hv_picture_get_image (HvPicture *self)
{
  return self->image;
}

const char *
hv_picture_get_caption (HvPicture *self)
{
  return self->caption;
}

static void
hv_picture_get_property (GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
  g_value_set_string (value, HV_PICTURE (object)->caption);
}

static void
hv_picture_set_property (GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         GParamSpec *spec)
{
  g_free (HV_PICTURE (object)->caption);
  HV_PICTURE (object)->caption = g_value_dup_string (value);
  g_object_notify_by_pspec (object, spec);
}

static void
hv_picture_finalize (GObject *object)
{
  cairo_surface_destroy (HV_PICTURE (object)->image);
  g_free (HV_PICTURE (object)->caption);
  G_OBJECT_CLASS (hv_picture_parent_class)->finalize (object);
}

static void
hv_picture_class_init (HvPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hv_picture_get_property;
  object_class->set_property = hv_picture_set_property;
  object_class->finalize = hv_picture_finalize;
  g_object_class_install_property (
      object_class, PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, "", HV_PARAM_READWRITE));
}

static void
hv_picture_init (G_GNUC_UNUSED HvPicture *self)
{
}
