/* One side's production at the moment on show, as far as the viewer may know it, and in words. */
#pragma once

#include "app/model/draft.h"
#include "engine/options/production/inspect.h"

typedef struct
{
  gboolean is_known; /* if not, the report is all zeros */
  gboolean is_replay;
  gboolean can_cancel; /* the battle is the scenario's own, and has not ended */
  int32_t step;
  HvQueue fought; /* the queue of the battle on show */
  HvProductionReport report;
} HvProductionProgress;

HvProductionProgress hv_production_progress (HvSession *session, HvSide side);

/* NULL unless the viewer knows of it and the battle has that very entry in that place. */
const HvEntryReport *hv_production_progress_find (const HvProductionProgress *self,
                                                  const HvQueue *queue, int32_t index);

gboolean hv_production_progress_can_cancel (const HvProductionProgress *self, const HvQueue *queue,
                                            int32_t index);

/* Cancels an entry at the next whole second. If the draft has no other edits, that is applied, and
 * the battle, which is the same until then, goes on from there. */
void hv_production_cancel_now (HvDraft *draft, HvSession *session, HvSide side, int32_t index);

/* "Arrived at 1:20", "Filling, due at 2:05" */
char *hv_production_progress_describe (const HvProductionProgress *self, const HvQueue *queue,
                                       int32_t index);

/* "Men 3/4, equipment 8/12". With a NULL report, only what the type costs. */
char *hv_production_describe_means (HvUnitType type, const HvEntryReport *report);

/* "Entry point 2, from 1:00" */
char *hv_production_describe_terms (const HvQueueEntry *entry);
