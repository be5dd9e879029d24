#include "formats/input.h"
#include "formats/json-tidy.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "helpers/helpers.h"

#define CLEAN "{\"name\": \"Río 𝄞\", \"general\": {\"weather\": \"fog\", \"speed\": 1.25}}"

static HvScenario *
parse_data (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return hv_scenario_parse (bytes, "s.json", error);
}

static HvScenario *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  HvScenario *scenario = parse_data (text, strlen (text), &error);

  g_assert_no_error (error);
  return scenario;
}

static char *
refusal (const char *text)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse_data (text, strlen (text), &error));
  g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
  return g_strdup (error->message);
}

static char *
read_sample (void)
{
  return read_file (
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1.scenario.json", NULL));
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_sample ();
  g_autoptr (HvScenario) scenario = parse (text);
  HvParams expected;

  hv_params_init (&expected);
  expected.general.weather = HV_RAIN;
  expected.general.duration = 600;
  expected.general.speed = 125;
  expected.side[HV_ATTACKER].tanks = 10;
  expected.side[HV_DEFENDER].strategy = HV_DEFENCE_CROSSING_DENIAL;
  expected.units.types[HV_TANK].range = 80000;
  expected.side_units[HV_ATTACKER].types[HV_TANK].hit_chance = 700;
  g_assert_cmpmem (hv_scenario_get_params (scenario), sizeof expected, &expected, sizeof expected);
  g_assert_cmpstr (hv_scenario_get_name (scenario), ==, "Gué de l’ouest");
  g_assert_cmpstr (hv_scenario_get_notes (scenario), ==, "First line.\nSecond line.");
}

static void
test_shipped (void)
{
  const char *const *ids = hv_shipped_scenario_ids ();
  g_autoptr (HvScenario) empty = parse ("{}");
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "scenarios", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  g_assert_cmpstr (ids[0], ==, HV_DEFAULT_SCENARIO);
  g_assert_cmpmem (hv_scenario_get_params (hv_shipped_scenario (ids[0])), sizeof (HvParams),
                   hv_scenario_get_params (empty), sizeof (HvParams));
  for (const char *file; (file = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *id = g_strndup (file, strcspn (file, "."));

      g_assert_true (g_strv_contains (ids, id));
      g_assert_cmpstr (hv_scenario_get_name (hv_shipped_scenario (id)), !=, "");
    }
  g_assert_null (hv_shipped_scenario ("nowhere"));
}

static void
test_untidy_files (void)
{
  static const char *const texts[] = {
    "\xef\xbb\xbf" CLEAN,
    "// a \"note\r\n# another\r" CLEAN " /* and { one\n more */\r\n",
    "{\"name\": \"R\\u00edo \\ud834\\udd1e\", \"general\": {\"weather\": \"fog\", \"speed\": "
    "1.25,},}",
    "{\"NAME\": \"Río 𝄞\", \" General \": {\"Weather\": \" Fog\", \"speed\": \"1,25\"}}",
    "{\"name\":\u00a0\"Río 𝄞\", \"general\": {\"speed\": 1,25, \"weather\": \"fog\"}}",
    "{\"name\": \"Río 𝄞\", \"general.weather\": \"fog\", \"general.speed\": 125e-2}",
  };
  g_autoptr (HvScenario) clean = parse (CLEAN);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (HvScenario) scenario = parse (texts[i]);

      g_assert_true (hv_scenario_equal (scenario, clean));
    }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE" };
  g_autoptr (HvScenario) clean = parse (CLEAN);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *data = g_convert (i % 2 ? "\ufeff" CLEAN : CLEAN, -1, encodings[i / 2],
                                         "UTF-8", NULL, &size, NULL);
      g_autoptr (HvScenario) scenario = parse_data (data, size, NULL);

      g_assert_nonnull (scenario);
      g_assert_true (hv_scenario_equal (scenario, clean));
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "s.json:1: the file is empty" },
    { "run,seed\n0,1\n", "not one of Halden’s JSON files" },
    { "{} {}", "expected the end of the file" },
    { "{\n\"name\": \"a\"\n\"notes\": \"b\"}", "s.json:3: expected a comma or }" },
    { "{'name': 'a'}", "straight double quotes" },
    { "{\"general\": {\"weather\": rain}}", "double quotes, at “rain}}”" },
    { "{\"name\": \"a\n}", "s.json:1: a closing quote is missing" },
    { "{\"name\": \"C:\\dir\"}", "a valid escape" },
    { "{\"name\": \"a\\u0000b\"}", "the NUL character" },
    { "{\"name\": \"\\ud834\"}", "a valid escape" },
    { "{\n\"name\": \"Gu\xe9\"}", "s.json:2: this line is not valid UTF-8" },
    { "{\"name\": \"a\",\n\"Name\": \"b\"}",
      "s.json:2: Name is given twice; it is also on line 1, so remove one" },
    { "{\"attacker.tanks\": 1,\n\"attacker\": {\"tanks\": 2}}", "attacker.tanks is given twice" },
    { "{\"nmae\": \"a\"}", "the nearest is name" },
    { "{\"wether\": \"fog\"}", "the nearest is general.weather" },
    { "{\"atacker\": {}}", "the nearest is attacker" },
    { "{\"units\": {\"bunker\": {\"speed\": 1}}}", "“units.bunker.speed” is not a known key" },
    { "{\"general\": 5}", "general is 5; it must be an object" },
    { "{\"attacker\": {\"tanks\": [8]}}", "is a list of 1; it must be a whole number" },
    { "{\"attacker\": {\"tanks\": true}}", "attacker.tanks is true" },
    { "{\"attacker\": {\"tanks\": null}}", "attacker.tanks is null" },
    { "{\"attacker\": {\"tanks\": 18446744073709551624}}", "is 18446744073709551624" },
    { "{\"attacker\": {\"rail_reserve\": 3,600}}", "two ways" },
    { "{\"map\": \"moon\"}", "map is “moon”; it must be a whole map in { }, or else" },
    { "{\"map\": []}", "map is a list of 0" },
    { "{\"format\": \"halden-map\", \"width\": 1}", "wrong kind of file" },
    { "{\"version\": 2, \"wind\": 3}", "newer Halden" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *message = refusal (cases[i][0]);

      assert_contains (message, cases[i][1]);
      g_assert_null (strchr (message, '\n'));
    }
}

