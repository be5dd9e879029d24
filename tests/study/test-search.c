/* The optimiser's search and its scoring, without any battles. */
#include "formats/shipped.h"
#include "helpers/studies.h"
#include "study/breeding.h"
#include "study/optimiser.h"
#include "study/study-builder.h"

#define CASES 150
#define SAMPLES 200

typedef struct
{
  const HvOptimiserDesign *design;
  const HvScenario *scenario;
  GHashTable *seeds; /* by genome */
  gsize trials;
} Watch;

/* From the design and the keys' own limits, and not from the space that the search was given. */
static void
assert_allowed (const Watch *watch, const HvGenome *genome)
{
  const HvOptimiserDesign *design = watch->design;
  int64_t cost = 0;

  for (guint gene = 0; gene < HV_GENE_COUNT; gene++)
    {
      HvKey key = hv_gene_key (gene, design->side);
      gboolean is_out = gene >= HV_FIRST_REINFORCEMENT_GENE && !design->has_reinforcements;

      g_assert_true (hv_key_allows (key, genome->values[gene]));
      if (is_out || (design->locks >> gene & 1) != 0)
        g_assert_cmpint (genome->values[gene], ==,
                         hv_params_get (hv_scenario_get_params (watch->scenario), key));
      if (!is_out && gene != HV_GENE_STRATEGY)
        cost += (int64_t) genome->values[gene] * design->weights[gene];
    }
  g_assert_cmpint (cost, <=, design->budget);
}

/* More of everything is better, which presses on the budget. */
static gboolean
watch_candidates (HvCandidate *const *candidates, guint count, gpointer user_data)
{
  Watch *watch = user_data;

  for (guint i = 0; i < count; i++)
    {
      HvCandidate *one = candidates[i];
      guint had = GPOINTER_TO_UINT (g_hash_table_lookup (watch->seeds, &one->genome));

      assert_allowed (watch, &one->genome);
      g_assert_cmpuint (one->seeds, >, had);
      g_assert_cmpuint (one->seeds, ==, candidates[0]->seeds);
      watch->trials += one->seeds - had;
      g_hash_table_insert (watch->seeds, g_memdup2 (&one->genome, sizeof one->genome),
                           GUINT_TO_POINTER (one->seeds));
      one->fitness = (HvFitness){ 0 };
      for (int gene = 0; gene < HV_GENE_COUNT; gene++)
        one->fitness.wins += one->genome.values[gene] / 150.0;
    }
  return TRUE;
}

static HvScenario *
draw_case (GRand *rand, HvOptimiserDesign *design)
{
  HvParams params = *hv_scenario_get_params (hv_shipped_scenario ("default"));
  int32_t lock_odds = g_rand_int_range (rand, 0, 10);

  *design = hv_optimiser_design_default (g_rand_boolean (rand));
  design->population = g_rand_int_range (rand, HV_MIN_POPULATION, 11);
  design->generations = g_rand_int_range (rand, 1, 4);
  design->training_seeds = g_rand_int_range (rand, 1, 12);
  design->has_reinforcements = g_rand_boolean (rand);
  design->budget = g_rand_int_range (rand, 0, 400 * HV_POINT);
  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    {
      HvKey key = hv_gene_key (gene, design->side);

      hv_params_set (&params, key, g_rand_int_range (rand, 0, hv_key_info (key).max + 1));
      design->locks |= (guint) (g_rand_int_range (rand, 0, 10) < lock_odds) << gene;
      design->weights[gene] = MAX (g_rand_int_range (rand, -HV_POINT, 10 * HV_POINT), 0);
    }
  return hv_scenario_with_params (hv_shipped_scenario ("default"), &params);
}

