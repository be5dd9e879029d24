/* The first stage of planning: which regions are contested, and how the force divides among them.
 * Attackers on the south bank are shared among the regions where the crossings land. */
#include "engine/options/commander/situation.h"
#include "engine/systems/bridges.h"

/* Worths are thousandths of the main region's, and a score is a hundred times a worth. */
#define SCORE(worth) ((worth) *100)
#define MAIN_WORTH 1000
#define LANDING_WORTH 400
#define SUPPLY_WORTH 250
#define DENIAL_WORTH 300 /* of the bridgehead, to the defender */
#define OUTPOST_WORTH 140

/* What the whole force would give up, in worth. */
#define COST_OF_ALL_TIME 1200   /* to be on the move for the rest of the battle */
#define LOYALTY 70              /* to stay where it is allocated */
#define DEFEAT_COST 200         /* not to be beaten in a region */
#define LANDING_DEFEAT_COST 450 /* or as it lands */

#define LEAST_TIME_LEFT 200
#define MOST_TIME_LEFT 900

#define STAYS_AT_LEAST HV_SECONDS (21)
#define UNSEEN_PERCENT 25 /* of its own strength: what any region may be hiding */
#define UNSEEN_AT_LANDING_PERCENT 3

/* Until it has its point, the attacker takes a landing this near the objective to be covered. */
#define PRESUMED_COVERED_WITHIN HV_MAP_UNITS (140)
#define PRESUMED_PERCENT 200

#define FRONTAGE_PER_UNIT 100 /* of a crossing's width */
#define FORD_SECONDS 8
#define MINED_BRIDGE_SECONDS 15 /* for the risk that it is blown */
#define NEW_DECK_SECONDS 25     /* beyond the work that is left, for pauses and the queue */
#define CLOSED_SECONDS 200
#define STRENGTH_OVER_A_BRIDGE_A_SECOND 35

#define TRIALS_PER_PIECE 10
#define TOLERANCE SCORE (4)

typedef struct
{
  int32_t region;
  HvPoint centre;   /* for a landing, where its crossing begins */
  int32_t crossing; /* HV_NONE unless it is a landing */
  int32_t onward;   /* distance from there to the main region */
  int32_t wait;     /* seconds that the crossing costs */
  int32_t frontage; /* the most strength that can fight there as it arrives */
  int32_t worth, enemy;
  int32_t standing; /* own strength that is there whatever is allocated */
} Option;

typedef struct
{
  const HvSituation *situation;
  int32_t count;
  Option options[HV_MAX_REGIONS + HV_MAX_CROSSINGS];
  int32_t present[HV_MOST_ITEMS]; /* each piece's option so far, or HV_NONE */
} Choice;

static bool
holds_an_enemy (const HvSituation *situation, int32_t region)
{
  const HvMarkers *enemies = &situation->enemies;
  const HvRegion *place = &situation->regions->list[region];

  for (const HvMarker *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++)
    if (enemy->bank == place->bank && hv_within (enemy->at, place->centre, enemy->range)
        && hv_map_region_at (situation->regions, enemy->bank, enemy->at) == region)
      return true;
  return false;
}

static bool
has_a_fresh_plan (const HvSituation *situation, int32_t region)
{
  const HvRegionPlan *plan = &situation->plans[region];

  return hv_plan_needs_units (plan->plan)
         && hv_now (situation->battle) - plan->planned_at < STAYS_AT_LEAST;
}

/* Of a region on the north bank. One that is not contested is worth nothing. */
static int32_t
worth_of (const HvSituation *situation, int32_t region, int32_t enemy)
{
  if (region == hv_main_region (situation))
    return MAIN_WORTH;
  if (enemy == 0 && !has_a_fresh_plan (situation, region))
    return 0;
  if (situation->side == HV_ATTACKER)
    return region == HV_BRIDGEHEAD_REGION ? SUPPLY_WORTH : 0;
  if (region == HV_BRIDGEHEAD_REGION)
    return DENIAL_WORTH;
  if (region == HV_REAR_REGION (HV_DEFENDER))
    return holds_an_enemy (situation, region) || has_a_fresh_plan (situation, region) ? SUPPLY_WORTH
                                                                                      : 0;
  return OUTPOST_WORTH;
}