static void
test_all_faults_at_once (void)
{
  g_autofree char *message = refusal ("/* two\r\n lines */ {\r\n"
                                      "\"attacker\": {\"tanks\": 40,\r\n"
                                      "  \"ifv\": 1},\r\n"
                                      "\"name\": []}");

  g_assert_cmpstr (message, ==,
                   "s.json:3: attacker.tanks is 40; it must be a whole number from 0 to 16\n"
                   "s.json:4: “attacker.ifv” is not a known key; the nearest is attacker.ifvs\n"
                   "s.json:5: name is a list of 0; it must be text in quotes");
}

static void
test_cut_off (void)
{
  g_autofree char *text = read_sample ();

  for (gsize size = 1; text + size <= strrchr (text, '}'); size++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_data (text, size, &error));
      assert_contains (error->message, "cut off");
    }
}

static char *
refuse_repeated (const char *opening, const char *part, gsize count, const char *closing)
{
  g_autoptr (GString) text = g_string_new (opening);

  while (count-- > 0)
    g_string_append (text, part);
  return refusal (g_string_append (text, closing)->str);
}

static void
test_limits (void)
{
  g_autofree char *deepest = refuse_repeated ("{\"a\":", "[", HV_MAX_JSON_DEPTH - 1, "");
  g_autofree char *too_deep = refuse_repeated ("{\"a\":", "[", HV_MAX_JSON_DEPTH, "");
  g_autofree char *most = refuse_repeated ("{\"a\":[", "0,", HV_MAX_JSON_VALUES - 2, "]}");
  g_autofree char *too_many = refuse_repeated ("{\"a\":[", "0,", HV_MAX_JSON_VALUES - 1, "]}");
  g_autofree char *largest = refuse_repeated ("", " ", HV_MAX_FILE_SIZE, "");
  g_autofree char *too_large = refuse_repeated (" ", " ", HV_MAX_FILE_SIZE, "");
  g_autofree char *too_faulty = refuse_repeated ("{", "\"a\":1,", 5000, "}");

  assert_contains (deepest, "cut off");
  assert_contains (too_deep, "nest deeper than the limit");
  assert_contains (most, "not a known key");
  assert_contains (too_many, "more values than the limit");
  assert_contains (largest, "empty");
  assert_contains (too_large, "larger than the limit");
  assert_contains (too_faulty, "more faults than these");
}

