#include "chart/outcome-bar.h"

#include <glib/gi18n.h>
#include <math.h>

#include "chart/scale.h"

/* In ems, from the top down. */
#define BAR_TOP 1.5
#define BAR_HEIGHT 1.3
#define WHISKER_MIDDLE 3.5
#define CAP_HEIGHT 0.6

double
hv_outcome_bar_height (const HvChartTheme *theme)
{
  return ceil (theme->font_size * (WHISKER_MIDDLE + CAP_HEIGHT));
}

static void
draw_whisker (HvCanvas *canvas, double left, double right, double middle)
{
  double cap = hv_canvas_em (canvas, CAP_HEIGHT);

  cairo_move_to (canvas->cr, round (left), middle - cap / 2);
  cairo_rel_line_to (canvas->cr, 0, cap);
  cairo_move_to (canvas->cr, round (right), middle - cap / 2);
  cairo_rel_line_to (canvas->cr, 0, cap);
  cairo_move_to (canvas->cr, round (left), middle);
  cairo_line_to (canvas->cr, round (right), middle);
  hv_canvas_stroke (canvas, (HvStroke){ canvas->theme->ink, false });
}

void
hv_outcome_bar_draw (HvCanvas *canvas, HvRect bounds, double win_rate, HvInterval interval)
{
  HvScale scale = { HV_SCALE_NUMBER, 0, 1, bounds.x + 1, bounds.x + bounds.width - 1 };
  HvRect bar = { bounds.x, round (bounds.y + hv_canvas_em (canvas, BAR_TOP)), bounds.width,
                 round (hv_canvas_em (canvas, BAR_HEIGHT)) };
  double split = round (bounds.width * win_rate);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    hv_canvas_text (canvas, bounds.x + side * bounds.width, bounds.y, _ (hv_side_names[side].label),
                    (HvTextStyle){ .across = side, .is_faint = true });

  cairo_save (canvas->cr);
  hv_canvas_rounded_path (canvas, bar, bar.height / 4);
  cairo_clip (canvas->cr);
  hv_canvas_fill (canvas, bar, canvas->theme->sides[HV_DEFENDER]);
  hv_canvas_fill (canvas, (HvRect){ bar.x, bar.y, split, bar.height },
                  canvas->theme->sides[HV_ATTACKER]);
  cairo_restore (canvas->cr);

  draw_whisker (canvas, hv_scale_position (&scale, interval.low),
                hv_scale_position (&scale, interval.high),
                round (bounds.y + hv_canvas_em (canvas, WHISKER_MIDDLE)));
}
