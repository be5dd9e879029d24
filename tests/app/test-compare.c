/* The Compare panel and the twin replay. */
#include "app/battlefield/view.h"
#include "app/export/dialog.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/studies.h"
#include "mapping/starter.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define COPY_TO_B "Copy “Tanks (attacker)” from A to B"

static GtkWidget *
panel (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static int32_t
tanks_of (HvScenario *scenario)
{
  return hv_params_get (hv_scenario_get_params (scenario), TANKS);
}

static int32_t
tanks_in_b (HvTestWindow *test)
{
  return hv_draft_get (hv_scenario_b_get_draft (test->bench->b), TANKS);
}

/* Scrolling to a field is slow without a GPU, so the list is cut down to it. */
static void
search (HvTestWindow *test, const char *query)
{
  gtk_editable_set_text (GTK_EDITABLE (hv_test_find (panel (test, "compare"), "GtkSearchEntry")),
                         query);
  hv_test_settle (test);
}

static void
duplicate (HvTestWindow *test)
{
  hv_test_click (test, "Duplicate as B and Compare…");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "A and B are identical"));
  hv_test_activate (test->window, "win.close-panel::parameters");
}

static void
test_duplicate_and_compare (HvTestWindow *test)
{
  char name[HV_KEY_NAME_SIZE + 2] = "b:";

  duplicate (test);
  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    {
      g_assert_nonnull (hv_test_find (panel (test, "compare"), hv_key_name (key, name + 2)));
      g_assert_cmpint (hv_test_find (test->window, name) == NULL, ==, key == HV_KEY (general.seed));
    }
  g_assert_false (hv_test_shows (test->window, "≠"));

  search (test, "attacker.tanks");
  hv_test_fill (test, "b:attacker.tanks", "12");
  g_assert_true (hv_test_shows (test->window, "≠"));
  g_assert_true (hv_test_shows (test->window, "1 difference. B has: 12"));
  hv_test_fill (test, "compare-pairs", "3");
  hv_test_input (test, "key ctrl+Return");

  HvStudyItem *item = hv_studies_get_current (test->bench->studies);

  HV_WAIT_UNTIL (hv_study_get_status (hv_study_item_get_study (item)) == HV_STUDY_COMPLETE);

  HvStudy *study = hv_study_item_get_study (item);

  g_assert_cmpuint (hv_study_count_battles (study), ==, 6);
  g_assert_cmpint (tanks_of (hv_arm_get_scenario (hv_study_get_arm (study, HV_ARM_A))), ==, 8);
  g_assert_cmpint (tanks_of (hv_arm_get_scenario (hv_study_get_arm (study, HV_ARM_B))), ==, 12);

  hv_test_activate (test->window, "win.show-panel::twin");
  HV_WAIT_UNTIL (hv_twin_get_study (test->bench->twin) == study);
}

static void
test_until_decided (HvTestWindow *test)
{
  duplicate (test);
  hv_test_click (test, "Run until decided");
  hv_test_fill (test, "compare-pair-limit", "2");
  hv_test_fill (test, "compare-margin", "12.5");
  hv_test_input (test, "key ctrl+Return");

  const HvStudySettings *settings = hv_study_get_settings (
      hv_study_item_get_study (hv_studies_get_current (test->bench->studies)));

  g_assert_true (settings->stops_early);
  g_assert_cmpuint (settings->runs, ==, 2);
  g_assert_cmpfloat (settings->margin, ==, 0.125);
}

static void
test_editing (HvTestWindow *test)
{
  duplicate (test);
  search (test, "attacker.tanks");
  hv_test_fill (test, "b:attacker.tanks", "40");
  g_assert_true (hv_test_shows (test->window, "Tanks (Ember) in B is 40"));
  hv_test_input (test, "key ctrl+Return");
  g_assert_null (hv_studies_get_current (test->bench->studies));

  hv_test_fill (test, "b:attacker.tanks", "12");
  hv_test_click (test, "Differences Only");
  search (test, "");
  g_assert_null (hv_test_find (test->window, "b:attacker.infantry"));
  hv_test_click (test, COPY_TO_B);
  g_assert_cmpint (tanks_in_b (test), ==, 8);
  hv_test_input (test, "key ctrl+z");
  g_assert_cmpint (tanks_in_b (test), ==, 12);

  /* In A's field, the same keys undo A. */
  hv_test_fill (test, "attacker.tanks", "5");
  hv_test_input (test, "key ctrl+z");
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 8);
  g_assert_cmpint (tanks_in_b (test), ==, 12);

  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  g_assert_true (hv_test_shows (test->window, "A has changed since"));
  g_assert_true (hv_test_shows (test->window, "weather"));
  hv_test_settle (test);
  hv_test_click (test, "Update B");
  g_assert_true (hv_test_shows (test->window, "1 difference."));
}

