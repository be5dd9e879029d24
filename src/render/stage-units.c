/* Units, wrecks and ruins. */
#include "chart/palette.h"
#include "render/stage.h"

#define TRAVERSE_PER_STEP hv_radians (8)
#define ROLL_PER_STEP hv_radians (3)
#define STEEPEST_BANK hv_radians (48)
#define SOLDIER_HEIGHT 1.3F /* in squad radii */
#define BURNING_SECONDS 22.0F

/* After a longer gap than this, moving parts are simply where they belong. */
#define LONGEST_GAP HV_SECONDS (1)

static HvPosture *
posture_of (const HvStage *stage, const HvSceneFigure *figure)
{
  return &g_array_index (stage->postures, HvPosture, figure->slot);
}

static float
approach (float from, float to, float most)
{
  return from + hv_limit (remainderf (to - from, HV_TAU), -most, most);
}

static void
update_posture (HvStage *stage, const HvSceneFigure *figure)
{
  const HvUnit *unit = figure->unit;
  HvPosture *posture = posture_of (stage, figure);
  float elapsed = stage->step - posture->step, aim = figure->heading, bank = 0;
  HvSceneFigure target;

  if (unit->life == HV_DESTROYED)
    aim += hv_chance_between (unit->id, 0, -1, 1);
  else if (hv_figure_of (stage->frame, unit->target, &target))
    aim = hv_vec_angle (figure->at, target.at);
  if (figure->altitude > 0)
    bank = hv_limit (-3 * hv_angle_of (hv_turn_between (unit->heading, unit->course)),
                     -STEEPEST_BANK, STEEPEST_BANK);

  if (posture->is_known && elapsed >= 0 && elapsed <= LONGEST_GAP)
    {
      /* A gun that has just fired points at what it fired at, however fast it had to swing. */
      if (unit->fired_at < (int32_t) posture->step)
        aim = approach (posture->aim, aim, TRAVERSE_PER_STEP * elapsed);
      bank = approach (posture->bank, bank, ROLL_PER_STEP * elapsed);
    }
  *posture = (HvPosture){ stage->step, aim, bank, true };
}

/* Like hv_stage_ground (), but a deck is stood on and a ford is waded. */
static HvVec
footing (const HvStage *stage, HvVec at)
{
  HvGround ground = hv_map_ground (stage->map, hv_map_clamp (stage->map, hv_point_of (at)));

  at = hv_terrain_settle (&stage->diorama->terrain, at);
  at.z = ground == HV_GROUND_BRIDGE ? hv_length_of (HV_DECK_HEIGHT) : fmaxf (at.z, -0.5F);
  return hv_vec_raise (at, 0.09F);
}

static HvPlacing
hull_placing (const HvStage *stage, const HvSceneFigure *figure)
{
  HvPlacing hull = hv_placing (figure->at, figure->heading, figure->radius);
  float reach = 0.7F, span = 2 * reach * figure->radius;

  if (hv_type_is (figure->unit->type, HV_TRAIT_AIR))
    {
      float agility = figure->unit->type == HV_DRONE ? 0.3F : 1;

      hull.origin.z = footing (stage, figure->at).z + figure->altitude + figure->radius / 6;
      return hv_placing_turned (hull, 0, 0, posture_of (stage, figure)->bank * agility);
    }

  float front = footing (stage, hv_vec_along (hull.origin, hull.ahead, reach)).z;
  float back = footing (stage, hv_vec_along (hull.origin, hull.ahead, -reach)).z;
  float left = footing (stage, hv_vec_along (hull.origin, hull.left, reach)).z;
  float right = footing (stage, hv_vec_along (hull.origin, hull.left, -reach)).z;

  hull.origin.z = fmaxf ((front + back + left + right) / 4, footing (stage, figure->at).z);
  return hv_placing_turned (hull, 0, atan2f (front - back, span), atan2f (left - right, span));
}

