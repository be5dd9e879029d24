#include "study/pairs.h"

#include "study/comparison.h"

static gboolean
attacker_won (const HvCohort *pairs, guint member, guint place)
{
  return hv_run_attacker_won (hv_cohort_get_run (pairs, member, place));
}

HvPairCounts
hv_pairs_count_wins (const HvCohort *pairs)
{
  HvPairCounts counts = { 0 };

  for (guint place = 0; place < pairs->count; place++)
    hv_pair_counts_add (&counts, attacker_won (pairs, 1, place), attacker_won (pairs, 0, place));
  return counts;
}

GArray *
hv_pairs_list_flips (const HvCohort *pairs)
{
  GArray *flips = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint place = 0; place < pairs->count; place++)
    if (attacker_won (pairs, 0, place) != attacker_won (pairs, 1, place))
      g_array_append_val (flips, pairs->runs[place]);
  return flips;
}

GArray *
hv_comparison_list_flips (HvStudy *study)
{
  g_autoptr (HvCohort) pairs = hv_cohort_new_paired (study, HV_ARM_A, HV_ARM_B, NULL);

  return hv_pairs_list_flips (pairs);
}