static void
test_files (HvTestWindow *test)
{
  g_autofree char *path = hv_test_path (test, "few.scenario.json");
  g_autofree char *saved_path = hv_test_path (test, "<Mine>.scenario.json");
  g_autoptr (GFile) saved_file = g_file_new_for_path (saved_path);

  g_assert_true (g_file_set_contents (path, "{\"attacker\":{\"tanks\":2}}", -1, NULL));
  hv_test_activate (test->window, "win.open-b");
  hv_test_choose_file (test, "few.scenario.json");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "1 difference."));

  hv_test_activate (test->window, "win.save-b-as");
  hv_test_choose_file (test, "<Mine>.scenario.json");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Scenario B saved"));

  g_autoptr (GError) error = NULL;
  g_autoptr (HvScenario) saved = hv_scenario_load (saved_file, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (tanks_of (saved), ==, 2);
  hv_test_restart (test);

  g_autoptr (HvScenario) restored = hv_scenario_b_dup (test->bench->b);

  g_assert_true (hv_scenario_equal (restored, saved));
  g_assert_cmpint (tanks_of (hv_session_get_scenario (test->session)), ==, 8);
}

static void
test_map (HvTestWindow *test)
{
  const char *move = "Granite bunker 2 moved from (236, 243) to (310, 243)";
  HvScenario *a = hv_session_get_scenario (test->session);
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (a)), sizeof *spec);

  spec->sides[HV_DEFENDER].posts[HV_POSTS_BUNKERS].posts[1].at.x = HV_MAP_UNITS (310);
  spec->terrain_seed++;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) b = hv_scenario_with_map (a, map);

  duplicate (test);
  g_assert_null (hv_test_find (test->window, "Map in B"));
  hv_scenario_b_set (test->bench->b, b);
  hv_test_click (test, "Differences Only");
  g_assert_true (hv_test_shows (test->window, "2 differences. B has: 2 changes to the map"));
  g_assert_true (hv_test_shows (test->window, move));
  search (test, "terrain");
  g_assert_true (hv_test_shows (test->window, "Terrain seed changed"));
  g_assert_false (hv_test_shows (test->window, move));

  hv_test_fill (test, "compare-pairs", "2");
  hv_test_input (test, "key ctrl+Return");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "How the map of B differs from that of A"));
}

/* A has the shorter time limit, so the clock has to outlast the battle that leads it. */
static HvStudy *
open_twin (HvTestWindow *test)
{
  HvScenario *b = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  HvKey duration = HV_KEY (general.duration);
  g_autoptr (HvScenario) a = hv_scenario_with_value (b, duration, hv_key_info (duration).min);
  HvStudySettings settings = fixed_runs (8);
  HvStudy *study = run_study (hv_comparison_new (a, b, &settings), 2);

  hv_twin_open (test->bench->twin, study, HV_TWIN_FIRST, NULL, 0);
  HV_WAIT_UNTIL (hv_twin_get_active (test->bench->twin));
  hv_test_settle (test);
  return study;
}

static HvFrame
frame_of (HvTestWindow *test, int arm)
{
  GtkWidget *first = hv_test_find (panel (test, "twin"), "HvArmView");
  GtkWidget *half = arm == HV_ARM_A ? first : gtk_widget_get_next_sibling (first);
  HvFrame frame;

  HV_WAIT_UNTIL (hv_session_is_settled (hv_twin_get_session (test->bench->twin, arm)));
  g_assert_true (hv_battle_view_get_frame (
      HV_BATTLE_VIEW (hv_test_find_type (half, HV_TYPE_BATTLE_VIEW)), &frame));
  return frame;
}

