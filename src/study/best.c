#include "study/best.h"

#include "study/balance.h"
#include "study/optimiser.h"

static HvScenario *
get_balanced (const HvStudy *study)
{
  return hv_balance_get_findings (study)->best;
}

static HvScenario *(*const getters[HV_STUDY_KIND_COUNT]) (const HvStudy *study) = {
  [HV_STUDY_BALANCE] = get_balanced,
  [HV_STUDY_OPTIMISER] = hv_optimiser_get_best,
};

gboolean
hv_study_seeks_best (const HvStudy *study)
{
  return getters[hv_study_get_kind (study)] != NULL;
}

HvScenario *
hv_study_get_best (const HvStudy *study)
{
  if (!hv_study_seeks_best (study) || hv_study_get_status (study) == HV_STUDY_PARTIAL)
    return NULL;
  return getters[hv_study_get_kind (study)](study);
}