static HvPlacing
turret_placing (const HvStage *stage, const HvSceneFigure *figure, HvPlacing hull)
{
  const HvUnit *unit = figure->unit;
  float since_shot = unit->fired_at == HV_NONE ? INFINITY : stage->step - (float) unit->fired_at;
  float recoil = since_shot >= 0 ? 0.09F * hv_ease (10, 0, since_shot) : 0;
  HvPlacing turret = hv_placing_turned (hv_placing_moved (hull, hv_turrets[unit->type].pivot),
                                        posture_of (stage, figure)->aim - figure->heading,
                                        unit->life == HV_DESTROYED ? -0.16F : 0, 0);

  return hv_placing_moved (turret, hv_vec (-recoil, 0, 0));
}

HvVec
hv_stage_muzzle (const HvStage *stage, const HvSceneFigure *figure)
{
  const HvTurret *turret = &hv_turrets[figure->unit->type];
  HvPlacing placing = hull_placing (stage, figure);

  if (hv_type_is_squad (figure->unit->type))
    return hv_vec_along (hv_vec_raise (placing.origin, 0.9F * figure->radius),
                         hv_vec_heading (posture_of (stage, figure)->aim), 1.2F * figure->radius);
  if (turret->model == 0)
    return hv_placing_point (&placing, hv_vec (1, 0, 0));
  placing = turret_placing (stage, figure, placing);
  return hv_placing_point (&placing, turret->muzzle);
}

static void
place_part (HvStage *stage, const HvSceneFigure *figure, int model, HvPlacing placing)
{
  HvInstance *instance =
      hv_stage_place (stage, model, placing, hv_side_colour (figure->unit->side));

  /* The living keep their colours in the dark and in fog. */
  if (figure->unit->life == HV_DESTROYED)
    instance->finish[0] = 255;
  else
    {
      instance->finish[1] = hv_byte (0.1F + 0.4F * stage->light.darkness);
      instance->finish[2] = hv_byte (0.75F);
    }
}

/* A squad thins as it loses health, and lies down when it is pinned. At work, it bends to
 * its spades. */
static void
add_squad (HvStage *stage, const HvSceneFigure *figure, bool is_working)
{
  static const HvVec formation[] = {
    { 0.62F, 0.1F, 0 }, { -0.1F, -0.68F, 0 }, { 0, 0.7F, 0 }, { -0.66F, -0.05F, 0 }
  };
  const HvUnit *unit = figure->unit;
  float health = (float) unit->health / (float) hv_frame_stats (stage->frame, unit)->health;
  int count =
      hv_clamp ((int32_t) ceilf (health * HV_COUNT_OF (formation)), 2, HV_COUNT_OF (formation));
  HvPlacing squad = hv_placing (figure->at, figure->heading, figure->radius);
  bool is_prone = unit->status == HV_STATUS_PINNED;

  for (int i = 0; i < count; i++)
    {
      float stride =
          figure->is_moving ? sinf (stage->seconds * 9 + (float) (i + figure->slot) * 1.9F) : 0;
      HvVec at = footing (stage, hv_placing_point (&squad, formation[i]));
      HvPlacing soldier =
          hv_placing (hv_vec_raise (at, 0.12F * fabsf (stride) + (is_prone ? 0.2F : 0)),
                      posture_of (stage, figure)->aim, SOLDIER_HEIGHT * figure->radius);
      float stoop = figure->is_moving ? -0.18F : 0;

      if (is_working)
        stoop = -0.3F + 0.25F * sinf (stage->seconds * 5 + (float) i * 1.9F);
      soldier = hv_placing_turned (soldier, 0, is_prone ? -1.35F : stoop, 0.08F * stride);
      place_part (stage, figure, unit->type,
                  hv_placing_moved (soldier, hv_vec (0, 0, is_prone ? -0.5F : 0)));
    }
}

static void
add_trail (HvStage *stage, const HvSceneFigure *figure, HvPlacing hull)
{
  const int count = 3;
  bool is_wading = hull.origin.z < 0;

  for (int i = 0; i < count && (is_wading || stage->light.rain == 0); i++)
    {
      float life = hv_fraction (stage->seconds * 0.9F + (float) i / (float) count
                                + hv_chance (figure->slot, 0));
      HvVec at = hv_placing_point (
          &hull, hv_vec (-0.9F - 1.7F * life, 0.3F * (float) (i - 1), 0.15F + 0.3F * life));

      hv_stage_puff (stage, figure->slot * count + i, at,
                     figure->radius * hv_float_mix (0.15F, 0.5F, life),
                     is_wading ? 0xffffffU : HV_DUST_COLOUR, 0.4F * (1 - life), 0);
    }
}

