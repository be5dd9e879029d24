#include "chart/density-map.h"

#include <glib/gi18n.h>

#include "chart/chart-class.h"
#include "chart/map-private.h"
#include "chart/ramp.h"

#define CELLS_ALONG 36 /* the longer side */
#define KEY_GAP_EMS 0.5

/* Of a cell's side, for the least value. The ground shows around all but the densest. */
#define SMALLEST_MARK 0.25

/* No name covers a cell that is so far up the key. */
#define KEPT_CLEAR 0.12

typedef struct
{
  HvChart parent;
  HvDensity about; /* its values are the chart's own, and its title is in the ramp */
  HvDensityGrid grid;
  HvRamp ramp;
  GArray *cells; /* int, by spot */
} DensityMap;

HvDensityGrid
hv_density_grid_for (const HvMap *map)
{
  double longer = MAX (map->spec.width, map->spec.height);
  double width = CELLS_ALONG * map->spec.width / longer,
         height = CELLS_ALONG * map->spec.height / longer;

  return (HvDensityGrid){ (int) ceil (width), (int) ceil (height), width, height };
}

int
hv_density_grid_find (HvDensityGrid grid, double east, double north)
{
  return hv_clamp ((int) (north * grid.height), 0, grid.rows - 1) * grid.columns
         + hv_clamp ((int) (east * grid.width), 0, grid.columns - 1);
}

static int
cell_of (const DensityMap *self, int spot)
{
  return g_array_index (self->cells, int, spot);
}

static double
value_of (const DensityMap *self, int spot)
{
  return self->about.values[cell_of (self, spot)];
}

/* Within a map that lies at `whole`. Those along the north and east may be cut short. */
static HvRect
place_cell (const DensityMap *self, HvRect whole, int spot)
{
  int row = cell_of (self, spot) / self->grid.columns,
      column = cell_of (self, spot) % self->grid.columns;
  double side = whole.width / self->grid.width;
  double width = side * fmin (1, self->grid.width - column),
         height = side * fmin (1, self->grid.height - row);

  return (HvRect){ whole.x + column * side, whole.y + whole.height - row * side - height, width,
                   height };
}

static HvPoint
centre_of (const DensityMap *self, int spot)
{
  const HvMapSpec *spec = &self->about.map->spec;
  HvRect cell = place_cell (self, (HvRect){ 0, 0, spec->width, spec->height }, spot);

  return (HvPoint){ (int32_t) ((cell.x + cell.width / 2) * HV_MAP_UNIT),
                    (int32_t) ((spec->height - cell.y - cell.height / 2) * HV_MAP_UNIT) };
}

/* NULL on a map without names. */
static const char *
nearest_name (const DensityMap *self, int spot)
{
  const HvMap *map = self->about.map;
  HvPoint at = centre_of (self, spot);
  const char *name = NULL;
  double least = INFINITY;

  for (int i = -map->spec.crossing_count; i < map->spec.place_count; i++)
    {
      HvPoint other = i < 0 ? map->crossings[-1 - i].centre : map->spec.places[i].at;
      double distance = hypot (other.x - at.x, other.y - at.y);

      if (distance < least)
        {
          least = distance;
          name = i < 0 ? map->spec.crossings[-1 - i].name : map->spec.places[i].name;
        }
    }
  return name;
}

static HvReadout
read_spot (const DensityMap *self, int spot)
{
  const char *name = nearest_name (self, spot);
  /* Translators: a place on the map. */
  HvReadout readout = { .title = name != NULL ? g_strdup_printf (_ ("Near %s"), name)
                                              : g_strdup (_ ("Here")) };

  hv_readout_add (&readout, HV_SWATCH_BAR, self->about.tone, self->ramp.quantity.title,
                  hv_format_value (self->ramp.quantity, value_of (self, spot)));
  return readout;
}

static double
foot_height (HvCanvas *canvas)
{
  return ceil (hv_canvas_em (canvas, KEY_GAP_EMS)) + hv_ramp_measure_key (canvas);
}

static HvRect
place_map (const DensityMap *self, HvCanvas *canvas, HvRect bounds)
{
  bounds.height -= foot_height (canvas);
  return hv_map_place (self->about.map, bounds);
}

static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  return hv_map_measure (((const DensityMap *) chart)->about.map, canvas, width)
         + foot_height (canvas);
}

static int
count_spots (const HvChart *chart)
{
  return (int) ((const DensityMap *) chart)->cells->len;
}

