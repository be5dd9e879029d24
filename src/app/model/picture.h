/* A picture that is kept for reports.
 *
 * Property: caption. */
#pragma once

#include <cairo.h>
#include <glib-object.h>

#define HV_TYPE_PICTURE (hv_picture_get_type ())
G_DECLARE_FINAL_TYPE (HvPicture, hv_picture, HV, PICTURE, GObject)

/* Takes the image, which must not change again. */
HvPicture *hv_picture_new (cairo_surface_t *image, const char *caption);

cairo_surface_t *hv_picture_get_image (HvPicture *self);
const char *hv_picture_get_caption (HvPicture *self);
