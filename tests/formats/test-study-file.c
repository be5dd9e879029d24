#include "formats/file-kind.h"
#include "formats/shipped.h"
#include "formats/study-arms.h"
#include "formats/study-file.h"
#include "formats/study-table.h"
#include "formats/text-window.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "study/study-builder.h"
#include "study/verify.h"

#include <json-glib/json-glib.h>

#define PATH "s.json"

static char *
read_sample (const char *kind)
{
  g_autofree char *name = g_strdup_printf ("version-1-%s.study.json", kind);

  return read_file (g_test_get_filename (G_TEST_DIST, "formats", "samples", name, NULL));
}

static HvStudy *
load_bytes (const char *bytes, gsize size, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (PATH);

  /* Writing in place spares a flush to the disk, but leaves the tail of a longer file. */
  g_file_delete (file, NULL, NULL);
  g_assert_true (
      g_file_set_contents_full (PATH, bytes, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return hv_study_load (file, NULL, error);
}

static HvStudy *
load_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  HvStudy *study = load_bytes (text, strlen (text), &error);

  g_assert_no_error (error);
  return study;
}

static HvStudy *
load_sample (const char *kind)
{
  g_autofree char *text = read_sample (kind);

  return load_text (text);
}

static char *
save_text (const HvStudy *study)
{
  g_autoptr (GFile) file = g_file_new_for_path (PATH);

  g_assert_true (hv_study_save (study, file, NULL));
  return read_file (PATH);
}

/* The first match, which there must be. */
static char *
replace (const char *text, const char *old, const char *new)
{
  GString *changed = g_string_new (text);

  g_assert_cmpuint (g_string_replace (changed, old, new, 1), ==, 1);
  return g_string_free (changed, FALSE);
}

static const HvRun *
last_run (const HvStudy *study)
{
  const HvArm *arm = hv_study_get_arm (study, hv_study_count_arms (study) - 1);

  return hv_arm_get_run (arm, hv_arm_count_runs (arm) - 1);
}

static void
test_version_1 (void)
{
  enter_scratch ();

  g_autoptr (HvStudy) batch = load_sample ("batch"), pair = load_sample ("compare");
  const HvScenario *b = hv_arm_get_scenario (hv_study_get_arm (pair, HV_ARM_B));
  HvRunParts run;

  hv_run_get_parts (last_run (batch), &run);
  g_assert_cmpstr (hv_study_get_text (batch).question, ==, "Does “fog” matter?");
  g_assert_cmpint (hv_study_get_status (batch), ==, HV_STUDY_COMPLETE);
  g_assert_cmpint (hv_scenario_get_params (hv_study_get_scenario (batch))->general.weather, ==,
                   HV_FOG);
  g_assert_cmpuint (hv_study_get_win_rate (batch, 0).attacker_wins, ==, 2);
  g_assert_cmpint (run.seed, ==, 1354967783);
  g_assert_cmpint (run.metrics.values[HV_METRIC_duration_s], ==, 379767);
  g_assert_cmphex (run.metrics.values[HV_METRIC_hash], ==, 0x71e0f6355ca3478f);
  g_assert_cmpint (run.course.strength[HV_ATTACKER][HV_COURSE_POINTS - 1], ==, 14);
  g_assert_cmpint (run.course.supply_sp[HV_DEFENDER][HV_COURSE_POINTS - 1], ==, 1663);
  g_assert_cmpint (run.crossings[1].crossed, ==, 18);
  g_assert_cmpuint (run.loss_count, ==, 57);
  g_assert_cmpstr (hv_unit_types[run.losses[56].type].name.key, ==, "anti_air");
  g_assert_cmpint (run.losses[56].y, ==, 757);

  g_assert_cmpstr (hv_scenario_get_name (b), ==, "Wet crossing");
  g_assert_cmpint (hv_scenario_get_params (b)->side[HV_ATTACKER].tanks, ==, 10);
  g_assert_cmpint (hv_scenario_get_params (b)->units.types[HV_TANK].range, !=, HV_UNSET);
  g_assert_cmpfloat (hv_study_get_settings (pair)->margin, ==, 10);
  g_assert_cmpfloat_with_epsilon (hv_comparison_get_difference (pair)->difference, 140.3335, 1e-9);
}

/* A new kind needs a sample too. */
static void
test_every_kind (void)
{
  enter_scratch ();
  for (HvStudyKind kind = 0; kind < HV_STUDY_KIND_COUNT; kind++)
    {
      g_autoptr (HvStudy) study = load_sample (hv_study_kind_name (kind).key);

      g_assert_cmpint (hv_study_get_kind (study), ==, kind);
      g_assert_cmpuint (hv_study_count_battles (study), >, 0);
    }
}

static HvScenario *
new_on_own_map (const HvScenario *base)
{
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (base)), sizeof (HvMapSpec));
  HvUnitTable units = *hv_scenario_get_units (base);

  spec->terrain_seed++;
  units.types[HV_TANK].health = units.types[HV_INFANTRY].health;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  return hv_scenario_new ("Other \"hills\"", "Two\nlines", hv_scenario_get_params (base), map,
                          &units);
}

