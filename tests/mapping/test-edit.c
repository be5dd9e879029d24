/* The edits and tools that change a map. */
#include "formats/map-file.h"
#include "formats/shipped.h"
#include "helpers/helpers.h"
#include "mapping/edit/properties.h"
#include "mapping/edit/tools.h"
#include "mapping/starter.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })
#define NTH(kind_, index_) ((HvFeature){ .kind = HV_FEATURE_##kind_, .index = (index_) })
#define POST(side, kind, index) ((HvFeature){ HV_FEATURE_POST, side, HV_POSTS_##kind, index })
#define BUNKER(index) POST (HV_DEFENDER, BUNKERS, index)
#define REACH HV_MAP_UNITS (6)

#define assert_at(spec, feature, east, north)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (hv_feature_get_place (spec, feature).x, ==, HV_MAP_UNITS (east));             \
    g_assert_cmpint (hv_feature_get_place (spec, feature).y, ==, HV_MAP_UNITS (north));            \
  }                                                                                                \
  G_STMT_END

static HvMapSpec *
new_valley (void)
{
  return g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP)), sizeof (HvMapSpec));
}

static guint
count_problems (const HvMapSpec *spec)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  return hv_shared_map_get_problems (map)->len;
}

static int32_t
height_at (const HvMapSpec *spec, HvPoint at)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  return hv_map_terrain_height (hv_shared_map_get_built (map), at);
}

static HvFeature
stroke (HvMapSpec *spec, HvTool tool, HvFeature selected, HvPoint from, HvPoint to)
{
  const HvGrip grip = { tool, selected, REACH, HV_MAP_UNITS (20), FALSE };
  g_autoptr (HvToolStroke) held = hv_tool_press (spec, &grip, from);

  hv_tool_drag (held, to);
  return hv_tool_stroke_get_feature (held);
}

static void
test_drag (void)
{
  g_autofree HvMapSpec *spec = new_valley ();

  spec->sides[HV_DEFENDER].fort_count = 0;
  g_assert_cmpint (stroke (spec, HV_TOOL_DEPLOY, HV_NO_FEATURE, AT (164, 236), AT (100, 100)).kind,
                   ==, HV_FEATURE_NONE);
  stroke (spec, HV_TOOL_DEPLOY, HV_NO_FEATURE, AT (164, 237), AT (165, 238));
  assert_at (spec, BUNKER (0), 164, 243);
  stroke (spec, HV_TOOL_DEPLOY, HV_NO_FEATURE, AT (164, 237), AT (154, 237));
  assert_at (spec, BUNKER (0), 154, 243);

  /* Its knob is three reaches to the south. */
  stroke (spec, HV_TOOL_DEPLOY, BUNKER (0), AT (154, 225), AT (190, 243));
  assert_at (spec, BUNKER (0), 154, 243);
  g_assert_cmpint (hv_property_get (HV_PROPERTY_FACING, spec, BUNKER (0)), ==, 90);

  g_assert_cmpint (hv_pick_feature (spec, HV_PLAN_DEPLOYMENT, spec->bridgehead, REACH).kind, ==,
                   HV_FEATURE_BRIDGEHEAD);
  hv_edit_move (spec, BUNKER (0), AT (-30, 900));
  assert_at (spec, BUNKER (0), 0, 399);
}

static void
test_line_keeps_formation (void)
{
  g_autofree HvMapSpec *spec = new_valley ();

  hv_edit_move_all (spec, POST (HV_DEFENDER, GUNS, 0), AT (170, 395));
  assert_at (spec, POST (HV_DEFENDER, GUNS, 6), 174, 399);
  assert_at (spec, POST (HV_DEFENDER, GUNS, 0), 170, 385);
  assert_at (spec, POST (HV_ATTACKER, GUNS, 0), 178, 80);
}

