/* Forts and entry points: placing them, picking them, and the warnings about them. */
#include "formats/shipped.h"
#include "helpers/helpers.h"
#include "mapping/edit/properties.h"
#include "mapping/edit/tools.h"
#include "mapping/forts.h"
#include "mapping/problems.h"
#include "mapping/starter.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })
#define FORT(side, index) ((HvFeature){ HV_FEATURE_FORT, side, 0, index })
#define POST(side, kind, index) ((HvFeature){ HV_FEATURE_POST, side, HV_POSTS_##kind, index })
#define REACH HV_MAP_UNITS (6)

/* The default map without its forts, and the default parameters with fortification on. */
typedef struct
{
  HvMapSpec spec;
  HvParams params;
} Scene;

static void
set_up (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  scene->spec = *hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP));
  hv_params_init (&scene->params);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      scene->params.side[side].fortification = 1;
      while (hv_edit_can_remove (&scene->spec, FORT (side, 0)))
        hv_edit_remove (&scene->spec, FORT (side, 0));
    }
}

static HvFeature
stroke (Scene *scene, HvGrip grip, HvPoint from, HvPoint to)
{
  grip.reach = REACH;

  g_autoptr (HvToolStroke) held = hv_tool_press (&scene->spec, &grip, from);

  hv_tool_drag (held, to);
  return hv_tool_stroke_get_feature (held);
}

static HvFeature
click (Scene *scene, HvTool tool, HvPoint at)
{
  return stroke (scene, (HvGrip){ .tool = tool }, at, at);
}

static gboolean
is_at (const Scene *scene, HvFeature feature, HvPoint at)
{
  return hv_point_equal (hv_feature_get_place (&scene->spec, feature), at);
}

static void
test_tool (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  const HvGrip free_hand = { .tool = HV_TOOL_FORT, .is_alternate = TRUE };

  g_assert_true (
      hv_feature_equal (click (scene, HV_TOOL_FORT, AT (62, 260)), FORT (HV_DEFENDER, 0)));
  g_assert_true (is_at (scene, FORT (HV_DEFENDER, 0), AT (62, 254)));
  g_assert_cmpint (hv_property_get (HV_PROPERTY_FACING, &scene->spec, FORT (HV_DEFENDER, 0)), ==,
                   180);

  click (scene, HV_TOOL_FORT, AT (60, 254));
  g_assert_cmpint (scene->spec.sides[HV_DEFENDER].fort_count, ==, 1);
  g_assert_true (is_at (scene, click (scene, HV_TOOL_FORT, AT (62, 261)), AT (62, 261)));
  g_assert_true (
      is_at (scene, stroke (scene, free_hand, AT (338, 258), AT (338, 258)), AT (338, 258)));

  stroke (scene, (HvGrip){ .tool = HV_TOOL_FORT }, AT (50, 50), AT (90, 50));
  g_assert_true (is_at (scene, FORT (HV_ATTACKER, 0), AT (50, 50)));
  g_assert_cmpint (hv_property_get (HV_PROPERTY_FACING, &scene->spec, FORT (HV_ATTACKER, 0)), ==,
                   90);
}

static void
test_limits (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  const HvFeature first = FORT (HV_ATTACKER, 0);

  for (int i = 0; i < HV_MAX_FORTS; i++)
    g_assert_cmpint (hv_edit_add_fort (&scene->spec, AT (10 * i, 20)).index, ==, i);
  g_assert_cmpint (click (scene, HV_TOOL_FORT, AT (350, 50)).kind, ==, HV_FEATURE_NONE);
  g_assert_cmpint (click (scene, HV_TOOL_FORT, AT (350, 350)).kind, ==, HV_FEATURE_FORT);

  hv_property_set (HV_PROPERTY_LEVEL, &scene->spec, first, HV_MAX_FORT_LEVEL + 1);
  g_assert_cmpint (hv_fort_get (&scene->spec, first)->level, ==, HV_MAX_FORT_LEVEL);
  hv_property_set (HV_PROPERTY_LEVEL, &scene->spec, first, 0);
  g_assert_cmpint (hv_fort_get (&scene->spec, first)->level, ==, 1);
}

static void
test_picking (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  const HvFeature fort = hv_edit_add_fort (&scene->spec, AT (62, 254));
  const HvFeature post = POST (HV_DEFENDER, INFANTRY, 4);
  const HvGrip holding_fort = { .tool = HV_TOOL_DEPLOY, .selected = fort };

  g_assert_true (hv_feature_equal (click (scene, HV_TOOL_DEPLOY, AT (62, 254)), post));
  g_assert_true (hv_feature_equal (stroke (scene, holding_fort, AT (62, 254), AT (62, 254)), post));
  g_assert_true (hv_feature_equal (click (scene, HV_TOOL_DEPLOY, AT (62, 243)), fort));
  g_assert_true (hv_feature_equal (click (scene, HV_TOOL_DEPLOY, AT (62, 263)), fort));
  g_assert_cmpint (click (scene, HV_TOOL_DEPLOY, AT (62, 265)).kind, ==, HV_FEATURE_NONE);

  /* Its knob is two reaches beyond its face. */
  stroke (scene, holding_fort, AT (62, 234), AT (20, 254));
  g_assert_cmpint (hv_property_get (HV_PROPERTY_FACING, &scene->spec, fort), ==, 270);
  stroke (scene, holding_fort, AT (70, 254), AT (70, 274));
  g_assert_true (is_at (scene, fort, AT (62, 274)));
  g_assert_true (is_at (scene, post, AT (62, 254)));
}

