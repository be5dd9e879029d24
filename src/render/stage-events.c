/* What is seen of an event as it ages: muzzle flashes, strikes, splashes and blasts. */
#include "chart/palette.h"
#include "render/stage.h"

#define FLASH_SECONDS 0.16F
#define FORT_TRACER_SECONDS 0.3F
#define CRASH_SECONDS 1.3F
#define LONGEST_SECONDS ((float) HV_EFFECT_STEPS / HV_STEPS_PER_SECOND)

typedef struct
{
  HvStage *stage;
  int32_t key;
  HvVec at;
  float age; /* in seconds */
} Burst;

/* Somewhere in the upper half of a ball of radius 1. */
static HvVec
scatter (const Burst *burst, int index)
{
  int32_t key = burst->key + index;

  return hv_vec_raise (hv_vec_scale (hv_vec_heading ((float) (index + burst->key % 7) * 2.4F),
                                     hv_chance_between (key, 4, 0.25F, 0.9F)),
                       hv_chance_between (key, 5, 0.15F, 0.9F));
}

static void
add_flash (const Burst *burst, float radius, float seconds)
{
  float strength = 1 - burst->age / seconds, darkness = burst->stage->light.darkness;

  if (strength <= 0)
    return;
  hv_stage_sprite (
      burst->stage, HV_PICTURE_GLOW, burst->at, radius * 2,
      hv_tint_light (HV_FLAME_COLOUR, strength * hv_float_mix (0.45F, 0.8F, darkness)));
  hv_stage_sprite (burst->stage, HV_PICTURE_FLASH, burst->at,
                   radius * hv_float_mix (0.6F, 1, strength),
                   hv_tint (HV_SPARK_COLOUR, 2 * strength));
  if (darkness > 0)
    hv_stage_stain (burst->stage, HV_PICTURE_GLOW, burst->at, radius * 5,
                    hv_tint_light (HV_FLAME_COLOUR, 0.55F * strength * darkness));
}

/* Bursts outward, slows, rises and thins. */
static void
add_cloud (const Burst *burst, int count, float radius, float seconds, uint32_t colour)
{
  float life = burst->age / seconds, spread = 1 - expf (-9 * life);

  for (int i = 0; i < count && life < 1; i++)
    {
      HvVec offset = scatter (burst, i);
      HvVec at = hv_vec_along (burst->at, offset, radius * spread * (count > 1 ? 0.9F : 0.3F));

      hv_stage_puff (burst->stage, burst->key + i,
                     hv_vec_along (at, hv_vec (0.5F, 0.2F, 0.4F + 1.6F * offset.z), radius * life),
                     radius * spread * hv_float_mix (0.4F, 0.75F, life) * (0.6F + offset.z * 0.6F),
                     hv_colour_mix (colour, 0xc8c4be, life * 0.6F), 0.75F * hv_ease (1, 0.1F, life),
                     0);
    }
}

static void
add_fireball (const Burst *burst, float radius)
{
  float life = burst->age / (0.45F + radius / 12), spread = 1 - expf (-7 * life);

  for (int i = 0; i < 6 && life < 1; i++)
    hv_stage_puff (
        burst->stage, burst->key + i,
        hv_vec_raise (hv_vec_along (burst->at, scatter (burst, i + 16), radius * spread * 0.75F),
                      radius * life * 0.6F),
        radius * 0.62F * spread * hv_ease (1, 0.45F, life),
        hv_colour_mix (
            hv_colour_mix (0xfffbe0, i % 2 == 0 ? 0xffc23c : 0xff9a38, life + (float) i / 7),
            0x5a4a40, hv_ease (0.55F, 1, life)),
        0.95F, 1);
}

static void
add_debris (const Burst *burst, float radius, uint32_t colour)
{
  const float gravity = 16;

  for (int i = 0; i < 7; i++)
    {
      HvVec velocity =
          hv_vec_scale (hv_vec_raise (scatter (burst, i + 32), 0.7F), 5 * sqrtf (radius));
      HvVec at = hv_vec_raise (hv_vec_along (burst->at, velocity, burst->age),
                               -gravity * burst->age * burst->age / 2);

      if (at.z > burst->at.z)
        hv_stage_puff (burst->stage, burst->key + i, at, 0.16F * sqrtf (radius), colour, 1, 0);
    }
}

static void
add_splash (const Burst *burst, float radius)
{
  float life = burst->age / 1.6F;

  if (life >= 1)
    return;
  for (int i = 0; i < 5; i++)
    hv_stage_puff (
        burst->stage, burst->key + i,
        hv_vec_raise (burst->at, (float) i * 0.5F * radius * sinf (HV_PI * sqrtf (life))),
        radius * (0.5F - 0.06F * (float) i), 0xf2fbff, 0.8F * (1 - life), 0.2F);
  hv_stage_stain (burst->stage, HV_PICTURE_RING, burst->at, radius * hv_float_mix (0.5F, 2, life),
                  hv_tint (0xffffff, 0.6F * (1 - life)));
}

