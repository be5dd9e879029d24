#include "engine/options/lines/road-damage.h"

#include "engine/options/lines/inspect.h"
#include "engine/options/lines/road-index.h"
#include "engine/systems/journey.h"
#include "engine/systems/systems.h"

#define REVIEW_PERIOD HV_SECONDS (1)

#define MENDED_AFTER HV_SECONDS (30)    /* without a shell */
#define LONGEST_SEVERED HV_SECONDS (60) /* so that no barrage strands a truck for good */
#define CRATER_LOSS_PERCENT 60          /* of a vehicle's speed, where a road is severed */

#define ROOM_PER_VEHICLE HV_MAP_UNITS (20)
#define LEAST_CAPACITY 2
#define SLOWEST_TRAFFIC_PERCENT 50

bool
hv_road_damage_prepare (HvSetup *setup)
{
  setup->road_index = hv_road_index_new (setup->map);
  return setup->road_index != NULL;
}

HvPoint
hv_road_crater (const HvBattle *battle, int32_t road)
{
  HvRoadEnds ends = hv_road_ends (battle->map, road);

  return hv_point_between (ends.from, ends.to, hv_road_condition (battle, road)->crater, HV_MILLI);
}

int32_t
hv_road_capacity (const HvMap *map, int32_t road)
{
  HvRoadEnds ends = hv_road_ends (map, road);

  return hv_max (LEAST_CAPACITY, hv_distance (ends.from, ends.to) / ROOM_PER_VEHICLE);
}

int32_t
hv_traffic_pace_percent (const HvBattle *battle, int32_t road)
{
  int32_t traffic = hv_road_condition (battle, road)->traffic;

  if (traffic <= LEAST_CAPACITY)
    return 100;
  return hv_clamp (hv_road_capacity (battle->map, road) * 100 / traffic, SLOWEST_TRAFFIC_PERCENT,
                   100);
}

static bool
is_vehicle (const HvUnit *unit)
{
  return hv_type_is (unit->type, HV_TRAIT_MOBILE) && !hv_type_is_squad (unit->type);
}

int32_t
hv_road_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed)
{
  int32_t road = is_vehicle (unit) ? hv_road_at (battle->setup, unit->at) : HV_NONE;

  if (road == HV_NONE)
    return speed;

  int32_t wear = hv_road_condition (battle, road)->wear;
  if (wear > 0 && hv_within (unit->at, hv_road_crater (battle, road), HV_CRATER_RADIUS))
    speed -= hv_percent_of (speed, hv_scale (CRATER_LOSS_PERCENT, wear, HV_SEVERED_WEAR));
  return hv_percent_of (speed, hv_traffic_pace_percent (battle, road));
}

/* Where a road passes nearest to a point, in thousandths of its length. */
static int32_t
share_along (HvRoadEnds ends, HvPoint at)
{
  HvPoint way = hv_point_subtract (ends.to, ends.from), off = hv_point_subtract (at, ends.from);
  int64_t whole = hv_distance_squared (ends.from, ends.to);
  int64_t part = (int64_t) way.x * off.x + (int64_t) way.y * off.y;

  if (part <= 0)
    return 0;
  return part >= whole ? HV_MILLI : hv_scale (part, HV_MILLI, whole);
}

static void
wear_road (HvBattle *battle, int32_t road, int32_t wear, HvPoint at, const HvUnit *shooter)
{
  HvRoadCondition *condition = hv_road_condition (battle, road);

  if (wear == 0)
    return;
  condition->mended_at = hv_now (battle) + MENDED_AFTER;
  if (condition->wear == HV_SEVERED_WEAR)
    {
      condition->mended_at = hv_min (condition->mended_at, condition->severed_at + LONGEST_SEVERED);
      return;
    }

  condition->wear += hv_min (wear, HV_SEVERED_WEAR - condition->wear);
  condition->crater = share_along (hv_road_ends (battle->map, road), at);
  if (condition->wear < HV_SEVERED_WEAR)
    return;

  condition->severed_at = hv_now (battle);
  battle->world->options.roads.severed++;
  if (battle->sink != NULL)
    {
      HvEvent event =
          hv_event_at (battle, HV_EVENT_ROAD_SEVERED, shooter->side, hv_road_crater (battle, road));

      event.unit = hv_slot (battle, shooter);
      event.subject = road;
      hv_event_send (battle, event);
    }
}

/* A road suffers as a bunker would: in full under the burst, and not at all a blast's radius from
 * its edge. */
