/* The exhibits of maps, and of how they differ. */
#include "comparing.h"

#include "mapping/starter.h"
#include "report/changes.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })
#define MOVE "Granite bunker 2 moved from (236, 243) to (310, 270)"

/* Pixels to a map unit. */
#define SCALE 2
#define SIDE (400 * SCALE)

static HvMapSpec *
copy_default_map (void)
{
  return g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP)), sizeof (HvMapSpec));
}

/* Takes the description. */
static HvScenario *
new_on (HvMapSpec *spec)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) brief = new_brief_scenario ();

  g_free (spec);
  return hv_scenario_with_map (brief, map);
}

static HvMapSpec *
move_bunker (HvMapSpec *spec)
{
  spec->sides[HV_DEFENDER].posts[HV_POSTS_BUNKERS].posts[1].at = AT (310, 270);
  return spec;
}

static HvChapter *
tell_pair (HvScenario *a, HvScenario *b)
{
  g_autoptr (HvStudy) study = hv_comparison_new (a, b, &HV_DEFAULT_STUDY_SETTINGS);

  return tell (study, "summary");
}

static HvChapter *
tell_batch (HvScenario *scenario)
{
  g_autoptr (HvStudy) study = hv_batch_new (scenario, &HV_DEFAULT_STUDY_SETTINGS);

  return tell (study, "summary");
}

static void
test_pair (void)
{
  g_autoptr (HvScenario) a = new_on (copy_default_map ());
  g_autoptr (HvScenario) b = new_on (move_bunker (copy_default_map ()));
  g_autoptr (HvChapter) moved = tell_pair (a, b), back = tell_pair (b, a);
  g_autoptr (HvChapter) both = tell_pair (b, b), neither = tell_pair (a, a);

  assert_contains (find_exhibit (moved, "finding")->caption, "with Granite bunker 2 moved.");
  g_assert_cmpstr (find_exhibit (moved, "changed-map")->title, ==,
                   "How the map of B differs from that of A");
  assert_reads (read_row (moved, "map-changes", 0), "1. " MOVE);
  assert_mentions (read_row (back, "map-changes", 0), "from (310, 270) to (236, 243)");
  assert_contains (find_exhibit (both, "changed-map")->title, "“Halden Valley” as shipped");
  g_assert_null (find_exhibit (neither, "changed-map"));
  g_assert_null (find_exhibit (neither, "deployment"));
}

static void
test_alone (void)
{
  g_autoptr (HvScenario) edited = new_on (move_bunker (copy_default_map ()));
  g_autoptr (HvScenario) own = new_on (hv_map_spec_new_starter (500, 400, 3, HV_STARTER_VALLEY));
  g_autoptr (HvChapter) of_edited = tell_batch (edited), of_own = tell_batch (own);
  g_autoptr (GPtrArray) battle = hv_account_tell_battle (edited);

  assert_reads (read_row (of_edited, "map-changes", 0), "1. " MOVE);
  assert_reads (read_row (battle->pdata[0], "map-changes", 0), "1. " MOVE);
  assert_contains (find_exhibit (of_own, "deployment")->caption, "500 × 400");
  g_assert_null (find_exhibit (of_own, "map-changes"));
}

