/* A window that slides over a text file of any size, and shows it as UTF-8. */
#pragma once

#include <gio/gio.h>

#define HV_TEXT_WINDOW_SIZE 65536

typedef struct
{
  const char *at;  /* its reader moves this on, as far as `end` */
  const char *end; /* points to a NUL */

  GInputStream *file, *stream;
  const char *encoding; /* NULL for UTF-8 */
  GCancellable *cancellable;
  GError *error;  /* after one, the text seems to have ended */
  goffset offset; /* of the buffer within the text */
  gboolean has_ended;
  char buffer[HV_TEXT_WINDOW_SIZE + 1];
} HvTextWindow;

/* Starts after any byte-order mark. Borrows `cancellable`. Clear it even if this fails. */
gboolean hv_text_window_open (HvTextWindow *self, GFile *file, GCancellable *cancellable,
                              GError **error);
void hv_text_window_clear (HvTextWindow *self);

/* Drops what lies before `at`, and reads on. FALSE if there was no more. */
gboolean hv_text_window_slide (HvTextWindow *self);

goffset hv_text_window_tell (const HvTextWindow *self);
void hv_text_window_seek (HvTextWindow *self, goffset offset);
