#include "config.h"

#include "study/optimiser.h"

#include "study/breeding.h"
#include "study/comparison.h"
#include "study/kind.h"
#include "study/optimiser-record.h"

#include <glib/gi18n-lib.h>

static int32_t
seed_of (const HvStudy *study)
{
  return hv_scenario_get_params (hv_study_get_scenario (study))->general.seed;
}

static void
add_point (HvStudy *study, const HvGenome *genome, HvStream stream)
{
  for (guint opponent = 0; opponent < hv_optimiser_count_opponents (study); opponent++)
    {
      g_autoptr (HvScenario) scenario = hv_optimiser_new_scenario (study, genome, opponent);

      hv_study_add_arm (study,
                        hv_arm_new_full (scenario, NULL,
                                         (HvArmPlan){ .seed = seed_of (study), .stream = stream }));
    }
}

HvStudy *
hv_optimiser_new (HvScenario *scenario, const HvOptimiserDesign *design)
{
  g_autofree char *fault = hv_optimiser_design_find_fault (design, scenario);

  g_return_val_if_fail (fault == NULL, NULL);

  const HvGeneSpace space = hv_optimiser_design_get_space (design, scenario);
  const HvGenome first = hv_breed_from_original (&space);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;
  HvKey keys[HV_MAX_OPTIMISER_KEYS];

  settings.runs = design->validation_seeds;

  HvStudy *study = hv_study_begin (HV_STUDY_OPTIMISER, scenario, &settings);

  hv_study_set_varied_keys (study, keys, hv_optimiser_design_list_keys (design, keys));
  hv_optimiser_set_design (study, design);
  g_array_append_vals (hv_optimiser_edit_record (study)->births, &(guint){ 0 }, 1);
  add_point (study, &first, HV_STREAM_MAIN);
  return hv_study_seal (study);
}

typedef struct
{
  HvCampaign *campaign;
  HvStudy *study;
  GHashTable *numbers; /* of the candidates, by genome */
} Training;

static void
learn_number (Training *self, const HvGenome *genome, guint number)
{
  g_hash_table_insert (self->numbers, g_memdup2 (genome, sizeof *genome),
                       GUINT_TO_POINTER (number));
}

static guint
number_of (const Training *self, const HvGenome *genome)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, genome));
}

/* A search that is resumed finds its candidates there already, with their runs. */
static void
enrol (Training *self, HvCandidate *const *candidates, guint count)
{
  GArray *births = hv_optimiser_edit_record (self->study)->births;

  for (guint i = 0; i < count; i++)
    if (!g_hash_table_contains (self->numbers, &candidates[i]->genome))
      {
        learn_number (self, &candidates[i]->genome, births->len);
        g_array_append_val (births, candidates[i]->generation);
        add_point (self->study, &candidates[i]->genome, HV_STREAM_MAIN);
      }
}

static gboolean
fight_points (HvCampaign *campaign, const HvStudy *study, const guint *points, guint count,
              gsize seeds)
{
  guint opponents = hv_optimiser_count_opponents (study), arm_count = count * opponents;
  g_autofree guint *arms = g_new (guint, arm_count);

  for (guint i = 0; i < arm_count; i++)
    arms[i] = points[i / opponents] * opponents + i % opponents;
  return hv_campaign_fight (
      campaign,
      &(HvRounds){ .arms = arms, .arm_count = arm_count, .runs = seeds, .keep_whole = TRUE });
}

static gboolean
evaluate (HvCandidate *const *candidates, guint count, gpointer user_data)
{
  Training *self = user_data;
  guint seeds = candidates[0]->seeds;
  g_autofree guint *points = g_new (guint, count);

  enrol (self, candidates, count);
  for (guint i = 0; i < count; i++)
    points[i] = number_of (self, &candidates[i]->genome);
  if (!fight_points (self->campaign, self->study, points, count, seeds))
    return FALSE;
  for (guint i = 0; i < count; i++)
    candidates[i]->fitness = hv_optimiser_get_candidate (self->study, points[i], seeds).fitness;
  return TRUE;
}

static void
end_generation (guint generation, const HvCandidate *leader, gpointer user_data)
{
  Training *self = user_data;
  GArray *leaders = hv_optimiser_edit_record (self->study)->leaders;

  g_array_set_size (leaders, MAX (leaders->len, generation + 1));
  g_array_index (leaders, guint, generation) = number_of (self, &leader->genome);
}

static gboolean
train (HvCampaign *campaign, HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvGeneSpace space = hv_optimiser_design_get_space (&design, hv_study_get_scenario (study));
  const HvSearchPlan plan = hv_optimiser_design_get_plan (&design, seed_of (study));
  g_autoptr (GHashTable) numbers = hv_genome_table_new (g_free);
  Training training = { campaign, study, numbers };
  HvGenome genome;

  for (guint number = 0; number < hv_optimiser_get_record (study)->births->len; number++)
    {
      genome = hv_optimiser_get_genome (study, number);
      learn_number (&training, &genome, number);
    }
  if (!hv_search (&space, &plan, &(HvEvaluator){ evaluate, end_generation, &training }, &genome))
    return FALSE;

  hv_optimiser_edit_record (study)->winner = (int) number_of (&training, &genome);
  add_point (study, &space.original, HV_STREAM_VALIDATION);
  if (!hv_genome_equal (&genome, &space.original))
    add_point (study, &genome, HV_STREAM_VALIDATION);
  return TRUE;
}

