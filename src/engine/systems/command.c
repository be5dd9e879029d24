/* Decisions for a whole side: when the defender's reserve goes in, when the attackers beyond the
 * bridges do, and which of them stay to support the engineers. */
#include "engine/options/commander/commander.h"
#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"
#include "engine/systems/passage.h"
#include "engine/systems/systems.h"

#define ALERT_WITHIN HV_MAP_UNITS (65) /* of the village */
#define EARLY_ALERT_WITHIN HV_MAP_UNITS (100)
#define VILLAGE_ALERT_WITHIN HV_MAP_UNITS (30)
#define LEAST_HEADLESS_DELAY HV_SECONDS (12)

#define COMPANY 10 /* vehicles; a squad counts as half */
#define COMPANY_FROM_WITHIN HV_MAP_UNITS (90)

#define PARTY_FROM_WITHIN HV_MAP_UNITS (80) /* of the bridge, while vehicles have another way */

static const HvUnit *
find_threat (const HvBattle *battle)
{
  HvDefence strategy = (HvDefence) hv_strategy_of (battle, HV_DEFENDER);
  HvPoint village = battle->map->spec.objective.centre;
  int32_t reach = strategy == HV_DEFENCE_EARLY_RESERVE     ? EARLY_ALERT_WITHIN
                  : strategy == HV_DEFENCE_VILLAGE_RESERVE ? VILLAGE_ALERT_WITHIN
                                                           : ALERT_WITHIN;

  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + HV_ATTACKER, village, reach)
    if (hv_is_assault_unit (contact) && hv_within (contact->at, village, reach)
        && (strategy == HV_DEFENCE_EARLY_RESERVE || hv_bank_of (battle, contact) == HV_NORTH_BANK))
      return contact;
  return NULL;
}

static int32_t
reserve_delay (const HvBattle *battle)
{
  const HvParams *params = &battle->setup->params;
  int32_t delay = HV_SECONDS (params->general.reserve_delay);

  if (hv_strategy_of (battle, HV_DEFENDER) == HV_DEFENCE_EARLY_RESERVE)
    delay /= 2;
  if (hv_strategy_of (battle, HV_DEFENDER) == HV_DEFENCE_VILLAGE_RESERVE)
    delay += delay / 2;
  if (hv_headquarters (battle, HV_DEFENDER) == NULL)
    delay = hv_max (delay * HV_HEADLESS_FACTOR, LEAST_HEADLESS_DELAY);
  return delay;
}

static void
review_reserve (HvBattle *battle)
{
  HvForce *force = &battle->world->forces[HV_DEFENDER];
  HvPoint village = battle->map->spec.objective.centre;

  if (force->alerted_at == HV_NONE)
    {
      const HvUnit *threat = find_threat (battle);

      if (threat == NULL)
        return;
      force->alerted_at = hv_now (battle);
      hv_emit_side (battle, HV_EVENT_RESERVE_ALERTED, HV_DEFENDER, threat->at, threat, 0);
    }
  if (hv_now (battle) - force->alerted_at < reserve_delay (battle))
    return;

  force->committed_at = hv_now (battle);
  hv_emit_side (battle, HV_EVENT_RESERVE_COMMITTED, HV_DEFENDER, village, NULL, 0);
  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_DEFENDER)
    if (unit->task == HV_TASK_RESERVE)
      {
        hv_give_task (battle, unit, HV_TASK_OBJECTIVE);
        hv_unit_wake (battle, unit);
      }
}

