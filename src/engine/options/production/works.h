/* One side's books, a second at a time. They know nothing of the map, so the same code that keeps
 * them runs ahead on a copy to say what is still to come. */
#pragma once

#include "engine/options/production/costs.h"
#include "engine/params.h"

/* What the books are kept by. */
typedef struct
{
  const HvSideParams *params;
  const HvQueue *queue;
  bool has_depot;
} HvWorksTerms;

/* All that has arrived by the end of that second. */
HvMeans hv_means_arrived_by (const HvSideParams *params, int32_t second);

/* Takes in what arrives or comes back, cancels what is due to be, and fills the open builds.
 * Returns what came back. */
HvMeans hv_works_advance (HvWorks *works, HvWorksTerms terms, int32_t second);

/* Call it after hv_works_advance () for the same second. */
void hv_works_send_back (HvWorks *works, HvMeans means, int32_t second);

/* Whether a build is open, paid for and no longer too early. */
bool hv_works_can_deliver (const HvWorks *works, const HvQueue *queue, int32_t index,
                           int32_t second);
void hv_works_deliver (HvWorks *works, int32_t index, int32_t second);

bool hv_works_have_open_build (const HvWorks *works, const HvQueue *queue);
HvMeans hv_works_in_transit (const HvWorks *works);

/* The books as they will be at second `until`, if nothing more is lost. */
HvWorks hv_works_foresee (HvWorks works, HvWorksTerms terms, int32_t now, int32_t until);
