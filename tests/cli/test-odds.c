#include "cli/program.h"

#include <signal.h>

#define DUEL "'terrain': 'land', 'attacker': {'fighter': 1}, 'defender': {'infantry': 1}"

/* The members of a battle, with ' for ". */
static void
write_battle (const char *members)
{
  g_autofree char *json = g_strdelimit (g_strdup_printf ("{%s}", members), "'", '"');

  write_file ("a.odds.json", json);
}

static JsonObject *
result_of (const char *arguments)
{
  return json_node_get_object (parse_json (output_of (arguments)));
}

static void
assert_member (JsonObject *result, const char *name, double due)
{
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (result, name), due, 1e-9);
}

static void
test_exact (void)
{
  enter_scratch ();
  write_battle (DUEL ", 'retreat_after': 1");

  JsonObject *result = result_of ("odds a.odds.json --json --csv a.csv");
  Table table = read_table ("a.csv");

  assert_member (result, "attacker_win", 1.0 / 3);
  assert_member (result, "draw", 1.0 / 6);
  assert_member (result, "defender_win", 1.0 / 6);
  assert_member (result, "stalemate", 0);
  assert_member (result, "retreat", 1.0 / 3);
  assert_member (result, "attacker_value_lost", 10.0 / 3);
  assert_member (result, "defender_value_lost", 1.5);
  g_assert_cmpstr (json_object_get_string_member (result, "method"), ==, "exact");
  g_assert_cmpint (table.row_count, ==, 5 + 2 + 2);
  g_assert_cmpstr (cell (table, 5, "share"), ==, "0.666666666667");
  g_assert_cmpstr (cell (table, 5, "left_fighter"), ==, "1");
  assert_contains (output_of ("odds a.odds.json"), "The attacker wins 33.3% of the time");
}

static void
test_sampled (void)
{
  enter_scratch ();
  write_battle (DUEL);

  const char *first = output_of ("odds a.odds.json --json --runs 2000 --seed 3");
  JsonObject *result = json_node_get_object (parse_json (first));
  JsonArray *interval = json_object_get_array_member (
      json_object_get_object_member (result, "intervals"), "attacker_win");

  g_assert_cmpfloat (json_array_get_double_element (interval, 0), <, 0.5);
  g_assert_cmpfloat (json_array_get_double_element (interval, 1), >, 0.5);
  g_assert_cmpstr (output_of ("odds a.odds.json --json --runs 2000 --seed 3"), ==, first);
  g_assert_cmpfloat (
      json_object_get_double_member (result_of ("odds a.odds.json --json --runs 2000 --seed 4"),
                                     "attacker_win"),
      !=, json_object_get_double_member (result, "attacker_win"));
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "'terrain': 'land', 'attacker': {'tank': -1}, 'defender': {}", "", "attacker.tank is -1" },
    { "'terrain': 'land', 'attacker': {'tanks': 1}, 'defender': {}", "", "the nearest is tank" },
    { "'terrain': 'land', 'attacker': {}, 'defender': {'carrier': 1}", "", "cannot fight on land" },
    { "'terrain': 'land', 'attacker': {'tank': 1e9}, 'defender': {}", "", "from 0 to 300" },
    { DUEL, "--exact --runs 5", "not both" },
    { DUEL, "--runs 0", "--runs is 0" },
    { DUEL, "--audit a.odds.json", "a file of its own" },
    { DUEL, "--audit audit.csv", ".jsonl" },
  };

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strconcat ("odds a.odds.json --csv a.csv ", cases[i][1], NULL);

      write_battle (cases[i][0]);

      Outcome outcome = run_cli (arguments);

      g_assert_cmpint (outcome.status, ==, 2);
      g_assert_cmpstr (outcome.out, ==, "");
      assert_contains (outcome.err, cases[i][2]);
      g_assert_cmpint (count_files (), ==, 1);
    }
  g_assert_cmpint (run_cli ("odds absent.odds.json").status, ==, 2);
  g_assert_cmpint (run_cli ("odds").status, ==, 2);
}

