/* Reading the keys by which files name a ruleset's units and technologies. */
#pragma once

#include "formats/json-read.h"
#include "odds/ruleset.h"

/* Each returns HV_ODDS_NONE for an absent value, and after a fault, which names the nearest key. */
int hv_odds_read_unit (HvJson *value, const HvOddsRuleset *rules);
int hv_odds_read_technology (HvJson *value, const HvOddsRuleset *rules);

/* The unit that a member is named for. */
int hv_odds_read_unit_member (HvJson *member, const HvOddsRuleset *rules);
