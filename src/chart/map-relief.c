/* The lie of the land: tints by height, shading from the north-west, and contours. */
#include "chart/map-private.h"

#define CONTOUR_INTERVAL 3.0 /* map units */
#define FINEST_CELL 4.0      /* in the surface's units, which bounds the work */
#define HIGH_GROUND 24.0
#define SHADING 0.42

/* Heights at the corners of square cells that cover what is shown. */
typedef struct
{
  double x, y, cell;
  int columns, rows;
  double *heights;
} Grid;

static Grid
sample (const HvMap *map, const HvMapWindow *window)
{
  double cell = 2 * ceil (FINEST_CELL / window->scale / 2);
  double across = window->size.width / window->scale / 2;
  double down = window->size.height / window->scale / 2;
  Grid grid = { .x = (floor (fmax (window->x - across, 0) / cell) - 2) * cell,
                .y = (floor (fmax (window->y - down, 0) / cell) - 2) * cell,
                .cell = cell };

  grid.columns = (int) (fmax (fmin (window->x + across, map->spec.width) - grid.x, 0) / cell) + 4;
  grid.rows = (int) (fmax (fmin (window->y + down, map->spec.height) - grid.y, 0) / cell) + 4;
  grid.heights = g_new0 (double, (gsize) grid.columns *grid.rows);
  for (int row = 0; row < grid.rows; row++)
    for (int column = 0; column < grid.columns; column++)
      {
        HvPoint at = { (int32_t) ((grid.x + column * cell) * HV_MAP_UNIT),
                       (int32_t) ((grid.y + row * cell) * HV_MAP_UNIT) };

        grid.heights[row * grid.columns + column] = hv_map_units (hv_map_terrain_height (map, at));
      }
  return grid;
}

static double
height_at (const Grid *grid, int column, int row)
{
  return grid->heights[hv_clamp (row, 0, grid->rows - 1) * grid->columns
                       + hv_clamp (column, 0, grid->columns - 1)];
}

static uint32_t
tint_at (const Grid *grid, int column, int row)
{
  static const double low[] = { 208, 221, 178 }, high[] = { 233, 219, 180 };
  double east = height_at (grid, column + 1, row) - height_at (grid, column - 1, row);
  double north = height_at (grid, column, row + 1) - height_at (grid, column, row - 1);
  double light = 1 + CLAMP (SHADING * (east - north) / (2 * grid->cell), -0.24, 0.1);
  double rise = CLAMP (height_at (grid, column, row) / HIGH_GROUND, 0, 1);
  uint32_t pixel = 255;

  for (int i = 0; i < 3; i++)
    pixel = pixel << 8 | (uint32_t) fmin ((low[i] + (high[i] - low[i]) * rise) * light, 255);
  return pixel;
}

static void
shade (cairo_t *cr, const Grid *grid)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, grid->columns, grid->rows);
  uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (image);
  int stride = cairo_image_surface_get_stride (image) / (int) sizeof *pixels;

  for (int row = 0; row < grid->rows; row++)
    for (int column = 0; column < grid->columns; column++)
      pixels[row * stride + column] = tint_at (grid, column, row);
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (cr, image, -0.5, -0.5);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

void
hv_map_trace_level (cairo_t *cr, int column, int row, const double values[HV_CELL_CORNERS],
                    double level)
{
  for (int from = 0, found = 0; from < HV_CELL_CORNERS; from++)
    {
      int to = (from + 1) % HV_CELL_CORNERS;

      if ((values[from] < level) == (values[to] < level))
        continue;

      double share = (level - values[from]) / (values[to] - values[from]);

      if (found++ % 2 == 0)
        cairo_new_sub_path (cr);
      cairo_line_to (
          cr,
          column + hv_corner_east (from) + share * (hv_corner_east (to) - hv_corner_east (from)),
          row + hv_corner_north (from) + share * (hv_corner_north (to) - hv_corner_north (from)));
    }
}

static void
trace_contours (cairo_t *cr, const Grid *grid, int column, int row)
{
  double heights[HV_CELL_CORNERS], low = INFINITY, high = -INFINITY;

  for (int corner = 0; corner < HV_CELL_CORNERS; corner++)
    {
      heights[corner] =
          height_at (grid, column + hv_corner_east (corner), row + hv_corner_north (corner))
          / CONTOUR_INTERVAL;
      low = MIN (low, heights[corner]);
      high = MAX (high, heights[corner]);
    }
  for (int level = hv_max ((int) ceil (low), 1); level <= high; level++)
    hv_map_trace_level (cr, column, row, heights, level);
}

void
hv_map_draw_relief (cairo_t *cr, const HvMap *map, const HvMapWindow *window)
{
  Grid grid = sample (map, window);

  cairo_save (cr);
  cairo_translate (cr, grid.x, grid.y);
  cairo_scale (cr, grid.cell, grid.cell);
  shade (cr, &grid);
  for (int row = 0; row + 1 < grid.rows; row++)
    for (int column = 0; column + 1 < grid.columns; column++)
      trace_contours (cr, &grid, column, row);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  hv_map_stroke (cr, 0x8a6f45, 0.3, 0.8 / window->scale / grid.cell, 0);
  cairo_new_path (cr);
  cairo_restore (cr);
  g_free (grid.heights);
}
