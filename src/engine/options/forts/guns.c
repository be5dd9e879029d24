/* A manned fort's own fire on whoever assaults its face. */
#include "engine/options/forts/works.h"
#include "engine/systems/condition.h"
#include "engine/systems/damage.h"
#include "engine/systems/sight.h"

#define RELOAD HV_SECONDS (3)
#define SHOT_COST ((int32_t) HV_SP (1) / 2) /* of its holder's ammunition */
#define SUPPRESSION HV_POINTS (8)

#define BASE_CHANCE 300 /* thousandths */
#define CHANCE_PER_LEVEL 20
#define BASE_DAMAGE HV_POINTS (10)
#define DAMAGE_PER_LEVEL HV_POINTS (3)

/* The nearest contact that is an assault unit, before the face and in the holder's sight. */
static HvUnit *
choose_target (const HvBattle *battle, const HvFort *fort, const HvUnit *holder)
{
  HvUnit *nearest = NULL;
  int64_t least = hv_square (HV_FORT_FIRE_RANGE) + 1;

  HV_EACH_NEAR (contact, battle, HV_SET_SEEN + hv_enemy_of (holder->side), fort->at,
                HV_FORT_FIRE_RANGE)
    if (hv_distance_squared (fort->at, contact->at) < least && hv_is_assault_unit (contact)
        && hv_fort_faces (fort, contact->at) && hv_has_line_of_sight (battle, holder, contact))
      {
        nearest = contact;
        least = hv_distance_squared (fort->at, contact->at);
      }
  return nearest;
}

/* It has weapons for armour and for infantry alike, so only cover and another fort lessen it. */
static int32_t
full_damage (const HvBattle *battle, const HvFort *fort, const HvUnit *target)
{
  int64_t damage = hv_percent_of (BASE_DAMAGE + fort->level * DAMAGE_PER_LEVEL,
                                  battle->setup->params.general.damage);

  return hv_scale (damage * hv_cover (battle, target),
                   hv_shelter_of_level (hv_fort_level_toward (battle, target, fort->at)),
                   hv_square (HV_MILLI));
}

bool
hv_fort_shoot (HvBattle *battle, int32_t number, HvUnit *holder, HvFortShot *shot)
{
  HvFort *fort = hv_fort (battle, number);

  if (hv_now (battle) < fort->fire_at || holder->ammo < SHOT_COST)
    return false;

  HvUnit *target = choose_target (battle, fort, holder);
  if (target == NULL)
    return false;

  uint64_t dice = hv_dice (battle->world->seed, number, HV_DRAW_FORT_FIRE, hv_now (battle));
  *shot = (HvFortShot){
    .holder = holder,
    .target = target,
    .fort = number,
    .chance = BASE_CHANCE + fort->level * CHANCE_PER_LEVEL,
    .roll = hv_roll (dice, 0, HV_MILLI),
    .damage = hv_percent_of (full_damage (battle, fort, target),
                             100 + hv_roll_spread (dice, 1, HV_DAMAGE_SPREAD_PERCENT)),
  };

  /* The wait for this look counts toward the next reload, so the rate of fire is not rounded. */
  fort->fire_at = hv_max (fort->fire_at, hv_now (battle) - HV_FORT_PERIOD + 1)
                  + RELOAD * 100 / battle->setup->params.general.fire_rate;
  holder->ammo -= SHOT_COST;
  hv_forts_of (battle, holder->side)->shots++;
  hv_fort_reveal (fort);
  return true;
}

static void
report_shot (const HvBattle *battle, const HvFortShot *shot, int32_t damage)
{
  HvEvent event =
      hv_fort_event (battle, HV_EVENT_FORT_FIRED, shot->fort, shot->holder, shot->target);

  event.at = event.to;
  event.to = shot->target->at;
  event.amount = damage;
  event.shot = (HvShotAudit){ .fired_at = hv_now (battle),
                              .range = hv_distance (event.at, event.to),
                              .supporter = HV_NONE,
                              .chance = shot->chance,
                              .roll = shot->roll,
                              .is_hit = shot->roll < shot->chance,
                              .cover = hv_cover (battle, shot->target) };
  hv_event_send (battle, event);
}

void
hv_fort_shot_land (HvBattle *battle, const HvFortShot *shot)
{
  HvUnit *target = shot->target;
  int32_t damage = shot->roll < shot->chance ? hv_min (target->health, shot->damage) : 0;

  if (battle->sink != NULL)
    report_shot (battle, shot, damage);
  if (target->life != HV_ALIVE)
    return;

  hv_hurt_by_fort (battle, target, shot->holder, shot->fort, damage);
  if (target->life == HV_ALIVE)
    hv_suppress (battle, target,
                 hv_percent_of (SUPPRESSION, battle->setup->params.general.suppression));
  else
    hv_forts_of (battle, shot->holder->side)->kills++;
}
