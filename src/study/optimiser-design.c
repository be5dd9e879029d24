#include "config.h"

#include "study/optimiser.h"

#include <glib/gi18n-lib.h>

/* What a study's file can hold, with room to spare. */
#define MOST_ARMS 20000
#define MOST_BATTLES 2000000

HvOptimiserDesign
hv_optimiser_design_default (HvSide side)
{
  HvOptimiserDesign design = { .side = side,
                               .population = 24,
                               .generations = 10,
                               .training_seeds = 32,
                               .validation_seeds = 400,
                               .budget = HV_UNSET };

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    design.weights[gene] = HV_UNSET;
  return design;
}

guint
hv_optimiser_design_count_genes (const HvOptimiserDesign *self)
{
  return self->has_reinforcements ? HV_GENE_COUNT : HV_FIRST_REINFORCEMENT_GENE;
}

static int32_t
weigh (const HvOptimiserDesign *self, const HvScenario *scenario, HvGene gene)
{
  HvUnitType type = hv_gene_unit_type (gene);

  if (self->weights[gene] != HV_UNSET)
    return self->weights[gene];
  for (int starting = HV_GENE_INFANTRY; starting < HV_FIRST_REINFORCEMENT_GENE; starting++)
    if (hv_gene_unit_type (starting) == type && self->weights[starting] != HV_UNSET)
      return self->weights[starting];
  return hv_params_unit_stats (hv_scenario_get_params (scenario), hv_scenario_get_units (scenario),
                               self->side, type)
      .value;
}

HvGeneSpace
hv_optimiser_design_get_space (const HvOptimiserDesign *self, const HvScenario *scenario)
{
  const HvGenome original = hv_genome_of (scenario, self->side);
  HvGeneSpace space = { .original = original, .min = original, .max = original };

  for (guint gene = 0; gene < hv_optimiser_design_count_genes (self); gene++)
    {
      const HvKeyInfo info = hv_key_info (hv_gene_key (gene, self->side));

      if (gene != HV_GENE_STRATEGY)
        space.weights[gene] = weigh (self, scenario, gene);
      if ((self->locks >> gene & 1) == 0)
        {
          space.min.values[gene] = info.min;
          space.max.values[gene] = info.max;
        }
    }
  space.budget = self->budget != HV_UNSET ? self->budget : hv_gene_space_cost (&space, &original);
  return space;
}

HvSearchPlan
hv_optimiser_design_get_plan (const HvOptimiserDesign *self, int32_t seed)
{
  return (HvSearchPlan){ self->population, self->generations, self->training_seeds, seed, FALSE };
}

gsize
hv_optimiser_design_count_battles (const HvOptimiserDesign *self)
{
  const HvSearchPlan plan = hv_optimiser_design_get_plan (self, 0);

  return hv_opposition_count (&self->opposition)
         * (hv_search_count_trials (&plan) + 2 * (gsize) self->validation_seeds);
}

static char *
find_size_fault (const HvOptimiserDesign *self)
{
  if (self->population < HV_MIN_POPULATION || self->population > HV_MAX_POPULATION)
    return g_strdup_printf (_ ("the population must be from %d to %d"), HV_MIN_POPULATION,
                            HV_MAX_POPULATION);
  if (self->generations < 1 || self->generations > HV_MAX_GENERATIONS)
    return g_strdup_printf (_ ("the generations must be from 1 to %d"), HV_MAX_GENERATIONS);
  if (self->training_seeds < 1 || self->training_seeds > HV_MAX_TRAINING_SEEDS)
    return g_strdup_printf (_ ("the training seeds must be from 1 to %d"), HV_MAX_TRAINING_SEEDS);
  if (self->validation_seeds < 1 || self->validation_seeds > HV_MAX_RUNS)
    return g_strdup_printf (_ ("the validation seeds must be from 1 to %d"), HV_MAX_RUNS);
  if (self->population * self->generations * hv_opposition_count (&self->opposition) > MOST_ARMS)
    return g_strdup_printf (_ ("population × generations × opponents is more than %d; use fewer"),
                            MOST_ARMS);
  if (hv_optimiser_design_count_battles (self) > MOST_BATTLES)
    return g_strdup_printf (_ ("the search needs more than %d battles; use fewer candidates, seeds "
                               "or opponents"),
                            MOST_BATTLES);
  return NULL;
}

static gboolean
is_unset_or_within (int32_t value, int32_t max)
{
  return value == HV_UNSET || (value >= 0 && value <= max);
}

static char *
find_price_fault (const HvOptimiserDesign *self)
{
  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    if (!is_unset_or_within (self->weights[gene], HV_MAX_WEIGHT))
      return g_strdup_printf (_ ("a weight must be from 0 to %d points"), HV_MAX_WEIGHT / HV_POINT);
  if (!is_unset_or_within (self->budget, HV_MAX_BUDGET))
    return g_strdup_printf (_ ("the budget must be from 0 to %d points"), HV_MAX_BUDGET / HV_POINT);
  return NULL;
}

static char *
find_space_fault (const HvGeneSpace *space)
{
  int32_t locked = hv_gene_space_cost (space, &space->min);

  if (locked > space->budget)
    return g_strdup_printf (_ ("the locked units cost %.9g, which is more than the budget of %.9g; "
                               "unlock some, or raise the budget"),
                            (double) locked / HV_POINT, (double) space->budget / HV_POINT);
  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    if (space->min.values[gene] < space->max.values[gene]
        && locked + space->weights[gene] <= space->budget)
      return NULL;
  return g_strdup (_ ("the locks and the budget leave nothing to choose; unlock something, or "
                      "raise the budget"));
}

char *
hv_optimiser_design_find_fault (const HvOptimiserDesign *self, const HvScenario *scenario)
{
  char *fault = find_size_fault (self);

  if (fault != NULL || (fault = find_price_fault (self)) != NULL)
    return fault;
  if (self->has_reinforcements && hv_scenario_get_params (scenario)->side[self->side].waves == 0)
    return g_strdup (_ ("this side has no waves, so no reinforcements would come; give it a wave, "
                        "or leave them out of the search"));

  const HvGeneSpace space = hv_optimiser_design_get_space (self, scenario);

  return find_space_fault (&space);
}
