#include "chart/battle-chart.h"
#include "formats/shipped.h"

#define WIDTH 480
#define HEIGHT 240

typedef struct
{
  guint32 pixels[HEIGHT][WIDTH];
  HvPlot plot;
} Picture;

static Picture *
draw_in (const HvLineChart *chart, HvChartFocus focus, HvRect bounds)
{
  Picture *picture = g_new0 (Picture, 1);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) picture->pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, sizeof picture->pixels[0]);
  cairo_t *cr = cairo_create (surface);
  HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  HvCanvas canvas = hv_canvas_begin (cr, &theme);

  picture->plot = hv_line_chart_draw (chart, &canvas, bounds, focus);
  hv_canvas_end (&canvas);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return picture;
}

static Picture *
draw (const HvLineChart *chart, HvChartFocus focus)
{
  return draw_in (chart, focus, (HvRect){ 0, 0, WIDTH, HEIGHT });
}

static guint32
opacity_at (const Picture *picture, double x, double y)
{
  return picture->pixels[(int) hv_scale_position (&picture->plot.y, y)]
                        [(int) hv_scale_position (&picture->plot.x, x)]
         >> 24;
}

static gboolean
look_alike (const Picture *a, const Picture *b)
{
  return memcmp (a->pixels, b->pixels, sizeof a->pixels) == 0;
}

/* A level line at 33 for 80 of 100 seconds, with night from 50 on. */
static HvLineChart *
level_chart (void)
{
  HvLineChart *chart =
      hv_line_chart_new ("<b>Title", "%", (HvChartAxis){ .kind = HV_SCALE_SECONDS, .high = 100 },
                         (HvChartAxis){ .kind = HV_SCALE_NUMBER, .high = 100 });

  hv_line_chart_add_line (chart, "Line", HV_ATTACKER, false);
  for (int second = 0; second <= 80; second++)
    hv_line_chart_add_row (chart, second, &(double){ 33 }, second > 50);
  return chart;
}

static void
test_lines_and_shade (void)
{
  g_autoptr (HvLineChart) chart = level_chart ();
  g_autofree Picture *picture = draw (chart, (HvChartFocus){ 25, NAN });

  g_assert_cmpuint (opacity_at (picture, 12, 33), ==, 255);
  g_assert_cmpuint (opacity_at (picture, 42, 33), <, 128);
  g_assert_cmpuint (opacity_at (picture, 42, 33), >, 0);
  g_assert_cmpuint (opacity_at (picture, 90, 33), ==, 0);
  g_assert_cmpuint (opacity_at (picture, 48, 65), ==, 0);
  g_assert_cmpuint (opacity_at (picture, 52, 65), >, 0);
}

static void
test_readout (void)
{
  g_autoptr (HvLineChart) chart = level_chart ();
  g_autofree Picture *plain = draw (chart, HV_NO_FOCUS);
  g_autofree Picture *on_data = draw (chart, (HvChartFocus){ NAN, 40 });
  g_autofree Picture *beyond = draw (chart, (HvChartFocus){ NAN, 95 });

  g_assert_false (look_alike (plain, on_data));
  g_assert_true (look_alike (plain, beyond));
}

static void
test_cramped (void)
{
  g_autoptr (HvLineChart) chart = level_chart ();

  for (int size = 0; size < 120; size += 7)
    {
      g_autofree Picture *picture =
          draw_in (chart, (HvChartFocus){ 10, 40 }, (HvRect){ 0, 0, size, size });

      g_assert_cmpfloat (picture->plot.area.width, >=, 1);
      g_assert_cmpfloat (picture->plot.area.height, >=, 1);
    }
}

/* A battle in which Ember has `amount` of everything, and a wave that only Ember knows of. */
static Picture *
draw_battle (HvBattleChartKind kind, int viewer, int32_t amount)
{
  HvSample samples[2] = { { .step = 0 }, { .step = HV_SECONDS (200) } };
  HvEvent wave = { .step = amount / 10,
                   .kind = HV_EVENT_WAVE,
                   .side = HV_ATTACKER,
                   .crossing = HV_NONE,
                   .known_to = 1 << HV_ATTACKER };
  HvBattleRecord record = { hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO)),
                            samples,
                            G_N_ELEMENTS (samples),
                            &wave,
                            1,
                            viewer };

  samples[1].sides[HV_ATTACKER].strength_pct = amount;
  samples[1].sides[HV_ATTACKER].depot_sp = amount * 100;
  samples[1].sides[HV_ATTACKER].forward_sp = amount * 100;

  g_autoptr (HvLineChart) chart = hv_battle_chart_new (kind, &record);

  return draw (chart, HV_NO_FOCUS);
}

static void
test_no_leaks (void)
{
  for (int kind = 0; kind < HV_BATTLE_CHART_COUNT; kind++)
    for (int viewer = HV_NONE; viewer < HV_SIDE_COUNT; viewer++)
      {
        g_autofree Picture *weak = draw_battle (kind, viewer, 10000);
        g_autofree Picture *strong = draw_battle (kind, viewer, 90000);

        g_assert_cmpint (look_alike (weak, strong), ==, viewer == HV_DEFENDER);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/line/the-future-is-faded-and-night-shaded", test_lines_and_shade);
  g_test_add_func ("/chart/line/it-reads-out-only-where-there-is-data", test_readout);
  g_test_add_func ("/chart/line/it-draws-at-any-size", test_cramped);
  g_test_add_func ("/chart/battle/a-side-learns-nothing-of-the-other", test_no_leaks);
  return g_test_run ();
}
