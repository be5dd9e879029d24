#include "engine/options/commander/commander.h"

#include "engine/options/commander/situation.h"
#include "engine/options/lines/fallback.h"
#include "engine/systems/condition.h"
#include "engine/systems/orders.h"
#include "engine/systems/systems.h"

#include <stdlib.h>

#define UNARMED_PERCENT 25 /* of its strength, as it can still hold ground */

/* An advance halts to fire at full range, but for these. A defender on its way to cover never does.
 */
#define SQUAD_STAND_OFF_PERCENT 80
#define CROSSING_STAND_OFF_PERCENT 90

bool
hv_commander_prepare (HvSetup *setup)
{
  HvGroundPlan *ground = setup->ground_plan = malloc (sizeof *ground);

  if (ground == NULL)
    return false;
  hv_map_regions_find (&ground->regions, &setup->map->spec);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
      ground->strengths[side][type] = hv_kind_strength (&setup->kinds[side][type]);
  return true;
}

void
hv_assign (HvBattle *battle, HvUnit *unit, HvDuty duty, int32_t region)
{
  HvAssignment *assignment = &unit->options.assignment;

  if (assignment->duty == (int32_t) duty && assignment->region == region)
    return;
  battle->world->options.commanders.reassignments[unit->side] += assignment->duty != HV_DUTY_NONE;
  assignment->duty = duty;
  assignment->region = region;
  assignment->assigned_at = hv_now (battle);
  if (battle->sink != NULL)
    {
      HvEvent event = hv_event_of (battle, HV_EVENT_ASSIGNED, unit, NULL);

      event.subject = region;
      event.detail = duty;
      event.to = battle->setup->ground_plan->regions.list[region].centre;
      hv_event_send (battle, event);
    }
}

/* Work parties and a new front's garrison have their orders from elsewhere. */
static bool
is_at_its_disposal (const HvBattle *battle, const HvUnit *unit)
{
  return unit->task != HV_TASK_SUPPORT_WORK && !hv_is_sent_to_garrison (battle, unit);
}

static void
add_piece (HvSituation *situation, HvUnit *unit)
{
  const HvBattle *battle = situation->battle;
  int32_t strength = hv_max (1, hv_percent_of (hv_unit_strength (battle, unit),
                                               hv_has_ammo (battle, unit) ? 100 : UNARMED_PERCENT));

  /* Until it is off the crossing it counts as on the bank that it left. */
  HvBank bank = unit->route.passage != HV_PASSAGE_NONE ? HV_SOUTH_BANK : hv_bank_of (battle, unit);

  situation->pieces[situation->piece_count++] =
      (HvPiece){ unit, hv_kind (battle, unit), bank, strength, HV_NONE };
  situation->strength += strength;
}

static void
appraise (HvSituation *situation, HvBattle *battle, HvSide side)
{
  situation->battle = battle;
  situation->side = side;
  situation->regions = &battle->setup->ground_plan->regions;
  situation->plans = battle->world->options.commanders.regions[side];
  situation->piece_count = situation->bunkers.count = 0;
  situation->strength = 1;
  hv_recall_enemies (battle, side, &situation->enemies);

  HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
    if (unit->type == HV_BUNKER && situation->bunkers.count < HV_MOST_ITEMS)
      situation->bunkers.list[situation->bunkers.count++] =
          (HvMarker){ unit->at, hv_bank_of (battle, unit), hv_unit_strength (battle, unit),
                      hv_kind (battle, unit)->range, false };
    else if (!hv_is_assault_unit (unit) || !is_at_its_disposal (battle, unit))
      unit->options.assignment.duty = HV_DUTY_NONE;
    else if (!hv_stand_down_if_unfit (situation, unit) && situation->piece_count < HV_MOST_ITEMS)
      add_piece (situation, unit);
}

static void
send_to_region (const HvSituation *situation, const HvPiece *piece)
{
  HvBattle *battle = situation->battle;
  HvUnit *unit = piece->unit;

  hv_assign (battle, unit, HV_DUTY_FIGHT, piece->region);
  if (piece->bank == HV_SOUTH_BANK)
    hv_send_over (battle, unit, situation->regions->list[piece->region].index);
}

