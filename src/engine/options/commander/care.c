/* Units that are kept out of the fight to refit or rest, and idle ones that dig in. */
#include "engine/options/commander/commander.h"
#include "engine/options/commander/situation.h"
#include "engine/options/troops/fatigue.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"

#define UNFIT_BELOW_PERCENT 15 /* of ammunition or fuel */
#define FIT_FROM_PERCENT 60
#define SPENT_BELOW_PERCENT 30          /* of health, where production can restore it */
#define REFITS_WITHIN HV_MAP_UNITS (25) /* of the supply point */
#define WORTH_THE_TRIP HV_SP (30)
#define SAFE_BY HV_MAP_UNITS (10) /* beyond any known enemy's range, to rest */

#define DUG_IN_COVER 850

static bool
is_short_of (int32_t amount, int32_t full, int32_t percent)
{
  return amount < hv_percent_of (full, percent);
}

static bool
needs_refit (const HvBattle *battle, const HvUnit *unit)
{
  const HvKind *kind = hv_kind (battle, unit);
  const HvSideParams *own = &battle->setup->params.side[unit->side];
  bool is_refitting = unit->options.assignment.duty == HV_DUTY_REFIT;
  int32_t percent = is_refitting ? FIT_FROM_PERCENT : UNFIT_BELOW_PERCENT;

  return is_short_of (unit->ammo, HV_FULL_AMMO, percent)
         || ((kind->traits & HV_TRAIT_FUEL) != 0 && is_short_of (unit->fuel, HV_FULL_FUEL, percent))
         || (own->production && own->production_share < 100 && own->men_rate > 0
             && own->equipment_rate > 0
             && is_short_of (unit->health, kind->health,
                             is_refitting ? FIT_FROM_PERCENT : SPENT_BELOW_PERCENT));
}

/* The store furthest forward on the unit's bank that has stock, or NULL. */
static const HvUnit *
find_supply (const HvBattle *battle, const HvUnit *unit)
{
  for (int store = HV_STORE_NORTH; store > HV_STORE_RAIL; store--)
    {
      const HvUnit *site = hv_site (battle, unit->side, store);

      if (site != NULL && *hv_store (battle, unit->side, store) >= WORTH_THE_TRIP
          && hv_bank_of (battle, site) == hv_bank_of (battle, unit))
        return site;
    }
  return NULL;
}

static HvPoint
place_to_refit (const HvUnit *unit, const HvUnit *site)
{
  HvBearing way = hv_bearing (site->at, unit->at);

  return way.length > REFITS_WITHIN
             ? hv_point_between (site->at, unit->at, REFITS_WITHIN, way.length)
             : unit->at;
}

/* Sends it to refit at a site, or with none has it rest where it is. */
static void
stand_down (const HvSituation *situation, HvUnit *unit, const HvUnit *site)
{
  HvBattle *battle = situation->battle;
  HvDuty duty = site != NULL ? HV_DUTY_REFIT : HV_DUTY_REST;

  if (unit->options.assignment.duty == (int32_t) duty
      && (site == NULL || hv_within (unit->route.goal, site->at, 2 * REFITS_WITHIN)))
    return;

  HvPoint place = site != NULL ? place_to_refit (unit, site) : unit->at;
  hv_assign (battle, unit, duty,
             hv_map_region_at (situation->regions, hv_bank_of (battle, unit), place));
  hv_send_to_position (battle, unit, place);
}

/* Not under the enemy's guns, in the way of others, or with the battle slipping away. */
static bool
may_rest (const HvSituation *situation, const HvUnit *unit)
{
  const HvBattle *battle = situation->battle;

  return hv_strength_covering (&situation->enemies, unit->at, SAFE_BY) == 0
         && situation->plans[hv_main_region (situation)].reason != HV_BECAUSE_TIME_IS_SHORT
         && hv_map_ground (battle->map, unit->at) != HV_GROUND_ROAD;
}

bool
hv_stand_down_if_unfit (const HvSituation *situation, HvUnit *unit)
{
  const HvBattle *battle = situation->battle;

  if (unit->route.passage != HV_PASSAGE_NONE || unit->status == HV_STATUS_WAITING_TO_DEPART)
    return false;

  const HvUnit *site = needs_refit (battle, unit) ? find_supply (battle, unit) : NULL;
  if (site == NULL && !(hv_is_tired (battle, unit) && may_rest (situation, unit)))
    return false;
  stand_down (situation, unit, site);
  return true;
}

static bool
is_free_to_dig (const HvBattle *battle, const HvUnit *unit)
{
  return unit->options.assignment.duty == HV_DUTY_FIGHT && unit->target == HV_NONE
         && (unit->status == HV_STATUS_HOLDING || unit->status == HV_STATUS_IN_RESERVE)
         && hv_point_equal (unit->at, unit->options.assignment.halted) && hv_is_ready (battle, unit)
         && !hv_is_tired (battle, unit);
}

void
hv_dig_in_if_idle (HvBattle *battle, HvUnit *unit)
{
  HvAssignment *assignment = &unit->options.assignment;

  if (is_free_to_dig (battle, unit))
    assignment->dug_steps = hv_min (HV_DIGGING_TAKES, assignment->dug_steps + HV_PLANNING_PERIOD);
  else if (!hv_point_equal (unit->at, assignment->halted))
    {
      assignment->halted = unit->at;
      assignment->dug_steps = 0;
    }
}

int32_t
hv_dug_in_cover (const HvUnit *unit)
{
  const HvAssignment *assignment = &unit->options.assignment;

  return assignment->dug_steps == HV_DIGGING_TAKES && hv_point_equal (unit->at, assignment->halted)
             ? DUG_IN_COVER
             : HV_MILLI;
}

HvStatus
hv_status_on_duty (const HvBattle *battle, const HvUnit *unit)
{
  const HvAssignment *assignment = &unit->options.assignment;

  if (unit->status == HV_STATUS_HOLDING && assignment->duty >= HV_DUTY_REFIT)
    return assignment->duty == HV_DUTY_REST ? HV_STATUS_RESTING : HV_STATUS_RESUPPLYING;
  return is_free_to_dig (battle, unit) && assignment->dug_steps < HV_DIGGING_TAKES
             ? HV_STATUS_DIGGING_IN
             : (HvStatus) unit->status;
}
