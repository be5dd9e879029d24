/* The optional rules on the flat map: overlays (map-overlays.h), forts and tags. */
#include "chart/fort-symbol.h"
#include "chart/map-private.h"
#include "chart/palette.h"
#include "chart/region-marks.h"
#include "engine/options/forts/inspect.h"

#define HEM_BANDS 4
#define HEM_BAND_OPACITY 0.11
#define HEAD_LENGTH 5.0 /* and more for a thicker line */
#define TAG_SHRINKAGE 0.85
#define TAG_PADDING 5.0
#define TAG_GAP 4.0
#define MOST_TAG_STEPS 22
#define CRATER_COLOUR 0x4a3d30U
#define SPOIL_COLOUR 0xa08a68U

static HvOverlayView
view_of (const HvMapChart *chart)
{
  return (HvOverlayView){ chart->setup,    chart->world,    chart->viewer,
                          chart->selected, chart->overlays, chart->place };
}

HvOverlays
hv_map_find_overlays (const HvMapChart *chart)
{
  const HvOverlayView view = view_of (chart);

  return hv_overlays_find (&view);
}

/* All turn the same way, so that those which overlap are filled once. */
static void
trace_band (cairo_t *cr, const HvOverlayHem *hem, int band)
{
  const HvPoint along = hv_point_subtract (hem->edge[1], hem->edge[0]);
  const HvPoint inward = hv_point_subtract (hem->inside[0], hem->edge[0]);
  const int first = (int64_t) along.x * inward.y > (int64_t) along.y * inward.x, last = !first;

  cairo_new_sub_path (cr);
  hv_map_line_to (cr, hem->edge[first]);
  hv_map_line_to (cr, hem->edge[last]);
  hv_map_line_to (cr, hv_point_between (hem->edge[last], hem->inside[last], band, HEM_BANDS));
  hv_map_line_to (cr, hv_point_between (hem->edge[first], hem->inside[first], band, HEM_BANDS));
  cairo_close_path (cr);
}

/* Bands lie one on another, since a gradient in each piece would show the seams between them. */
static void
draw_hems (cairo_t *cr, const GArray *hems, HvSide side)
{
  for (int band = 1; band <= HEM_BANDS; band++)
    {
      cairo_new_path (cr);
      for (guint i = 0; i < hems->len; i++)
        if (g_array_index (hems, HvOverlayHem, i).side == side)
          trace_band (cr, &g_array_index (hems, HvOverlayHem, i), band);
      hv_map_set_colour (cr, hv_side_colour ((int) side), HEM_BAND_OPACITY);
      cairo_fill (cr);
    }
}

static void
draw_crater (cairo_t *cr, const HvOverlayCrater *crater)
{
  const double radius = hv_map_units (crater->radius);

  cairo_new_path (cr);
  cairo_arc (cr, hv_map_units (crater->at.x), hv_map_units (crater->at.y), radius, 0, 2 * G_PI);
  hv_map_set_colour (cr, CRATER_COLOUR, 0.9);
  cairo_fill_preserve (cr);
  hv_map_stroke (cr, SPOIL_COLOUR, 1, radius / 2, 0);
}

/* The map is paler than the scene, so a white line that has no casing takes the colour that
 * regions have in the editor. */
static void
stroke_with (cairo_t *cr, HvInk ink, double pixel)
{
  const bool is_lost = ink.colour == 0xffffff && !ink.is_cased;

  if (ink.is_cased)
    hv_map_stroke (cr, HV_MAP_INK, 0.5 * ink.opacity, (ink.width + 1.6) * pixel, ink.dash * pixel);
  hv_map_stroke (cr, is_lost ? HV_REGION_COLOUR : ink.colour, ink.opacity, ink.width * pixel,
                 ink.dash * pixel);
}

static void
draw_line (cairo_t *cr, const HvOverlayLine *line, double pixel)
{
  const HvPoint way = hv_point_subtract (line->to.at, line->from.at);
  const double length = hypot (hv_map_units (way.x), hv_map_units (way.y));
  const double head =
      line->has_head ? fmin ((HEAD_LENGTH + 2 * line->ink.width) * pixel, length) : 0;

  cairo_save (cr);
  cairo_translate (cr, hv_map_units (line->to.at.x), hv_map_units (line->to.at.y));
  cairo_rotate (cr, atan2 (way.y, way.x));
  cairo_new_path (cr);
  cairo_move_to (cr, -length, 0);
  cairo_line_to (cr, -head, 0);
  stroke_with (cr, line->ink, pixel);
  cairo_new_path (cr);
  if (line->has_head)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, -head, head / 2);
      cairo_line_to (cr, -head, -head / 2);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static void
