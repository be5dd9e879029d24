/* Each test edits Brook, a bare map 200 square. Its river is 12 wide along y = 100, with bridges at
 * x = 60 and 140 whose spans reach from y = 91 to 109. */
#include "formats/map-file.h"
#include "formats/shipped.h"
#include "helpers/helpers.h"
#include "study/batch.h"
#include "study/playable.h"

#define U(units) ((int32_t) ((units) *HV_MAP_UNIT))
#define AT(x, y) ((HvPoint){ U (x), U (y) })

enum
{
  SOUTH_HUB, /* (100, 20) */
  OLD_SOUTH, /* (60, 84) */
  OLD_NORTH, /* (60, 116) */
  NEW_SOUTH, /* (140, 84) */
  NEW_NORTH, /* (140, 116) */
  NORTH_HUB, /* (100, 180) */
};

static HvMapSpec *spec;
static HvProblem last; /* what assert_problem () found, without its text */

static void
reset (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1.map.json", NULL));
  g_autoptr (HvSharedMap) map = hv_map_load (file, NULL, NULL);

  *spec = *hv_shared_map_get_spec (map);
}

/* All their texts, a line each. */
static char *
list_problems (void)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  const GArray *problems = hv_shared_map_get_problems (map);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      last = g_array_index (problems, HvProblem, i);
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", last.text);
    }
  last.text = NULL;
  return g_string_free (text, FALSE);
}

#define assert_playable()                                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = list_problems ();                                                     \
    g_assert_cmpstr (found, ==, "");                                                               \
  }                                                                                                \
  G_STMT_END

/* There is just one, and it matches the glob. */
#define assert_problem(pattern)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = list_problems ();                                                     \
    if (!g_pattern_match_simple (pattern, found) || strchr (found, '\n') != NULL)                  \
      g_assert_cmpstr (found, ==, pattern);                                                        \
  }                                                                                                \
  G_STMT_END

static HvPoint *
post (HvSide side, HvPostKind kind)
{
  return &spec->sides[side].posts[kind].posts[0].at;
}

static HvPoint *
site (HvSide side, HvSiteKind kind)
{
  return &spec->sides[side].sites[kind].at;
}

static void
build (double west, double south, double east, double north)
{
  spec->buildings[spec->building_count++] = (HvBuilding){
    { AT ((west + east) / 2, (south + north) / 2), U (east - west), U (north - south), 0 },
    U (5),
    HV_BUILDING_BARN,
  };
}

/* A yard 24 across, with a gap in the middle of its east wall. */
static void
wall_in (double x, double y, double gap)
{
  build (x - 13, y - 13, x + 13, y - 12);
  build (x - 13, y + 12, x + 13, y + 13);
  build (x - 13, y - 13, x - 12, y + 13);
  build (x + 12, y - 13, x + 13, y - gap / 2);
  build (x + 12, y + gap / 2, x + 13, y + 13);
}

static int32_t
add_node (HvPoint at)
{
  g_snprintf (spec->nodes[spec->node_count].name, HV_NAME_SIZE, "n%d", spec->node_count);
  spec->nodes[spec->node_count].at = at;
  return spec->node_count++;
}

static void
add_track (int32_t from, int32_t to)
{
  spec->roads[spec->road_count++] = (HvRoad){ from, to, TRUE };
}

/* It has no roads. */
static HvCrossingSpec *
add_foot_ford (double x)
{
  HvCrossingSpec *ford = &spec->crossings[spec->crossing_count++];

  *ford = (HvCrossingSpec){ .name = "Ford", .role = HV_FOOT_FORD, .width = U (10) };
  ford->south_node = add_node (AT (x, 85));
  ford->north_node = add_node (AT (x, 115));
  return ford;
}

static void
test_shipped (void)
{
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    {
      *spec = *hv_shared_map_get_spec (hv_shipped_map (*id));
      assert_playable ();
    }
}

static void
test_river_edge (void)
{
  spec->river = (HvPath){ 2, { AT (0, 6), AT (200, 6) } };

  g_autofree char *others = list_problems ();

  g_assert_null (strstr (others, "off the map"));
  spec->river = (HvPath){ 2, { AT (0, 100), AT (200, 195) } };
  assert_problem ("River point 2 takes the river off the map at (200, 195)*");
}

