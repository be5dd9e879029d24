/* A truck's choice at a road node. It carries no path: each choice is a fresh search over what the
 * roads cost now, so a fallen bridge, a queue or a crater reroutes it with no rule of its own. */
#include "engine/options/lines/road-damage.h"
#include "engine/scan.h"
#include "engine/systems/bridges.h"
#include "engine/systems/journey.h"
#include "engine/systems/orders.h"

/* Costs are lengths of good road, in sixteenths of a map unit. */
#define COST(units) ((units) *16)
#define TRACK_PERCENT 130
#define FORD_COST COST (35)
#define SLOW_DECK_COST COST (20)
#define CRATER_COST COST (40) /* of a road that is all but severed */
#define COST_PER_QUEUER COST (45)
#define COST_PER_CONTACT COST (25)
#define U_TURN_COST COST (60) /* so that small changes of cost do not swing it back and forth */
#define SHUNNED_COST COST (600)
#define DANGER_WITHIN HV_MAP_UNITS (30)
#define NO_WAY INT32_MAX

HvPoint
hv_road_head (const HvBattle *battle, HvPoint near)
{
  int32_t node = hv_map_nearest_node (battle->map, near);

  return node != HV_NONE ? battle->map->spec.nodes[node].at : near;
}

static int32_t
damaged_road_cost (const HvBattle *battle, int32_t road, int32_t cost)
{
  int32_t wear = hv_road_condition (battle, road)->wear;

  if (wear == HV_SEVERED_WEAR)
    return NO_WAY;
  return hv_scale (cost, 100, hv_traffic_pace_percent (battle, road))
         + hv_scale (wear, (int64_t) CRATER_COST, (int64_t) HV_SEVERED_WEAR);
}

static int32_t
link_cost (const HvBattle *battle, const HvUnit *truck, const HvRoadLink *link, bool minds_damage)
{
  int32_t cost =
      hv_percent_of (link->length / (HV_MAP_UNIT / COST (1)), link->is_track ? TRACK_PERCENT : 100);

  if (link->crossing == HV_NONE)
    return minds_damage ? damaged_road_cost (battle, link->road, cost) : cost;
  if (!hv_crossing_is_open (battle, link->crossing)
      || !hv_crossing_suits (battle, link->crossing, truck))
    return NO_WAY;
  if (!battle->map->crossings[link->crossing].is_bridge)
    return cost + FORD_COST;
  return cost + (hv_deck_is_slow (battle, link->crossing) ? SLOW_DECK_COST : 0)
         + battle->world->crossings[link->crossing].queue_length * COST_PER_QUEUER;
}

static int32_t
node_cost (const HvBattle *battle, const HvUnit *truck, int32_t node)
{
  HvPoint at = battle->map->spec.nodes[node].at;
  int32_t cost = node == truck->route.shunned && hv_now (battle) < truck->route.shunned_until
                     ? SHUNNED_COST
                     : 0;

  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + hv_enemy_of (truck->side), at, DANGER_WITHIN)
    if (hv_unit_is_in (contact, HV_SET_FIGHTERS + contact->side)
        && hv_within (contact->at, at, DANGER_WITHIN))
      cost += COST_PER_CONTACT;
  return cost;
}

typedef struct
{
  int32_t costs[HV_MAX_NODES];
  const HvRoadLink *first_links[HV_MAX_NODES];
  int32_t frontier[HV_MAX_NODES];
  int32_t frontier_count;
} Search;

static int32_t
take_cheapest (Search *search)
{
  int32_t best = 0;

  for (int32_t index = 1; index < search->frontier_count; index++)
    if (search->costs[search->frontier[index]] < search->costs[search->frontier[best]])
      best = index;

  int32_t node = search->frontier[best];
  search->frontier[best] = search->frontier[--search->frontier_count];
  return node;
}

/* Dijkstra's algorithm. A node's own cost is paid on leaving it. */
static const HvRoadLink *
first_link (const HvBattle *battle, const HvUnit *truck, int32_t from, int32_t to,
            bool minds_damage)
{
  const HvMap *map = battle->map;
  Search search;

  for (int32_t node = 0; node < map->spec.node_count; node++)
    search.costs[node] = NO_WAY;
  search.costs[from] = 0;
  search.first_links[from] = NULL;
  search.frontier[0] = from;
  search.frontier_count = 1;

  while (search.frontier_count > 0)
    {
      int32_t node = take_cheapest (&search);

      if (node == to)
        return search.first_links[node];

      int32_t so_far = search.costs[node] + (node == from ? 0 : node_cost (battle, truck, node));
      for (const HvRoadLink *link = &map->links[map->first_link[node]];
           link < &map->links[map->first_link[node + 1]]; link++)
        {
          int32_t cost = link_cost (battle, truck, link, minds_damage);

          if (cost == NO_WAY)
            continue;
          cost += so_far + (node == from && link->to == truck->route.last_node ? U_TURN_COST : 0);
          if (cost >= search.costs[link->to])
            continue;
          if (search.costs[link->to] == NO_WAY)
            search.frontier[search.frontier_count++] = link->to;
          search.costs[link->to] = cost;
          search.first_links[link->to] = node == from ? link : search.first_links[node];
        }
    }
  return NULL;
}

const HvRoadLink *
hv_choose_road (const HvBattle *battle, const HvUnit *truck, int32_t from, int32_t to)
{
  return first_link (battle, truck, from, to, hv_option_is_on (battle, HV_OPTION_ROAD_DAMAGE));
}

bool
hv_mending_would_open_a_way (const HvBattle *battle, const HvUnit *truck, int32_t from, int32_t to)
{
  return hv_option_is_on (battle, HV_OPTION_ROAD_DAMAGE)
         && first_link (battle, truck, from, to, false) != NULL;
}
