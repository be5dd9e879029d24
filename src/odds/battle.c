#include "odds/battle.h"

#include "odds/muster.h"

int32_t *
hv_odds_list (HvOddsBattle *battle, HvOddsSide side, HvOddsList list)
{
  HvOddsArmy *army = &battle->armies[side];
  int32_t *lists[HV_ODDS_LIST_COUNT] = { army->units,     army->damaged, army->strikes,
                                         battle->bombard, battle->cargo, battle->targets };

  return side == HV_ODDS_ATTACKER || list < HV_ODDS_LIST_BOMBARD ? lists[list] : NULL;
}

/* It tolerates counts that are out of range, since it also serves to find them. */
static int32_t
sum_over (const HvOddsRuleset *rules, const HvOddsArmy *army, uint32_t types, int stat)
{
  int32_t total = 0;

  for (int type = 0; type < rules->type_count; type++)
    if (hv_odds_has (types, type) && army->units[type] > 0)
      total += hv_odds_min (army->units[type], HV_ODDS_MAX_UNITS)
               * (stat == HV_ODDS_NONE ? 1 : hv_odds_stat (rules, army->technologies, type, stat));
  return total;
}

static int32_t
count_with (const HvOddsRuleset *rules, const HvOddsArmy *army, HvOddsTrait trait)
{
  return sum_over (rules, army, hv_odds_types_with (rules, trait), HV_ODDS_NONE);
}

static uint32_t
types_present (const HvOddsRuleset *rules, const HvOddsArmy *army)
{
  uint32_t types = 0;

  for (int type = 0; type < rules->type_count; type++)
    types |= (uint32_t) (army->units[type] > 0) << type;
  return types;
}

static HvOddsAllowance
allowance_of_damage (const HvOddsRuleset *rules, const HvOddsArmy *army)
{
  uint32_t types = 0;

  for (int type = 0; type < rules->type_count; type++)
    types |= (uint32_t) (army->units[type] > 0
                         && hv_odds_stat (rules, army->technologies, type, HV_ODDS_HIT_POINTS) > 1)
             << type;
  return (HvOddsAllowance){ types, sum_over (rules, army, types, HV_ODDS_NONE) };
}

/* There are strikes to assign if the enemy's destroyers cannot screen every submarine. */
static HvOddsAllowance
allowance_of_strikes (const HvOddsRuleset *rules, const HvOddsArmy *own, const HvOddsArmy *enemy,
                      uint32_t surface)
{
  int32_t submarines = count_with (rules, own, HV_ODDS_SUBMARINE);
  int32_t screened = hv_odds_screened (hv_odds_screening_ratio (rules, own->technologies),
                                       count_with (rules, enemy, HV_ODDS_DESTROYER));

  if (!rules->assigns_strikes || own->submerges || screened >= submarines)
    return (HvOddsAllowance){ 0 };
  return (HvOddsAllowance){ surface, submarines - screened };
}

static HvOddsAllowance
allowance_of_targets (const HvOddsRuleset *rules, const HvOddsArmy *own, const HvOddsArmy *enemy,
                      uint32_t surface)
{
  if (sum_over (rules, enemy, UINT32_MAX, HV_ODDS_AA_SHOTS) > 0)
    return (HvOddsAllowance){ 0 };
  if (count_with (rules, own, HV_ODDS_DESTROYER) == 0)
    surface &= ~hv_odds_types_with (rules, HV_ODDS_SUBMARINE);
  return (HvOddsAllowance){ surface, count_with (rules, own, HV_ODDS_SELECTS_TARGETS) };
}

HvOddsAllowance
hv_odds_allowance (const HvOddsRuleset *rules, const HvOddsBattle *battle, HvOddsSide side,
                   HvOddsList list)
{
  const HvOddsArmy *own = &battle->armies[side], *enemy = &battle->armies[!side];
  bool is_at_sea = battle->terrain == HV_ODDS_SEA;
  uint32_t air = hv_odds_types_of (rules, HV_ODDS_AIR_UNIT);
  uint32_t surface =
      types_present (rules, enemy) & ~air & ~hv_odds_types_with (rules, HV_ODDS_TRANSPORT);

  switch (list)
    {
    case HV_ODDS_LIST_UNITS:
      return (HvOddsAllowance){
        air | hv_odds_types_of (rules, is_at_sea ? HV_ODDS_SEA_UNIT : HV_ODDS_LAND_UNIT),
        HV_ODDS_MAX_UNITS
      };
    case HV_ODDS_LIST_DAMAGED:
      return allowance_of_damage (rules, own);
    case HV_ODDS_LIST_STRIKES:
      return allowance_of_strikes (rules, own, enemy, surface);
    default:
      break;
    }
  if (side != HV_ODDS_ATTACKER || (is_at_sea && list != HV_ODDS_LIST_TARGETS))
    return (HvOddsAllowance){ 0 };
  if (list == HV_ODDS_LIST_TARGETS)
    return allowance_of_targets (rules, own, enemy, surface);
  if (list == HV_ODDS_LIST_BOMBARD)
    return battle->terrain == HV_ODDS_AMPHIBIOUS ? (
               HvOddsAllowance){ hv_odds_types_with (rules, HV_ODDS_BOMBARDS), HV_ODDS_MAX_UNITS }
                                                 : (HvOddsAllowance){ 0 };
  return (HvOddsAllowance){
    hv_odds_types_with (rules, HV_ODDS_CARGO) & hv_odds_types_of (rules, HV_ODDS_LAND_UNIT),
    hv_odds_min (
        sum_over (rules, own, UINT32_MAX, HV_ODDS_CAPACITY),
        hv_odds_max (0, HV_ODDS_MAX_UNITS - sum_over (rules, own, UINT32_MAX, HV_ODDS_NONE)))
  };
}

