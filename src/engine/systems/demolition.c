/* The defender's decision to blow a bridge. */
#include "engine/options/commander/commander.h"
#include "engine/systems/bridges.h"
#include "engine/systems/systems.h"

#define THREAT_WITHIN HV_MAP_UNITS (45) /* of the middle of the span */
#define TRAFFIC_MARGIN HV_MAP_UNITS (6) /* beyond the deck */

HvBridgePolicy
hv_bridge_policy (const HvBattle *battle)
{
  const HvParams *params = &battle->setup->params;

  switch (hv_strategy_of (battle, HV_DEFENDER))
    {
    case HV_DEFENCE_KEEP_CROSSINGS_OPEN:
      return HV_POLICY_PRESERVE;
    case HV_DEFENCE_CROSSING_DENIAL:
      return HV_POLICY_DENY_ALL;
    default:
      return (HvBridgePolicy) params->general.bridge_policy;
    }
}

int32_t
hv_demolition_delay (const HvBattle *battle)
{
  const HvParams *params = &battle->setup->params;
  int32_t delay = HV_SECONDS (params->general.demolition_delay);

  if (hv_strategy_of (battle, HV_DEFENDER) == HV_DEFENCE_CROSSING_DENIAL)
    delay /= 2;
  return hv_headquarters (battle, HV_DEFENDER) ? delay : delay * HV_HEADLESS_FACTOR;
}

static bool
another_bridge_is_open (const HvBattle *battle, int32_t crossing)
{
  for (int32_t other = 0; other < battle->world->crossing_count; other++)
    if (other != crossing && battle->map->crossings[other].is_bridge
        && hv_crossing_is_open (battle, other))
      return true;
  return false;
}

static bool
is_threatened (const HvBattle *battle, int32_t crossing)
{
  HvPoint centre = battle->map->crossings[crossing].centre;

  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + HV_ATTACKER, centre, THREAT_WITHIN)
    if (hv_is_assault_unit (contact) && hv_within (contact->at, centre, THREAT_WITHIN))
      return true;
  return false;
}

static bool
has_friendly_traffic (const HvBattle *battle, int32_t crossing)
{
  const HvPoint *ends = battle->map->crossings[crossing].ends;
  int32_t reach = battle->map->spec.crossings[crossing].width / 2 + TRAFFIC_MARGIN;

  HV_EACH_ALONG (unit, battle, HV_SET_IN_PLAY + HV_DEFENDER, ends[0], ends[1], reach)
    if (hv_type_is (unit->type, HV_TRAIT_MOBILE)
        && hv_segment_distance_squared (unit->at, ends[0], ends[1]) <= hv_square (reach))
      return true;
  return false;
}

/* HV_CROSSING_OPEN if nothing forbids it. */
static HvCrossingState
leave_to_demolish (const HvBattle *battle, int32_t crossing)
{
  HvBridgePolicy policy = hv_bridge_policy (battle);

  if (policy == HV_POLICY_PRESERVE)
    return HV_CROSSING_PRESERVED;
  if (battle->world->forces[HV_DEFENDER].demolitions == 0)
    return HV_CROSSING_NO_CHARGES;
  if (policy == HV_POLICY_CAUTIOUS && !another_bridge_is_open (battle, crossing))
    return HV_CROSSING_LAST_BRIDGE;
  return HV_CROSSING_OPEN;
}

static bool
is_decided (const HvBattle *battle, int32_t crossing)
{
  int32_t since = battle->world->crossings[crossing].threatened_since;

  return since != HV_NONE && hv_now (battle) - since >= hv_demolition_delay (battle);
}

HvCrossingState
hv_demolition_state (const HvBattle *battle, int32_t crossing)
{
  HvCrossingState leave = leave_to_demolish (battle, crossing);

  if (leave != HV_CROSSING_OPEN || battle->world->crossings[crossing].threatened_since == HV_NONE)
    return leave;
  return is_decided (battle, crossing) && has_friendly_traffic (battle, crossing)
             ? HV_CROSSING_FRIENDLY_TRAFFIC
             : HV_CROSSING_DECIDING;
}

static void
review_bridge (HvBattle *battle, int32_t crossing)
{
  HvCrossing *bridge = &battle->world->crossings[crossing];

  if (leave_to_demolish (battle, crossing) != HV_CROSSING_OPEN || !is_threatened (battle, crossing))
    bridge->threatened_since = HV_NONE;
  else if (bridge->threatened_since == HV_NONE)
    bridge->threatened_since = hv_now (battle);
  else if (is_decided (battle, crossing) && !has_friendly_traffic (battle, crossing))
    {
      battle->world->forces[HV_DEFENDER].demolitions--;
      battle->world->tally.demolitions++;
      hv_emit_crossing (battle, HV_EVENT_BRIDGE_DEMOLISHED, HV_DEFENDER, crossing, NULL, 0, 0);
      hv_bridge_collapse (battle, crossing, NULL);
    }
}

void
hv_demolition_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_REVIEW_PERIOD))
    return;
  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    if (battle->map->crossings[crossing].is_bridge && hv_crossing_is_open (battle, crossing)
        && !battle->world->crossings[crossing].is_temporary)
      review_bridge (battle, crossing);
}
