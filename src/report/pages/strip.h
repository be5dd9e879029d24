/* Pages are made of strips: a line of text, a table's row, a chart. No strip is ever cut in two.
 * A galley is a GPtrArray of them, from top to bottom. Lengths are in pixels, 96 to the inch. */
#pragma once

#include "chart/chart.h"

/* The same on any paper, so that a report breaks its lines alike everywhere. */
#define HV_TEXT_WIDTH 666.0

typedef struct HvStrip HvStrip;

struct HvStrip
{
  double height;
  double give;         /* how much of its height it can do without */
  gboolean is_elastic; /* it is one chart, so it could do without more */
  double gap;          /* above it, except at the top of a page */
  gboolean keeps_with_next;

  gboolean starts_block; /* it is the first of an exhibit, or of a heading */
  gboolean is_movable;   /* and the block may change places with its like, to fill a page */

  /* Set above it at the top of a page, as a row's headings are. It may have one of its own. */
  HvStrip *reprise;

  char *bookmark; /* its entry in the outline, if it has one */
  int depth;      /* of that entry, from 0 */

  GArray *marks;
};

GPtrArray *hv_galley_new (void);

/* Returns the new last strip. */
HvStrip *hv_galley_add (GPtrArray *galley, double height, double gap);

/* Takes a reference. */
void hv_strip_set_reprise (HvStrip *self, HvStrip *reprise);

static inline HvStrip *
hv_galley_last (const GPtrArray *galley)
{
  return galley->pdata[galley->len - 1];
}

/* Without the gap above the first. */
double hv_galley_measure (const GPtrArray *galley);

/* Keeps the strips from `first` to the last on one page. */
void hv_galley_keep_together (GPtrArray *galley, guint first);

/* The same for a few strips. Of more, it keeps together only those at each end. */
void hv_galley_keep_ends (GPtrArray *galley, guint first, guint at_each_end);

/* Positions are from the strip's top left corner. Each takes a reference. A chart or a picture
 * shrinks with its strip, so it must come last from the top. */
void hv_strip_put_fill (HvStrip *self, HvRect bounds, HvChartColour colour);
void hv_strip_put_line (HvStrip *self, PangoLayoutLine *line, double x, double baseline,
                        HvChartColour colour);
void hv_strip_put_chart (HvStrip *self, HvChart *chart, HvRect bounds);
void hv_strip_put_picture (HvStrip *self, cairo_surface_t *image, HvRect bounds);

/* Moves all that a galley shows into the strip, which grows to hold it. */
void hv_strip_absorb (HvStrip *self, GPtrArray *galley, double x, double y);

/* `height` is its own, less no more than its give. */
void hv_strip_draw (const HvStrip *self, HvCanvas *canvas, double x, double y, double height);
