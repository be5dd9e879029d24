/* Closing, opening and editing while workers are busy. A worker's result comes in through the main
 * loop, so whatever a test does before it returns there is done in mid-work. */
#define _GNU_SOURCE
#include <dlfcn.h>

#include "app/dialogs.h"
#include "app/export/subjects.h"
#include "app/results/chart-area.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/vary.h"
#include "harness.h"
#include "helpers/studies.h"
#include "study/balance.h"

#define RUNS 2

static HvScenario *brief;
static HvStudy *comparison;
static int holds;

/* An application cannot be asked what holds it, so this stands before GIO's. */
void
g_application_hold (GApplication *application)
{
  void (*hold) (GApplication *) = dlsym (RTLD_NEXT, "g_application_hold");

  holds++;
  hold (application);
}

static GFile *
source_file (const char *path)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "..", path, NULL));
}

static void
open_source (HvTestWindow *test, const char *path)
{
  g_autoptr (GFile) file = source_file (path);

  hv_window_open (test->window, &file, 1);
}

static void
open_one_of_each_kind (HvTestWindow *test)
{
  open_source (test, "data/scenarios/wet-crossing.scenario.json");
  open_source (test, "data/maps/raven-gorge.map.json");
  open_source (test, "data/rulesets/bbr.ruleset.json");
  open_source (test, "tests/app/samples/assault.odds.json");
}

/* Whatever reads or writes a file holds its window. */
static guint
count_holders (HvTestWindow *test)
{
  return G_OBJECT (test->window)->ref_count;
}

static HvScenario *
scenario_of (HvTestWindow *test)
{
  return hv_session_get_scenario (test->session);
}

static GtkWidget *
show (HvTestWindow *test, const char *id)
{
  hv_layout_show (hv_window_get_layout (test->window), id);
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

/* Calls `interrupt` as soon as the window has taken the file that is chosen. */
static void
choose_and (HvTestWindow *test, const char *name, HvWindowTest interrupt)
{
  g_signal_connect_data (hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER), "response",
                         G_CALLBACK (interrupt), test, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  hv_test_choose_file (test, name);
}

/* Returns a study that would run for hours. */
static HvStudyItem *
start_all_kinds_of_work (HvTestWindow *test)
{
  const HvStudySettings settings = fixed_runs (HV_MAX_RUNS);
  g_autoptr (HvStudy) endless = hv_batch_new (brief, &settings);
  HvStudyItem *item = hv_studies_start (test->bench->studies, endless, (HvRunOptions){ 1, 0 });

  hv_studies_add (test->bench->studies, comparison, NULL);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    show (test, panel->id);
  show (test, "results");
  hv_twin_open (test->bench->twin, comparison, HV_TWIN_FIRST, NULL, 0);
  hv_test_activate (test->window, "win.jump-to-end");
  open_one_of_each_kind (test);
  return g_object_ref (item);
}

static void
test_close_window (HvTestWindow *test)
{
  g_autoptr (HvStudyItem) running = start_all_kinds_of_work (test);
  g_autoptr (GListModel) toplevels = g_object_ref (gtk_window_get_toplevels ());

  hv_test_activate (test->window, "win.verify-study");
  hv_test_activate (test->window, "win.export");
  hv_test_destroy (test->window);
  HV_WAIT_UNTIL (test->window == NULL && hv_study_item_get_state (running) == HV_ITEM_AT_REST);
  g_assert_cmpuint (g_list_model_get_n_items (toplevels), ==, 0);
}

static void
test_quit_behind_dialogs (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.export");
  hv_test_activate (hv_test_wait_for_dialog (ADW_TYPE_WINDOW), "export.add-file");
  hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER);
  hv_test_activate (test->window, "app.quit");
  HV_WAIT_UNTIL (test->window == NULL);
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

static void
test_close_panels (HvTestWindow *test)
{
  g_autoptr (HvStudyItem) running = start_all_kinds_of_work (test);
  HvOddsReckoner *reckoner = hv_odds_calculator_get_reckoner (test->bench->odds);

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    hv_layout_close (hv_window_get_layout (test->window), panel->id);
  HV_WAIT_UNTIL (hv_study_item_get_progress (running)->done > 0
                 && hv_twin_get_study (test->bench->twin) == comparison
                 && hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_DONE);
  hv_studies_stop_all (test->bench->studies);
  hv_studies_set_current (test->bench->studies, running);
  show (test, "results");
  HV_WAIT_UNTIL (hv_study_item_get_state (running) == HV_ITEM_AT_REST
                 && hv_reading_is_settled (test->bench->reading));
  g_assert_true (hv_reading_get_item (test->bench->reading) == running);
}

static void
test_later_choice_wins (HvTestWindow *test)
{
  guint holders = count_holders (test);

  open_one_of_each_kind (test);
  hv_test_activate (test->window, "win.open-shipped::morning-fog");
  hv_test_activate (test->window, "win.new-odds");
  HV_WAIT_UNTIL (count_holders (test) == holders);
  hv_test_settle (test);
  g_assert_true (hv_scenario_equal (hv_session_get_moment (test->session)->scenario,
                                    hv_shipped_scenario ("morning-fog")));
  g_assert_null (hv_odds_calculator_get_file (test->bench->odds));
  g_assert_cmpstr (hv_odds_calculator_get_rules (test->bench->odds)->id, ==, HV_DEFAULT_RULESET);
}

static void
choose_another_b (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.open-shipped-b::morning-fog");
}

static void
test_later_b_wins (HvTestWindow *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test->folder, "b.scenario.json", NULL);
  guint holders = count_holders (test);

  g_assert_true (hv_scenario_save (brief, file, NULL));
  hv_test_activate (test->window, "win.open-b");
  choose_and (test, "b.scenario.json", choose_another_b);
  HV_WAIT_UNTIL (count_holders (test) == holders);

  g_autoptr (HvScenario) b = hv_scenario_b_dup (test->bench->b);

  g_assert_cmpstr (hv_scenario_get_name (b), ==,
                   hv_scenario_get_name (hv_shipped_scenario ("morning-fog")));
}

