/* Turning points, from the forks to the file and the words. */
#include "formats/study-file.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "report/account.h"
#include "report/turning-words.h"
#include "study/contrast.h"
#include "study/study-builder.h"

#define STRETCH_STEPS HV_SECONDS (10)

static HvStudy *
new_study (guint moments, gsize runs)
{
  g_autoptr (HvScenario) brief = new_brief_scenario ();
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (brief, HV_KEY (general.duration), 40);
  HvStudySettings settings = fixed_runs (runs);

  return hv_turning_new (scenario, moments, &settings);
}

/* At each moment the attacker wins the first so many futures, and at the end none. */
static HvStudy *
make_up_study (gsize planned, gsize runs, const gsize *wins, guint count)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  HvStudySettings settings = fixed_runs (planned);
  HvStudy *study = hv_study_begin (HV_STUDY_TURNING_POINTS, scenario, &settings);
  HvStory *story = hv_story_new ();
  const HvIncident incidents[] = {
    { 1, HV_EVENT_DESTROYED, HV_ATTACKER, HV_TANK, HV_NONE },
    { 2, HV_EVENT_BRIDGEHEAD, HV_ATTACKER, HV_NONE, HV_NONE },
    { STRETCH_STEPS, HV_EVENT_DESTROYED, HV_ATTACKER, HV_TANK, HV_NONE },
    { STRETCH_STEPS + 1, HV_EVENT_DESTROYED, HV_DEFENDER, HV_INFANTRY, HV_NONE },
  };

  story->end_step = (int32_t) count * STRETCH_STEPS;
  story->end_reason = HV_END_TIME_LIMIT;
  g_array_append_vals (story->incidents, incidents, G_N_ELEMENTS (incidents));
  hv_turning_set_design (study, count + 1, story);
  for (guint moment = 0; moment <= count; moment++)
    {
      const HvArmPlan plan = { 1, HV_STREAM_FUTURES, 0, (int32_t) moment * STRETCH_STEPS };
      HvArm *arm = hv_arm_new_full (scenario, NULL, plan);

      for (gsize run = 0; run < runs; run++)
        hv_arm_append (arm, make_up_run (1, moment < count && run < wins[moment]));
      hv_study_add_arm (study, arm);
    }
  return hv_study_seal (study);
}

static guint
count_turns (gsize planned, gsize runs, const gsize *wins, guint count)
{
  g_autoptr (HvStudy) study = make_up_study (planned, runs, wins, count);

  return hv_turning_get_chances (study)->turn_count;
}

static void
test_least_turn (void)
{
  g_assert_cmpuint (count_turns (1000, 1000, (const gsize[]){ 100 }, 1), ==, 1);
  g_assert_cmpuint (count_turns (1000, 1000, (const gsize[]){ 99 }, 1), ==, 0);
}

static void
test_correction (void)
{
  g_assert_cmpuint (count_turns (40, 40, (const gsize[]){ 6 }, 1), ==, 1);
  g_assert_cmpuint (count_turns (40, 40, (const gsize[20]){ 6 }, 20), ==, 0);
}

static void
test_watched (void)
{
  g_autoptr (HvStudy) agreeing = make_up_study (200, 40, (const gsize[]){ 0 }, 1);
  HvInterval interval = hv_turning_get_chances (agreeing)->swings[0].interval;

  g_assert_cmpuint (count_turns (20, 20, (const gsize[]){ 20 }, 1), ==, 1);
  g_assert_cmpuint (count_turns (200, 20, (const gsize[]){ 20 }, 1), ==, 0);
  g_assert_true (interval.low < 0 && interval.high > 0);
}

static void
test_words (void)
{
  g_autoptr (HvStudy) study = make_up_study (100, 100, (const gsize[]){ 50, 80, 20 }, 3);
  g_autofree char *finding = hv_account_finding (study);
  g_autofree char *first = hv_word_incidents (study, 0, STRETCH_STEPS);
  g_autofree char *second = hv_word_incidents (study, STRETCH_STEPS, 2 * STRETCH_STEPS);

  assert_contains (finding, "between 0:10 and 0:20, when the attacker’s chance went from 80");
  g_assert_cmpstr (first, ==, "Bridgehead established. The attacker lost 2 tanks.");
  g_assert_cmpstr (second, ==, "The defender lost 1 squad.");
}

static int64_t
hash_of (const HvStudy *study, guint moment, gsize run)
{
  return hv_run_get_raw (hv_arm_get_run (hv_study_get_arm (study, moment), run), HV_METRIC_hash);
}

static void
test_start_and_end (void)
{
  const int strength = hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct);
  g_autoptr (HvStudy) study = run_study (new_study (2, 40), 2);
  g_autoptr (HvStudy) batch = run_batch (hv_study_get_scenario (study), 40);
  const HvArm *plain = hv_study_get_arm (batch, 0), *end = hv_study_get_arm (study, 1);
  const HvRun *real = hv_arm_get_run (plain, 0);
  const HvProspect *last = &hv_turning_get_chances (study)->prospects[1];

  for (int i = 0; i < 3; i++)
    {
      int metric = (const int[]){ HV_METRIC_winner, HV_METRIC_shots, strength }[i];

      g_assert_false (
          hv_arms_contrast (plain, hv_study_get_arm (study, 0), metric, FALSE, 3).is_different);
      for (gsize run = 0; run < hv_arm_count_runs (end); run++)
        g_assert_cmpint (hv_run_get_raw (hv_arm_get_run (end, run), metric), ==,
                         hv_run_get_raw (real, metric));
    }
  g_assert_cmpfloat (last->mean, ==, hv_run_attacker_won (real));
  g_assert_cmpfloat (last->interval.low, ==, last->interval.high);
}