static void
test_river_gap (void)
{
  spec->river_width = U (4);
  assert_playable ();
  spec->river = (HvPath){ 7,
                          { AT (0, 100), AT (9, 100), AT (10, 100), AT (10.5, 160), AT (11, 100),
                            AT (12, 100), AT (200, 100) } };
  assert_problem ("River point ? bends the river so sharply that it breaks at *");
}

static void
test_building (void)
{
  build (20, 140, 40, 150);
  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = AT (30, 139.9);
  assert_playable ();
  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = AT (30, 140.1);
  assert_problem ("Granite bunker 1 at (30, 140) is inside Building 2; move it into the open.");
  g_assert_true (hv_feature_equal (
      last.feature, (HvFeature){ HV_FEATURE_POST, HV_DEFENDER, HV_POSTS_BUNKERS, 0 }));
  g_assert_true (hv_point_equal (last.at, AT (30, 140.1)));
}

static void
test_water_and_banks (void)
{
  *post (HV_ATTACKER, HV_POSTS_TANKS) = AT (20, 93.5);
  assert_playable ();
  *post (HV_ATTACKER, HV_POSTS_TANKS) = AT (20, 94.5);
  assert_problem ("Ember tank post 1 at * is in the river*");
  *post (HV_ATTACKER, HV_POSTS_TANKS) = AT (20, 106.5);
  assert_problem ("Ember tank post 1 at * is on the wrong bank; move it south*");
  reset ();
  *site (HV_DEFENDER, HV_SITE_DEPOT) = AT (20, 50);
  assert_problem ("Granite depot at (20, 50) is on the wrong bank; move it north*");
  reset ();
  spec->objective.centre = AT (100, 50);
  assert_problem ("Objective at (100, 50) is on the wrong bank*");
}

static void
test_trees_and_neighbours (void)
{
  spec->woods[spec->wood_count++] = (HvCircle){ AT (30, 150), U (30) };

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  const HvMap *built = hv_shared_map_get_built (map);

  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = *post (HV_DEFENDER, HV_POSTS_SUPPORT) =
      built->trunks[built->trunk_count / 2];
  *post (HV_ATTACKER, HV_POSTS_TANKS) = *site (HV_ATTACKER, HV_SITE_DEPOT);
  assert_playable ();
}

static void
test_depot_in_wood (void)
{
  *site (HV_ATTACKER, HV_SITE_DEPOT) = AT (18, 40);
  spec->woods[spec->wood_count++] = (HvCircle){ AT (18, 40), U (14) };
  assert_playable ();
  spec->woods[0].radius = U (30);
  assert_problem ("Ember depot at (18, 40) has no room to stand*");
}

/* Wherever it is dropped among the trunks. */
static void
test_bunker_in_wood (void)
{
  spec->woods[spec->wood_count++] = (HvCircle){ AT (20, 155), U (42) };
  for (int step = 0; step < 81; step++)
    {
      *post (HV_DEFENDER, HV_POSTS_BUNKERS) =
          (HvPoint){ U (10) + HV_MAP_UNITS (step % 9), U (150) + HV_MAP_UNITS (step / 9) };
      assert_playable ();
    }
}

static void
test_crossings_kept_clear (void)
{
  *post (HV_DEFENDER, HV_POSTS_TANKS) = AT (60, 110);
  assert_playable ();
  *post (HV_DEFENDER, HV_POSTS_TANKS) = AT (60, 108);
  assert_problem ("Granite tank post 1 at (60, 108) is on Old Bridge*");
  reset ();
  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = AT (60, 118.5);
  assert_playable ();
  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = AT (60, 117.5);
  assert_problem ("Granite bunker 1 at * blocks the end of Old Bridge*");
  reset ();
  spec->crossings[0].role = HV_FOOT_FORD;
  spec->crossings[0].width = U (14);
  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = AT (60, 114);
  assert_playable ();
  spec->crossings[0].width = U (13);
  assert_problem ("Granite bunker 1 at * blocks the end of Old Bridge*");
}