static void
edit_scenario (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.new-seed");
}

static void
test_edit_while_saving (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.save-as");
  choose_and (test, "mine.scenario.json", edit_scenario);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Scenario saved"));
  g_assert_nonnull (hv_document_get_file (test->bench->document));
  g_assert_true (hv_document_is_modified (test->bench->document));
  g_assert_cmpstr (hv_scenario_get_name (scenario_of (test)), ==, "mine");
}

static void
open_another (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.open-shipped::morning-fog");
}

static void
open_another_once (HvTestWindow *test, HvDocument *document)
{
  g_signal_handlers_disconnect_by_func (document, open_another_once, test);
  open_another (test);
}

static void
test_replaced_on_arrival (HvTestWindow *test)
{
  guint holders = count_holders (test);

  g_signal_connect_swapped (test->bench->document, "replaced", G_CALLBACK (open_another_once),
                            test);
  open_source (test, "data/scenarios/wet-crossing.scenario.json");
  HV_WAIT_UNTIL (count_holders (test) == holders);

  g_auto (GStrv) recent = g_settings_get_strv (test->settings, "recent-files");

  g_assert_true (g_str_has_suffix (recent[0], "wet-crossing.scenario.json"));
}

static void
test_open_while_saving (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.save-as");
  choose_and (test, "mine.scenario.json", open_another);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Scenario saved"));
  g_assert_null (hv_document_get_file (test->bench->document));
  g_assert_true (hv_scenario_equal (scenario_of (test), hv_shipped_scenario ("morning-fog")));
}

static void
edit_map (HvTestWindow *test)
{
  hv_map_editor_set_tool (test->bench->map_editor, HV_TOOL_RAISE);
  hv_map_editor_press (test->bench->map_editor, (HvPoint){ 0 }, HV_MAP_UNITS (1), FALSE);
  hv_map_editor_release (test->bench->map_editor);
  g_assert_true (hv_map_editor_has_edits (test->bench->map_editor));
}

static void
test_edit_map_while_saving (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.save-map-as");
  choose_and (test, "mine.map.json", edit_map);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Map saved"));
  g_assert_true (hv_map_editor_has_edits (test->bench->map_editor));
}

static void
close_rank_panel (HvTestWindow *test)
{
  g_assert_cmpint (holds, ==, 1);
  hv_test_activate (test->window, "win.close-panel::rank");
}

static void
test_close_panel_while_saving (HvTestWindow *test)
{
  show (test, "rank");
  hv_test_click (test, "Start from an Example");
  g_assert_true (gtk_widget_activate (hv_test_find (test->window, "Save Variants…")));
  hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER);
  holds = 0;
  choose_and (test, "mine.csv", close_rank_panel);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Saved “mine.csv”"));
}

static void
test_save_behind_chooser (HvTestWindow *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test->folder, "old.study.json", NULL);
  HvStudyItem *item = hv_studies_add (test->bench->studies, comparison, NULL);

  hv_test_activate (test->window, "win.save-study");
  hv_studies_add (test->bench->studies, comparison, file);
  hv_test_activate (test->window, "win.save-study");
  hv_test_choose_file (test, "new.study.json");
  HV_WAIT_UNTIL (!hv_study_item_is_unsaved (item) && g_file_query_exists (file, NULL));
}

