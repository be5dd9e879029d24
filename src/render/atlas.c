#include "render/atlas.h"

#include "render/vec.h"

#include <glib.h>

G_STATIC_ASSERT (HV_PICTURE_COUNT <= HV_ATLAS_COLUMNS * HV_ATLAS_ROWS);

/* More types of unit must not fill the row that is left clear. */
G_STATIC_ASSERT (HV_PICTURE_FLASH < HV_PICTURE_ARROWHEAD - HV_ATLAS_COLUMNS);

/* Cells are 32 across, with 0 in the middle. A glyph is polygons, each a list of x and y that ends
 * with NEXT; the last ends with DONE. */
#define NEXT 100
#define DONE 101
#define GLYPH(...)                                                                                 \
  (const int8_t[]) { __VA_ARGS__, DONE }

/* clang-format off */
static const int8_t *const glyphs[HV_PICTURE_LEVEL] = {
  [HV_INFANTRY] = GLYPH (-2,-10, 2,-10, 3,-7, 2,-5, -2,-5, -3,-7, NEXT,
                         -5,-4, 5,-4, 5,2, 3,2, 4,9, 1,9, 0,3, -1,9, -4,9, -3,2, -5,2),
  [HV_TANK] = GLYPH (-10,0, 9,0, 10,2, 7,6, -8,6, -11,2, NEXT,
                     -6,-1, -5,-6, 1,-6, 2,-5, 11,-5, 11,-3, 3,-3, 3,-1),
  [HV_IFV] = GLYPH (-9,-4, -3,-4, -3,-7, 5,-7, 5,-6, 1,-5, 4,-4, 10,0, 9,2, -9,2, NEXT,
                    -9,3, -4,3, -5,7, -8,7, NEXT, -2,3, 3,3, 2,7, -1,7, NEXT, 4,3, 9,3, 8,7, 5,7),
  [HV_ARTILLERY] = GLYPH (-4,0, 7,-9, 9,-7, -1,3, NEXT, -10,6, -3,2, -2,5, -9,8, NEXT,
                          -3,3, -1,0, 3,0, 5,3, 4,7, 1,8, -2,7),
  [HV_BUNKER] = GLYPH (-8,-1, -7,-5, -3,-7, 3,-7, 7,-5, 8,-1, NEXT,
                       -8,-1, -5,-1, -5,2, 5,2, 5,-1, 8,-1, 10,6, -10,6),
  [HV_DRONE] = GLYPH (-3,-3, 3,-3, 3,3, -3,3, NEXT, -8,-8, -3,-8, -3,-3, -8,-3, NEXT,
                      3,-8, 8,-8, 8,-3, 3,-3, NEXT, -8,3, -3,3, -3,8, -8,8, NEXT,
                      3,3, 8,3, 8,8, 3,8),
  [HV_AIRCRAFT] = GLYPH (0,-11, 2,-7, 2,-3, 10,3, 10,5, 2,3, 2,6, 4,9, -4,9, -2,6, -2,3, -10,5,
                         -10,3, -2,-3, -2,-7),
  [HV_LAUNCHER] = GLYPH (8,-8, 7,-3, 0,4, 0,8, -3,9, -4,4, -9,3, -8,0, -4,0, 3,-7),
  [HV_ANTI_AIR] = GLYPH (0,-10, 8,-2, 5,0, 0,-5, -5,0, -8,-2, NEXT,
                         -2,-2, 2,-2, 2,4, 7,8, -7,8, -2,4),
  [HV_TRUCK] = GLYPH (-10,-1, 1,-1, 1,-6, 6,-6, 10,0, 10,4, 8,4, 7,7, 4,7, 3,4, -3,4, -4,7, -7,7,
                      -8,4, -10,4),
  [HV_CONVOY_TRUCK] = GLYPH (-10,-6, 2,-6, 2,2, 4,2, 4,-4, 8,-4, 10,0, 10,4, 8,4, 7,7, 4,7, 3,4,
                             -3,4, -4,7, -7,7, -8,4, -10,4),
  [HV_RAILHEAD] = GLYPH (-9,-7, -2,-7, -2,-2, 4,-2, 4,-7, 7,-7, 7,-2, 9,-2, 9,3, -9,3, NEXT,
                         -9,5, 9,5, 9,8, -9,8),
  [HV_DEPOT] = GLYPH (0,-9, 9,-3, 9,7, 4,7, 4,0, -4,0, -4,7, -9,7, -9,-3),
  [HV_FORWARD_POINT] = GLYPH (-4,-8, 4,-8, 4,-1, -4,-1, NEXT, -8,0, -1,0, -1,7, -8,7, NEXT,
                              1,0, 8,0, 8,7, 1,7),
  [HV_HEADQUARTERS] = GLYPH (-7,-8, 9,-8, 5,-3, 9,1, -4,1, -4,9, -7,9),
  [HV_ENGINEER] = GLYPH (-4,-10, 4,-10, 4,-7, 1,-7, 1,0, 5,0, 5,6, 0,10, -5,6, -5,0, -1,0, -1,-7,
                         -4,-7),
  [HV_PICTURE_UNDER_FIRE] = GLYPH (-2,-6, 2,-6, 2,3, -2,3, NEXT, -2,5, 2,5, 2,9, -2,9),
  [HV_PICTURE_PINNED] = GLYPH (-3,-9, 3,-9, 3,-3, 7,-3, 0,4, -7,-3, -3,-3, NEXT,
                               -7,5, 7,5, 7,8, -7,8),
  [HV_PICTURE_CUT_OFF] = GLYPH (-7,-4, -4,-7, 0,-3, 4,-7, 7,-4, 3,0, 7,4, 4,7, 0,3, -4,7, -7,4,
                                -3,0),
  [HV_PICTURE_ARROWHEAD] = GLYPH (12,0, -12,11, -12,-11),
  [HV_PICTURE_TIRED] = GLYPH (-7,-8, 7,-8, 7,-4, -1,4, 7,4, 7,8, -7,8, -7,4, 1,-4, -7,-4),
  [HV_PICTURE_OUT_OF_COMMAND] = GLYPH (4,-12, 2,-3, 8,-3, -4,12, -2,3, -8,3),
  [HV_PICTURE_SEVERED] = GLYPH (-10,-3, 10,-3, 10,3, -10,3),
  [HV_PICTURE_CONGESTED] = GLYPH (-7,-8, -2,-8, -2,8, -7,8, NEXT, 2,-8, 7,-8, 7,8, 2,8),
};

