/* The systems of the step. battle.c calls them in the order that the model fixes. */
#pragma once

#include "engine/report.h"
#include "engine/scan.h"

/* Fills a world whose slots have only their names. */
void hv_deploy (HvBattle *battle);

void hv_sighting_update (HvBattle *battle);
void hv_arrivals_update (HvBattle *battle);
void hv_command_update (HvBattle *battle);
void hv_orders_update (HvBattle *battle);
void hv_movement_update (HvBattle *battle);
void hv_flight_update (HvBattle *battle);
void hv_fire_update (HvBattle *battle);
void hv_supply_update (HvBattle *battle);
void hv_shots_update (HvBattle *battle);
void hv_demolition_update (HvBattle *battle);
void hv_engineering_update (HvBattle *battle);
void hv_objective_update (HvBattle *battle);
void hv_ending_update (HvBattle *battle);

/* Whether something done every `period` steps is done in this one. */
static inline bool
hv_is_time_for (const HvBattle *battle, int32_t period)
{
  return (uint32_t) hv_now (battle) % (uint32_t) period == 0;
}
