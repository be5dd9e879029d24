#include "chart/tone.h"

#include <math.h>

#define HATCH_EMS 0.42

typedef struct
{
  int corners;     /* of its marker; 0 is a circle */
  double turn;     /* of the first corner, clockwise from the top */
  double reach;    /* evens out the markers' areas */
  double strength; /* of its fill */
  bool is_dashed;
} Look;

static const Look looks[HV_TONE_COUNT] = {
  [HV_TONE_PLAIN] = { 0, 0, 1, 0.62, false },
  [HV_TONE_MUTED] = { 0, 0, 0.85, 0.5, false },
  [HV_TONE_ATTACKER] = { 0, 0, 1, 1, false },
  [HV_TONE_DEFENDER] = { 3, 0, 1.35, 1, true },
  [HV_TONE_TIME_OUT] = { 3, 0.5, 1.35, 0.2, true },
  [HV_TONE_A] = { 4, 0.125, 1.25, 0.55, true },
  [HV_TONE_B] = { 4, 0, 1.3, 1, false },
};

HvChartColour
hv_tone_colour (const HvCanvas *canvas, HvTone tone)
{
  const HvChartTheme *theme = canvas->theme;

  switch (tone)
    {
    case HV_TONE_ATTACKER:
      return theme->sides[HV_ATTACKER];
    case HV_TONE_DEFENDER:
    case HV_TONE_TIME_OUT:
      return theme->sides[HV_DEFENDER];
    case HV_TONE_MUTED:
    case HV_TONE_A:
      return theme->muted;
    case HV_TONE_B:
      return theme->accent;
    default:
      return theme->ink;
    }
}

HvStroke
hv_tone_stroke (const HvCanvas *canvas, HvTone tone)
{
  return (HvStroke){ hv_tone_colour (canvas, tone), looks[tone].is_dashed };
}

static void
hatch (HvCanvas *canvas, HvRect rect, HvChartColour colour)
{
  double gap = hv_canvas_em (canvas, HATCH_EMS);

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (canvas->cr);
  /* Counted from the origin, so that the lines of neighbours meet. */
  for (int i = (int) ((rect.x + rect.y) / gap);
       i * gap < rect.x + rect.width + rect.y + rect.height; i++)
    {
      cairo_move_to (canvas->cr, i * gap - rect.y + 1, rect.y - 1);
      cairo_rel_line_to (canvas->cr, -rect.height - 2, rect.height + 2);
    }
  hv_canvas_outline (canvas, colour, 1.2);
  cairo_restore (canvas->cr);
}

void
hv_tone_fill (HvCanvas *canvas, HvTone tone, HvRect rect)
{
  HvChartColour colour = hv_tone_colour (canvas, tone);

  hv_canvas_fill (canvas, rect,
                  hv_chart_colour_mix (canvas->theme->paper, colour, looks[tone].strength));
  if (tone == HV_TONE_TIME_OUT)
    hatch (canvas, rect, colour);
}

void
hv_tone_veil (HvCanvas *canvas, HvTone tone)
{
  HvChartColour colour = hv_tone_colour (canvas, tone);

  hv_canvas_set_colour (canvas, hv_chart_colour_fade (colour, 0.12));
  cairo_fill_preserve (canvas->cr);
  hv_canvas_outline (canvas, colour, 0.8 * canvas->theme->line_width);
}

void
hv_tone_band (HvCanvas *canvas, HvTone tone)
{
  double opacity = tone == HV_TONE_PLAIN ? 0.12 : tone == HV_TONE_A ? 0.22 : 0.17;

  hv_canvas_set_colour (canvas, hv_chart_colour_fade (hv_tone_colour (canvas, tone), opacity));
  cairo_fill (canvas->cr);
}

void
hv_tone_trace_marker (HvCanvas *canvas, HvTone tone, double x, double y, double radius)
{
  const Look *look = &looks[tone];

  radius *= look->reach;
  cairo_new_sub_path (canvas->cr);
  if (look->corners == 0)
    cairo_arc (canvas->cr, x, y, radius, 0, 2 * G_PI);
  for (int i = 0; i < look->corners; i++)
    {
      double angle = 2 * G_PI * (look->turn + (double) i / look->corners);

      cairo_line_to (canvas->cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (canvas->cr);
}

void
hv_tone_draw_marker (HvCanvas *canvas, HvTone tone, double x, double y, bool is_hollow)
{
  HvChartColour colour = hv_tone_colour (canvas, tone), paper = canvas->theme->paper;

  hv_tone_trace_marker (canvas, tone, x, y, hv_canvas_em (canvas, HV_MARKER_RADIUS));
  hv_canvas_set_colour (canvas, is_hollow ? paper : colour);
  cairo_fill_preserve (canvas->cr);
  hv_canvas_outline (canvas, colour, is_hollow ? 1.4 : 0.6);
}
