/* What the files that tell a dice battle share. */
#pragma once

#include "formats/odds-summary.h"
#include "formats/odds-words.h"
#include "report/odds-account.h"
#include "report/parts.h"

#include <float.h>

/* Sums of chances are a little off, and only a certainty may read "100%". */
static inline double
hv_odds_settle_share (double share, gboolean is_certain)
{
  return is_certain ? 1 : fmin (share, 1 - DBL_EPSILON);
}

/* So that an exhibit that is exported alone still says what it is from. Returns the chapter. */
HvChapter *hv_odds_mark_chapter (HvChapter *chapter);

/* Each side's chance of losing a value or less. It points to `ending`, unless that is NULL. */
HvChart *hv_odds_chart_value_lost (const HvOddsResult *result, const HvOddsEnding *ending);

void hv_odds_tell_survivors (HvChapter *chapter, const HvOddsAnswer *answer);

/* Where one battle's ending lies among all that there might have been. */
void hv_odds_tell_standing (HvChapter *chapter, const HvOddsResult *result,
                            const HvOddsEnding *ending);

/* One table of both sides, and the notice that their figures rest on assumptions, if they do. */
void hv_odds_tell_sides (HvChapter *chapter, const HvOddsResult *result);
void hv_odds_warn_of_assumptions (HvChapter *chapter, const HvOddsResult *result);
void hv_odds_tell_forces (HvChapter *chapter, const HvOddsResult *result);

void hv_odds_tell_method (HvChapter *chapter, const HvOddsAnswer *answer);

/* A shell command for the same result, with more flags after it. */
void hv_odds_tell_command (HvChapter *chapter, const HvOddsAnswer *answer, const char *id,
                           const char *title, const char *flags);
