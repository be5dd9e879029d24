/* What a viewer knows of an event. Every word and filter of the log starts from this. */
#pragma once

#include "engine/events.h"

/* In place of the slot of a unit that the viewer could not see. */
#define HV_UNSEEN (-2)

/* Copies the event without what the viewer could not know. False if it knows nothing of it. */
bool hv_event_as_known_to (const HvEvent *event, int viewer, HvEvent *known);

/* Whether the viewer knows how a shot was decided, which would betray the shooter's state. */
static inline bool
hv_shot_is_open_to (const HvEvent *shot, int viewer)
{
  return viewer == HV_NONE || viewer == shot->side;
}
