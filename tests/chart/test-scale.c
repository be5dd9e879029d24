#include <math.h>

#include "chart/scale.h"

static void
assert_ticks (HvScaleKind kind, double low, double high, int intervals, const char *expected)
{
  HvTicks ticks = hv_scale_ticks (&(HvScale){ kind, low, high, 0, 1 }, intervals);
  g_autoptr (GString) labels = g_string_new (NULL);

  for (int i = 0; i < ticks.count; i++)
    {
      g_autofree char *label = hv_scale_format (kind, ticks.values[i], ticks.decimals);

      g_string_append_printf (labels, "%s%s", i > 0 ? " " : "", label);
    }
  g_assert_cmpstr (labels->str, ==, expected);
}

static void
test_round_ticks (void)
{
  assert_ticks (HV_SCALE_NUMBER, 0, 100, 5, "0 20 40 60 80 100");
  assert_ticks (HV_SCALE_NUMBER, 0, 100, 4, "0 50 100");
  assert_ticks (HV_SCALE_NUMBER, 0, 0.3, 3, "0.0 0.1 0.2 0.3");
  assert_ticks (HV_SCALE_NUMBER, -7, 12, 4, "−5 0 5 10");
  assert_ticks (HV_SCALE_NUMBER, 3, 3, 4, "3");
  assert_ticks (HV_SCALE_SECONDS, 0, 420, 4, "0:00 2:00 4:00 6:00");
  assert_ticks (HV_SCALE_SECONDS, 0, 90, 3, "0:00 0:30 1:00 1:30");
}

static void
test_rounding_out (void)
{
  for (int i = 0; i < 2000; i++)
    {
      double size = pow (10, g_test_rand_double_range (-3, 7));
      double low = size * g_test_rand_double_range (-2, 2);
      HvScale scale = { HV_SCALE_NUMBER, low, low + size, 0, 1 };
      int intervals = g_test_rand_int_range (1, 40);

      hv_scale_round_out (&scale, intervals);
      g_assert_cmpfloat (scale.low, <=, low + size * 1e-6);
      g_assert_cmpfloat (scale.high, >=, low + size - size * 1e-6);

      HvTicks ticks = hv_scale_ticks (&scale, intervals);

      g_assert_cmpint (ticks.count, >=, 1);
      g_assert_cmpint (ticks.count, <=, intervals + 1);
    }
}

static void
test_positions (void)
{
  HvScale upward = { HV_SCALE_NUMBER, 0, 50, 300, 100 };

  g_assert_cmpfloat (hv_scale_position (&upward, 12.5), ==, 250);
  g_assert_cmpfloat (hv_scale_value (&upward, 250), ==, 12.5);
  g_assert_cmpfloat (hv_scale_value (&upward, 301), ==, 0);
  g_assert_cmpfloat (hv_scale_value (&upward, 99), ==, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/scale/ticks-are-round-numbers", test_round_ticks);
  g_test_add_func ("/chart/scale/rounding-out-keeps-the-data-inside", test_rounding_out);
  g_test_add_func ("/chart/scale/a-position-gives-back-its-value", test_positions);
  return g_test_run ();
}
