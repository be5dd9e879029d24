/* What a ranking shows, in chapters and sentences. */
#pragma once

#include "report/account.h"
#include "study/ranking.h"

extern const HvChapterInfo hv_ranking_chapters[];

/* The side for which the reader has it ranked. */
HvSide hv_ranking_get_side_in (const HvStudy *study, const HvStudyView *view);

/* "Baseline", or the variant's name, cut short if it would crowd a sentence or a chart. */
char *hv_ranking_name_arm (const HvStudy *study, guint arm);

/* "Best for the defender", or "Highest first" where the metric is good for neither side. */
const char *hv_ranking_name_order (int metric, HvSide side);

char *hv_ladder_word_finding (const HvLadder *ladder, const HvStudy *study);
char *hv_ladder_word_gist (const HvLadder *ladder, const HvStudy *study);

/* Which way is better, whether the leader stands alone, and how many beat the baseline. */
char *hv_ladder_word_caption (const HvLadder *ladder, const HvStudy *study);

/* "Better", "Worse" or "Unclear"; or "Higher" and "Lower". */
const char *hv_ladder_word_verdict (const HvLadder *ladder, guint arm);

/* Each is NULL if there is nothing to warn of: variants that change the weather, the time limit or
 * a budget; variants that change nothing; and pairs that lack a value. */
char *hv_ranking_warn_of_terms (const HvStudy *study);
char *hv_ranking_warn_of_copies (const HvStudy *study);
char *hv_ladder_warn_of_gaps (const HvLadder *ladder, const HvStudy *study);
