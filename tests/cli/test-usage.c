#include "cli/program.h"
#include "formats/shipped.h"

static void
test_help (void)
{
  static const char *const commands[] = { "run",    "batch",  "compare",  "resume",
                                          "verify", "params", "scenarios" };
  const char *overview = output_of ("--help");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *arguments = g_strconcat (commands[i], " --help", NULL);
      g_autofree char *example = g_strconcat ("Examples:\n  halden-cli ", commands[i], NULL);
      const char *help = output_of (arguments);

      assert_contains (overview, commands[i]);
      assert_contains (help, example);
    }

  const char *version = output_of ("--version");

  assert_contains (version, "engine " HV_ENGINE_VERSION);
}

static void
test_params (void)
{
  JsonArray *params = json_node_get_array (parse_json (output_of ("params --json")));
  JsonObject *weather = json_array_get_object_element (params, HV_KEY (general.weather));
  JsonObject *night = json_array_get_object_element (params, HV_KEY (general.night_detection));
  const char *table = output_of ("params"), *units = output_of ("params --units");

  g_assert_cmpuint (json_array_get_length (params), ==, HV_PARAM_KEY_COUNT);
  g_assert_cmpstr (json_object_get_string_member (weather, "default"), ==, "dry");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (weather, "choices")), ==,
                    HV_WEATHER_COUNT);
  g_assert_cmpstr (json_object_get_string_member (night, "key"), ==, "general.night_detection");
  g_assert_cmpfloat (json_object_get_double_member (night, "default"), ==, 0.5);
  g_assert_cmpfloat (json_object_get_double_member (night, "min"), ==, 0.2);
  g_assert_cmpfloat (json_object_get_double_member (night, "max"), ==, 1);
  g_assert_cmpfloat (json_object_get_double_member (night, "step"), ==, 0.05);
  assert_contains (table, "defender.wave_interval");
  assert_contains (units, "units.tank.range");
}

static void
test_scenarios (void)
{
  JsonArray *listed = json_node_get_array (parse_json (output_of ("scenarios --json")));
  const char *const *ids = hv_shipped_scenario_ids ();
  const char *table = output_of ("scenarios");

  g_assert_cmpuint (json_array_get_length (listed), ==, g_strv_length ((char **) ids));
  for (guint i = 0; ids[i] != NULL; i++)
    {
      JsonObject *scenario = json_array_get_object_element (listed, i);

      g_assert_cmpstr (json_object_get_string_member (scenario, "id"), ==, ids[i]);
      assert_contains (table, ids[i]);
    }
}

static void
test_bad_input (void)
{
  static const char *const cases[][2] = {
    { "", "Usage:" },
    { "rnu", "“rnu” is not a command" },
    { "run --sed 1", "see halden-cli run --help" },
    { "run default again", "“again” is one argument too many" },
    { "params tanks", "one argument too many" },
    { "run nowhere", "there is no scenario “nowhere”; give the path of a file, or else default" },
    { "run .", "directory" },
    { "run /dev/zero", "larger than the limit" },
    { "run bad.json --csv new.csv", "bad.json:2: attacker.tanks is 40" },
    { "run bad.json --set x=1", "from 0 to 16\nhalden-cli: “x” is not a known key" },
    { "run --seed 0", "general.seed is 0; it must be a whole number from 1" },
    { "run --seed 1 --set general.seed=2", "two different values" },
    { "run --trace-every 5", "needs --trace" },
    { "run --trace t.csv --trace-every 0", "--trace-every is 0" },
    { "run --json --csv -", "--json and --csv both use standard output" },
    { "run --series a.csv --hashes ./a.csv", "both use" },
    { "run good.json --csv good.json", "the scenario and --csv both use" },
    { "run --csv out/", "it must name a file" },
    { "batch --runs 0", "--runs is 0; it must be a whole number from 1 to 1000000" },
    { "batch --runs 1000001", "--runs is 1000001" },
    { "batch --jobs many", "--jobs is “many”" },
    { "batch --runs 9 --max-runs 9", "give either --runs" },
    { "batch --runs 9 --tolerance 0.1", "give --max-runs in place of --runs" },
    { "batch --tolerance 5", "--tolerance is 5; it must be a number from 0.001 to 0.5" },
    { "batch --tolerance nan", "--tolerance is “nan”" },
    { "batch --anytime", "--anytime needs --runs" },
    { "batch -o a --csv a", "-o and --csv both use" },
    { "compare default", "name two scenarios" },
    { "compare default default default", "one argument too many" },
    { "compare default bad.json", "bad.json:2: attacker.tanks is 40" },
    { "compare default good.json -o good.json", "the scenario and -o both use" },
    { "compare --set-b general.seed=2", "general.seed cannot differ" },
    { "compare default default --metric duration", "the nearest is duration_s" },
    { "compare default default --metric hash", "a column of numbers" },
    { "compare default default --metric shots --max-runs 9", "only a study of the win rate" },
    { "compare default default --margin 5", "--margin is 5" },
    { "batch --rnus 2 --jsno", "--runs; see halden-cli batch --help\nhalden-cli: “--jsno”" },
    { "batch --runs 2 --runs=3", "--runs is given two different values" },
    { "batch -o a --output b", "--output is given two different values" },
    { "batch --json=false", "--json takes no value" },
    { "batch --runs 10.000", "write 10000 or 10" },
    { "batch --tolerance 0x1p-2", "--tolerance is “0x1p-2”" },
    { "compare default default --metric shots --margin 1,500", "write 1500 or 1.5" },
    { "optimise --side attacker --weight tanks=1 --weight tank=2", "two different values" },
    { "sweep --vary x --vary attacker.tanks=40", "\nhalden-cli: attacker.tanks is 40" },
    { "rank --variant a:x=1 --variant b:attacker.tanks=40",
      "\nhalden-cli: b: attacker.tanks is 40" },
    { "report default -o x.csv --filter run=1", "only for a study" },
    { "report default -o x.csv --reverse", "only for a ranking" },
    { "resume", "name the study’s file" },
    { "resume good.json", "good.json:1: this is not a study" },
    { "verify nowhere", "nowhere" },
  };

  enter_scratch ();
  write_file ("bad.json", "{\n\"attacker\": {\"tanks\": 40}}");
  write_file ("good.json", "{}");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = run_cli (cases[i][0]);

      assert_contains (outcome.err, cases[i][1]);
      g_assert_cmpint (outcome.status, ==, 2);
      g_assert_cmpstr (outcome.out, ==, "");
      g_assert_cmpint (count_files (), ==, 2);
    }
}

