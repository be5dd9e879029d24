/* A genetic algorithm in which candidates race. It knows nothing of battles, and gives the same
 * answers to the same evaluator. help/reference/optimiser.md describes it. */
#pragma once

#include "study/genes.h"

/* Means over some seeds, each from 0 to 1, and in order of importance. */
typedef struct
{
  double wins, progress, strength;
} HvFitness;

/* Above 0 if `a` is the fitter. */
int hv_fitness_compare (const HvFitness *a, const HvFitness *b);

typedef struct
{
  HvGenome genome;
  guint generation; /* in which it was bred, from 0 */
  guint seeds;      /* it has been scored on the first so many */
  HvFitness fitness;
} HvCandidate;

/* Above 0 if `a` stands higher. Whichever went further does, so only scores on the same seeds are
 * ever compared. */
int hv_candidate_compare (const HvCandidate *a, const HvCandidate *b);

typedef struct
{
  guint population, generations, seeds;
  int32_t key;         /* of its random draws */
  gboolean keeps_weak; /* nobody is dropped from a race, which shows what racing is worth */
} HvSearchPlan;

typedef struct
{
  /* Sets the fitness of each candidate on its `seeds`. One that comes again has more seeds than
   * before, and no two have the same genome. Returns FALSE to stop the search. */
  gboolean (*evaluate) (HvCandidate *const *candidates, guint count, gpointer user_data);

  /* May be NULL. */
  void (*end_generation) (guint generation, const HvCandidate *leader, gpointer user_data);
  gpointer user_data;
} HvEvaluator;

/* FALSE if it was stopped. The first candidate is hv_breed_from_original ()'s. */
gboolean hv_search (const HvGeneSpace *space, const HvSearchPlan *plan,
                    const HvEvaluator *evaluator, HvGenome *winner);

/* The most seeds that it can ask for: over all its candidates, and for any one. */
gsize hv_search_count_trials (const HvSearchPlan *plan);
guint hv_search_count_final_seeds (const HvSearchPlan *plan);
