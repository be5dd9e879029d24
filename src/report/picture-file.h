/* Reads a picture for a report. */
#pragma once

#include <cairo.h>
#include <gio/gio.h>

#define HV_MAX_REPORT_PICTURE_SIDE 10000

/* Blocks. Returns an image surface, or an error that names the file. */
cairo_surface_t *hv_picture_load (GFile *file, GCancellable *cancellable, GError **error);

/* The same in a GTask, whose source object is the file. */
void hv_picture_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
cairo_surface_t *hv_picture_load_finish (GAsyncResult *result, GError **error);