static void
add_blast (const Burst *burst, float radius, uint32_t smoke)
{
  float wave = burst->age / 0.4F;

  add_flash (burst, radius * 1.1F, FLASH_SECONDS * 1.5F);
  add_fireball (burst, radius);
  add_cloud (burst, 6, radius, 2.4F + radius / 3, smoke);
  add_debris (burst, radius, 0x4a4038);
  if (burst->at.z > hv_surface_level (burst->stage->map, burst->at) + 4)
    return;
  hv_stage_stain (burst->stage, HV_PICTURE_GLOW, burst->at, radius * 1.3F,
                  hv_tint (0x34281e, 0.6F * hv_ease (LONGEST_SECONDS, 2, burst->age)));
  if (wave < 1)
    hv_stage_stain (burst->stage, HV_PICTURE_RING, burst->at, radius * 2 * sqrtf (wave),
                    hv_tint (HV_SPARK_COLOUR, 0.5F * (1 - wave)));
}

static void
show_shot (Burst burst, const HvEvent *event)
{
  HvSceneFigure shooter;

  if (burst.age > 1.5F || !hv_figure_of (burst.stage->frame, event->unit, &shooter))
    return;

  bool is_heavy = shooter.unit->type == HV_TANK || event->detail != HV_WEAPON_DIRECT;

  burst.at = hv_stage_muzzle (burst.stage, &shooter);
  add_flash (&burst, (is_heavy ? 1.7F : 0.8F) * hv_stage_emphasis (burst.stage, burst.at),
             FLASH_SECONDS);
  if (is_heavy && shooter.altitude == 0)
    add_cloud (&burst, 3, 1.5F, 1.5F, 0xe6e2da);
}

static void
show_impact (Burst burst, const HvEvent *event)
{
  const HvMap *map = burst.stage->map;
  float radius = hv_length_of ((int32_t) event->amount) / 2,
        size = hv_stage_emphasis (burst.stage, burst.at);
  int32_t altitude =
      event->other == HV_NONE ? 0 : burst.stage->frame->current->units[event->other].altitude;

  burst.at.z += hv_length_of (altitude);
  if (altitude > 0)
    {
      add_flash (&burst, size, FLASH_SECONDS);
      add_cloud (&burst, 2, 1.6F * size, 1.8F, 0x3c3c40);
    }
  else if (burst.at.z <= 0 && hv_map_contains (map, event->at) && !event->shot.is_hit)
    add_splash (&burst, fmaxf (radius, 0.7F));
  else if (radius > 0)
    add_blast (&burst, fmaxf (radius, 2.4F), 0x7a6a58);
  else if (event->shot.is_hit)
    {
      burst.at.z += 1;
      add_flash (&burst, size, FLASH_SECONDS);
      add_cloud (&burst, 1, 1.3F, 0.9F, 0x6a6662);
    }
  else
    add_cloud (&burst, 2, size, 1.1F, HV_DUST_COLOUR);
}

/* It bursts where it was hit, and what is left falls burning. */
static void
show_crash (Burst burst, const HvUnit *unit)
{
  const HvUnitStats *stats = hv_frame_stats (burst.stage->frame, unit);
  HvVec start = hv_vec_raise (burst.at, hv_milli_of (stats->height));
  HvVec end = hv_stage_ground (burst.stage,
                               hv_vec_along (start, hv_vec_heading (hv_angle_of (unit->heading)),
                                             hv_milli_of (stats->speed) / 2));
  float radius = hv_milli_of (stats->radius), fall = burst.age / CRASH_SECONDS;

  burst.at = start;
  add_blast (&burst, radius, 0x44403e);
  if (fall < 1)
    {
      HvVec at = hv_vec_mix (start, end, fall);

      at.z = hv_float_mix (start.z, end.z, fall * fall);
      hv_stage_place (burst.stage, unit->type,
                      hv_placing_turned (hv_placing (at, hv_angle_of (unit->heading), radius), 0,
                                         -fall, 5 * fall),
                      hv_side_colour (unit->side))
          ->finish[0] = hv_byte (0.4F + fall);
      hv_stage_flames (burst.stage, burst.key, at, radius / 2);
      return;
    }
  burst.at = end;
  burst.age -= CRASH_SECONDS;
  add_blast (&burst, radius * 1.2F, 0x44403e);
}

static void
show_destruction (Burst burst, const HvEvent *event)
{
  const HvUnit *unit = &burst.stage->frame->current->units[event->unit];
  const HvUnitStats *stats = hv_frame_stats (burst.stage->frame, unit);

  if (hv_type_is_squad (unit->type))
    add_cloud (&burst, 4, 2, 2, HV_DUST_COLOUR);
  else if (hv_type_is (unit->type, HV_TRAIT_AIR))
    show_crash (burst, unit);
  else
    add_blast (&burst, 1.5F + hv_milli_of (stats->radius) * 1.3F, 0x44403e);
}

