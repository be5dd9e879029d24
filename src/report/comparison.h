/* The parts of a comparison's account. Only report/ includes this. */
#pragma once

#include "report/account.h"
#include "study/cohort.h"

char *hv_comparison_title (const HvStudy *study);
char *hv_comparison_finding (const HvStudy *study);
char *hv_comparison_gist (const HvStudy *study);

/* What follows the finding: which scenarios A and B are, and how the study stands. */
char *hv_comparison_qualify (const HvStudy *study);
char *hv_comparison_word_time_outs (const HvStudy *study);

/* Exhibits of a paired cohort. */
void hv_tell_verdict_chart (HvChapter *chapter, HvCohort *pairs);
void hv_tell_convergence_of_difference (HvChapter *chapter, HvCohort *pairs);
void hv_tell_key_contrasts (HvChapter *chapter, HvCohort *pairs);
void hv_tell_every_contrast (HvChapter *chapter, HvCohort *pairs);
void hv_tell_flips (HvChapter *chapter, HvCohort *pairs);

/* NAN if the pair at `place` is not behind the spot. The others are listed from the lowest up. */
typedef double (*HvPairRankFunc) (const HvCohort *pairs, guint place, int spot, const GArray *data);

/* Lets an exhibit find both runs of each pair behind a spot. `data` may be NULL. */
void hv_exhibit_link_pairs (HvExhibit *exhibit, HvCohort *pairs, HvPairRankFunc rank, GArray *data);