static void
test_round_trip (void)
{
  for (int trial = 0; trial < 20; trial++)
    {
      HvUnitTable units = *hv_shipped_units ();
      HvParams params;

      hv_params_init (&params);
      for (int i = 0; i < 10 * trial; i++)
        {
          HvKey key = g_test_rand_int_range (0, i % 2 ? HV_KEY_COUNT : HV_PARAM_KEY_COUNT);
          HvKeyInfo info = hv_key_info (key);
          int32_t steps = g_test_rand_int_range (0, (info.max - info.min) / info.step + 1);

          if (hv_key_exists (key))
            hv_params_set (&params, key, info.min + steps * info.step);
        }
      units.types[HV_TANK].range += trial % 2;

      g_autoptr (HvScenario) saved = hv_scenario_new ("\"q\" \\ \x1f 川", "a\r\n\tb // c", &params,
                                                      hv_shipped_map (HV_DEFAULT_MAP), &units);
      g_autofree char *json = hv_scenario_to_json (saved);
      g_autoptr (HvScenario) opened = parse (json);

      g_assert_true (hv_scenario_equal (saved, opened));
      assert_contains (json, "\"map\": \"halden-valley\"");
    }
}

static void
keep_result (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

static void
test_files (void)
{
  g_autoptr (HvScenario) unnamed = parse ("{\"attacker\": {\"tanks\": 2}}");
  g_autoptr (GAsyncResult) saving = NULL, loading = NULL;

  enter_scratch ();

  g_autoptr (GFile) file = g_file_new_for_path ("two tanks" HV_SCENARIO_SUFFIX);

  hv_scenario_save_async (unnamed, file, keep_result, &saving);
  g_assert_true (hv_scenario_save_finish (await (&saving), NULL));
  hv_scenario_load_async (file, NULL, keep_result, &loading);

  g_autoptr (HvScenario) opened = hv_scenario_load_finish (await (&loading), NULL);

  g_assert_cmpstr (hv_scenario_get_name (opened), ==, "two tanks");
  g_assert_cmpint (hv_scenario_get_params (opened)->side[HV_ATTACKER].tanks, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/scenario/version-1-still-opens", test_version_1);
  g_test_add_func ("/formats/scenario/every-file-in-data-is-shipped-and-valid", test_shipped);
  g_test_add_func ("/formats/scenario/an-untidy-file-reads-as-a-clean-one", test_untidy_files);
  g_test_add_func ("/formats/scenario/every-unicode-encoding-is-read", test_encodings);
  g_test_add_func ("/formats/scenario/each-mistake-gets-one-clear-message", test_refusals);
  g_test_add_func ("/formats/scenario/all-faults-are-told-by-line", test_all_faults_at_once);
  g_test_add_func ("/formats/scenario/a-file-cut-off-anywhere-is-refused", test_cut_off);
  g_test_add_func ("/formats/scenario/size-depth-and-count-have-limits", test_limits);
  g_test_add_func ("/formats/scenario/is-the-same-after-saving-and-opening", test_round_trip);
  g_test_add_func ("/formats/scenario/an-unnamed-one-takes-the-name-of-its-file", test_files);
  return g_test_run ();
}
