/* Sharing out the places to halt in the bridgehead and the village. */
#include "engine/scan.h"
#include "engine/systems/orders.h"

#define KEPT_FOR_INFANTRY 4 /* the innermost stands */
#define WHIM HV_MAP_UNITS (10)
#define SEARCHING_WHIM HV_MAP_UNITS (60)
#define OUTSIDE_COST HV_MAP_UNITS (40)

static HvZone
zone_of (const HvUnit *unit)
{
  return unit->task == HV_TASK_BRIDGEHEAD ? HV_ZONE_BRIDGEHEAD : HV_ZONE_OBJECTIVE;
}

/* A side knows its own units and the wrecks; an unseen enemy it finds by bumping into it. */
static bool
is_occupied (const HvBattle *battle, const HvUnit *unit, HvPoint stand)
{
  int32_t reach = hv_kind (battle, unit)->radius + HV_STAND_TOLERANCE;

  HV_EACH_NEAR (other, battle, HV_SET_HULLS, stand, reach + battle->setup->widest_hull)
    if (other != unit && !hv_unit_is_in (other, HV_SET_DRIVING)
        && (other->side == unit->side || other->life != HV_ALIVE || hv_unit_is_seen (other))
        && hv_within (other->at, stand, reach + hv_kind (battle, other)->radius))
      return true;
  return false;
}

void
hv_take_stand (HvBattle *battle, HvUnit *unit, HvPoint toward, HvStandWish wish)
{
  bool is_searching = wish == HV_STAND_ANYWHERE;
  HvZone zone = zone_of (unit);
  const HvStands *stands = &battle->map->stands[zone];
  int32_t radius =
      zone == HV_ZONE_OBJECTIVE ? battle->map->spec.objective.radius : HV_BRIDGEHEAD_HOLD;
  int32_t inside = is_searching && !hv_type_is_squad (unit->type) ? radius + HV_ZONE_MARGIN
                                                                  : radius - HV_ZONE_MARGIN;
  uint64_t dice = hv_unit_dice (battle, unit, HV_DRAW_STAND);
  bool is_claimed[HV_MAX_STANDS] = { false };
  int32_t best = 0, least = INT32_MAX;

  HV_EACH (comrade, battle, HV_SET_FIGHTERS + unit->side)
    if (comrade->route.stand != HV_NONE && comrade->task == unit->task)
      is_claimed[comrade->route.stand] = true;

  for (int32_t index =
           hv_type_is_squad (unit->type) ? 0 : hv_min (KEPT_FOR_INFANTRY, stands->count - 1);
       index < stands->count; index++)
    {
      HvPoint stand = stands->points[index];
      int32_t outside = hv_distance (stand, stands->centre) - inside;
      int32_t cost = outside > 0 ? OUTSIDE_COST + 4 * outside : 0;

      /* Stands are listed from the centre outward, so none beyond this can be cheaper. */
      if (cost >= least)
        break;
      cost += hv_distance (stand, toward) * (wish == HV_STAND_NEARBY ? 12 : 1) / 2
              + hv_roll (dice, index, is_searching ? SEARCHING_WHIM : WHIM);
      if (cost < least && !is_claimed[index] && !is_occupied (battle, unit, stand))
        {
          best = index;
          least = cost;
        }
    }
  unit->route.stand = best;
  unit->route.goal = stands->points[best];
}
