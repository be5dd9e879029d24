/* Aiming and firing. Whether a shot is true is rolled here; what it does waits until it lands. */
#include "engine/options/forts/forts.h"
#include "engine/options/troops/combined-arms.h"
#include "engine/options/troops/fatigue.h"
#include "engine/systems/condition.h"
#include "engine/systems/damage.h"
#include "engine/systems/systems.h"
#include "engine/systems/targeting.h"

#define QUICKEST_AIM 8 /* steps */
#define SLOWEST_AIM 24

/* At full suppression. */
#define SUPPRESSED_ACCURACY_LOSS 400
#define SUPPRESSED_RELOAD_GAIN 800

#define ACCURACY_ON_THE_MOVE 800

static HvShotAudit
roll_shot (const HvBattle *battle, const HvUnit *unit, const HvUnit *target)
{
  const HvKind *kind = hv_kind (battle, unit);
  int32_t range = hv_min (hv_distance (unit->at, target->at), kind->range);
  HvShotAudit audit = {
    .fired_at = hv_now (battle),
    .range = range,
    .base = kind->hit_chance,
    .by_range = HV_MILLI - hv_scale (kind->falloff, range, hv_max (1, kind->range)),
    .by_suppression =
        HV_MILLI
        - hv_scale (SUPPRESSED_ACCURACY_LOSS, hv_suppression (battle, unit), HV_POINTS (100)),
    .by_movement = hv_unit_is_in (unit, HV_SET_DRIVING) ? ACCURACY_ON_THE_MOVE : HV_MILLI,
    .by_fatigue = HV_MILLI,
    .supporter = HV_NONE,
    .base_alone = kind->hit_chance,
    .roll = hv_roll (hv_unit_dice (battle, unit, HV_DRAW_HIT), 0, HV_MILLI),
  };

  if (hv_option_is_on (battle, HV_OPTION_FATIGUE))
    audit.by_fatigue = hv_tired_aim (battle, unit, HV_MILLI);
  if (hv_option_is_on (battle, HV_OPTION_COMBINED_ARMS))
    {
      const HvUnit *supporter = hv_supporter_of (battle, unit);

      audit.supporter = hv_slot (battle, supporter);
      audit.base = hv_hit_chance_with (battle, unit, supporter);
    }
  audit.chance = hv_scale ((int64_t) audit.base * audit.by_range * audit.by_suppression,
                           (int64_t) audit.by_movement * audit.by_fatigue,
                           hv_square (HV_MILLI) * hv_square (HV_MILLI));
  audit.is_hit = audit.roll < audit.chance;
  return audit;
}

static void
report_shot (const HvBattle *battle, const HvUnit *unit, const HvUnit *target, const HvShot *shot,
             HvShotAudit audit)
{
  HvEvent event = hv_event_of (battle, HV_EVENT_SHOT, unit, target);

  event.to = shot->aim;
  event.detail = shot->weapon;
  event.shot = audit;
  event.shot.cover = hv_cover (battle, target);
  event.shot.by_own_fort = hv_fort_boost (battle, unit, target);
  event.shot.by_enemy_fort = hv_fort_shelter (battle, unit, target);
  event.shot.damage = hv_full_damage (battle, unit, target);
  hv_event_send (battle, event);
}

static void
shoot (HvBattle *battle, HvUnit *unit, const HvUnit *target)
{
  HvWorld *world = battle->world;
  const HvKind *kind = hv_kind (battle, unit);
  HvShotAudit audit = roll_shot (battle, unit, target);
  bool is_missile = kind->weapon == HV_WEAPON_MISSILE;
  HvShot *shot = &hv_shots (battle)[world->shot_count++];

  *shot = (HvShot){
    .from = unit->at,
    .at = unit->at,
    .weapon = kind->weapon,
    .shooter = hv_slot (battle, unit),
    .target = hv_slot (battle, target),
    .fired_at = hv_now (battle),
    .lands_at = hv_now (battle)
                + (is_missile ? hv_kind_longest_flight (kind) - 1 : audit.range / kind->shot_speed),
    .is_true = audit.is_hit,
    .is_guided = is_missile,
    .last_report_at = hv_now (battle),
  };
  shot->aim = hv_shot_aim (battle, shot);

  unit->ammo -= kind->shot_cost;
  unit->fired_at = hv_now (battle);
  world->forces[unit->side].shots_by_type[unit->type]++;
  world->tally.guided_launches += is_missile;
  world->options.pairings.supported_shots[unit->side] += audit.supporter != HV_NONE;
  if (battle->sink != NULL)
    report_shot (battle, unit, target, shot, audit);
}

static int32_t
reload_steps (const HvBattle *battle, const HvUnit *unit)
{
  int32_t luck =
      100
      + hv_roll_spread (hv_unit_dice (battle, unit, HV_DRAW_RELOAD), 0, HV_RELOAD_SPREAD_PERCENT);
  int32_t pressure =
      HV_MILLI + hv_scale (SUPPRESSED_RELOAD_GAIN, hv_suppression (battle, unit), HV_POINTS (100));

  return hv_max (1, hv_scale (hv_percent_of (hv_kind (battle, unit)->reload, luck), pressure,
                              hv_square (HV_MILLI)));
}

/* Returns the steps until the unit next has something to do. */
static int32_t
serve_weapon (HvBattle *battle, HvUnit *unit)
{
  const HvUnit *target = hv_target_of (battle, unit);

  unit->target = HV_NONE;
  if (hv_fitness_to_fire (battle, unit) != HV_FIRE_AIMING)
    return HV_SIGHTING_PERIOD;

  if (target != NULL && hv_judge_target (battle, unit, target) == HV_FIRE_AIMING)
    {
      shoot (battle, unit, target);
      /* It stays on an enemy that can shoot back; after any other it looks round again. */
      if (hv_type_is (target->type, HV_TRAIT_COMBAT) && hv_has_ammo (battle, unit))
        unit->target = hv_slot (battle, target);
      return reload_steps (battle, unit);
    }

  unit->target = hv_slot (battle, hv_choose_target (battle, unit));
  if (unit->target == HV_NONE)
    return HV_SIGHTING_PERIOD;
  return QUICKEST_AIM
         + hv_roll (hv_unit_dice (battle, unit, HV_DRAW_AIM), 0, SLOWEST_AIM - QUICKEST_AIM + 1);
}

void
hv_fire_update (HvBattle *battle)
{
  HV_EACH_DUE (unit, battle, HV_TIMER_FIRE)
    hv_unit_set_timer (battle, unit, HV_TIMER_FIRE, hv_now (battle) + serve_weapon (battle, unit));
}
