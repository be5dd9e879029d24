/* From a file to text, within a bound. */
#pragma once

#include "formats/faults.h"

#include <gio/gio.h>

/* The largest map that the limits allow takes a tenth of this. */
#define HV_MAX_FILE_MIB 4
#define HV_MAX_FILE_SIZE ((gsize) HV_MAX_FILE_MIB << 20)

#define HV_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Stops just past the limit, which is enough for hv_input_decode () to refuse it. */
GBytes *hv_input_read (GFile *file, GCancellable *cancellable, GError **error);

/* UTF-8, UTF-16 or UTF-32 as UTF-8, with no byte-order mark and every line ending in "\n".
 * NULL after a fault. */
char *hv_input_decode (GBytes *bytes, HvFaults *faults);

/* The name of the UTF-16 or UTF-32 in which a file begins, or NULL. */
const char *hv_input_find_wide_encoding (const guchar *data, gsize size);

typedef gpointer (*HvLoadFunc) (GFile *file, GCancellable *cancellable, GError **error);

/* Calls `load` in a GTask, whose source object is the file and whose result is a pointer. */
void hv_input_load_async (GFile *file, HvLoadFunc load, GDestroyNotify free_result,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data);

/* How messages name a file: relative to the working folder, if it lies within it. */
char *hv_file_display_name (GFile *file);

/* For what has no name of its own: the file's, less the suffix or else ".json". */
char *hv_file_name_without (GFile *file, const char *suffix);
