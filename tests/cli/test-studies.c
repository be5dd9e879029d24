#include "cli/program.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "helpers/studies.h"

#include <signal.h>
#include <stdio.h>

/* With nobody to defend the village, the attacker wins; with no attackers, it cannot. */
#define UNDEFENDED                                                                                 \
  " --set defender.infantry=0 --set defender.tanks=0 --set defender.ifvs=0"                        \
  " --set defender.artillery=0 --set defender.bunkers=0 --set defender.aircraft=0"                 \
  " --set defender.launchers=0 --set defender.waves=0 --set defender.demolitions=0"
#define B_HAS_NOBODY                                                                               \
  " --set-b attacker.infantry=0 --set-b attacker.tanks=0 --set-b attacker.ifvs=0"                  \
  " --set-b attacker.waves=0"

static JsonObject *
object_of (const char *json)
{
  return json_node_get_object (parse_json (json));
}

static HvStudy *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  HvStudy *study = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) hv_study_unref, study);
  return study;
}

static void
edit_file (const char *path, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *text = read_file (path);
  g_autofree char *edited = g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);

  g_assert_false (g_str_equal (text, edited));
  write_file (path, edited);
}

static void
test_until_stable (void)
{
  const char *json = output_of ("batch --tolerance 0.2 --jobs 1 --json" SMALL);
  JsonObject *limited = object_of (output_of ("batch --max-runs 3 --json" SMALL));

  g_assert_cmpstr (json, ==, output_of ("batch --tolerance 0,2 --jobs 5 --json" SMALL));
  g_assert_cmpstr (json_object_get_string_member (object_of (json), "status"), ==, "stable");
  g_assert_cmpint (json_object_get_int_member (object_of (json), "runs"), ==, HV_STABLE_LEAST_RUNS);
  g_assert_cmpstr (json_object_get_string_member (limited, "status"), ==, "inconclusive");
  g_assert_cmpfloat (json_object_get_double_member (limited, "tolerance"), ==,
                     HV_DEFAULT_TOLERANCE);
}

static void
test_until_decided (void)
{
  enter_scratch ();

  const char *json = output_of ("compare --jobs 1 --json --csv runs.csv" UNDEFENDED B_HAS_NOBODY);
  JsonObject *summary = object_of (json);
  int pairs = (int) json_object_get_int_member (summary, "runs");
  Table table = read_table ("runs.csv");

  g_assert_cmpstr (json, ==, output_of ("compare --jobs 5 --json" UNDEFENDED B_HAS_NOBODY));
  g_assert_cmpstr (json_object_get_string_member (summary, "verdict"), ==, "a_higher");
  g_assert_cmpfloat (json_object_get_double_member (summary, "difference"), <, 0);
  g_assert_cmpint (pairs, <, 50);
  g_assert_cmpint (table.row_count, ==, 2 * (gint64) pairs);
  g_assert_cmpstr (cell (table, 1, "arm"), ==, "a");
  g_assert_cmpstr (cell (table, pairs + 1, "arm"), ==, "b");
  g_assert_cmpstr (cell (table, pairs + 1, "seed"), ==, cell (table, 1, "seed"));
}

/* B's file has a seed of its own, which gives way to A's. */
static void
test_identical (void)
{
  enter_scratch ();
  write_file ("b.json", "{\"general\": {\"seed\": 5}}");

  JsonObject *wins = object_of (output_of ("compare default b.json --margin 0.3 --json" SMALL));
  JsonObject *shots =
      object_of (output_of ("compare default b.json --metric Shots --runs 9 --json" SMALL));

  g_assert_cmpstr (json_object_get_string_member (wins, "verdict"), ==, "equivalent");
  g_assert_cmpstr (json_object_get_string_member (shots, "verdict"), ==, "undecided");
  g_assert_cmpfloat (json_object_get_double_member (shots, "margin"), ==, 0);
  g_assert_cmpfloat (json_object_get_double_member (shots, "difference"), ==, 0);
  g_assert_cmpfloat (
      json_object_get_double_member (json_object_get_object_member (shots, "b"), "mean"), >, 0);
}