static void
test_replay (void)
{
  g_autoptr (HvStudy) study = run_study (new_study (4, 2), 1);

  for (guint moment = 0; moment < 4; moment++)
    {
      g_autoptr (HvScenario) replay = hv_arm_new_replay (hv_study_get_arm (study, moment), 1);
      HvBattle *battle = hv_battle_new (hv_scenario_get_setup (replay), 0);

      while (hv_scenario_advance (replay, battle, 7))
        continue;
      g_assert_cmpint ((int64_t) hv_world_hash (hv_battle_world (battle)), ==,
                       hash_of (study, moment, 1));
      g_assert_false (hv_scenario_fights_alike (replay, hv_study_get_scenario (study)));
      hv_battle_free (battle);
    }
}

/* As a stop in the middle of a pass leaves it. */
static HvStudy *
cut_short (const HvStudy *whole)
{
  HvScenario *scenario = hv_study_get_scenario (whole);
  HvStudy *study =
      hv_study_begin (HV_STUDY_TURNING_POINTS, scenario, hv_study_get_settings (whole));

  hv_turning_set_design (study, 3, hv_story_record (scenario));
  for (guint moment = 0; moment < 3; moment++)
    {
      const HvArm *full = hv_study_get_arm (whole, moment);
      HvArm *arm = hv_arm_new_full (scenario, NULL, *hv_arm_get_plan (full));

      for (gsize run = 0; run < (const gsize[]){ 8, 3, 0 }[moment]; run++)
        hv_arm_append (arm, hv_run_copy (hv_arm_get_run (full, run)));
      hv_study_add_arm (study, arm);
    }
  return hv_study_seal (study);
}

static void
test_same_answer (void)
{
  g_autoptr (HvStudy) alone = run_study (new_study (3, 10), 1);
  g_autoptr (HvStudy) crowded = run_study (new_study (3, 10), 5);
  g_autoptr (HvStudy) resumed = run_study (cut_short (alone), 2);

  assert_same_runs (alone, crowded, 10);
  assert_same_runs (alone, resumed, 10);
  g_assert_cmpint (hv_study_get_status (resumed), ==, HV_STUDY_COMPLETE);
  g_assert_cmpint (hash_of (alone, 1, 0), !=, hash_of (alone, 1, 1));
}

static void
tell_all (HvStudy *study)
{
  for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
    {
      g_autoptr (HvChapter) chapter = hv_account_tell (study, info, &HV_DEFAULT_STUDY_VIEW);

      g_assert_cmpuint (chapter->exhibits->len, >, 0);
    }
}

static void
test_unstarted (void)
{
  g_autoptr (HvStudy) study = new_study (5, 10);

  g_assert_cmpuint (hv_study_count_planned (study), ==, 50);
  g_assert_cmpint (hv_study_get_status (study), ==, HV_STUDY_PARTIAL);
  tell_all (study);
}

/* The stored sample, with the first `text` replaced. */
static HvStudy *
load_sample (const char *text, const char *replacement, GError **error)
{
  g_autofree char *stored = read_file (g_test_get_filename (
      G_TEST_DIST, "formats/samples/version-1-turning-points.study.json", NULL));
  g_autoptr (GString) changed = g_string_new (stored);

  g_assert_cmpuint (g_string_replace (changed, text, replacement, 1), ==, 1);

  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), changed->str, -1, NULL));

  HvStudy *study = hv_study_load (file, NULL, error);

  g_file_delete (file, NULL, NULL);
  return study;
}

static void
test_sample (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HvStudy) study =
      load_sample ("\"engine_version\": \"1\"", "\"engine_version\": \"0\"", &error);

  g_assert_no_error (error);

  g_autofree char *words = hv_word_incidents (study, 0, hv_turning_get_story (study)->end_step);

  g_assert_cmpint (hv_study_get_status (study), ==, HV_STUDY_COMPLETE);
  g_assert_cmpuint (hv_turning_get_chances (study)->moment_count, ==, 3);
  assert_contains (words, "The attacker lost ");
  tell_all (study);
}

static void
test_misfits (void)
{
  static const char *const cases[][3] = {
    { "\"points\": 3", "\"points\": 4", "too many or too few arms" },
    { "\"fork_step\": 2700", "\"fork_step\": 5400", "fork in order" },
    { "\"fork_step\": 5400", "\"fork_step\": 5000", "at the end of the battle" },
    { "\"end_reason\": \"time_limit\"", "\"end_reason\": \"objective\"", "end as the battle did" },
    { "\"type\": \"", "\"type\": \"no-", "type" },
    { "\"crossing\": ", "\"crossing\": 9", "crossing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_sample (cases[i][0], cases[i][1], &error));
      assert_contains (error->message, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/turning/a-turn-is-at-least-ten-points", test_least_turn);
  g_test_add_func ("/turning/more-swings-need-more-evidence", test_correction);
  g_test_add_func ("/turning/a-watched-study-needs-more-evidence", test_watched);
  g_test_add_func ("/turning/the-largest-turn-and-its-losses-are-told", test_words);
  g_test_add_func ("/turning/the-start-is-a-batch-and-the-end-is-certain", test_start_and_end);
  g_test_add_func ("/turning/a-replay-ends-with-its-runs-hash", test_replay);
  g_test_add_func ("/turning/workers-and-resuming-change-nothing", test_same_answer);
  g_test_add_func ("/turning/it-can-be-told-before-it-starts", test_unstarted);
  g_test_add_func ("/turning/the-sample-opens-whole-under-another-engine", test_sample);
  g_test_add_func ("/turning/a-file-at-odds-with-itself-is-refused", test_misfits);
  return g_test_run ();
}