static gboolean
is_stacked (HvTestWindow *test)
{
  GtkWidget *half = hv_test_find (panel (test, "twin"), "HvArmView");

  return gtk_widget_get_height (half) < gtk_widget_get_height (gtk_widget_get_parent (half));
}

static void
assert_ends_as_studied (HvTestWindow *test, HvStudy *study)
{
  hv_test_input (test, "key End");
  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    {
      int32_t step = frame_of (test, arm).current->step;
      const HvHistory *history =
          hv_session_get_history (hv_twin_get_session (test->bench->twin, arm));
      const HvRun *run =
          hv_arm_get_run (hv_study_get_arm (study, arm), hv_twin_get_run (test->bench->twin));

      g_assert_cmphex (hv_history_at (history, step)->hash, ==,
                       (uint64_t) hv_run_get_raw (run, HV_METRIC_hash));
    }
}

static void
test_twin (HvTestWindow *test)
{
  g_autoptr (HvStudy) study = open_twin (test);
  float distance = frame_of (test, HV_ARM_B).camera.distance;

  hv_test_input (test, "key l period plus");
  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    g_assert_cmpint (frame_of (test, arm).current->step, ==, HV_SECONDS (10) + 1);

  HvCamera a = frame_of (test, HV_ARM_A).camera, b = frame_of (test, HV_ARM_B).camera;

  g_assert_cmpmem (&a, sizeof a, &b, sizeof b);
  g_assert_cmpfloat (b.distance, <, distance);
  g_assert_true (hv_test_shows (test->window, "Ember wins at"));
  g_assert_true (hv_test_shows (test->window, "Granite wins at"));
  assert_ends_as_studied (test, study);

  hv_test_input (test, "key bracketright");
  g_assert_cmpuint (hv_twin_get_place (test->bench->twin), ==, 1);
  assert_ends_as_studied (test, study);
  g_assert_cmpint (hv_session_get_step (test->session), ==, 0);

  g_assert_false (is_stacked (test));
  hv_test_activate (test->window, "win.move-panel(('twin','end'))");
  HV_WAIT_UNTIL (gtk_widget_get_mapped (panel (test, "twin")) && is_stacked (test));
}

static void
test_twin_maps (HvTestWindow *test)
{
  g_autofree HvMapSpec *spec = hv_map_spec_new_starter (700, 450, 3, HV_STARTER_VALLEY);

  spec->crossing_count--;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  HvScenario *a = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autoptr (HvScenario) b = hv_scenario_with_map (a, map);
  HvStudySettings settings = fixed_runs (1);
  g_autoptr (HvStudy) study = run_study (hv_comparison_new (a, b, &settings), 2);

  hv_twin_open (test->bench->twin, study, HV_TWIN_FIRST, NULL, 0);
  HV_WAIT_UNTIL (hv_twin_get_active (test->bench->twin));
  hv_test_settle (test);
  g_assert_cmpint (hv_setup_map (frame_of (test, HV_ARM_A).setup)->spec.width, ==, 400);
  g_assert_cmpint (hv_setup_map (frame_of (test, HV_ARM_B).setup)->spec.width, ==, 700);
  g_assert_cmpfloat (frame_of (test, HV_ARM_A).camera.distance, <,
                     frame_of (test, HV_ARM_B).camera.distance);
  assert_ends_as_studied (test, study);
}

static void
test_twin_hidden (HvTestWindow *test)
{
  hv_draft_set (test->bench->draft, TANKS, 12);

  g_autoptr (HvStudy) study = open_twin (test);
  HvSession *clock = hv_twin_get_session (test->bench->twin, HV_ARM_A);

  hv_test_input (test, "key space");
  HV_WAIT_UNTIL (hv_session_get_step (clock) > 0);
  g_assert_false (hv_session_get_playing (test->session));
  g_assert_null (hv_test_find (test->window, "Play"));

  hv_test_activate (test->window, "win.close-panel::twin");
  g_assert_false (hv_session_get_playing (clock));
  hv_test_activate (test->window, "win.play");
  g_assert_true (hv_session_get_playing (test->session));
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 1);

  /* The window must also be able to close with the twin in front. */
  hv_test_activate (test->window, "win.show-panel::twin");
  HV_WAIT_UNTIL (!hv_session_get_playing (test->session));
}

