/* The odds of a dice battle for scripts and spreadsheets, at full precision. */
#pragma once

#include "formats/json-writer.h"
#include "odds/odds.h"
#include "stats/interval.h"

/* Of a sampled result. Those of an exact one are the value itself. */
HvInterval hv_odds_share_interval (const HvOddsResult *result, double share);
HvInterval hv_odds_value_interval (const HvOddsResult *result, HvOddsSide side);

/* The attacker's mean loss over the defender's; NAN if the defender loses nothing. */
double hv_odds_value_ratio (const HvOddsResult *result);

/* The members `units`, `damaged` and `submerged` of an open object. */
void hv_odds_force_write (HvJsonWriter *writer, const HvOddsRuleset *rules,
                          const HvOddsForce *force);

char *hv_odds_result_to_json (const HvOddsResult *result, const char *name);

/* A row for each outcome, and then for each ending of each side. */
void hv_odds_result_write_csv (const HvOddsResult *result, HvOutput *output);
