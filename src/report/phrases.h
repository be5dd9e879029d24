/* Building a recipe (recipe.h). A command is a list of phrases, such as "--runs 200", each of which
 * stays on one line. Only report/ includes this. */
#pragma once

#include "study/study.h"

typedef GPtrArray HvPhrases; /* of strings, which it frees */

/* `value` is NULL for a flag that takes none, and is quoted if the shell needs that. */
void hv_phrases_add_flag (HvPhrases *self, const char *flag, const char *value);
void hv_phrases_add_number (HvPhrases *self, const char *flag, double number);

/* The operands, --set and --seed. FALSE if flags cannot say it, as with the user's own map. */
gboolean hv_phrases_add_scenario (HvPhrases *self, HvScenario *scenario);
gboolean hv_phrases_add_pair (HvPhrases *self, HvScenario *a, HvScenario *b);

/* --runs or --max-runs, with --anytime if it was stopped or extended. `rule_needs_tolerance` is
 * whether it is --tolerance that makes the command stop early. */
void hv_phrases_add_size (HvPhrases *self, const HvStudy *study, gboolean rule_needs_tolerance);

/* --metric, unless the study is about the win rate. */
void hv_phrases_add_metric (HvPhrases *self, const HvStudy *study);
