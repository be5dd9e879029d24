#include "chart/ramp.h"

#define KEY_STEPS 20

/* In ems. */
#define KEY_WIDTH 22.0
#define KEY_HEIGHT 0.75

/* A tone's own colour comes this far up a ramp, which then deepens towards the ink. */
#define FULL_TONE 0.7

/* On anything darker, light text reads better than dark. */
#define DARK_LUMINANCE 0.25

HvRamp
hv_ramp_round_out (HvRamp ramp)
{
  if (ramp.is_diverging)
    hv_range_widen (&ramp.range, ramp.middle);

  HvChartAxis axis = hv_chart_axis_for (ramp.quantity, ramp.range);
  HvScale scale = { .kind = axis.kind, .low = axis.low, .high = axis.high };

  hv_scale_round_out (&scale, 10);

  double reach = fmax (scale.high - ramp.middle, ramp.middle - scale.low);

  ramp.range = ramp.is_diverging ? (HvInterval){ ramp.middle - reach, ramp.middle + reach }
                                 : (HvInterval){ scale.low, scale.high };
  return ramp;
}

HvChartColour
hv_ramp_colour (const HvRamp *ramp, const HvCanvas *canvas, double value)
{
  double from = ramp->is_diverging ? ramp->middle : ramp->range.low;
  double depth = fmin (fabs (value - from) / (ramp->range.high - from), 1);
  HvTone tone = !ramp->is_diverging ? ramp->tone
                : value > from      ? HV_TONE_ATTACKER
                                    : HV_TONE_DEFENDER;
  HvChartColour colour = hv_tone_colour (canvas, tone);

  if (tone == HV_TONE_PLAIN || ramp->is_diverging)
    return hv_chart_colour_mix (canvas->theme->paper, colour,
                                0.05 + (ramp->is_diverging ? 0.95 : 0.8) * depth);
  if (depth > FULL_TONE)
    return hv_chart_colour_mix (colour, canvas->theme->ink, 1.5 * (depth - FULL_TONE));
  return hv_chart_colour_mix (canvas->theme->paper, colour, 0.06 + 0.94 * depth / FULL_TONE);
}

static double
luminance (HvChartColour colour)
{
  return 0.2126 * pow (colour.red, 2.2) + 0.7152 * pow (colour.green, 2.2)
         + 0.0722 * pow (colour.blue, 2.2);
}

bool
hv_colour_needs_inverse (const HvCanvas *canvas, HvChartColour colour)
{
  return (luminance (colour) < DARK_LUMINANCE) == (luminance (canvas->theme->ink) < DARK_LUMINANCE);
}

void
hv_ramp_fill (const HvRamp *ramp, HvCanvas *canvas, HvRect cell, double value, bool is_plain)
{
  HvChartColour colour = hv_ramp_colour (ramp, canvas, value);
  double reach = fmin (fmin (cell.width, cell.height) / 4, 3);

  hv_canvas_fill (canvas, cell, colour);
  if (is_plain || !ramp->is_diverging || value >= ramp->middle)
    return;
  cairo_move_to (canvas->cr, cell.x + cell.width / 2 - reach, cell.y + cell.height / 2 + reach);
  cairo_rel_line_to (canvas->cr, 2 * reach, -2 * reach);
  hv_canvas_outline (canvas,
                     hv_chart_colour_fade (hv_colour_needs_inverse (canvas, colour)
                                               ? canvas->theme->paper
                                               : canvas->theme->ink,
                                           0.55),
                     1);
}

double
hv_ramp_measure_key (HvCanvas *canvas)
{
  return ceil (2 * hv_canvas_line (canvas) + hv_canvas_em (canvas, KEY_HEIGHT + 0.7));
}

void
hv_ramp_draw_key (const HvRamp *ramp, HvCanvas *canvas, HvRect bounds, bool is_plain)
{
  double width = fmin (bounds.width, hv_canvas_em (canvas, KEY_WIDTH)),
         middle = bounds.x + bounds.width / 2;
  double top = round (bounds.y + hv_canvas_line (canvas) + 2),
         height = round (hv_canvas_em (canvas, KEY_HEIGHT));
  g_autofree char *title = hv_format_axis_title (ramp->quantity);
  HvChartAxis axis = { .kind = ramp->quantity.kind,
                       .low = ramp->range.low,
                       .high = ramp->range.high };
  HvTicks ticks;
  HvScale scale =
      hv_chart_axis_fit_level (canvas, axis, middle - width / 2, middle + width / 2, &ticks);
  double step = (scale.to - scale.from) / KEY_STEPS;

  hv_canvas_text (canvas, middle, bounds.y, title,
                  (HvTextStyle){ .across = 0.5, .max_width = bounds.width, .is_faint = true });
  for (int i = 0; i < KEY_STEPS; i++)
    {
      double left = round (scale.from + i * step), right = round (scale.from + (i + 1) * step);

      hv_ramp_fill (ramp, canvas, (HvRect){ left, top, right - left, height },
                    hv_scale_value (&scale, (left + right) / 2), is_plain);
    }
  hv_chart_axis_draw_level (canvas, &scale, &ticks, top + height);
}
