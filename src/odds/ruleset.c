#include "odds/ruleset.h"

#define MOST_PER_UNIT 10

const HvOddsStatInfo hv_odds_stats[HV_ODDS_STAT_COUNT] = {
  { "cost", 0, 0, HV_ODDS_MAX_COST },
  { "attack", 0, 0, HV_ODDS_DIE },
  { "defence", 0, 0, HV_ODDS_DIE },
  { "hit_points", 1, 1, 2 },
  { "damaged_attack", HV_ODDS_NONE, HV_ODDS_NONE, HV_ODDS_DIE },
  { "damaged_defence", HV_ODDS_NONE, HV_ODDS_NONE, HV_ODDS_DIE },
  { "attack_dice", 1, 1, HV_ODDS_MAX_DICE },
  { "defence_dice", 1, 1, HV_ODDS_MAX_DICE },
  { "aa_shots", 0, 0, MOST_PER_UNIT },
  { "aa_value", 0, 0, HV_ODDS_DIE },
  { "supports", 1, 0, MOST_PER_UNIT },
  { "capacity", 0, 0, MOST_PER_UNIT },
  { "screened", 0, 0, MOST_PER_UNIT },
};

int32_t
hv_odds_stat (const HvOddsRuleset *rules, uint32_t technologies, int type, HvOddsStat stat)
{
  const HvOddsStatInfo *info = &hv_odds_stats[stat];
  int32_t value = rules->units[type].stats[stat];

  if (stat == HV_ODDS_HIT_POINTS && (rules->units[type].traits & HV_ODDS_SUBMARINE) != 0)
    return 1;
  for (int index = 0; index < rules->technology_count; index++)
    {
      const HvOddsTechnology *technology = &rules->technologies[index];

      for (const HvOddsEffect *effect = technology->effects;
           effect < technology->effects + technology->effect_count; effect++)
        if (hv_odds_has (technologies, index) && effect->type == type
            && effect->stat == (int32_t) stat)
          value = effect->value + (effect->is_added ? value : 0);
    }
  return value < info->min ? info->min : value > info->max ? info->max : value;
}

uint32_t
hv_odds_types_with (const HvOddsRuleset *rules, HvOddsTrait trait)
{
  uint32_t types = 0;

  for (int type = 0; type < rules->type_count; type++)
    types |= (uint32_t) ((rules->units[type].traits & trait) != 0) << type;
  return types;
}

uint32_t
hv_odds_types_of (const HvOddsRuleset *rules, HvOddsDomain domain)
{
  uint32_t types = 0;

  for (int type = 0; type < rules->type_count; type++)
    types |= (uint32_t) (rules->units[type].domain == (int32_t) domain) << type;
  return types;
}
