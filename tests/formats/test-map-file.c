#include "formats/map-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/units-file.h"
#include "helpers/helpers.h"

/* The sample map, with one piece of its text replaced. */
static HvSharedMap *
parse_sample (const char *from, const char *to, GError **error)
{
  g_autofree char *sample = read_file (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1.map.json", NULL));
  g_autoptr (GString) text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);

  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);

  return hv_map_parse (bytes, "m.json", error);
}

static void
test_version_1 (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HvSharedMap) map = parse_sample ("{", "{", &error);

  g_assert_no_error (error);

  const HvMapSpec *spec = hv_shared_map_get_spec (map);
  const HvSideSpec *attacker = &spec->sides[HV_ATTACKER], *defender = &spec->sides[HV_DEFENDER];

  g_assert_cmpint (spec->hills[0].radius, ==, HV_MAP_UNITS (51) / 2);
  g_assert_cmpint (spec->hills[0].height, ==, -HV_MAP_UNITS (9) / 4);
  g_assert_cmpint (spec->ground[HV_GROUND_ROAD].speed, ==, 1150);
  g_assert_cmpint (spec->road_count, ==, 4);
  g_assert_cmpmem (&spec->roads[1], sizeof (HvRoad), (&(HvRoad){ 0, 3, 0 }), sizeof (HvRoad));
  g_assert_true (spec->roads[3].is_track);
  g_assert_cmpint (spec->crossings[1].north_node, ==, 4);
  g_assert_cmpint (attacker->posts[HV_POSTS_INFANTRY].posts[0].facing, ==, HV_DEGREES (90));
  g_assert_cmpint (attacker->posts[HV_POSTS_TANKS].posts[0].facing, ==, 0);
  g_assert_cmpint (defender->posts[HV_POSTS_TANKS].posts[0].facing, ==, HV_DEGREES (270));
  g_assert_cmpint (hv_map_ground (hv_shared_map_get_built (map), spec->river.points[0]), ==,
                   HV_GROUND_WATER);
}

static void
test_heights (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1-heights.map.json", NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvSharedMap) map = hv_map_load (file, NULL, &error);

  g_assert_no_error (error);

  const HvMapSpec *spec = hv_shared_map_get_spec (map);

  g_assert_cmpint (spec->heights.columns, ==, 3);
  g_assert_cmpint (spec->heights.rows, ==, 4);
  g_assert_cmpint (spec->heights.hundredths[0][0], ==, -450);
  g_assert_cmpint (spec->heights.hundredths[2][2], ==, -1);
  g_assert_cmpint (spec->heights.hundredths[3][1], ==, 625);
  g_assert_cmpint (spec->sides[HV_ATTACKER].sites[HV_SITE_DEPOT].facing, ==, 0);
}

static void
test_forts (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1-forts.map.json", NULL));
  g_autoptr (HvSharedMap) map = hv_map_load (file, NULL, NULL);
  const HvSideSpec *sides = hv_shared_map_get_spec (map)->sides;
  const HvFortSpec attackers[] = {
    { { HV_MAP_UNITS (160), HV_MAP_UNITS (35) }, HV_DEGREES (90), 1 }
  };
  const HvFortSpec defenders[] = {
    { { HV_MAP_UNITS (100), HV_MAP_UNITS (150) }, HV_DEGREES (270), 10 },
    { { HV_MAP_UNITS (91) / 2, HV_MAP_UNITS (130) }, 0, 4 },
  };

  g_assert_cmpmem (sides[HV_ATTACKER].forts, sides[HV_ATTACKER].fort_count * sizeof (HvFortSpec),
                   attackers, sizeof attackers);
  g_assert_cmpmem (sides[HV_DEFENDER].forts, sides[HV_DEFENDER].fort_count * sizeof (HvFortSpec),
                   defenders, sizeof defenders);
}

