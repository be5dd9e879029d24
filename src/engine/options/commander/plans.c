/* The second stage of planning: a plan for each region, from who holds it and the odds there. */
#include "engine/emit.h"
#include "engine/options/commander/situation.h"
#include "engine/options/production/production.h"

/* Odds are own strength as a percentage of the enemy's. */
#define ASSAULT_ODDS 300
#define VILLAGE_ODDS 100 /* with the bridgehead taken, delay helps only the enemy */
#define BREAK_OFF_ODDS 50
#define FIX_ODDS 150
#define COUNTER_ATTACK_ODDS 150
#define DELAY_ODDS 60

#define AT_HAND_WITHIN HV_MAP_UNITS (120)
#define HOLDS_WITHIN HV_MAP_UNITS (40)
#define PRESUMED_PERCENT 20 /* of its own strength: the least that it expects at the bridgehead */
#define GATHERED_PERCENT 90
#define LASTS_AT_LEAST HV_SECONDS (9)

/* Seconds that the attacker allows for each fight, beyond what the objectives themselves take. */
#define BRIDGEHEAD_FIGHT 70
#define GATHERED_AT HV_MAP_UNITS (60) /* from the bridgehead's edge */
#define VILLAGE_FIGHT 80

typedef struct
{
  int32_t allocated, crossing; /* on the region's bank, and still to cross to it */
  int32_t at_hand;             /* of those allocated */
  int32_t holding;             /* near its centre, wherever they are allocated */
  int32_t leaving;             /* of those, the ones that belonged here until now */
} Muster;

typedef struct
{
  HvPlanKind plan;
  HvPlanReason reason;
} Verdict;

static bool
has_belonged_to (const HvSituation *situation, const HvUnit *unit, int32_t region)
{
  const HvAssignment *assignment = &unit->options.assignment;

  return region
         == (assignment->duty == HV_DUTY_NONE
                 ? hv_map_region_at (situation->regions, HV_NORTH_BANK, unit->at)
                 : assignment->region);
}

static Muster
muster (const HvSituation *situation, int32_t region)
{
  HvPoint centre = situation->regions->list[region].centre;
  int32_t radius =
      region == HV_OBJECTIVE_REGION ? situation->battle->map->spec.objective.radius : HOLDS_WITHIN;
  Muster own = { 0 };

  for (const HvPiece *piece = situation->pieces; piece < situation->pieces + situation->piece_count;
       piece++)
    if (piece->bank == HV_SOUTH_BANK)
      own.crossing += piece->region == region ? piece->strength : 0;
    else
      {
        if (hv_within (piece->unit->at, centre, radius))
          {
            own.holding += piece->strength;
            own.leaving += has_belonged_to (situation, piece->unit, region) ? piece->strength : 0;
          }
        if (piece->region != region)
          continue;
        own.allocated += piece->strength;
        own.at_hand += hv_within (piece->unit->at, centre, AT_HAND_WITHIN) ? piece->strength : 0;
      }
  return own;
}

static bool
has_odds (int32_t own, int32_t enemy, int32_t percent)
{
  return (int64_t) own * 100 >= (int64_t) enemy * percent;
}

static bool
time_is_short (const HvSituation *situation, int32_t region)
{
  const HvGeneralParams *general = &situation->battle->setup->params.general;
  const HvMapSpec *spec = &situation->battle->map->spec;
  int32_t walking_pace = hv_max (
      HV_MAP_UNIT,
      HV_SECONDS (
          situation->battle->setup->kinds[HV_ATTACKER][HV_INFANTRY].ground_speeds[HV_GROUND_OPEN]));
  int32_t needed = general->capture_time + VILLAGE_FIGHT;

  if (region == HV_BRIDGEHEAD_REGION)
    needed +=
        general->security_time + BRIDGEHEAD_FIGHT
        + (hv_distance (spec->bridgehead, spec->objective.centre) + GATHERED_AT) / walking_pace;
  return hv_seconds_left (situation->battle) <= needed;
}

static bool
expects_more (const HvBattle *battle)
{
  return battle->world->forces[HV_ATTACKER].waves_left > 0
         || (battle->setup->params.side[HV_ATTACKER].production
             && hv_production_foresee (battle, HV_ATTACKER).units_built
                    > battle->world->options.production.works[HV_ATTACKER].units_built);
}

static Verdict
plan_to_take (const HvSituation *situation, int32_t region, Muster own)
{
  const HvRegionPlan *plan = &situation->plans[region];
  bool is_gathered = has_odds (own.at_hand, situation->strength, GATHERED_PERCENT);
  int32_t enemy = plan->enemy, odds = region == HV_OBJECTIVE_REGION ? VILLAGE_ODDS : ASSAULT_ODDS;

  if (time_is_short (situation, region))
    return (Verdict){ HV_PLAN_ASSAULT, HV_BECAUSE_TIME_IS_SHORT };
  if (has_odds (own.at_hand, enemy, plan->plan == HV_PLAN_ASSAULT ? BREAK_OFF_ODDS : odds))
    return (Verdict){ HV_PLAN_ASSAULT, HV_BECAUSE_ODDS_FAVOUR };
  if (is_gathered && !expects_more (situation->battle))
    return (Verdict){ HV_PLAN_ASSAULT, HV_BECAUSE_NO_MORE_ARE_COMING };
  if (has_odds (own.at_hand, enemy, FIX_ODDS))
    return (Verdict){ HV_PLAN_FIX, HV_BECAUSE_TOO_STRONG_TO_TAKE };
  return (Verdict){ HV_PLAN_CONSOLIDATE, HV_BECAUSE_MORE_ARE_COMING };
}