static const int8_t *const shield = GLYPH (-13,-14, 13,-14, 13,4, 9,10, 0,14, -9,10, -13,4);

/* These are lines, to be stroked: no font is needed, and they look the same everywhere. */
static const int8_t *const numerals[HV_MAX_FORT_LEVEL] = {
  GLYPH (-3,-5, 1,-8, 1,6),
  GLYPH (-4,-6, -2,-8, 2,-8, 4,-6, 4,-3, -4,6, 5,6),
  GLYPH (-4,-7, -2,-8, 2,-8, 4,-6, 4,-3, 0,-1, 4,1, 4,4, 2,6, -2,6, -4,5),
  GLYPH (2,6, 2,-8, -5,2, 5,2),
  GLYPH (4,-8, -3,-8, -4,-2, 2,-2, 4,0, 4,4, 2,6, -2,6, -4,5),
  GLYPH (3,-8, -1,-8, -4,-4, -4,4, -2,6, 2,6, 4,4, 4,0, 2,-2, -4,-1),
  GLYPH (-5,-8, 5,-8, -1,6),
  GLYPH (0,-1, -4,-3, -4,-6, -2,-8, 2,-8, 4,-6, 4,-3, -4,1, -4,4, -2,6, 2,6, 4,4, 4,1, 0,-1),
  GLYPH (-3,6, 1,6, 4,2, 4,-6, 2,-8, -2,-8, -4,-6, -4,-2, -2,0, 4,-1),
  GLYPH (-9,-6, -6,-8, -6,5, NEXT, 2,-8, 6,-8, 8,-5, 8,2, 6,5, 2,5, 0,2, 0,-5, 2,-8),
};
/* clang-format on */

static void
trace_glyph (cairo_t *cr, const int8_t *glyph)
{
  while (*glyph != DONE)
    if (*glyph == NEXT)
      {
        cairo_new_sub_path (cr);
        glyph++;
      }
    else
      {
        cairo_line_to (cr, glyph[0], glyph[1]);
        glyph += 2;
      }
}

static void
fill_edged (cairo_t *cr)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2.6);
  cairo_set_source_rgba (cr, 0, 0.3, 0, 0.9);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0, 1, 0);
  cairo_fill (cr);
}

static void
trace_polygon (cairo_t *cr, int sides, double radius, double start, double y)
{
  for (int i = 0; i < sides; i++)
    cairo_line_to (cr, radius * cos (start + HV_TAU * (double) i / sides),
                   y + radius * sin (start + HV_TAU * (double) i / sides));
  cairo_close_path (cr);
}

/* Shape is the role: discs move or fight, squares are infrastructure, and the rest are warnings. */
static void
draw_badge (cairo_t *cr, int picture)
{
  if (picture == HV_PICTURE_UNDER_FIRE)
    trace_polygon (cr, 3, 16, -G_PI / 2, 2.5);
  else if (picture == HV_PICTURE_PINNED)
    trace_polygon (cr, 8, 14.5, G_PI / 8, 0);
  else if (picture == HV_PICTURE_CUT_OFF)
    trace_polygon (cr, 4, 14.5, 0, 0);
  else if (picture == HV_PICTURE_TIRED || picture == HV_PICTURE_OUT_OF_COMMAND)
    trace_polygon (cr, 6, 14.5, G_PI / 2, 0);
  else if (picture < HV_UNIT_TYPE_COUNT && hv_type_is (picture, HV_TRAIT_STRUCTURE))
    trace_polygon (cr, 4, 17.5, G_PI / 4, 0);
  else
    cairo_arc (cr, 0, 0, 14, 0, HV_TAU);
  fill_edged (cr);

  /* The amber badges need a dark glyph. */
  cairo_set_source_rgb (cr,
                        picture != HV_PICTURE_UNDER_FIRE && picture != HV_PICTURE_CUT_OFF
                            && picture != HV_PICTURE_CONGESTED,
                        0, 0);
  trace_glyph (cr, glyphs[picture]);
  cairo_fill (cr);
}

