#include "odds/model.h"

int32_t
hv_odds_screening_ratio (const HvOddsRuleset *rules, uint32_t technologies)
{
  uint32_t submarines = hv_odds_types_with (rules, HV_ODDS_SUBMARINE);

  return submarines != 0
             ? hv_odds_stat (rules, technologies, hv_odds_first (submarines), HV_ODDS_SCREENED)
             : 0;
}

static void
complete_order (HvOddsModel *model, HvOddsSide side)
{
  const HvOddsArmy *army = &model->battle->armies[side];
  HvOddsOrder *order = &model->orders[side];
  uint32_t left = hv_odds_present (model, &model->start[side]).present;

  for (int index = 0; index < army->order.count && army->has_own_order; index++)
    if (hv_odds_has (left, army->order.types[index]))
      {
        order->types[order->count++] = army->order.types[index];
        left &= ~(1U << army->order.types[index]);
      }
  while (left != 0)
    {
      int cheapest = hv_odds_first (left);

      for (int type = cheapest; type < model->type_count; type++)
        if (hv_odds_has (left, type)
            && model->stats[side][type][HV_ODDS_COST] < model->stats[side][cheapest][HV_ODDS_COST])
          cheapest = type;
      order->types[order->count++] = cheapest;
      left &= ~(1U << cheapest);
    }
}

void
hv_odds_model_init (HvOddsModel *model, const HvOddsRuleset *rules, const HvOddsBattle *battle)
{
  *model = (HvOddsModel){
    .rules = rules,
    .battle = battle,
    .type_count = rules->type_count,
    .air = hv_odds_types_of (rules, HV_ODDS_AIR_UNIT),
    .land = hv_odds_types_of (rules, HV_ODDS_LAND_UNIT),
    .submarines = hv_odds_types_with (rules, HV_ODDS_SUBMARINE),
    .destroyers = hv_odds_types_with (rules, HV_ODDS_DESTROYER),
    .transports = hv_odds_types_with (rules, HV_ODDS_TRANSPORT),
    .selectors = hv_odds_types_with (rules, HV_ODDS_SELECTS_TARGETS),
  };
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      const HvOddsArmy *army = &battle->armies[side];

      for (int type = 0; type < rules->type_count; type++)
        {
          for (int stat = 0; stat < HV_ODDS_STAT_COUNT; stat++)
            model->stats[side][type][stat] = hv_odds_stat (rules, army->technologies, type, stat);
          model->start[side].units[type] =
              (uint16_t) (army->units[type] + (side == HV_ODDS_ATTACKER ? battle->cargo[type] : 0));
          model->start[side].damaged[type] = (uint16_t) army->damaged[type];
        }
      model->screening_ratio[side] = hv_odds_screening_ratio (rules, army->technologies);
      complete_order (model, side);
    }

  /* An anti-aircraft gun takes no ground. */
  for (int type = 0; type < rules->type_count; type++)
    if (model->stats[HV_ODDS_ATTACKER][type][HV_ODDS_AA_SHOTS] > 0
        && model->stats[HV_ODDS_ATTACKER][type][HV_ODDS_ATTACK] == 0)
      model->land &= ~(1U << type);
}

int32_t
hv_odds_count (const HvOddsModel *model, const HvOddsForce *force, uint32_t types)
{
  int32_t count = 0;

  for (int type = 0; type < model->type_count; type++)
    count += hv_odds_has (types, type) ? force->units[type] : 0;
  return count;
}

int32_t
hv_odds_value_lost (const HvOddsModel *model, HvOddsSide side, const HvOddsForce *force)
{
  int32_t value = 0;

  for (int type = 0; type < model->type_count; type++)
    value += (model->start[side].units[type] - force->units[type] - force->submerged[type])
             * model->stats[side][type][HV_ODDS_COST];
  return value;
}

HvOddsPresence
hv_odds_present (const HvOddsModel *model, const HvOddsForce *force)
{
  HvOddsPresence presence = { 0 };

  for (int type = 0; type < model->type_count; type++)
    {
      presence.has_submerged |= force->submerged[type] > 0;
      if (force->units[type] == 0)
        continue;
      presence.present |= 1U << type;
      presence.submarines += hv_odds_has (model->submarines, type) ? force->units[type] : 0;
      presence.destroyers += hv_odds_has (model->destroyers, type) ? force->units[type] : 0;
      presence.aircraft += hv_odds_has (model->air, type) ? force->units[type] : 0;
    }
  return presence;
}