/* B lacks an override that A has. The study is larger than the reader's window, as is its title. */
static void
test_round_trip (void)
{
  enter_scratch ();

  g_autoptr (HvScenario) brief =
      hv_scenario_with_value (hv_shipped_scenario ("default"), HV_KEY (general.duration), 180);
  g_autoptr (HvScenario) b = new_on_own_map (brief);
  g_autoptr (HvScenario) a = hv_scenario_with_value (brief, HV_KEY (units.types[HV_TANK].range),
                                                     hv_shipped_units ()->types[HV_TANK].range);
  const HvStudySettings settings = { 3, FALSE, TRUE, 0.1 / 3, HV_METRIC_shots, 2.5 };
  g_autoptr (HvStudy) large =
      inflate_study (run_study (hv_comparison_new (a, b, &settings), 0), 300);
  g_autofree char *title = g_strnfill (2 * (gsize) HV_TEXT_WINDOW_SIZE, '\\');
  g_autoptr (HvStudy) saved = hv_study_with_text (large, (HvStudyText){ title, "雨 ]} // \"", "" });
  g_autofree char *text = save_text (saved);
  g_autoptr (HvStudy) loaded = load_text (text);
  g_autofree char *again = save_text (loaded);

  assert_same_runs (saved, loaded, 300);
  g_assert_true (hv_scenario_equal (hv_arm_get_scenario (hv_study_get_arm (loaded, HV_ARM_A)), a));
  g_assert_true (hv_scenario_equal (hv_arm_get_scenario (hv_study_get_arm (loaded, HV_ARM_B)), b));
  g_assert_cmpfloat (hv_study_get_settings (loaded)->tolerance, ==, settings.tolerance);
  g_assert_true (hv_study_is_sequential (loaded));
  g_assert_true (g_str_equal (hv_study_get_text (loaded).title, title));
  g_assert_true (g_str_equal (text, again));
}

static char *
write_arms (const HvStudy *study)
{
  g_autoptr (GFile) file = g_file_new_for_path (PATH);
  g_autoptr (HvOutput) output = hv_output_open (file, NULL);
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_study_arms_write (writer, study, output);
  hv_json_writer_drain (writer, output);
  g_free (hv_json_writer_finish (writer));
  g_assert_true (hv_output_commit (output, NULL));
  return read_file (PATH);
}