static void
show_collapse (Burst burst, const HvEvent *event)
{
  const HvCrossingSite *site = &burst.stage->map->crossings[event->crossing];

  for (int charge = 1; charge <= 3 && burst.age >= 0; charge++)
    {
      burst.at = hv_vec_raise (
          hv_vec_of (hv_point_between (site->ends[0], site->ends[1], charge, 4)), 1.5F);
      add_blast (&burst, 7, 0x9a9284);
      burst.key += 64;
      burst.age -= 0.18F;
    }
}

/* Dust runs along the face as it rises. A try that fails leaves a puff at the spade. */
static void
show_fort_work (Burst burst, const HvEvent *event)
{
  const int puffs = 5;

  if (!event->shot.is_hit)
    {
      add_cloud (&burst, 2, 1.4F, 1.4F, HV_DUST_COLOUR);
      return;
    }
  for (int i = 0; i < puffs && burst.age >= 0
                  && hv_stage_fort_face (burst.stage, event->subject,
                                         ((float) i + 0.5F) / (float) puffs, &burst.at);
       i++)
    {
      add_cloud (&burst, 3, 1.9F, 2, HV_DUST_COLOUR);
      add_debris (&burst, 0.8F, HV_EARTH);
      burst.key += 64;
      burst.age -= 0.1F;
    }
}

/* How far along a fort's face a bearing from its middle points, from 0 to 1. */
static float
share_of_face (const HvEvent *event, HvPoint fort, HvPoint toward)
{
  float turn = hv_angle_of (hv_turn_between (event->detail, hv_bearing (fort, toward).angle));

  return hv_limit (0.5F + turn / (2 * hv_angle_of (HV_FORT_ARC)), 0.05F, 0.95F);
}

/* The charge goes off at the wall: a blast if it tells, and a fizzle if not. */
static void
show_fort_assault (Burst burst, const HvEvent *event)
{
  if (!hv_stage_fort_face (burst.stage, event->subject, share_of_face (event, event->to, event->at),
                           &burst.at))
    return;
  if (event->shot.is_hit)
    add_blast (&burst, event->after == 0 ? 6 : 3.6F, 0x9a9284);
  else
    {
      add_flash (&burst, 1.2F, FLASH_SECONDS);
      add_cloud (&burst, 3, 1.6F, 1.6F, 0x8a8682);
    }
}

/* As with any shot, its line shows only from a fort that the viewer knows. */
static void
show_fort_fire (Burst burst, const HvEvent *event)
{
  HvStage *stage = burst.stage;
  HvVec target = hv_vec_raise (hv_stage_ground (stage, hv_vec_of (event->to)), 0.8F);
  float size = hv_stage_emphasis (stage, target), life = burst.age / FORT_TRACER_SECONDS;

  if (hv_stage_fort_face (stage, event->subject, share_of_face (event, event->at, event->to),
                          &burst.at)
      && life < 1)
    {
      HvPen pen = { HV_VEIL_AIR, HV_PICTURE_STREAK, 4,
                    hv_tint (hv_side_colour (event->side), 0.8F * (1 - life)), 0 };

      add_flash (&burst, 1.3F * size, FLASH_SECONDS);
      hv_stage_line (stage, pen, hv_vec_mix (burst.at, target, life), target);
      pen.pixels = 1.6F;
      pen.tint = hv_tint (HV_SPARK_COLOUR, 1 - life * life);
      hv_stage_line (stage, pen, hv_vec_mix (burst.at, target, life), target);
    }
  burst.at = target;
  if (event->shot.is_hit)
    add_flash (&burst, size, FLASH_SECONDS);
  add_cloud (&burst, 2, size, 1, event->shot.is_hit ? 0x6a6662U : HV_DUST_COLOUR);
}

void
hv_stage_add_events (HvStage *stage, const HvEffects *effects)
{
  int32_t unit_count = stage->frame->current->unit_count;

  for (int i = 0; i < hv_effects_count (effects); i++)
    {
      const HvEvent *event = hv_effects_get (effects, i);
      Burst burst = {
        .stage = stage,
        .key = (int32_t) (hv_chance (event->step,
                                     event->unit * HV_EVENT_KIND_COUNT + (int32_t) event->kind)
                          * 1e6F),
        .at = hv_vec_of (event->at),
        .age = (stage->step - (float) event->step) / HV_STEPS_PER_SECOND,
      };

      if (burst.age < 0 || burst.age > LONGEST_SECONDS
          || !hv_event_is_known_to (event, stage->frame->viewer) || event->unit >= unit_count
          || event->other >= unit_count)
        continue;
      burst.at.z = hv_surface_level (stage->map, burst.at);
      if (event->kind == HV_EVENT_SHOT)
        show_shot (burst, event);
      else if (event->kind == HV_EVENT_IMPACT)
        show_impact (burst, event);
      else if (event->kind == HV_EVENT_DESTROYED)
        show_destruction (burst, event);
      else if (event->kind == HV_EVENT_FORT_WORK)
        show_fort_work (burst, event);
      else if (event->kind == HV_EVENT_FORT_ASSAULT)
        show_fort_assault (burst, event);
      else if (event->kind == HV_EVENT_FORT_FIRED)
        show_fort_fire (burst, event);
      else
        show_collapse (burst, event);
    }
}
