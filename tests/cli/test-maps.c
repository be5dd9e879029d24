/* --map, the maps command, and the refusal of an unplayable map. */
#include "program.h"

#include "formats/shipped.h"

#define REASON "Ember depot at (85, 150) is on the wrong bank; move it south of the river.\n"

static void
copy_with_change (const char *from, const char *to, const char *before, const char *after)
{
  g_autofree char *original = read_file (from);
  g_autoptr (GString) text = g_string_new (original);

  g_assert_cmpuint (g_string_replace (text, before, after, 0), >, 0);
  write_file (to, text->str);
}

/* Makes good.map.json, bad.map.json, and a scenario on each. */
static void
set_out_files (void)
{
  const char *sample =
      g_test_get_filename (G_TEST_DIST, "formats", "samples", "version-1.map.json", NULL);
  g_autofree char *map = read_file (sample);
  g_autofree char *scenario = g_strdup_printf ("{\"map\": %s}", map);

  enter_scratch ();
  write_file ("good.map.json", map);
  write_file ("good.scenario.json", scenario);
  copy_with_change ("good.map.json", "bad.map.json", "[85, 15]", "[85, 150]");
  copy_with_change ("good.scenario.json", "bad.scenario.json", "[85, 15]", "[85, 150]");
}

static void
assert_refused (const char *arguments, const char *message)
{
  const int files = count_files ();
  Outcome outcome = run_cli (arguments);

  g_test_message ("%s", arguments);
  assert_contains (outcome.err, message);
  g_assert_cmpint (outcome.status, ==, 2);
  g_assert_cmpstr (outcome.out, ==, "");
  g_assert_cmpint (count_files (), ==, files);
}

static void
test_refusal (void)
{
  static const char *const commands[] = {
    "run bad.scenario.json --events e.jsonl",
    "run --map bad.map.json --report r.pdf",
    "batch --map bad.map.json -o s.json --csv r.csv",
    "batch --map bad.map.json --runs 4 --shard 0/2 -o s.json",
    "compare bad.scenario.json default -o s.json",
    "compare default --map-b bad.map.json -o s.json",
    "rank --map bad.map.json --variant 'Fog: general.weather=fog' -o s.json",
    "sweep --map bad.map.json --vary attacker.tanks=1,2 -o s.json",
    "optimise --map bad.map.json --side attacker --best b.json",
    "balance --map bad.map.json --vary attacker.tanks -o s.json",
    "turning-points --map bad.map.json -o s.json",
    "report bad.scenario.json -o r.pdf",
    "report default --map bad.map.json -o r.csv",
  };

  set_out_files ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_refused (commands[i], REASON);
  assert_refused ("compare default bad.scenario.json", "B’s map");
}

static void
test_saved_study (void)
{
  set_out_files ();
  output_of ("batch --map good.map.json --runs 1 -o good.study.json" SMALL);
  output_of ("verify good.study.json");
  copy_with_change ("good.study.json", "bad.study.json", "[85, 15, 0]", "[85, 150, 0]");
  assert_refused ("verify bad.study.json", REASON);
  assert_refused ("resume bad.study.json --runs 2 -o more.study.json", REASON);
}

static const char *
hash_of (const char *arguments, int row)
{
  return cell (parse_table (run_cli (arguments).out), row, "hash");
}

static void
test_flag (void)
{
  set_out_files ();

  const char *valley = hash_of ("run --csv -" SMALL, 0);
  const char *brook = hash_of ("run good.scenario.json --csv -" SMALL, 0);
  const char *both = "compare default default --map good.map.json --runs 1 --csv -" SMALL;
  const char *only_b = "compare default --map-b good.map.json --runs 1 --csv -" SMALL;

  g_assert_cmpstr (valley, !=, brook);
  g_assert_cmpstr (hash_of ("run --map good.map.json --csv -" SMALL, 0), ==, brook);
  g_assert_cmpstr (hash_of ("run bad.scenario.json --map halden-valley --csv -" SMALL, 0), ==,
                   valley);
  g_assert_cmpstr (hash_of (both, 0), ==, brook);
  g_assert_cmpstr (hash_of (both, 1), ==, brook);
  g_assert_cmpstr (hash_of (only_b, 0), ==, valley);
  g_assert_cmpstr (hash_of (only_b, 1), ==, brook);
  assert_contains (output_of ("run --map good.map.json" SMALL), "Brook, seed");
  assert_contains (output_of ("run morning-fog --map good.map.json" SMALL), "fog, seed");
}

