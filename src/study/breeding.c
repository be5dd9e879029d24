#include "study/breeding.h"

/* More is usually better but not always, so one genome in so many leaves its change unspent. */
#define THRIFT_ODDS 8
#define NEW_STRATEGY_ODDS 4
#define MOST_MUTATIONS 8
#define APPETITES 8

static int32_t
range_of (const HvGeneSpace *space, int gene)
{
  return space->max.values[gene] - space->min.values[gene];
}

static int32_t
change_from (const HvGeneSpace *space, const HvGenome *genome)
{
  return space->budget - hv_gene_space_cost (space, genome);
}

/* A gene, with a chance in proportion to its odds; HV_NONE if none has any. */
static int
choose_gene (const int32_t odds[HV_GENE_COUNT], HvDraws *draws)
{
  int32_t total = 0;
  int gene = 0;

  for (int i = 0; i < HV_GENE_COUNT; i++)
    total += odds[i];
  if (total == 0)
    return HV_NONE;
  for (int32_t lot = hv_draw (draws, total); lot >= odds[gene]; gene++)
    lot -= odds[gene];
  return gene;
}

static int32_t
count_for_sale (const HvGeneSpace *space, const HvGenome *genome, int gene)
{
  return space->weights[gene] > 0 ? genome->values[gene] - space->min.values[gene] : 0;
}

static void
sell_to_budget (const HvGeneSpace *space, HvGenome *genome, HvDraws *draws)
{
  int32_t odds[HV_GENE_COUNT];

  while (change_from (space, genome) < 0)
    {
      for (int gene = 0; gene < HV_GENE_COUNT; gene++)
        odds[gene] = count_for_sale (space, genome, gene) > 0;
      genome->values[choose_gene (odds, draws)]--;
    }
}

static void
spend_change (const HvGeneSpace *space, HvGenome *genome, const int32_t appetites[HV_GENE_COUNT],
              HvDraws *draws)
{
  int32_t odds[HV_GENE_COUNT];

  for (;;)
    {
      int32_t change = change_from (space, genome);

      for (int gene = 0; gene < HV_GENE_COUNT; gene++)
        odds[gene] = space->weights[gene] > 0 && space->weights[gene] <= change
                             && genome->values[gene] < space->max.values[gene]
                         ? appetites[gene]
                         : 0;

      int bought = choose_gene (odds, draws);

      if (bought == HV_NONE)
        return;
      genome->values[bought]++;
    }
}

static void
settle_up (const HvGeneSpace *space, HvGenome *genome, HvDraws *draws)
{
  int32_t appetites[HV_GENE_COUNT];

  sell_to_budget (space, genome, draws);
  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    {
      int32_t appetite = 1 + hv_draw (draws, APPETITES);

      appetites[gene] = appetite * appetite * range_of (space, gene);
    }
  if (hv_draw (draws, THRIFT_ODDS) > 0)
    spend_change (space, genome, appetites, draws);
}

HvGenome
hv_breed_from_original (const HvGeneSpace *space)
{
  const int32_t *had = space->original.values;
  HvGenome genome = space->original;

  while (change_from (space, &genome) < 0)
    {
      int fullest = HV_NONE;

      for (int gene = 0; gene < HV_GENE_COUNT; gene++)
        if (count_for_sale (space, &genome, gene) > 0
            && (fullest == HV_NONE
                || (2 * genome.values[gene] - 1) * had[fullest]
                       > (2 * genome.values[fullest] - 1) * had[gene]))
          fullest = gene;
      genome.values[fullest]--;
    }
  return genome;
}

static int32_t
draw_value (const HvGeneSpace *space, int gene, HvDraws *draws)
{
  return space->min.values[gene] + hv_draw (draws, range_of (space, gene) + 1);
}

HvGenome
hv_breed_at_random (const HvGeneSpace *space, HvDraws *draws)
{
  HvGenome genome;

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    genome.values[gene] = draw_value (space, gene, draws);
  settle_up (space, &genome, draws);
  return genome;
}

/* Moves one count up or down by as much as a quarter of its range. */
static void
mutate (const HvGeneSpace *space, HvGenome *genome, HvDraws *draws)
{
  int32_t odds[HV_GENE_COUNT];

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    odds[gene] = gene != HV_GENE_STRATEGY && range_of (space, gene) > 0;

  int gene = choose_gene (odds, draws);

  if (gene == HV_NONE)
    return;

  int32_t step = 1 + hv_draw (draws, range_of (space, gene) / 4 + 1);

  genome->values[gene] = hv_clamp (genome->values[gene] + (hv_draw (draws, 2) ? step : -step),
                                   space->min.values[gene], space->max.values[gene]);
}

HvGenome
hv_breed (const HvGeneSpace *space, const HvGenome *mother, const HvGenome *father, HvDraws *draws)
{
  HvGenome child;

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    child.values[gene] = (hv_draw (draws, 2) ? mother : father)->values[gene];
  if (hv_draw (draws, NEW_STRATEGY_ODDS) == 0)
    child.values[HV_GENE_STRATEGY] = draw_value (space, HV_GENE_STRATEGY, draws);
  for (int left = 1 + hv_draw (draws, MOST_MUTATIONS); left > 0; left--)
    mutate (space, &child, draws);
  settle_up (space, &child, draws);
  return child;
}