static void
test_list_limits (void)
{
  g_autofree HvMapSpec *spec = new_valley ();

  g_assert_true (hv_feature_equal (hv_edit_duplicate (spec, BUNKER (0)), BUNKER (6)));
  assert_at (spec, BUNKER (1), 236, 243);
  while (hv_edit_can_duplicate (spec, BUNKER (0)))
    hv_edit_duplicate (spec, BUNKER (0));
  g_assert_cmpint (hv_feature_count_like (spec, BUNKER (0)), ==, HV_MAX_POSTS);
  g_assert_cmpint (hv_edit_duplicate (spec, BUNKER (0)).kind, ==, HV_FEATURE_NONE);
  while (hv_edit_can_remove (spec, BUNKER (0)))
    hv_edit_remove (spec, BUNKER (0));
  g_assert_cmpint (hv_feature_count_like (spec, BUNKER (0)), ==, 1);

  g_assert_false (hv_edit_can_remove (spec, NTH (RIVER, 0)));
  g_assert_true (hv_edit_can_remove (spec, NTH (RIVER, 1)));
  g_assert_false (hv_edit_can_remove (spec, NTH (RIVER, spec->river.count - 1)));
  g_assert_false (hv_edit_can_remove (spec, NTH (OBJECTIVE, 0)));
}

static void
test_full_map_says_so (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  const HvGrip grip = { .tool = HV_TOOL_BUILDING, .reach = REACH };

  while (spec->building_count < HV_MAX_FEATURES - 1)
    hv_edit_add_building (spec, AT (20, 20));

  g_autoptr (HvToolStroke) last = hv_tool_press (spec, &grip, AT (30, 30));
  g_autoptr (HvToolStroke) over = hv_tool_press (spec, &grip, AT (40, 40));

  g_assert_null (hv_tool_stroke_get_refusal (last));
  assert_contains (hv_tool_stroke_get_refusal (over), "no room");
  g_assert_cmpint (spec->building_count, ==, HV_MAX_FEATURES);
}

static void
test_junction_takes_its_ways (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  const int32_t roads = spec->road_count;

  hv_edit_remove (spec, NTH (NODE, spec->crossings[0].south_node));
  g_assert_cmpint (spec->road_count, ==, roads - 1);
  g_assert_cmpint (spec->crossing_count, ==, 4);
  g_assert_cmpstr (spec->nodes[spec->crossings[0].south_node].name, ==, "station south");
  g_assert_cmpuint (count_problems (spec), ==, 0);
}

static void
test_roads_meet (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  const int32_t roads = spec->road_count, nodes = spec->node_count;

  g_assert_cmpstr (spec->nodes[hv_edit_add_junction (spec, AT (206, 50), REACH).index].name, ==,
                   "south depot");
  hv_edit_add_junction (spec, AT (207, 80), REACH);
  g_assert_cmpint (spec->road_count, ==, roads);
  hv_edit_add_junction (spec, AT (205, 95), REACH);
  g_assert_cmpint (spec->road_count, ==, roads + 1);
  g_assert_cmpint (spec->node_count, ==, nodes + 2);
}

static void
test_road_makes_bare_land_playable (void)
{
  for (int32_t seed = 1; seed <= 8; seed++)
    {
      g_autofree HvMapSpec *spec = hv_map_spec_new_starter (400, 400, seed, HV_STARTER_BARE);
      const HvPost *south = spec->sides[HV_ATTACKER].sites, *north = spec->sides[HV_DEFENDER].sites;
      const HvPoint stops[] = {
        south[HV_SITE_RAILHEAD].at,      south[HV_SITE_DEPOT].at,
        south[HV_SITE_FORWARD_POINT].at, spec->bridgehead,
        north[HV_SITE_FORWARD_POINT].at, north[HV_SITE_DEPOT].at,
        north[HV_SITE_RAILHEAD].at,
      };
      HvFeature last = HV_NO_FEATURE;

      g_assert_cmpuint (count_problems (spec), >, 0);
      for (gsize i = 0; i < G_N_ELEMENTS (stops); i++)
        {
          HvPoint beside = hv_point_add (stops[i], AT (-22, 0));

          last = stroke (spec, HV_TOOL_ROAD, last, beside, beside);
        }
      g_assert_cmpint (spec->crossing_count, ==, 1);
      g_assert_true (hv_role_is_bridge (spec->crossings[0].role));
      g_assert_cmpuint (count_problems (spec), ==, 0);
    }
}

static void
test_road_uses_a_crossing_nearby (void)
{
  g_autofree HvMapSpec *spec = new_valley ();

  stroke (spec, HV_TOOL_TRACK, HV_NO_FEATURE, AT (113, 135), AT (113, 250));
  g_assert_cmpint (spec->crossing_count, ==, 5);
  stroke (spec, HV_TOOL_TRACK, HV_NO_FEATURE, AT (109, 110), AT (109, 270));
  g_assert_cmpint (spec->crossing_count, ==, 6);
  g_assert_cmpint (spec->crossings[5].role, ==, HV_END_FORD);
}

