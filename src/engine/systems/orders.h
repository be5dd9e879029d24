/* What each unit is trying to do. orders.c has a unit think when it is due; the rest of these say
 * what a unit of each sort intends. */
#pragma once

#include "engine/systems/steering.h"

/* Gives a unit that has just entered its first task. */
void hv_orders_begin (HvBattle *battle, HvUnit *unit, bool is_reserve);

/* Changes a unit's task, and says so. */
void hv_give_task (HvBattle *battle, HvUnit *unit, HvTask task);

/* The same from outside its own thinking, which it then takes up at once. */
void hv_give_new_task (HvBattle *battle, HvUnit *unit, HvTask task);

/* Has a squad, tank or IFV that is not on a crossing go to a place on its own bank, and hold it.
 * Its `task_until` is HV_FOR_EVER until it is there, or as near as it can get. */
void hv_send_to_position (HvBattle *battle, HvUnit *unit, HvPoint position);

/* assault.c: squads, tanks and IFVs. */
HvIntent hv_assault_intent (HvBattle *battle, HvUnit *unit);

/* Send an attacker over a crossing, or a unit on the north bank straight to the bridgehead or the
 * village. Neither disturbs one that has that order already. */
void hv_send_over (HvBattle *battle, HvUnit *unit, int32_t crossing);
void hv_send_into_zone (HvBattle *battle, HvUnit *unit, HvTask task);

/* crossing-choice.c: the crossing that an attacker on the south bank should make for, or HV_NONE
 * if the map has none for it. */
int32_t hv_choose_crossing (const HvBattle *battle, const HvUnit *unit);

typedef enum
{
  HV_STAND_INSIDE,   /* in the zone, if there is room */
  HV_STAND_ANYWHERE, /* much at random, to find a hidden enemy */
  HV_STAND_NEARBY,   /* nearness matters most */
} HvStandWish;

/* stands.c: takes a free stand in the zone of the unit's task, the nearer `toward` the better. */
void hv_take_stand (HvBattle *battle, HvUnit *unit, HvPoint toward, HvStandWish wish);

/* haulage.c: trucks. */
HvIntent hv_haulage_intent (HvBattle *battle, HvUnit *truck);
void hv_haulage_load (HvBattle *battle, HvUnit *truck, HvStore from, HvStore to, HvStock amount);

/* roads.c: the link by which a truck at one node should leave for another; NULL if there is no way.
 */
const HvRoadLink *hv_choose_road (const HvBattle *battle, const HvUnit *truck, int32_t from,
                                  int32_t to);

/* The road node nearest to a place, or the place itself if its bank has none. */
HvPoint hv_road_head (const HvBattle *battle, HvPoint near);

/* sorties.c: drones and aircraft. */
void hv_sortie_think (HvBattle *battle, HvUnit *unit);

/* arrivals.c: where an air unit parks. */
HvPoint hv_apron (const HvBattle *battle, const HvUnit *unit);