static void
draw_level (cairo_t *cr, int level)
{
  trace_glyph (cr, shield);
  cairo_close_path (cr);
  fill_edged (cr);
  trace_glyph (cr, numerals[level - 1]);
  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
draw_doubt (cairo_t *cr)
{
  const double radius = 13.5, dash = G_PI * radius / 8;

  cairo_arc (cr, 0, 0, radius, 0, HV_TAU);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw_glow (cairo_t *cr)
{
  cairo_pattern_t *fade = cairo_pattern_create_radial (0, 0, 0, 0, 0, 15.5);

  for (int i = 0; i <= 8; i++)
    cairo_pattern_add_color_stop_rgba (fade, i / 8.0, 0, 1, 0, pow (1 - i * i / 64.0, 3));
  cairo_set_source (cr, fade);
  cairo_paint (cr);
  cairo_pattern_destroy (fade);
}

static void
draw_streak (cairo_t *cr)
{
  cairo_pattern_t *fade = cairo_pattern_create_linear (-15, 0, 12, 0);

  cairo_pattern_add_color_stop_rgba (fade, 0, 0, 1, 0, 0);
  cairo_pattern_add_color_stop_rgba (fade, 1, 0, 1, 0, 1);
  cairo_set_source (cr, fade);
  cairo_rectangle (cr, -15, -9, 30, 18);
  cairo_fill (cr);
  cairo_pattern_destroy (fade);
}

static void
draw_flash (cairo_t *cr)
{
  const int points = 14;

  for (int i = 0; i < points; i++)
    {
      float reach = i % 2 == 0 ? hv_chance_between (i, 0, 10, 15) : 5;
      HvVec tip = hv_vec_scale (hv_vec_heading (HV_TAU * (float) i / (float) points), reach);

      cairo_line_to (cr, tip.x, tip.y);
    }
  cairo_fill (cr);
}

static void
draw_picture (cairo_t *cr, int picture)
{
  cairo_set_source_rgb (cr, 0, 1, 0);
  if (picture >= HV_PICTURE_LEVEL)
    draw_level (cr, picture - HV_PICTURE_LEVEL + 1);
  else if (picture < HV_PICTURE_HALO || picture >= HV_PICTURE_TIRED)
    draw_badge (cr, picture);
  else if (picture == HV_PICTURE_ARROWHEAD)
    trace_glyph (cr, glyphs[picture]);
  else if (picture == HV_PICTURE_DOUBT)
    draw_doubt (cr);
  else if (picture == HV_PICTURE_GLOW)
    draw_glow (cr);
  else if (picture == HV_PICTURE_STREAK)
    draw_streak (cr);
  else if (picture == HV_PICTURE_FLASH)
    draw_flash (cr);
  else if (picture == HV_PICTURE_SOLID)
    cairo_rectangle (cr, -8, -8, 16, 16);
  else if (picture == HV_PICTURE_LINE)
    cairo_rectangle (cr, -8, -9, 16, 18);
  else
    cairo_arc (cr, 0, 0, 15, 0, HV_TAU);

  if (picture == HV_PICTURE_RING)
    cairo_arc_negative (cr, 0, 0, 12.5, HV_TAU, 0);
  cairo_fill (cr);
}

cairo_surface_t *
hv_atlas_draw (void)
{
  cairo_surface_t *atlas = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, HV_ATLAS_COLUMNS * HV_ATLAS_CELL, HV_ATLAS_ROWS * HV_ATLAS_CELL);
  cairo_t *cr = cairo_create (atlas);

  cairo_scale (cr, HV_ATLAS_CELL / 32.0, HV_ATLAS_CELL / 32.0);
  for (int picture = 0; picture < HV_PICTURE_COUNT; picture++)
    {
      int column = picture % HV_ATLAS_COLUMNS, row = picture / HV_ATLAS_COLUMNS;

      if (picture > HV_PICTURE_FLASH && picture < HV_PICTURE_ARROWHEAD)
        continue;
      cairo_save (cr);
      cairo_translate (cr, 16 + 32 * column, 16 + 32 * row);
      cairo_rectangle (cr, -16, -16, 32, 32);
      cairo_clip (cr);
      draw_picture (cr, picture);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
  cairo_surface_flush (atlas);
  return atlas;
}
