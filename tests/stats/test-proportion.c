#include "stats/proportion.h"

#include <glib.h>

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
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stats/wilson/gives-the-published-values", test_published_values);
  g_test_add_func ("/stats/wilson/reaches-0-and-1-exactly", test_ends_are_exact);
  return g_test_run ();
}