static void
test_map_differences (void)
{
  const char *move = "Granite bunker 2 moved from (236, 243) to (310, 243)";
  HvScenario *a = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (a)), sizeof *spec);

  spec->sides[HV_DEFENDER].posts[HV_POSTS_BUNKERS].posts[1].at.x = HV_MAP_UNITS (1241) / 4;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) b = hv_scenario_with_map (a, map);
  g_autofree char *json = hv_scenario_to_json (b);

  enter_scratch ();
  write_file ("b.json", json);
  assert_contains (output_of ("compare default b.json --runs 2" SMALL), move);
  assert_contains (output_of ("compare default b.json --runs 2 --json" SMALL),
                   "{\"change\": \"altered\", \"from\": [236, 243], \"at\": [310.25, 243], ");
  assert_contains (output_of ("compare b.json b.json --runs 2 --json" SMALL),
                   "\"map_differences\": []");
}

/* The signal comes as soon as there is a file, which is before the first battle. If the machine is
 * so quick that the study has finished by then, a larger one is tried. Returns the command that was
 * cut short. */
static char *
cut_short (int signal_number)
{
  for (int runs = 100;; runs *= 2)
    {
      g_autofree char *command = g_strdup_printf (
          "compare --set-b general.weather=fog --metric shots --runs %d --json" SMALL, runs);
      g_autofree char *saving = g_strconcat (command, " --jobs 1 -o cut.json", NULL);
      GSubprocess *process = start_cli (saving, NULL);

      while (!g_file_test ("cut.json", G_FILE_TEST_EXISTS))
        {
          g_assert_true (g_subprocess_get_identifier (process) != NULL || count_files () > 0);
          g_usleep (1000);
        }
      g_subprocess_send_signal (process, signal_number);
      g_assert_true (g_subprocess_wait (process, NULL, NULL));
      if (hv_study_get_status (load ("cut.json")) == HV_STUDY_PARTIAL)
        {
          if (signal_number != SIGKILL)
            g_assert_cmpint (g_subprocess_get_exit_status (process), ==, 130);
          return g_steal_pointer (&command);
        }
      g_assert_no_errno (remove ("cut.json"));
    }
}

static void
test_resume (gconstpointer signal_number)
{
  enter_scratch ();

  g_autofree char *command = cut_short (GPOINTER_TO_INT (signal_number));
  g_autofree char *unbroken = g_strconcat (command, " -o whole.json", NULL);

  g_assert_cmpstr (output_of ("resume cut.json --json --jobs 3"), ==, output_of (unbroken));

  const HvStudy *whole = load ("whole.json");

  assert_same_runs (load ("cut.json"), whole, hv_study_get_settings (whole)->runs);
}

static void
test_extend (void)
{
  enter_scratch ();
  output_of ("batch --runs 3 -o s.json --title 'Thin line' --question Why?" SMALL);

  const char *json = output_of ("resume s.json --runs 6 --json --conclusion Because");
  const HvStudy *study = load ("s.json");

  g_assert_cmpstr (json, ==, output_of ("batch --runs 6 --anytime --json" SMALL));
  g_assert_cmpstr (json, !=, output_of ("batch --runs 6 --json" SMALL));
  g_assert_cmpuint (hv_study_count_battles (study), ==, 6);
  g_assert_cmpstr (hv_study_get_text (study).question, ==, "Why?");
  g_assert_cmpstr (hv_study_get_text (study).conclusion, ==, "Because");
  g_assert_true (g_str_has_prefix (output_of ("resume s.json --runs 7 -o t.json"), "Thin line"));
  g_assert_cmpint (run_cli ("resume s.json --runs 5").status, ==, 2);
  g_assert_cmpint (run_cli ("resume s.json --csv s.json").status, ==, 2);
  g_assert_cmpuint (hv_study_count_battles (load ("s.json")), ==, 6);
  g_assert_cmpuint (hv_study_count_battles (load ("t.json")), ==, 7);
}