static void
test_many_arms (void)
{
  enter_scratch ();

  HvScenario *base = hv_shipped_scenario ("default");
  g_autoptr (HvScenario) other = new_on_own_map (base);
  g_autoptr (HvStudy) study = hv_study_begin (HV_STUDY_BATCH, base, &HV_DEFAULT_STUDY_SETTINGS);
  g_autoptr (HvStudy) loaded = hv_study_copy (study);

  for (int i = 0; i < 1000; i++)
    {
      g_autoptr (HvScenario) point =
          hv_scenario_with_value (other, HV_KEY (side[HV_ATTACKER].tanks), i % 16);

      hv_study_add_arm (
          study, hv_arm_new_full (point, "Named", (HvArmPlan){ 9, i % HV_STREAM_COUNT, i, i }));
    }

  g_autofree char *text = write_arms (study);
  g_autoptr (GFile) file = g_file_new_for_path (PATH);
  g_autoptr (HvFaults) faults = hv_faults_new (PATH);
  g_autoptr (HvJsonScan) scan = hv_json_scan_open (file, faults, NULL, NULL);
  g_autoptr (GArray) counts = hv_study_arms_read (scan, loaded);
  const HvArm *before = hv_study_get_arm (study, 998), *after = hv_study_get_arm (loaded, 998);

  g_assert_true (hv_json_scan_is_sound (scan));
  g_assert_cmpuint (counts->len, ==, 1000);
  g_assert_cmpuint (strlen (text), <, 250000);
  g_assert_true (hv_scenario_equal (hv_arm_get_scenario (before), hv_arm_get_scenario (after)));
  g_assert_cmpstr (hv_arm_get_name (after), ==, "Named");
  g_assert_cmpint (hv_arm_get_seed (after, 0), ==, hv_arm_get_seed (before, 0));
  g_assert_cmpint (hv_arm_get_plan (after)->fork_step, ==, 998);
}

/* Backwards, the runs come before all that explains them. */
static char *
reverse_and_indent (const char *text)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL),
                       turned = json_node_new (JSON_NODE_OBJECT);
  g_autoptr (GList) names = g_list_reverse (json_object_get_members (json_node_get_object (root)));

  json_node_take_object (turned, json_object_new ());
  for (const GList *name = names; name != NULL; name = name->next)
    json_object_set_member (json_node_get_object (turned), name->data,
                            json_object_dup_member (json_node_get_object (root), name->data));
  return json_to_string (turned, TRUE);
}

static void
assert_opens_as (const char *bytes, gsize size, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (PATH);
  g_autoptr (HvStudy) study = load_bytes (bytes, size, &error);

  g_assert_no_error (error);
  g_assert_cmpint (hv_file_find_kind (file, NULL), ==, HV_FILE_STUDY);

  g_autofree char *again = save_text (study);

  g_assert_true (g_str_equal (again, expected));
}