static void
test_mistakes (void)
{
  set_out_files ();
  write_file ("broken.map.json", "{\"format\": \"halden-map\"}");
  assert_refused ("run good.map.json", "good.map.json is a map, not a scenario");
  assert_refused ("run --map good.scenario.json", "good.scenario.json is a scenario, not a map");
  assert_refused ("run --map nowhere", "there is no map “nowhere”");
  assert_refused ("maps broken.map.json", "broken.map.json:1: width is missing");
  assert_refused ("run --map good.map.json --csv good.map.json", "the map and --csv both use");
  assert_refused ("report a.study.json --map good.map.json -o r.pdf", "--map is for a scenario");
  assert_refused ("maps -o a.map.json", "name either a map");
  assert_refused ("maps good.map.json --of default", "name either a map");
}

static void
test_listing (void)
{
  JsonArray *listed = json_node_get_array (parse_json (output_of ("maps --json")));
  const char *const *ids = hv_shipped_map_ids ();

  g_assert_cmpuint (json_array_get_length (listed), ==, g_strv_length ((char **) ids));
  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_assert_cmpstr (
          json_object_get_string_member (json_array_get_object_element (listed, i), "id"), ==,
          ids[i]);
      assert_contains (output_of ("maps"), ids[i]);
    }
}

static void
test_checking (void)
{
  set_out_files ();
  g_assert_cmpstr (output_of ("maps good.map.json"), ==, "The map is playable.\n");

  Outcome text = run_cli ("maps --of bad.scenario.json");
  JsonObject *json = json_node_get_object (parse_json (run_cli ("maps bad.map.json --json").out));
  JsonObject *problem =
      json_array_get_object_element (json_object_get_array_member (json, "problems"), 0);

  g_assert_cmpint (text.status, ==, 1);
  g_assert_cmpstr (text.out, ==, REASON);
  g_assert_false (json_object_get_boolean_member (json, "playable"));
  g_assert_cmpint (json_object_get_int_member (problem, "y"), ==, 150);
}

static void
test_copying (void)
{
  set_out_files ();
  output_of ("maps halden-valley -o copy.map.json");
  g_assert_cmpstr (hash_of ("run --map copy.map.json --csv -" SMALL, 0), ==,
                   hash_of ("run --csv -" SMALL, 0));
  g_assert_cmpstr (output_of ("maps --of bad.scenario.json -o -"), ==,
                   output_of ("maps bad.map.json -o -"));
}

static JsonArray *
warnings_of (const char *arguments)
{
  return json_object_get_array_member (json_node_get_object (parse_json (output_of (arguments))),
                                       "warnings");
}

static void
test_warnings (void)
{
  enter_scratch ();
  output_of ("maps halden-valley -o copy.map.json");
  copy_with_change ("copy.map.json", "astray.map.json", "[178, 80], \"facing\"",
                    "[178, 300], \"facing\"");
  g_assert_cmpuint (json_array_get_length (warnings_of ("maps --of fortress-halden --json")), ==,
                    0);
  assert_contains (output_of ("maps astray.map.json"),
                   "The map is playable.\nWarning: Ember fort 1");

  JsonObject *warning =
      json_array_get_object_element (warnings_of ("maps astray.map.json --json"), 0);

  g_assert_cmpint (json_object_get_int_member (warning, "y"), ==, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/maps/every-command-refuses-an-unplayable-one", test_refusal);
  g_test_add_func ("/cli/maps/a-saved-study-is-refused-too", test_saved_study);
  g_test_add_func ("/cli/maps/the-flag-replaces-the-scenarios", test_flag);
  g_test_add_func ("/cli/maps/each-mistake-is-explained", test_mistakes);
  g_test_add_func ("/cli/maps/the-shipped-ones-are-listed", test_listing);
  g_test_add_func ("/cli/maps/one-is-checked", test_checking);
  g_test_add_func ("/cli/maps/one-is-copied-to-start-from", test_copying);
  g_test_add_func ("/cli/maps/a-misplaced-fort-is-only-a-warning", test_warnings);
  return g_test_run ();
}