/* The nearest on the south bank. The north bank spares someone only if the trucks have no way. */
static HvUnit *
find_volunteer (const HvBattle *battle, int32_t crossing)
{
  bool is_vital = !hv_vehicles_can_cross (battle);
  HvUnit *best = NULL;
  int64_t least = is_vital ? INT64_MAX : hv_square (PARTY_FROM_WITHIN);

  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_ATTACKER)
    {
      HvBank bank = hv_bank_of (battle, unit);

      if (!hv_is_assault_unit (unit) || unit->task == HV_TASK_SUPPORT_WORK
          || unit->route.permit != HV_NONE || unit->status == HV_STATUS_WAITING_TO_DEPART
          || hv_is_out_of_fuel (battle, unit)
          || hv_work_possible (battle, HV_ATTACKER, crossing, bank) == HV_WORK_NONE)
        continue;

      int64_t cost = hv_distance_squared (unit->at, battle->map->crossings[crossing].ends[bank])
                     + (bank == HV_NORTH_BANK ? hv_square (HV_MAP_UNITS (HV_MAX_MAP_SIZE)) : 0);
      if (cost < least)
        {
          best = unit;
          least = cost;
        }
    }
  return best;
}

static void
assign (HvBattle *battle, HvUnit *unit, HvTask task, int32_t crossing)
{
  hv_passage_abandon (battle, unit);
  unit->route.crossing = crossing;
  unit->route.stand = HV_NONE;
  unit->route.leg = HV_MAX_PATH_POINTS;
  unit->route.chosen_at = unit->task_until = 0;
  hv_give_task (battle, unit, task);
}

static void
review_party (HvBattle *battle, int32_t crossing, int32_t *member)
{
  HvUnit *unit = hv_living (battle, *member);
  bool is_fallen = !hv_crossing_is_open (battle, crossing);

  if (unit != NULL)
    {
      if (is_fallen
          && hv_work_possible (battle, HV_ATTACKER, crossing, hv_bank_of (battle, unit))
                 != HV_WORK_NONE)
        return;
      assign (battle, unit, HV_TASK_CROSS, crossing);
    }

  unit = is_fallen ? find_volunteer (battle, crossing) : NULL;
  *member = hv_slot (battle, unit);
  if (unit != NULL)
    assign (battle, unit, HV_TASK_SUPPORT_WORK, crossing);
}

static bool
is_about_to_cross (const HvBattle *battle, const HvUnit *unit)
{
  if (unit->task != HV_TASK_CROSS || unit->route.crossing == HV_NONE)
    return false;

  const HvCrossingSite *site = &battle->map->crossings[unit->route.crossing];
  return site->is_bridge && hv_crossing_is_open (battle, unit->route.crossing)
         && hv_within (unit->at, site->centre, COMPANY_FROM_WITHIN);
}

/* Those that have gathered beyond the bridges go in together: when there are enough, when no more
 * are coming, or when one has waited as long as it will. */
static void
review_assembly (HvBattle *battle)
{
  int32_t gathered = 0, coming = 0;
  bool is_overdue = false;

  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_ATTACKER)
    if (unit->status == HV_STATUS_ASSEMBLING)
      {
        gathered += hv_type_is_squad (unit->type) ? 1 : 2;
        is_overdue |= unit->task_until <= hv_now (battle) + HV_SECONDS (1);
      }
    else
      coming += is_about_to_cross (battle, unit);
  if (gathered == 0 || (gathered < 2 * COMPANY && coming > 0 && !is_overdue))
    return;
  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_ATTACKER)
    if ((unit->task == HV_TASK_BRIDGEHEAD || unit->task == HV_TASK_OBJECTIVE)
        && unit->route.stand == HV_NONE)
      unit->task_until = 0;
}

void
hv_command_update (HvBattle *battle)
{
  if (hv_is_time_for (battle, HV_REVIEW_PERIOD) && !hv_is_adaptive (battle, HV_DEFENDER)
      && battle->world->forces[HV_DEFENDER].committed_at == HV_NONE)
    review_reserve (battle);

  if (!hv_is_time_for (battle, HV_SECONDS (1)))
    return;
  review_assembly (battle);
  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    for (int place = 0; place < HV_WORK_PARTY && battle->map->crossings[crossing].is_bridge;
         place++)
      review_party (battle, crossing, &battle->world->crossings[crossing].party[place]);
}