static uint32_t
prefer (uint32_t legal, uint32_t preferred)
{
  return (legal & preferred) != 0 ? legal & preferred : legal;
}

uint32_t
hv_odds_eligible (const HvOddsModel *model, HvOddsSide side, const HvOddsForce *force, int reach)
{
  const uint32_t reachable[HV_ODDS_AIMED] = { UINT32_MAX, ~model->air, ~model->submarines,
                                              model->air };
  uint32_t legal = 0, can_absorb = 0;

  for (int type = 0; type < model->type_count; type++)
    if (force->units[type] > 0)
      {
        legal |= 1U << type;
        can_absorb |= (uint32_t) (model->stats[side][type][HV_ODDS_HIT_POINTS] > 1
                                  && force->damaged[type] < force->units[type])
                      << type;
      }
  if (reach >= HV_ODDS_AIMED)
    return legal & 1U << (reach - HV_ODDS_AIMED);

  legal = prefer (legal & reachable[reach], can_absorb);
  if (side == HV_ODDS_ATTACKER && model->battle->keeps_land_unit
      && hv_odds_count (model, force, model->land) == 1)
    legal = prefer (legal, ~model->land);
  return prefer (legal, ~model->transports);
}

int
hv_odds_first_in_order (const HvOddsModel *model, HvOddsSide side, uint32_t eligible)
{
  const int32_t *type = model->orders[side].types;

  while (!hv_odds_has (eligible, *type))
    type++;
  return *type;
}

/* Aimed hits finish one ship before they start on the next. */
bool
hv_odds_take_hit (const HvOddsModel *model, HvOddsSide side, HvOddsForce *force, int type,
                  int reach)
{
  bool has_two = model->stats[side][type][HV_ODDS_HIT_POINTS] > 1;

  if (has_two && force->damaged[type] < (reach >= HV_ODDS_AIMED ? 1 : force->units[type]))
    {
      force->damaged[type]++;
      return true;
    }
  force->units[type]--;
  force->damaged[type] -= has_two;
  return false;
}

int
hv_odds_submerge (const HvOddsModel *model, HvOddsForce *force)
{
  int type = hv_odds_first (hv_odds_present (model, force).present & model->submarines);

  force->units[type]--;
  force->submerged[type]++;
  return type;
}

/* What could make no difference is left at one value, so that like stages are equal. */
HvOddsStage
hv_odds_open_round (const HvOddsModel *model, int32_t round,
                    const HvOddsPresence sides[HV_ODDS_SIDES])
{
  HvOddsStage stage = { .phase = HV_ODDS_SURPRISE_STRIKE, .round = round };

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      int32_t screened = hv_odds_screened (model->screening_ratio[side], sides[!side].destroyers);

      stage.screened[side] = screened >= sides[side].submarines ? HV_ODDS_ALL : screened;
      stage.has_destroyer[side] = sides[side].destroyers > 0 && sides[!side].submarines > 0;
    }
  return stage;
}

HvOddsStage
hv_odds_next_stage (const HvOddsModel *model, HvOddsStage stage)
{
  if (stage.phase == HV_ODDS_SURPRISE_STRIKE)
    {
      stage.phase = HV_ODDS_GENERAL_FIRE;
      return stage;
    }

  bool is_new_round = stage.phase == HV_ODDS_GENERAL_FIRE && !hv_odds_repeats (model, stage.round);
  return (HvOddsStage){ .phase = HV_ODDS_SURPRISE_STRIKE, .round = stage.round + is_new_round };
}

int
hv_odds_verdict (const HvOddsPresence sides[HV_ODDS_SIDES])
{
  const HvOddsPresence *attacker = &sides[HV_ODDS_ATTACKER], *defender = &sides[HV_ODDS_DEFENDER];

  if (attacker->present != 0)
    return defender->present != 0 ? HV_ODDS_NONE : HV_ODDS_ATTACKER_WIN;
  if (defender->present != 0)
    return attacker->has_submerged ? HV_ODDS_RETREAT : HV_ODDS_DEFENDER_WIN;
  if (attacker->has_submerged)
    return defender->has_submerged ? HV_ODDS_STALEMATE : HV_ODDS_ATTACKER_WIN;
  return defender->has_submerged ? HV_ODDS_DEFENDER_WIN : HV_ODDS_DRAW;
}