static GtkWidget *
half_of (HvTestWindow *test, const char *id, int arm)
{
  GtkWidget *split = hv_test_find (panel (test, id), "HvSplit");

  return arm == HV_ARM_A ? gtk_widget_get_first_child (split) : gtk_widget_get_last_child (split);
}

static void
test_twin_panels (HvTestWindow *test)
{
  g_autoptr (HvStudy) study = open_twin (test);
  HvSession *clock = hv_twin_get_session (test->bench->twin, HV_ARM_A);

  assert_ends_as_studied (test, study);
  hv_test_activate (test->window, "win.show-panel::log");
  HV_WAIT_UNTIL (hv_test_find (panel (test, "log"), "HvSplit") != NULL);
  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    HV_WAIT_UNTIL (hv_test_find (half_of (test, "log", arm), "HvLogRow") != NULL);

  /* B only follows the clock, yet a line of its log moves both. */
  g_signal_emit_by_name (hv_test_find_type (half_of (test, "log", HV_ARM_B), GTK_TYPE_LIST_VIEW),
                         "activate", 0);
  g_assert_cmpint (hv_session_get_step (clock), <, HV_SECONDS (60));
  g_assert_cmpint (frame_of (test, HV_ARM_A).current->step, ==,
                   frame_of (test, HV_ARM_B).current->step);

  hv_test_activate (test->window, "win.show-panel::battlefield");
  hv_test_activate (test->window, "win.show-panel::log");
  HV_WAIT_UNTIL (hv_test_shows (panel (test, "log"), "Play the battle"));
  g_assert_null (hv_test_find (panel (test, "log"), "HvSplit"));
}

static void
test_twin_pictures (HvTestWindow *test)
{
  g_autoptr (HvStudy) study = open_twin (test);
  GListModel *pictures = G_LIST_MODEL (test->bench->pictures);

  hv_test_input (test, "key l");
  frame_of (test, HV_ARM_B);
  hv_test_activate (test->window, "win.export");

  GtkWindow *dialog = hv_test_wait_for_dialog (HV_TYPE_EXPORT_DIALOG);

  hv_test_activate (dialog, "export.add-view");
  g_assert_cmpuint (g_list_model_get_n_items (pictures), ==, HV_TWIN_ARMS);
  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    {
      g_autoptr (HvPicture) picture = g_list_model_get_item (pictures, arm);

      g_assert_true (
          g_str_has_prefix (hv_picture_get_caption (picture), arm == HV_ARM_A ? "A: " : "B: "));
      g_assert_true (g_str_has_suffix (hv_picture_get_caption (picture), "at 0:10"));
    }
  gtk_window_close (dialog);
}

static void
test_twin_gives_way (HvTestWindow *test)
{
  g_autoptr (HvStudy) study = open_twin (test);

  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  HV_WAIT_UNTIL (gtk_widget_get_mapped (panel (test, "battlefield")));
  g_assert_false (hv_twin_get_active (test->bench->twin));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_start_with_panel ("parameters");
  hv_test_add ("/app/compare/duplicate-change-and-compare", test_duplicate_and_compare);
  hv_test_add ("/app/compare/until-decided-takes-its-limit-and-margin", test_until_decided);
  hv_test_add ("/app/compare/faults-copying-undo-and-a-change-of-a", test_editing);
  hv_test_add ("/app/compare/b-is-opened-saved-and-restored", test_files);
  hv_test_add ("/app/compare/b-s-map-is-counted-listed-and-shown", test_map);
  hv_test_add ("/app/twin/the-log-tells-both-battles-on-one-clock", test_twin_panels);
  hv_test_add ("/app/twin/a-report-takes-a-picture-of-each-battle", test_twin_pictures);
  hv_test_add ("/app/twin/opening-a-scenario-shows-its-own-battle", test_twin_gives_way);
  hv_test_add ("/app/twin/each-half-frames-its-own-map", test_twin_maps);
  hv_test_add ("/app/twin/one-step-one-camera-and-the-study-s-hashes", test_twin);
  hv_test_add ("/app/twin/it-has-the-playback-bar-only-while-in-front", test_twin_hidden);
  return g_test_run ();
}
