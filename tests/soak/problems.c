#include "soak/problems.h"

#include "engine/random.h"
#include "formats/shipped.h"
#include "study/optimiser.h"

#include <math.h>

#define MOST_OF_A_TYPE 24
#define MOST_POINTS 256

/* As in real battles, two forces on one seed have only a little of their luck in common. */
#define SHARED_LUCK 0.2

const char *const problem_kind_names[PROBLEM_KIND_COUNT] = {
  "diminishing returns", "combined arms", "doctrines", "rugged", "poor start",
};

/* Types affect each other only within a group, which is what lets the best be found exactly. */
#define GROUP_COUNT 3
#define GROUP_SIZE 3

static const HvGene groups[GROUP_COUNT][GROUP_SIZE] = {
  { HV_GENE_INFANTRY, HV_GENE_TANKS, HV_GENE_IFVS },
  { HV_GENE_DRONES, HV_GENE_ARTILLERY, HV_GENE_LAUNCHERS },
  { HV_GENE_ANTI_AIR, HV_GENE_AIRCRAFT, HV_GENE_BUNKERS },
};

struct Problem
{
  ProblemKind kind;
  uint64_t key;
  HvGeneSpace space;
  double strategies[HV_ATTACK_COUNT];
  double worths[HV_ATTACK_COUNT][HV_GENE_COUNT][MOST_OF_A_TYPE + 1];
  double teamwork[GROUP_COUNT];

  /* The log-odds of a win are offset + slope × merit. */
  double offset, slope, best_chance;
};

static double
share_of (const Problem *self, const HvGenome *genome, HvGene gene)
{
  return (double) genome->values[gene] / self->space.max.values[gene];
}

static double
merit_of_group (const Problem *self, const HvGenome *genome, int group)
{
  const HvGene *genes = groups[group];
  double lead = share_of (self, genome, genes[0]);
  double rest = (share_of (self, genome, genes[1]) + share_of (self, genome, genes[2])) / 2;
  double merit = self->teamwork[group] * sqrt (lead * rest);

  for (int i = 0; i < GROUP_SIZE; i++)
    merit += self->worths[genome->values[HV_GENE_STRATEGY]][genes[i]][genome->values[genes[i]]];
  if (group == 0 && self->teamwork[group] > 0)
    merit -= 15 * MAX (3 - genome->values[HV_GENE_INFANTRY], 0);
  if (group == 0 && self->kind == PROBLEM_RUGGED)
    merit -= 6 * MAX (genome->values[HV_GENE_TANKS] + genome->values[HV_GENE_IFVS] - 14, 0);
  return merit;
}

static double
merit_of (const Problem *self, const HvGenome *genome)
{
  double merit = self->strategies[genome->values[HV_GENE_STRATEGY]];

  for (int group = 0; group < GROUP_COUNT; group++)
    merit += merit_of_group (self, genome, group);
  return merit;
}

/* Turns the most merit within each number of points into the same with one more group. */
static void
add_group (const Problem *self, int32_t strategy, int group, double most[MOST_POINTS])
{
  const HvGene *genes = groups[group];
  const int32_t *max = self->space.max.values;
  HvGenome genome = { { strategy } };
  int32_t *values = genome.values;
  double own[MOST_POINTS];

  for (int points = 0; points < MOST_POINTS; points++)
    own[points] = -INFINITY;
  for (values[genes[0]] = 0; values[genes[0]] <= max[genes[0]]; values[genes[0]]++)
    for (values[genes[1]] = 0; values[genes[1]] <= max[genes[1]]; values[genes[1]]++)
      for (values[genes[2]] = 0; values[genes[2]] <= max[genes[2]]; values[genes[2]]++)
        {
          int points = hv_gene_space_cost (&self->space, &genome) / HV_POINT;

          if (points < MOST_POINTS)
            own[points] = fmax (own[points], merit_of_group (self, &genome, group));
        }
  for (int points = MOST_POINTS - 1; points >= 0; points--)
    {
      double best = -INFINITY;

      for (int spent = 0; spent <= points; spent++)
        best = fmax (best, own[spent] + most[points - spent]);
      most[points] = best;
    }
}

static double
find_best_merit (const Problem *self)
{
  double best = -INFINITY;

  for (int32_t strategy = 0; strategy < HV_ATTACK_COUNT; strategy++)
    {
      double most[MOST_POINTS] = { 0 };

      for (int group = 0; group < GROUP_COUNT; group++)
        add_group (self, strategy, group, most);
      best = fmax (best, self->strategies[strategy] + most[self->space.budget / HV_POINT]);
    }
  return best;
}

