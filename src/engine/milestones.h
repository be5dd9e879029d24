/* Whether an event is one of the few that turn a battle, and so earns a mark. */
#pragma once

#include "engine/events.h"

static inline bool
hv_event_is_milestone (const HvEvent *event)
{
  switch (event->kind)
    {
    case HV_EVENT_WAVE:
    case HV_EVENT_WAVES_CANCELLED:
    case HV_EVENT_RESERVE_COMMITTED:
    case HV_EVENT_BRIDGE_DEMOLISHED:
    case HV_EVENT_BRIDGE_DESTROYED:
    case HV_EVENT_WORK_FINISHED:
    case HV_EVENT_BRIDGEHEAD:
    case HV_EVENT_CAPTURED:
    case HV_EVENT_ENDED:
      return true;
    default:
      return false;
    }
}