static void
test_other_tools (void)
{
  enter_scratch ();

  g_autoptr (HvStudy) study = inflate_study (load_sample ("compare"), 20);
  g_autofree char *text = save_text (study), *turned = reverse_and_indent (text);
  g_autoptr (GString) edited = g_string_new (text);
  gsize size;
  g_autofree char *wide = g_convert (turned, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

  assert_opens_as (turned, strlen (turned), text);
  assert_opens_as (wide, size, text);
  g_string_replace (edited, "]]],\n", "],]], /* a ] \" */ // [\n", 0);
  g_string_replace (edited, ",1337,", ",1.337e+03,", 0);
  g_string_replace (edited, "\n", "\r\n", 0);
  g_string_prepend (edited, "\xef\xbb\xbf");
  assert_opens_as (edited->str, edited->len, text);
}

/* To us the renamed column is one that we lack, and `shots` one that the file lacks. */
static void
test_other_engine (void)
{
  enter_scratch ();

  g_autofree char *text = read_sample ("batch");
  g_autofree char *older = replace (text, "\"engine_version\": \"1\"", "\"engine_version\": \"0\"");
  g_autofree char *renamed = replace (older, "\"shots\"", "\"volleys\"");
  g_autoptr (HvStudy) study = load_text (renamed);

  g_assert_false (hv_study_is_replayable (study));
  g_assert_cmpuint (hv_study_count_battles (study), ==, 3);
  g_assert_cmpint (hv_run_get_raw (last_run (study), HV_METRIC_shots), ==, HV_NEVER);
  g_assert_cmpint (hv_run_get_raw (last_run (study), HV_METRIC_duration_s), ==, 379767);
}

static void
assert_refused (const char *bytes, gsize size, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (load_bytes (bytes, size, &error));
  g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
  assert_contains (error->message, message);
}

/* Each fault is on the line of its change, unless it lies between several parts. */
static void
test_damage (void)
{
  static const struct
  {
    const char *old, *new, *message;
    gboolean is_elsewhere;
  } cases[] = {
    { "halden-study", "halden-scenario", "this is the wrong kind of file", FALSE },
    { "\"version\": 1", "\"version\": 2", "the format’s version is 2", FALSE },
    { "\"compare\"", "\"seance\"", "kind is “seance”", FALSE },
    { "\"title\"", "\"titel\"", "“titel” is not a known key", FALSE },
    { "\"question\"", "\"title\"", "title is given twice", FALSE },
    { "\"tolerance\": 0.05", "\"tolerance\": 0", "settings.tolerance is 0", FALSE },
    { "\"metric\": \"duration_s\"", "\"metric\": \"hash\"", "settings.metric is “hash”", FALSE },
    { "\"duration\": 420", "\"duration\": 1", "general.duration is 1", FALSE },
    { "\"attacker.tanks\": 10", "\"attacker.tanks\": null", "values.attacker.tanks is null",
      FALSE },
    { "\"values\": {}", "\"map\": 0", "map is 0", FALSE },
    { "\"hash\", ", "", "the column hash is missing", FALSE },
    { "\"shots\"", "\"seed\"", "columns[15] is “seed”", FALSE },
    { "[1,1,1852656670", "[2,1,1852656670", "this run is of an arm that", FALSE },
    { "[1,1,1852656670", "[1,0,1852656670", "run 1 of this arm is missing", FALSE },
    { "[1,1,1852656670", "[1,1,1852656671", "the seed of run 1 must be 1852656670", FALSE },
    { "\"objective\",430.7", "\"draw\",430.7", "end_reason has draw", FALSE },
    { "\"objective\",430.7", "\"time_limit\",430.7", "this run’s winner and end_reason", FALSE },
    { "430.7,100,", "430.7,100.001,", "capture_pct has 100.001", FALSE },
    { "430.7,", "-1,", "duration_s has -1", FALSE },
    { "430.7,", "2147483.648,", "duration_s has 2147483.648", FALSE },
    { "430.7,", "430.7001,", "duration_s has “430.7001”", FALSE },
    { "3821ebc98124b19e", "3821ebc98124b19", "hash has", FALSE },
    { "[100,100,", "[100.5,100,", "course_attacker_strength_pct has 100.5", FALSE },
    { "[100,100,", "[100,", "a list in course_attacker_strength_pct is too short", FALSE },
    { "[[24,2],", "[", "this run’s crossings are not", FALSE },
    { "[[24,2],", "[[24,2,0],", "a list in crossings is too long", FALSE },
    { "[1,8,0,6,675,757]]]\n", "[2,8,0,6,675,757]]]\n", "losses has 2", FALSE },
    { "[1,8,0,6,675,757]]]\n", "[1,15,0,6,675,757]]]\n", "losses has 15", FALSE },
    { "[1,8,0,6,675,757]]]\n", "[1,8,0,null,675,757]]]\n", "losses has null", FALSE },
    { "[1,8,0,6,675,757]]]\n", "[1,8,0,6,675,1024]]]\n", "losses has 1024", FALSE },
    { "]]]\n", "]],0]\n", "this run has more values", FALSE },
    { "\"runs\": 2, \"values\"", "\"runs\": 3, \"values\"", "arm 0 should have 3 runs", TRUE },
    { "\"runs\": 2, \"values\"", "\"runs\": 1, \"values\"", "one run more", TRUE },
    { "\"runs\": 2,", "\"runs\": 1,", "more runs than settings.runs", TRUE },
    { "\"compare\"", "\"batch\"", "the metric of a batch", TRUE },
    { "\"stops_early\": false", "\"stops_early\": true", "only a comparison of win rates", TRUE },
    { "\"attacker.tanks\": 10", "\"general.seed\": 10", "every arm must have the seed", TRUE },
  };
  g_autofree char *text = read_sample ("compare");

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *damaged = replace (text, cases[i].old, cases[i].new);
      int line = 1;

      for (const char *at = text, *change = strstr (text, cases[i].old); at < change; at++)
        line += *at == '\n';

      g_autofree char *placed = g_strdup_printf (PATH ":%d: %s", line, cases[i].message);

      g_test_message ("%s", placed);
      assert_refused (damaged, strlen (damaged), cases[i].is_elsewhere ? cases[i].message : placed);
    }
}

