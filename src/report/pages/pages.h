/* A report laid out on pages, to draw on any surface. It must stay on one thread. */
#pragma once

#include "report/pages/contents.h"

typedef struct HvPages HvPages;

/* A PDF has pages of its paper, unless it is one exhibit that needs less. An image has one page, as
 * tall as its contents. */
HvPages *hv_pages_new (const HvReport *report, const HvExportOptions *options,
                       GCancellable *cancellable, GError **error);
void hv_pages_free (HvPages *self);

const HvContents *hv_pages_get_contents (const HvPages *self);
guint hv_pages_count (const HvPages *self);

/* Of each page, in pixels at 96 to the inch. */
HvExtent hv_pages_get_size (const HvPages *self);

/* Paints no paper. */
void hv_pages_draw (const HvPages *self, guint page, cairo_t *cr);

/* `y` is from the top of the page. */
typedef void (*HvBookmarkFunc) (const char *title, int depth, guint page, double y,
                                gpointer user_data);

void hv_pages_list_bookmarks (const HvPages *self, HvBookmarkFunc func, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvPages, hv_pages_free)
