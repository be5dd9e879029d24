#include "config.h"

#include "formats/decimal.h"
#include "formats/opposition-file.h"
#include "formats/optimiser-summary.h"
#include "formats/study-arms.h"
#include "formats/study-kind.h"
#include "study/optimiser-record.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void
put_design (HvJsonWriter *writer, const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);

  hv_json_put_string (writer, "side", hv_side_names[design.side].key);
  hv_json_put_integer (writer, "population", design.population);
  hv_json_put_integer (writer, "generations", design.generations);
  hv_json_put_integer (writer, "training_seeds", design.training_seeds);
  hv_json_put_boolean (writer, "reinforcements", design.has_reinforcements);
  hv_json_begin_list (writer, "locks", HV_JSON_FLAT);
  for (int gene = 0; gene < HV_GENE_COUNT; gene++)
    if ((design.locks >> gene & 1) != 0)
      hv_json_put_string (writer, NULL, hv_gene_name (gene));
  hv_json_end (writer);
  hv_json_begin_object (writer, "weights", HV_JSON_FLAT);
  for (int gene = HV_GENE_INFANTRY; gene < HV_GENE_COUNT; gene++)
    if (design.weights[gene] != HV_UNSET)
      hv_json_put_decimal (writer, hv_gene_name (gene), design.weights[gene], HV_MILLI_DECIMALS);
  hv_json_end (writer);
  if (design.budget != HV_UNSET)
    hv_json_put_decimal (writer, "budget", design.budget, HV_MILLI_DECIMALS);
  hv_opposition_write (writer, &design.opposition, design.side);
}

static guint
read_count (HvJson *value, int32_t min, int32_t max)
{
  int32_t count = min;

  hv_json_whole (value, min, max, &count);
  return (guint) count;
}

static void
read_points (HvJson *value, int32_t max, int32_t *points)
{
  hv_json_value (value, &(HvKeyInfo){ .decimals = HV_MILLI_DECIMALS, .max = max, .step = 1 },
                 points);
}

static guint
read_locks (HvJson *list)
{
  HvName names[HV_GENE_COUNT];
  guint locks = 0;
  int32_t gene;

  for (gene = 0; gene < HV_GENE_COUNT; gene++)
    names[gene] = (HvName){ hv_gene_name (gene), hv_gene_name (gene), NULL };
  for (guint i = 0, count = hv_json_list (list, 0, HV_GENE_COUNT); i < count; i++)
    if (hv_json_choice (&list->items[i], names, HV_GENE_COUNT, &gene))
      locks |= 1U << gene;
  return locks;
}

static void
read_design (HvJson *object, HvStudy *study)
{
  HvJson *weights = hv_json_required (object, "weights");
  int32_t side = HV_ATTACKER;

  hv_json_choice (hv_json_required (object, "side"), hv_side_names, HV_SIDE_COUNT, &side);

  HvOptimiserDesign design = hv_optimiser_design_default (side);

  design.population =
      read_count (hv_json_required (object, "population"), HV_MIN_POPULATION, HV_MAX_POPULATION);
  design.generations = read_count (hv_json_required (object, "generations"), 1, HV_MAX_GENERATIONS);
  design.training_seeds =
      read_count (hv_json_required (object, "training_seeds"), 1, HV_MAX_TRAINING_SEEDS);
  design.validation_seeds = (guint) hv_study_get_settings (study)->runs;
  hv_json_boolean (hv_json_required (object, "reinforcements"), &design.has_reinforcements);
  design.locks = read_locks (hv_json_required (object, "locks"));
  for (int gene = HV_GENE_INFANTRY; gene < HV_GENE_COUNT; gene++)
    read_points (hv_json_optional (weights, hv_gene_name (gene)), HV_MAX_WEIGHT,
                 &design.weights[gene]);
  read_points (hv_json_optional (object, "budget"), HV_MAX_BUDGET, &design.budget);
  design.opposition = hv_opposition_read (object, design.side);
  hv_optimiser_set_design (study, &design);

  g_autofree char *fault = hv_optimiser_design_find_fault (&design, hv_study_get_scenario (study));

  if (fault != NULL && object != NULL)
    hv_json_complain (object, fault);
}

static void
put_numbers (HvJsonWriter *writer, const char *name, const GArray *numbers)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  for (guint i = 0; i < numbers->len; i++)
    hv_json_put_integer (writer, NULL, g_array_index (numbers, guint, i));
  hv_json_end (writer);
}

static void
put_record (HvJsonWriter *writer, const HvStudy *study)
{
  const HvSearchRecord *record = hv_optimiser_get_record (study);

  put_numbers (writer, "births", record->births);
  put_numbers (writer, "leaders", record->leaders);
  if (record->winner != HV_NONE)
    hv_json_put_integer (writer, "winner", record->winner);
}

static void
read_numbers (HvJson *list, guint fewest, guint most, int32_t max, GArray *numbers)
{
  for (guint i = 0, count = hv_json_list (list, fewest, most); i < count; i++)
    g_array_append_vals (numbers, &(guint){ read_count (&list->items[i], 0, max) }, 1);
}

