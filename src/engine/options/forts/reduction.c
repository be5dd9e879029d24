/* Engineers lowering the enemy's forts, a level at a time. */
#include "engine/options/forts/works.h"
#include "engine/systems/damage.h"

#define BASE_CHANCE 500 /* thousandths */
#define CHANCE_LOST_PER_LEVEL 30
#define CHANCE_PER_TRY 100
#define BEST_CHANCE 950

/* What a try costs on average, in thousandths of the squad's full health. */
#define BASE_LOSS 30
#define RESISTED_LOSS_PER_LEVEL 10
#define LOSS_SPREAD_PERCENT 50

/* The nearest on its bank that its side believes to stand; one seen to be held comes first. */
int32_t
hv_fort_to_reduce (const HvBattle *battle, const HvUnit *engineer, int32_t reach)
{
  const HvSide enemy = hv_enemy_of (engineer->side);
  int32_t best = HV_NONE;
  int64_t least = INT64_MAX;

  for (int32_t number = hv_fort_number (enemy, 0); number < hv_forts_end (battle, enemy); number++)
    {
      const HvFort *fort = hv_fort (battle, number);

      if (fort->seen_level == 0 || !hv_within (fort->at, engineer->at, reach)
          || hv_map_bank (battle->map, fort->at) != hv_bank_of (battle, engineer))
        continue;

      int64_t cost = hv_distance_squared (fort->at, engineer->at)
                     + (hv_fort_holds_contact (battle, number) ? 0 : hv_square (reach));
      if (cost < least)
        {
          best = number;
          least = cost;
        }
    }
  return best;
}

int32_t
hv_reduction_chance (int32_t level, int32_t assaults)
{
  return hv_min (BASE_CHANCE - level * CHANCE_LOST_PER_LEVEL + assaults * CHANCE_PER_TRY,
                 BEST_CHANCE);
}

/* Mines and wire take a toll even of those whom nobody resists. */
static int32_t
loss_of (const HvBattle *battle, const HvUnit *engineer, int32_t resisting_level, uint64_t dice)
{
  int64_t share = BASE_LOSS + resisting_level * RESISTED_LOSS_PER_LEVEL;
  int64_t luck = 100 + hv_roll_spread (dice, 1, LOSS_SPREAD_PERCENT);
  int32_t loss =
      hv_scale (hv_kind (battle, engineer)->health, share * luck, (int64_t) HV_MILLI * 100);

  return hv_min (engineer->health, hv_percent_of (loss, battle->setup->params.general.damage));
}

void
hv_try_to_reduce (HvBattle *battle, HvUnit *engineer, int32_t number, HvUnit *holder)
{
  HvFort *fort = hv_fort (battle, number);

  /* Another may just have razed it. */
  if (fort->level == 0)
    return;

  uint64_t dice = hv_unit_dice (battle, engineer, HV_DRAW_FORT_ASSAULT);
  HvUnit *resister = hv_fort_faces (fort, engineer->at) ? holder : NULL;
  int32_t loss = loss_of (battle, engineer, resister != NULL ? fort->level : 0, dice);
  HvShotAudit audit = { .supporter = HV_NONE,
                        .chance = hv_reduction_chance (fort->level, fort->assaults),
                        .roll = hv_roll (dice, 0, HV_MILLI) };

  audit.is_hit = audit.roll < audit.chance;
  fort->assaults++;
  fort->level -= audit.is_hit;
  hv_forts_of (battle, hv_fort_side (number))->levels_lost += audit.is_hit;
  hv_fort_reveal (fort);
  if (battle->sink != NULL)
    {
      HvEvent event = hv_fort_event (battle, HV_EVENT_FORT_ASSAULT, number, engineer, resister);

      event.before += audit.is_hit;
      event.amount = loss;
      event.shot = audit;
      hv_event_send (battle, event);
    }
  hv_hurt_by_fort (battle, engineer, resister, number, loss);
  hv_forts_of (battle, hv_fort_side (number))->kills += engineer->life != HV_ALIVE;
}
