#include "soak/soak.h"

#include <math.h>
#include <stdio.h>

static const struct
{
  const char *name;
  void (*run) (void);
} parts[] = {
  { "contest", soak_contest },
  { "unopposed", soak_unopposed },
  { "jams", soak_jams },
  { "strategies", soak_strategies },
  { "adaptive-attack", soak_adaptive_attack },
  { "adaptive-defence", soak_adaptive_defence },
  { "more-helps", soak_more_helps },
  { "lanchester", soak_lanchester },
  { "scenarios", soak_scenarios },
  { "shipped-maps", soak_shipped_maps },
  { "starters", soak_starters },
  { "invariants-1", soak_invariants_1 },
  { "invariants-2", soak_invariants_2 },
  { "reference", soak_reference },
  { "endurance", soak_endurance },
  { "maps", soak_maps },
  { "search", soak_search },
  { "optimiser", soak_optimiser },
};

static int misses;

void
verdict (gboolean is_met, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  printf ("%s %s\n", is_met ? "met:   " : "MISSED:", text);
  misses += !is_met;
}

typedef struct
{
  void (*work) (int index, gpointer data);
  gpointer data;
} Chore;

static void
do_chore (gpointer number, gpointer data)
{
  const Chore *chore = data;

  chore->work (GPOINTER_TO_INT (number) - 1, chore->data);
}

void
for_each_index (int count, void (*work) (int index, gpointer data), gpointer data)
{
  Chore chore = { work, data };
  GThreadPool *pool =
      g_thread_pool_new (do_chore, &chore, (int) g_get_num_processors (), TRUE, NULL);

  for (int index = 0; index < count; index++)
    g_thread_pool_push (pool, GINT_TO_POINTER (index + 1), NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

typedef struct
{
  HvScenario *scenario;
  int32_t first;
  HvMetrics *runs;
} Seeds;

static void
fight_one (int index, gpointer data)
{
  const Seeds *seeds = data;

  seeds->runs[index] = fight (seeds->scenario, seeds->first + index);
}

HvMetrics *
fight_seeds (HvScenario *scenario, int32_t first, int count)
{
  Seeds seeds = { scenario, first, g_new (HvMetrics, count) };

  for_each_index (count, fight_one, &seeds);
  return seeds.runs;
}

int
count_wins (const HvMetrics *runs, int count)
{
  int wins = 0;

  for (int run = 0; run < count; run++)
    wins += runs[run].values[HV_METRIC_winner] == HV_ATTACKER;
  return wins;
}

/* With hundreds of pairs the normal approximation is ample. */
Difference
paired_difference (const HvMetrics *a, const HvMetrics *b, int count)
{
  double mean = (double) (count_wins (b, count) - count_wins (a, count)) / count, flips = 0;

  for (int run = 0; run < count; run++)
    flips += a[run].values[HV_METRIC_winner] != b[run].values[HV_METRIC_winner];

  double margin = 1.96 * sqrt ((flips / count - mean * mean) / (count - 1));
  return (Difference){ 100 * mean, 100 * (mean - margin), 100 * (mean + margin) };
}

int
main (int argc, char **argv)
{
  setvbuf (stdout, NULL, _IOLBF, 0);
  for (gsize part = 0; part < G_N_ELEMENTS (parts); part++)
    if (argc == 1)
      puts (parts[part].name);
    else if (g_str_equal (argv[1], parts[part].name))
      {
        parts[part].run ();
        return misses > 0;
      }
  return argc == 1 ? 0 : 2;
}
