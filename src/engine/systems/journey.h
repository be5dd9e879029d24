/* A truck's drive to its destination, node by node along the roads. */
#pragma once

#include "engine/systems/steering.h"

typedef enum
{
  HV_JOURNEY_UNDER_WAY,
  HV_JOURNEY_ARRIVED,
  HV_JOURNEY_NO_WAY,
} HvJourney;

/* Sets the truck's destination: the slot of a structure. A truck under way turns at the next node.
 */
void hv_journey_begin (HvBattle *battle, HvUnit *truck, int32_t destination);

HvJourney hv_journey_continue (HvBattle *battle, HvUnit *truck, HvIntent *intent);