static void
test_verify (void)
{
  enter_scratch ();
  write_file ("s.json", run_cli ("compare --set-b general.weather=fog --runs 3 -o -" SMALL).out);

  const char *words = output_of ("verify s.json --reference --check");

  assert_contains (words, "6 battles");

  /* Each change comes earlier than the last, in the order of pairs. */
  edit_file ("s.json", "(\\[0,2,.*?\\[100,)100", "\\g<1>99");
  words = run_cli ("verify s.json").out;
  assert_contains (words, "Run 2 of arm a (seed 1557828357) is the first that differs, in course_");
  edit_file ("s.json", "(\\[1,1,.*)\"[0-9a-f]{16}\"", "\\1\"0000000000000000\"");

  Outcome outcome = run_cli ("verify s.json --json");
  JsonObject *first = json_object_get_object_member (object_of (outcome.out), "first_difference");

  g_assert_cmpint (outcome.status, ==, 1);
  g_assert_cmpstr (json_object_get_string_member (first, "arm"), ==, "b");
  g_assert_cmpint (json_object_get_int_member (first, "run"), ==, 1);
  g_assert_cmpint (json_object_get_int_member (first, "seed"), ==, 1852656670);
  g_assert_cmpstr (json_object_get_string_member (first, "column"), ==, "hash");
  g_assert_cmpstr (json_object_get_string_member (first, "stored"), ==, "0000000000000000");
}

static void
test_other_engine (void)
{
  enter_scratch ();
  output_of ("batch --runs 2 -o s.json" SMALL);
  edit_file ("s.json", "(\"engine_version\": \")[^\"]*", "\\1old");
  edit_file ("s.json", "\"shots\"", "\"volleys\"");

  Outcome verified = run_cli ("verify s.json"), extended = run_cli ("resume s.json --runs 3");

  assert_contains (verified.err, "fought by engine old");
  assert_contains (verified.out, "no values for 1 column");
  assert_contains (extended.err, "fought by engine old");
  g_assert_cmpint (extended.status, ==, 1);
  g_assert_cmpuint (hv_study_get_settings (load ("s.json"))->runs, ==, 2);
}

static void
test_failed_table (void)
{
  enter_scratch ();
  g_assert_cmpint (run_cli ("batch --runs 1000000 -o nowhere/s.json").status, ==, 1);
  g_assert_cmpint (run_cli ("batch --runs 2 -o s.json --csv /dev/full" SMALL).status, ==, 1);
  g_assert_cmpuint (hv_study_count_battles (load ("s.json")), ==, 2);
}

static void
test_german (void)
{
  enter_scratch ();

  const char *const *german = build_german_locale ();

  if (german == NULL)
    return;

  const char *json = finish_cli (start_cli ("compare --set-b general.damage=0.75 --runs 3 --json "
                                            "--metric capture_pct --margin 0.25 -o s.json" SMALL,
                                            german))
                         .out;
  Outcome reopened = finish_cli (start_cli ("resume s.json --csv -", german));

  g_assert_cmpstr (json, ==, output_of ("resume s.json --json"));
  g_assert_cmpfloat (json_object_get_double_member (object_of (json), "margin"), ==, 0.25);
  g_assert_cmpstr (reopened.out, ==, run_cli ("resume s.json --csv -").out);
  g_assert_true (g_regex_match_simple ("[0-9],[0-9]", reopened.err, 0, 0));
  output_of ("verify s.json");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/batch/stops-at-the-same-run-for-any-jobs", test_until_stable);
  g_test_add_func ("/cli/compare/stops-at-the-same-pair-for-any-jobs", test_until_decided);
  g_test_add_func ("/cli/compare/identical-arms-are-never-called-different", test_identical);
  g_test_add_func ("/cli/compare/differences-of-map-are-listed", test_map_differences);
  g_test_add_data_func ("/cli/resume/gives-an-unbroken-run-after-ctrl-c", GINT_TO_POINTER (SIGINT),
                        test_resume);
  g_test_add_data_func ("/cli/resume/gives-an-unbroken-run-after-sigkill",
                        GINT_TO_POINTER (SIGKILL), test_resume);
  g_test_add_func ("/cli/resume/extends-as-anytime-reproduces", test_extend);
  g_test_add_func ("/cli/verify/names-the-first-changed-run", test_verify);
  g_test_add_func ("/cli/verify/another-engine-is-named-and-never-extended", test_other_engine);
  g_test_add_func ("/cli/studies/a-failed-table-does-not-lose-the-study", test_failed_table);
  g_test_add_func ("/cli/studies/files-are-the-same-in-a-german-locale", test_german);
  return g_test_run ();
}
