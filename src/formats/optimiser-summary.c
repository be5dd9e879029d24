#include "formats/optimiser-summary.h"

#include "formats/decimal.h"
#include "formats/opposition-file.h"
#include "formats/params-file.h"
#include "formats/study-summary.h"
#include "study/comparison.h"
#include "study/optimiser-record.h"

#include <math.h>

static void
put_genes (HvJsonWriter *writer, const char *name, const HvStudy *study, const HvGenome *genome)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  char key_name[HV_KEY_NAME_SIZE];

  hv_json_begin_object (writer, name, HV_JSON_FLAT);
  for (guint gene = 0; gene < hv_optimiser_design_count_genes (&design); gene++)
    {
      HvKey key = hv_gene_key (gene, design.side);

      hv_json_put_value (writer, hv_key_name (key, key_name), key, genome->values[gene]);
    }
  hv_json_end (writer);
}

static void
put_cost (HvJsonWriter *writer, const char *name, const HvStudy *study, const HvGenome *genome)
{
  hv_json_put_decimal (writer, name,
                       hv_gene_space_cost (&hv_optimiser_get_optimum (study)->space, genome),
                       HV_MILLI_DECIMALS);
}

static void
put_forces (HvJsonWriter *writer, const HvStudy *study, const HvOptimiserDesign *design)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  char name[HV_KEY_NAME_SIZE];

  if (found->best != NULL)
    {
      const HvGenome best = hv_genome_of (found->best, design->side);

      put_genes (writer, "best", study, &best);
      put_cost (writer, "cost", study, &best);
    }
  else
    {
      hv_json_put_string (writer, "best", NULL);
      hv_json_put_string (writer, "cost", NULL);
    }
  put_genes (writer, "original", study, &found->space.original);
  put_cost (writer, "original_cost", study, &found->space.original);
  hv_json_put_decimal (writer, "budget", found->space.budget, HV_MILLI_DECIMALS);
  hv_json_begin_object (writer, "weights", HV_JSON_FLAT);
  for (guint gene = HV_GENE_INFANTRY; gene < hv_optimiser_design_count_genes (design); gene++)
    hv_json_put_decimal (writer, hv_key_name (hv_gene_key (gene, design->side), name),
                         found->space.weights[gene], HV_MILLI_DECIMALS);
  hv_json_end (writer);
}

/* A rate in a summary is always the attacker's. `whole` is 1 for a rate and 0 for a difference. */
static HvScore
for_attacker (HvScore score, HvSide side, double whole)
{
  if (side == HV_DEFENDER)
    score = (HvScore){ score.seeds,
                       whole - score.value,
                       { whole - score.interval.high, whole - score.interval.low } };
  if (score.seeds == 0)
    score.value = NAN;
  return score;
}

static void
put_opponents (HvJsonWriter *writer, const HvStudy *study, guint first_arm, HvScore score)
{
  guint opponents = hv_optimiser_count_opponents (study);
  gsize wins = 0;

  for (guint arm = first_arm; arm < first_arm + opponents; arm++)
    wins += hv_arm_count_wins (hv_study_get_arm (study, arm));
  hv_json_put_string (writer, "status", hv_study_status_name (hv_study_get_status (study)).key);
  hv_json_put_integer (writer, "runs", (int64_t) (score.seeds * opponents));
  hv_json_put_integer (writer, "attacker_wins", (int64_t) wins);
  hv_json_put_double (writer, "win_rate", score.value);
  hv_summary_put_interval (writer, score.interval);
  hv_json_begin_list (writer, "opponents", HV_JSON_TALL);
  for (guint arm = first_arm; arm < first_arm + opponents; arm++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      hv_summary_put_values (writer, "values", study, hv_study_get_arm_scenario (study, arm));
      hv_summary_put_arm (writer, study, arm);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_validated (HvJsonWriter *writer, const char *name, const HvStudy *study, guint first_arm,
               HvScore score)
{
  guint opponents = hv_optimiser_count_opponents (study);

  hv_json_begin_object (writer, name, HV_JSON_TALL);
  hv_json_put_integer (writer, "point", first_arm / opponents);
  if (opponents == 1)
    hv_summary_put_arm (writer, study, first_arm);
  else
    put_opponents (writer, study, first_arm,
                   for_attacker (score, hv_optimiser_get_design (study).side, 1));
  hv_json_end (writer);
}

static void
put_validation (HvJsonWriter *writer, const HvStudy *study, HvSide side)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);
  const HvScore difference = for_attacker (found->gain, side, 0);
  double margin = hv_study_get_settings (study)->margin;

  hv_json_begin_list (writer, "gain_interval", HV_JSON_FLAT);
  hv_json_put_double (writer, NULL, found->gain.interval.low);
  hv_json_put_double (writer, NULL, found->gain.interval.high);
  hv_json_end (writer);
  hv_json_begin_object (writer, "validation", HV_JSON_TALL);
  hv_json_put_integer (writer, "runs", (int64_t) difference.seeds);
  put_validated (writer, "a", study, found->original_arm, found->original_score);
  put_validated (writer, "b", study, found->best_arm, found->best_score);
  hv_json_put_double (writer, "difference", difference.value);
  hv_summary_put_interval (writer, difference.interval);
  hv_json_put_double (writer, "margin", margin);
  hv_json_put_string (writer, "verdict",
                      hv_verdict_key (hv_verdict_from (difference.interval, margin)));
  hv_json_end (writer);
}

static void
put_candidates (HvJsonWriter *writer, const HvStudy *study)
{
  hv_json_begin_list (writer, "candidates", HV_JSON_TALL);
  for (guint point = 0; point < hv_optimiser_get_record (study)->births->len; point++)
    {
      const HvCandidate candidate = hv_optimiser_get_candidate (study, point, G_MAXUINT);

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_integer (writer, "point", point);
      hv_json_put_integer (writer, "generation", candidate.generation + 1);
      hv_json_put_integer (writer, "seeds", candidate.seeds);
      hv_json_put_double (writer, "wins", candidate.fitness.wins);
      hv_json_put_double (writer, "progress", candidate.fitness.progress);
      hv_json_put_double (writer, "strength", candidate.fitness.strength);
      put_cost (writer, "cost", study, &candidate.genome);
      put_genes (writer, "values", study, &candidate.genome);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

void
hv_summary_put_optimum (HvJsonWriter *writer, const HvStudy *study)
{
  static const char *const verdicts[HV_OPTIMUM_COUNT] = {
    [HV_OPTIMUM_SEARCHING] = "searching", [HV_OPTIMUM_VALIDATING] = "validating",
    [HV_OPTIMUM_ORIGINAL] = "original",   [HV_OPTIMUM_GAIN] = "gain",
    [HV_OPTIMUM_NO_GAIN] = "no_gain",     [HV_OPTIMUM_LOSS] = "loss",
  };
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  const HvOptimum *found = hv_optimiser_get_optimum (study);

  hv_json_put_string (writer, "side", hv_side_names[design.side].key);
  hv_opposition_write (writer, &design.opposition, design.side);
  hv_json_put_integer (writer, "battles", (int64_t) hv_study_count_battles (study));
  put_forces (writer, study, &design);
  hv_json_put_string (writer, "verdict", verdicts[found->verdict]);
  hv_json_put_double (writer, "gain", found->gain.seeds > 0 ? found->gain.value : NAN);
  if (found->verdict != HV_OPTIMUM_SEARCHING)
    put_validation (writer, study, design.side);
  else
    {
      hv_json_put_string (writer, "gain_interval", NULL);
      hv_json_put_string (writer, "validation", NULL);
    }
  put_candidates (writer, study);
}
