/* What a frame puts on the stage, checked without OpenGL. */
#include "sitting.h"

#include "engine/inspect.h"
#include "render/stage.h"

#include <string.h>

typedef struct
{
  Sitting *sitting;
  HvStage *stage;
} Fixture;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvStage, hv_stage_clear)

static const HvViewport wide = { 1280, 720 };

static void
set (HvStage *stage, const Sitting *sitting)
{
  hv_stage_set (stage, sitting->diorama, &sitting->frame, sitting->effects);
}

static guint
count_of (const Fixture *fixture, int model)
{
  set (fixture->stage, fixture->sitting);
  return fixture->stage->instances[HV_MOVING][model]->len;
}

static guint
vertices_in (const Fixture *fixture, HvVeil veil)
{
  set (fixture->stage, fixture->sitting);
  return fixture->stage->veils[veil]->len;
}

static HvPlacing
placing_of (const Fixture *fixture, int model)
{
  g_assert_cmpuint (count_of (fixture, model), >, 0);
  return g_array_index (fixture->stage->instances[HV_MOVING][model], HvInstance, 0).placing;
}

static HvUnit *
enter (const Fixture *fixture, HvSide side, HvUnitType type, float x, float y)
{
  return &fixture->sitting->world->units[sitting_enter (fixture->sitting, side, type, x, y)];
}

static int32_t
slot_of (const Fixture *fixture, const HvUnit *unit)
{
  return (int32_t) (unit - fixture->sitting->world->units);
}

static float
reach_of (const HvDiorama *diorama, int model)
{
  HvIndexRun run = diorama->models[HV_FINE][model];
  float reach = 0;

  for (uint32_t i = run.first; i < run.first + run.count; i++)
    {
      uint32_t index = g_array_index (diorama->mesh.indices, uint32_t, i);

      reach = fmaxf (reach, hv_vec_span (g_array_index (diorama->mesh.vertices, HvVertex, index).at,
                                         hv_vec (0, 0, 0)));
    }
  return reach;
}

static void
test_hulls_fill_their_footprints (const Fixture *fixture)
{
  for (int type = HV_TANK; type < HV_UNIT_TYPE_COUNT; type++)
    {
      /* A squad's model is one figure, not a hull. */
      if (hv_type_is_squad (type))
        continue;
      g_test_message ("%s", hv_unit_types[type].name.key);
      g_assert_cmpfloat (reach_of (fixture->sitting->diorama, type), <=, 1.001);
      g_assert_cmpfloat (reach_of (fixture->sitting->diorama, type), >, 0.9);
    }
  enter (fixture, HV_ATTACKER, HV_TANK, 200, 100);
  g_assert_cmpfloat_with_epsilon (
      hv_vec_length (placing_of (fixture, HV_TANK).ahead),
      hv_milli_of (hv_setup_stats (fixture->sitting->frame.setup, HV_ATTACKER, HV_TANK)->radius),
      0.001);
}

static void
test_drawn_land_is_the_engines (const Fixture *fixture)
{
  const Sitting *sitting = fixture->sitting;
  guint trees = 0;

  for (int i = 0; i < 5000; i++)
    {
      HvVec at = hv_vec (hv_chance (i, 0) * 400, hv_chance (i, 1) * 400, 0);

      if (hv_map_ground (sitting->map, hv_point_of (at)) < HV_GROUND_FORD)
        g_assert_cmpfloat_with_epsilon (
            hv_terrain_settle (&sitting->diorama->terrain, at).z,
            hv_length_of (hv_map_terrain_height (sitting->map, hv_point_of (at))), 0.6);
    }
  for (guint i = 0; i < sitting->diorama->props->len; i++)
    trees += hv_model_is_tree (g_array_index (sitting->diorama->props, HvProp, i).model);
  g_assert_cmpint (trees, ==, sitting->map->trunk_count);
}

static void
test_turrets_swing_to_their_targets (const Fixture *fixture)
{
  HvUnit *tank = enter (fixture, HV_ATTACKER, HV_TANK, 200, 100);

  g_assert_cmpfloat (hv_vec_unit (placing_of (fixture, HV_MODEL_TANK_TURRET).ahead).x, >, 0.95);
  tank->target = slot_of (fixture, enter (fixture, HV_DEFENDER, HV_TANK, 200, 160));
  fixture->sitting->world->step += 4;
  g_assert_cmpfloat_with_epsilon (hv_vec_unit (placing_of (fixture, HV_MODEL_TANK_TURRET).ahead).y,
                                  0.5, 0.3);
  fixture->sitting->world->step += 15;
  g_assert_cmpfloat (hv_vec_unit (placing_of (fixture, HV_MODEL_TANK_TURRET).ahead).y, >, 0.95);
  g_assert_cmpfloat (hv_vec_unit (placing_of (fixture, HV_TANK).ahead).x, >, 0.95);
}

