/* The lattice of heights. */
#include "mapping/edit/private.h"
#include "mapping/reshaping.h"

#include <math.h>

#define FINEST_SPACING 4 /* map units */
#define MOST_HUNDREDTHS (100 * HV_MAX_HILL_HEIGHT)

static int32_t
lines_for (int32_t size)
{
  return hv_min (size / FINEST_SPACING + 1, HV_MAX_HEIGHT_LINES);
}

/* A brush needs a finer lattice than a small picture gives. */
static void
refine (HvMapSpec *spec)
{
  HvHeights *heights = &spec->heights;

  if (heights->columns >= lines_for (spec->width) && heights->rows >= lines_for (spec->height))
    return;

  g_autofree HvHeights *old = g_memdup2 (heights, sizeof *heights);

  heights->columns = hv_max (old->columns, lines_for (spec->width));
  heights->rows = hv_max (old->rows, lines_for (spec->height));
  for (int row = 0; row < heights->rows; row++)
    for (int column = 0; column < heights->columns; column++)
      heights->hundredths[row][column] = (int16_t) lround (
          hv_heights_sample (old, column / (heights->columns - 1.0), row / (heights->rows - 1.0)));
}

void
hv_edit_raise (HvMapSpec *spec, HvCircle circle, int32_t height)
{
  HvHeights *heights = &spec->heights;

  refine (spec);

  double across = HV_MAP_UNITS (spec->width) / (heights->columns - 1.0);
  double up = HV_MAP_UNITS (spec->height) / (heights->rows - 1.0);
  double radius = fmax (circle.radius, 1.5 * fmax (across, up));

  for (int row = 0; row < heights->rows; row++)
    for (int column = 0; column < heights->columns; column++)
      {
        double out = hypot (column * across - circle.centre.x, row * up - circle.centre.y) / radius;
        int16_t *level = &heights->hundredths[row][column];

        if (out >= 1)
          continue;

        /* A hole below the water table would not show, and would swallow the next raising. */
        HvPoint at = { (int32_t) (column * across), (int32_t) (row * up) };
        int32_t lowest = hv_clamp (-hv_scale (hv_depth_to_water_table (spec, at), 100, HV_MAP_UNIT),
                                   -MOST_HUNDREDTHS, MOST_HUNDREDTHS);
        int32_t rise = (int32_t) lround (50.0 * height / HV_MAP_UNIT * (1 + cos (G_PI * out)));

        *level = (int16_t) hv_clamp (hv_max (*level, lowest) + rise, lowest, MOST_HUNDREDTHS);
      }
}

void
hv_edit_set_heights (HvMapSpec *spec, const HvHeights *picture, int32_t white)
{
  double scale = 100.0 * white / HV_MAP_UNIT / HV_HEIGHT_OF_WHITE;

  spec->relief = 0;
  while (spec->hill_count > 0)
    hv_list_remove (spec->hills, sizeof (HvHill), &spec->hill_count, spec->hill_count - 1);
  spec->heights = (HvHeights){ .columns = picture->columns, .rows = picture->rows };
  for (int row = 0; row < picture->rows; row++)
    for (int column = 0; column < picture->columns; column++)
      spec->heights.hundredths[row][column] = (int16_t) hv_clamp (
          (int32_t) lround (picture->hundredths[row][column] * scale), 0, MOST_HUNDREDTHS);
}