draw_ring (cairo_t *cr, const HvOverlayRing *ring, double pixel)
{
  hv_map_trace_ring (cr, ring->centre.at, hv_map_units (ring->radius), ring->share);
  stroke_with (cr, ring->ink, pixel);
}

void
hv_map_draw_overlays (const HvMapChart *chart, cairo_t *cr, const HvOverlays *overlays)
{
  const double pixel = 1 / chart->window.scale;

  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    draw_hems (cr, overlays->hems, side);
  for (guint i = 0; i < overlays->craters->len; i++)
    draw_crater (cr, &g_array_index (overlays->craters, HvOverlayCrater, i));
  for (guint i = 0; i < overlays->lines->len; i++)
    draw_line (cr, &g_array_index (overlays->lines, HvOverlayLine, i), pixel);
  for (guint i = 0; i < overlays->rings->len; i++)
    draw_ring (cr, &g_array_index (overlays->rings, HvOverlayRing, i), pixel);
}

void
hv_map_draw_forts (const HvMapChart *chart, HvCanvas *canvas, GArray *taken)
{
  HvFortReport fort;

  for (int32_t number = 0; number < HV_FORT_NUMBERS; number++)
    {
      if (!hv_fort_report (chart->setup, chart->world, number, chart->viewer, &fort))
        continue;

      const HvFortSpec spec = { fort.at, fort.facing, fort.level };
      const HvRect level =
          hv_fort_symbol_draw (canvas, &chart->window, (int) fort.side, &spec, fort.level == 0);

      g_array_append_val (taken, level);
    }
}

/* Tries further and further above and below the point, and to either side. */
static bool
find_room (const HvMapChart *chart, const HvOverlayTag *tag, const GArray *taken, HvRect *place)
{
  static const double asides[] = { 0, -0.3, 0.3, -0.55, 0.55 }; /* of the tag's width */
  const double clearance = hv_map_units (tag->clearance) * chart->window.scale;
  double x, y;

  hv_map_window_place (&chart->window, tag->at, &x, &y);
  if (!hv_rect_holds ((HvRect){ 0, 0, chart->window.size.width, chart->window.size.height }, x, y))
    return false;
  for (int i = 1; i <= MOST_TAG_STEPS; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (asides); j++)
      {
        const int steps = (i + 1) / 2 * (i % 2 == 0 ? -1 : 1);

        place->x = round (x + (asides[j] - 0.5) * place->width);
        place->y = round (y + copysign (clearance, steps) + (0.55 * steps - 0.5) * place->height);
        if (hv_map_has_room (&hv_setup_map (chart->setup)->spec, &chart->window, taken, *place))
          return true;
      }
  return false;
}

static void
write_white (HvCanvas *canvas, double x, double y, const char *text, bool is_bold)
{
  hv_canvas_measure (canvas, text, (HvTextStyle){ .is_bold = is_bold });
  hv_map_write (canvas, x, y, 0xffffff);
}

static void
draw_tag (const HvMapChart *chart, HvCanvas *canvas, const HvOverlayTag *tag, GArray *taken)
{
  const HvExtent heading =
      hv_canvas_measure (canvas, tag->heading, (HvTextStyle){ .is_bold = true });
  const HvExtent text = hv_canvas_measure (canvas, tag->text, (HvTextStyle){ 0 });
  HvRect place = { 0, 0, heading.width + TAG_GAP + text.width + 2 * TAG_PADDING, text.height + 2 };

  if (!find_room (chart, tag, taken, &place))
    return;
  g_array_append_val (taken, place);
  hv_canvas_rounded_path (canvas, place, place.height / 2);
  hv_map_set_colour (canvas->cr, hv_side_shade ((int) tag->side), 0.92);
  cairo_fill (canvas->cr);
  write_white (canvas, place.x + TAG_PADDING, place.y + 1, tag->heading, true);
  write_white (canvas, place.x + TAG_PADDING + heading.width + TAG_GAP, place.y + 1, tag->text,
               false);
}

void
hv_map_draw_tags (const HvMapChart *chart, cairo_t *cr, const HvChartTheme *theme, GArray *taken)
{
  const HvOverlayView view = view_of (chart);
  g_autoptr (GArray) tags = hv_overlay_tags_find (&view);
  HvChartTheme small = *theme;

  small.font_size *= TAG_SHRINKAGE;

  g_auto (HvCanvas) canvas = hv_canvas_begin (cr, &small);

  for (guint i = 0; i < tags->len; i++)
    draw_tag (chart, &canvas, &g_array_index (tags, HvOverlayTag, i), taken);
}
