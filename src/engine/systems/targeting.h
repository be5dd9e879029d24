/* Whom a unit may fire on, and whom it chooses. It knows only its side's contacts. */
#pragma once

#include "engine/context.h"
#include "engine/inspect.h"

/* HV_FIRE_AIMING if the unit is fit to fire; otherwise why not. */
HvFireState hv_fitness_to_fire (const HvBattle *battle, const HvUnit *unit);

/* HV_FIRE_AIMING if it may fire on the target; otherwise the first reason against. The one test
 * serves for acquiring a target, keeping it and firing. */
HvFireState hv_judge_target (const HvBattle *battle, const HvUnit *unit, const HvUnit *target);

/* How much the unit would like to hit the target, wherever it is; 0 if its weapon cannot. */
int32_t hv_target_appeal (const HvBattle *battle, const HvUnit *unit, const HvUnit *target);

/* NULL if there is none. */
const HvUnit *hv_choose_target (const HvBattle *battle, const HvUnit *unit);

/* Which of several that are equally near is meant, in the order of their IDs. */
typedef enum
{
  HV_FIRST_OF_EQUALS,
  HV_LAST_OF_EQUALS,
} HvTie;

/* The ground combat unit that a side sees nearest to a point, or NULL if none is within reach. */
const HvUnit *hv_nearest_ground_contact (const HvBattle *battle, int side, HvPoint centre,
                                         int32_t reach, HvTie tie);
