#include "sitting.h"

#include "formats/shipped.h"
#include "formats/values.h"
#include "render/target.h"
#include "render/vec.h"

static void
record (const HvEvent *event, void *effects)
{
  hv_effects_add (effects, event);
}

Sitting *
sitting_new (HvScenario *scenario, HvViewport viewport)
{
  Sitting *sitting = g_new0 (Sitting, 1);
  const HvSetup *setup = hv_scenario_get_setup (scenario);

  sitting->scenario = hv_scenario_ref (scenario);
  sitting->map = hv_setup_map (setup);
  sitting->battle = hv_battle_new (setup, 0);
  sitting->effects = hv_effects_new ();
  sitting->diorama = hv_diorama_new (sitting->map);
  sitting->frame = (HvFrame){
    .setup = setup,
    .fraction = 1,
    .viewer = HV_NONE,
    .selected = HV_NONE,
    .camera = hv_camera_preset (HV_CAMERA_BATTLE, sitting->map, viewport),
    .viewport = viewport,
    .scale = 1,
  };
  hv_battle_set_sink (sitting->battle, record, sitting->effects);
  sitting_advance (sitting, 0);
  return sitting;
}

static Sitting *
sitting_new_for (const HvParams *params, HvViewport viewport)
{
  g_autoptr (HvScenario) scenario =
      hv_scenario_with_params (hv_shipped_scenario (HV_DEFAULT_SCENARIO), params);

  return sitting_new (scenario, viewport);
}

Sitting *
sitting_new_with (const char *settings, HvViewport viewport)
{
  g_auto (GStrv) assignments = g_strsplit (settings, " ", -1);
  g_autoptr (GError) error = NULL;
  HvParams params;

  hv_params_init (&params);
  hv_params_assign (&params, (const char *const *) assignments, &error);
  g_assert_no_error (error);
  return sitting_new_for (&params, viewport);
}

Sitting *
sitting_new_largest (HvViewport viewport)
{
  HvParams params;

  hv_params_init (&params);
  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    if (hv_key_info (key).topic == HV_TOPIC_FORCES)
      hv_params_set (&params, key, hv_key_info (key).max);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvSideParams *force = &params.side[side];

      force->trucks = hv_key_info (HV_KEY (side[0].trucks)).max;
      force->reinforcement_tanks = hv_key_info (HV_KEY (side[0].reinforcement_tanks)).max;
      force->reinforcement_ifvs = hv_key_info (HV_KEY (side[0].reinforcement_ifvs)).max;
      force->reinforcement_infantry = hv_key_info (HV_KEY (side[0].reinforcement_infantry)).max;
      force->first_wave = hv_key_info (HV_KEY (side[0].first_wave)).min;
      force->waves = 1;
    }
  return sitting_new_for (&params, viewport);
}

void
sitting_free (Sitting *sitting)
{
  hv_diorama_unref (sitting->diorama);
  hv_effects_free (sitting->effects);
  hv_world_free (sitting->world);
  hv_battle_free (sitting->battle);
  hv_scenario_unref (sitting->scenario);
  g_free (sitting);
}

bool
sitting_advance (Sitting *sitting, int32_t steps)
{
  bool is_running = hv_battle_advance (sitting->battle, steps);

  g_clear_pointer (&sitting->world, hv_world_free);
  sitting->world = hv_world_copy (hv_battle_world (sitting->battle));
  sitting->frame.current = sitting->world;
  return is_running;
}

cairo_surface_t *
sitting_capture (const Sitting *sitting, HvScene *scene, HvQuality quality)
{
  const HvFrame *frame = &sitting->frame;
  HvTarget target = { 0 };

  hv_target_bind (&target, HV_TARGET_PICTURE, (HvSize){ 1, 1 });
  for (int frames = 0; quality == HV_QUALITY_LIGHT
                       && hv_scene_draw (scene, sitting->diorama, frame, NULL, quality).is_draft;
       frames++)
    g_assert_cmpint (frames, <, 30);
  hv_target_clear (&target);
  return hv_scene_capture (scene, sitting->diorama, frame, sitting->effects, quality);
}

void
sitting_clear_field (Sitting *sitting)
{
  for (int32_t slot = 0; slot < sitting->world->unit_count; slot++)
    {
      sitting->world->units[slot].life = HV_ABSENT;
      sitting->world->units[slot].sets = 0;
    }
  sitting->world->shot_count = 0;
  hv_effects_reset (sitting->effects);
}

int32_t
sitting_enter (Sitting *sitting, HvSide side, HvUnitType type, float x, float y)
{
  const HvUnitStats *stats = hv_setup_stats (sitting->frame.setup, side, type);

  for (int32_t slot = 0; slot < sitting->world->unit_count; slot++)
    {
      HvUnit *unit = &sitting->world->units[slot];

      if (unit->life != HV_ABSENT || unit->side != (int32_t) side || unit->type != (int32_t) type)
        continue;
      unit->life = HV_ALIVE;
      unit->status = HV_STATUS_HOLDING;
      unit->sets = 1 << (HV_SET_IN_PLAY + side);
      unit->at = hv_point_of (hv_vec (x, y, 0));
      unit->heading = unit->course = unit->speed = unit->altitude = 0;
      unit->health = stats->health;
      unit->target = unit->fired_at = unit->shelled_at = unit->killed_by = HV_NONE;
      unit->cohesion.value = HV_POINTS (100);
      return slot;
    }
  g_error ("The scenario has no %s left to enter", hv_unit_types[type].name.key);
}

void
sitting_reveal (Sitting *sitting, int32_t slot)
{
  HvUnit *unit = &sitting->world->units[slot];

  unit->sets |= 1 << (HV_SET_SEEN + unit->side);
}

void
sitting_destroy (Sitting *sitting, int32_t slot)
{
  HvUnit *unit = &sitting->world->units[slot];

  unit->life = HV_DESTROYED;
  unit->status = HV_STATUS_DESTROYED;
  unit->sets = 1 << HV_SET_HULLS;
  unit->health = 0;
  unit->destroyed_at = sitting->world->step - HV_SECONDS (6);
}

void
sitting_clear_forts (Sitting *sitting)
{
  sitting->world->options.forts = (HvForts){ 0 };
}

HvFort *
sitting_build_fort (Sitting *sitting, HvSide side, int32_t level, float x, float y)
{
  HvSideForts *own = &sitting->world->options.forts.sides[side];

  g_assert_cmpint (own->count, <, HV_FORTS_PER_SIDE);
  own->forts[own->count] =
      (HvFort){ .at = hv_point_of (hv_vec (x, y, 0)), .facing = HV_DEGREES (270), .level = level };
  return &own->forts[own->count++];
}