static void
test_two_bridges_are_a_pair (void)
{
  g_autofree HvMapSpec *spec = hv_map_spec_new_starter (400, 400, 1, HV_STARTER_BARE);

  hv_edit_add_crossing (spec, HV_MAP_UNITS (330), TRUE);
  g_assert_cmpint (spec->crossings[0].role, ==, HV_EAST_BRIDGE);
  hv_edit_add_crossing (spec, HV_MAP_UNITS (370), TRUE);
  g_assert_cmpint (spec->crossings[0].role, ==, HV_WEST_BRIDGE);
  g_assert_cmpint (spec->crossings[1].role, ==, HV_EAST_BRIDGE);
}

static void
test_crossings_follow_the_river (void)
{
  g_autofree HvMapSpec *spec = new_valley ();

  stroke (spec, HV_TOOL_RIVER, HV_NO_FEATURE, AT (100, 176), AT (170, 176));
  g_assert_cmpint (hv_river_y_at (&spec->river, HV_MAP_UNITS (135)), ==, HV_MAP_UNITS (176));
  assert_at (spec, NTH (CROSSING, 0), 135, 176);
  assert_at (spec, NTH (CROSSING, 1), 265, 186);

  hv_property_set (HV_PROPERTY_RIVER_WIDTH, spec, HV_NO_FEATURE, 40 * HV_PROPERTY_TENTHS);
  assert_at (spec, NTH (NODE, spec->crossings[0].north_node), 135, 208);

  hv_edit_move (spec, NTH (RIVER, 1), AT (390, 200));
  g_assert_cmpint (spec->river.points[1].x, ==, spec->river.points[2].x - HV_MAP_UNIT);
  hv_edit_move (spec, NTH (RIVER, 0), AT (20, 200));
  assert_at (spec, NTH (RIVER, 0), 0, 200);
}

static void
test_waypoint_bends_the_nearest_leg (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  HvFeature before = hv_edit_add_waypoint (spec, AT (40, 140));
  HvFeature beyond = hv_edit_add_waypoint (spec, AT (345, 236));

  g_assert_true (hv_feature_equal (before, (HvFeature){ HV_FEATURE_APPROACH, 0, 2, 1 }));
  g_assert_true (hv_feature_equal (beyond, (HvFeature){ HV_FEATURE_ONWARD, 0, 3, 0 }));
  assert_at (spec, beyond, 345, 236);
}

static void
test_brush (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  const int32_t middle = height_at (spec, AT (200, 80)), rim = height_at (spec, AT (224, 80));

  hv_edit_raise (spec, (HvCircle){ AT (200, 80), HV_MAP_UNITS (20) }, HV_MAP_UNITS (5));
  g_assert_cmpint (hv_abs (height_at (spec, AT (200, 80)) - middle - HV_MAP_UNITS (5)), <,
                   HV_MAP_UNIT / 16);
  g_assert_cmpint (height_at (spec, AT (224, 80)), ==, rim);
  stroke (spec, HV_TOOL_LOWER, HV_NO_FEATURE, AT (200, 80), AT (200, 80));
  g_assert_cmpint (height_at (spec, AT (200, 80)), <, middle + HV_MAP_UNITS (4));
}

static void
test_sharp_bend (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  g_autoptr (HvSharedMap) before = hv_shared_map_new (spec);

  hv_edit_move (spec, NTH (RIVER, 5), AT (200, 125));

  g_autoptr (HvSharedMap) after = hv_shared_map_new (spec);

  for (int x = 160; x <= 240; x++)
    g_assert_cmpint (hv_map_terrain_height (hv_shared_map_get_built (after), AT (x, 280)), ==,
                     hv_map_terrain_height (hv_shared_map_get_built (before), AT (x, 280)));
}

