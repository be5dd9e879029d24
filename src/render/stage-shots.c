/* Shots in flight: tracers, shell arcs, and missiles with their trails. A side sees the flight only
 * of what it saw fired, since the line of it would give the shooter away. */
#include "chart/palette.h"
#include "render/stage.h"

#define TRACER_LENGTH 13.0F
#define SHELL_LOFT 0.22F /* the height of its arc, as a share of the range */
#define MISSILE_LOFT 0.08F

typedef struct
{
  HvVec from, to;
  float loft;
  float share; /* of the way that it has come */
} Flight;

static HvVec
point_of (const Flight *flight, float share)
{
  share = hv_limit (share, 0, 1);
  return hv_vec_raise (hv_vec_mix (flight->from, flight->to, share),
                       4 * flight->loft * share * (1 - share));
}

static void
add_tracer (HvStage *stage, const Flight *flight, const HvUnit *shooter)
{
  float length = TRACER_LENGTH / fmaxf (hv_vec_span (flight->from, flight->to), 1);
  float weight = shooter->type == HV_TANK || shooter->type == HV_AIRCRAFT ? 1.5F : 1;
  HvVec tail = point_of (flight, flight->share - length * weight),
        head = point_of (flight, flight->share);
  HvPen pen = { HV_VEIL_AIR, HV_PICTURE_STREAK, 3.4F * weight,
                hv_tint (hv_side_colour (shooter->side), 0.7F), 0 };

  hv_stage_line (stage, pen, tail, head);
  pen.pixels = 1.4F * weight;
  pen.tint = hv_tint (HV_SPARK_COLOUR, 1);
  hv_stage_line (stage, pen, tail, head);
}

static void
add_shell (HvStage *stage, const Flight *flight, int side)
{
  const int pieces = 16;
  const float trail = 0.5F;
  HvVec head = point_of (flight, flight->share);
  float size = 4 * hv_lens_pixel_size (&stage->lens, head);
  uint32_t colour = hv_colour_mix (hv_side_colour (side), 0xffffff, 0.55F);

  for (int i = 0; i < pieces; i++)
    {
      float back = (float) i / (float) pieces, share = flight->share - trail * back;
      HvPen pen = { HV_VEIL_AIR, HV_PICTURE_LINE, hv_float_mix (2, 1.2F, back),
                    hv_tint (colour, 0.85F * (1 - back)), 0 };

      if (share > 0)
        hv_stage_line (stage, pen, point_of (flight, share - trail / (float) pieces),
                       point_of (flight, share));
    }
  hv_stage_sprite (stage, HV_PICTURE_GLOW, head, 2 * size, hv_tint_light (HV_FLAME_COLOUR, 0.7F));
  hv_stage_sprite (stage, HV_PICTURE_GLOW, head, size, hv_tint (HV_SPARK_COLOUR, 1));
}

static void
add_missile (HvStage *stage, const Flight *flight, const HvShot *shot, int side)
{
  const float spacing = 1.7F;
  const int puffs = 26;
  float range = fmaxf (hv_vec_span (flight->from, flight->to), 1), flown = flight->share * range;
  HvVec head = point_of (flight, flight->share),
        tail = point_of (flight, flight->share - 1.5F / range);
  float size = hv_stage_emphasis (stage, head);

  hv_stage_place (
      stage, HV_MODEL_MISSILE,
      hv_placing_turned (hv_placing (head, hv_vec_angle (flight->from, flight->to), size), 0,
                         atan2f (head.z - tail.z, hv_vec_span (head, tail)), 0),
      hv_side_colour (side));
  hv_stage_sprite (stage, HV_PICTURE_GLOW, tail, 1.6F * size, hv_tint (HV_SPARK_COLOUR, 1));

  /* Each puff stays where it was left, and swells. */
  for (int i = (int) (flown / spacing) - 1; i > hv_max (0, (int) (flown / spacing) - puffs); i--)
    {
      float age = (flown / spacing - (float) i) / (float) puffs;

      hv_stage_puff (stage, shot->fired_at + i, point_of (flight, (float) i * spacing / range),
                     size * hv_float_mix (0.45F, 1.2F, age)
                         * hv_chance_between (shot->fired_at, i, 0.8F, 1.2F),
                     0xf4f4f2, 0.65F * (1 - age), 0.25F);
    }
}

static HvVec
aim_of (const HvStage *stage, const HvShot *shot)
{
  HvVec aim = hv_vec_of (shot->aim);

  aim.z = hv_surface_level (stage->map, aim) + 0.8F;
  if (shot->target != HV_NONE)
    aim.z += hv_length_of (stage->frame->current->units[shot->target].altitude);
  return aim;
}

static void
add_shot (HvStage *stage, const HvShot *shot, const HvSceneFigure *shooter)
{
  Flight flight = { hv_stage_muzzle (stage, shooter), aim_of (stage, shot), 0, 0 };

  /* It left from where the shooter was then. */
  flight.from.x += hv_length_of (shot->from.x) - shooter->at.x;
  flight.from.y += hv_length_of (shot->from.y) - shooter->at.y;
  flight.share =
      (stage->step - (float) shot->fired_at) / (float) hv_max (1, shot->lands_at - shot->fired_at);

  if (shot->weapon == HV_WEAPON_MISSILE)
    {
      const HvUnitStats *stats = hv_frame_stats (stage->frame, shooter->unit);
      float lag = ((float) stage->frame->current->step - stage->step) / HV_STEPS_PER_SECOND;
      float left =
          hv_vec_span (hv_vec_of (shot->at), flight.to) + lag * hv_milli_of (stats->shot_speed);
      float range = fmaxf (hv_vec_span (flight.from, flight.to), 1);

      flight.share = 1 - left / range;
      flight.loft = MISSILE_LOFT * range;
    }
  else if (shot->weapon == HV_WEAPON_SHELL && shooter->altitude == 0)
    flight.loft = SHELL_LOFT * hv_vec_span (flight.from, flight.to);

  if (flight.share <= 0)
    return;
  if (shot->weapon == HV_WEAPON_MISSILE)
    add_missile (stage, &flight, shot, shooter->unit->side);
  else if (shot->weapon == HV_WEAPON_SHELL)
    add_shell (stage, &flight, shooter->unit->side);
  else
    add_tracer (stage, &flight, shooter->unit);
}

void
hv_stage_add_shots (HvStage *stage)
{
  const HvWorld *world = stage->frame->current;
  const HvShot *shots = hv_world_shots (world);
  HvSceneFigure shooter;

  for (const HvShot *shot = shots; shot < shots + world->shot_count; shot++)
    if (hv_figure_of (stage->frame, shot->shooter, &shooter))
      add_shot (stage, shot, &shooter);
}
