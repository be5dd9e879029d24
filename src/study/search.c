#include "study/search.h"

#include "study/breeding.h"
#include "study/forecast.h"

/* A race has so many heats, each on twice the seeds of the last and with half the field. */
#define HEATS 3
#define FINALISTS 8

/* A child is the most promising of so many that are bred. */
#define BROOD 48

/* How much a child's promise counts what is not known of it, in standard deviations. Without this,
 * a search settles early on whatever was lucky. The last generation has nothing left to learn for.
 */
#define HOPE 3.0

/* The forecast heeds only so many candidates, from the top of the standings. */
#define MOST_HEEDED 300

/* Draws that find nothing new before a small space is taken to be used up. */
#define MOST_TRIES (4 * BROOD)

/* One in so many of the population lives on into the next generation, and needs no new battles. */
#define SURVIVAL_ODDS 6

typedef struct
{
  const HvGeneSpace *space;
  const HvSearchPlan *plan;
  const HvEvaluator *evaluator;
  GPtrArray *candidates; /* owned; between races, in order of standing */
  GHashTable *genomes;
} Search;

static int
compare_numbers (double a, double b)
{
  return (a > b) - (a < b);
}

int
hv_fitness_compare (const HvFitness *a, const HvFitness *b)
{
  if (a->wins != b->wins)
    return compare_numbers (a->wins, b->wins);
  if (a->progress != b->progress)
    return compare_numbers (a->progress, b->progress);
  return compare_numbers (a->strength, b->strength);
}

int
hv_candidate_compare (const HvCandidate *a, const HvCandidate *b)
{
  return a->seeds != b->seeds ? compare_numbers (a->seeds, b->seeds)
                              : hv_fitness_compare (&a->fitness, &b->fitness);
}

static int
by_standing (gconstpointer a, gconstpointer b)
{
  return hv_candidate_compare (*(HvCandidate *const *) b, *(HvCandidate *const *) a);
}

static guint
count_newcomers (const HvSearchPlan *plan, guint generation)
{
  return plan->population - (generation > 0 ? MAX (plan->population / SURVIVAL_ODDS, 1) : 0);
}

static guint
seeds_in_heat (guint last_seeds, guint heat)
{
  return MAX (last_seeds >> (HEATS - 1 - heat), 1);
}

static guint
field_in_heat (const HvSearchPlan *plan, guint starters, guint heat)
{
  return plan->keeps_weak ? starters : (starters + (1U << heat) - 1) >> heat;
}

guint
hv_search_count_final_seeds (const HvSearchPlan *plan)
{
  return plan->seeds << HEATS;
}

static gsize
count_race (const HvSearchPlan *plan, guint starters, guint had, guint last_seeds)
{
  gsize trials = 0;

  for (guint heat = 0; heat < HEATS; heat++)
    {
      trials +=
          (gsize) field_in_heat (plan, starters, heat) * (seeds_in_heat (last_seeds, heat) - had);
      had = seeds_in_heat (last_seeds, heat);
    }
  return trials;
}

gsize
hv_search_count_trials (const HvSearchPlan *plan)
{
  guint finalists = MIN (FINALISTS, plan->population), qualified = 0;
  gsize trials =
      count_race (plan, finalists, seeds_in_heat (plan->seeds, plan->keeps_weak ? HEATS - 1 : 1),
                  hv_search_count_final_seeds (plan));

  for (guint generation = 0; generation < plan->generations; generation++)
    {
      trials += count_race (plan, count_newcomers (plan, generation), 0, plan->seeds);
      qualified += field_in_heat (plan, count_newcomers (plan, generation), 1);
    }

  /* A small search makes up its finalists from those that it dropped at once. */
  return trials + (gsize) (finalists - MIN (finalists, qualified)) * plan->seeds;
}

/* Cuts the field down, and puts all the candidates back in order of standing. Sorting is stable,
 * which lets the original win a dead heat. */
static gboolean
race (Search *self, GPtrArray *field, guint last_seeds)
{
  guint starters = field->len;

  for (guint heat = 0; heat < HEATS && starters > 0; heat++)
    {
      guint seeds = seeds_in_heat (last_seeds, heat);

      if (seeds == ((HvCandidate *) field->pdata[0])->seeds)
        continue;
      g_ptr_array_set_size (field, (int) field_in_heat (self->plan, starters, heat));
      for (guint i = 0; i < field->len; i++)
        ((HvCandidate *) field->pdata[i])->seeds = seeds;
      if (!self->evaluator->evaluate ((HvCandidate *const *) field->pdata, field->len,
                                      self->evaluator->user_data))
        return FALSE;
      g_ptr_array_sort (field, by_standing);
    }
  g_ptr_array_sort (self->candidates, by_standing);
  return TRUE;
}

static gboolean
is_new (const Search *self, const HvGenome *genome)
{
  return !g_hash_table_contains (self->genomes, genome);
}

static void
enter (Search *self, const HvGenome *genome, guint generation)
{
  HvCandidate *candidate = g_new (HvCandidate, 1);

  *candidate = (HvCandidate){ .genome = *genome, .generation = generation };
  g_ptr_array_add (self->candidates, candidate);
  g_hash_table_add (self->genomes, &candidate->genome);
}

static HvDraws
draws_for (const Search *self, guint generation, guint place)
{
  return (HvDraws){ .key = hv_mix (hv_mix (hv_mix (0, (uint32_t) self->plan->key), generation),
                                   place) };
}

