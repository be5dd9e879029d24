#include "cli/program.h"

static JsonObject *
result_of (const char *arguments)
{
  return json_node_get_object (parse_json (output_of (arguments)));
}

static const char *
hash_of (const char *arguments)
{
  return json_object_get_string_member (result_of (arguments), "hash");
}

static double
number (Table table, int row, const char *column)
{
  return g_ascii_strtod (cell (table, row, column), NULL);
}

static void
assert_header (Table table, const char *expected)
{
  g_autofree char *header = g_strjoinv (",", table.rows[0]);

  g_assert_cmpstr (header, ==, expected);
}

static void
test_result (void)
{
  static const char *const promised[] = {
    "run",
    "seed",
    "winner",
    "end_reason",
    "duration_s",
    "capture_pct",
    "bridgehead_s",
    "north_delivered_sp",
    "demolitions",
    "bridges_destroyed",
    "bridges_restored",
    "temporary_bridges",
    "ford_crossings",
    "queue_unit_s",
    "shots",
    "suppression_events",
    "guided_launches",
    "guidance_lost",
    "mobile_units",
    "jammed_units",
    "unit_steps",
    "hash",
    "attacker_strength_pct",
    "attacker_value_lost",
    "defender_delivered_sp",
    "defender_consumed_sp",
    "attacker_lost_anti_air",
    "defender_lost_convoy_truck",
  };

  enter_scratch ();

  JsonObject *result = result_of ("run --json --csv run.csv --seed 7" SMALL);
  Table table = read_table ("run.csv");

  g_assert_cmpint (table.row_count, ==, 1);
  g_assert_cmpstr (cell (table, 0, "seed"), ==, "7");
  g_assert_true (g_regex_match_simple ("^[0-9a-f]{16}$", cell (table, 0, "hash"), 0, 0));
  for (gsize i = 0; i < G_N_ELEMENTS (promised); i++)
    g_assert_true (g_strv_contains ((const char *const *) table.rows[0], promised[i]));

  for (char **column = table.rows[0]; *column != NULL; column++)
    {
      JsonNode *member = json_object_get_member (result, *column);

      if (json_node_is_null (member))
        g_assert_cmpstr (cell (table, 0, *column), ==, "");
      else if (json_node_get_value_type (member) == G_TYPE_STRING)
        g_assert_cmpstr (cell (table, 0, *column), ==, json_node_get_string (member));
      else
        g_assert_cmpfloat (number (table, 0, *column), ==, json_node_get_double (member));
    }

  const char *words = output_of ("run --seed 7" SMALL);

  assert_contains (words, cell (table, 0, "hash"));
}

static void
test_tables (void)
{
  enter_scratch ();

  JsonObject *result =
      result_of ("run --json --hashes h.csv --series s.csv --trace t.csv --trace-every 700" SMALL);
  int steps = (int) (json_object_get_double_member (result, "duration_s") * 30 + 0.5);
  Table hashes = read_table ("h.csv"), series = read_table ("s.csv"), trace = read_table ("t.csv");

  assert_header (hashes, "step,hash");
  g_assert_cmpint (hashes.row_count, ==, steps + 1);
  g_assert_cmpstr (cell (hashes, steps, "hash"), ==,
                   json_object_get_string_member (result, "hash"));

  g_assert_cmpint (series.row_count, ==, (steps + 29) / 30 + 1);
  g_assert_cmpstr (cell (series, 5, "time_s"), ==, "5");
  g_assert_cmpstr (cell (series, 0, "attacker_strength_pct"), ==, "100");
  g_assert_cmpfloat (number (series, series.row_count - 1, "defender_strength_pct"), ==,
                     json_object_get_double_member (result, "defender_strength_pct"));

  assert_header (trace, "step,time_s,id,side,type,x,y,heading_deg,health_pct,suppression,cohesion,"
                        "ammo_pct,fuel,status");
  g_assert_cmpfloat (number (trace, trace.row_count - 1, "step"), ==, steps - steps % 700);
  for (int row = 0; row < trace.row_count; row++)
    {
      g_assert_cmpint ((int) number (trace, row, "step") % 700, ==, 0);
      g_assert_cmpfloat_with_epsilon (number (trace, row, "x"), 200, 200.001);
      g_assert_cmpint (number (trace, row, "health_pct") == 0, ==,
                       g_str_equal (cell (trace, row, "status"), "destroyed"));
    }
}

static void
test_events (void)
{
  enter_scratch ();

  JsonObject *result = result_of ("run --json --events e.jsonl" SMALL);
  g_autofree char *text = read_file ("e.jsonl");
  const char *kind = NULL;
  gint64 step = 0, shots = 0;
  char *rest = NULL;

  for (char *line = strtok_r (text, "\n", &rest); line != NULL; line = strtok_r (NULL, "\n", &rest))
    {
      JsonObject *event = json_node_get_object (parse_json (line));

      g_assert_cmpint (json_object_get_int_member (event, "step"), >=, step);
      step = json_object_get_int_member (event, "step");
      kind = json_object_get_string_member (event, "kind");
      g_assert_cmpfloat_with_epsilon (json_object_get_double_member (event, "time_s"), step / 30.0,
                                      0.0005);
      if (!g_str_equal (kind, "shot"))
        continue;
      shots++;
      g_assert_cmpint (json_object_get_boolean_member (event, "hit"), ==,
                       json_object_get_double_member (event, "roll")
                           < json_object_get_double_member (event, "chance"));
    }
  g_assert_cmpstr (kind, ==, "ended");
  g_assert_cmpint (shots, >, 0);
  g_assert_cmpint (shots, ==, json_object_get_int_member (result, "shots"));
}