static void
add_headlight (HvStage *stage, HvPlacing hull)
{
  HvVec pool = hv_stage_ground (stage, hv_placing_point (&hull, hv_vec (2.8F, 0, 0)));

  hv_stage_picture (stage, HV_VEIL_GROUND, HV_PICTURE_GLOW, pool, hv_vec_scale (hull.ahead, 2.8F),
                    hv_vec_scale (hull.left, 1.4F),
                    hv_tint_light (0xffe0a0, 0.35F * stage->light.darkness));
}

static void
add_remains (HvStage *stage, const HvSceneFigure *figure, HvPlacing hull)
{
  float age = (stage->step - (float) figure->unit->destroyed_at) / HV_STEPS_PER_SECOND;
  float heat = hv_ease (BURNING_SECONDS, BURNING_SECONDS / 2, age);
  HvVec top = hv_vec_raise (hull.origin, figure->radius / 2);

  hv_stage_stain (stage, HV_PICTURE_GLOW, hull.origin, figure->radius * 2.6F,
                  hv_tint (HV_SOOT_COLOUR, 0.6F));
  hv_stage_smoke (stage, figure->slot, top, age, hv_ease (3 * BURNING_SECONDS, 0, age));
  if (heat > 0)
    hv_stage_flames (stage, figure->slot, top, heat * sqrtf (figure->radius));
}

static void
add_machine (HvStage *stage, const HvSceneFigure *figure)
{
  const HvUnit *unit = figure->unit;
  HvPlacing hull = hull_placing (stage, figure);

  if (unit->life == HV_DESTROYED)
    {
      add_remains (stage, figure, hull);
      hull = hv_placing_turned (hull, 0, 0.04F, hv_chance_between (unit->id, 1, -0.16F, 0.16F));
      if (hv_type_is (unit->type, HV_TRAIT_STRUCTURE) || unit->type == HV_BUNKER)
        hull = hv_placing_stretched (hull, hv_vec (1, 1, 0.5F));
    }
  place_part (stage, figure, unit->type, hull);
  if (hv_turrets[unit->type].model != 0)
    place_part (stage, figure, hv_turrets[unit->type].model, turret_placing (stage, figure, hull));

  if (unit->type == HV_TRUCK && unit->life == HV_ALIVE && unit->cargo > 0
      && hv_frame_is_privy_to (stage->frame, unit->side))
    hv_stage_place (stage, HV_MODEL_BLOCK,
                    hv_placing_stretched (hv_placing_moved (hull, hv_vec (-0.42F, 0, 0.44F)),
                                          hv_vec (0.76F, 0.62F, 0.42F)),
                    HV_CRATE);
  if (figure->is_moving && hv_type_is (unit->type, HV_TRAIT_VEHICLE))
    add_trail (stage, figure, hull);
  if (unit->life == HV_ALIVE && hv_type_is (unit->type, HV_TRAIT_VEHICLE)
      && stage->light.darkness > 0)
    add_headlight (stage, hull);
}

void
hv_stage_add_units (HvStage *stage)
{
  const HvWorld *world = stage->frame->current;
  HvSceneFigure figure;

  g_array_set_size (stage->postures, (guint) world->unit_count);
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    {
      if (!hv_figure_of (stage->frame, slot, &figure))
        continue;
      update_posture (stage, &figure);

      /* Its smoke, and a flier's shadow, reach far beyond it. */
      if (!hv_lens_sees (&stage->lens, figure.at, 20 + 2 * figure.altitude))
        continue;
      hv_stage_occupy (stage, hv_vec_raise (figure.at, figure.radius / 2),
                       figure.radius
                           * (hv_type_is (figure.unit->type, HV_TRAIT_COMBAT) ? 1.5F : 1.3F));

      HvUnitMarks marks = hv_unit_marks (stage->frame->setup, world, slot, stage->frame->viewer);

      if (marks.dug_in > 0)
        hv_stage_add_scrape (stage, &figure, marks.dug_in);
      if (hv_type_is_squad (figure.unit->type))
        add_squad (stage, &figure, marks.is_working);
      else
        add_machine (stage, &figure);
    }
}
