#include "app/model/proposal.h"

#include <glib/gi18n.h>

#include "study/balance.h"
#include "study/optimiser.h"

static HvProposal
find_optimum (const HvStudy *study)
{
  const HvOptimum *optimum = hv_optimiser_get_optimum (study);
  const char *const cautions[HV_OPTIMUM_COUNT] = {
    [HV_OPTIMUM_NO_GAIN] = _ ("Validation showed no gain: the candidate may be no better than the "
                              "original."),
    [HV_OPTIMUM_LOSS] = _ ("Validation showed no gain: the candidate is worse than the original."),
  };

  if (optimum->verdict <= HV_OPTIMUM_ORIGINAL)
    return (HvProposal){ NULL };
  return (HvProposal){ hv_scenario_ref (optimum->best), _ ("Apply Candidate & Restart"),
                       cautions[optimum->verdict], hv_optimiser_new_comparison };
}

static HvProposal
find_balance (const HvStudy *study)
{
  const HvBalance *found = hv_balance_get_findings (study);

  return (HvProposal){
    .scenario = found->best != NULL ? hv_scenario_ref (found->best) : NULL,
    .apply_label = _ ("Apply the Value"),
    .caution = found->verdict != HV_BALANCE_REACHED
                   ? _ ("This is only the nearest value that was found.")
                   : NULL,
  };
}

HvProposal
hv_proposal_find (const HvStudy *study)
{
  static HvProposal (*const finders[HV_STUDY_KIND_COUNT]) (const HvStudy *study) = {
    [HV_STUDY_BALANCE] = find_balance,
    [HV_STUDY_OPTIMISER] = find_optimum,
  };
  HvStudyKind kind = hv_study_get_kind (study);

  return finders[kind] != NULL ? finders[kind](study) : (HvProposal){ NULL };
}

void
hv_proposal_clear (HvProposal *self)
{
  g_clear_pointer (&self->scenario, hv_scenario_unref);
}
