#include "engine/systems/journey.h"

#include "engine/systems/bridges.h"
#include "engine/systems/orders.h"
#include "engine/systems/passage.h"

#define LANE (HV_MAP_UNIT * 2) /* right of the road's middle */
#define NODE_TOLERANCE HV_MAP_UNITS (6)

#define JOINS_WITHIN HV_MAP_UNITS (28)    /* setting out, it need not touch a node this near */
#define HANDLING_WITHIN HV_MAP_UNITS (13) /* of a structure's edge */
#define SHUN_FOR HV_SECONDS (40)

static HvPoint
node_at (const HvBattle *battle, int32_t node)
{
  return battle->map->spec.nodes[node].at;
}

static void
make_for_node (HvBattle *battle, HvUnit *truck, int32_t from, int32_t to)
{
  int32_t way =
      hv_bearing (from != HV_NONE ? node_at (battle, from) : truck->at, node_at (battle, to)).angle;

  truck->route.last_node = from;
  truck->route.leg = to;
  truck->route.stand = HV_NONE;
  truck->route.goal = hv_map_clamp (
      battle->map, hv_point_ahead (node_at (battle, to), way - HV_FULL_TURN / 4, LANE));
}

void
hv_journey_begin (HvBattle *battle, HvUnit *truck, int32_t destination)
{
  bool is_under_way = (truck->task == HV_TASK_DELIVER || truck->task == HV_TASK_RETURN)
                      && truck->route.leg != HV_NONE;

  truck->destination = destination;
  if (is_under_way)
    return;
  truck->route.leg = hv_map_nearest_node (battle->map, truck->at);
  if (truck->route.leg != HV_NONE)
    make_for_node (battle, truck, HV_NONE, truck->route.leg);
}

/* At the node nearest its destination it leaves the road. */
static HvJourney
leave_node (HvBattle *battle, HvUnit *truck, int32_t node)
{
  int32_t last = hv_map_nearest_node (battle->map, battle->world->units[truck->destination].at);

  if (node == last)
    {
      truck->route.leg = truck->route.stand = HV_NONE;
      return HV_JOURNEY_UNDER_WAY;
    }

  const HvRoadLink *link = last != HV_NONE ? hv_choose_road (battle, truck, node, last) : NULL;
  if (link == NULL)
    return last != HV_NONE && hv_mending_would_open_a_way (battle, truck, node, last)
               ? HV_JOURNEY_NO_ROAD
               : HV_JOURNEY_NO_WAY;
  make_for_node (battle, truck, node, link->to);
  if (link->crossing != HV_NONE)
    hv_passage_begin (battle, truck, link->crossing);
  return HV_JOURNEY_UNDER_WAY;
}

/* Goes back to the node that it came from, and for a while prefers any other way. */
static void
turn_back (HvBattle *battle, HvUnit *truck)
{
  HvRoute *route = &truck->route;

  truck->progress.setbacks = 0;
  route->shunned = route->leg;
  route->shunned_until = hv_now (battle) + SHUN_FOR;
  if (route->passage != HV_PASSAGE_NONE)
    hv_passage_give_up (battle, truck);
  else if (route->last_node != HV_NONE && route->leg != HV_NONE)
    make_for_node (battle, truck, route->leg, route->last_node);
}

static bool
meets_a_queue (const HvBattle *battle, const HvUnit *truck, int32_t node)
{
  for (int32_t link = battle->map->first_link[node]; link < battle->map->first_link[node + 1];
       link++)
    {
      int32_t crossing = battle->map->links[link].crossing;

      if (crossing != HV_NONE && hv_passage_has_queue (battle, truck, crossing))
        return true;
    }
  return false;
}

/* One that has pulled off the road to wait is still at its node. */
static bool
is_at_node (const HvBattle *battle, const HvUnit *truck)
{
  const HvRoute *route = &truck->route;

  return route->stand != HV_NONE
         || hv_has_reached (truck, route->goal,
                            route->last_node == HV_NONE ? JOINS_WITHIN : NODE_TOLERANCE)
         || meets_a_queue (battle, truck, route->leg);
}

/* False once the truck is off the crossing, at the node on whichever bank that left it. */
static bool
keep_crossing (HvBattle *battle, HvUnit *truck, HvIntent *intent)
{
  HvRoute *route = &truck->route;

  if (route->passage == HV_PASSAGE_LINING_UP && !hv_crossing_is_open (battle, route->crossing))
    hv_passage_abandon (battle, truck);
  if (route->passage != HV_PASSAGE_NONE && hv_passage_continue (battle, truck, intent))
    return true;

  const HvCrossingSpec *way = &battle->map->spec.crossings[route->crossing];
  make_for_node (battle, truck, HV_NONE,
                 hv_bank_of (battle, truck) == HV_SOUTH_BANK ? way->south_node : way->north_node);
  route->crossing = HV_NONE;
  return false;
}

HvJourney
hv_journey_continue (HvBattle *battle, HvUnit *truck, HvIntent *intent)
{
  const HvUnit *site = &battle->world->units[truck->destination];
  HvRoute *route = &truck->route;

  if (truck->progress.setbacks >= HV_SETBACKS_TO_GIVE_UP || hv_passage_is_hopeless (battle, truck))
    turn_back (battle, truck);
  if (route->crossing != HV_NONE && keep_crossing (battle, truck, intent))
    return HV_JOURNEY_UNDER_WAY;
  if (hv_has_reached (truck, site->at, hv_kind (battle, site)->radius + HANDLING_WITHIN)
      && hv_bank_of (battle, truck) == hv_bank_of (battle, site))
    return HV_JOURNEY_ARRIVED;

  HvJourney onward = route->leg != HV_NONE && is_at_node (battle, truck)
                         ? leave_node (battle, truck, route->leg)
                         : HV_JOURNEY_UNDER_WAY;
  if (onward != HV_JOURNEY_UNDER_WAY)
    return onward;
  if (route->crossing == HV_NONE || !keep_crossing (battle, truck, intent))
    *intent = hv_intent_go (route->leg != HV_NONE ? route->goal : site->at);
  return HV_JOURNEY_UNDER_WAY;
}