static void
draw_every_chart (const HvChapter *chapter)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 300);
  cairo_t *cr = cairo_create (surface);
  const HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  HvCanvas canvas = hv_canvas_begin (cr, &theme);

  for (guint i = 0; i < chapter->exhibits->len; i++)
    {
      const HvChart *chart = ((HvExhibit *) chapter->exhibits->pdata[i])->chart;

      if (chart != NULL)
        hv_chart_draw (chart, &canvas, (HvRect){ 0, 0, 300, 300 },
                       hv_chart_count_spots (chart) - 1);
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  hv_canvas_end (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static int
count_crossings (const HvScenario *scenario)
{
  return hv_shared_map_get_spec (hv_scenario_get_map (scenario))->crossing_count;
}

static void
test_other_map (void)
{
  HvMapSpec *spec = hv_map_spec_new_starter (700, 450, 3, HV_STARTER_VALLEY);

  spec->crossing_count--;

  g_autoptr (HvScenario) a = new_on (copy_default_map ()), b = new_on (spec);
  const HvStudySettings settings = fixed_runs (3);
  g_autoptr (HvStudy) study = run_study (hv_comparison_new (a, b, &settings), 1);
  g_autoptr (HvChapter) summary = tell (study, "summary");
  gboolean has_crossings = FALSE;

  g_assert_cmpint (count_crossings (a), !=, count_crossings (b));
  assert_contains (find_exhibit (summary, "deployment-1")->caption, "400 × 400");
  assert_contains (find_exhibit (summary, "deployment-2")->caption, "700 × 450");
  g_assert_null (find_exhibit (summary, "changed-map"));
  for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
    {
      g_autoptr (HvChapter) chapter = tell (study, info->id);
      const HvExhibit *crossings = find_exhibit (chapter, "crossings");

      draw_every_chart (chapter);
      if (crossings != NULL)
        g_assert_cmpint (hv_table_count_rows (crossings->table), ==,
                         count_crossings (a) + count_crossings (b));
      has_crossings |= crossings != NULL;
    }
  g_assert_true (has_crossings);

  g_autoptr (HvChapter) losses = tell (study, "losses");

  assert_contains (find_exhibit (losses, "attacker-loss-map-b")->caption, "a cell is 19 u across");
}

static void
test_side_by_side (void)
{
  g_autoptr (HvScenario) shipped = new_on (copy_default_map ());
  g_autoptr (HvScenario) edited = new_on (move_bunker (copy_default_map ()));
  g_autoptr (HvScenario) own = new_on (hv_map_spec_new_starter (500, 400, 3, HV_STARTER_VALLEY));
  g_autoptr (HvStudy) a = run_batch (shipped, 2), b = run_batch (edited, 2), c = run_batch (own, 2);
  g_autoptr (HvChapter) chapter =
      hv_account_tell_side_by_side ((HvStudy *[]){ a, b, c }, NULL, 3, NULL);

  assert_mentions (read_row (chapter, "batch-differences", 1), "2. With Granite bunker 2 moved|");
  assert_reads (read_row (chapter, "map-changes-2", 0), "1. " MOVE);
  assert_contains (find_exhibit (chapter, "deployment-3")->title, "Batch 3: ");
}

/* Within 10 map units of a point. */
static int
count_violet (cairo_surface_t *picture, int east, int north)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  int count = 0;

  for (int y = SIDE - (north + 10) * SCALE; y < SIDE - (north - 10) * SCALE; y++)
    for (int x = (east - 10) * SCALE; x < (east + 10) * SCALE; x++)
      {
        int red = (int) (pixels[y * SIDE + x] >> 16 & 255);
        int green = (int) (pixels[y * SIDE + x] >> 8 & 255);
        int blue = (int) (pixels[y * SIDE + x] & 255);

        count += red > green + 25 && blue > red + 25;
      }
  return count;
}

static void
test_marks (void)
{
  HvMapSpec *spec = move_bunker (copy_default_map ());

  spec->terrain_seed++;
  spec->heights = (HvHeights){ 11, 11, .hundredths[2][8] = 500 };

  g_autoptr (HvScenario) edited = new_on (spec);
  g_autoptr (HvChapter) chapter = tell_batch (edited);
  const HvChart *chart = find_exhibit (chapter, "changed-map")->chart;
  g_autoptr (HvTable) table = hv_chart_to_table (chart);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (picture);
  const HvChartTheme theme = hv_chart_theme (HV_CHART_DARK);
  const HvRect bounds = { 0, 0, SIDE, SIDE };
  HvCanvas canvas = hv_canvas_begin (cr, &theme);

  hv_chart_draw (chart, &canvas, bounds, HV_NONE);
  cairo_surface_flush (picture);
  g_assert_cmpint (count_violet (picture, 230, 240), >, 10); /* the ghost */
  g_assert_cmpint (count_violet (picture, 273, 256), >, 10); /* the arrow */
  g_assert_cmpint (count_violet (picture, 310, 270), >, 10);
  g_assert_cmpint (count_violet (picture, 320, 42), >, 10); /* the edge of the raised ground */
  g_assert_cmpint (count_violet (picture, 164, 243), ==, 0);

  /* The terrain seed is listed, but is nowhere to be pointed at. */
  g_assert_cmpuint (hv_table_count_rows (table), ==, 3);
  g_assert_cmpint (hv_chart_count_spots (chart), ==, 2);
  assert_reads (hv_chart_describe_spot (chart, 0), MOVE);
  g_assert_cmpint (hv_chart_find_spot (chart, &canvas, bounds, 236 * SCALE, 157 * SCALE), ==, 0);
  g_assert_cmpint (hv_chart_find_spot (chart, &canvas, bounds, 320 * SCALE, 320 * SCALE), ==, 1);
  g_assert_cmpint (hv_chart_find_spot (chart, &canvas, bounds, 20, 20), ==, HV_NONE);
  draw_every_chart (chapter);
  hv_canvas_end (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

void
add_map_tests (void)
{
  g_test_add_func ("/report/maps/b-is-marked-against-a", test_pair);
  g_test_add_func ("/report/maps/one-scenario-is-marked-against-the-shipped-map", test_alone);
  g_test_add_func ("/report/maps/other-sizes-and-crossings-are-told", test_other_map);
  g_test_add_func ("/report/maps/batches-are-marked-against-the-first", test_side_by_side);
  g_test_add_func ("/report/maps/marks-are-where-the-changes-are", test_marks);
}