static void
test_candidates_keep_the_rules (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (int searched = 0; searched < CASES;)
    {
      HvOptimiserDesign design;
      g_autoptr (HvScenario) scenario = draw_case (rand, &design);
      g_autofree char *fault = hv_optimiser_design_find_fault (&design, scenario);

      if (fault != NULL)
        continue;

      const HvGeneSpace space = hv_optimiser_design_get_space (&design, scenario);
      const HvSearchPlan plan = hv_optimiser_design_get_plan (&design, ++searched);
      g_autoptr (GHashTable) seeds = hv_genome_table_new (g_free);
      Watch watch = { .design = &design, .scenario = scenario, .seeds = seeds };
      HvGenome winner;

      g_assert_true (
          hv_search (&space, &plan, &(HvEvaluator){ watch_candidates, NULL, &watch }, &winner));
      g_assert_true (g_hash_table_contains (seeds, &winner));
      g_assert_cmpuint (watch.trials, <=, hv_search_count_trials (&plan));
      g_assert_cmpint (g_hash_table_contains (seeds, &space.original), ==,
                       hv_gene_space_cost (&space, &space.original) <= space.budget);
    }
}

static void
test_wins_come_first (void)
{
  g_assert_cmpint (hv_fitness_compare (&(HvFitness){ 0.51, 0, 0 }, &(HvFitness){ 0.5, 1, 1 }), >,
                   0);
  g_assert_cmpint (hv_fitness_compare (&(HvFitness){ 0, 0.51, 0 }, &(HvFitness){ 0, 0.5, 1 }), >,
                   0);
  g_assert_cmpint (hv_fitness_compare (&(HvFitness){ 0, 0, 0.5 }, &(HvFitness){ 0, 0, 0.51 }), <,
                   0);
}

static void
test_defaults (void)
{
  HvScenario *scenario = hv_shipped_scenario ("default");
  HvOptimiserDesign design = hv_optimiser_design_default (HV_ATTACKER);
  int32_t value = hv_params_resources (hv_scenario_get_params (scenario),
                                       hv_scenario_get_units (scenario), HV_ATTACKER)
                      .initial_value;

  g_assert_cmpuint (hv_optimiser_design_count_battles (&design), <=, 5000);
  g_assert_cmpint (hv_optimiser_design_get_space (&design, scenario).budget, ==, value);

  /* Eight tanks at the start and nine to come, nine squads and six IFVs. */
  design.has_reinforcements = TRUE;
  design.weights[HV_GENE_TANKS] = 10 * HV_POINT;
  g_assert_cmpint (hv_optimiser_design_get_space (&design, scenario).budget, ==,
                   value + (8 * 2 + 9 * 10 + 9 * 3 + 6 * 5) * HV_POINT);
}

static void
assert_fault (const HvOptimiserDesign *design, const HvScenario *scenario, const char *part)
{
  g_autofree char *fault = hv_optimiser_design_find_fault (design, scenario);

  g_assert_cmpint (fault == NULL, ==, part == NULL);
  if (part != NULL)
    g_assert_nonnull (strstr (fault, part));
}

static void
test_faults (void)
{
  g_autoptr (HvScenario) scenario =
      hv_scenario_with_value (hv_shipped_scenario ("default"), HV_KEY (side[HV_ATTACKER].waves), 0);
  HvOptimiserDesign design = hv_optimiser_design_default (HV_ATTACKER);

  design.locks = 1 << HV_GENE_TANKS;
  design.budget = 64 * HV_POINT;
  assert_fault (&design, scenario, NULL);
  design.budget--;
  assert_fault (&design, scenario, "locked units cost 64");
  design.locks |= 1 << HV_GENE_STRATEGY;
  design.budget = 67 * HV_POINT - 1;
  assert_fault (&design, scenario, "nothing to choose");
  design.budget++;
  assert_fault (&design, scenario, NULL);
  design.has_reinforcements = TRUE;
  assert_fault (&design, scenario, "no waves");
}

#define OPPONENTS 3

/* A's arms and then B's, in which the defender wins with these chances. An arm's opponents share
 * their luck on half the seeds. */
