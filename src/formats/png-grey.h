/* Reads any PNG as grey levels, a row at a time, so that memory does not grow with its height.
 * Levels are data: no gamma or colour profile is applied. Colours count by their luminance. */
#pragma once

#include "formats/faults.h"

#include <gio/gio.h>

#define HV_MAX_PICTURE_SIDE 16384

/* Pixels at columns `first`, `first + stride` and so on. An interlaced picture gives each row in
 * several such runs, and in no simple order. */
typedef struct
{
  guint width, height; /* of the whole picture */
  guint row;           /* from the top */
  guint first, stride, count;
  const guint16 *pixels; /* a grey level and an opacity for each, from 0 to G_MAXUINT16 */
} HvGreyRun;

typedef void (*HvGreyFunc) (const HvGreyRun *run, gpointer user_data);

/* Gives every pixel once. What is wrong with the picture goes to `faults`; FALSE means that the
 * stream failed. */
gboolean hv_png_read_grey (GInputStream *stream, HvGreyFunc take, gpointer user_data,
                           HvFaults *faults, GCancellable *cancellable, GError **error);
