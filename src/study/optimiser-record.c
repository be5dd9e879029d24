#include "study/optimiser-record.h"

#include "study/kind.h"

#include <math.h>

typedef struct
{
  HvOptimiserDesign design;
  HvSearchRecord record;
} Papers;

static void
clear_papers (gpointer data)
{
  Papers *papers = data;

  g_array_unref (papers->record.births);
  g_array_unref (papers->record.leaders);
}

static HvSearchRecord *
file_papers (HvStudy *study, Papers papers)
{
  Papers *box = g_atomic_rc_box_dup (sizeof papers, &papers);

  hv_study_set_design (study, box, clear_papers);
  return &box->record;
}

void
hv_optimiser_set_design (HvStudy *study, const HvOptimiserDesign *design)
{
  file_papers (study, (Papers){ *design,
                                { g_array_new (FALSE, FALSE, sizeof (guint)),
                                  g_array_new (FALSE, FALSE, sizeof (guint)), HV_NONE } });
}

/* Snapshots share the old record, so the study takes a copy. */
HvSearchRecord *
hv_optimiser_edit_record (HvStudy *study)
{
  Papers papers = *(const Papers *) hv_study_get_design (study);

  papers.record.births = g_array_copy (papers.record.births);
  papers.record.leaders = g_array_copy (papers.record.leaders);
  return file_papers (study, papers);
}

HvOptimiserDesign
hv_optimiser_get_design (const HvStudy *study)
{
  return ((const Papers *) hv_study_get_design (study))->design;
}

const HvSearchRecord *
hv_optimiser_get_record (const HvStudy *study)
{
  return &((const Papers *) hv_study_get_design (study))->record;
}

guint
hv_optimiser_design_list_keys (const HvOptimiserDesign *self, HvKey keys[HV_MAX_OPTIMISER_KEYS])
{
  guint count = hv_optimiser_design_count_genes (self);

  for (guint gene = 0; gene < count; gene++)
    keys[gene] = hv_gene_key (gene, self->side);
  return hv_opposition_add_keys (&self->opposition, self->side, keys, count);
}

guint
hv_optimiser_count_opponents (const HvStudy *study)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);

  return hv_opposition_count (&design.opposition);
}

HvGenome
hv_optimiser_get_genome (const HvStudy *study, guint point)
{
  const HvArm *arm = hv_study_get_arm (study, point * hv_optimiser_count_opponents (study));

  return hv_genome_of (hv_arm_get_scenario (arm), hv_optimiser_get_design (study).side);
}

HvScenario *
hv_optimiser_new_scenario (const HvStudy *study, const HvGenome *genome, guint opponent)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  g_autoptr (HvScenario) own =
      hv_genome_new_scenario (genome, hv_study_get_scenario (study), design.side);

  return hv_opposition_new_scenario (&design.opposition, design.side, own, opponent);
}

/* The mean of three steps to victory: the village, a north-bank point, and a delivery to it. */
static double
attackers_progress (const HvRun *run)
{
  return (hv_run_get_value (run, HV_METRIC_capture_pct) / 100
          + (hv_run_get_raw (run, HV_METRIC_north_point_standing) > 0)
          + (hv_run_get_raw (run, HV_METRIC_north_delivered_sp) > 0))
         / 3;
}

static void
add_runs (HvFitness *sum, const HvArm *arm, HvSide side, guint seeds)
{
  for (guint seed = 0; seed < seeds; seed++)
    {
      const HvRun *run = hv_arm_get_run (arm, seed);

      sum->wins += hv_run_attacker_won (run) == (side == HV_ATTACKER);
      sum->progress +=
          side == HV_ATTACKER ? attackers_progress (run) : 1 - attackers_progress (run);
      sum->strength +=
          hv_run_get_value (run, hv_side_metric (side, HV_SIDE_METRIC_strength_pct)) / 100;
    }
}

static HvFitness
measure (const HvStudy *study, guint candidate, guint seeds)
{
  const HvOptimiserDesign design = hv_optimiser_get_design (study);
  guint opponents = hv_opposition_count (&design.opposition);
  gboolean is_mean = design.opposition.scoring == HV_SCORING_MEAN;
  double battles = is_mean ? seeds * opponents : seeds;
  HvFitness sum = { 0 };

  for (guint opponent = 0; opponent < opponents; opponent++)
    {
      HvFitness own = { 0 };

      add_runs (is_mean ? &sum : &own, hv_study_get_arm (study, candidate * opponents + opponent),
                design.side, seeds);
      if (!is_mean && (opponent == 0 || hv_fitness_compare (&own, &sum) < 0))
        sum = own;
    }
  return (HvFitness){ sum.wins / battles, sum.progress / battles, sum.strength / battles };
}

HvCandidate
hv_optimiser_get_candidate (const HvStudy *study, guint candidate, guint most_seeds)
{
  const HvArm *arm = hv_study_get_arm (study, candidate * hv_optimiser_count_opponents (study));
  guint seeds = (guint) MIN (hv_arm_count_runs (arm), most_seeds);

  return (HvCandidate){ hv_optimiser_get_genome (study, candidate),
                        g_array_index (hv_optimiser_get_record (study)->births, guint, candidate),
                        seeds,
                        seeds > 0 ? measure (study, candidate, seeds)
                                  : (HvFitness){ NAN, NAN, NAN } };
}

static int
by_standing (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const HvCandidate *candidates = user_data;

  return hv_candidate_compare (&candidates[*(const guint *) b], &candidates[*(const guint *) a]);
}

GArray *
hv_optimiser_rank_candidates (const HvStudy *study)
{
  const HvSearchRecord *record = hv_optimiser_get_record (study);
  g_autofree HvCandidate *candidates = g_new (HvCandidate, record->births->len);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint number = 0; number < record->births->len; number++)
    {
      candidates[number] = hv_optimiser_get_candidate (study, number, G_MAXUINT);
      if ((int) number == record->winner)
        g_array_prepend_val (numbers, number);
      else
        g_array_append_val (numbers, number);
    }
  g_array_sort_with_data (numbers, by_standing, candidates);
  return numbers;
}