static void
test_entries (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  g_assert_true (
      hv_feature_equal (click (scene, HV_TOOL_ENTRY, AT (30, 30)), POST (HV_ATTACKER, ENTRY, 6)));
  g_assert_true (
      hv_feature_equal (click (scene, HV_TOOL_ENTRY, AT (30, 370)), POST (HV_DEFENDER, ENTRY, 4)));
  while (hv_edit_can_remove (&scene->spec, POST (HV_DEFENDER, ENTRY, 0)))
    hv_edit_remove (&scene->spec, POST (HV_DEFENDER, ENTRY, 0));
  g_assert_true (is_at (scene, POST (HV_DEFENDER, ENTRY, 0), AT (30, 370)));
}

/* `expected` is part of the only warning, or NULL if there is to be none. */
static void
assert_warns (const Scene *scene, const char *expected)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (&scene->spec);
  g_autoptr (GArray) warnings =
      hv_map_find_warnings (hv_shared_map_get_built (map), &scene->params);

  for (guint i = 0; i < warnings->len; i++)
    g_test_message ("%s", g_array_index (warnings, HvProblem, i).text);
  g_assert_cmpuint (hv_shared_map_get_problems (map)->len, ==, 0);
  g_assert_cmpuint (warnings->len, ==, expected != NULL);
  if (expected != NULL)
    assert_contains (g_array_index (warnings, HvProblem, 0).text, expected);
}

static void
test_warnings (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  const HvFeature fort = hv_edit_add_fort (&scene->spec, AT (62, 262));

  assert_warns (scene, NULL);
  scene->params.side[HV_DEFENDER].infantry = 4;
  assert_warns (scene, "Granite fort 1 at (62, 262) has no holder");
  scene->params.side[HV_DEFENDER].infantry = 5;
  hv_edit_move (&scene->spec, fort, AT (62, 263));
  assert_warns (scene, "has no holder");
  scene->params.side[HV_DEFENDER].fortification = 0;
  assert_warns (scene, NULL);

  hv_edit_move (&scene->spec, fort, scene->spec.river.points[2]);
  assert_warns (scene, "is in the river");
  hv_edit_move (&scene->spec, fort, AT (140, 118));
  assert_warns (scene, "is on the wrong bank; move it north");
  hv_edit_move (&scene->spec, fort, AT (246, 290));
  assert_warns (scene, "is inside Building");
}

static void
test_given_forts (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    {
      scene->spec = *hv_shared_map_get_spec (hv_shipped_map (*id));
      g_assert_cmpint (scene->spec.sides[HV_ATTACKER].fort_count, ==, 3);
      g_assert_cmpint (scene->spec.sides[HV_DEFENDER].fort_count, ==, 9);
      assert_warns (scene, NULL);
    }
  for (int32_t seed = 0; seed < 6; seed++)
    {
      g_autofree HvMapSpec *spec =
          hv_map_spec_new_starter (HV_MIN_STARTER_SIZE + 60 * seed, 400, seed, HV_STARTER_VALLEY);

      scene->spec = *spec;
      g_assert_cmpint (spec->sides[HV_ATTACKER].fort_count, >, 0);
      g_assert_cmpint (spec->sides[HV_DEFENDER].fort_count, >, 0);
      assert_warns (scene, NULL);
    }
}

static void
assert_explains (const Scene *scene, const char *expected)
{
  g_autofree char *text = hv_fort_explain (&scene->spec, &scene->params, FORT (HV_DEFENDER, 0));

  assert_contains (text, expected);
}

static void
test_explanation (Scene *scene, G_GNUC_UNUSED gconstpointer data)
{
  hv_edit_add_fort (&scene->spec, AT (164, 243));
  assert_explains (scene, "It stands when the battle starts. It is held from Granite bunker 1.");
  scene->params.side[HV_DEFENDER].bunkers = 0;
  assert_explains (scene, "No unit starts inside it.");
  scene->params.side[HV_DEFENDER].fort_level = 7;
  assert_explains (scene, "It stands at level 7");
  scene->params.side[HV_DEFENDER].fortification = 0;
  assert_explains (scene, "Dormant");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Scene *scene, gconstpointer data);
  } tests[] = {
    { "/mapping/forts/the-tool-fortifies-a-post-in-reach-once", test_tool },
    { "/mapping/forts/their-number-and-level-keep-their-limits", test_limits },
    { "/mapping/forts/the-ring-is-the-forts-and-the-middle-the-posts", test_picking },
    { "/mapping/forts/an-entry-point-goes-last-on-its-bank", test_entries },
    { "/mapping/forts/a-useless-one-is-a-warning-and-no-problem", test_warnings },
    { "/mapping/forts/those-of-shipped-and-starter-maps-are-held", test_given_forts },
    { "/mapping/forts/each-says-whether-it-stands-and-who-holds-it", test_explanation },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Scene, NULL, set_up, tests[i].run, NULL);
  return g_test_run ();
}
