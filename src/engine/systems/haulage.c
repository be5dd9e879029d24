/* What trucks carry, from where and to where. */
#include "engine/emit.h"
#include "engine/systems/bridges.h"
#include "engine/systems/journey.h"
#include "engine/systems/orders.h"
#include "engine/systems/roster.h"

#define LOADING_TIME HV_SECONDS (3)
#define UNLOADING_TIME HV_SECONDS (2)
#define PARKED_WITHIN HV_MAP_UNITS (1)

#define WELL_STOCKED HV_SP (400) /* a forward point with this much is sent no more */
#define NEARLY_DRY HV_SP (40)

/* For bridges, sorties and trucks, unless the front is nearly dry. */
#define DEPOT_KEEPS HV_SP (140)
#define RELAY_KEEPS HV_SP (60)

#define NO_STORE HV_STORE_COUNT

/* The store of the structure that the truck is at or bound for; NO_STORE if that is lost. */
static HvStore
store_at_destination (const HvBattle *battle, const HvUnit *truck)
{
  HvStore store = HV_STORE_RAIL;

  while (store < NO_STORE
         && (hv_site (battle, truck->side, store) == NULL
             || battle->world->forces[truck->side].sites[store] != truck->destination))
    store++;
  return store;
}

static void
set_out (HvBattle *battle, HvUnit *truck, HvTask task, HvStore to)
{
  hv_journey_begin (battle, truck, battle->world->forces[truck->side].sites[to]);
  truck->task = task;
}

static bool
wants_stock (const HvBattle *battle, int side, HvStore store)
{
  return hv_site (battle, side, store) != NULL && *hv_store (battle, side, store) < WELL_STOCKED;
}

static bool
can_go_north (const HvBattle *battle, const HvUnit *truck)
{
  return hv_site (battle, truck->side, HV_STORE_NORTH) != NULL
         && (hv_bank_of (battle, truck) == HV_NORTH_BANK || hv_vehicles_can_cross (battle));
}

/* The store furthest forward that wants a load, or NO_STORE. */
static HvStore
neediest_store (const HvBattle *battle, const HvUnit *truck)
{
  if (wants_stock (battle, truck->side, HV_STORE_NORTH) && can_go_north (battle, truck))
    return HV_STORE_NORTH;
  return wants_stock (battle, truck->side, HV_STORE_FORWARD) ? HV_STORE_FORWARD : NO_STORE;
}

/* A full load, or none; but anything at all for a point that is nearly dry. */
static HvStock
load_on_offer (const HvBattle *battle, int side, HvStore from, HvStore to)
{
  if (to == NO_STORE || from >= to)
    return 0;

  HvStock stock = *hv_store (battle, side, from);
  if (*hv_store (battle, side, to) < NEARLY_DRY)
    return hv_stock_min (stock, HV_TRUCK_LOAD);
  return stock >= HV_TRUCK_LOAD + (from == HV_STORE_DEPOT ? DEPOT_KEEPS : RELAY_KEEPS)
             ? HV_TRUCK_LOAD
             : 0;
}

/* The relay is nearer the north bank, so it is used while it has a good load to spare. */
static HvStore
best_source (const HvBattle *battle, const HvUnit *truck)
{
  HvStore to = neediest_store (battle, truck);
  HvStock at_relay = load_on_offer (battle, truck->side, HV_STORE_FORWARD, to);

  return at_relay > 0 && at_relay >= load_on_offer (battle, truck->side, HV_STORE_DEPOT, to)
             ? HV_STORE_FORWARD
             : HV_STORE_DEPOT;
}

void
hv_haulage_load (HvBattle *battle, HvUnit *truck, HvStore from, HvStore to, HvStock amount)
{
  *hv_store (battle, truck->side, from) -= amount;
  truck->cargo = (int32_t) amount;
  hv_emit_unit (battle, HV_EVENT_LOADED, truck, hv_site (battle, truck->side, from), from, amount);
  set_out (battle, truck, HV_TASK_DELIVER, to);
}

static void
unload (HvBattle *battle, HvUnit *truck, HvStore store)
{
  HvLedger *ledger = &battle->world->ledgers[truck->side];
  HvObjective *objective = &battle->world->objective;

  ledger->stores[store] += truck->cargo;
  ledger->received += store == HV_STORE_DEPOT && truck->type == HV_CONVOY_TRUCK ? truck->cargo : 0;
  ledger->delivered += store >= HV_STORE_FORWARD ? truck->cargo : 0;
  ledger->north_delivered += store == HV_STORE_NORTH ? truck->cargo : 0;
  if (store == HV_STORE_NORTH && objective->delivered_at == HV_NONE)
    objective->delivered_at = hv_now (battle);
  hv_emit_unit (battle, HV_EVENT_UNLOADED, truck, &battle->world->units[truck->destination], store,
                truck->cargo);
  truck->cargo = 0;
}

static void
go_back (HvBattle *battle, HvUnit *truck)
{
  set_out (battle, truck, HV_TASK_RETURN,
           truck->type == HV_CONVOY_TRUCK ? HV_STORE_RAIL : best_source (battle, truck));
}