static void
keep_result (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static void
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_unplayable (void)
{
  g_autoptr (HvSharedMap) map = parse_sample ("[85, 15]", "[85, 150]", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (enter_scratch (), "a.map.json", NULL);
  g_autoptr (GAsyncResult) saving = NULL, loading = NULL;

  g_assert_cmpuint (hv_shared_map_get_problems (map)->len, ==, 1);
  hv_map_save_async (map, file, keep_result, &saving);
  await (&saving);
  g_assert_true (hv_map_save_finish (saving, NULL));
  hv_map_load_async (file, NULL, keep_result, &loading);
  await (&loading);

  g_autoptr (HvSharedMap) opened = hv_map_load_finish (loading, NULL);

  g_assert_true (hv_shared_map_equal (map, opened));
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "\"width\": 200", "\"width\": 99",
      "m.json:6: width is 99; it must be a whole number from 100" },
    { "\"bridgehead\": [100, 122],", "", "bridgehead is missing" },
    { "\"facing\"", "\"facnig\"",
      "“buildings[0].facnig” is not a known key; the nearest is facing" },
    { "\"barn\"", "\"castle\"", "buildings[0].kind is “castle”" },
    { "[100, 122]", "[100, 200]", "bridgehead[1] is 200" },
    { "[100, 122]", "[100, 122, 3]", "it must be a list of 2" },
    { "[[0, 100], [200, 100]]", "[[0, 100]]", "river.points is a list of 1" },
    { "[[0, 100], [200, 100]]", "[[0, 100], [0, 90], [200, 100]]", "x must rise" },
    { "[[0, 100], [200, 100]]", "[[0, 100], [150, 100]]", "x must rise" },
    { "[\"c\", \"f\"]", "[\"c\", \"cc\"]", "it must be the name of a node, such as “c”" },
    { "[[50, 60]]", "[]", "attacker.posts.infantry is a list of 0" },
    { "[[100, 110]]", "[]", "attacker.drone_patrol is a list of 0" },
    { "\"f\": [100, 180]", "\"f\": [100, 180], \"F\": [1, 1]", "nodes.F is given twice" },
    { "Old Bridge", "A bridge with a name far longer than any label on a map could show",
      "at most 63 bytes" },
    { "\"hills\"", "\"heights\": [[0, 1]], \"hills\"", "heights is a list of 1" },
    { "\"hills\"", "\"heights\": [[0, 1], [0, 1, 2]], \"hills\"", "heights[1] is a list of 3" },
    { "\"hills\"", "\"heights\": [[0, 1], [0, 60.01]], \"hills\"", "heights[1][1] is 60.01" },
    { "\"posts\"", "\"forts\": [{\"at\": [1, 1], \"level\": 0}], \"posts\"",
      "attacker.forts[0].level is 0; it must be a whole number from 1 to 10" },
    { "\"posts\"", "\"forts\": [{\"at\": [1, 1], \"level\": 11}], \"posts\"", "level is 11" },
    { "\"posts\"", "\"forts\": [{\"at\": [1, 1]}], \"posts\"", "forts[0].level is missing" },
    { "\"posts\"", "\"forts\": [{\"at\": [1, 200], \"level\": 1}], \"posts\"",
      "forts[0].at[1] is 200" },
    { "halden-map", "halden-scenario", "wrong kind of file" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", cases[i][2]);
      g_assert_null (parse_sample (cases[i][0], cases[i][1], &error));
      assert_contains (error->message, cases[i][2]);
      g_assert_null (strchr (error->message, '\n'));
    }
}

static void
assert_survives_in_a_scenario (HvSharedMap *map)
{
  HvParams params;

  hv_params_init (&params);

  g_autoptr (HvScenario) saved = hv_scenario_new ("A", NULL, &params, map, hv_shipped_units ());
  g_autofree char *json = hv_scenario_to_json (saved);
  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvScenario) opened = hv_scenario_parse (bytes, "s.json", &error);

  g_assert_no_error (error);
  g_assert_true (hv_scenario_equal (saved, opened));
}

/* The map keeps a shipped one's ID, and must be embedded all the same. */
static void
test_round_trip (void)
{
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    {
      g_autofree HvMapSpec *spec =
          g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (*id)), sizeof *spec);

      for (spec->field_count = 0; spec->field_count < HV_MAX_FEATURES; spec->field_count++)
        {
          HvBox *field = &spec->fields[spec->field_count];

          *field = (HvBox){ .length = HV_MAP_UNIT, .width = HV_MAP_UNIT };
          field->centre.x = g_test_rand_int_range (0, HV_MAP_UNITS (spec->width - 1));
          field->angle = g_test_rand_int_range (0, HV_FULL_TURN);
        }

      g_autoptr (HvSharedMap) edited = hv_shared_map_new (spec);

      assert_survives_in_a_scenario (edited);
    }
}

static int32_t
count_embedded_forts (const HvMapSpec *spec, const char *from, const char *to)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) saved =
      hv_scenario_with_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO), map);
  g_autofree char *json = hv_scenario_to_json (saved);
  g_autoptr (GRegex) pattern = g_regex_new (from, 0, 0, NULL);
  g_autofree char *text = g_regex_replace_literal (pattern, json, -1, 0, to, 0, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvScenario) opened = hv_scenario_parse (bytes, "s.json", &error);

  g_assert_no_error (error);
  return hv_shared_map_get_spec (hv_scenario_get_map (opened))->sides[HV_DEFENDER].fort_count;
}

static void
test_inherited_forts (void)
{
  const char *member = ",\\s*\"forts\": \\[\\s*\\]";
  const HvMapSpec *shipped = hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP));
  g_autofree HvMapSpec *spec = g_memdup2 (shipped, sizeof *spec);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    spec->sides[side].fort_count = 0;
  g_assert_cmpint (count_embedded_forts (spec, member, ", \"forts\": []"), ==, 0);
  g_assert_cmpint (count_embedded_forts (spec, member, ""), ==,
                   shipped->sides[HV_DEFENDER].fort_count);
  spec->height++;
  g_assert_cmpint (count_embedded_forts (spec, member, ""), ==, 0);
  spec->height--;
  spec->id[0] = 'x';
  g_assert_cmpint (count_embedded_forts (spec, member, ""), ==, 0);
}

static void
test_unit_table (void)
{
  const char *text = "{\"units\": {\"bunker\": {\"health\": 0, \"speed\": 3}}}";
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  HvUnitTable table;

  g_assert_false (hv_units_parse (bytes, "u.json", &table, &error));
  assert_contains (error->message, "units.tank is missing");
  assert_contains (error->message, "units.bunker.range is missing");
  assert_contains (error->message, "units.bunker.health is 0");
  assert_contains (error->message, "“units.bunker.speed” is not a known key");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/map/version-1-still-opens", test_version_1);
  g_test_add_func ("/formats/map/heights-are-read-from-the-north", test_heights);
  g_test_add_func ("/formats/map/forts-face-the-enemy-unless-told", test_forts);
  g_test_add_func ("/formats/map/a-copy-silent-on-forts-has-the-shipped-ones",
                   test_inherited_forts);
  g_test_add_func ("/formats/map/an-unplayable-one-is-saved-and-opened", test_unplayable);
  g_test_add_func ("/formats/map/each-mistake-gets-one-clear-message", test_refusals);
  g_test_add_func ("/formats/map/an-edited-one-is-embedded-exactly", test_round_trip);
  g_test_add_func ("/formats/units/a-table-has-just-the-statistics-that-apply", test_unit_table);
  return g_test_run ();
}
