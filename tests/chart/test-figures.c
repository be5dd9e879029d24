/* Figures in words, in bins and in tables. */
#include <math.h>
#include <pango/pangocairo.h>

#include "chart/direction.h"
#include "chart/histogram.h"

static void
assert_text (char *text, const char *expected)
{
  g_autoptr (GString) spaced = g_string_new (text);

  g_string_replace (spaced, "\u00a0", " ", 0);
  g_assert_cmpstr (spaced->str, ==, expected);
  g_free (text);
}

static void
test_shares (void)
{
  assert_text (hv_format_share (0), "0%");
  assert_text (hv_format_share (0.00099), "< 0.1%");
  assert_text (hv_format_share (0.001), "0.1%");
  assert_text (hv_format_share (0.999), "99.9%");
  assert_text (hv_format_share (0.99901), "> 99.9%");
  assert_text (hv_format_share (1), "100%");
  assert_text (hv_format_share (NAN), "–");
}

static void
test_signs (void)
{
  assert_text (hv_format_points (0.032), "+3.2 points");
  assert_text (hv_format_points (-0.0006), "−0.1 points");
  assert_text (hv_format_points (-0.0004), "0.0 points");
  assert_text (hv_format_value ((HvQuantity){ .kind = HV_SCALE_SECONDS }, -64.6), "−1:05");
  assert_text (hv_format_value ((HvQuantity){ .unit = "SP", .is_signed = true }, 3), "+3 SP");
}

static void
test_intervals (void)
{
  HvQuantity points = { .kind = HV_SCALE_POINTS };

  assert_text (hv_format_share_interval ((HvInterval){ 0, 0.25 }), "0% to 25.0%");
  assert_text (hv_format_interval (points, (HvInterval){ -0.012, 0.076 }), "−1.2 to +7.6 points");
  assert_text (hv_format_interval (points, (HvInterval){ -INFINITY, INFINITY }), "unbounded");
  assert_text (hv_format_interval ((HvQuantity){ 0 }, (HvInterval){ 2, INFINITY }), "2 to ∞");
  assert_text (hv_format_estimate (points, 0.01, (HvInterval){ 0, 0.02 }),
               "+1.0 points (0.0 to +2.0)");
  assert_text (hv_format_estimate (points, 0.01, (HvInterval){ NAN, 1 }), "+1.0 points");
}

static void
test_bins_hold (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int i = 0; i < 5000; i++)
    {
      bool is_whole = i % 2 == 0;
      double unit = is_whole ? 1 : pow (10, g_rand_int_range (dice, -4, 4));
      int first = g_rand_int_range (dice, -500, 500);
      double least = first * unit, most = (first + g_rand_int_range (dice, 0, 1 << i % 17)) * unit;
      HvBins bins = hv_bins_choose (least, most, (gsize) i * 20,
                                    i % 3 == 0 ? HV_SCALE_SECONDS : HV_SCALE_NUMBER, is_whole);

      g_assert_cmpint (hv_bins_find (bins, least), ==, 0);
      g_assert_cmpint (hv_bins_find (bins, most), ==, bins.count - 1);
      g_assert_cmpint (bins.count, <=, 50);
      g_assert_true (!is_whole
                     || (bins.width == round (bins.width) && bins.start == round (bins.start)));
    }
}

static void
test_bin_edges (void)
{
  HvBins bins = hv_bins_choose (0.03, 0.77, 8, HV_SCALE_NUMBER, false);

  g_assert_cmpfloat (bins.start, ==, 0);
  g_assert_cmpfloat_with_epsilon (bins.width, 0.1, 1e-12);
  g_assert_cmpint (hv_bins_find (bins, 0.2999), ==, 2);
  g_assert_cmpint (hv_bins_find (bins, 0.3), ==, 3);
  g_assert_cmpint (hv_bins_find (bins, 0.8), ==, HV_NONE);
  g_assert_cmpint (hv_bins_find (bins, -0.001), ==, HV_NONE);
  g_assert_cmpint (hv_bins_find (bins, NAN), ==, HV_NONE);
  g_assert_cmpint (hv_bins_choose (INFINITY, -INFINITY, 0, HV_SCALE_NUMBER, true).count, ==, 1);
}

static const struct
{
  const char *text;
  double number;
} rows[] = { { "=never\tever", NAN }, { "10", 10 }, { "-2", -2 }, { "ten", 10 } };

