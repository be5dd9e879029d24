/* A dice battle's odds, told in chapters. To export them, see hv_report_add_odds (). Telling takes
 * a pass over the endings, so the window does it in a worker. */
#pragma once

#include "report/exhibit.h"
#include "report/odds-answer.h"

/* The user's name for it, or else "Sea battle, Global 1940". */
char *hv_odds_title (const HvOddsDocument *document);

/* An outcome's chance as it is told: exactly 1 only if no other outcome can happen. */
double hv_odds_outcome_share (const HvOddsResult *result, HvOddsOutcome outcome);

/* The answer in a sentence. It is quick. */
char *hv_odds_finding (const HvOddsAnswer *answer);

/* The HvChapters "odds", "survivors", "forces" and "method". */
GPtrArray *hv_odds_tell (const HvOddsAnswer *answer);

/* The exhibits of all those, as the one chapter "summary". */
HvChapter *hv_odds_tell_summary (const HvOddsAnswer *answer);

/* The chapter "audit": the one battle of that seed, roll by roll. */
HvChapter *hv_odds_tell_audit (HvOddsAnswer *answer, int32_t seed);
