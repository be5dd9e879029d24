/* The audit of a dice battle for scripts: a JSON object, on one line, for each event. */
#pragma once

#include "odds/audit.h"

char *hv_odds_event_to_json (const HvOddsRuleset *rules, const HvOddsEvent *event);
char *hv_odds_ending_to_json (const HvOddsRuleset *rules, const HvOddsEnding *ending);
