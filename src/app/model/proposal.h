/* The scenario that some kinds of study end by proposing. Each such kind has a row in proposal.c,
 * and the Results page and its panel then offer to apply it. */
#pragma once

#include "study/study.h"

/* The text is translated. */
typedef struct
{
  HvScenario *scenario; /* NULL while there is none to act on */
  const char *apply_label;
  const char *caution; /* why applying it is not advised; NULL if it is */

  /* NULL, or makes a comparison with the study's own scenario, which may still need running. */
  HvStudy *(*compare) (const HvStudy *study);
} HvProposal;

/* Quick. */
HvProposal hv_proposal_find (const HvStudy *study);
void hv_proposal_clear (HvProposal *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvProposal, hv_proposal_clear)
