/* Puts a document on cairo's surfaces. A failure to write is left in the output. */
#pragma once

#include "report/pages/document.h"

gboolean hv_document_write_pdf (const HvDocument *document, HvOutput *output,
                                GCancellable *cancellable, GError **error);

/* These three show the first page. */
gboolean hv_document_write_svg (const HvDocument *document, HvOutput *output, GError **error);
gboolean hv_document_write_png (const HvDocument *document, double scale, HvOutput *output,
                                GError **error);
cairo_surface_t *hv_document_render (const HvDocument *document, double scale, GError **error);