typedef struct
{
  HvOddsFault *list;
  int count;
} Faults;

static void
add_fault (Faults *faults, HvOddsFault fault, HvOddsFaultKind kind)
{
  fault.kind = kind;
  if (faults->count < HV_ODDS_MAX_FAULTS)
    faults->list[faults->count++] = fault;
}

static void
check_list (Faults *faults, const HvOddsRuleset *rules, const HvOddsBattle *battle, HvOddsSide side,
            HvOddsList list)
{
  const int32_t *counts = hv_odds_list ((HvOddsBattle *) battle, side, list);
  HvOddsAllowance allowance = hv_odds_allowance (rules, battle, side, list);
  HvOddsFaultKind misplaced = list != HV_ODDS_LIST_UNITS       ? HV_ODDS_NOT_ELIGIBLE
                              : battle->terrain == HV_ODDS_SEA ? HV_ODDS_LAND_UNIT_AT_SEA
                                                               : HV_ODDS_SHIP_ON_LAND;
  int64_t total = 0;

  for (int type = 0; type < rules->type_count && counts != NULL; type++)
    {
      HvOddsFault fault = { .list = list,
                            .side = side,
                            .type = type,
                            .count = counts[type],
                            .most = battle->armies[side].units[type] };

      if (counts[type] < 0)
        add_fault (faults, fault, HV_ODDS_NEGATIVE_COUNT);
      else if (counts[type] > 0 && !hv_odds_has (allowance.types, type))
        add_fault (faults, fault, misplaced);
      else if (list == HV_ODDS_LIST_DAMAGED && counts[type] > 0 && counts[type] > fault.most)
        add_fault (faults, fault, HV_ODDS_TOO_MANY);
      else
        total += counts[type];
    }
  if (total > allowance.room)
    add_fault (faults,
               (HvOddsFault){ .list = list,
                              .side = side,
                              .type = HV_ODDS_NONE,
                              .count = total,
                              .most = allowance.room },
               HV_ODDS_TOO_MANY);
}

int
hv_odds_find_faults (const HvOddsRuleset *rules, const HvOddsBattle *battle,
                     HvOddsFault faults[HV_ODDS_MAX_FAULTS])
{
  Faults found = { faults, 0 };

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
      check_list (&found, rules, battle, side, list);
  return found.count;
}

void
hv_odds_assign_targets (const HvOddsRuleset *rules, HvOddsBattle *battle)
{
  HvOddsAllowance allowance =
      hv_odds_allowance (rules, battle, HV_ODDS_ATTACKER, HV_ODDS_LIST_TARGETS);
  int64_t unassigned = allowance.room;

  for (int type = 0; type < rules->type_count; type++)
    unassigned -= hv_odds_max (0, battle->targets[type]);
  if (allowance.types != 0 && unassigned > 0)
    battle->targets[hv_odds_first (allowance.types)] += (int32_t) unassigned;
}

void
hv_odds_swap_sides (HvOddsBattle *battle)
{
  HvOddsArmy attacker = battle->armies[HV_ODDS_ATTACKER];

  battle->armies[HV_ODDS_ATTACKER] = battle->armies[HV_ODDS_DEFENDER];
  battle->armies[HV_ODDS_DEFENDER] = attacker;
}

HvOddsTotals
hv_odds_totals (const HvOddsRuleset *rules, const HvOddsBattle *battle, HvOddsSide side)
{
  const HvOddsStage stage = { .phase = HV_ODDS_GENERAL_FIRE,
                              .round = 2,
                              .screened = { HV_ODDS_ALL, HV_ODDS_ALL } };
  HvOddsModel model;
  HvOddsMuster muster;
  HvOddsTotals totals = { 0 };

  hv_odds_model_init (&model, rules, battle);
  hv_odds_muster (&model, stage, side, &model.start[side],
                  hv_odds_present (&model, &model.start[!side]), &muster);
  for (int index = 0; index < muster.count; index++)
    totals.pips += muster.batteries[index].count * muster.batteries[index].value;
  totals.units = hv_odds_count (&model, &model.start[side], UINT32_MAX);
  totals.value = hv_odds_value_lost (&model, side, &(HvOddsForce){ 0 });
  return totals;
}