static void
test_hulls_sit_on_the_slope (const Fixture *fixture)
{
  const HvHill *hill = &fixture->sitting->map->spec.hills[0];
  HvVec flank = hv_vec_of (hv_point_ahead (hill->centre, 0, hill->radius / 2));
  HvUnit *tank = enter (fixture, HV_ATTACKER, HV_TANK, flank.x, flank.y);

  g_assert_cmpfloat (hv_vec_unit (placing_of (fixture, HV_TANK).ahead).z, <, -0.15);
  tank->heading = HV_DEGREES (90);
  g_assert_cmpfloat (hv_vec_unit (placing_of (fixture, HV_TANK).left).z, >, 0.15);
}

static void
test_aircraft_bank_into_turns (const Fixture *fixture)
{
  HvUnit *aircraft = enter (fixture, HV_ATTACKER, HV_AIRCRAFT, 200, 150);

  aircraft->altitude = HV_MAP_UNITS (20);
  g_assert_cmpfloat (placing_of (fixture, HV_AIRCRAFT).left.z, ==, 0);
  aircraft->course = HV_DEGREES (60);
  fixture->sitting->world->step += 20;
  g_assert_cmpfloat (hv_vec_unit (placing_of (fixture, HV_AIRCRAFT).left).z, <, -0.5);
}

static void
test_squads_thin_with_losses (const Fixture *fixture)
{
  HvUnit *squad = enter (fixture, HV_ATTACKER, HV_INFANTRY, 200, 100);

  g_assert_cmpuint (count_of (fixture, HV_INFANTRY), ==, 4);
  squad->health /= 3;
  g_assert_cmpuint (count_of (fixture, HV_INFANTRY), ==, 2);
}

static void
test_wrecks_stay_and_smoulder (const Fixture *fixture)
{
  int32_t slot = slot_of (fixture, enter (fixture, HV_ATTACKER, HV_TANK, 200, 130));

  g_assert_cmpuint (count_of (fixture, HV_MODEL_PUFF), ==, 0);
  sitting_destroy (fixture->sitting, slot);
  fixture->sitting->world->step += HV_SECONDS (600);
  g_assert_cmpuint (count_of (fixture, HV_TANK), ==, 1);
  g_assert_cmpuint (count_of (fixture, HV_MODEL_PUFF), >, 0);
}

static void
test_a_blast_shows_only_to_who_knows (const Fixture *fixture)
{
  Sitting *sitting = fixture->sitting;

  hv_effects_add (sitting->effects, &(HvEvent){ .kind = HV_EVENT_IMPACT,
                                                .step = 10,
                                                .unit = HV_NONE,
                                                .other = HV_NONE,
                                                .known_to = 1 << HV_DEFENDER,
                                                .amount = (int64_t) 8 * HV_MAP_UNIT,
                                                .at = { HV_MAP_UNITS (200), HV_MAP_UNITS (130) } });
  g_assert_cmpuint (count_of (fixture, HV_MODEL_PUFF), ==, 0);
  sitting->world->step = 20;
  sitting->frame.viewer = HV_ATTACKER;
  g_assert_cmpuint (count_of (fixture, HV_MODEL_PUFF), ==, 0);
  sitting->frame.viewer = HV_DEFENDER;
  g_assert_cmpuint (count_of (fixture, HV_MODEL_PUFF), >, 6);
  sitting->world->step = 10 + HV_EFFECT_STEPS;
  g_assert_cmpuint (count_of (fixture, HV_MODEL_PUFF), ==, 0);
}

static void
test_a_shot_shows_if_its_shooter_does (const Fixture *fixture)
{
  HvWorld *world = fixture->sitting->world;
  HvUnit *gun = enter (fixture, HV_ATTACKER, HV_ARTILLERY, 200, 110);
  HvPoint aim = { HV_MAP_UNITS (200), HV_MAP_UNITS (230) };

  world->shot_count = 1;
  world->step = 5;
  for (int weapon = HV_WEAPON_DIRECT; weapon <= HV_WEAPON_MISSILE; weapon++)
    {
      *(HvShot *) (world->units + world->unit_count) = (HvShot){
        .from = gun->at,
        .aim = aim,
        .at = hv_point_between (gun->at, aim, 1, 2),
        .weapon = weapon,
        .shooter = slot_of (fixture, gun),
        .target = HV_NONE,
        .lands_at = 10,
      };
      fixture->sitting->frame.viewer = HV_ATTACKER;

      guint seen = vertices_in (fixture, HV_VEIL_AIR);

      g_assert_cmpuint (count_of (fixture, HV_MODEL_MISSILE), ==, weapon == HV_WEAPON_MISSILE);
      fixture->sitting->frame.viewer = HV_DEFENDER;
      g_assert_cmpuint (seen, >, vertices_in (fixture, HV_VEIL_AIR));
    }
}

