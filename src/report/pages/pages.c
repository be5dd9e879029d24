#include "report/pages/pages.h"

#include "report/pages/compose.h"
#include "report/pages/paginate.h"

#include <math.h>

#define PIXELS_PER_MM (96 / 25.4)

/* Above the text, and below the footer. */
#define PAPER_MARGIN 54.0
#define PAPER_FOOT_MARGIN 38.0
#define CROPPED_MARGIN 28.0
#define FOOTER_GAP 18.0

static const HvExtent paper_sizes_mm[HV_PAPER_COUNT] = {
  [HV_PAPER_A4] = { 210, 297 },
  [HV_PAPER_LETTER] = { 215.9, 279.4 },
};

struct HvPages
{
  HvContents *contents;
  HvChartTheme theme;
  GPtrArray *galley, *pages;
  HvExtent size;
  double top, footer_top;
  gboolean is_cropped;
};

/* Returns the height of the text. */
static double
choose_paper (HvPages *self, HvPaper paper)
{
  self->size = (HvExtent){ paper_sizes_mm[paper].width * PIXELS_PER_MM,
                           paper_sizes_mm[paper].height * PIXELS_PER_MM };
  self->top = PAPER_MARGIN;
  self->footer_top = floor (self->size.height - PAPER_FOOT_MARGIN - HV_FOOTER_HEIGHT);
  return self->footer_top - FOOTER_GAP - self->top;
}

static void
crop (HvPages *self)
{
  self->top = CROPPED_MARGIN;
  self->footer_top = ceil (self->top + hv_page_measure (self->pages->pdata[0]) + FOOTER_GAP);
  self->size = (HvExtent){ HV_TEXT_WIDTH + 2 * CROPPED_MARGIN,
                           self->footer_top + HV_FOOTER_HEIGHT + CROPPED_MARGIN / 2 };
  self->is_cropped = TRUE;
}

static GPtrArray *
compose (const HvPages *self, double page_height)
{
  cairo_surface_t *nowhere = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (nowhere);
  HvCanvas canvas = hv_page_canvas_begin (cr, &self->theme);
  GPtrArray *galley = hv_compose (&canvas, self->contents, page_height);

  hv_canvas_end (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return galley;
}

HvPages *
hv_pages_new (const HvReport *report, const HvExportOptions *options, GCancellable *cancellable,
              GError **error)
{
  HvContents *contents = hv_contents_new (report, options, cancellable, error);

  if (contents == NULL)
    return NULL;

  HvPages *self = g_new0 (HvPages, 1);
  gboolean is_on_paper = options->format == HV_EXPORT_PDF;
  double page_height = is_on_paper ? choose_paper (self, options->paper) : INFINITY;

  self->contents = contents;
  self->theme = hv_page_theme ();
  self->galley = compose (self, page_height);
  self->pages = hv_paginate (self->galley, page_height);
  if (!is_on_paper || (self->pages->len == 1 && contents->extent == HV_CONTENTS_EXHIBITS))
    crop (self);
  return self;
}

void
hv_pages_free (HvPages *self)
{
  g_ptr_array_unref (self->pages);
  g_ptr_array_unref (self->galley);
  hv_contents_free (self->contents);
  g_free (self);
}

const HvContents *
hv_pages_get_contents (const HvPages *self)
{
  return self->contents;
}

guint
hv_pages_count (const HvPages *self)
{
  return self->pages->len;
}

HvExtent
hv_pages_get_size (const HvPages *self)
{
  return self->size;
}

void
hv_pages_draw (const HvPages *self, guint page, cairo_t *cr)
{
  const GArray *placements = self->pages->pdata[page];
  g_auto (HvCanvas) canvas = hv_page_canvas_begin (cr, &self->theme);
  g_autoptr (GPtrArray) footer = hv_compose_footer (
      &canvas, self->contents, self->is_cropped ? 0 : page + 1, self->pages->len);
  double left = round ((self->size.width - HV_TEXT_WIDTH) / 2);

  for (guint i = 0; i < placements->len; i++)
    {
      const HvPlacement *placed = &g_array_index (placements, HvPlacement, i);

      hv_strip_draw (placed->strip, &canvas, left, self->top + round (placed->y), placed->height);
    }
  hv_strip_draw (footer->pdata[0], &canvas, left, self->footer_top, HV_FOOTER_HEIGHT);
}

void
hv_pages_list_bookmarks (const HvPages *self, HvBookmarkFunc func, gpointer user_data)
{
  for (guint page = 0; page < self->pages->len; page++)
    {
      const GArray *placements = self->pages->pdata[page];

      for (guint i = 0; i < placements->len; i++)
        {
          const HvPlacement *placed = &g_array_index (placements, HvPlacement, i);

          if (placed->strip->bookmark != NULL)
            func (placed->strip->bookmark, placed->strip->depth, page, self->top + placed->y,
                  user_data);
        }
    }
}
