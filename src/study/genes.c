#include "study/genes.h"

#include <string.h>

static const struct
{
  HvKey attackers_key;
  HvUnitType type;
} genes[HV_GENE_COUNT] = {
#define KEY(name) HV_KEY (side[HV_ATTACKER].name)
  [HV_GENE_STRATEGY] = { KEY (strategy), HV_UNIT_TYPE_COUNT },
  [HV_GENE_INFANTRY] = { KEY (infantry), HV_INFANTRY },
  [HV_GENE_TANKS] = { KEY (tanks), HV_TANK },
  [HV_GENE_IFVS] = { KEY (ifvs), HV_IFV },
  [HV_GENE_ARTILLERY] = { KEY (artillery), HV_ARTILLERY },
  [HV_GENE_BUNKERS] = { KEY (bunkers), HV_BUNKER },
  [HV_GENE_DRONES] = { KEY (drones), HV_DRONE },
  [HV_GENE_AIRCRAFT] = { KEY (aircraft), HV_AIRCRAFT },
  [HV_GENE_LAUNCHERS] = { KEY (launchers), HV_LAUNCHER },
  [HV_GENE_ANTI_AIR] = { KEY (anti_air), HV_ANTI_AIR },
  [HV_GENE_REINFORCEMENT_INFANTRY] = { KEY (reinforcement_infantry), HV_INFANTRY },
  [HV_GENE_REINFORCEMENT_TANKS] = { KEY (reinforcement_tanks), HV_TANK },
  [HV_GENE_REINFORCEMENT_IFVS] = { KEY (reinforcement_ifvs), HV_IFV },
#undef KEY
};

HvKey
hv_gene_key (HvGene gene, HvSide side)
{
  HvKey key = genes[gene].attackers_key;

  return side == HV_ATTACKER ? key : hv_key_opposite (key);
}

const char *
hv_gene_name (HvGene gene)
{
  return hv_key_info (genes[gene].attackers_key).name;
}

HvUnitType
hv_gene_unit_type (HvGene gene)
{
  return genes[gene].type;
}

HvGenome
hv_genome_of (const HvScenario *scenario, HvSide side)
{
  HvGenome genome;

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    genome.values[gene] =
        hv_params_get (hv_scenario_get_params (scenario), hv_gene_key (gene, side));
  return genome;
}

HvScenario *
hv_genome_new_scenario (const HvGenome *self, const HvScenario *base, HvSide side)
{
  HvParams params = *hv_scenario_get_params (base);

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    hv_params_set (&params, hv_gene_key (gene, side), self->values[gene]);
  return hv_scenario_with_params (base, &params);
}

gboolean
hv_genome_equal (const HvGenome *a, const HvGenome *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

int32_t
hv_gene_space_cost (const HvGeneSpace *self, const HvGenome *genome)
{
  int32_t cost = 0;

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    cost += self->weights[gene] * genome->values[gene];
  return cost;
}

gboolean
hv_gene_space_allows (const HvGeneSpace *self, const HvGenome *genome)
{
  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    if (genome->values[gene] < self->min.values[gene]
        || genome->values[gene] > self->max.values[gene])
      return FALSE;
  return hv_gene_space_cost (self, genome) <= self->budget;
}

static guint
hash_genome (gconstpointer key)
{
  const HvGenome *genome = key;
  guint hash = 0;

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    hash = 31 * hash + (guint) genome->values[gene];
  return hash;
}

static gboolean
are_equal_keys (gconstpointer a, gconstpointer b)
{
  return hv_genome_equal (a, b);
}

GHashTable *
hv_genome_table_new (GDestroyNotify free_key)
{
  return g_hash_table_new_full (hash_genome, are_equal_keys, free_key, NULL);
}
