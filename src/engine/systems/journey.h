/* A truck's drive to its destination, node by node along the roads. */
#pragma once

#include "engine/systems/steering.h"

typedef enum
{
  HV_JOURNEY_UNDER_WAY,
  HV_JOURNEY_ARRIVED,
  HV_JOURNEY_NO_WAY,  /* it needs a crossing */
  HV_JOURNEY_NO_ROAD, /* it needs a severed road */
} HvJourney;

/* Sets the truck's destination: the slot of a structure. A truck under way turns at the next node.
 */
void hv_journey_begin (HvBattle *battle, HvUnit *truck, int32_t destination);

HvJourney hv_journey_continue (HvBattle *battle, HvUnit *truck, HvIntent *intent);

static inline bool
hv_journey_awaits_road (const HvUnit *unit)
{
  return unit->status == HV_STATUS_WAITING_FOR_ROAD;
}

/* roads.c: for a truck that has no way between two nodes, whether craters are all that stop it. */
bool hv_mending_would_open_a_way (const HvBattle *battle, const HvUnit *truck, int32_t from,
                                  int32_t to);
