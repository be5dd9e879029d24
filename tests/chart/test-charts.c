#include <cairo-pdf.h>
#include <math.h>

#include "chart/bar-chart.h"
#include "chart/density-map.h"
#include "chart/histogram.h"
#include "chart/outcome-chart.h"
#include "chart/tone.h"
#include "chart/xy-chart.h"
#include "formats/shipped.h"
#include "samples.h"

#define MARGIN 24

/* A ring about a point on the edge, or the tail of a letter, may stray so far. */
#define OVERHANG 2

typedef struct
{
  HvChartTheme theme;
  cairo_surface_t *image;
  HvCanvas canvas;
  HvRect bounds;
} Sheet;

static void
sheet_free (Sheet *sheet)
{
  hv_canvas_end (&sheet->canvas);
  cairo_destroy (sheet->canvas.cr);
  cairo_surface_destroy (sheet->image);
  g_free (sheet);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sheet, sheet_free)

static Sheet *
blank_sheet (double width, double height)
{
  Sheet *sheet = g_new (Sheet, 1);

  sheet->theme = hv_chart_theme (HV_CHART_LIGHT);
  sheet->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) width + 2 * MARGIN,
                                             (int) height + 2 * MARGIN);
  sheet->canvas = hv_canvas_begin (cairo_create (sheet->image), &sheet->theme);
  sheet->bounds = (HvRect){ MARGIN, MARGIN, width, height };
  return sheet;
}

static Sheet *
draw (const HvChart *chart, double width, int focus)
{
  g_autoptr (Sheet) ruler = blank_sheet (0, 0);
  Sheet *sheet = blank_sheet (width, hv_chart_measure (chart, &ruler->canvas, width));

  hv_chart_draw (chart, &sheet->canvas, sheet->bounds, focus);
  g_assert_cmpint (cairo_status (sheet->canvas.cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (sheet->image);
  return sheet;
}

static guint32
pixel_at (const Sheet *sheet, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (sheet->image);

  return pixels[y * cairo_image_surface_get_width (sheet->image) + x];
}

static int
find (const HvChart *chart, Sheet *sheet, double x, double y)
{
  return hv_chart_find_spot (chart, &sheet->canvas, sheet->bounds, x, y);
}

static void
assert_within_bounds (const Sheet *sheet, Data data)
{
  int width = cairo_image_surface_get_width (sheet->image),
      height = cairo_image_surface_get_height (sheet->image);
  int edge = MARGIN - OVERHANG;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        if (x == edge && y >= edge && y < height - edge)
          x = width - edge;
        if (pixel_at (sheet, x, y) != 0)
          {
            g_test_fail_printf ("Data %d is drawn at %d, %d of %g by %g", data, x - MARGIN,
                                y - MARGIN, sheet->bounds.width, sheet->bounds.height);
            return;
          }
      }
}

static void
test_bounds (gconstpointer sample)
{
  for (Data data = 0; data < DATA_COUNT; data++)
    {
      g_autoptr (HvChart) chart = ((const Sample *) sample)->make (data);
      g_autoptr (Sheet) narrow = draw (chart, 240, hv_chart_count_spots (chart) - 1);
      g_autoptr (Sheet) wide = draw (chart, 1100, 0);

      assert_within_bounds (narrow, data);
      assert_within_bounds (wide, data);
      g_assert_cmpint (find (chart, wide, 0, 0), ==, HV_NONE);
    }
}

static void
assert_is_fit_to_read (const char *text)
{
  g_assert_false (text != NULL && g_regex_match_simple ("\\b(nan|inf|null)\\b", text, 0, 0));
}

static void
test_words (gconstpointer sample)
{
  for (Data data = 0; data < DATA_COUNT; data++)
    {
      HvChart *chart = ((const Sample *) sample)->make (data);
      g_autoptr (HvTable) table = hv_chart_to_table (chart);

      g_assert_cmpint (hv_table_count_rows (table), >=, hv_chart_count_spots (chart));
      for (int spot = 0; spot < MIN (hv_chart_count_spots (chart), 20); spot++)
        {
          g_autofree char *text = hv_chart_describe_spot (chart, spot);

          g_assert_cmpstr (text, >, "");
          assert_is_fit_to_read (text);
        }
      hv_chart_unref (chart);

      g_autofree char *text = hv_table_to_text (table, NULL, 0);

      assert_is_fit_to_read (text);
    }
}

/* The middle of all that is drawn in exactly a tone's colour, which must be something. */
static void
locate (const Sheet *sheet, HvTone tone, double *x, double *y)
{
  g_autoptr (Sheet) swatch = blank_sheet (0, 0);
  int count = 0;

  hv_tone_fill (&swatch->canvas, tone, (HvRect){ 0, 0, 1, 1 });
  cairo_surface_flush (swatch->image);
  *x = *y = 0;
  for (int row = MARGIN; row < MARGIN + sheet->bounds.height; row++)
    for (int column = MARGIN; column < MARGIN + sheet->bounds.width; column++)
      if (pixel_at (sheet, column, row) == pixel_at (swatch, 0, 0))
        {
          *x += column + 0.5;
          *y += row + 0.5;
          count++;
        }
  g_assert_cmpint (count, >, 0);
  *x /= count;
  *y /= count;
}

static void
assert_found_by_colour (const HvChart *chart, HvTone tone, int spot, const char *description)
{
  g_autofree char *text = hv_chart_describe_spot (chart, spot);

  g_assert_cmpstr (text, ==, description);
  for (int width = 240; width <= 1100; width += 430)
    {
      g_autoptr (Sheet) sheet = draw (chart, width, HV_NONE);
      double x, y;

      locate (sheet, tone, &x, &y);
      g_assert_cmpint (find (chart, sheet, x, y), ==, spot);
    }
}

static void
test_point_found (void)
{
  g_autoptr (HvChart) chart =
      hv_xy_chart_new ((HvQuantity){ .title = "Tanks" }, (HvQuantity){ .unit = "SP" });

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .style = HV_XY_LINE });
  for (int i = 0; i < 10; i++)
    hv_xy_chart_add_point (chart, (HvXyPoint){ .x = i, .y = i });
  hv_xy_chart_add_layer (chart, (HvXyLayer){ .style = HV_XY_POINTS, .tone = HV_TONE_B });
  hv_xy_chart_add_point (chart, (HvXyPoint){ .x = 3, .y = 7, .outer = { 6, 8 } });
  assert_found_by_colour (chart, HV_TONE_B, 10, "Tanks: 3; 7\u00a0SP (6 to 8)");
}

