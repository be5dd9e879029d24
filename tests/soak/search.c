/* The optimiser's search on made-up problems, against the true best and two rivals. */
#include "soak/problems.h"
#include "soak/soak.h"
#include "study/breeding.h"
#include "study/optimiser.h"

#include <stdio.h>

#define SEARCHES 200
#define NEAR 0.05

/* The search was tuned on problems of the same kinds from 5001 up, and never on these. */
#define FIRST_PROBLEM 1

/* Random search is given the best of these numbers of seeds for each genome. */
static const guint random_seeds[] = { 8, 16, 32, 64, 128 };

#define RANDOM_SEARCHES G_N_ELEMENTS (random_seeds)

/* Each way of searching has its shortfall from the true best. */
typedef struct
{
  double racing, plain, random[RANDOM_SEARCHES];
  double is_near, battles, plain_battles;
} Result;

typedef struct
{
  const Problem *problem;
  GHashTable *seeds; /* by genome */
  gsize battles;
} Trial;

static gboolean
evaluate (HvCandidate *const *candidates, guint count, gpointer user_data)
{
  Trial *trial = user_data;

  for (guint i = 0; i < count; i++)
    {
      HvCandidate *one = candidates[i];

      one->fitness = problem_try (trial->problem, &one->genome, one->seeds);
      trial->battles +=
          one->seeds - GPOINTER_TO_UINT (g_hash_table_lookup (trial->seeds, &one->genome));
      g_hash_table_insert (trial->seeds, &one->genome, GUINT_TO_POINTER (one->seeds));
    }
  return TRUE;
}

static double
shortfall_of (const Problem *problem, const HvGenome *genome)
{
  double shortfall = problem_get_best_chance (problem) - problem_get_chance (problem, genome);

  g_assert_cmpfloat (shortfall, >, -1e-9);
  return shortfall;
}

static double
search (const Problem *problem, const HvSearchPlan *plan, double *battles)
{
  g_autoptr (GHashTable) seeds = hv_genome_table_new (NULL);
  Trial trial = { problem, seeds, 0 };
  HvGenome winner;

  hv_search (problem_get_space (problem), plan,
             &(HvEvaluator){ .evaluate = evaluate, .user_data = &trial }, &winner);
  *battles = (double) trial.battles;
  return shortfall_of (problem, &winner);
}

static double
search_at_random (const Problem *problem, int key, gsize battles, guint seeds)
{
  HvDraws draws = { .key = hv_mix (1, key) };
  HvGenome best = problem_get_space (problem)->original;
  HvFitness fittest = problem_try (problem, &best, seeds);

  for (gsize spent = seeds; spent < battles; spent += seeds)
    {
      HvGenome genome = hv_breed_at_random (problem_get_space (problem), &draws);
      HvFitness fitness = problem_try (problem, &genome, seeds);

      if (hv_fitness_compare (&fitness, &fittest) > 0)
        {
          best = genome;
          fittest = fitness;
        }
    }
  return shortfall_of (problem, &best);
}

static void
search_one (int index, gpointer data)
{
  Result *result = (Result *) data + index;
  g_autofree Problem *problem = problem_new (index % PROBLEM_KIND_COUNT, FIRST_PROBLEM + index);
  const HvOptimiserDesign design = hv_optimiser_design_default (HV_ATTACKER);
  HvSearchPlan plan = hv_optimiser_design_get_plan (&design, 1 + index);

  result->racing = search (problem, &plan, &result->battles);
  result->is_near = result->racing <= NEAR;
  for (gsize i = 0; i < RANDOM_SEARCHES; i++)
    result->random[i] = search_at_random (problem, index, (gsize) result->battles, random_seeds[i]);

  plan.keeps_weak = TRUE;
  while ((double) hv_search_count_trials (&plan) < 2 * result->battles)
    plan.generations++;
  result->plain = search (problem, &plan, &result->plain_battles);
}

static Result
average (const Result *results, int first, int stride)
{
  double share = (double) stride / SEARCHES;
  Result mean = { 0 };

  for (const Result *one = results + first; one < results + SEARCHES; one += stride)
    {
      mean.racing += share * one->racing;
      mean.plain += share * one->plain;
      mean.is_near += share * one->is_near;
      mean.battles += share * one->battles;
      mean.plain_battles += share * one->plain_battles;
      for (gsize i = 0; i < RANDOM_SEARCHES; i++)
        mean.random[i] += share * one->random[i];
    }
  for (gsize i = 1; i < RANDOM_SEARCHES; i++)
    mean.random[0] = MIN (mean.random[0], mean.random[i]);
  return mean;
}

void
soak_search (void)
{
  g_autofree Result *results = g_new (Result, SEARCHES);

  for_each_index (SEARCHES, search_one, results);
  printf ("%-20s %9s   points short: %6s %9s %6s\n", "", "within 5", "racing", "no racing",
          "random");
  for (int kind = 0; kind < PROBLEM_KIND_COUNT; kind++)
    {
      const Result mean = average (results, kind, PROBLEM_KIND_COUNT);

      printf ("%-20s %8.1f%% %22.1f %9.1f %6.1f\n", problem_kind_names[kind], 100 * mean.is_near,
              100 * mean.racing, 100 * mean.plain, 100 * mean.random[0]);
    }

  const Result all = average (results, 0, 1);

  verdict (all.is_near >= 0.85 - 1e-9,
           "%.1f%% of %d searches end within 5 points of the best; 85%% must", 100 * all.is_near,
           SEARCHES);
  verdict (all.racing < all.random[0],
           "with %.0f battles it falls %.1f points short, and random search %.1f", all.battles,
           100 * all.racing, 100 * all.random[0]);
  verdict (all.racing <= all.plain + 0.02,
           "without racing, and with %.0f battles, it falls %.1f short; racing may lose 2 more",
           all.plain_battles, 100 * all.plain);
}
