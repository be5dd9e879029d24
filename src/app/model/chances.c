#include "app/model/chances.h"

/* Under another engine, the same seed may give another battle. */
static gboolean
is_about (HvStudyItem *item, const HvScenario *battle)
{
  const HvStudy *study = hv_study_item_get_study (item);

  return hv_study_get_kind (study) == HV_STUDY_TURNING_POINTS && hv_study_is_replayable (study)
         && hv_scenario_fights_alike (hv_study_get_scenario (study), battle);
}

HvStudyItem *
hv_chances_find_item (HvStudies *studies, HvSession *session)
{
  const HvScenario *battle = hv_session_get_shown (session);
  HvStudyItem *item = hv_studies_get_current (studies);

  for (guint position = 0; item != NULL && !is_about (item, battle); position++)
    item = hv_studies_get (studies, position);
  return item;
}

const HvProspects *
hv_chances_find (HvStudies *studies, HvSession *session)
{
  HvStudyItem *item = hv_chances_find_item (studies, session);

  if (item == NULL || hv_session_get_viewer (session) != HV_NONE)
    return NULL;
  return hv_turning_get_chances (hv_study_item_get_study (item));
}
