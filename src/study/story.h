/* What happened in one battle, kept so that it can be told without fighting it again. A story that
 * has been handed out never changes. */
#pragma once

#include "study/scenario.h"

/* A milestone, or the loss of a unit. */
typedef struct
{
  int32_t step;
  HvEventKind kind;
  int32_t side;     /* whose deed or loss it is, or HV_NONE */
  int32_t type;     /* of the unit that was lost, or else HV_NONE */
  int32_t crossing; /* or HV_NONE */
} HvIncident;

typedef struct
{
  int32_t end_step;
  HvEndReason end_reason;
  GArray *incidents; /* in order of step; the ending is not among them */
} HvStory;

/* With no incidents yet. */
HvStory *hv_story_new (void);
void hv_story_free (HvStory *self);

/* Fights the scenario's battle, so call it in a worker. */
HvStory *hv_story_record (HvScenario *scenario);

/* The incidents that are after one step, and no later than another. */
const HvIncident *hv_story_get_stretch (const HvStory *self, int32_t from, int32_t to,
                                        guint *count);

static inline HvSide
hv_story_get_winner (const HvStory *self)
{
  return self->end_reason == HV_END_OBJECTIVE ? HV_ATTACKER : HV_DEFENDER;
}