static void
test_woods (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  const HvGrip axe = { HV_TOOL_WOOD, HV_NO_FEATURE, REACH, HV_MAP_UNITS (4), TRUE };
  const int32_t woods = spec->wood_count;

  /* The first wood has a radius of 32 about (70, 278). */
  stroke (spec, HV_TOOL_WOOD, HV_NO_FEATURE, AT (95, 278), AT (95, 278));
  hv_tool_stroke_free (hv_tool_press (spec, &axe, AT (103, 278)));
  g_assert_cmpint (spec->wood_count, ==, woods);
  stroke (spec, HV_TOOL_WOOD, HV_NO_FEATURE, AT (96, 278), AT (96, 278));
  g_assert_cmpint (spec->wood_count, ==, woods + 1);
  hv_tool_stroke_free (hv_tool_press (spec, &axe, AT (102, 278)));
  g_assert_cmpint (spec->wood_count, ==, woods - 1);
}

static void
test_no_hidden_hole (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  const HvCircle circle = { AT (60, 72), HV_MAP_UNITS (20) };

  hv_edit_raise (spec, circle, HV_MAP_UNITS (-50));

  const int32_t bottom = height_at (spec, circle.centre);

  g_assert_cmpint (bottom, <, HV_MAP_UNIT / 2);
  hv_edit_raise (spec, circle, HV_MAP_UNIT);
  g_assert_cmpint (hv_abs (height_at (spec, circle.centre) - bottom - HV_MAP_UNIT), <,
                   HV_MAP_UNIT / 16);
}

static void
test_picture_replaces_the_hills (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  g_autofree HvHeights *ramp = g_new0 (HvHeights, 1);

  ramp->columns = ramp->rows = 2;
  ramp->hundredths[0][1] = ramp->hundredths[1][1] = HV_HEIGHT_OF_WHITE;
  hv_edit_set_heights (spec, ramp, HV_MAP_UNITS (40));
  for (int pass = 0; pass < 2; pass++)
    {
      g_assert_cmpint (hv_abs (height_at (spec, AT (100, 60)) - HV_DECK_HEIGHT - HV_MAP_UNITS (10)),
                       <, HV_MAP_UNIT / 16);
      /* A brush elsewhere makes the lattice finer, and keeps its shape. */
      hv_edit_raise (spec, (HvCircle){ AT (300, 300), HV_MAP_UNITS (10) }, HV_MAP_UNIT);
    }
}

static void
test_names (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  g_autoptr (GString) umlauts = g_string_new (NULL);

  hv_property_set_name (spec, NTH (PLACE, 0), "  ");
  g_assert_cmpstr (spec->places[0].name, ==, "Halden");
  for (int i = 0; i < HV_NAME_SIZE; i++)
    g_string_append (umlauts, "ä");
  hv_property_set_name (spec, NTH (PLACE, 0), umlauts->str);
  g_assert_cmpuint (strlen (spec->places[0].name), ==, HV_NAME_SIZE - 2);
}

static void
test_holders (void)
{
  g_autofree HvMapSpec *spec = new_valley ();
  HvParams params;

  hv_params_init (&params);
  for (int32_t bunkers = 2; bunkers <= 3; bunkers++)
    {
      params.side[HV_DEFENDER].bunkers = bunkers;
      g_assert_cmpint (
          hv_post_holders (spec, &params, HV_DEFENDER, (HvPostNumber){ HV_POSTS_BUNKERS, 2 }).count,
          ==, bunkers - 2);
    }
  for (int32_t tanks = 4; tanks <= 5; tanks++)
    {
      params.side[HV_DEFENDER].tanks = tanks;
      g_assert_cmpint (hv_feature_get_unit_type (spec, &params, POST (HV_DEFENDER, SUPPORT, 5)), ==,
                       tanks == 5 ? HV_TANK : HV_IFV);
    }
}

static HvPoint
draw_point (GRand *dice, const HvMapSpec *spec)
{
  return (HvPoint){
    g_rand_int_range (dice, HV_MAP_UNITS (-40), HV_MAP_UNITS (spec->width + 40)),
    g_rand_int_range (dice, HV_MAP_UNITS (-40), HV_MAP_UNITS (spec->height + 40)),
  };
}

static void
change_one (GRand *dice, HvMapSpec *spec, HvFeature feature)
{
  HvProperty property = g_rand_int_range (dice, 0, HV_PROPERTY_COUNT);

  if (hv_property_applies (property, feature))
    {
      HvKeyInfo limits = hv_property_describe (property, spec, feature);

      hv_property_set (property, spec, feature,
                       g_rand_int_range (dice, limits.min - 2, MIN (limits.max, 9999) + 3));
    }
  else if (g_rand_boolean (dice) && hv_edit_can_remove (spec, feature))
    hv_edit_remove (spec, feature);
  else if (g_rand_boolean (dice) && hv_edit_can_duplicate (spec, feature))
    hv_edit_duplicate (spec, feature);
  else if (feature.kind != HV_FEATURE_NONE)
    hv_edit_move_all (spec, feature, draw_point (dice, spec));
}