void
hv_commander_plan (HvBattle *battle, HvSide side)
{
  HvSituation situation;

  appraise (&situation, battle, side);
  hv_allocate_forces (&situation);
  hv_choose_plans (&situation);
  for (int32_t index = 0; index < situation.piece_count; index++)
    send_to_region (&situation, &situation.pieces[index]);
  for (int32_t region = 0; region < situation.regions->count; region++)
    if (situation.plans[region].plan != HV_PLAN_NONE)
      hv_place_along_front (&situation, region);
  HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
    hv_dig_in_if_idle (battle, unit);
}

void
hv_commander_update (HvBattle *battle)
{
  bool has_looked = (uint32_t) hv_now (battle) % HV_SIGHTING_PERIOD == 1;
  bool plans = (uint32_t) hv_now (battle) % HV_PLANNING_PERIOD == 1;

  for (int side = 0; side < HV_SIDE_COUNT && (has_looked || plans); side++)
    {
      if (has_looked && hv_is_adaptive (battle, side))
        hv_recollect_contacts (battle, side);
      if (plans && hv_is_adaptive (battle, side))
        hv_commander_plan (battle, side);
    }
}

int32_t
hv_commanded_stand_off (const HvBattle *battle, const HvUnit *unit)
{
  const HvAssignment *assignment = &unit->options.assignment;
  int32_t plan = battle->world->options.commanders.regions[unit->side][assignment->region].plan;

  if (assignment->duty != HV_DUTY_FIGHT)
    return 0;
  if (hv_plan_attacks (plan) && hv_type_is_squad (unit->type))
    return SQUAD_STAND_OFF_PERCENT;
  if (plan == HV_PLAN_CROSS)
    return CROSSING_STAND_OFF_PERCENT;
  return hv_plan_attacks (plan) || unit->side == HV_ATTACKER ? 100 : 0;
}

/* While a ford takes vehicles, blowing the last bridge only sends the attack round the flanks. */
int32_t
hv_commanders_strategy (const HvBattle *battle, HvSide side)
{
  if (side == HV_ATTACKER)
    return HV_ATTACK_BALANCED;
  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    if (battle->map->spec.crossings[crossing].role == HV_END_FORD
        && battle->world->crossings[crossing].health > 0)
      return HV_DEFENCE_BALANCED;
  return battle->setup->params.general.bridge_policy == HV_POLICY_PRESERVE
             ? HV_DEFENCE_BALANCED
             : HV_DEFENCE_CROSSING_DENIAL;
}

static bool
is_sound (const HvBattle *battle, const HvUnit *unit)
{
  const HvAssignment *assignment = &unit->options.assignment;
  const HvRecollection *memory = &assignment->recollection;

  if (memory->strength > 0
      && (!hv_is_adaptive (battle, hv_enemy_of (unit->side)) || memory->seen_at > hv_now (battle)
          || !hv_map_contains (battle->map, memory->at)))
    return false;
  if (assignment->duty == HV_DUTY_NONE)
    return true;
  return hv_is_adaptive (battle, unit->side) && hv_is_assault_unit (unit)
         && assignment->duty < HV_DUTY_COUNT && assignment->region >= 0
         && assignment->region < battle->setup->ground_plan->regions.count
         && assignment->dug_steps <= HV_DIGGING_TAKES
         && (assignment->duty != HV_DUTY_FIGHT
             || battle->world->options.commanders.regions[unit->side][assignment->region].plan
                    != HV_PLAN_NONE)
         && (unit->task != HV_TASK_POSITION
             || (hv_map_contains (battle->map, unit->route.goal)
                 && unit->route.passage == HV_PASSAGE_NONE));
}

bool
hv_commander_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
      if (!is_sound (battle, unit))
        {
          *culprit = unit;
          return false;
        }
  return true;
}
