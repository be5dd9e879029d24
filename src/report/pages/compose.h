/* Sets a report's contents under its title and headings. */
#pragma once

#include "report/pages/contents.h"
#include "report/pages/type.h"

#define HV_FOOTER_HEIGHT 20.0

/* Returns a galley, whose start suits a first page of that height. */
GPtrArray *hv_compose (HvCanvas *canvas, const HvContents *contents, double page_height);

/* A galley of one strip. `page` counts from 1, and is 0 where there are no pages. */
GPtrArray *hv_compose_footer (HvCanvas *canvas, const HvContents *contents, guint page,
                              guint pages);
