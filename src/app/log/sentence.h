/* An event in words. */
#pragma once

#include "app/model/moment.h"
#include "engine/events.h"

/* `event` is as the viewer knows it (knowledge.h). The moment is any of the same battle. */
char *hv_event_sentence (const HvEvent *event, const HvMoment *moment, int viewer);