static void
test_cut_or_garbled (void)
{
  g_autofree char *text = read_sample ("compare");
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  gsize size = strlen (text);

  enter_scratch ();
  assert_refused ("", 0, "the file is empty");
  assert_refused ("{\"name\": \"A scenario\"}", 22, "this is not a study");
  for (gsize cut = 1; cut < size - 1; cut += cut < 100 ? 1 : 397)
    assert_refused (text, cut, "cut off");
  for (int i = 0; i < 300; i++)
    {
      static const char garbage[] = "[]{},:\"\\/#-.9e \n\xff";
      g_autofree char *garbled = g_strdup (text);
      g_autoptr (GError) error = NULL;

      garbled[g_rand_int (dice) % size] = garbage[g_rand_int (dice) % sizeof garbage];

      g_autoptr (HvStudy) study = load_bytes (garbled, size, &error);

      if (study == NULL)
        g_assert_true (g_regex_match_simple ("^" PATH ":[0-9]+: ", error->message, 0, 0));
      else
        g_assert_cmpuint (hv_study_count_battles (study), ==, 4);
    }
}

static void
test_told_from_scenario (void)
{
  g_autofree char *text = read_sample ("batch");

  enter_scratch ();

  g_autoptr (GFile) file = g_file_new_for_path (PATH);

  g_assert_cmpint (hv_file_find_kind (file, NULL), ==, HV_FILE_UNKNOWN);
  write_file (PATH, "{\"notes\": \"\\\"format\\\": \\\"halden-study\\\"\"}");
  g_assert_cmpint (hv_file_find_kind (file, NULL), ==, HV_FILE_UNKNOWN);
  text[100] = '\0';
  write_file (PATH, text);
  g_assert_cmpint (hv_file_find_kind (file, NULL), ==, HV_FILE_STUDY);
}

/* Only B's last battle lasts 430.7 s. */
static void
test_filtered_table (void)
{
  enter_scratch ();

  g_autoptr (HvStudy) study = load_sample ("compare");
  const HvFilter filter = { 1, { { HV_METRIC_duration_s, HV_TEST_IS, 430700 } } };
  const HvStudyTableOptions options = { .filter = &filter,
                                        .leading_name = "study",
                                        .leading_value = "=x" };
  g_autoptr (GFile) file = g_file_new_for_path ("runs.csv");
  g_autoptr (HvOutput) output = hv_output_open (file, NULL);

  hv_study_write_csv (study, &options, output);
  g_assert_true (hv_output_commit (output, NULL));

  g_autofree char *csv = read_file ("runs.csv");

  g_assert_true (g_regex_match_simple ("^study,arm,run,.*\n'=x,a,1,.*\n'=x,b,1,.*\n$", csv,
                                       G_REGEX_NEWLINE_LF, 0));
}

