#include "chart/region-marks.h"

#include "briefing/region-title.h"
#include "chart/map-private.h"

#define BORDER_WIDTH 1.5
#define BORDER_DASH 7.0
#define NAME_SHRINKAGE 0.85
#define NAME_STEP 0.5 /* of a name's height, between the places that are tried for it */
#define MOST_NAME_STEPS 7

void
hv_region_borders_draw (cairo_t *cr, const HvMapWindow *window, const GArray *borders)
{
  const HvRegionBorder *all = (const HvRegionBorder *) borders->data;

  cairo_new_path (cr);
  for (guint i = 0; i < borders->len; i++)
    {
      double x, y;

      /* Stretches that join are one line, so that its dashes run on. */
      hv_map_window_place (window, all[i].from, &x, &y);
      if (i == 0 || !hv_point_equal (all[i - 1].to, all[i].from))
        cairo_move_to (cr, x, y);
      hv_map_window_place (window, all[i].to, &x, &y);
      cairo_line_to (cr, x, y);
    }
  hv_map_stroke (cr, HV_MAP_PAPER, 0.55, BORDER_WIDTH + 2, 0);
  hv_map_stroke (cr, HV_REGION_COLOUR, 1, BORDER_WIDTH, BORDER_DASH);
  cairo_new_path (cr);
}

static bool
lies_in (const HvMapWindow *window, const HvMapSpec *spec, const HvMapRegions *regions,
         int32_t region, double x, double y)
{
  const HvPoint at = hv_map_window_locate (window, x, y);

  return hv_map_region_at (regions, hv_spec_bank (spec, at), at) == region;
}

/* Tries further and further from the centre, but only within the region. */
static void
draw_name (HvCanvas *canvas, const HvMapWindow *window, const HvMapSpec *spec,
           const HvMapRegions *regions, int32_t region, GArray *taken)
{
  static const double asides[] = { 0, -0.3, 0.3, -0.6, 0.6 }; /* of the name's width */
  g_autofree char *name = hv_region_title (spec, &regions->list[region]);
  const HvExtent size = hv_canvas_measure (canvas, name, (HvTextStyle){ .is_bold = true });
  double x, y;

  hv_map_window_place (window, regions->list[region].centre, &x, &y);
  for (int i = 0; i <= 2 * MOST_NAME_STEPS; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (asides); j++)
      {
        const int steps = (i + 1) / 2 * (i % 2 == 0 ? -1 : 1);
        const double across = x + asides[j] * size.width;
        const double down = y + steps * NAME_STEP * size.height;
        const HvRect place = { across - size.width / 2, down - size.height / 2, size.width,
                               size.height };

        if (hv_map_has_room (spec, window, taken, place)
            && lies_in (window, spec, regions, region, across, down))
          {
            g_array_append_val (taken, place);
            hv_map_letter (canvas, place, HV_REGION_COLOUR, HV_MAP_PAPER);
            return;
          }
      }
}

void
hv_region_names_draw (HvCanvas *canvas, const HvMapWindow *window, const HvMapSpec *spec,
                      const HvMapRegions *regions, GArray *taken)
{
  HvChartTheme small = *canvas->theme;

  small.font_size *= NAME_SHRINKAGE;

  g_auto (HvCanvas) lettering = hv_canvas_begin (canvas->cr, &small);

  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  for (int32_t region = 0; region < regions->count; region++)
    draw_name (&lettering, window, spec, regions, region, taken);
}