static void
test_walled_in (void)
{
  static const struct
  {
    HvPostKind kind;
    double gap;
    const char *problem;
  } cases[] = {
    { HV_POSTS_TANKS, 8, NULL },
    { HV_POSTS_TANKS, 5, "Ember tank post 1 at (18, 40) is walled in, with no way for a vehicle*" },
    { HV_POSTS_INFANTRY, 5, NULL },
    { HV_POSTS_INFANTRY, 2, "Ember infantry post 1 at * is walled in, with no way for a squad*" },
    { HV_POSTS_GUNS, 0, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      reset ();
      wall_in (18, 40, cases[i].gap);
      *post (HV_ATTACKER, cases[i].kind) = AT (18, 40);
      if (cases[i].problem == NULL)
        assert_playable ();
      else
        assert_problem (cases[i].problem);
    }
}

static void
test_walled_in_store (void)
{
  *site (HV_ATTACKER, HV_SITE_DEPOT) = AT (18, 40);
  wall_in (18, 40, 8);
  assert_playable ();
  wall_in (18, 40, 0);
  assert_problem ("Ember depot at (18, 40) is walled in, so no truck can reach it*");
}

static void
test_waypoints (void)
{
  HvCrossingSpec *bridge = &spec->crossings[0];

  bridge->approach = (HvPath){ 1, { AT (18, 40) } };
  bridge->onward = (HvPath){ 1, { AT (80, 130) } };
  spec->sides[HV_ATTACKER].air_patrol.points[0] = AT (100, 100);
  assert_playable ();
  bridge->onward.points[0] = AT (80, 100);
  assert_problem ("Waypoint 1 beyond Old Bridge at (80, 100) is in the river*");
  bridge->onward.points[0] = AT (80, 80);
  assert_problem ("Waypoint 1 beyond Old Bridge at (80, 80) is on the wrong bank*");
  bridge->onward.count = 0;
  wall_in (18, 40, 0);
  assert_problem ("Waypoint 1 before Old Bridge at (18, 40) is walled in*");
}

/* There is a way round the east end of the wall, but it is too far for a unit to find. */
static void
test_long_way_round (void)
{
  HvPath *onward = &spec->crossings[0].onward;

  spec->height = 300;
  for (int x = 0; x < 180; x += 60)
    build (x, 220, x + 60, 222);
  *onward = (HvPath){ 1, { AT (20, 210) } };
  assert_playable ();
  *onward =
      (HvPath){ 5, { AT (190, 210), AT (190, 235), AT (20, 250), AT (190, 235), AT (190, 210) } };
  assert_playable ();
  *onward = (HvPath){ 3, { AT (20, 250), AT (190, 235), AT (190, 210) } };
  assert_problem ("Waypoint 1 beyond Old Bridge is out of reach: units get stuck at (*, 21?) on "
                  "their way from Old Bridge*");
}

static void
test_junctions (void)
{
  int32_t node = add_node (AT (20, 93));

  assert_playable ();
  spec->nodes[node].at = AT (20, 95);
  assert_problem ("Junction “n6” at (20, 95) is in the river*");
  spec->nodes[node].at = spec->nodes[SOUTH_HUB].at;
  assert_problem ("Junction “n6” at (100, 20) is in the same place as Junction “a”*");
  reset ();
  build (95, 16, 105, 24);
  assert_problem ("Junction “a” at (100, 20) is inside Building 2*");
}

static void
test_roads (void)
{
  add_track (OLD_SOUTH, NEW_SOUTH);
  build (95, 84.5, 105, 90);
  assert_playable ();
  build (95, 83.5, 105, 90);
  assert_problem ("Track from “b” to “d” is blocked at (95, 84) by Building 3*");
  reset ();
  add_track (OLD_SOUTH, NEW_NORTH);
  assert_problem ("Track from “b” to “e” runs into the river at (8?, 94)*");
  reset ();
  add_track (OLD_SOUTH, OLD_SOUTH);
  assert_problem ("Track from “b” to “b” at (60, 84) ends where it starts*");
}

static void
test_network (void)
{
  int32_t near = add_node (AT (190, 20)), far = add_node (AT (195, 5));

  add_track (near, far);
  assert_playable ();
  *site (HV_ATTACKER, HV_SITE_DEPOT) = AT (180, 15);
  assert_problem ("Ember depot at (180, 15) cannot be reached by truck*");
  *site (HV_ATTACKER, HV_SITE_DEPOT) = AT (135, 15);
  assert_problem ("Junction “n6” at (190, 20) leads nowhere, * Ember depot*");
  add_track (near, SOUTH_HUB);
  assert_playable ();
}

static void
test_network_over_river (void)
{
  spec->crossings[1].role = HV_FOOT_FORD;
  assert_playable ();

  /* Only the foot ford is left with a road from the south. */
  spec->roads[0] = spec->roads[1];
  assert_problem ("Bridgehead at (100, 122) cannot be reached by truck*");
}

static void
test_spanning (void)
{
  HvCrossingSpec *ford = add_foot_ford (20);

  spec->nodes[ford->north_node].at = AT (20, 107);
  assert_playable ();
  spec->nodes[ford->north_node].at = AT (20, 92);
  assert_problem ("Ford at * does not span the river*");
  spec->nodes[ford->north_node].at = AT (20, 115);
  build (0, 110, 40, 113);
  assert_problem ("Ford has no way on or off at (20, 113)*");
}

static void
test_overlap (void)
{
  add_foot_ford (48);
  assert_playable ();
  reset ();
  add_foot_ford (51);
  assert_problem ("Ford at (51, 100) overlaps Old Bridge*");
}

static void
test_widths (void)
{
  spec->crossings[0].width = U (8);
  add_foot_ford (20)->width = U (6);
  assert_playable ();
  spec->crossings[2].width--;
  assert_problem ("Ford at * is too narrow * at least 6 wide.");
  spec->crossings[2].width++;
  spec->crossings[0].width--;
  assert_problem ("Old Bridge at * is too narrow * at least 8 wide.");
}

static void
test_no_crossing (void)
{
  spec->crossings[0].role = spec->crossings[1].role = HV_FOOT_FORD;
  assert_problem ("No vehicle can cross the river*");
  g_assert_cmpint (last.feature.kind, ==, HV_FEATURE_NONE);
  spec->crossing_count = spec->road_count = spec->node_count = 0;
  assert_problem ("No vehicle can cross the river*");
}

static void
test_room (void)
{
  /* A stand is at (30, 140), and the next are 10 away. */
  spec->objective = (HvCircle){ AT (30, 143), U (8.5) };
  assert_playable ();
  *site (HV_DEFENDER, HV_SITE_HEADQUARTERS) = AT (30, 146);
  assert_problem ("Objective at (30, 143) has no room*");
  reset ();
  spec->objective = (HvCircle){ AT (30, 143), U (7.5) };
  assert_problem ("Objective at (30, 143) has no room*");
  spec->objective = (HvCircle){ AT (20, 150), U (12) };
  assert_playable ();
  wall_in (20, 150, 0);
  assert_problem ("Objective at (20, 150) is walled in*");
}

static void
test_bridgehead_room (void)
{
  spec->bridgehead = AT (6, 112);
  *post (HV_DEFENDER, HV_POSTS_BUNKERS) = AT (170, 120);
  assert_playable ();
  build (0, 117, 44, 150);
  assert_problem ("Bridgehead at (6, 112) has no room*");
}

static HvScenario *
new_scenario (void)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  return hv_scenario_with_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO), map);
}