static HvTableCell
make_cell (guint row, G_GNUC_UNUSED guint column, G_GNUC_UNUSED gboolean needs_text,
           G_GNUC_UNUSED gpointer user_data)
{
  return (HvTableCell){ .text = g_strdup (rows[row].text), .number = rows[row].number };
}

static HvTable *
make_table (gconstpointer has_source)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ "Time", "time", NULL, TRUE });
  if (has_source != NULL)
    hv_table_set_source (table, G_N_ELEMENTS (rows), make_cell, NULL, NULL);
  for (guint row = 0; row < G_N_ELEMENTS (rows) && has_source == NULL; row++)
    hv_table_add_row (table, (HvTableCell[]){ make_cell (row, 0, TRUE, NULL) });
  return table;
}

static void
test_sort (gconstpointer has_source)
{
  static const guint rising[] = { 2, 1, 3, 0 }, falling[] = { 1, 3, 2, 0 };
  g_autoptr (HvTable) table = make_table (has_source);
  g_autofree guint *up = hv_table_sort (table, 0, FALSE);
  g_autofree guint *down = hv_table_sort (table, 0, TRUE);

  g_assert_cmpmem (up, sizeof rising, rising, sizeof rising);
  g_assert_cmpmem (down, sizeof falling, falling, sizeof falling);
}

static void
test_paste (void)
{
  g_autoptr (HvTable) table = make_table (NULL);

  assert_text (hv_table_to_text (table, NULL, 0), "Time\n'=never ever\n10\n-2\nten\n");
  assert_text (hv_table_to_text (table, (guint[]){ 3, 1 }, 2), "Time\nten\n10\n");
}

static void
test_pasted_quotes (void)
{
  g_autoptr (HvTable) table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ .title = "\"Big\" push" });
  hv_table_add_row (table, &(HvTableCell){ g_strdup ("6\" guns"), NAN, FALSE });
  assert_text (hv_table_to_text (table, NULL, 0), "\"\"\"Big\"\" push\"\n6\" guns\n");
}

#define TANK "\u062f\u0628\u0627\u0628\u0629" /* in Arabic */

/* How far from the left a part of the text is drawn. */
static int
place_of (const char *text, const char *part)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  PangoRectangle place;

  g_object_unref (context);
  pango_layout_set_text (layout, text, -1);
  pango_layout_index_to_pos (layout, (int) (strstr (text, part) - text), &place);
  return place.x;
}

static void
test_direction (void)
{
  const char *plain = "3 × " TANK ", 2 × Fighter";
  g_autofree char *marked = hv_text_keep_order (plain);

  g_assert_cmpint (place_of (plain, "3"), >, place_of (plain, TANK));
  g_assert_cmpint (place_of (marked, "3"), <, place_of (marked, TANK));
  g_assert_cmpint (place_of (marked, TANK), <, place_of (marked, "2"));
  g_assert_cmpint (place_of (marked, "2"), <, place_of (marked, "Fighter"));
  assert_text (hv_text_keep_order (TANK ", " TANK " A."), TANK ", " TANK " A.");
  assert_text (hv_text_keep_order ("3 × Tank, 2 × 戦車"), "3 × Tank, 2 × 戦車");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/format/only-none-and-all-read-as-none-and-all", test_shares);
  g_test_add_func ("/chart/format/what-rounds-to-zero-has-no-sign", test_signs);
  g_test_add_func ("/chart/format/an-interval-may-lack-an-end", test_intervals);
  g_test_add_func ("/chart/bins/hold-every-value-with-none-to-spare", test_bins_hold);
  g_test_add_func ("/chart/bins/an-edge-belongs-to-the-bin-above", test_bin_edges);
  g_test_add_data_func ("/chart/table/sorts-stably-with-words-last", NULL, test_sort);
  g_test_add_data_func ("/chart/table/sorts-the-same-from-a-source", rows, test_sort);
  g_test_add_func ("/chart/table/pastes-no-formula-and-no-stray-tab", test_paste);
  g_test_add_func ("/chart/table/pastes-quotation-marks-as-they-are", test_pasted_quotes);
  g_test_add_func ("/chart/direction/a-count-stays-beside-an-arabic-name", test_direction);
  return g_test_run ();
}
