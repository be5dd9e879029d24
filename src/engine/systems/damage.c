#include "engine/systems/damage.h"

#include "engine/options/commander/commander.h"
#include "engine/options/forts/forts.h"
#include "engine/options/lines/road-damage.h"
#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/roster.h"
#include "engine/systems/systems.h"

#define COHESION_PER_HEALTH_PERCENT 110 /* losing a tenth of its health costs 11 points */
#define PRESSURE_REACH HV_MAP_UNITS (7) /* beyond the blast */
#define DECK_DAMAGE_PERCENT 35

int32_t
hv_cover (const HvBattle *battle, const HvUnit *unit)
{
  if (hv_type_is (unit->type, HV_TRAIT_AIR))
    return HV_MILLI;

  int32_t cover = hv_ground_under (battle, unit)->cover;
  return hv_option_is_on (battle, HV_OPTION_COMMANDER)
             ? hv_scale (cover, hv_dug_in_cover (unit), HV_MILLI)
             : cover;
}

int32_t
hv_full_damage (const HvBattle *battle, const HvUnit *shooter, const HvUnit *target)
{
  const HvKind *kind = hv_kind (battle, shooter);
  int32_t damage =
      hv_scale ((int64_t) kind->damage * kind->versus[hv_kind (battle, target)->armour],
                hv_cover (battle, target), hv_square (HV_MILLI));

  if (!hv_option_is_on (battle, HV_OPTION_FORTS))
    return damage;
  return hv_scale ((int64_t) damage * hv_fort_boost (battle, shooter, target),
                   hv_fort_shelter (battle, shooter, target), hv_square (HV_MILLI));
}

static void
report_damage (const HvBattle *battle, const HvUnit *victim, const HvUnit *dealer, int32_t damage,
               int32_t fired_at, int32_t fort)
{
  HvEvent event = hv_event_of (battle, HV_EVENT_DAMAGE, victim, dealer);

  event.subject = fort;
  event.amount = damage;
  event.shot = (HvShotAudit){ .fired_at = fired_at, .cover = hv_cover (battle, victim) };
  hv_event_send (battle, event);
}

static inline void
take_health (HvBattle *battle, HvUnit *victim, HvUnit *dealer, int32_t damage)
{
  victim->health -= damage;
  if (victim->health == 0)
    hv_roster_destroy (battle, victim, dealer, HV_NONE);
  else
    hv_shake (battle, victim,
              hv_scale (damage, (int64_t) HV_POINTS (COHESION_PER_HEALTH_PERCENT),
                        hv_kind (battle, victim)->health));
}

void
hv_hurt_by_fort (HvBattle *battle, HvUnit *victim, HvUnit *holder, int32_t fort, int32_t damage)
{
  if (damage == 0)
    return;
  if (battle->sink != NULL)
    report_damage (battle, victim, holder, damage, HV_NONE, fort);
  take_health (battle, victim, holder, damage);
}

/* `share` of a full hit, in thousandths. */
static void
wound (HvBattle *battle, const HvShot *shot, HvUnit *victim, int32_t share)
{
  HvUnit *shooter = &battle->world->units[shot->shooter];
  uint64_t dice = hv_dice (battle->world->seed, shooter->id, HV_DRAW_DAMAGE, shot->fired_at);
  int64_t luck = 100 + hv_roll_spread (dice, victim->id, HV_DAMAGE_SPREAD_PERCENT);
  int32_t damage = hv_min (victim->health, hv_scale (hv_full_damage (battle, shooter, victim),
                                                     share * luck, (int64_t) HV_MILLI * 100));

  if (damage == 0)
    return;
  if (battle->sink != NULL)
    report_damage (battle, victim, shooter, damage, shot->fired_at, HV_NONE);
  take_health (battle, victim, shooter, damage);
}

/* All of it up to `distance` 0, falling evenly to none at `reach`; in thousandths. */
static int32_t
share_at (int32_t distance, int32_t reach)
{
  return distance < reach ? HV_MILLI - hv_scale (HV_MILLI, hv_max (0, distance), reach) : 0;
}

/* Blast and pressure fall on both sides alike. */
static void
affect_ground (HvBattle *battle, const HvShot *shot, HvPoint at, const HvUnit *struck)
{
  const HvKind *kind = hv_kind (battle, &battle->world->units[shot->shooter]);
  int32_t reach = kind->blast_radius + PRESSURE_REACH;

  HV_EACH_NEAR (unit, battle, HV_SET_HULLS, at, reach + battle->setup->widest_hull)
    {
      int32_t radius = hv_kind (battle, unit)->radius;

      if (unit->life != HV_ALIVE || !hv_within (at, unit->at, reach + radius))
        continue;

      int32_t distance = hv_distance (at, unit->at) - radius;
      hv_suppress (battle, unit,
                   hv_scale (kind->suppression, share_at (distance, reach), HV_MILLI));
      if (unit != struck && kind->blast_radius > 0 && distance < kind->blast_radius)
        wound (battle, shot, unit, share_at (distance, kind->blast_radius));
    }
}

static void
affect_bridges (HvBattle *battle, const HvShot *shot, HvPoint at)
{
  HvUnit *shooter = &battle->world->units[shot->shooter];
  const HvKind *kind = hv_kind (battle, shooter);

  for (int32_t index = 0; index < battle->world->crossing_count; index++)
    if (battle->map->crossings[index].is_bridge && hv_crossing_is_open (battle, index))
      {
        int32_t half_width = battle->map->spec.crossings[index].width / 2;
        const HvPoint *ends = battle->map->crossings[index].ends;
        int64_t distance = hv_segment_distance_squared (at, ends[0], ends[1]);

        if (distance >= hv_square (half_width + kind->blast_radius))
          continue;

        int64_t share = share_at (hv_square_root (distance) - half_width, kind->blast_radius);
        int32_t damage = hv_scale (kind->damage, kind->versus[HV_ARMOUR_FORTIFIED] * share,
                                   hv_square (HV_MILLI));
        hv_bridge_damage (battle, index, hv_percent_of (damage, DECK_DAMAGE_PERCENT), shooter);
      }
}

void
hv_impact (HvBattle *battle, const HvShot *shot, HvPoint at, HvUnit *struck)
{
  const HvUnit *shooter = &battle->world->units[shot->shooter];
  HvUnit *target = &battle->world->units[shot->target];
  const HvKind *kind = hv_kind (battle, shooter);

  if (battle->sink != NULL)
    {
      HvEvent event = hv_event_of (battle, HV_EVENT_IMPACT, shooter, target);

      event.at = event.to = at;
      event.detail = shot->weapon;
      event.amount = kind->blast_radius;
      event.shot = (HvShotAudit){ .fired_at = shot->fired_at, .is_hit = shot->is_true };
      hv_event_send (battle, event);
    }

  if (struck != NULL && hv_unit_is_in (struck, HV_SET_IN_PLAY + struck->side))
    wound (battle, shot, struck, HV_MILLI);
  if (!hv_type_is (target->type, HV_TRAIT_AIR))
    {
      affect_ground (battle, shot, at, struck);
      if (kind->blast_radius > 0)
        affect_bridges (battle, shot, at);
      if (kind->blast_radius > 0 && hv_option_is_on (battle, HV_OPTION_ROAD_DAMAGE))
        hv_roads_take_impact (battle, shot, at);
    }
  else if (hv_unit_is_in (target, HV_SET_FLYING))
    hv_suppress (battle, target, kind->suppression);
}
