/* How a roll of the dice was decided, as a sum that can be checked. */
#pragma once

#include "briefing/outlook.h"
#include "briefing/sheet.h"

/* A shot, a fort's fire, or a try at building or reducing one. */
bool hv_event_has_audit (const HvEvent *event);

/* One section, in the order of the sum. `event` is as the viewer knows it, and the outlook is of
 * any moment of the same battle. What came of a shot is for later events to tell. */
HvSheet *hv_brief_audit (const HvOutlook *outlook, const HvEvent *event);