static void
assert_starts (const char *path, const char *start)
{
  g_autofree char *text = read_file (path);

  g_assert_true (g_str_has_prefix (text, start));
}

static void
test_files (void)
{
  enter_scratch ();
  write_battle (DUEL);
  output_of ("odds a.odds.json --report a.pdf --audit audit.txt --runs 1");
  output_of ("odds a.odds.json --audit audit.jsonl");
  output_of ("report a.odds.json -o a.png --scale 0.5");
  output_of ("report a.odds.json -o a.csv");
  assert_starts ("a.pdf", "%PDF");
  assert_starts ("a.png", "\x89PNG");
  assert_starts ("a.csv", "kind,outcome,share");
  assert_starts ("audit.txt", "a\n");
  assert_starts ("audit.jsonl", "{\"kind\": \"round\", \"round\": 1");
}

/* The seed's audit is run 0 of its sample. */
static void
test_audit (void)
{
  enter_scratch ();
  write_battle (DUEL);
  for (int seed = 1; seed <= 4; seed++)
    {
      g_autofree char *arguments =
          g_strdup_printf ("odds a.odds.json --json --runs 1 --seed %d --audit a.json", seed);
      JsonObject *result = result_of (arguments);
      g_autofree char *text = read_file ("a.json");
      JsonArray *events = json_node_get_array (parse_json (text));
      JsonObject *end = json_array_get_object_element (events, json_array_get_length (events) - 1);

      assert_member (result, json_object_get_string_member (end, "outcome"), 1);
    }
}

static void
test_rulesets (void)
{
  enter_scratch ();
  assert_contains (output_of ("rulesets --json"), "\"id\": \"global-1940\"");
  assert_contains (output_of ("rulesets bbr"), "(assumed)");
  g_assert_cmpint (run_cli ("rulesets global").status, ==, 2);
  output_of ("rulesets global-1940 -o own.ruleset.json");
  write_battle ("'ruleset': 'own.ruleset.json', 'terrain': 'sea', 'attacker': {'destroyer': 1}, "
                "'defender': {'carrier': 1}");
  assert_member (result_of ("odds a.odds.json --json"), "attacker_win", 0.16);
}

static void
test_interrupt (void)
{
  enter_scratch ();
  write_battle ("'terrain': 'land', 'attacker': {'infantry': 300}, 'defender': {'infantry': 300}");

  GSubprocess *process = start_cli ("odds a.odds.json --runs 10000000 --csv a.csv", NULL);

  await_signal_handlers (process);
  g_subprocess_send_signal (process, SIGINT);
  g_assert_cmpint (finish_cli (process).status, ==, 130);
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_one_fails (void)
{
  enter_scratch ();
  write_battle ("'terrain': 'land', 'attacker': {'tank': 1}, 'defender': {'infantry': 1}");

  Outcome outcome = run_cli ("odds a.odds.json --json --audit /dev/full --csv a.csv");

  g_assert_cmpint (outcome.status, ==, 1);
  assert_contains (outcome.err, "/dev/full cannot be written");
  assert_contains (outcome.out, "attacker_win");
  g_assert_cmpint (read_table ("a.csv").row_count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/odds/a-battle-worked-by-hand-agrees", test_exact);
  g_test_add_func ("/cli/odds/a-sample-follows-its-seed", test_sampled);
  g_test_add_func ("/cli/odds/bad-input-exits-with-2-and-writes-nothing", test_refusals);
  g_test_add_func ("/cli/odds/each-kind-of-file-is-written", test_files);
  g_test_add_func ("/cli/odds/the-audit-is-the-first-run-of-its-seed", test_audit);
  g_test_add_func ("/cli/odds/a-copied-ruleset-works", test_rulesets);
  g_test_add_func ("/cli/odds/an-interrupt-exits-with-130-and-writes-nothing", test_interrupt);
  g_test_add_func ("/cli/odds/a-failed-output-loses-no-other", test_one_fails);
  return g_test_run ();
}
