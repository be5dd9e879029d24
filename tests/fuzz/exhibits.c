#include "fuzz/exhibits.h"

#include "fuzz/targets.h"

#define MOST_ROWS 8
#define CHART_WIDTH 600

static void
check_runs_behind (const HvExhibit *exhibit, int spot)
{
  if (exhibit->find_runs == NULL)
    return;

  g_autoptr (GArray) runs = hv_exhibit_find_runs (exhibit, spot);

  for (guint i = 0; i < runs->len; i++)
    {
      const HvStudy *study = hv_exhibit_get_study (exhibit, spot);
      const HvRunRef ref = g_array_index (runs, HvRunRef, i);

      g_assert_cmpuint (ref.arm, <, hv_study_count_arms (study));
      g_assert_cmpuint (ref.run, <, hv_arm_count_runs (hv_study_get_arm (study, ref.arm)));
    }
}

static void
check_table (const HvTable *table)
{
  for (guint row = 0; row < MIN (hv_table_count_rows (table), MOST_ROWS); row++)
    for (guint column = 0; column < hv_table_count_columns (table); column++)
      check_text (hv_table_get_cell (table, row, column).text);
}

static void
draw_chart (const HvChart *chart, int focus)
{
  const HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);
  HvCanvas canvas = hv_canvas_begin (cr, &theme);
  const HvRect bounds = { 0, 0, CHART_WIDTH, hv_chart_measure (chart, &canvas, CHART_WIDTH) };

  hv_chart_draw (chart, &canvas, bounds, focus);
  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  hv_canvas_end (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
check_chart (const HvExhibit *exhibit)
{
  g_autoptr (HvTable) table = hv_chart_to_table (exhibit->chart);
  const int spots = hv_chart_count_spots (exhibit->chart);

  check_table (table);
  draw_chart (exhibit->chart, spots > 0 ? spots - 1 : HV_NONE);
  if (spots > 0)
    {
      check_text (hv_chart_describe_spot (exhibit->chart, 0));
      check_runs_behind (exhibit, spots - 1);
    }
}

void
check_chapter (HvChapter *chapter)
{
  for (guint i = 0; i < chapter->exhibits->len; i++)
    {
      const HvExhibit *exhibit = chapter->exhibits->pdata[i];

      check_text (g_strdup (exhibit->title));
      check_text (g_strdup (exhibit->text));
      check_text (g_strdup (exhibit->caption));
      if (exhibit->chart != NULL)
        check_chart (exhibit);
      else if (exhibit->table != NULL && hv_table_count_rows (exhibit->table) > 0)
        {
          check_table (exhibit->table);
          check_runs_behind (exhibit, (int) hv_table_count_rows (exhibit->table) - 1);
        }
    }
  hv_chapter_free (chapter);
}