static void
edit_at_random (GRand *dice, HvMapSpec *spec)
{
  g_autoptr (GArray) features = hv_features_list (spec);
  HvFeature feature =
      g_array_index (features, HvFeature, g_rand_int_range (dice, 0, features->len));
  HvPoint from =
      g_rand_boolean (dice) ? hv_feature_get_place (spec, feature) : draw_point (dice, spec);

  if (g_rand_boolean (dice))
    feature = stroke (spec, g_rand_int_range (dice, 0, HV_TOOL_COUNT), feature, from,
                      g_rand_boolean (dice) ? from : draw_point (dice, spec));
  g_assert_true (feature.kind == HV_FEATURE_NONE || hv_feature_exists (spec, feature));
  change_one (dice, spec, feature);
}

static void
assert_survives_saving (const HvMapSpec *spec)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autofree char *json = hv_map_to_json (map);
  g_autoptr (GBytes) bytes = g_bytes_new_static (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvSharedMap) opened = hv_map_parse (bytes, "edited", &error);

  g_assert_no_error (error);
  g_assert_true (hv_shared_map_equal (map, opened));
}

static void
test_any_edits_survive_saving (void)
{
  for (guint32 seed = 1; seed <= 12; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autofree HvMapSpec *spec =
          seed % 3 == 0 ? new_valley ()
                        : hv_map_spec_new_starter (300 + 13 * (int32_t) seed, 320, (int32_t) seed,
                                                   seed % 2 ? HV_STARTER_BARE : HV_STARTER_VALLEY);

      for (int edit = 1; edit <= 400; edit++)
        {
          edit_at_random (dice, spec);
          if (edit % 50 == 0)
            assert_survives_saving (spec);
        }
      g_assert_cmpuint (count_problems (spec), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mapping/edit/a-drag-moves-or-turns-what-is-in-reach", test_drag);
  g_test_add_func ("/mapping/edit/a-line-keeps-its-formation-at-the-edge",
                   test_line_keeps_formation);
  g_test_add_func ("/mapping/edit/lists-keep-their-limits", test_list_limits);
  g_test_add_func ("/mapping/edit/a-full-map-says-so", test_full_map_says_so);
  g_test_add_func ("/mapping/edit/a-junction-takes-its-ways-with-it", test_junction_takes_its_ways);
  g_test_add_func ("/mapping/edit/a-road-joins-what-is-in-reach", test_roads_meet);
  g_test_add_func ("/mapping/edit/one-road-makes-bare-land-playable",
                   test_road_makes_bare_land_playable);
  g_test_add_func ("/mapping/edit/a-road-uses-a-crossing-nearby", test_road_uses_a_crossing_nearby);
  g_test_add_func ("/mapping/edit/two-bridges-are-west-and-east", test_two_bridges_are_a_pair);
  g_test_add_func ("/mapping/edit/crossings-follow-the-river", test_crossings_follow_the_river);
  g_test_add_func ("/mapping/edit/a-waypoint-bends-the-nearest-leg",
                   test_waypoint_bends_the_nearest_leg);
  g_test_add_func ("/mapping/edit/a-brush-stays-within-its-circle", test_brush);
  g_test_add_func ("/mapping/edit/lowering-stops-at-the-water-table", test_no_hidden_hole);
  g_test_add_func ("/mapping/edit/woods-are-planted-once-and-felled", test_woods);
  g_test_add_func ("/mapping/edit/a-sharp-bend-leaves-distant-ground-alone", test_sharp_bend);
  g_test_add_func ("/mapping/edit/a-picture-replaces-the-hills", test_picture_replaces_the_hills);
  g_test_add_func ("/mapping/edit/names-are-cut-between-characters", test_names);
  g_test_add_func ("/mapping/edit/posts-know-their-holders", test_holders);
  g_test_add_func ("/mapping/edit/any-edits-survive-saving", test_any_edits_survive_saving);
  return g_test_run ();
}
