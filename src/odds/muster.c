#include "odds/muster.h"

typedef enum
{
  TURN_OF_SUBMARINES = HV_ODDS_MAX_TYPES, /* after one for each type that is aimed at */
  TURN_OF_AIRCRAFT,
  TURN_OF_THE_REST,
} Turn;

typedef struct
{
  const HvOddsModel *model;
  HvOddsStage stage;
  HvOddsSide side;
  const HvOddsForce *force;
  HvOddsPresence enemy;
  HvOddsMuster *muster;
} Parade;

static int32_t
stat_of (const Parade *parade, int type, HvOddsStat stat)
{
  return parade->model->stats[parade->side][type][stat];
}

/* The defender's statistic follows the attacker's. */
static int32_t
fighting_stat (const Parade *parade, int type, HvOddsStat attackers)
{
  return stat_of (parade, type, attackers + (parade->side == HV_ODDS_DEFENDER));
}

static HvOddsBattery *
add_battery (const Parade *parade, int type, int32_t count, int32_t value)
{
  const HvOddsModel *model = parade->model;
  HvOddsBattery *battery = &parade->muster->batteries[parade->muster->count++];

  *battery = (HvOddsBattery){ type,           count,
                              value,          fighting_stat (parade, type, HV_ODDS_ATTACK_DICE),
                              HV_ODDS_AT_ANY, TURN_OF_THE_REST,
                              HV_ODDS_NONE,   value,
                              false,          false,
                              false };
  if (hv_odds_has (model->submarines, type))
    {
      battery->turn = TURN_OF_SUBMARINES;
      battery->reach = parade->enemy.aircraft > 0 ? HV_ODDS_AT_NO_AIRCRAFT : HV_ODDS_AT_ANY;
    }
  else if (hv_odds_has (model->air, type))
    {
      battery->turn = TURN_OF_AIRCRAFT;
      if (parade->enemy.submarines > 0 && !parade->stage.has_destroyer[parade->side])
        battery->reach = HV_ODDS_AT_NO_SUBMARINE;
    }
  return battery;
}

/* Gives `count` of a battery's units one of their own; the same one if that is all of them. */
static HvOddsBattery *
split (HvOddsMuster *muster, HvOddsBattery *battery, int32_t count)
{
  if (count == battery->count)
    return battery;

  HvOddsBattery *part = &muster->batteries[muster->count++];
  *part = *battery;
  part->count = count;
  battery->count -= count;
  return part;
}

static void
add_anti_aircraft (const Parade *parade)
{
  int32_t aircraft = parade->side == HV_ODDS_DEFENDER ? parade->enemy.aircraft : 0;

  for (int32_t value = HV_ODDS_DIE; value > 0; value--)
    for (int type = 0; type < parade->model->type_count; type++)
      {
        int32_t shots = hv_odds_min (aircraft, parade->force->units[type]
                                                   * stat_of (parade, type, HV_ODDS_AA_SHOTS));

        if (shots == 0 || stat_of (parade, type, HV_ODDS_AA_VALUE) != value)
          continue;

        HvOddsBattery *battery = add_battery (parade, type, shots, value);
        battery->reach = HV_ODDS_AT_AIRCRAFT;
        battery->dice = 1;
        aircraft -= shots;
      }
}

/* Submarines that are lost to a surprise strike are taken from those that have had their shot. */
static void
add_fighting_units (const Parade *parade)
{
  int32_t screened = parade->stage.screened[parade->side];

  for (int type = 0; type < parade->model->type_count; type++)
    {
      int32_t count = parade->force->units[type], damaged = parade->force->damaged[type];
      int32_t value = fighting_stat (parade, type, HV_ODDS_ATTACK),
              weakened = fighting_stat (parade, type, HV_ODDS_DAMAGED_ATTACK);

      if (hv_odds_has (parade->model->submarines, type))
        {
          int32_t waiting = hv_odds_min (count, screened);

          screened -= waiting;
          if (count > waiting)
            add_battery (parade, type, count - waiting, value)->strikes_first = true;
          count = waiting;
        }
      if (count > damaged)
        add_battery (parade, type, count - damaged, value);
      if (damaged > 0)
        add_battery (parade, type, damaged, weakened != HV_ODDS_NONE ? weakened : value)
            ->is_damaged = true;
    }
}

static void
make_pairings (const Parade *parade)
{
  const HvOddsRuleset *rules = parade->model->rules;
  uint32_t technologies = parade->model->battle->armies[parade->side].technologies;
  HvOddsMuster *muster = parade->muster;
  int32_t used[HV_ODDS_MAX_TYPES] = { 0 };

  for (const HvOddsPairing *pairing = rules->pairings;
       pairing < rules->pairings + rules->pairing_count; pairing++)
    {
      int32_t bonus = parade->side == HV_ODDS_ATTACKER ? pairing->attack : pairing->defence;
      int32_t places = parade->force->units[pairing->supporter]
                       * stat_of (parade, pairing->supporter, HV_ODDS_SUPPORTS);

      if (bonus == 0
          || (pairing->technology != HV_ODDS_NONE
              && !hv_odds_has (technologies, pairing->technology)))
        continue;
      for (HvOddsBattery *battery = muster->batteries;
           battery < muster->batteries + muster->count && used[pairing->supporter] < places;
           battery++)
        if (battery->type == pairing->supported && battery->supporter == HV_ODDS_NONE)
          {
            HvOddsBattery *lifted = split (
                muster, battery, hv_odds_min (battery->count, places - used[pairing->supporter]));

            used[pairing->supporter] += lifted->count;
            lifted->supporter = pairing->supporter;
            lifted->value = hv_odds_min (HV_ODDS_DIE, lifted->value + bonus);
          }
    }
}

