/* The events of the optional rules: whose they are, what a side learns, and how they are told. */
#pragma once

#include "briefing/outlook.h"

/* In place of an amount that the viewer could not know. */
#define HV_UNTOLD (-1)

/* The HvOption that sends that kind of event, or HV_NONE. */
int hv_event_rule (HvEventKind kind);

/* Whether it is one of the few that turn a battle. */
bool hv_rule_event_is_decisive (const HvEvent *event);

/* Takes out the figures that the viewer could not know, of an event that it does know of. */
void hv_rule_event_conceal (HvEvent *event, int viewer);

/* `event` is as the viewer knows it, and `unit` and `other` are what it calls those. The outlook is
 * of any moment of the same battle. NULL for an event of no optional rule. */
char *hv_rule_event_sentence (const HvEvent *event, const HvOutlook *outlook, const char *unit,
                              const char *other);

/* Whether the viewer is told nothing of it, though its own units took part. */
bool hv_rule_event_is_secret (const HvEvent *event, int viewer);
