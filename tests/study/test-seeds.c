#include "study/seeds.h"

#include <glib.h>

#define RUNS 100000

static const int32_t study_seeds[] = { 1, 2, 1337, HV_SEED_COUNT };

static GHashTable *
collect_seeds (int32_t study_seed)
{
  GHashTable *seeds = g_hash_table_new (NULL, NULL);

  for (size_t run = 0; run < RUNS; run++)
    {
      int32_t seed = hv_seed_for_run (study_seed, run);

      g_assert_cmpint (seed, >=, 1);
      g_assert_cmpint (seed, <=, HV_SEED_COUNT);
      g_hash_table_add (seeds, GINT_TO_POINTER (seed));
    }
  return seeds;
}

static void
test_first_run (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (study_seeds); i++)
    g_assert_cmpint (hv_seed_for_run (study_seeds[i], 0), ==, study_seeds[i]);
}

static void
test_no_repeats (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (study_seeds); i++)
    {
      g_autoptr (GHashTable) seeds = collect_seeds (study_seeds[i]);

      g_assert_cmpuint (g_hash_table_size (seeds), ==, RUNS);
    }
}

/* Two random samples of this size share five seeds on average. */
static void
test_separate_samples (void)
{
  g_autoptr (GHashTable) first = collect_seeds (1);
  const int32_t others[] = { 2, hv_seed_for_run (1, 1) };

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      int shared = 0;

      for (size_t run = 0; run < RUNS; run++)
        shared += g_hash_table_contains (first, GINT_TO_POINTER (hv_seed_for_run (others[i], run)));
      g_assert_cmpint (shared, <, 25);
    }
}

/* Worked out from the manual's formula. Saved results rely on these. */
static void
test_documented_formula (void)
{
  g_assert_cmpint (hv_seed_for_run (1337, 1), ==, 1852656670);
  g_assert_cmpint (hv_seed_for_run (1337, 999999), ==, 11588990);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/seeds/run-0-has-the-seed-of-the-study", test_first_run);
  g_test_add_func ("/study/seeds/are-legal-and-never-repeat", test_no_repeats);
  g_test_add_func ("/study/seeds/two-studies-are-separate-samples", test_separate_samples);
  g_test_add_func ("/study/seeds/follow-the-documented-formula", test_documented_formula);
  return g_test_run ();
}
