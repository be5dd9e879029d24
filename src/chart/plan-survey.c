/* What a spot sees is lit, and what it can fire on is hatched, so neither is told by hue alone. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "chart/palette.h"
#include "chart/plan-private.h"

#define LIGHT 0xffe94aU
#define LIGHT_OPACITY 0.5
#define HATCH_SPACING 7
#define MARGIN 9.0

static void
set_paint (cairo_t *cr, HvSurveyFlags flag)
{
  if (flag == HV_SURVEY_SEEN)
    {
      hv_map_set_colour (cr, LIGHT, LIGHT_OPACITY);
      return;
    }

  cairo_surface_t *tile =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, HATCH_SPACING, HATCH_SPACING);
  cairo_t *pen = cairo_create (tile);

  for (int line = 0; line <= 2; line++)
    {
      cairo_move_to (pen, (line - 2) * HATCH_SPACING, 2 * HATCH_SPACING);
      cairo_rel_line_to (pen, 3 * HATCH_SPACING, -3 * HATCH_SPACING);
    }
  hv_map_stroke (pen, HV_CRITICAL_COLOUR, 0.6, 1.1, 0);
  cairo_destroy (pen);
  cairo_set_source_surface (cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_surface_destroy (tile);
}

static cairo_surface_t *
new_mask (const HvSurvey *survey, HvSurveyFlags flag)
{
  cairo_surface_t *mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, survey->columns, survey->rows);
  uint8_t *pixels = cairo_image_surface_get_data (mask);
  int stride = cairo_image_surface_get_stride (mask);

  for (int32_t row = 0; row < survey->rows; row++)
    for (int32_t column = 0; column < survey->columns; column++)
      pixels[row * stride + column] =
          survey->cells[row * survey->columns + column] & flag ? 255 : 0;
  cairo_surface_mark_dirty (mask);
  return mask;
}

void
hv_plan_draw_survey (const HvPlanChart *plan, cairo_t *cr)
{
  const HvSurvey *survey = plan->survey;
  double cell = hv_map_units (survey->spacing) * plan->window.scale, x, y;

  hv_map_window_place (&plan->window, survey->origin, &x, &y);
  for (HvSurveyFlags flag = HV_SURVEY_SEEN; flag <= HV_SURVEY_IN_REACH; flag++)
    {
      cairo_surface_t *mask = new_mask (survey, flag);

      cairo_save (cr);
      set_paint (cr, flag);
      cairo_translate (cr, x, y);
      cairo_scale (cr, cell, -cell);
      cairo_rectangle (cr, -0.5, -0.5, survey->columns, survey->rows);
      cairo_clip (cr);
      cairo_mask_surface (cr, mask, -0.5, -0.5);
      cairo_restore (cr);
      cairo_surface_destroy (mask);
    }
}

void
hv_plan_draw_legend (const HvPlanChart *plan, HvCanvas *canvas)
{
  const char *const labels[] = { _ ("In sight"), _ ("In reach of fire") };
  const int count = plan->survey->range > 0 ? 2 : 1;
  const double line = hv_canvas_line (canvas) + 2;
  cairo_t *cr = canvas->cr;
  HvRect box = { .height = count * line + MARGIN };

  for (int i = 0; i < count; i++)
    box.width = fmax (box.width, hv_canvas_measure (canvas, labels[i], (HvTextStyle){ 0 }).width);
  box.width += line + 2 * MARGIN;
  box.x = round (plan->window.size.width - box.width - MARGIN);
  box.y = round (plan->window.size.height - box.height - MARGIN);
  hv_canvas_rounded_path (canvas, box, 5);
  hv_map_set_colour (cr, HV_MAP_PAPER, 0.92);
  cairo_fill (cr);
  for (int i = 0; i < count; i++)
    {
      double top = box.y + MARGIN / 2 + i * line;

      cairo_rectangle (cr, box.x + MARGIN - 2, top + 2, line - 4, line - 4);
      hv_map_stroke (cr, HV_MAP_INK, 0.4, 1, 0);
      set_paint (cr, i == 0 ? HV_SURVEY_SEEN : HV_SURVEY_IN_REACH);
      cairo_fill (cr);
      hv_canvas_measure (canvas, labels[i], (HvTextStyle){ 0 });
      hv_map_write (canvas, round (box.x + MARGIN + line), round (top + 1), HV_MAP_INK);
    }
}
