/* Who enters, when and where: the starting forces, waves, rail convoys and replacement trucks. */
#include "engine/systems/arrivals.h"

#include "engine/options/options.h"
#include "engine/posts.h"
#include "engine/systems/orders.h"
#include "engine/systems/roster.h"
#include "engine/systems/systems.h"

#define REPLACEMENT_NEEDS HV_SP (60)
#define APRON_SPACING HV_MAP_UNITS (8)

static HvPost
nth_post (const HvBattle *battle, int side, HvPostKind kind, int32_t number)
{
  const HvPosts *posts = &battle->map->spec.sides[side].posts[kind];

  return posts->posts[number % posts->count];
}

static HvPost
starting_post (const HvBattle *battle, const HvUnit *unit)
{
  const HvSideSpec *own = &battle->map->spec.sides[unit->side];
  HvPostNumber post;

  switch (unit->type)
    {
    case HV_RAILHEAD:
    case HV_CONVOY_TRUCK:
      return own->sites[HV_SITE_RAILHEAD];
    case HV_DEPOT:
    case HV_TRUCK:
      return own->sites[HV_SITE_DEPOT];
    case HV_FORWARD_POINT:
      return own->sites[HV_SITE_FORWARD_POINT];
    case HV_HEADQUARTERS:
      return own->sites[HV_SITE_HEADQUARTERS];
    case HV_DRONE:
    case HV_AIRCRAFT:
      return (HvPost){ hv_apron (battle, unit), own->sites[HV_SITE_AIRSTRIP].facing };
    default:
      post = hv_starting_post (&battle->map->spec, unit->side, unit->type, hv_unit_ordinal (unit));
      return own->posts[post.kind].posts[post.index];
    }
}

HvPoint
hv_apron (const HvBattle *battle, const HvUnit *unit)
{
  HvPoint airstrip = battle->map->spec.sides[unit->side].sites[HV_SITE_AIRSTRIP].at;

  return hv_map_clamp (
      battle->map,
      (HvPoint){ airstrip.x + (hv_unit_ordinal (unit) % 3 - 1) * APRON_SPACING,
                 airstrip.y + (unit->type == HV_DRONE ? -APRON_SPACING : APRON_SPACING) / 2 });
}

static bool
bring_in (HvBattle *battle, HvUnit *unit, HvPost post)
{
  /* A free post is taken as it is; whoever finds it taken parks nearby. */
  HvPoint room;
  bool is_free =
      hv_type_is (unit->type, HV_TRAIT_AIR)
      || (hv_find_room (battle, unit, post.at, false, &room) && hv_point_equal (room, post.at));

  if (!hv_roster_enter (battle, unit, post, !is_free && unit->type != HV_CONVOY_TRUCK))
    return false;
  hv_orders_begin (battle, unit,
                   hv_unit_wave (unit) == 0
                       && hv_is_reserve (unit->side, unit->type, hv_unit_ordinal (unit)));
  return true;
}

bool
hv_reinforce (HvBattle *battle, HvUnit *unit, int32_t entry)
{
  return bring_in (battle, unit, nth_post (battle, unit->side, HV_POSTS_ENTRY, entry));
}

static void
open_the_books (HvBattle *battle, HvSide side)
{
  const HvSideParams *own = &battle->setup->params.side[side];
  const int32_t *first = battle->setup->first_slot[side];
  bool has_reinforcements =
      own->reinforcement_infantry + own->reinforcement_tanks + own->reinforcement_ifvs > 0;

  battle->world->ledgers[side] =
      (HvLedger){ .stores = { HV_SP (own->rail_reserve), HV_SP (own->depot_stock),
                              HV_SP (own->forward_stock) } };
  battle->world->forces[side] = (HvForce){
    .sites = { first[HV_RAILHEAD], first[HV_DEPOT], first[HV_FORWARD_POINT], HV_NONE },
    .headquarters = first[HV_HEADQUARTERS],
    .waves_left = has_reinforcements ? own->waves : 0,
    .bridge_kits = side == HV_ATTACKER ? own->bridge_kits : 0,
    .repair_kits = own->repair_kits,
    .demolitions = side == HV_DEFENDER ? own->demolitions : 0,
    .alerted_at = HV_NONE,
    .committed_at = HV_NONE,
  };
}

static void
deploy_type (HvBattle *battle, HvSide side, HvUnitType type)
{
  HvUnit *first = &battle->world->units[battle->setup->first_slot[side][type]];

  for (HvUnit *unit = first; unit < first + hv_params_force (&battle->setup->params, side, type, 0);
       unit++)
    bring_in (battle, unit, starting_post (battle, unit));
}

