/* Each method against values from outside: published examples and standard tables. */
#include "stats/distributions.h"
#include "stats/mean.h"
#include "stats/paired.h"
#include "stats/proportion.h"

#include <glib.h>
#include <math.h>

#define assert_interval(interval, expected_low, expected_high, epsilon)                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpfloat_with_epsilon ((interval).low, expected_low, epsilon);                        \
    g_assert_cmpfloat_with_epsilon ((interval).high, expected_high, epsilon);                      \
  }                                                                                                \
  G_STMT_END

/* The examples of Newcombe (1998), to their four decimals. */
static void
test_published_values (void)
{
  static const struct
  {
    size_t wins, runs;
    HvInterval expected;
  } cases[] = {
    { 81, 263, { 0.2553, 0.3662 } },
    { 15, 148, { 0.0624, 0.1605 } },
    { 0, 20, { 0, 0.1611 } },
    { 1, 29, { 0.0061, 0.1718 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      HvInterval interval = hv_wilson_interval (cases[i].wins, cases[i].runs);

      g_assert_cmpfloat_with_epsilon (interval.low, cases[i].expected.low, 0.00005);
      g_assert_cmpfloat_with_epsilon (interval.high, cases[i].expected.high, 0.00005);
    }
}

static void
test_ends_are_exact (void)
{
  for (size_t runs = 0; runs < 500; runs++)
    {
      g_assert_cmpfloat (hv_wilson_interval (0, runs).low, ==, 0);
      g_assert_cmpfloat (hv_wilson_interval (runs, runs).high, ==, 1);
      g_assert_cmpfloat (hv_proportion_sequence (0, runs, 920).low, ==, 0);
      g_assert_cmpfloat (hv_proportion_sequence (runs, runs, 920).high, ==, 1);
    }
}

static double
half_width_at_even_odds (size_t runs)
{
  HvInterval interval = hv_proportion_sequence (runs / 2, runs, hv_proportion_tuning (0.05));

  return (interval.high - interval.low) / 2;
}

static void
test_sequence_values (void)
{
  assert_interval (hv_proportion_sequence (700, 1000, 100), 0.651629, 0.745949, 1e-6);
  assert_interval (hv_proportion_sequence (15, 50, 50), 0.129556, 0.511896, 1e-6);
  g_assert_cmpfloat (half_width_at_even_odds (900), >, 0.05);
  g_assert_cmpfloat (half_width_at_even_odds (925), <=, 0.05);
}

static void
test_newcombe_values (void)
{
  const HvPairCounts clear = { 20, 12, 2, 16 }, small = { 1, 1, 7, 12 }, close = { 59, 6, 16, 80 };

  assert_interval (hv_newcombe_interval (clear, HV_ALPHA), 0.0562, 0.3292, 0.00005);
  assert_interval (hv_newcombe_interval (small, HV_ALPHA), -0.507, -0.026, 0.0005);
  assert_interval (hv_newcombe_interval (close, HV_ALPHA), -0.1186, -0.0046, 0.00005);

  double p_value = hv_newcombe_p_value (close);

  g_assert_cmpfloat (p_value, <, HV_ALPHA);
  g_assert_cmpfloat_with_epsilon (hv_newcombe_interval (close, p_value).high, 0, 1e-6);
  g_assert_cmpfloat (hv_newcombe_p_value ((HvPairCounts){ 30, 0, 0, 20 }), ==, 1);
}

static void
test_critical_values (void)
{
  g_assert_cmpfloat_with_epsilon (hv_normal_critical (0.05), 1.959963984540054, 1e-12);
  g_assert_cmpfloat_with_epsilon (hv_normal_critical (0.001), 3.290527, 1e-6);
  g_assert_cmpfloat_with_epsilon (hv_student_critical (0.05, 1), 12.7062, 1e-4);
  g_assert_cmpfloat_with_epsilon (hv_student_critical (0.05, 10), 2.2281, 1e-4);
  g_assert_cmpfloat_with_epsilon (hv_student_critical (0.01, 30), 2.7500, 1e-4);
  g_assert_cmpfloat_with_epsilon (hv_student_critical (0.05, 999999), 1.95997, 1e-5);
}

/* The extra hours of sleep in Student (1908). */
static void
test_paired_t (void)
{
  static const double gains[] = { 1.2, 2.4, 1.3, 1.3, 0, 1.0, 1.8, 0.8, 4.6, 1.4 };
  HvMoments moments = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (gains); i++)
    {
      g_assert_cmpint (isinf (hv_mean_interval (&moments, HV_ALPHA).high) != 0, ==, i < 2);
      hv_moments_add (&moments, gains[i]);
    }
  assert_interval (hv_mean_interval (&moments, HV_ALPHA), 0.7001142, 2.4598858, 1e-7);
  g_assert_cmpfloat_with_epsilon (hv_mean_p_value (&moments), 0.002833, 1e-6);
  g_assert_cmpfloat (moments.least, ==, 0);
  g_assert_cmpfloat (moments.most, ==, 4.6);
}

static void
test_mean_sequence (void)
{
  HvMoments moments = { 0 }, zeros = { 0 };

  for (int i = 0; i < 60; i++)
    {
      g_assert_cmpint (isinf (hv_mean_sequence (&moments, HV_ALPHA).high) != 0, ==,
                       i < HV_MEAN_SEQUENCE_MIN_COUNT);
      hv_moments_add (&moments, i % 5 - 1.4);
      hv_moments_add (&zeros, 0);
    }
  g_assert_cmpfloat_with_epsilon (
      hv_mean_sequence (&moments, hv_mean_sequence_p_value (&moments)).low, 0, 1e-9);
  g_assert_cmpfloat (hv_mean_sequence_p_value (&zeros), ==, 1);
  g_assert_cmpfloat (hv_mean_p_value (&zeros), ==, 1);
}

static void
test_holm (void)
{
  static const double p_values[] = { 0.01, 0.04, 0.03, 0.005, 0.6, 0.01 };
  static const double expected[] = { 0.05, 0.09, 0.09, 0.03, 0.6, 0.05 };
  double adjusted[G_N_ELEMENTS (p_values)];

  hv_holm_adjust (p_values, G_N_ELEMENTS (p_values), adjusted);
  for (gsize i = 0; i < G_N_ELEMENTS (p_values); i++)
    g_assert_cmpfloat_with_epsilon (adjusted[i], expected[i], 1e-12);
}

static void
test_quantiles (void)
{
  static const double sorted[] = { 1, 2, 4, 8 };

  g_assert_cmpfloat (hv_quantile (sorted, 4, 0), ==, 1);
  g_assert_cmpfloat (hv_quantile (sorted, 4, 0.5), ==, 3);
  g_assert_cmpfloat (hv_quantile (sorted, 4, 1), ==, 8);
  g_assert_cmpfloat (hv_quantile (sorted, 1, 0.5), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stats/wilson/gives-the-published-values", test_published_values);
  g_test_add_func ("/stats/wilson/reaches-0-and-1-exactly", test_ends_are_exact);
  g_test_add_func ("/stats/sequence/gives-the-published-values", test_sequence_values);
  g_test_add_func ("/stats/newcombe/gives-the-published-values", test_newcombe_values);
  g_test_add_func ("/stats/distributions/match-the-tables", test_critical_values);
  g_test_add_func ("/stats/mean/gives-the-paired-t-of-student", test_paired_t);
  g_test_add_func ("/stats/mean/the-sequence-waits-and-matches-its-p-value", test_mean_sequence);
  g_test_add_func ("/stats/holm/steps-down-and-never-falls", test_holm);
  g_test_add_func ("/stats/quantile/interpolates-within-the-sample", test_quantiles);
  return g_test_run ();
}