static Verdict
plan_to_keep (const HvSituation *situation, int32_t region, Muster own)
{
  const HvRegionPlan *plan = &situation->plans[region];
  bool is_lost = own.holding == 0 && plan->enemy > 0;

  if (region == HV_OBJECTIVE_REGION)
    return situation->battle->world->objective.capture > 0 && own.holding == 0
               ? (Verdict){ HV_PLAN_COUNTER_ATTACK, HV_BECAUSE_TIME_IS_SHORT }
               : (Verdict){ HV_PLAN_HOLD, HV_BECAUSE_WORTH_KEEPING };
  if (region == HV_REAR_REGION (HV_DEFENDER))
    return (Verdict){ HV_PLAN_SECURE_SUPPLY, HV_BECAUSE_SUPPLY_RUNS_THROUGH };
  if (!has_odds (plan->own, plan->enemy, DELAY_ODDS))
    return (Verdict){ HV_PLAN_DELAY, HV_BECAUSE_OUTNUMBERED };
  if (!is_lost)
    return (Verdict){ HV_PLAN_HOLD, HV_BECAUSE_WORTH_KEEPING };
  return has_odds (plan->own, plan->enemy, COUNTER_ATTACK_ODDS)
             ? (Verdict){ HV_PLAN_COUNTER_ATTACK, HV_BECAUSE_ODDS_FAVOUR }
             : (Verdict){ HV_PLAN_FIX, HV_BECAUSE_TOO_STRONG_TO_TAKE };
}

static Verdict
judge (const HvSituation *situation, int32_t region, Muster own)
{
  if (own.crossing > 0)
    return (Verdict){ HV_PLAN_CROSS, HV_BECAUSE_BEST_WAY_OVER };
  if (own.allocated == 0)
    return situation->side == HV_DEFENDER && own.leaving > 0
                   && situation->plans[region].enemy > own.holding
               ? (Verdict){ HV_PLAN_WITHDRAW, HV_BECAUSE_OUTNUMBERED }
               : (Verdict){ HV_PLAN_NONE, HV_BECAUSE_NOT_NEEDED };
  if (situation->side == HV_DEFENDER)
    return plan_to_keep (situation, region, own);
  if (region != hv_main_region (situation))
    return (Verdict){ HV_PLAN_SECURE_SUPPLY, HV_BECAUSE_SUPPLY_RUNS_THROUGH };
  return plan_to_take (situation, region, own);
}

static void
adopt (const HvSituation *situation, int32_t region, Verdict verdict)
{
  HvBattle *battle = situation->battle;
  HvRegionPlan *plan = &situation->plans[region];

  plan->plan = verdict.plan;
  plan->reason = verdict.reason;
  plan->planned_at = hv_now (battle);
  if (battle->sink != NULL)
    {
      HvEvent event = hv_event_at (battle, HV_EVENT_PLAN, situation->side,
                                   situation->regions->list[region].centre);

      event.subject = region;
      event.detail = verdict.plan;
      event.amount = verdict.reason;
      event.before = plan->own;
      event.after = plan->enemy;
      hv_event_send (battle, event);
    }
}

void
hv_choose_plans (HvSituation *situation)
{
  for (int32_t region = 0; region < situation->regions->count; region++)
    {
      const HvRegion *place = &situation->regions->list[region];
      HvRegionPlan *plan = &situation->plans[region];

      if (place->bank != HV_NORTH_BANK || (plan->worth == 0 && plan->plan == HV_PLAN_NONE))
        continue;

      Muster own = muster (situation, region);
      plan->own = (situation->side == HV_ATTACKER ? own.at_hand + own.crossing : own.allocated)
                  + hv_strength_bearing_on (&situation->bunkers, place->centre);
      if (situation->side == HV_ATTACKER && region == HV_BRIDGEHEAD_REGION
          && region == hv_main_region (situation))
        plan->enemy = hv_max (plan->enemy, hv_percent_of (situation->strength, PRESUMED_PERCENT));

      /* A plan is given time to work, unless it has just gained or lost its units. */
      Verdict verdict = judge (situation, region, own);
      if ((int32_t) verdict.plan != plan->plan
          && (plan->plan == HV_PLAN_NONE
              || hv_plan_needs_units (verdict.plan) != hv_plan_needs_units (plan->plan)
              || hv_now (situation->battle) - plan->planned_at >= LASTS_AT_LEAST))
        adopt (situation, region, verdict);
    }
}
