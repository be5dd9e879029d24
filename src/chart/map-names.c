/* Names, each where it covers no other and no unit, and the scale bar. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "chart/map-private.h"
#include "engine/inspect.h"

#define LONGEST_BAR 110.0
#define BAR_MARGIN 14.0
#define FAINT_INK 0x4d5240
#define NUMBER_HEIGHT 14.0 /* of its line of text */
#define NUMBER_PATCH 12.0

/* Over data, names shrink with the map, so that the data still shows on a small one. */
#define QUIET_SIZE 0.85
#define LEAST_QUIET_SIZE 0.68
#define QUIET_MAP_EMS 40.0

typedef struct
{
  const HvMap *map;
  const HvMapWindow *window;
  HvCanvas canvas;
  GArray *taken; /* HvRect */
  uint32_t halo, ink, faint_ink;
  double spacing; /* that is kept clear to either side of a name */
} Lettering;

static Lettering
begin_lettering (const HvMap *map, const HvMapWindow *window, HvCanvas canvas, GArray *taken)
{
  cairo_set_line_join (canvas.cr, CAIRO_LINE_JOIN_ROUND);
  return (Lettering){ map, window, canvas, taken, HV_MAP_PAPER, HV_MAP_INK, FAINT_INK, 0 };
}

bool
hv_map_has_room (const HvMapSpec *spec, const HvMapWindow *window, const GArray *taken,
                 HvRect place)
{
  double left, top;

  hv_map_window_place (window, (HvPoint){ 0, HV_MAP_UNITS (spec->height) }, &left, &top);
  for (guint i = 0; i < taken->len; i++)
    {
      HvRect other = g_array_index (taken, HvRect, i);

      if (place.x < other.x + other.width && other.x < place.x + place.width
          && place.y < other.y + other.height && other.y < place.y + place.height)
        return false;
    }
  return place.x >= fmax (left, 0) && place.y >= fmax (top, 0)
         && place.x + place.width <= fmin (left + spec->width * window->scale, window->size.width)
         && place.y + place.height
                <= fmin (top + spec->height * window->scale, window->size.height);
}

void
hv_map_write (HvCanvas *canvas, double x, double y, uint32_t colour)
{
  hv_map_set_colour (canvas->cr, colour, 1);
  cairo_move_to (canvas->cr, x, y);
  pango_cairo_show_layout (canvas->cr, canvas->layout);
  cairo_new_path (canvas->cr);
}

void
hv_map_letter (HvCanvas *canvas, HvRect place, uint32_t colour, uint32_t halo)
{
  cairo_t *cr = canvas->cr;

  cairo_move_to (cr, round (place.x), round (place.y));
  pango_cairo_layout_path (cr, canvas->layout);
  hv_map_stroke (cr, halo, 0.85, 3, 0);
  cairo_new_path (cr);
  hv_map_write (canvas, round (place.x), round (place.y), colour);
}

HvRect
hv_map_draw_number (HvCanvas *canvas, double x, double y, int number, uint32_t colour)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  const HvExtent size = hv_canvas_measure (canvas, text, (HvTextStyle){ .is_bold = true });
  const double shrinkage = NUMBER_HEIGHT / size.height;
  const double width = fmax (size.width * shrinkage + 3, NUMBER_PATCH);
  const HvRect patch = { x - width / 2, y - NUMBER_PATCH / 2, width, NUMBER_PATCH };
  cairo_t *cr = canvas->cr;

  hv_canvas_rounded_path (canvas, patch, NUMBER_PATCH / 4);
  hv_map_set_colour (cr, HV_MAP_PAPER, 1);
  cairo_fill_preserve (cr);
  hv_map_stroke (cr, colour, 1, 1.2, 0);
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, shrinkage, shrinkage);
  cairo_move_to (cr, -size.width / 2, -size.height / 2);
  pango_cairo_layout_path (cr, canvas->layout);
  hv_map_set_colour (cr, HV_MAP_INK, 1);
  cairo_fill (cr);
  cairo_restore (cr);
  return patch;
}

static void
letter (Lettering *lettering, HvRect place, uint32_t colour)
{
  HvRect spaced = { place.x - lettering->spacing, place.y, place.width + 2 * lettering->spacing,
                    place.height };

  g_array_append_val (lettering->taken, spaced);
  hv_map_letter (&lettering->canvas, place, colour, lettering->halo);
}

/* Tries beside the point if `gap` is above 0, and then further and further above and below. */
static void
offer (Lettering *lettering, const char *text, HvPoint at, double gap, bool is_bold)
{
  HvExtent size = hv_canvas_measure (&lettering->canvas, text, (HvTextStyle){ .is_bold = is_bold });
  double x, y;

  hv_map_window_place (lettering->window, at, &x, &y);
  for (int i = gap > 0 ? -2 : 0; i < (is_bold ? 9 : 5); i++)
    {
      int rows = i < 0 ? 0 : (i + 1) / 2 * (i % 2 == 0 ? -1 : 1);
      double aside = i < 0 ? (2 * i + 3) * (gap + size.width / 2) : 0;
      HvRect place = { x - aside - size.width / 2, y + (rows - 0.5) * size.height, size.width,
                       size.height };

      if ((gap > 0 && i == 0)
          || !hv_map_has_room (&lettering->map->spec, lettering->window, lettering->taken, place))
        continue;
      letter (lettering, place, is_bold ? lettering->ink : lettering->faint_ink);
      return;
    }
}

