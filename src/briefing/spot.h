/* What a position on the map would be worth to whoever holds it. */
#pragma once

#include "briefing/sheet.h"
#include "engine/survey.h"
#include "mapping/feature.h"

/* The survey is of the feature's place, and the sheet borrows names from the set-up's map. */
HvSheet *hv_spot_sheet_new (const HvSetup *setup, HvFeature feature, const HvSurvey *survey);