static void
test_logs_of_rules (void)
{
  enter_scratch ();
  result_of ("run --json --events off.jsonl --trace off.csv" SMALL);
  result_of ("run --json --events on.jsonl --trace on.csv --set general.fatigue=on" SMALL);

  g_autofree char *events_off = read_file ("off.jsonl"), *events_on = read_file ("on.jsonl");
  g_autofree char *trace_off = read_file ("off.csv"), *trace_on = read_file ("on.csv");

  g_assert_null (strstr (events_off, "fatigue"));
  g_assert_null (strstr (trace_off, "fatigue"));
  assert_contains (events_on, "\"by_fatigue\": ");
  g_assert_true (g_regex_match_simple ("^step,.*,status,fatigue_pct\\R", trace_on, 0, 0));
  g_assert_true (g_regex_match_simple (",infantry,.*[a-z],\\d+\\.\\d+\\R", trace_on, 0, 0));
  g_assert_true (g_regex_match_simple (",depot,.*[a-z],\\R", trace_on, 0, 0));
}

static void
test_watching_changes_nothing (void)
{
  const char *plain = hash_of ("run --json" SMALL);

  g_assert_cmpstr (hash_of ("run --json --events /dev/null --trace /dev/null" SMALL), ==, plain);
  g_assert_cmpstr (hash_of ("run --json --check --reference" SMALL), ==, plain);
}

static void
test_file_or_flags (void)
{
  enter_scratch ();
  write_file ("fast.json", "{\"general\": {\"speed\": 1.25, \"duration\": 900},"
                           "\"defender\": {\"units\": {\"drone\": {\"speed\": 7.5}}}}");

  const char *by_file = hash_of ("run fast.json --json" SMALL);

  g_assert_cmpstr (
      by_file, ==,
      hash_of ("run --json --set general.speed=1.25 --set defender.units.drone.speed=7.5" SMALL));
  g_assert_cmpstr (by_file, !=, hash_of ("run --json --set general.speed=1.25" SMALL));
}

static void
test_failed_output (void)
{
  enter_scratch ();
  write_file ("old.csv", "before");

  Outcome outcome = run_cli ("run --series old.csv --hashes /dev/full" SMALL);
  g_autofree char *old = read_file ("old.csv");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "/dev/full cannot be written: No space left");
  g_assert_cmpstr (old, ==, "before");
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_decimal_comma_locale (void)
{
  const char *arguments = "run fast.json --json --set general.damage=0.75 --csv run.csv" SMALL;

  enter_scratch ();

  const char *const *german = build_german_locale ();

  if (german == NULL)
    return;

  const char *batch = "batch --runs 3 --json" SMALL;

  write_file ("fast.json", "{\"general\": {\"speed\": 1.25}}");

  const char *json = output_of (arguments);
  g_autofree char *csv = read_file ("run.csv");

  g_assert_cmpstr (finish_cli (start_cli (arguments, german)).out, ==, json);
  g_assert_cmpstr (finish_cli (start_cli (batch, german)).out, ==, output_of (batch));

  g_autofree char *german_csv = read_file ("run.csv");
  const char *words = finish_cli (start_cli ("run" SMALL, german)).out;

  g_assert_cmpstr (german_csv, ==, csv);
  g_assert_true (g_regex_match_simple ("[0-9],[0-9]", words, 0, 0));
}

static void
test_rule_metrics (void)
{
  const char *text =
      output_of ("run --set general.road_damage=on --set defender.production=on" SMALL);

  assert_contains (text, "Roads severed");
  assert_contains (text, "Units produced");
  g_assert_null (strstr (text, "Time tired"));
  g_assert_null (strstr (output_of ("run" SMALL), "Roads severed"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/run/json-csv-and-words-give-one-result", test_result);
  g_test_add_func ("/cli/run/tables-follow-the-battle-to-its-end", test_tables);
  g_test_add_func ("/cli/run/events-account-for-every-shot", test_events);
  g_test_add_func ("/cli/run/a-rule-adds-to-the-logs-only-while-it-is-on", test_logs_of_rules);
  g_test_add_func ("/cli/run/logs-and-checks-change-nothing", test_watching_changes_nothing);
  g_test_add_func ("/cli/run/a-file-and-flags-give-the-same-battle", test_file_or_flags);
  g_test_add_func ("/cli/run/one-failed-output-leaves-every-old-file", test_failed_output);
  g_test_add_func ("/cli/run/data-is-the-same-in-a-decimal-comma-locale",
                   test_decimal_comma_locale);
  g_test_add_func ("/cli/run/a-rule-has-rows-only-while-it-is-on", test_rule_metrics);
  return g_test_run ();
}
