/* An opposition in words and flags. `side` is always the one that is being scored. */
#pragma once

#include "report/phrases.h"
#include "study/opposition.h"

/* Sentences that name the opponents and say how they are scored; NULL if it is the scenario as it
 * stands. */
char *hv_opposition_describe (const HvOpposition *self, HvSide side);

/* The opponent in an arm's scenario: "Crossing denial, Rain". Empty if the opposition sets nothing.
 */
char *hv_opposition_name_opponent (const HvOpposition *self, HvSide side,
                                   const HvScenario *scenario);

/* For the Method chapter: how a score's interval is found. NULL with only one opponent. */
const char *hv_opposition_explain (const HvOpposition *self, gboolean is_sequential);

void hv_phrases_add_opposition (HvPhrases *phrases, const HvOpposition *self, HvSide side);