/* The spelling of a study's flags leaves no trace in its rows. */
static void
test_loose_flags (void)
{
  static const char *const cases[][2] = {
    { "batch --runs 2 --shard 0/2 --set general.damage=1.25 --set general.weather=fog",
      "batch --runs '\"2.0\"' --shard ' 0 / 2' --set ' DAMAGE = 1,25,' --set "
      "\"general.weather='Fog'\"" },
    { "sweep --runs 1 --metric duration_s --vary general.damage=0.5:1.5:1",
      "sweep --runs 1 --metric 'Battle time' --design GRID --vary general.damage=0,5:1,5:1" },
    { "sweep --runs 1 --vary general.damage=0.5,1.5",
      "sweep --runs 1 --vary 'general.damage=0,5; 1,5;'" },
    { "rank --runs 1 --variant a:general.damage=1.25,defender.ifvs=0",
      "rank --runs 1 --side ' Attacker' --variant 'a: general.damage=1,25, defender.ifvs=0,'" },
    { "run --set attacker.queue=tank,ifv", "run --set 'attacker.queue=Tank, IFV,'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *clean = g_strconcat (cases[i][0], SMALL " --csv -", NULL);
      g_autofree char *loose = g_strconcat (cases[i][1], SMALL " --csv -", NULL);
      Outcome expected = run_cli (clean), found = run_cli (loose);

      g_assert_cmpstr (found.err, ==, expected.err);
      g_assert_cmpstr (found.out, ==, expected.out);
      g_assert_cmpint (found.status, ==, 0);
    }
}

static void
test_other_kinds (void)
{
  static const char *const kinds[][3] = {
    { "run", "version-1.scenario.json", "a scenario" },
    { "maps", "version-1.map.json", "a map" },
    { "verify", "version-1-batch.study.json", "a study" },
    { "odds", "version-1.odds.json", "a dice battle" },
    { "rulesets", "version-1.ruleset.json", "a ruleset" },
    { "rank --variants", "version-1.variants.csv", "a CSV table" },
  };

  for (gsize given = 0; given < G_N_ELEMENTS (kinds); given++)
    for (gsize wanted = 0; wanted < G_N_ELEMENTS (kinds); wanted++)
      {
        g_autofree char *path = g_shell_quote (
            g_test_get_filename (G_TEST_DIST, "formats", "samples", kinds[given][1], NULL));
        g_autofree char *arguments = g_strjoin (" ", kinds[wanted][0], path, NULL);
        g_autofree char *message =
            g_strdup_printf ("is %s, not %s; ", kinds[given][2], kinds[wanted][2]);

        if (given == wanted)
          continue;

        Outcome outcome = run_cli (arguments);

        assert_contains (outcome.err, message);
        g_assert_cmpint (outcome.status, ==, 2);
      }
}

static void
test_plain_locale (void)
{
  Outcome outcome =
      finish_cli (start_cli ("run --set general.weather=雨", (const char *[]){ "LC_ALL=C", NULL }));

  assert_contains (outcome.err, "general.weather is “雨”");
}

static void
test_control_characters (void)
{
  Outcome outcome = run_cli ("run 'R&D 100%s \033[1m.json'");

  assert_contains (outcome.err, "R&D 100%s");
  g_assert_null (strchr (outcome.err, '\033'));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/every-command-has-help-with-examples", test_help);
  g_test_add_func ("/cli/params-lists-every-parameter", test_params);
  g_test_add_func ("/cli/scenarios-lists-the-shipped-ones", test_scenarios);
  g_test_add_func ("/cli/bad-input-exits-with-2-and-writes-nothing", test_bad_input);
  g_test_add_func ("/cli/flags-are-read-as-people-type-them", test_loose_flags);
  g_test_add_func ("/cli/another-kind-of-file-is-named-with-its-use", test_other_kinds);
  g_test_add_func ("/cli/any-script-works-without-a-locale", test_plain_locale);
  g_test_add_func ("/cli/usage/a-name-in-a-message-is-only-text", test_control_characters);
  return g_test_run ();
}