static void
add_contested_regions (Choice *choice)
{
  const HvSituation *situation = choice->situation;

  for (int32_t region = 0; region < situation->regions->count; region++)
    {
      const HvRegion *place = &situation->regions->list[region];
      HvRegionPlan *plan = &situation->plans[region];

      if (place->bank != HV_NORTH_BANK)
        continue;
      plan->enemy = hv_strength_bearing_on (&situation->enemies, place->centre);
      plan->worth = worth_of (situation, region, plan->enemy);
      if (plan->worth > 0)
        choice->options[choice->count++] = (Option){
          .region = region,
          .centre = place->centre,
          .crossing = HV_NONE,
          .frontage = INT32_MAX,
          .worth = plan->worth,
          .enemy = plan->enemy + hv_percent_of (situation->strength, UNSEEN_PERCENT) + 1,
          .standing = hv_strength_bearing_on (&situation->bunkers, place->centre),
        };
    }
}

static int32_t
seconds_to_cross (const HvBattle *battle, int32_t crossing)
{
  const HvCrossing *state = &battle->world->crossings[crossing];

  if (!hv_crossing_is_open (battle, crossing))
    return state->work[HV_ATTACKER].kind != HV_WORK_NONE
               ? (hv_work_steps (battle, state->work[HV_ATTACKER].kind)
                  - state->work[HV_ATTACKER].steps_done)
                         / HV_STEPS_PER_SECOND
                     + NEW_DECK_SECONDS
               : CLOSED_SECONDS;
  if (!battle->map->crossings[crossing].is_bridge)
    return FORD_SECONDS;
  return state->is_temporary || battle->world->tally.demolitions > 0 ? 0 : MINED_BRIDGE_SECONDS;
}

static int32_t
strength_landed_by (const HvSituation *situation, int32_t crossing)
{
  int32_t total = 0;

  for (const HvPiece *piece = situation->pieces; piece < situation->pieces + situation->piece_count;
       piece++)
    total += piece->bank == HV_NORTH_BANK && piece->unit->route.crossing == crossing
                 ? piece->strength
                 : 0;
  return total;
}

static void
add_landing (Choice *choice, int32_t crossing)
{
  const HvSituation *situation = choice->situation;
  const HvBattle *battle = situation->battle;
  const HvPoint *gates = battle->map->crossings[crossing].gates;
  int32_t region = hv_crossing_region (crossing, HV_NORTH_BANK), main = hv_main_region (situation);
  int32_t nearness = PRESUMED_COVERED_WITHIN
                     - hv_distance (gates[HV_NORTH_BANK], battle->map->spec.objective.centre);
  int32_t presumed = main == HV_BRIDGEHEAD_REGION && !hv_plan_attacks (situation->plans[main].plan)
                         ? hv_scale (hv_percent_of (situation->strength, PRESUMED_PERCENT),
                                     hv_max (0, nearness), PRESUMED_COVERED_WITHIN)
                         : 0;

  situation->plans[region].worth = LANDING_WORTH;
  choice->options[choice->count++] = (Option){
    .region = region,
    .centre = gates[HV_SOUTH_BANK],
    .crossing = crossing,
    .onward = hv_distance (gates[HV_SOUTH_BANK], gates[HV_NORTH_BANK])
              + hv_distance (gates[HV_NORTH_BANK], situation->regions->list[main].centre),
    .frontage = FRONTAGE_PER_UNIT * hv_whole_units (battle->map->spec.crossings[crossing].width),
    .wait = seconds_to_cross (battle, crossing),
    .enemy = hv_max (presumed, situation->plans[region].enemy)
             + hv_percent_of (situation->strength, UNSEEN_AT_LANDING_PERCENT) + 1,
    .standing = strength_landed_by (situation, crossing),
  };
}

static bool
can_reach (const HvSituation *situation, const HvPiece *piece, const Option *option)
{
  const HvRoute *route = &piece->unit->route;

  if (option->crossing == HV_NONE)
    return piece->bank == HV_NORTH_BANK;
  return piece->bank == HV_SOUTH_BANK
         && hv_crossing_suits (situation->battle, option->crossing, piece->unit)
         && (route->shunned != option->crossing
             || hv_now (situation->battle) >= route->shunned_until);
}

static int32_t
seconds_away (const HvPiece *piece, const Option *option)
{
  return option->wait
         + (hv_distance (piece->unit->at, option->centre) + option->onward)
               / hv_max (HV_MAP_UNIT, HV_SECONDS (piece->kind->ground_speeds[HV_GROUND_OPEN]));
}

static int32_t
cost_of_time (const Choice *choice, int32_t seconds)
{
  return hv_scale (
      COST_OF_ALL_TIME, seconds,
      hv_clamp (hv_seconds_left (choice->situation->battle), LEAST_TIME_LEFT, MOST_TIME_LEFT));
}

/* A piece that is on a span, or has only just been sent somewhere that still matters, stays. */
static bool
is_committed (const Choice *choice, int32_t item)
{
  const HvUnit *unit = choice->situation->pieces[item].unit;

  return choice->present[item] != HV_NONE
         && (unit->route.permit != HV_NONE
             || hv_now (choice->situation->battle) - unit->options.assignment.assigned_at
                    < STAYS_AT_LEAST);
}