static void
assert_won_unopposed (HvAttack attack)
{
  g_autoptr (HvScenario) opposed = new_scenario ();
  HvParams params = *hv_scenario_get_params (opposed);
  HvSideParams *defender = &params.side[HV_DEFENDER];

  assert_playable ();
  params.side[HV_ATTACKER].strategy = attack;
  defender->infantry = defender->tanks = defender->ifvs = defender->artillery = 0;
  defender->bunkers = defender->aircraft = defender->launchers = defender->waves = 0;
  defender->demolitions = 0;

  g_autoptr (HvScenario) scenario = hv_scenario_with_params (opposed, &params);
  HvBattle *battle = hv_battle_new (hv_scenario_get_setup (scenario), HV_BATTLE_CHECK);

  hv_battle_advance (battle, INT32_MAX);
  g_assert_cmpint (hv_battle_world (battle)->objective.end_reason, ==, HV_END_OBJECTIVE);
  hv_battle_free (battle);
}

static void
test_roles (void)
{
  spec->crossing_count = 1;
  spec->crossings[0].width = U (8);
  for (HvAttack attack = 0; attack < HV_ATTACK_COUNT; attack++)
    assert_won_unopposed (attack);
}

/* Its junctions are the nearest to the bridgehead and the forward point. */
static void
test_roadless_ford (void)
{
  add_foot_ford (100);
  assert_won_unopposed (0);
}