static HvStatus
driving_status (const HvUnit *truck)
{
  return truck->task == HV_TASK_DELIVER ? HV_STATUS_DELIVERING : HV_STATUS_RETURNING;
}

/* With nothing to carry, or no road to take, it gets off the road, where it is in no one's way. */
static HvIntent
park (HvBattle *battle, HvUnit *truck, HvStatus reason)
{
  HvRoute *route = &truck->route;

  if (route->stand == HV_NONE)
    {
      route->stand = 0;
      if (!hv_find_room (battle, truck, truck->at, true, &route->goal))
        route->goal = truck->at;
    }
  if (hv_within (truck->at, route->goal, PARKED_WITHIN) || truck->progress.setbacks > 0)
    {
      route->goal = truck->at;
      return hv_intent_stand (reason);
    }
  return (HvIntent){ driving_status (truck), true, route->goal };
}

static HvIntent
wait_for_a_load (HvBattle *battle, HvUnit *truck)
{
  HvStore here = store_at_destination (battle, truck), to = neediest_store (battle, truck);
  HvStock load = here != NO_STORE ? load_on_offer (battle, truck->side, here, to) : 0;

  if (load > 0)
    {
      hv_haulage_load (battle, truck, here, to, load);
      truck->task_until = hv_now (battle) + LOADING_TIME;
    }
  else if (battle->world->forces[truck->side].sites[best_source (battle, truck)]
           != truck->destination)
    go_back (battle, truck);
  else
    return park (battle, truck, HV_STATUS_IDLE);
  truck->route.stand = HV_NONE;
  return hv_intent_stand (load > 0 ? HV_STATUS_LOADING : HV_STATUS_IDLE);
}

/* Where a load should go by now. With nowhere better it goes back to where it came from. */
static void
review_delivery (HvBattle *battle, HvUnit *truck)
{
  HvStore to = store_at_destination (battle, truck);

  if (truck->type == HV_CONVOY_TRUCK)
    {
      if (to == NO_STORE)
        go_back (battle, truck);
      return;
    }

  HvStore neediest = neediest_store (battle, truck);
  if (neediest == HV_STORE_NORTH)
    to = neediest;
  else if (to == NO_STORE || (to == HV_STORE_NORTH && !can_go_north (battle, truck)))
    to = hv_site (battle, truck->side, HV_STORE_FORWARD) ? HV_STORE_FORWARD : HV_STORE_DEPOT;
  if (battle->world->forces[truck->side].sites[to] != truck->destination)
    set_out (battle, truck, HV_TASK_DELIVER, to);
}

static HvIntent
arrive (HvBattle *battle, HvUnit *truck)
{
  truck->route.stand = HV_NONE;
  if (truck->task == HV_TASK_DELIVER)
    {
      truck->task = HV_TASK_UNLOAD;
      truck->task_until = hv_now (battle) + UNLOADING_TIME;
      return hv_intent_stand (HV_STATUS_UNLOADING);
    }
  truck->task = HV_TASK_LOAD;
  return hv_intent_stand (HV_STATUS_IDLE);
}

static HvIntent
drive (HvBattle *battle, HvUnit *truck)
{
  HvIntent intent;

  switch (hv_journey_continue (battle, truck, &intent))
    {
    case HV_JOURNEY_ARRIVED:
      return arrive (battle, truck);
    case HV_JOURNEY_NO_WAY:
      return hv_intent_stand (HV_STATUS_WAITING_FOR_CROSSING);
    case HV_JOURNEY_NO_ROAD:
      return park (battle, truck, HV_STATUS_WAITING_FOR_ROAD);
    default:
      if (intent.is_moving)
        intent.status = driving_status (truck);
      return intent;
    }
}

/* At a store that has been lost, it keeps its load until another wants it. */
static HvIntent
finish_unloading (HvBattle *battle, HvUnit *truck)
{
  HvStore store = store_at_destination (battle, truck);

  if (store != NO_STORE)
    {
      unload (battle, truck, store);
      go_back (battle, truck);
    }
  else
    review_delivery (battle, truck);
  return truck->task == HV_TASK_UNLOAD ? hv_intent_stand (HV_STATUS_HOLDING)
                                       : drive (battle, truck);
}

HvIntent
hv_haulage_intent (HvBattle *battle, HvUnit *truck)
{
  if (hv_now (battle) < truck->task_until)
    return hv_intent_stand (truck->task == HV_TASK_UNLOAD ? HV_STATUS_UNLOADING
                                                          : HV_STATUS_LOADING);

  switch (truck->task)
    {
    case HV_TASK_UNLOAD:
      return finish_unloading (battle, truck);
    case HV_TASK_DELIVER:
      review_delivery (battle, truck);
      return drive (battle, truck);
    case HV_TASK_RETURN:
      return drive (battle, truck);
    default:
      if (truck->type == HV_TRUCK)
        return wait_for_a_load (battle, truck);
      if (truck->cargo > 0)
        unload (battle, truck, HV_STORE_RAIL);
      hv_roster_dismiss (battle, truck);
      return hv_intent_stand (HV_STATUS_HOLDING);
    }
}
