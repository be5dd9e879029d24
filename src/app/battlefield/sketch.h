/* Lines drawn by hand over the battlefield. They belong to the screen, not to the ground. It lets
 * the pointer through unless it is drawing.
 *
 * Signal "changed": whether it is drawing, or which lines it has. */
#pragma once

#include <gtk/gtk.h>

/* Neither a side's colour nor a warning's. */
#define HV_SKETCH_COLOUR 0xff4fd8U

#define HV_TYPE_SKETCH (hv_sketch_get_type ())
G_DECLARE_FINAL_TYPE (HvSketch, hv_sketch, HV, SKETCH, GtkWidget)

gboolean hv_sketch_get_drawing (HvSketch *self);
void hv_sketch_set_drawing (HvSketch *self, gboolean drawing);
gboolean hv_sketch_has_lines (HvSketch *self);

/* Takes back the last line, or the last clearing. */
void hv_sketch_undo (HvSketch *self);
gboolean hv_sketch_can_undo (HvSketch *self);
void hv_sketch_clear (HvSketch *self);

/* The lines alone, as they are on screen. */
void hv_sketch_draw (HvSketch *self, cairo_t *cr);