static void
keep_result (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* The result lasts until the test ends. */
static GAsyncResult *
await (GAsyncResult **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_test_queue_unref (*place);
  return g_steal_pointer (place);
}

static void
test_in_background (void)
{
  enter_scratch ();

  g_autoptr (HvStudy) sample = load_sample ("compare");
  g_autoptr (GFile) file = g_file_new_for_path ("copy"), nowhere = g_file_new_for_path ("no/copy");
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GAsyncResult *result = NULL;

  hv_study_save_async (sample, nowhere, keep_result, &result);
  g_assert_false (hv_study_save_finish (await (&result), NULL));
  hv_study_save_async (sample, file, keep_result, &result);
  g_assert_true (hv_study_save_finish (await (&result), NULL));
  hv_study_load_async (file, NULL, keep_result, &result);

  g_autoptr (HvStudy) copy = hv_study_load_finish (await (&result), NULL);

  assert_same_runs (sample, copy, hv_study_count_battles (sample) / 2);
  g_cancellable_cancel (cancelled);
  hv_study_load_async (file, cancelled, keep_result, &result);
  g_assert_null (hv_study_load_finish (await (&result), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static HvVerification
verify_in_background (HvStudy *study, GCancellable *cancellable)
{
  GAsyncResult *result = NULL;
  HvVerification found;

  hv_study_verify_async (study, (HvRunOptions){ 2, 0 }, NULL, cancellable, keep_result, &result);
  g_assert_true (hv_study_verify_finish (await (&result), &found, NULL));
  return found;
}

static void
test_verifying_in_background (void)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (HvStudy) honest = run_batch (scenario, 3);
  g_autoptr (HvStudy) padded = inflate_study (hv_study_ref (honest), 5);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  HvVerification found = verify_in_background (padded, NULL);

  g_assert_cmpint (found.outcome, ==, HV_VERIFY_DIFFERENT);
  g_assert_cmpuint (found.run, ==, 3);
  g_assert_cmpint (verify_in_background (honest, NULL).outcome, ==, HV_VERIFY_SAME);
  g_cancellable_cancel (cancelled);
  g_assert_cmpint (verify_in_background (honest, cancelled).outcome, ==, HV_VERIFY_STOPPED);
}

/* The sample's runs lack the newer metrics, and those that extend it have them. */
static void
test_verifying_extended (void)
{
  enter_scratch ();

  g_autoptr (HvStudy) old = load_sample ("batch");
  g_autoptr (HvStudy) extended = run_study (hv_study_extend (old, 4), 1);
  g_autoptr (HvStudy) padded = inflate_study (hv_study_ref (old), 4);
  HvVerification found = verify_in_background (extended, NULL);

  g_assert_cmpint (hv_run_get_raw (last_run (old), HV_METRIC_roads_severed), ==, HV_NEVER);
  g_assert_cmpint (hv_run_get_raw (last_run (extended), HV_METRIC_roads_severed), ==, 0);
  g_assert_cmpint (found.outcome, ==, HV_VERIFY_SAME);
  g_assert_cmpuint (found.unmeasured, >, 0);
  g_assert_cmpint (verify_in_background (padded, NULL).outcome, ==, HV_VERIFY_DIFFERENT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/study/version-1-opens-whole", test_version_1);
  g_test_add_func ("/formats/study/every-kind-has-a-version-1-sample", test_every_kind);
  g_test_add_func ("/formats/study/saving-and-opening-lose-nothing", test_round_trip);
  g_test_add_func ("/formats/study/a-thousand-arms-share-their-map", test_many_arms);
  g_test_add_func ("/formats/study/other-tools-may-rewrite-it", test_other_tools);
  g_test_add_func ("/formats/study/another-engine-s-columns-match-by-name", test_other_engine);
  g_test_add_func ("/formats/study/damage-is-named-with-its-line", test_damage);
  g_test_add_func ("/formats/study/a-cut-or-garbled-file-never-crashes", test_cut_or_garbled);
  g_test_add_func ("/formats/study/its-content-tells-it-from-a-scenario", test_told_from_scenario);
  g_test_add_func ("/formats/study/a-filtered-table-keeps-pairs-whole", test_filtered_table);
  g_test_add_func ("/formats/study/it-saves-and-opens-in-the-background", test_in_background);
  g_test_add_func ("/formats/study/it-is-verified-in-the-background", test_verifying_in_background);
  g_test_add_func ("/formats/study/an-old-one-is-verified-after-extending",
                   test_verifying_extended);
  return g_test_run ();
}