/* The original, then its kin and strangers by turns, with the strategies dealt out evenly. */
static void
found (Search *self)
{
  const HvGeneSpace *space = self->space;
  const HvGenome original = hv_breed_from_original (space);
  int32_t first = space->min.values[HV_GENE_STRATEGY];
  int32_t strategies = space->max.values[HV_GENE_STRATEGY] - first + 1;

  enter (self, &original, 0);
  for (guint place = 1; place < self->plan->population; place++)
    {
      HvDraws draws = draws_for (self, 0, place);

      for (int try = 0; try < MOST_TRIES; try++)
        {
          HvGenome genome = place % 2 == 1 && try == 0
                                ? hv_breed (space, &original, &original, &draws)
                                : hv_breed_at_random (space, &draws);

          if (try == 0)
            genome.values[HV_GENE_STRATEGY] =
                first + (original.values[HV_GENE_STRATEGY] + (int32_t) place) % strategies;
          if (is_new (self, &genome))
            {
              enter (self, &genome, 0);
              break;
            }
        }
    }
}

static HvForecast *
make_forecast (const Search *self)
{
  return hv_forecast_new (self->space, (const HvCandidate *const *) self->candidates->pdata,
                          MIN (self->candidates->len, MOST_HEEDED));
}

typedef struct
{
  HvCandidate *candidate;
  int64_t promise;
} Prospect;

static int
by_promise (gconstpointer a, gconstpointer b)
{
  return compare_numbers ((double) ((const Prospect *) b)->promise,
                          (double) ((const Prospect *) a)->promise);
}

/* So many candidates, from the most promising down. Those with fewer seeds than `least_seeds` are
 * there only to make up the number. */
static GPtrArray *
shortlist (const Search *self, HvForecast *forecast, guint count, guint least_seeds)
{
  g_autoptr (GArray) prospects = g_array_new (FALSE, FALSE, sizeof (Prospect));
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < MIN (self->candidates->len, MOST_HEEDED); i++)
    {
      HvCandidate *candidate = self->candidates->pdata[i];
      const Prospect prospect = { candidate,
                                  hv_forecast_get_promise (forecast, &candidate->genome, 0) };

      if (i < count || candidate->seeds >= least_seeds)
        g_array_append_val (prospects, prospect);
    }
  g_array_sort (prospects, by_promise);
  for (guint i = 0; i < MIN (prospects->len, count); i++)
    g_ptr_array_add (chosen, g_array_index (prospects, Prospect, i).candidate);
  return chosen;
}

/* The better of two. */
static const HvGenome *
choose_parent (const GPtrArray *parents, HvDraws *draws)
{
  int32_t one = hv_draw (draws, (int32_t) parents->len);
  int32_t other = hv_draw (draws, (int32_t) parents->len);

  return &((HvCandidate *) parents->pdata[MIN (one, other)])->genome;
}

static void
breed_child (Search *self, HvForecast *forecast, const GPtrArray *parents, guint generation,
             guint place)
{
  double hope = generation + 1 < self->plan->generations ? HOPE : 0;
  HvDraws draws = draws_for (self, generation, place);
  int64_t most_promise = 0;
  HvGenome child = { 0 };
  int brood = 0;

  for (int try = 0; try < MOST_TRIES && brood < BROOD; try++)
    {
      const HvGenome *mother = choose_parent (parents, &draws);
      const HvGenome *father = choose_parent (parents, &draws);
      const HvGenome genome = hv_breed (self->space, mother, father, &draws);

      if (!is_new (self, &genome))
        continue;

      int64_t promise = hv_forecast_get_promise (forecast, &genome, hope);

      if (brood++ == 0 || promise > most_promise)
        {
          most_promise = promise;
          child = genome;
        }
    }
  if (brood == 0)
    return;
  enter (self, &child, generation);
  hv_forecast_expect (forecast, &child, seeds_in_heat (self->plan->seeds, 1));
}

static void
breed (Search *self, guint generation)
{
  g_autoptr (HvForecast) forecast = make_forecast (self);
  g_autoptr (GPtrArray) parents = shortlist (self, forecast, self->plan->population, 0);

  for (guint place = 0; place < count_newcomers (self->plan, generation); place++)
    breed_child (self, forecast, parents, generation, place);
}

static gboolean
run_generation (Search *self, guint generation)
{
  g_autoptr (GPtrArray) newcomers = g_ptr_array_new ();
  guint elders = self->candidates->len;

  if (generation == 0)
    found (self);
  else
    breed (self, generation);
  for (guint i = elders; i < self->candidates->len; i++)
    g_ptr_array_add (newcomers, self->candidates->pdata[i]);
  if (!race (self, newcomers, self->plan->seeds))
    return FALSE;
  if (self->evaluator->end_generation != NULL)
    self->evaluator->end_generation (generation, self->candidates->pdata[0],
                                     self->evaluator->user_data);
  return TRUE;
}

static gboolean
run_final (Search *self)
{
  g_autoptr (HvForecast) forecast = make_forecast (self);
  g_autoptr (GPtrArray) finalists =
      shortlist (self, forecast, MIN (FINALISTS, self->plan->population),
                 seeds_in_heat (self->plan->seeds, 1));

  return race (self, finalists, hv_search_count_final_seeds (self->plan));
}

gboolean
hv_search (const HvGeneSpace *space, const HvSearchPlan *plan, const HvEvaluator *evaluator,
           HvGenome *winner)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) genomes = hv_genome_table_new (NULL);
  Search search = { space, plan, evaluator, candidates, genomes };

  for (guint generation = 0; generation < plan->generations; generation++)
    if (!run_generation (&search, generation))
      return FALSE;
  if (!run_final (&search))
    return FALSE;
  *winner = ((HvCandidate *) candidates->pdata[0])->genome;
  return TRUE;
}