GArray *
hv_map_list_symbols (const HvMapChart *chart)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (HvRect));

  for (int32_t slot = 0; slot < chart->world->unit_count; slot++)
    {
      const HvUnit *unit = hv_map_chart_unit (chart, slot);
      HvRect place = { 0, 0, 2 * HV_SYMBOL_REACH, 2 * HV_SYMBOL_REACH };

      if (unit == NULL || unit->life != HV_ALIVE)
        continue;
      hv_map_window_place (&chart->window, unit->at, &place.x, &place.y);
      place.x -= HV_SYMBOL_REACH;
      place.y -= HV_SYMBOL_REACH;
      g_array_append_val (places, place);
    }
  return places;
}

static void
offer_places (Lettering *lettering)
{
  const HvMap *map = lettering->map;
  const HvMapSpec *spec = &map->spec;

  for (int i = 0; i < spec->crossing_count; i++)
    offer (lettering, spec->crossings[i].name, map->crossings[i].centre,
           hv_map_units (spec->crossings[i].width) / 2 * lettering->window->scale + 5, true);
  for (const HvPlace *place = spec->places; place < spec->places + spec->place_count; place++)
    offer (lettering, place->name, place->at, 0,
           hv_within (place->at, spec->objective.centre, spec->objective.radius));
}

static void
offer_stores (Lettering *lettering, const HvMapChart *chart, int side)
{
  for (int store = 0; store < HV_STORE_COUNT; store++)
    {
      const HvUnit *site = hv_map_chart_unit (chart, chart->world->forces[side].sites[store]);

      if (site != NULL && site->life == HV_ALIVE)
        offer (lettering, _ (hv_store_names[store].label), site->at, HV_SYMBOL_REACH + 4, false);
    }
}

static void
draw_scale_bar (Lettering *lettering)
{
  const HvMapWindow *window = lettering->window;
  cairo_t *cr = lettering->canvas.cr;
  double most = LONGEST_BAR / window->scale, decade = pow (10, floor (log10 (most)));
  double units = decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
  double length = units * window->scale, y = window->size.height - BAR_MARGIN;
  g_autofree char *text = g_strdup_printf (_ ("%g u"), units);
  HvExtent size = hv_canvas_measure (&lettering->canvas, text, (HvTextStyle){ 0 });

  hv_canvas_rounded_path (
      &lettering->canvas,
      (HvRect){ BAR_MARGIN - 5, y - size.height - 3, length + 10, size.height + 8 }, 5);
  hv_map_set_colour (cr, HV_MAP_PAPER, 0.85);
  cairo_fill (cr);
  cairo_move_to (cr, BAR_MARGIN, y - 5);
  cairo_rel_line_to (cr, 0, 5);
  cairo_rel_line_to (cr, length, 0);
  cairo_rel_line_to (cr, 0, -5);
  hv_map_stroke (cr, HV_MAP_INK, 1, 1.4, 0);
  cairo_new_path (cr);
  letter (lettering,
          (HvRect){ BAR_MARGIN + (length - size.width) / 2, y - size.height - 2, size.width,
                    size.height },
          HV_MAP_INK);
}

void
hv_map_draw_names (const HvMapChart *chart, cairo_t *cr, const HvChartTheme *theme, GArray *taken)
{
  Lettering lettering = begin_lettering (hv_setup_map (chart->setup), &chart->window,
                                         hv_canvas_begin (cr, theme), taken);

  draw_scale_bar (&lettering);
  if (chart->has_places)
    offer_places (&lettering);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (chart->has_supply && hv_map_chart_is_privy_to (chart, side))
      offer_stores (&lettering, chart, side);
  hv_canvas_end (&lettering.canvas);
}

void
hv_map_draw_place_names (const HvMap *map, const HvMapWindow *window, HvCanvas *canvas,
                         GArray *taken)
{
  Lettering lettering = begin_lettering (map, window, *canvas, taken);

  draw_scale_bar (&lettering);
  offer_places (&lettering);
}

void
hv_map_draw_scale_bar (const HvMapWindow *window, HvCanvas *canvas, GArray *taken)
{
  Lettering lettering = begin_lettering (NULL, window, *canvas, taken);

  draw_scale_bar (&lettering);
}

static uint32_t
to_hex (HvChartColour colour)
{
  return (uint32_t) (colour.red * 255) << 16 | (uint32_t) (colour.green * 255) << 8
         | (uint32_t) (colour.blue * 255);
}

void
hv_map_draw_quiet_names (const HvMap *map, const HvMapWindow *window, HvCanvas *canvas,
                         GArray *taken)
{
  HvChartTheme small = *canvas->theme;

  small.font_size *= CLAMP (window->size.width / hv_canvas_em (canvas, QUIET_MAP_EMS),
                            LEAST_QUIET_SIZE, QUIET_SIZE);

  Lettering lettering = begin_lettering (map, window, hv_canvas_begin (canvas->cr, &small), taken);

  lettering.halo = to_hex (small.paper);
  lettering.ink = to_hex (small.ink);
  lettering.faint_ink =
      to_hex (hv_chart_colour_mix (small.paper, small.ink, small.faint_ink.alpha));
  lettering.spacing = hv_canvas_em (&lettering.canvas, 1);
  offer_places (&lettering);
  hv_canvas_end (&lettering.canvas);
}
