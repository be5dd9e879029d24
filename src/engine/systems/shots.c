/* The flight of bullets, shells and guided missiles. */
#include "engine/systems/damage.h"
#include "engine/systems/systems.h"

#define GUIDANCE_MEMORY (HV_STEPS_PER_SECOND * 3 / 2)

/* A miss falls this far beyond the target's hull. */
#define LEAST_MISS HV_MAP_UNITS (1)
#define DIRECT_SCATTER HV_MAP_UNITS (3)
#define BLAST_SCATTER HV_MAP_UNITS (14)

HvPoint
hv_shot_aim (const HvBattle *battle, const HvShot *shot)
{
  const HvUnit *shooter = &battle->world->units[shot->shooter],
               *target = &battle->world->units[shot->target];

  if (shot->is_true)
    return target->at;

  uint64_t dice = hv_dice (battle->world->seed, shooter->id, HV_DRAW_SCATTER, shot->fired_at);
  int32_t scatter = hv_kind (battle, shooter)->blast_radius > 0 ? BLAST_SCATTER : DIRECT_SCATTER;
  int32_t miss = hv_kind (battle, target)->radius + LEAST_MISS + hv_roll (dice, 0, scatter);

  return hv_map_clamp (battle->map,
                       hv_point_ahead (target->at, hv_roll (dice, 1, HV_FULL_TURN), miss));
}

static void
guide (HvBattle *battle, HvShot *missile)
{
  const HvUnit *target = &battle->world->units[missile->target];

  if (hv_unit_is_seen (target))
    {
      missile->aim = hv_shot_aim (battle, missile);
      missile->last_report_at = hv_now (battle);
    }
  else if (target->life != HV_ALIVE)
    missile->is_guided = false;
  else if (hv_now (battle) - missile->last_report_at >= GUIDANCE_MEMORY)
    {
      missile->is_guided = false;
      battle->world->tally.guidance_lost++;
      hv_emit_unit (battle, HV_EVENT_GUIDANCE_LOST, &battle->world->units[missile->shooter], target,
                    0, 0);
    }
}

/* These two return whether the shot has landed. */

static bool
fly_missile (HvBattle *battle, HvShot *missile)
{
  int32_t speed = hv_kind (battle, &battle->world->units[missile->shooter])->shot_speed;

  if (missile->is_guided)
    guide (battle, missile);

  int32_t distance = hv_distance (missile->at, missile->aim);
  bool has_arrived = distance <= speed;

  missile->at =
      has_arrived ? missile->aim : hv_point_between (missile->at, missile->aim, speed, distance);
  if (!has_arrived && hv_now (battle) < missile->lands_at)
    return false;

  HvUnit *target = hv_living (battle, missile->target);
  bool strikes = target != NULL && missile->is_true
                 && hv_within (target->at, missile->at, hv_kind (battle, target)->radius);
  hv_impact (battle, missile, missile->at, strikes ? target : NULL);
  return true;
}

/* Direct fire is too quick to dodge. A shell falls where it was aimed, whoever is there by then. */
static bool
fly_unguided (HvBattle *battle, const HvShot *shot)
{
  if (hv_now (battle) < shot->lands_at)
    return false;

  HvUnit *target = hv_living (battle, shot->target);
  bool strikes = target != NULL && shot->is_true
                 && (shot->weapon == HV_WEAPON_DIRECT
                     || hv_within (target->at, shot->aim, hv_kind (battle, target)->radius));
  hv_impact (battle, shot, strikes && shot->weapon == HV_WEAPON_DIRECT ? target->at : shot->aim,
             strikes ? target : NULL);
  return true;
}

void
hv_shots_update (HvBattle *battle)
{
  HvShot *shots = hv_shots (battle);
  int32_t count = battle->world->shot_count, kept = 0;

  for (int32_t index = 0; index < count; index++)
    {
      HvShot *shot = &shots[index];

      if (shot->weapon == HV_WEAPON_MISSILE ? fly_missile (battle, shot)
                                            : fly_unguided (battle, shot))
        continue;
      if (kept != index)
        shots[kept] = *shot;
      kept++;
    }
  battle->world->shot_count = kept;
}
