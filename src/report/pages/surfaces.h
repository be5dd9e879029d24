/* Puts pages on cairo's surfaces. A failure to write is left in the output. */
#pragma once

#include "report/pages/pages.h"

gboolean hv_pages_write_pdf (const HvPages *pages, HvOutput *output, GCancellable *cancellable,
                             GError **error);

/* These three show the first page. */
gboolean hv_pages_write_svg (const HvPages *pages, HvOutput *output, GError **error);
gboolean hv_pages_write_png (const HvPages *pages, double scale, HvOutput *output, GError **error);
cairo_surface_t *hv_pages_render (const HvPages *pages, double scale, GError **error);