static void
test_distant_gate (void)
{
  spec->nodes[OLD_NORTH].at = AT (60, 150);

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  const HvStands *stands = &hv_shared_map_get_built (map)->stands[HV_ZONE_BRIDGEHEAD];

  g_assert_cmpint (stands->count, >, 20);
  for (int32_t i = 0; i < stands->count; i++)
    g_assert_false (hv_within (stands->points[i], AT (60, 120), U (8)));
}

static void
keep_failure (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer error)
{
  g_assert_null (hv_study_run_finish (result, error));
}

static void
test_study (void)
{
  *post (HV_ATTACKER, HV_POSTS_TANKS) = AT (20, 100);
  *site (HV_DEFENDER, HV_SITE_DEPOT) = AT (20, 50);

  g_autoptr (HvScenario) scenario = new_scenario ();
  g_autoptr (HvStudy) batch = hv_batch_new (scenario, &HV_DEFAULT_STUDY_SETTINGS);
  g_autofree char *reasons = list_problems ();
  g_autoptr (GError) error = NULL;

  hv_study_run_async (batch, (HvRunOptions){ 0 }, NULL, NULL, keep_failure, &error);
  while (error == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (error, HV_STUDY_ERROR, HV_STUDY_ERROR_UNPLAYABLE);
  assert_contains (reasons, "\n");
  assert_contains (error->message, reasons);
}

static const struct
{
  const char *name;
  void (*run) (void);
} tests[] = {
  { "the-shipped-maps-have-none", test_shipped },
  { "the-river-stays-on-the-map", test_river_edge },
  { "the-river-has-no-gap", test_river_gap },
  { "a-post-may-touch-a-building-but-not-be-in-it", test_building },
  { "things-are-ashore-on-their-own-bank", test_water_and_banks },
  { "trees-and-neighbours-are-no-problem", test_trees_and_neighbours },
  { "a-bunker-fits-anywhere-in-a-wood", test_bunker_in_wood },
  { "a-depot-needs-a-clearing-near", test_depot_in_wood },
  { "crossings-are-kept-clear", test_crossings_kept_clear },
  { "whatever-moves-needs-a-gap-of-its-own-size", test_walled_in },
  { "a-truck-must-reach-a-store", test_walled_in_store },
  { "a-route-must-lead-somewhere", test_waypoints },
  { "a-long-way-round-needs-waypoints", test_long_way_round },
  { "junctions-are-apart-and-in-the-open", test_junctions },
  { "roads-keep-out-of-buildings-and-water", test_roads },
  { "a-stray-road-matters-only-near-a-store", test_network },
  { "trucks-need-a-road-over-the-river", test_network_over_river },
  { "a-crossing-leads-from-bank-to-bank", test_spanning },
  { "crossings-may-be-neighbours-but-not-overlap", test_overlap },
  { "a-crossing-is-wide-enough-for-its-traffic", test_widths },
  { "vehicles-need-a-crossing", test_no_crossing },
  { "the-objective-has-room-to-halt", test_room },
  { "the-bridgehead-has-room-to-halt", test_bridgehead_room },
  { "every-strategy-works-with-one-narrow-bridge", test_roles },
  { "a-foot-ford-needs-no-roads", test_roadless_ford },
  { "no-unit-halts-between-a-span-and-its-gate", test_distant_gate },
  { "a-study-fails-with-every-reason", test_study },
};

static void
run_on_brook (gconstpointer index)
{
  spec = g_new (HvMapSpec, 1);
  reset ();
  tests[GPOINTER_TO_SIZE (index)].run ();
  g_clear_pointer (&spec, g_free);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *path = g_strconcat ("/mapping/problems/", tests[i].name, NULL);

      g_test_add_data_func (path, GSIZE_TO_POINTER (i), run_on_brook);
    }
  return g_test_run ();
}
