/* A frame as a map from above, for when there is no OpenGL. */
#pragma once

#include <gtk/gtk.h>

#include "render/frame.h"
#include "study/shared-map.h"

/* Keeps the picture of the ground from one frame to the next. */
typedef struct HvFlatMap HvFlatMap;

HvFlatMap *hv_flat_map_new (void);
void hv_flat_map_free (HvFlatMap *self);

/* In the font of `widget`. `map` is that of the frame. */
void hv_flat_map_draw (HvFlatMap *self, GtkWidget *widget, const HvFrame *frame, HvSharedMap *map,
                       cairo_t *cr);

int32_t hv_flat_map_pick (const HvFrame *frame, HvPixel pixel);

/* The point may lie off the map. */
HvPoint hv_flat_map_locate (const HvFrame *frame, HvPixel pixel);