static void
test_danger_shows_only_to_its_own_side (const Fixture *fixture)
{
  HvUnit *tank = enter (fixture, HV_ATTACKER, HV_TANK, 200, 130);
  HvFrame *frame = &fixture->sitting->frame;

  sitting_reveal (fixture->sitting, slot_of (fixture, tank));
  frame->layers = HV_LAYER_DANGER;
  g_assert_cmpuint (vertices_in (fixture, HV_VEIL_SCREEN), ==, 0);
  tank->shelled_at = 0;
  g_assert_cmpuint (vertices_in (fixture, HV_VEIL_SCREEN), >, 0);
  frame->viewer = HV_DEFENDER;
  g_assert_cmpuint (vertices_in (fixture, HV_VEIL_SCREEN), ==, 0);
}

static char *
digest (const Sitting *sitting)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  g_auto (HvStage) stage = { 0 };

  hv_stage_init (&stage);
  set (&stage, sitting);
  for (int model = 0; model < HV_MODEL_COUNT; model++)
    g_checksum_update (checksum, (guchar *) stage.instances[HV_MOVING][model]->data,
                       (gssize) (stage.instances[HV_MOVING][model]->len * sizeof (HvInstance)));
  for (int veil = 0; veil < HV_VEIL_COUNT; veil++)
    g_checksum_update (checksum, (guchar *) stage.veils[veil]->data,
                       (gssize) (stage.veils[veil]->len * sizeof (HvVeilVertex)));
  return g_strdup (g_checksum_get_string (checksum));
}

/* Takes away the enemies that the side does not see, and the enemy's stock, cargo and work. */
static void
erase_secrets (Sitting *sitting, int side)
{
  HvWorld *world = sitting->world;

  memset (&world->ledgers[hv_enemy_of (side)], 0, sizeof (HvLedger));
  for (int32_t crossing = 0; crossing < world->crossing_count; crossing++)
    world->crossings[crossing].work[hv_enemy_of (side)] = (HvWork){ 0 };
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    if (world->units[slot].side != side)
      {
        world->units[slot].cargo = 0;
        world->units[slot].shelled_at = HV_NONE;
        if (!hv_unit_is_visible_to (sitting->frame.setup, world, slot, side))
          world->units[slot].life = HV_ABSENT;
      }
}

static bool
secrets_show (Sitting *sitting, int side, int viewer)
{
  sitting->frame.viewer = viewer;

  g_autofree char *before = digest (sitting);

  erase_secrets (sitting, side);

  g_autofree char *after = digest (sitting);

  sitting_advance (sitting, 0);
  return !g_str_equal (before, after);
}

static void
test_side_views_leak_nothing (const Fixture *fixture)
{
  Sitting *sitting = fixture->sitting;

  sitting->frame.camera = hv_camera_preset (HV_CAMERA_WHOLE_MAP, sitting->map, wide);
  sitting->frame.layers = HV_LAYER_SUPPLY | HV_LAYER_MARKERS | HV_LAYER_DANGER;
  for (int look = 0; look < 40 && sitting_advance (sitting, 131); look++)
    for (int side = 0; side < HV_SIDE_COUNT; side++)
      {
        sitting->frame.selected = look * 7 % sitting->world->unit_count;
        g_assert_false (secrets_show (sitting, side, side));
        g_assert_true (secrets_show (sitting, side, HV_NONE));
      }
}

typedef struct
{
  const char *path;
  void (*check) (const Fixture *fixture);
} Case;

static void
run_on_empty_field (gconstpointer data)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", wide);
  g_auto (HvStage) stage = { 0 };

  hv_stage_init (&stage);
  sitting_clear_field (sitting);
  ((const Case *) data)->check (&(Fixture){ sitting, &stage });
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { "/render/stage/hulls-fill-their-footprints", test_hulls_fill_their_footprints },
    { "/render/stage/drawn-land-is-the-engines", test_drawn_land_is_the_engines },
    { "/render/stage/turrets-swing-to-their-targets", test_turrets_swing_to_their_targets },
    { "/render/stage/hulls-sit-on-the-slope", test_hulls_sit_on_the_slope },
    { "/render/stage/aircraft-bank-into-turns", test_aircraft_bank_into_turns },
    { "/render/stage/squads-thin-with-losses", test_squads_thin_with_losses },
    { "/render/stage/wrecks-stay-and-smoulder", test_wrecks_stay_and_smoulder },
    { "/render/stage/a-blast-shows-only-to-who-knows", test_a_blast_shows_only_to_who_knows },
    { "/render/stage/a-shot-shows-if-its-shooter-does", test_a_shot_shows_if_its_shooter_does },
    { "/render/stage/danger-shows-only-to-its-own-side", test_danger_shows_only_to_its_own_side },
    { "/render/stage/side-views-leak-nothing", test_side_views_leak_nothing },
  };

  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < HV_COUNT_OF (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], run_on_empty_field);
  return g_test_run ();
}
