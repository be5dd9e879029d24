/* A report laid out on pages, to draw on any surface. It must stay on one thread. */
#pragma once

#include "report/pages/contents.h"

typedef struct HvDocument HvDocument;

/* A PDF has pages of its paper, unless it is one exhibit that needs less. An image has one page, as
 * tall as its contents. */
HvDocument *hv_document_new (const HvReport *report, const HvExportOptions *options,
                             GCancellable *cancellable, GError **error);
void hv_document_free (HvDocument *self);

const HvContents *hv_document_get_contents (const HvDocument *self);
guint hv_document_count_pages (const HvDocument *self);

/* Of each page, in pixels at 96 to the inch. */
HvExtent hv_document_get_size (const HvDocument *self);

/* Paints no paper. */
void hv_document_draw_page (const HvDocument *self, guint page, cairo_t *cr);

/* `y` is from the top of the page. */
typedef void (*HvBookmarkFunc) (const char *title, int depth, guint page, double y,
                                gpointer user_data);

void hv_document_list_bookmarks (const HvDocument *self, HvBookmarkFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvDocument, hv_document_free)
