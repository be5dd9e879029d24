/* All that has happened in one battle, as far as it has been played. It only ever grows. */
#pragma once

#include <glib.h>

#include "engine/metrics.h"

typedef struct
{
  uint64_t hash;
  guint event_count; /* up to and including this step */
} HvStepRecord;

typedef struct
{
  GArray *steps;      /* HvStepRecord, from step 0 */
  GArray *events;     /* HvEvent, unfiltered: check hv_event_is_known_to () before showing one */
  GArray *milestones; /* HvEvent: those of the events that earn a mark */
  GArray *samples;    /* HvSample: each second, and the end */
  bool has_ended;     /* at the last step */
} HvHistory;

HvHistory *hv_history_new (void);
void hv_history_free (HvHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvHistory, hv_history_free)

void hv_history_append (HvHistory *history, const HvHistory *sequel);

/* The furthest step reached; HV_NONE while it is empty. */
int32_t hv_history_last_step (const HvHistory *history);
const HvStepRecord *hv_history_at (const HvHistory *history, int32_t step);
