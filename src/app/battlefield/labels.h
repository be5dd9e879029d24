/* Draws the names that go over the scene. */
#pragma once

#include <gtk/gtk.h>

#include "render/frame.h"

/* In the font of `widget`, and clear of its siblings that have the style class `over-scene`. */
void hv_snapshot_labels (GtkSnapshot *snapshot, GtkWidget *widget, const HvFrame *frame);