static void
test_latest_chart (HvTestWindow *test)
{
  const HvStudySettings settings = fixed_runs (1);
  HvAxis axis;

  g_assert_true (hv_axis_parse ("defender.tanks=1,2", HV_SWEEP_GRID, brief, &axis, NULL));

  HvBalanceDesign design = hv_balance_design_default (&axis);

  design.validation_seeds = 1;

  g_autoptr (HvStudy) done = run_study (hv_balance_new (brief, &design, &settings), 1);
  GtkWidget *panel = show (test, "balance");

  hv_studies_add (test->bench->studies, done, NULL);
  HV_WAIT_UNTIL (hv_test_find_type (panel, HV_TYPE_CHART_AREA) != NULL);
  hv_studies_add (test->bench->studies, done, NULL);
  g_assert_null (hv_test_find_type (panel, HV_TYPE_CHART_AREA));
  HV_WAIT_UNTIL (hv_test_find_type (panel, HV_TYPE_CHART_AREA) != NULL);
}

static void
test_quick_toasts (HvTestWindow *test)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  hv_show_toast_for (GTK_WIDGET (test->window), 0, "Oldest");
  hv_show_toast_for (GTK_WIDGET (test->window), 0, "Older");
  adw_toast_dismiss (hv_show_toast_for (GTK_WIDGET (test->window), 0, "Brief"));
  HV_WAIT_UNTIL (!hv_test_shows (test->window, "Brief") && !hv_test_shows (test->window, "Oldest"));
  g_assert_true (hv_test_shows (test->window, "Older"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_short_title (HvTestWindow *test)
{
  g_autoptr (HvStudy) study = hv_study_with_text (comparison, (HvStudyText){ .title = "2" });
  int least, natural;

  hv_studies_add (test->bench->studies, study, NULL);
  gtk_widget_measure (hv_test_find (show (test, "studies"), "2"), GTK_ORIENTATION_HORIZONTAL, 100,
                      &least, &natural, NULL, NULL);
  g_assert_cmpint (least, <=, natural);

  hv_test_activate (test->window, "win.export");

  GtkWindow *dialog = hv_test_wait_for_dialog (ADW_TYPE_WINDOW);
  GtkWidget *row = gtk_widget_get_ancestor (
      hv_test_find (hv_test_find_type (dialog, HV_TYPE_REPORT_SUBJECTS), "2"), ADW_TYPE_ACTION_ROW);

  gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, 100, &least, &natural, NULL, NULL);
  g_assert_cmpint (least, <=, natural);
  gtk_window_close (dialog);
}

static void
test_odd_parameters (HvTestWindow *test)
{
  HvScenario *before = scenario_of (test);

  hv_test_activate (test->window, "win.speed(5000)");
  g_assert_cmpint (hv_session_get_speed (test->session), ==, HV_MAX_SPEED);
  hv_test_activate (test->window, "win.speed(-300)");
  g_assert_cmpint (hv_session_get_speed (test->session), ==, 1);
  hv_test_activate (test->window, "win.open-recent::nonsense");
  hv_test_answer (test, "Close");
  g_assert_true (scenario_of (test) == before);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);

  const HvStudySettings settings = fixed_runs (RUNS);
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_shipped_scenario (HV_DEFAULT_SCENARIO), HV_KEY (general.duration), 180);
  g_autoptr (HvScenario) other = hv_scenario_with_value (scenario, HV_KEY (general.duration), 240);
  g_autoptr (HvStudy) study = run_study (hv_comparison_new (scenario, other, &settings), 1);

  brief = scenario;
  comparison = study;
  hv_test_add ("/app/interruptions/a-window-goes-amid-all-kinds-of-work", test_close_window);
  hv_test_add ("/app/interruptions/quitting-takes-dialogs-and-choosers-along",
               test_quit_behind_dialogs);
  hv_test_add ("/app/interruptions/work-outlasts-its-panels", test_close_panels);
  hv_test_add ("/app/interruptions/a-slow-file-never-replaces-a-later-choice",
               test_later_choice_wins);
  hv_test_add ("/app/interruptions/a-file-replaced-as-it-arrives-is-still-recent",
               test_replaced_on_arrival);
  hv_test_add ("/app/interruptions/a-slow-b-never-replaces-a-later-one", test_later_b_wins);
  hv_test_add ("/app/interruptions/a-scenario-edited-while-saving-has-its-file",
               test_edit_while_saving);
  hv_test_add ("/app/interruptions/a-scenario-opened-while-saving-has-not", test_open_while_saving);
  hv_test_add ("/app/interruptions/a-map-edited-while-saving-keeps-its-edits",
               test_edit_map_while_saving);
  hv_test_add ("/app/interruptions/saving-variants-outlasts-the-panel-and-delays-quitting",
               test_close_panel_while_saving);
  hv_test_add ("/app/interruptions/a-chooser-keeps-its-study-through-another-save",
               test_save_behind_chooser);
  hv_test_add ("/app/interruptions/a-card-drops-the-chart-of-an-earlier-study", test_latest_chart);
  hv_test_add ("/app/interruptions/a-toast-comes-back-while-still-sliding-away", test_quick_toasts);
  hv_test_add ("/app/interruptions/odd-parameters-of-actions-do-no-harm", test_odd_parameters);
  hv_test_add ("/app/interruptions/a-very-short-title-can-be-laid-out", test_short_title);
  return g_test_run ();
}
