/* The search on made-up curves, where the best level is known. */
#include "study/homing.h"

#include <math.h>

#define SEARCHES 200
#define RUNS 200
#define TARGET 0.5

typedef struct
{
  const char *name;
  double (*chance) (double x); /* x is from 0 to 1 */
  guint levels;
  gboolean is_ordered;
  double slack;  /* by which an answer may miss more than the best level does */
  guint percent; /* of searches that must end within that */
} Curve;

typedef struct
{
  const Curve *curve;
  guint32 seed;
  gsize *had; /* by level */
  gsize spent;
  guint calls_left;
} Bench;

static double
rising (double x)
{
  return 1 / (1 + exp (-8 * (x - 0.37)));
}

static double
falling (double x)
{
  return 0.95 - 0.8 * x;
}

static double
cliff (double x)
{
  return 1 / (1 + exp (-150 * (x - 0.81)));
}

static double
hump (double x)
{
  return 0.1 + 0.7 * exp (-30 * pow (x - 0.45, 2));
}

static double
low_peak (double x)
{
  return 0.05 + 0.33 * exp (-100 * pow (x - 0.56, 2));
}

static double
too_low (double x)
{
  return 0.3 * x;
}

static double
jumbled (double x)
{
  return (const double[]){ 0.9, 0.3, 0.75, 0.53, 0.1 }[(int) round (4 * x)];
}

static double
flat (G_GNUC_UNUSED double x)
{
  return 0.2;
}

static const Curve curves[] = {
  { "coarse-and-rising", rising, 17, TRUE, 0, 85 },
  { "coarse-and-falling", falling, 9, TRUE, 0.03, 85 },
  { "fine-and-rising", rising, 1000, TRUE, 0.05, 85 },
  { "fine-and-falling", falling, 1000, TRUE, 0.05, 85 },
  { "a-cliff", cliff, 1000, TRUE, 0.05, 80 },
  { "a-step", cliff, 25, TRUE, 0.04, 90 },
  { "a-hump", hump, 200, TRUE, 0.05, 80 },
  { "a-peak-short-of-the-target", low_peak, 200, TRUE, 0.05, 85 },
  { "out-of-reach", too_low, 17, TRUE, 0.05, 85 },
  { "choices", jumbled, 5, FALSE, 0, 95 },
};

static double
chance_at (const Curve *curve, guint level)
{
  return curve->chance ((double) level / MAX (curve->levels - 1, 1));
}

static double
draw (guint32 seed, guint32 level, guint32 run)
{
  guint64 bits = ((guint64) seed << 40) + ((guint64) level << 20) + run;

  for (int i = 0; i < 3; i++)
    bits = (bits ^ (bits >> 31)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  return (double) (bits >> 11) / (double) (G_GUINT64_CONSTANT (1) << 53);
}

/* Half of the seeds are as lucky at every level, unless the key is one that changes nothing. */
static gboolean
measure (const guint *levels, guint count, gsize runs, HvMeasure *measures, gpointer user_data)
{
  Bench *bench = user_data;

  for (guint i = 0; i < count; i++)
    {
      double wins = 0, chance = chance_at (bench->curve, levels[i]);

      g_assert_cmpuint (levels[i], <, bench->curve->levels);
      g_assert_cmpuint (runs, >=, bench->had[levels[i]]);
      for (guint32 run = 0; run < runs; run++)
        wins += draw (bench->seed, run % 2 == 0 || bench->curve->chance == flat ? 0 : levels[i] + 1,
                      run)
                < chance;
      measures[i].mean = wins / (double) runs;
      measures[i].error = sqrt (measures[i].mean * (1 - measures[i].mean) / (double) runs);
      bench->spent += runs - bench->had[levels[i]];
      bench->had[levels[i]] = runs;
    }
  return --bench->calls_left > 0;
}

/* Returns G_MAXUINT if it was stopped. Every search is held to its budget. */
static guint
search (const Curve *curve, guint32 seed, gsize runs, guint calls)
{
  g_autofree gsize *had = g_new0 (gsize, curve->levels);
  Bench bench = { curve, seed, had, 0, calls };
  const HvHoming homing = {
    curve->levels, curve->is_ordered, seed % curve->levels, TARGET, runs, measure, &bench
  };
  guint level = G_MAXUINT;
  gboolean is_found = hv_homing_search (&homing, &level);

  g_assert_cmpint (is_found, ==, bench.calls_left > 0);
  g_assert_cmpuint (bench.spent, <=, hv_homing_count_runs (&homing));
  return level;
}

static void
test_curve (gconstpointer data)
{
  const Curve *curve = data;
  double least_miss = 1;
  guint good = 0;

  for (guint level = 0; level < curve->levels; level++)
    least_miss = MIN (least_miss, fabs (chance_at (curve, level) - TARGET));
  for (guint32 seed = 0; seed < SEARCHES; seed++)
    good += fabs (chance_at (curve, search (curve, seed, RUNS, G_MAXUINT)) - TARGET)
            <= least_miss + curve->slack;
  g_test_message ("%u of %d", good, SEARCHES);
  g_assert_cmpuint (good * 100, >=, curve->percent * SEARCHES);
}

static void
test_flat (void)
{
  for (guint32 start = 0; start < 40; start++)
    g_assert_cmpuint (search (&(Curve){ .chance = flat, .levels = 40, .is_ordered = TRUE }, start,
                              RUNS, G_MAXUINT),
                      ==, start);
}

static void
test_small_sizes (void)
{
  for (guint levels = 1; levels < 14; levels++)
    for (gsize runs = 1; runs < 20; runs++)
      g_assert_cmpuint (search (&(Curve){ .chance = rising, .levels = levels, .is_ordered = TRUE },
                                (guint32) runs, runs, G_MAXUINT),
                        <, levels);
}

static void
test_stop (void)
{
  for (guint calls = 1; calls <= HV_HOMING_STAGES; calls++)
    g_assert_cmpuint (search (&curves[2], 1, RUNS, calls), ==, G_MAXUINT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (curves); i++)
    {
      g_autofree char *path = g_strconcat ("/homing/it-ends-near-the-best/", curves[i].name, NULL);

      g_test_add_data_func (path, &curves[i], test_curve);
    }
  g_test_add_func ("/homing/a-key-that-changes-nothing-keeps-its-value", test_flat);
  g_test_add_func ("/homing/the-smallest-searches-keep-to-their-budget", test_small_sizes);
  g_test_add_func ("/homing/a-stopped-search-has-no-answer", test_stop);
  return g_test_run ();
}