static void
test_bin_found (void)
{
  g_autoptr (HvChart) chart =
      hv_histogram_new ((HvQuantity){ 0 }, (HvBins){ 10, 5, 3, true }, HV_HISTOGRAM_STACKED);

  hv_histogram_add_series (chart, NULL, HV_TONE_ATTACKER, (guint[]){ 0, 0, 6 });
  hv_histogram_add_series (chart, NULL, HV_TONE_DEFENDER, (guint[]){ 0, 0, 2 });
  assert_found_by_colour (chart, HV_TONE_ATTACKER, 4, "20 to 24; 6 runs (75.0%)");
  assert_found_by_colour (chart, HV_TONE_DEFENDER, 5, "20 to 24; 2 runs (25.0%)");
}

static void
test_bar_found (void)
{
  for (HvBarStyle style = HV_BARS_GROUPED; style <= HV_BARS_FOREST; style++)
    {
      g_autoptr (HvChart) chart = hv_bar_chart_new (style, NULL, (HvQuantity){ 0 });

      hv_bar_chart_add_series (chart, "A", HV_TONE_A);
      hv_bar_chart_add_series (chart, "B", HV_TONE_B);
      hv_bar_chart_add_row (chart, "Bridge",
                            (HvBar[]){ { .value = 1 }, { .value = -2, .tone = HV_TONE_DEFENDER } });
      hv_bar_chart_add_row (
          chart, "Ford of a long name",
          (HvBar[]){ { .value = 3, .remark = "late", .tone = HV_TONE_ATTACKER }, { .value = 4 } });
      assert_found_by_colour (chart, HV_TONE_DEFENDER, 1, "Bridge; B: \u22122");
      assert_found_by_colour (chart, HV_TONE_ATTACKER, 2, "Ford of a long name; A: 3; late");
    }
}

static void
test_sliver_found (void)
{
  g_autoptr (HvChart) chart = hv_outcome_chart_new ();

  hv_outcome_chart_add_row (chart, NULL, (guint[]){ 1, 99999, 0 }, (HvInterval){ 0, 0 });

  g_autoptr (Sheet) sheet = draw (chart, 600, HV_NONE);
  g_autofree char *text = hv_chart_describe_spot (chart, HV_SEGMENT_ATTACKER_WON);
  guint32 sliver = pixel_at (sheet, MARGIN, MARGIN + 30);

  g_assert_cmpstr (text, ==, "Attacker won; 1 run (<\u00a00.1%)");
  g_assert_cmpuint (sliver >> 16 & 255, >, 2 * (sliver & 255));
  g_assert_cmpint (find (chart, sheet, MARGIN, MARGIN + 30), ==, HV_SEGMENT_ATTACKER_WON);
  g_assert_cmpint (find (chart, sheet, MARGIN + 599, MARGIN + 30), ==, HV_SEGMENT_TIMED_OUT);
}