static void
read_record (HvJson *object, HvStudy *study)
{
  guint generations = hv_optimiser_get_design (study).generations;
  HvSearchRecord *record = hv_optimiser_edit_record (study);
  HvJson *winner = hv_json_optional (object, "winner");

  read_numbers (hv_json_required (object, "births"), 1, HV_MAX_ARMS, (int32_t) generations - 1,
                record->births);

  int32_t last = MAX ((int32_t) record->births->len - 1, 0);

  read_numbers (hv_json_required (object, "leaders"), winner != NULL ? generations : 0, generations,
                last, record->leaders);
  if (winner != NULL)
    record->winner = (int) read_count (winner, 0, last);
}

/* `runs` is how many each of its arms must have. */
static const char *
find_point_misfit (const HvStudy *study, guint point, const HvGenome *genome, HvStream stream,
                   gsize runs)
{
  int32_t seed = hv_scenario_get_params (hv_study_get_scenario (study))->general.seed;
  guint opponents = hv_optimiser_count_opponents (study);

  for (guint opponent = 0; opponent < opponents; opponent++)
    {
      const HvArm *arm = hv_study_get_arm (study, point * opponents + opponent);
      const HvArmPlan *plan = hv_arm_get_plan (arm);
      g_autoptr (HvScenario) due = hv_optimiser_new_scenario (study, genome, opponent);

      if (!hv_scenario_fights_alike (hv_arm_get_scenario (arm), due))
        return _ ("an arm is not the force and opponent that its place calls for");
      if (plan->seed != seed || plan->stream != stream || plan->first_run > 0
          || plan->fork_step > 0)
        return _ ("candidates must have the study’s main seeds, and the validation its own");
      if (hv_arm_count_runs (arm) != runs)
        return _ ("arms that are scored together must have the same runs");
    }
  return NULL;
}

static gsize
count_seeds (const HvStudy *study, guint point)
{
  return hv_arm_count_runs (hv_study_get_arm (study, point * hv_optimiser_count_opponents (study)));
}

static const char *
find_training_misfit (const HvStudy *study, const HvGeneSpace *space)
{
  const char *misfit = NULL;

  for (guint point = 0; point < hv_optimiser_get_record (study)->births->len && misfit == NULL;
       point++)
    {
      const HvGenome genome = hv_optimiser_get_genome (study, point);

      misfit = hv_gene_space_allows (space, &genome)
                   ? find_point_misfit (study, point, &genome, HV_STREAM_MAIN,
                                        count_seeds (study, point))
                   : _ ("a candidate breaks the budget or a lock");
    }
  return misfit;
}

static const char *
find_validation_misfit (const HvStudy *study, const HvGeneSpace *space, guint points)
{
  const HvSearchRecord *record = hv_optimiser_get_record (study);
  const HvGenome winner = hv_optimiser_get_genome (study, MAX (record->winner, 0));
  guint first = record->births->len;
  guint due = record->winner == HV_NONE ? 0 : hv_genome_equal (&winner, &space->original) ? 1 : 2;
  const char *misfit = NULL;

  if (points != first + due)
    return _ ("there are too many or too few arms for this kind of study");
  if (due > 0 && count_seeds (study, first) > hv_study_get_settings (study)->runs)
    return _ ("an arm has more runs than settings.runs allows");
  for (guint i = 0; i < due && misfit == NULL; i++)
    misfit = find_point_misfit (study, first + i, i == 0 ? &space->original : &winner,
                                HV_STREAM_VALIDATION, count_seeds (study, first));
  return misfit;
}

static const char *
find_misfit (const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvGeneSpace space = hv_optimiser_design_get_space (&design, hv_study_get_scenario (study));
  const HvStudySettings *settings = hv_study_get_settings (study);
  guint arms = hv_study_count_arms (study), opponents = hv_optimiser_count_opponents (study), count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);
  HvKey due[HV_MAX_OPTIMISER_KEYS];

  if (settings->stops_early || settings->is_anytime || settings->metric != HV_METRIC_winner)
    return _ ("an optimisation is about the win rate, on a number of seeds fixed beforehand");
  if (count != hv_optimiser_design_list_keys (&design, due)
      || memcmp (keys, due, count * sizeof *keys) != 0)
    return _ ("the varied keys are not those of the design");
  if (arms % opponents != 0 || arms / opponents < hv_optimiser_get_record (study)->births->len)
    return _ ("there are too many or too few arms for this kind of study");

  const char *misfit = find_training_misfit (study, &space);

  return misfit != NULL ? misfit : find_validation_misfit (study, &space, arms / opponents);
}

static char *
name_arm (const HvStudy *study, guint arm)
{
  return hv_study_number_arm (study, arm / hv_optimiser_count_opponents (study));
}

const HvStudyFormat hv_optimiser_format = {
  .design = { put_design, read_design },
  .record = { put_record, read_record },
  .find_misfit = find_misfit,
  .put_findings = hv_summary_put_optimum,
  .arm_column = "point",
  .name_arm = name_arm,
};
