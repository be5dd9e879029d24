#include "config.h"

#include "report/pages/surfaces.h"

#include "formats/error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define POINTS_PER_PIXEL (72.0 / 96)

/* The first is cairo's own limit. The second takes a gigabyte. */
#define LONGEST_SIDE 32767
#define MOST_PIXELS (1 << 28)

typedef struct
{
  cairo_surface_t *surface;
  int section; /* the last entry at the top level */
} Outline;

static cairo_status_t
write_bytes (void *output, const unsigned char *data, unsigned int length)
{
  hv_output_write_bytes (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static gboolean
check_status (cairo_status_t status, GError **error)
{
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("the report could not be drawn: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
paint_page (const HvPages *pages, guint page, cairo_surface_t *surface, double scale)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  hv_pages_draw (pages, page, cr);
  cairo_show_page (cr);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  return status;
}

/* Takes the surface. */
static gboolean
finish (cairo_surface_t *surface, cairo_status_t status, GError **error)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return check_status (status, error);
}

/* Whole numbers, since cairo reads decimals by the locale. */
static void
add_to_outline (const char *title, int depth, guint page, double y, gpointer user_data)
{
  Outline *outline = user_data;
  g_autofree char *link =
      g_strdup_printf ("page=%u pos=[0 %d]", page + 1, (int) (y * POINTS_PER_PIXEL) - 8);
  int entry = cairo_pdf_surface_add_outline (
      outline->surface, depth > 0 ? outline->section : CAIRO_PDF_OUTLINE_ROOT, title, link, 0);

  if (depth == 0)
    outline->section = entry;
}

static void
describe (cairo_surface_t *surface, const HvContents *contents)
{
  g_autofree char *creator =
      g_strdup_printf ("Halden %s (engine %s)", PACKAGE_VERSION, contents->engines);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, contents->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, creator);
  if (*contents->question != '\0')
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_SUBJECT, contents->question);
}

gboolean
hv_pages_write_pdf (const HvPages *pages, HvOutput *output, GCancellable *cancellable,
                    GError **error)
{
  HvExtent size = hv_pages_get_size (pages);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      write_bytes, output, size.width * POINTS_PER_PIXEL, size.height * POINTS_PER_PIXEL);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  describe (surface, hv_pages_get_contents (pages));
  for (guint page = 0; page < hv_pages_count (pages) && status == CAIRO_STATUS_SUCCESS; page++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        {
          finish (surface, status, NULL);
          return FALSE;
        }
      status = paint_page (pages, page, surface, POINTS_PER_PIXEL);
    }
  hv_pages_list_bookmarks (pages, add_to_outline, &(Outline){ surface, 0 });
  return finish (surface, status, error);
}

gboolean
hv_pages_write_svg (const HvPages *pages, HvOutput *output, GError **error)
{
  HvExtent size = hv_pages_get_size (pages);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (write_bytes, output, size.width, size.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  return finish (surface, paint_page (pages, 0, surface, 1), error);
}

cairo_surface_t *
hv_pages_render (const HvPages *pages, double scale, GError **error)
{
  HvExtent size = hv_pages_get_size (pages);
  double width = ceil (size.width * scale), height = ceil (size.height * scale);

  if (MAX (width, height) > LONGEST_SIDE || width * height > MOST_PIXELS)
    {
      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("an image of %.0f × %.0f pixels is too large; choose a smaller scale, fewer "
                      "chapters, or PDF"),
                   width, height);
      return NULL;
    }

  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width, (int) height);

  if (!check_status (paint_page (pages, 0, image, scale), error))
    g_clear_pointer (&image, cairo_surface_destroy);
  return image;
}

gboolean
hv_pages_write_png (const HvPages *pages, double scale, HvOutput *output, GError **error)
{
  cairo_surface_t *image = hv_pages_render (pages, scale, error);

  return image != NULL
         && finish (image, cairo_surface_write_to_png_stream (image, write_bytes, output), error);
}