/* A mark has an outline and grows as it darkens, which tell it from the ground in grey. */
static void
draw_cells (const DensityMap *self, HvCanvas *canvas, HvRect whole, GArray *densest)
{
  HvChartColour edge = hv_chart_colour_fade (hv_tone_colour (canvas, self->about.tone), 0.6);

  for (int spot = 0; spot < count_spots (&self->parent); spot++)
    {
      HvRect cell = place_cell (self, whole, spot);
      double depth = value_of (self, spot) / self->ramp.range.high;
      double size = fmin (1, SMALLEST_MARK + 1.2 * sqrt (depth));

      cairo_rectangle (canvas->cr, cell.x + cell.width * (1 - size) / 2,
                       cell.y + cell.height * (1 - size) / 2, cell.width * size,
                       cell.height * size);
      hv_canvas_set_colour (canvas, hv_ramp_colour (&self->ramp, canvas, value_of (self, spot)));
      cairo_fill_preserve (canvas->cr);
      hv_canvas_outline (canvas, edge, 0.6);
      if (depth > KEPT_CLEAR)
        g_array_append_val (densest, cell);
    }
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const DensityMap *self = (const DensityMap *) chart;
  HvRect whole = place_map (self, canvas, bounds);
  HvMapWindow window = hv_map_window_fit (self->about.map, (HvExtent){ whole.width, whole.height });
  HvRect foot = { bounds.x, whole.y + whole.height + hv_canvas_em (canvas, KEY_GAP_EMS),
                  bounds.width, 0 };
  g_autoptr (GArray) densest = g_array_new (FALSE, FALSE, sizeof (HvRect));

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, whole.x, whole.y);
  hv_map_draw_quiet_ground (self->about.map, &window, canvas);
  draw_cells (self, canvas, (HvRect){ 0, 0, whole.width, whole.height }, densest);
  hv_map_draw_quiet_names (self->about.map, &window, canvas, densest);
  cairo_restore (canvas->cr);
  if (self->cells->len == 0)
    hv_plot_draw_nothing (canvas,
                          (HvRect){ foot.x, foot.y, foot.width, hv_ramp_measure_key (canvas) });
  else
    hv_ramp_draw_key (&self->ramp, canvas, foot, true);
  if (focus != HV_NONE)
    hv_readout_draw_for_cell (read_spot (self, focus), canvas, place_cell (self, whole, focus),
                              bounds);
}

static int
find_spot (const HvChart *chart, HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const DensityMap *self = (const DensityMap *) chart;
  HvRect whole = place_map (self, canvas, bounds);

  for (int spot = 0; spot < count_spots (chart); spot++)
    if (hv_rect_holds (place_cell (self, whole, spot), x, y))
      return spot;
  return HV_NONE;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (read_spot ((const DensityMap *) chart, spot));
}

static HvTable *
to_table (const HvChart *chart)
{
  const DensityMap *self = (const DensityMap *) chart;
  HvTable *table = hv_table_new ();

  hv_table_add_words (table, _ ("Nearest place"), "nearest_place");
  hv_table_add_figures (table, _ ("East"), "x");
  hv_table_add_figures (table, _ ("North"), "y");
  hv_table_add_figures (table, self->ramp.quantity.title, "value");
  for (int spot = 0; spot < count_spots (chart); spot++)
    {
      HvTableCell cells[] = {
        hv_cell_of_words (nearest_name (self, spot)),
        hv_cell_of_value ((HvQuantity){ 0 }, hv_map_units (centre_of (self, spot).x)),
        hv_cell_of_value ((HvQuantity){ 0 }, hv_map_units (centre_of (self, spot).y)),
        hv_cell_of_value (self->ramp.quantity, value_of (self, spot)),
      };

      hv_table_add_row (table, cells);
    }
  return table;
}

static void
clear (HvChart *chart)
{
  DensityMap *self = (DensityMap *) chart;

  g_free ((double *) self->about.values);
  hv_quantity_clear (&self->ramp.quantity);
  g_array_unref (self->cells);
  if (self->about.release != NULL)
    self->about.release (self->about.owner);
}

static const HvChartClass density_class = {
  sizeof (DensityMap), clear, measure, draw, count_spots, find_spot, describe_spot, to_table
};

HvChart *
hv_density_map_new (HvDensity density)
{
  DensityMap *self = hv_chart_new (&density_class);
  HvDensityGrid grid = hv_density_grid_for (density.map);
  HvRamp ramp = { .quantity = hv_quantity_copy (
                      (HvQuantity){ .title = density.title, .decimals = density.decimals }),
                  .range = { 0, density.most },
                  .tone = density.tone };

  self->about = density;
  self->about.title = NULL;
  self->about.values = g_memdup2 (density.values, sizeof (double) * grid.rows * grid.columns);
  self->grid = grid;
  self->cells = g_array_new (FALSE, FALSE, sizeof (int));
  for (int row = grid.rows - 1; row >= 0; row--)
    for (int cell = row * grid.columns; cell < (row + 1) * grid.columns; cell++)
      if (density.values[cell] > 0)
        {
          g_array_append_val (self->cells, cell);
          hv_range_widen (&ramp.range, density.values[cell]);
        }
  self->ramp = hv_ramp_round_out (ramp);
  return &self->parent;
}

int
hv_density_map_get_cell (const HvChart *chart, int spot)
{
  g_return_val_if_fail (chart->klass == &density_class && spot >= 0 && spot < count_spots (chart),
                        HV_NONE);

  return cell_of ((const DensityMap *) chart, spot);
}