/* A first unit is worth from none to twice its cost, and later ones less. */
static void
draw_worths (Problem *self, int gene, GRand *rand)
{
  double worth = g_rand_double_range (rand, 0, 2) * self->space.weights[gene] / HV_POINT;
  double fading = g_rand_double_range (rand, 0.5, 2) / self->space.max.values[gene];
  double bumps[MOST_OF_A_TYPE + 1];

  for (int count = 0; count <= MOST_OF_A_TYPE; count++)
    bumps[count] = self->kind == PROBLEM_RUGGED ? g_rand_double_range (rand, -2, 2) : 0;
  for (int strategy = 0; strategy < HV_ATTACK_COUNT; strategy++)
    {
      double taste = self->kind == PROBLEM_DOCTRINES ? g_rand_double_range (rand, 0.6, 1.4) : 1;

      for (int count = 0; count <= MOST_OF_A_TYPE; count++)
        self->worths[strategy][gene][count] =
            taste * worth * (1 - exp (-fading * count)) / fading + bumps[count];
    }
}

static double
log_odds (double chance)
{
  return log (chance / (1 - chance));
}

/* The best wins 60% to 90%, and the scenario's own force 20 to 45 points less. */
static void
set_scale (Problem *self, GRand *rand)
{
  double best = find_best_merit (self), own = merit_of (self, &self->space.original);

  self->best_chance = g_rand_double_range (rand, 0.6, 0.9);

  double own_chance = self->best_chance - g_rand_double_range (rand, 0.2, 0.45);

  self->slope = (log_odds (self->best_chance) - log_odds (own_chance)) / (best - own);
  self->offset = log_odds (self->best_chance) - self->slope * best;
}

/* No infantry, and as much of the support as the budget buys. */
static void
spoil_original (HvGeneSpace *space)
{
  space->original = space->min;
  for (int gene = HV_GENE_ANTI_AIR; gene > HV_GENE_INFANTRY; gene--)
    space->original.values[gene] =
        MIN (space->max.values[gene],
             (space->budget - hv_gene_space_cost (space, &space->original)) / space->weights[gene]);
}

Problem *
problem_new (ProblemKind kind, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  const HvOptimiserDesign design = hv_optimiser_design_default (g_rand_boolean (rand));
  gboolean has_teamwork = kind == PROBLEM_COMBINED_ARMS || kind == PROBLEM_POOR_START;
  Problem *self = g_new0 (Problem, 1);

  self->kind = kind;
  self->key = hv_mix (0, seed);
  self->space = hv_optimiser_design_get_space (&design, hv_shipped_scenario ("default"));
  g_assert_cmpint (self->space.budget, <, MOST_POINTS * HV_POINT);
  for (int strategy = 0; strategy < HV_ATTACK_COUNT; strategy++)
    self->strategies[strategy] = g_rand_double_range (rand, 0, 20);
  for (int gene = HV_GENE_INFANTRY; gene <= HV_GENE_ANTI_AIR; gene++)
    draw_worths (self, gene, rand);
  for (int group = 0; group < GROUP_COUNT && has_teamwork; group++)
    self->teamwork[group] = g_rand_double_range (rand, 20, 80);
  set_scale (self, rand);
  if (kind == PROBLEM_POOR_START)
    spoil_original (&self->space);
  return self;
}

const HvGeneSpace *
problem_get_space (const Problem *self)
{
  return &self->space;
}

double
problem_get_chance (const Problem *self, const HvGenome *genome)
{
  return 1 / (1 + exp (-self->offset - self->slope * merit_of (self, genome)));
}

double
problem_get_best_chance (const Problem *self)
{
  return self->best_chance;
}

static double
draw_share (uint64_t key, guint seed, int purpose)
{
  return ((double) (hv_mix (hv_mix (key, seed), purpose) >> 12) + 0.5) / (double) (1ULL << 52);
}

/* A near miss makes some progress, and a rout none. Strength is mostly noise. */
HvFitness
problem_try (const Problem *self, const HvGenome *genome, guint seeds)
{
  double edge = self->offset + self->slope * merit_of (self, genome);
  uint64_t own_key = self->key;
  HvFitness sum = { 0 };

  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    own_key = hv_mix (own_key, genome->values[gene]);
  for (guint seed = 0; seed < seeds; seed++)
    {
      gboolean is_shared = draw_share (own_key, seed, 0) < sqrt (SHARED_LUCK);
      double margin = edge + log_odds (draw_share (is_shared ? self->key : own_key, seed, 1));

      sum.wins += margin > 0;
      sum.progress += CLAMP (1 + margin, 0, 1);
      sum.strength += CLAMP (margin / 20 + draw_share (own_key, seed, 2), 0, 1);
    }
  return (HvFitness){ sum.wins / seeds, sum.progress / seeds, sum.strength / seeds };
}