/* This follows the pairings, so that a supporter's lifts are shared between a round's two phases.
 */
static void
dismiss_other_phase (const Parade *parade)
{
  HvOddsMuster *muster = parade->muster;
  int count = 0;

  for (int index = 0; index < muster->count; index++)
    if (muster->batteries[index].strikes_first == (parade->stage.phase == HV_ODDS_SURPRISE_STRIKE))
      muster->batteries[count++] = muster->batteries[index];
  muster->count = count;
}

/* Those left over, or whose target is gone, fire as usual. */
static void
take_aim (const Parade *parade, uint32_t shooters, const int32_t *targets)
{
  HvOddsMuster *muster = parade->muster;

  for (int target = 0; target < parade->model->type_count; target++)
    {
      int32_t wanted = hv_odds_has (parade->enemy.present, target) ? targets[target] : 0;

      for (int index = muster->count - 1; index >= 0 && wanted > 0; index--)
        if (hv_odds_has (shooters, muster->batteries[index].type)
            && muster->batteries[index].reach < HV_ODDS_AIMED)
          {
            HvOddsBattery *aimed = split (muster, &muster->batteries[index],
                                          hv_odds_min (muster->batteries[index].count, wanted));

            wanted -= aimed->count;
            aimed->reach = HV_ODDS_AIMED + target;
            aimed->turn = target;
          }
    }
}

/* One ship for each land unit that came by sea, the strongest first. */
static void
add_bombardment (const Parade *parade)
{
  const HvOddsModel *model = parade->model;
  int32_t places = 0;

  for (int type = 0; type < model->type_count; type++)
    if (model->rules->units[type].domain == HV_ODDS_LAND_UNIT)
      places += model->battle->armies[HV_ODDS_ATTACKER].units[type];
  for (int32_t value = HV_ODDS_DIE; value > 0; value--)
    for (int type = 0; type < model->type_count; type++)
      if (model->battle->bombard[type] > 0 && places > 0
          && stat_of (parade, type, HV_ODDS_ATTACK) == value)
        {
          HvOddsBattery *battery =
              add_battery (parade, type, hv_odds_min (places, model->battle->bombard[type]), value);

          battery->is_bombarding = true;
          places -= battery->count;
        }
}

static void
put_in_turn (HvOddsMuster *muster)
{
  int count = 0;

  for (int index = 0; index < muster->count; index++)
    {
      HvOddsBattery battery = muster->batteries[index];
      int place = count;

      if (battery.value == 0)
        continue;
      for (count++; place > 0 && muster->batteries[place - 1].turn > battery.turn; place--)
        muster->batteries[place] = muster->batteries[place - 1];
      muster->batteries[place] = battery;
    }
  muster->count = count;
}

static bool
opens_the_attack (HvOddsStage stage, HvOddsSide side)
{
  return stage.phase == HV_ODDS_GENERAL_FIRE && stage.round == 1 && side == HV_ODDS_ATTACKER;
}

void
hv_odds_muster (const HvOddsModel *model, HvOddsStage stage, HvOddsSide side,
                const HvOddsForce *force, HvOddsPresence enemy, HvOddsMuster *muster)
{
  const Parade parade = { model, stage, side, force, enemy, muster };

  muster->count = 0;
  if (stage.phase == HV_ODDS_ANTI_AIRCRAFT)
    {
      add_anti_aircraft (&parade);
      return;
    }
  add_fighting_units (&parade);
  make_pairings (&parade);
  dismiss_other_phase (&parade);
  if (stage.phase == HV_ODDS_SURPRISE_STRIKE)
    take_aim (&parade, model->submarines, model->battle->armies[side].strikes);
  if (opens_the_attack (stage, side))
    {
      take_aim (&parade, model->selectors, model->battle->targets);
      add_bombardment (&parade);
    }
  put_in_turn (muster);
}

uint64_t
hv_odds_muster_key (const HvOddsModel *model, HvOddsStage stage, HvOddsSide side,
                    HvOddsPresence enemy)
{
  bool may_aim = opens_the_attack (stage, side)
                 || (stage.phase == HV_ODDS_SURPRISE_STRIKE && model->rules->assigns_strikes);
  uint64_t key = stage.phase == HV_ODDS_ANTI_AIRCRAFT ? enemy.aircraft : stage.screened[side];

  key = key << 2 | stage.phase;
  key = key << 1 | opens_the_attack (stage, side);
  key = key << 1 | (enemy.aircraft > 0);
  key = key << 1 | (enemy.submarines > 0 && !stage.has_destroyer[side]);
  return key << 32 | (may_aim ? enemy.present : 0);
}

bool
hv_odds_is_stalemate (const HvOddsModel *model, const HvOddsForce *const forces[HV_ODDS_SIDES])
{
  const HvOddsPresence sides[] = { hv_odds_present (model, forces[0]),
                                   hv_odds_present (model, forces[1]) };
  HvOddsStage stage = hv_odds_open_round (model, 2, sides);
  HvOddsMuster muster;

  for (stage.phase = HV_ODDS_GENERAL_FIRE; stage.phase != HV_ODDS_ANTI_AIRCRAFT; stage.phase--)
    for (int side = 0; side < HV_ODDS_SIDES; side++)
      {
        hv_odds_muster (model, stage, side, forces[side], sides[!side], &muster);
        for (int index = 0; index < muster.count; index++)
          if (hv_odds_eligible (model, !side, forces[!side], muster.batteries[index].reach) != 0)
            return false;
      }
  return true;
}
