#include "app/model/proposal.h"

HvProposal
hv_proposal_find (const HvStudy *study)
{
  static HvProposal (*const finders[HV_STUDY_KIND_COUNT]) (const HvStudy *study) = {
    NULL,
  };
  HvStudyKind kind = hv_study_get_kind (study);

  return finders[kind] != NULL ? finders[kind](study) : (HvProposal){ NULL };
}

void
hv_proposal_clear (HvProposal *self)
{
  g_clear_pointer (&self->scenario, hv_scenario_unref);
}