static HvStudy *
make_up_arms (const double chances[2 * OPPONENTS], gsize seeds, GRand *rand)
{
  const HvStudySettings settings = fixed_runs (seeds);
  HvStudy *study = hv_study_begin (HV_STUDY_BATCH, hv_shipped_scenario ("default"), &settings);
  double luck = 0;

  for (int arm = 0; arm < 2 * OPPONENTS; arm++)
    hv_study_add_arm (study, hv_arm_new (hv_shipped_scenario ("default"), 1));
  for (gsize seed = 0; seed < seeds; seed++)
    {
      gboolean is_shared = g_rand_boolean (rand);

      for (int arm = 0; arm < 2 * OPPONENTS; arm++)
        {
          if (arm % OPPONENTS == 0 || !is_shared)
            luck = g_rand_double (rand);
          hv_arm_append (hv_study_edit_arm (study, arm), make_up_run (1, luck >= chances[arm]));
        }
    }
  return study;
}

static void
assert_covers (HvScoring scoring, gboolean is_sequential, const double *chances, double rate,
               double gain)
{
  const HvOpposition opposition = { .weathers = (1 << OPPONENTS) - 1, .scoring = scoring };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int samples = is_sequential ? SAMPLES / 10 : SAMPLES, rates = 0, gains = 0, seen = 0;

  for (int sample = 0; sample < samples; sample++)
    {
      g_autoptr (HvStudy) study = make_up_arms (chances, 150, rand);
      HvScore a = hv_opposition_score (&opposition, HV_DEFENDER, study, 0, is_sequential);
      HvScore more =
          hv_opposition_gain (&opposition, HV_DEFENDER, study, 0, OPPONENTS, is_sequential);

      rates += a.interval.low <= rate && rate <= a.interval.high;
      gains += more.interval.low <= gain && gain <= more.interval.high;
      seen += more.interval.low > 0;
    }
  g_assert_cmpint (rates, >=, samples * 9 / 10);
  g_assert_cmpint (gains, >=, samples * 9 / 10);
  if (gain > 0)
    g_assert_cmpint (seen, >=, samples * 8 / 10);
}

static void
test_intervals_hold (void)
{
  const double better[] = { 0.2, 0.3, 0.4, 0.8, 0.6, 0.7 };

  /* The worst of A's three is biased low, and B's one clear worst is not. */
  const double as_good[] = { 0.5, 0.5, 0.5, 0.9, 0.9, 0.5 };

  for (int is_sequential = FALSE; is_sequential <= TRUE; is_sequential++)
    {
      assert_covers (HV_SCORING_MEAN, is_sequential, better, 0.3, 0.4);
      assert_covers (HV_SCORING_WORST, is_sequential, better, 0.2, 0.4);
      assert_covers (HV_SCORING_WORST, is_sequential, as_good, 0.5, 0);
    }
}

static void
test_opponents (void)
{
  const HvOpposition opposition = { .strategies = 1 << HV_DEFENCE_EARLY_RESERVE
                                                  | 1 << HV_DEFENCE_CROSSING_DENIAL,
                                    .weathers = 1 << HV_DRY | 1 << HV_FOG };
  g_autoptr (HvScenario) last =
      hv_opposition_new_scenario (&opposition, HV_ATTACKER, hv_shipped_scenario ("default"), 3);
  const HvParams *params = hv_scenario_get_params (last);

  g_assert_cmpuint (hv_opposition_count (&opposition), ==, 4);
  g_assert_cmpint (params->side[HV_DEFENDER].strategy, ==, HV_DEFENCE_CROSSING_DENIAL);
  g_assert_cmpint (params->side[HV_ATTACKER].strategy, ==, HV_ATTACK_BALANCED);
  g_assert_cmpint (params->general.weather, ==, HV_FOG);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/search/no-candidate-breaks-a-budget-limit-or-lock",
                   test_candidates_keep_the_rules);
  g_test_add_func ("/study/search/wins-then-progress-then-strength", test_wins_come_first);
  g_test_add_func ("/study/search/the-budget-is-the-original-s-cost", test_defaults);
  g_test_add_func ("/study/search/a-design-says-why-it-cannot-run", test_faults);
  g_test_add_func ("/study/opposition/intervals-hold-and-see-a-gain", test_intervals_hold);
  g_test_add_func ("/study/opposition/each-pairing-is-an-opponent", test_opponents);
  return g_test_run ();
}