static int32_t
merit_of (const void *context, int32_t item, int32_t index)
{
  const Choice *choice = context;
  const HvPiece *piece = &choice->situation->pieces[item];
  const Option *option = &choice->options[index];
  bool stays = index == choice->present[item];

  if (!stays && (is_committed (choice, item) || !can_reach (choice->situation, piece, option)))
    return HV_FORBIDDEN;
  return hv_scale (
      SCORE ((stays ? LOYALTY : 0) - cost_of_time (choice, seconds_away (piece, option))),
      piece->strength, choice->situation->strength);
}

/* The risk of being beaten there, and at a bridge the mean wait in its queue. */
static int64_t
cost_of_landing (const Choice *choice, const Option *option, int32_t load, int64_t chance)
{
  bool has_queue = choice->situation->battle->map->crossings[option->crossing].is_bridge;

  return LANDING_DEFEAT_COST * (HV_MILLI - chance) / HV_MILLI
         + (has_queue ? cost_of_time (choice, load / (2 * STRENGTH_OVER_A_BRIDGE_A_SECOND)) : 0);
}

/* Half of a region's worth goes with the chance of prevailing there. For the attacker, who must win
 * soon, the other half goes with the share of the force that is sent. */
static int32_t
yield_of (const void *context, int32_t index, int32_t load)
{
  const Choice *choice = context;
  const Option *option = &choice->options[index];
  int64_t own = hv_square (hv_min (load, option->frontage) + option->standing);
  int64_t chance = own * HV_MILLI / (own + hv_square (option->enemy));
  int32_t strength = choice->situation->strength;

  if (option->crossing != HV_NONE)
    return -hv_scale (SCORE (cost_of_landing (choice, option, load, chance)), load, strength);

  int64_t per_share = (choice->situation->side == HV_ATTACKER ? option->worth / 2 : 0)
                      - DEFEAT_COST * (HV_MILLI - chance) / HV_MILLI;
  return hv_scale (SCORE (option->worth / 2), chance, HV_MILLI)
         + hv_scale (SCORE (per_share), load, strength);
}

static int32_t
present_option (const Choice *choice, const HvPiece *piece)
{
  const HvUnit *unit = piece->unit;

  for (int32_t index = 0; index < choice->count && unit->options.assignment.duty == HV_DUTY_FIGHT;
       index++)
    {
      const Option *option = &choice->options[index];

      /* On the south bank it may have turned to another crossing by itself. */
      if (piece->bank == HV_SOUTH_BANK
              ? option->crossing != HV_NONE && option->crossing == unit->route.crossing
              : option->crossing == HV_NONE && option->region == unit->options.assignment.region)
        return index;
    }
  return HV_NONE;
}

/* HV_NONE if it can reach none. */
static int32_t
first_choice (const Choice *choice, int32_t item)
{
  int32_t best = choice->present[item], most = HV_FORBIDDEN;

  for (int32_t index = 0; index < choice->count && choice->present[item] == HV_NONE; index++)
    if (merit_of (choice, item, index) > most)
      {
        best = index;
        most = merit_of (choice, item, index);
      }
  return best;
}

void
hv_allocate_forces (HvSituation *situation)
{
  HvBattle *battle = situation->battle;
  Choice choice = { .situation = situation };
  int32_t choices[HV_MOST_ITEMS], weights[HV_MOST_ITEMS], count = 0;

  add_contested_regions (&choice);
  for (int32_t crossing = 0;
       crossing < battle->world->crossing_count && situation->side == HV_ATTACKER; crossing++)
    if (hv_crossing_is_open (battle, crossing) || battle->map->crossings[crossing].is_bridge)
      add_landing (&choice, crossing);

  for (int32_t index = 0; index < situation->piece_count; index++)
    {
      situation->pieces[count] = situation->pieces[index];
      choice.present[count] = present_option (&choice, &situation->pieces[count]);
      choices[count] = first_choice (&choice, count);
      weights[count] = situation->pieces[count].strength;
      count += choices[count] != HV_NONE;
    }
  situation->piece_count = count;

  hv_solve_sharing (
      &(HvSharing){ count, choice.count, weights, merit_of, yield_of, &choice,
                    TRIALS_PER_PIECE * count, TOLERANCE, true },
      hv_dice (battle->world->seed, situation->side, HV_DRAW_ALLOCATION, hv_now (battle)), choices);
  for (int32_t item = 0; item < count; item++)
    situation->pieces[item].region = choice.options[choices[item]].region;
}
