/* The parts of an optimisation's account. Only report/ includes this. */
#pragma once

#include "report/account.h"
#include "study/optimiser-record.h"

char *hv_optimiser_title (const HvStudy *study);
char *hv_optimiser_finding (const HvStudy *study);
char *hv_optimiser_gist (const HvStudy *study);
char *hv_optimiser_explain (const HvStudy *study);

/* What follows the finding: how large the search was, and against whom. */
char *hv_optimiser_qualify (const HvStudy *study);

/* "Candidate 12", "Original" or "Winner". */
char *hv_optimiser_name_point (const HvStudy *study, guint point);

/* "Attacker wins" or "Defender wins". */
const char *hv_word_wins_of (HvSide side);

/* A weight, cost or budget, in game points. */
HvTableCell hv_cell_game_points (int32_t thousandths);

/* Puts a point's arms behind a spot, in a list for hv_exhibit_link_arms (). */
void hv_arm_links_add_point (GArray *links, int spot, const HvStudy *study, guint point);

void hv_tell_fitness (HvChapter *chapter, HvStudy *study);

/* These fit HvChapterInfo. */
void hv_tell_candidates (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
void hv_tell_validation (HvChapter *chapter, HvStudy *study, const HvStudyView *view);
