/* The optimiser: a search for one side's best strategy and force within a budget, and then a
 * validation of the winner against the original, on seeds that the search never saw. */
#pragma once

#include "study/opposition.h"
#include "study/search.h"

#define HV_MIN_POPULATION 2
#define HV_MAX_POPULATION 200
#define HV_MAX_GENERATIONS 200
#define HV_MAX_TRAINING_SEEDS 1000

typedef struct
{
  HvSide side;
  guint population, generations;
  guint training_seeds; /* the most that a generation gives a candidate */
  guint
      validation_seeds; /* up to HV_MAX_RUNS; they are the study's `runs`, which can be extended */
  gboolean has_reinforcements;
  guint locks; /* a bit for each HvGene that keeps the scenario's value */

  /* HV_UNSET is the unit's own value, or for a reinforcement, its weight at the start. */
  int32_t weights[HV_GENE_COUNT];
  int32_t budget; /* HV_UNSET is the original's cost */
  HvOpposition opposition;
} HvOptimiserDesign;

HvOptimiserDesign hv_optimiser_design_default (HvSide side);

/* The genes in the search, locked or not, are those below this. */
guint hv_optimiser_design_count_genes (const HvOptimiserDesign *self);

/* With every weight and the budget worked out. */
HvGeneSpace hv_optimiser_design_get_space (const HvOptimiserDesign *self,
                                           const HvScenario *scenario);

HvSearchPlan hv_optimiser_design_get_plan (const HvOptimiserDesign *self, int32_t seed);

/* The most that it can take, validation included. */
gsize hv_optimiser_design_count_battles (const HvOptimiserDesign *self);

/* Why it cannot run, translated, in lower case and with no full stop; NULL if it can. A budget
 * below the original's cost is no fault: the original is then no candidate, but is still what the
 * winner is validated against. */
char *hv_optimiser_design_find_fault (const HvOptimiserDesign *self, const HvScenario *scenario);

/* With no runs yet. The design must have no fault. */
HvStudy *hv_optimiser_new (HvScenario *scenario, const HvOptimiserDesign *design);
HvOptimiserDesign hv_optimiser_get_design (const HvStudy *study);

typedef enum
{
  HV_OPTIMUM_SEARCHING,  /* there is no winner yet */
  HV_OPTIMUM_VALIDATING, /* there is, but its validation is unfinished */
  HV_OPTIMUM_ORIGINAL,   /* the winner is the original */
  HV_OPTIMUM_GAIN,       /* the gain's interval is above zero */
  HV_OPTIMUM_NO_GAIN,    /* it includes zero */
  HV_OPTIMUM_LOSS,       /* it is below zero */
  HV_OPTIMUM_COUNT
} HvOptimumVerdict;

typedef struct
{
  HvOptimumVerdict verdict;
  HvGeneSpace space;
  guint generations; /* those that are finished */

  /* The winner, or while searching, the latest generation's leader; NULL before there is one. It
   * faces the scenario's own opponent, and is what Apply applies. */
  HvScenario *best;
  int32_t cost;

  /* The validation, for the optimised side; unset while searching. The original's arms and the
   * winner's begin at these, which are equal if the winner is the original. */
  guint original_arm, best_arm;
  HvScore original_score, best_score, gain;
} HvOptimum;

const HvOptimum *hv_optimiser_get_optimum (const HvStudy *study);
HvScenario *hv_optimiser_get_best (const HvStudy *study);

/* The original as A and the best as B, against the scenario's own opponent and on the validation
 * seeds; `best` must not be NULL. It holds the validation's battles against that opponent. If those
 * are lacking, it is partial and has yet to be run. */
HvStudy *hv_optimiser_new_comparison (const HvStudy *study);
