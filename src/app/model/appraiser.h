/* Works out what follows from the map that is being edited: its ground, its problems and the view
 * from the selected spot. One worker at a time, always on the latest state.
 *
 * Signal "changed": there is a new appraisal. */
#pragma once

#include "app/model/map-editor.h"
#include "engine/survey.h"

typedef struct
{
  HvScenario *scenario;
  const HvSetup *setup;
  const GArray *problems; /* HvProblem */
  GArray *warnings;       /* the same */
  HvFeature feature;
  HvSurvey *survey; /* NULL unless a unit's place is selected */
} HvAppraisal;

#define HV_TYPE_APPRAISER (hv_appraiser_get_type ())
G_DECLARE_FINAL_TYPE (HvAppraiser, hv_appraiser, HV, APPRAISER, GObject)

/* It starts idle, as it should be while nothing shows its work. */
HvAppraiser *hv_appraiser_new (HvMapEditor *editor);
void hv_appraiser_set_active (HvAppraiser *self, gboolean is_active);

/* The latest, or NULL. Do not keep it past a return to the main loop. */
const HvAppraisal *hv_appraiser_get (HvAppraiser *self);

/* Whether that is of the map and selection as they stand. */
gboolean hv_appraiser_is_current (HvAppraiser *self);