/* The top of the place where a spot is found is the top of its frame. */
static void
test_cell_found (gconstpointer sample)
{
  g_autoptr (HvChart) chart = ((const Sample *) sample)->make (DATA_ORDINARY);
  g_autoptr (Sheet) plain = draw (chart, 500, HV_NONE);
  int x = MARGIN + 260, y = MARGIN + (int) (plain->bounds.height * 0.42);
  int spot = find (chart, plain, x + 0.5, y + 0.5);

  g_assert_cmpint (spot, !=, HV_NONE);

  g_autoptr (Sheet) focused = draw (chart, 500, spot);

  while (find (chart, plain, x + 0.5, y - 0.5) == spot)
    y--;
  g_assert_cmpuint (pixel_at (focused, x, y + 1) & 255, <, 120);
  g_assert_cmphex (pixel_at (focused, x, y + 1), !=, pixel_at (plain, x, y + 1));
}

static void
note_release (gpointer count)
{
  ++*(int *) count;
}

static void
test_density_cells (void)
{
  const HvMap *map =
      hv_setup_map (hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO)));
  HvDensityGrid grid = hv_density_grid_for (map);
  int last = grid.rows * grid.columns - 1, releases = 0;
  g_autofree double *values = g_new0 (double, last + 1);

  values[hv_density_grid_find (grid, 0, 0)] = values[hv_density_grid_find (grid, 1, 1)] = 1;

  HvChart *chart = hv_density_map_new (
      (HvDensity){ .map = map, .values = values, .owner = &releases, .release = note_release });

  g_assert_cmpint (hv_chart_count_spots (chart), ==, 2);
  g_assert_cmpint (hv_density_map_get_cell (chart, 0), ==, last);
  g_assert_cmpint (hv_density_map_get_cell (chart, 1), ==, 0);
  g_assert_cmpint (releases, ==, 0);
  hv_chart_unref (chart);
  g_assert_cmpint (releases, ==, 1);
}

static cairo_status_t
count_bytes (void *size, G_GNUC_UNUSED const unsigned char *bytes, unsigned length)
{
  *(gsize *) size += length;
  return CAIRO_STATUS_SUCCESS;
}

static void
test_crowd (void)
{
  g_autoptr (HvChart) chart = make_crowd (100000);
  HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  gsize size = 0;

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .style = HV_XY_STEPS });
  for (int i = 0; i < 100000; i++)
    hv_xy_chart_add_point (chart, (HvXyPoint){ .x = 100 + i / 500.0, .y = 100 + 50 * sin (i) });
  hv_xy_chart_add_layer (chart, (HvXyLayer){ .style = HV_XY_POINTS, .tone = HV_TONE_B });
  hv_xy_chart_add_point (chart, (HvXyPoint){ .x = 390, .y = 1700 });
  assert_found_by_colour (chart, HV_TONE_B, 200000,
                          "Duration: 6:30; Supplies consumed: 1700\u00a0SP");

  cairo_surface_t *page = cairo_pdf_surface_create_for_stream (count_bytes, &size, 666, 320);
  HvCanvas canvas = hv_canvas_begin (cairo_create (page), &theme);

  hv_chart_draw (chart, &canvas, (HvRect){ 0, 0, 666, 320 }, HV_NONE);
  hv_canvas_end (&canvas);
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (page);
  g_test_message ("%" G_GSIZE_FORMAT " bytes", size);
  g_assert_cmpuint (size, <, 150000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Sample *sample = samples; sample->name != NULL; sample++)
    {
      g_autofree char *bounds = g_strdup_printf ("/chart/%s/stays-within-its-bounds", sample->name);
      g_autofree char *words = g_strdup_printf ("/chart/%s/tells-its-data-in-words", sample->name);
      g_autofree char *cell =
          g_strdup_printf ("/chart/%s/a-cell-is-found-where-it-is-framed", sample->name);

      g_test_add_data_func (bounds, sample, test_bounds);
      g_test_add_data_func (words, sample, test_words);
      if (g_strv_contains ((const char *[]){ "strategies", "sweep", "density", NULL },
                           sample->name))
        g_test_add_data_func (cell, sample, test_cell_found);
    }
  g_test_add_func ("/chart/spots/a-point-is-found-where-it-is-drawn", test_point_found);
  g_test_add_func ("/chart/spots/a-bin-is-found-where-it-is-drawn", test_bin_found);
  g_test_add_func ("/chart/spots/a-bar-is-found-where-it-is-drawn", test_bar_found);
  g_test_add_func ("/chart/spots/one-win-in-very-many-is-seen-and-found", test_sliver_found);
  g_test_add_func ("/chart/density/numbers-cells-and-releases-its-map", test_density_cells);
  g_test_add_func ("/chart/scatter/a-crowd-makes-a-small-page", test_crowd);
  return g_test_run ();
}
