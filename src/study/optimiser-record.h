/* What a search has decided, which a file keeps so that no later algorithm is needed to read it.
 *
 * An optimiser's arms come in points, each with an arm for every opponent. The first points are the
 * candidates. Once there is a winner, the original's validation follows, and then the winner's
 * unless that is the same. */
#pragma once

#include "study/optimiser.h"

typedef struct
{
  GArray *births;  /* of guint: for each candidate, the generation that bred it */
  GArray *leaders; /* of guint: for each finished generation, the best candidate so far */
  int winner;      /* a candidate, or HV_NONE */
} HvSearchRecord;

const HvSearchRecord *hv_optimiser_get_record (const HvStudy *study);

/* For a study that is being built. Setting the design empties the record. */
void hv_optimiser_set_design (HvStudy *study, const HvOptimiserDesign *design);
HvSearchRecord *hv_optimiser_edit_record (HvStudy *study);

/* Returns how many: the genes in the search, and then what the opposition sets. */
#define HV_MAX_OPTIMISER_KEYS (HV_GENE_COUNT + 2)
guint hv_optimiser_design_list_keys (const HvOptimiserDesign *self,
                                     HvKey keys[HV_MAX_OPTIMISER_KEYS]);

guint hv_optimiser_count_opponents (const HvStudy *study);
HvGenome hv_optimiser_get_genome (const HvStudy *study, guint point);

/* What the point's arm against that opponent should fight. */
HvScenario *hv_optimiser_new_scenario (const HvStudy *study, const HvGenome *genome,
                                       guint opponent);

/* A candidate as it stands on at most its first so many seeds. Its fitness is NAN with none. */
HvCandidate hv_optimiser_get_candidate (const HvStudy *study, guint candidate, guint most_seeds);

/* The candidates' numbers, from the best down. */
GArray *hv_optimiser_rank_candidates (const HvStudy *study);