void
hv_deploy (HvBattle *battle)
{
  /* What is fixed goes first, so that it gets its own place. */
  static const HvUnitType order[] = { HV_RAILHEAD, HV_DEPOT,     HV_FORWARD_POINT, HV_HEADQUARTERS,
                                      HV_BUNKER,   HV_ARTILLERY, HV_LAUNCHER,      HV_ANTI_AIR,
                                      HV_INFANTRY, HV_TANK,      HV_IFV,           HV_TRUCK,
                                      HV_DRONE,    HV_AIRCRAFT,  HV_ENGINEER };
  HvWorld *world = battle->world;
  bool is_wet = battle->setup->params.general.weather == HV_RAIN;

  world->objective = (HvObjective){ .secure_since = HV_NONE,
                                    .held_since = HV_NONE,
                                    .crossed_at = HV_NONE,
                                    .bridgehead_at = HV_NONE,
                                    .delivered_at = HV_NONE,
                                    .captured_at = HV_NONE };
  for (int32_t index = 0; index < world->crossing_count; index++)
    world->crossings[index] = (HvCrossing){
      .health = is_wet && !battle->map->crossings[index].is_bridge ? 0 : HV_POINTS (100),
      .threatened_since = HV_NONE,
      .holder = HV_NONE,
      .party = { HV_NONE, HV_NONE },
    };
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      open_the_books (battle, side);
      for (int index = 0; index < HV_COUNT_OF (order); index++)
        deploy_type (battle, side, order[index]);
    }
  hv_objective_update (battle);
  hv_options_begin (battle);
}

static void
send_wave (HvBattle *battle, HvSide side)
{
  HvForce *force = &battle->world->forces[side];
  HvPoint entry = nth_post (battle, side, HV_POSTS_ENTRY, 0).at;

  if (hv_site (battle, side, HV_STORE_DEPOT) == NULL)
    {
      hv_emit_side (battle, HV_EVENT_WAVES_CANCELLED, side, entry, NULL, force->waves_left);
      force->waves_left = 0;
      return;
    }

  int wave = ++force->waves_sent;
  force->waves_left--;
  hv_emit_side (battle, HV_EVENT_WAVE, side, entry, NULL, wave);
  for (int type = HV_INFANTRY; type <= HV_IFV; type++)
    for (HvUnit *unit; (unit = hv_roster_next (battle, side, type, wave)) != NULL;)
      if (!hv_reinforce (battle, unit, hv_unit_ordinal (unit) + wave + 3 * type))
        break;
}

static void
send_convoy (HvBattle *battle, HvSide side)
{
  HvStock *reserve = hv_store (battle, side, HV_STORE_RAIL);

  if (!hv_site (battle, side, HV_STORE_RAIL) || !hv_site (battle, side, HV_STORE_DEPOT))
    return;
  for (int count = 0; count < HV_CONVOY_SIZE && *reserve != 0; count++)
    {
      HvUnit *truck = hv_roster_next (battle, side, HV_CONVOY_TRUCK, 0);
      HvPost post = starting_post (battle, truck);

      /* It starts on the road, so that it need not work its way round the railhead. */
      post.at = hv_road_head (battle, post.at);
      if (!bring_in (battle, truck, post))
        return;
      battle->world->forces[side].convoy_trucks_sent++;
      hv_haulage_load (battle, truck, HV_STORE_RAIL, HV_STORE_DEPOT,
                       hv_stock_min (*reserve, HV_CONVOY_LOAD));
    }
}

static void
replace_truck (HvBattle *battle, HvSide side)
{
  const int32_t *first = &battle->setup->first_slot[side][HV_TRUCK];
  HvUnit *truck = hv_roster_next (battle, side, HV_TRUCK, 1);
  int32_t fleet = 0;

  for (int32_t slot = first[0]; slot < first[1]; slot++)
    fleet += hv_living (battle, slot) != NULL;
  if (fleet >= battle->setup->params.side[side].trucks
      || *hv_store (battle, side, HV_STORE_DEPOT) < REPLACEMENT_NEEDS || truck == NULL
      || !bring_in (battle, truck, starting_post (battle, truck)))
    return;

  hv_spend (battle, side, HV_STORE_DEPOT, HV_REPLACEMENT_COST);
  battle->world->forces[side].trucks_replaced++;
  hv_emit_unit (battle, HV_EVENT_TRUCK_REPLACED, truck, NULL, 0, HV_REPLACEMENT_COST);
}

void
hv_arrivals_update (HvBattle *battle)
{
  /* Every schedule is in whole seconds. */
  if (!hv_is_time_for (battle, HV_SECONDS (1)))
    return;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvSideParams *own = &battle->setup->params.side[side];
      const HvForce *force = &battle->world->forces[side];

      if (force->waves_left > 0
          && hv_now (battle)
                 >= HV_SECONDS (own->first_wave + force->waves_sent * own->wave_interval))
        send_wave (battle, side);
      if (hv_is_time_for (battle, HV_SECONDS (own->convoy_interval)))
        send_convoy (battle, side);
      if (hv_is_time_for (battle, HV_REPLACEMENT_PERIOD))
        replace_truck (battle, side);
    }
}