void
hv_roads_take_impact (HvBattle *battle, const HvShot *shot, HvPoint at)
{
  const HvUnit *shooter = &battle->world->units[shot->shooter];
  const HvKind *kind = hv_kind (battle, shooter);
  int32_t full = hv_scale (kind->damage, kind->versus[HV_ARMOUR_FORTIFIED], HV_MILLI);
  int32_t reach = HV_ROAD_WIDTH / 2 + kind->blast_radius;

  for (int32_t road = 0; road < battle->map->spec.road_count; road++)
    {
      int64_t distance = hv_road_distance_squared (battle->map, road, at);

      if (distance < hv_square (reach))
        wear_road (battle, road,
                   hv_scale (full, hv_min (reach - hv_square_root (distance), kind->blast_radius),
                             kind->blast_radius),
                   at, shooter);
    }
}

static void
mend (HvBattle *battle, int32_t road)
{
  HvRoadCondition *condition = hv_road_condition (battle, road);

  if (condition->wear == HV_SEVERED_WEAR && battle->sink != NULL)
    {
      HvPoint at = hv_map_clamp (battle->map, hv_road_crater (battle, road));
      int side = hv_map_bank (battle->map, at) == HV_SOUTH_BANK ? HV_ATTACKER : HV_DEFENDER;
      HvEvent event = hv_event_at (battle, HV_EVENT_ROAD_REOPENED, side, at);

      event.subject = road;
      hv_event_send (battle, event);
    }
  *condition = (HvRoadCondition){ .traffic = condition->traffic };
}

static void
report_congestion (const HvBattle *battle, int32_t road, int side)
{
  HvRoadEnds ends = hv_road_ends (battle->map, road);
  HvEvent event = hv_event_at (battle, HV_EVENT_ROAD_CONGESTED, side,
                               hv_point_between (ends.from, ends.to, 1, 2));

  event.subject = road;
  event.amount = hv_road_condition (battle, road)->traffic;
  event.after = hv_road_capacity (battle->map, road);
  hv_event_send (battle, event);
}

/* Traffic builds at once and clears by a vehicle at a time, so that a road's cost does not flicker.
 */
static void
note_traffic (HvBattle *battle, int32_t road, const int32_t vehicles[HV_SIDE_COUNT])
{
  HvRoadCondition *condition = hv_road_condition (battle, road);
  int32_t before = condition->traffic;

  condition->traffic = hv_max (vehicles[HV_ATTACKER] + vehicles[HV_DEFENDER], before - 1);
  if (battle->sink == NULL)
    return;

  int32_t capacity = hv_road_capacity (battle->map, road);
  if (before <= capacity && condition->traffic > capacity)
    report_congestion (battle, road,
                       vehicles[HV_DEFENDER] > vehicles[HV_ATTACKER] ? HV_DEFENDER : HV_ATTACKER);
}

static void
count_vehicles (HvBattle *battle, int side, int32_t vehicles[][HV_SIDE_COUNT])
{
  HV_EACH (unit, battle, HV_SET_IN_PLAY + side)
    if (hv_unit_is_in (unit, HV_SET_HULLS) && is_vehicle (unit))
      {
        int32_t road = hv_road_at (battle->setup, unit->at);

        if (road != HV_NONE)
          vehicles[road][side]++;
        if (hv_journey_awaits_road (unit))
          battle->world->options.roads.waiting_steps += REVIEW_PERIOD;
      }
}

void
hv_road_damage_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, REVIEW_PERIOD))
    return;

  int32_t vehicles[HV_MAX_ROADS][HV_SIDE_COUNT] = { { 0 } };

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    count_vehicles (battle, side, vehicles);
  for (int32_t road = 0; road < battle->map->spec.road_count; road++)
    {
      const HvRoadCondition *condition = hv_road_condition (battle, road);

      if (condition->wear > 0 && hv_now (battle) >= condition->mended_at)
        mend (battle, road);
      note_traffic (battle, road, vehicles[road]);
    }
}

static bool
road_is_sound (const HvBattle *battle, const HvRoadCondition *road)
{
  if (road->traffic < 0 || road->traffic > battle->world->unit_count)
    return false;
  if (road->wear == 0)
    return road->crater == 0 && road->mended_at == 0 && road->severed_at == 0;
  if (road->wear == HV_SEVERED_WEAR ? road->mended_at > road->severed_at + LONGEST_SEVERED
                                    : road->severed_at != 0)
    return false;
  return road->wear > 0 && road->wear <= HV_SEVERED_WEAR && road->crater >= 0
         && road->crater <= HV_MILLI && road->mended_at > hv_now (battle) - REVIEW_PERIOD
         && road->mended_at <= hv_now (battle) + MENDED_AFTER;
}

/* Each road's figures are in range, none is overdue for mending, and each severing was counted. */
bool
hv_road_damage_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  const HvRoadStates *roads = &battle->world->options.roads;
  int32_t severed = 0;

  (void) culprit;
  for (int32_t road = 0; road < battle->map->spec.road_count; road++)
    {
      if (!road_is_sound (battle, &roads->list[road]))
        return false;
      severed += roads->list[road].wear == HV_SEVERED_WEAR;
    }
  return severed <= roads->severed;
}
