/* Heights from a PNG picture: the lighter, the higher. */
#pragma once

#include "mapping/edit/edit.h"

#include <gio/gio.h>

/* The top of the picture is north. A side of up to HV_MAX_HEIGHT_LINES pixels has a line for each,
 * and a longer one is averaged down to that many. Transparent pixels are left out of an average,
 * and where there are no others the height is 0. Free the result with g_free (). */
HvHeights *hv_heights_load (GFile *file, GCancellable *cancellable, GError **error);
void hv_heights_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
HvHeights *hv_heights_load_finish (GAsyncResult *result, GError **error);
