/* What the optimiser may change: a side's strategy and its counts of units. Weights, costs and
 * budgets are in thousandths of a game point. */
#pragma once

#include "study/scenario.h"

typedef enum
{
  HV_GENE_STRATEGY,
  HV_GENE_INFANTRY,
  HV_GENE_TANKS,
  HV_GENE_IFVS,
  HV_GENE_ARTILLERY,
  HV_GENE_BUNKERS,
  HV_GENE_DRONES,
  HV_GENE_AIRCRAFT,
  HV_GENE_LAUNCHERS,
  HV_GENE_ANTI_AIR,
  HV_GENE_REINFORCEMENT_INFANTRY,
  HV_GENE_REINFORCEMENT_TANKS,
  HV_GENE_REINFORCEMENT_IFVS,
  HV_GENE_COUNT
} HvGene;

#define HV_FIRST_REINFORCEMENT_GENE HV_GENE_REINFORCEMENT_INFANTRY

#define HV_POINT 1000
#define HV_MAX_WEIGHT (1000 * HV_POINT)
#define HV_MAX_BUDGET (200000 * HV_POINT)

/* Its label and limits are hv_key_info ()'s. */
HvKey hv_gene_key (HvGene gene, HvSide side);

/* The last part of its key, as flags and files spell it. */
const char *hv_gene_name (HvGene gene);

/* What a gene other than the strategy counts. */
HvUnitType hv_gene_unit_type (HvGene gene);

typedef struct
{
  int32_t values[HV_GENE_COUNT];
} HvGenome;

HvGenome hv_genome_of (const HvScenario *scenario, HvSide side);
HvScenario *hv_genome_new_scenario (const HvGenome *self, const HvScenario *base, HvSide side);
gboolean hv_genome_equal (const HvGenome *a, const HvGenome *b);

/* A table whose keys are genomes. `free_key` may be NULL. */
GHashTable *hv_genome_table_new (GDestroyNotify free_key);

/* The genomes that a search may try. A gene that is locked or left out has `min` equal to `max`. */
typedef struct
{
  HvGenome original, min, max;
  int32_t weights[HV_GENE_COUNT]; /* 0 for the strategy, and for a gene that is left out */
  int32_t budget;
} HvGeneSpace;

int32_t hv_gene_space_cost (const HvGeneSpace *self, const HvGenome *genome);

/* Whether it is within the limits, the locks and the budget. */
gboolean hv_gene_space_allows (const HvGeneSpace *self, const HvGenome *genome);