static void
conduct (HvCampaign *campaign, HvStudy *study)
{
  if (hv_optimiser_get_record (study)->winner == HV_NONE && !train (campaign, study))
    return;

  guint first = hv_optimiser_get_record (study)->births->len;
  guint count = hv_study_count_arms (study) / hv_optimiser_count_opponents (study) - first;

  fight_points (campaign, study, (guint[]){ first, first + 1 }, count,
                hv_optimiser_get_design (study).validation_seeds);
}

static void
free_optimum (gpointer data)
{
  HvOptimum *optimum = data;

  g_clear_pointer (&optimum->best, hv_scenario_unref);
  g_free (optimum);
}

static void
judge_validation (const HvStudy *study, const HvOptimiserDesign *design, HvOptimum *found)
{
  const HvOpposition *opposition = &design->opposition;
  guint opponents = hv_opposition_count (opposition);
  guint a = hv_optimiser_get_record (study)->births->len * opponents;
  guint b = hv_study_count_arms (study) - opponents;
  gboolean is_partial = hv_arm_count_runs (hv_study_get_arm (study, a)) < design->validation_seeds;

  found->original_arm = a;
  found->best_arm = b;
  found->original_score = hv_opposition_score (opposition, design->side, study, a, is_partial);
  found->best_score = hv_opposition_score (opposition, design->side, study, b, is_partial);
  found->gain = hv_opposition_gain (opposition, design->side, study, a, b, is_partial);
  found->verdict = is_partial                      ? HV_OPTIMUM_VALIDATING
                   : a == b                        ? HV_OPTIMUM_ORIGINAL
                   : found->gain.interval.low > 0  ? HV_OPTIMUM_GAIN
                   : found->gain.interval.high < 0 ? HV_OPTIMUM_LOSS
                                                   : HV_OPTIMUM_NO_GAIN;
}

static HvStudyStatus
judge (HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvSearchRecord *record = hv_optimiser_get_record (study);
  HvOptimum *found = g_new0 (HvOptimum, 1);
  int best = record->winner;

  found->space = hv_optimiser_design_get_space (&design, hv_study_get_scenario (study));
  found->generations = record->leaders->len;
  if (record->winner != HV_NONE)
    judge_validation (study, &design, found);
  else if (found->generations > 0)
    best = (int) g_array_index (record->leaders, guint, found->generations - 1);
  if (best != HV_NONE)
    {
      const HvGenome genome = hv_optimiser_get_genome (study, best);

      found->best = hv_genome_new_scenario (&genome, hv_study_get_scenario (study), design.side);
      found->cost = hv_gene_space_cost (&found->space, &genome);
    }
  hv_study_set_findings (study, found, free_optimum);
  return found->verdict <= HV_OPTIMUM_VALIDATING ? HV_STUDY_PARTIAL : HV_STUDY_COMPLETE;
}

const HvOptimum *
hv_optimiser_get_optimum (const HvStudy *study)
{
  g_return_val_if_fail (hv_study_get_kind (study) == HV_STUDY_OPTIMISER, NULL);

  return hv_study_get_findings (study);
}

HvScenario *
hv_optimiser_get_best (const HvStudy *study)
{
  return hv_optimiser_get_optimum (study)->best;
}

static gsize
count_planned (const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  guint arms = hv_study_count_arms (study);
  guint training_arms =
      hv_optimiser_get_record (study)->births->len * hv_opposition_count (&design.opposition);
  gsize battles = (gsize) (arms - training_arms) * design.validation_seeds;

  if (arms == training_arms)
    return hv_optimiser_design_count_battles (&design);
  for (guint arm = 0; arm < training_arms; arm++)
    battles += hv_arm_count_runs (hv_study_get_arm (study, arm));
  return battles;
}

const HvStudyClass hv_optimiser_class = {
  .name = { "optimise", N_ ("Optimisation") },
  .conduct = conduct,
  .judge = judge,
  .count_planned = count_planned,
};

/* The place among the opponents of the scenario's own, or HV_NONE. */
static int
find_own_opponent (const HvStudy *study, const HvOptimum *found)
{
  for (guint opponent = 0; opponent < hv_optimiser_count_opponents (study); opponent++)
    if (hv_scenario_fights_alike (
            hv_study_get_scenario (study),
            hv_study_get_arm_scenario (study, found->original_arm + opponent)))
      return (int) opponent;
  return HV_NONE;
}

HvStudy *
hv_optimiser_new_comparison (const HvStudy *study)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);

  g_return_val_if_fail (found->best != NULL, NULL);

  int own = found->verdict != HV_OPTIMUM_SEARCHING ? find_own_opponent (study, found) : HV_NONE;
  HvScenario *scenarios[] = { hv_study_get_scenario (study), found->best };
  const guint firsts[] = { found->original_arm, found->best_arm };
  HvStudy *pair =
      hv_study_begin (HV_STUDY_COMPARISON, scenarios[HV_ARM_A], hv_study_get_settings (study));

  for (int arm = HV_ARM_A; arm <= HV_ARM_B; arm++)
    hv_study_add_arm (pair, own != HV_NONE
                                ? hv_arm_copy (hv_study_get_arm (study, firsts[arm] + own))
                                : hv_arm_new_full (scenarios[arm], NULL,
                                                   (HvArmPlan){ .seed = seed_of (study),
                                                                .stream = HV_STREAM_VALIDATION }));
  if (own != HV_NONE)
    hv_study_set_engine_version (pair, hv_study_get_engine_version (study));
  return hv_study_seal (pair);
}
