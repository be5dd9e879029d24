/* Queues in scenario files, flags, studies and reports. */
#include "formats/queue-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "report/changes.h"
#include "report/recipe.h"
#include "study/playable.h"

static HvScenario *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return hv_scenario_parse (bytes, "s.json", error);
}

static HvScenario *
new_assigned (const char *id, const char *assignment)
{
  HvParams params = *hv_scenario_get_params (hv_shipped_scenario (id));

  g_assert_true (hv_params_assign (&params, (const char *[]){ assignment, NULL }, NULL));
  return hv_scenario_with_params (hv_shipped_scenario (id), &params);
}

static void
test_sample (void)
{
  g_autofree char *text = read_file (g_test_get_filename (G_TEST_DIST, "formats", "samples",
                                                          "version-1-queues.scenario.json", NULL));
  g_autoptr (HvScenario) read = parse (text, NULL);
  g_autofree char *saved = hv_scenario_to_json (read);
  g_autoptr (HvScenario) again = parse (saved, NULL);
  const HvQueue expected[] = {
    { 3, { { HV_TANK, 60, 1, 0 }, { HV_INFANTRY, 0, 0, 0 }, { HV_IFV, 0, 0, 45 } } },
    { 1, { { HV_ENGINEER, 0, 3, 0 } } },
  };

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      g_autofree char *word = hv_queue_format (&expected[side]);
      HvQueue parsed;

      g_assert_true (hv_queue_equal (hv_scenario_get_queue (read, side), &expected[side]));
      g_assert_true (hv_queue_parse (side, word, &parsed, NULL));
      g_assert_true (hv_queue_equal (&parsed, &expected[side]));
    }
  g_assert_true (hv_scenario_equal (read, again));
}

static void
test_faults (void)
{
  static const char *const said[] = {
    "s.json:2: attacker.queue[0].type is “bunker”; it must be infantry, engineer, tank or ifv",
    "s.json:3: attacker.queue[1].entry is 0; it must be a whole number from 1 to 48",
    "s.json:4: attacker.queue[2].type is missing",
    "s.json:4: attacker.queue[2].earliest_s is 901",
    "s.json:5: “attacker.queue[3].cancel” is not a known key; the nearest is cancel_at_s",
    "s.json:6: attacker.queue is given twice; it is also on line 1, so remove one",
    "the nearest is defender.queue",
  };
  g_autoptr (GError) error = NULL;

  g_assert_null (parse ("{\"attacker\": {\"queue\": [\n"
                        "{\"type\": \"bunker\"},\n"
                        "{\"type\": \"tank\", \"entry\": 0},\n"
                        "{\"earliest_s\": 901},\n"
                        "{\"type\": \"tank\", \"cancel\": 5}]},\n"
                        "\"attacker.queue\": [], \"defender\": {\"queu\": []}}",
                        &error));
  for (gsize i = 0; i < G_N_ELEMENTS (said); i++)
    assert_contains (error->message, said[i]);
}

static void
test_flags (void)
{
  static const char *const bad[] = { "tank,,ifv", "tank:x", "tank:1:1:0", "tank:1:1:1:1", "gun" };
  g_autoptr (GString) longest = g_string_new ("tank");
  HvQueue queue;

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (hv_queue_parse (HV_DEFENDER, bad[i], &queue, &error));
      assert_contains (error->message, "defender.queue[");
    }
  for (int i = 1; i < HV_MAX_QUEUE; i++)
    g_string_append (longest, ",tank");
  g_autoptr (GError) as_json = NULL;
  g_assert_false (hv_queue_parse (HV_DEFENDER, "[{\"type\": \"tank\"}]", &queue, &as_json));
  assert_contains (as_json->message, "tank,ifv:60:2");
  g_assert_true (hv_queue_parse (HV_DEFENDER, longest->str, &queue, NULL));
  g_assert_false (
      hv_queue_parse (HV_DEFENDER, g_string_append (longest, ",tank")->str, &queue, NULL));
}

static void
test_entry_points (void)
{
  HvScenario *plain = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  int last = hv_scenario_count_entry_points (plain, HV_DEFENDER);
  HvStudySettings settings = fixed_runs (1);

  for (int point = last; point <= last + 1; point++)
    {
      g_autofree char *assignment = g_strdup_printf ("defender.queue=ifv,tank:0:%d", point);
      g_autoptr (HvScenario) scenario = new_assigned (HV_DEFAULT_SCENARIO, assignment);
      g_autoptr (HvStudy) study = hv_comparison_new (plain, scenario, &settings);
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (hv_study_check_playable (study, NULL), ==, point == last);
      g_assert_cmpint (hv_scenario_check_playable (scenario, &error), ==, point == last);
      if (point > last)
        assert_contains (error->message, "Unit 2 of Granite’s queue");
    }
}

static void
test_comparison (void)
{
  g_autoptr (HvScenario) a = new_assigned (HV_DEFAULT_SCENARIO, "attacker.queue=tank,ifv:30");
  g_autoptr (HvScenario) b = new_assigned (HV_DEFAULT_SCENARIO, "attacker.queue=");
  HvStudySettings settings = fixed_runs (1);
  g_autoptr (HvStudy) study = run_study (hv_comparison_new (a, b, &settings), 1);
  g_autofree char *recipe = hv_recipe_for_study (study);
  g_autofree char *phrase = hv_changes_phrase (b, a);

  enter_scratch ();

  g_autoptr (GFile) file = g_file_new_for_path ("s.study.json");

  g_assert_true (hv_study_save (study, file, NULL));

  g_autoptr (HvStudy) loaded = hv_study_load (file, NULL, NULL);

  g_assert_true (hv_scenario_equal (hv_arm_get_scenario (hv_study_get_arm (loaded, HV_ARM_A)), a));
  g_assert_true (hv_scenario_equal (hv_arm_get_scenario (hv_study_get_arm (loaded, HV_ARM_B)), b));
  g_assert_cmpuint (hv_scenario_count_changes (a, b), ==, 1);
  g_assert_cmpstr (phrase, ==, "attacker’s queue of 2 units");
  assert_contains (recipe, "--set attacker.queue=tank,ifv:30 ");
  assert_contains (recipe, "--set-b attacker.queue= ");
}

static void
test_switch_in_words (void)
{
  g_autoptr (HvScenario) on = new_assigned (HV_DEFAULT_SCENARIO, "attacker.production=on");
  g_autofree char *phrase = hv_changes_phrase (NULL, on);

  g_assert_cmpstr (phrase, ==, "attacker’s production switched on");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/production/files/the-sample-is-read-saved-and-spelt", test_sample);
  g_test_add_func ("/production/files/each-fault-has-its-line-and-way-out", test_faults);
  g_test_add_func ("/production/files/a-bad-or-overlong-flag-is-refused", test_flags);
  g_test_add_func ("/production/files/an-entry-point-must-be-on-the-map", test_entry_points);
  g_test_add_func ("/production/files/a-comparison-keeps-and-tells-its-queues", test_comparison);
  g_test_add_func ("/production/files/a-switch-is-named-with-its-parameter", test_switch_in_words);
  return g_test_run ();
}
