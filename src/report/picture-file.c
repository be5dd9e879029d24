#include "config.h"

#include "report/picture-file.h"

#include "formats/error.h"
#include "formats/input.h"

#include <glib/gi18n.h>

/* How every PNG file begins. */
typedef struct
{
  char signature[16];
  guint32 width, height; /* big-endian */
} Header;

static cairo_status_t
read_bytes (void *stream, unsigned char *data, unsigned int length)
{
  gsize count;

  return g_input_stream_read_all (stream, data, length, &count, NULL, NULL) && count == length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

/* Returns why it will not do, or NULL. The size is known before any memory is spent on it. */
static char *
check_header (GBufferedInputStream *stream, GCancellable *cancellable)
{
  Header header = { .width = 0 };

  g_buffered_input_stream_fill (stream, -1, cancellable, NULL);
  g_buffered_input_stream_peek (stream, &header, 0, sizeof header);
  if (memcmp (header.signature, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", sizeof header.signature) != 0)
    return g_strdup (_ ("it is not a PNG image; export it as one"));
  if (MAX (GUINT32_FROM_BE (header.width), GUINT32_FROM_BE (header.height))
      > HV_MAX_REPORT_PICTURE_SIDE)
    return g_strdup_printf (
        _ ("the picture is %u × %u pixels; scale it down to at most %d each way"),
        GUINT32_FROM_BE (header.width), GUINT32_FROM_BE (header.height),
        HV_MAX_REPORT_PICTURE_SIDE);
  return NULL;
}

cairo_surface_t *
hv_picture_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) raw = g_file_read (file, cancellable, error);

  if (raw == NULL)
    return NULL;

  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (G_INPUT_STREAM (raw));
  g_autofree char *fault = check_header (G_BUFFERED_INPUT_STREAM (stream), cancellable);
  g_autofree char *name = hv_file_display_name (file);

  if (fault == NULL)
    {
      cairo_surface_t *image = cairo_image_surface_create_from_png_stream (read_bytes, stream);

      if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
        return image;
      cairo_surface_destroy (image);
      fault = g_strdup (_ ("the image is damaged or cut off; copy or export it again"));
    }
  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, "%s: %s", name, fault);
  return NULL;
}

void
hv_picture_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_picture_load, (GDestroyNotify) cairo_surface_destroy,
                       cancellable, callback, user_data);
}

cairo_surface_t *
hv_picture_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
