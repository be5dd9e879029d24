#include "config.h"

#include "formats/text-window.h"

#include "formats/input.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A CR alone ends a line too. One at the very edge is judged when the next byte has come. */
static void
mend_line_ends (HvTextWindow *self, gsize size)
{
  char *end = self->buffer + size;

  for (char *at = self->buffer; (at = memchr (at, '\r', end - at)) != NULL; at++)
    if (at + 1 < end && at[1] != '\n')
      *at = '\n';
}

gboolean
hv_text_window_slide (HvTextWindow *self)
{
  gsize kept = self->end - self->at, fresh = 0;

  if (self->has_ended)
    return FALSE;
  self->offset += self->at - self->buffer;
  memmove (self->buffer, self->at, kept);
  g_input_stream_read_all (self->stream, self->buffer + kept, HV_TEXT_WINDOW_SIZE - kept, &fresh,
                           self->cancellable, &self->error);
  self->has_ended = self->error != NULL || kept + fresh < HV_TEXT_WINDOW_SIZE;
  self->buffer[kept + fresh] = '\0';
  mend_line_ends (self, kept + fresh);
  self->at = self->buffer;
  self->end = self->buffer + kept + fresh;
  return fresh > 0;
}

static void
start_at (HvTextWindow *self, goffset offset)
{
  g_autoptr (GCharsetConverter) converter = NULL;

  self->offset = offset;
  self->at = self->end = self->buffer;
  self->buffer[0] = '\0';
  g_set_object (&self->stream, self->file);
  if (self->error == NULL
      && g_seekable_seek (G_SEEKABLE (self->file), offset, G_SEEK_SET, self->cancellable,
                          &self->error)
      && self->encoding != NULL)
    converter = g_charset_converter_new ("UTF-8", self->encoding, &self->error);
  if (converter != NULL)
    {
      g_object_unref (self->stream);
      self->stream = g_converter_input_stream_new (self->file, G_CONVERTER (converter));
      g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (self->stream), FALSE);
    }
  self->has_ended = self->error != NULL;
  hv_text_window_slide (self);
}

void
hv_text_window_seek (HvTextWindow *self, goffset offset)
{
  /* A place in converted text can only be found by converting up to it. */
  start_at (self, self->encoding == NULL ? offset : 0);
  while (self->offset + (self->end - self->buffer) < offset && !self->has_ended)
    {
      self->at = self->end;
      hv_text_window_slide (self);
    }
  self->at = self->buffer + MIN (offset - self->offset, self->end - self->buffer);
}

goffset
hv_text_window_tell (const HvTextWindow *self)
{
  return self->offset + (self->at - self->buffer);
}

gboolean
hv_text_window_open (HvTextWindow *self, GFile *file, GCancellable *cancellable, GError **error)
{
  self->file = G_INPUT_STREAM (g_file_read (file, cancellable, error));
  self->cancellable = cancellable;
  if (self->file == NULL)
    return FALSE;
  if (!g_seekable_can_seek (G_SEEKABLE (self->file)))
    {
      g_autofree char *name = hv_file_display_name (file);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                   _ ("%s: this cannot be read from a pipe; save it as a file first"), name);
      return FALSE;
    }
  start_at (self, 0);
  self->encoding = hv_input_find_wide_encoding ((const guchar *) self->at, self->end - self->at);
  if (self->encoding != NULL)
    start_at (self, 0);
  if (g_str_has_prefix (self->at, HV_BYTE_ORDER_MARK))
    self->at += strlen (HV_BYTE_ORDER_MARK);
  return TRUE;
}

void
hv_text_window_clear (HvTextWindow *self)
{
  g_clear_object (&self->stream);
  g_clear_object (&self->file);
  g_clear_error (&self->error);
}
