/* The Studies panel, and saving, opening and quitting with studies. */
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "harness.h"
#include "helpers/studies.h"
#include "study/study-builder.h"

#define RUNS 3

static HvStudy *sample;

static GtkWidget *
panel_of (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static guint
count_studies (HvTestWindow *test)
{
  return g_list_model_get_n_items (G_LIST_MODEL (test->bench->studies));
}

static HvStudyItem *
add (HvTestWindow *test, const char *title)
{
  g_autoptr (HvStudy) study = hv_study_with_text (sample, (HvStudyText){ .title = title });

  return hv_studies_add (test->bench->studies, study, NULL);
}

static GFile *
file_of (HvTestWindow *test, const char *name)
{
  return g_file_new_build_filename (test->folder, name, NULL);
}

static HvStudy *
load (HvTestWindow *test, const char *name)
{
  g_autoptr (GFile) file = file_of (test, name);
  g_autoptr (GError) error = NULL;
  HvStudy *study = hv_study_load (file, NULL, &error);

  g_assert_no_error (error);
  return study;
}

static void
wait_for_message (const char *text)
{
  HV_WAIT_UNTIL (hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), text));
}

static void
test_save_and_reopen (HvTestWindow *test)
{
  g_assert_true (hv_test_shows (test->window, "No Studies Yet"));
  add (test, "First");
  hv_test_activate (test->window, "win.rename-study");
  gtk_editable_set_text (GTK_EDITABLE (hv_test_find_type (
                             hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), GTK_TYPE_ENTRY)),
                         "<Mine> & yours");
  hv_test_answer (test, "Rename");
  g_assert_true (hv_test_shows (panel_of (test, "studies"), "Unsaved"));

  hv_test_input (test, "key ctrl+alt+s");
  hv_test_choose_file (test, "mine.json");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test, "studies"), "mine.json"));
  hv_test_input (test, "key ctrl+q");
  HV_WAIT_UNTIL (test->window == NULL);

  hv_test_restart (test);
  hv_test_input (test, "key ctrl+o");
  hv_test_choose_file (test, "mine.json");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test, "studies"), "<Mine> & yours"));
  HV_WAIT_UNTIL (gtk_widget_get_mapped (panel_of (test, "results")));
  assert_same_runs (hv_study_item_get_study (hv_studies_get (test->bench->studies, 0)), sample,
                    RUNS);
  hv_test_activate (test->window, "win.remove-study");
  g_assert_cmpuint (count_studies (test), ==, 0);
}

static void
test_long_name (HvTestWindow *test)
{
  g_autoptr (GString) title = g_string_new ("a/b: c?");

  for (int i = 0; i < 100; i++)
    g_string_append (title, "𠮷");

  HvStudyItem *item = add (test, title->str);

  hv_test_activate (test->window, "win.save-study");

  GtkWindow *chooser = hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER);
  g_autofree char *name = gtk_file_chooser_get_current_name (GTK_FILE_CHOOSER (chooser));

  g_assert_cmpuint (strlen (name), <=, 255);
  g_assert_true (g_str_has_prefix (name, "a-b - c-𠮷") && g_str_has_suffix (name, HV_STUDY_SUFFIX));
  hv_test_choose_file (test, name);
  HV_WAIT_UNTIL (!hv_study_item_is_unsaved (item));
}

static void
test_several_files (HvTestWindow *test)
{
  static const char *const names[] = { "a.study.json", "bad.study.json", "wet.scenario.json",
                                       "b.study.json" };
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (g_object_unref);
  HvScenario *wet = hv_shipped_scenario ("wet-crossing");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (list, file_of (test, names[i]));

  GFile **files = (GFile **) list->pdata;

  g_assert_true (hv_study_save (sample, files[0], NULL) && hv_study_save (sample, files[3], NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (files[1]), "{", -1, NULL));
  g_assert_true (hv_scenario_save (wet, files[2], NULL));
  g_application_open (g_application_get_default (), files, (int) list->len, "");

  wait_for_message ("bad.study.json");
  hv_test_answer (test, "Close");
  HV_WAIT_UNTIL (count_studies (test) == 2
                 && hv_scenario_fights_alike (hv_session_get_scenario (test->session), wet));
}

static void
test_quit_asks (HvTestWindow *test)
{
  add (test, "Precious");
  hv_test_input (test, "key ctrl+w");
  wait_for_message ("Precious");
  hv_test_answer (test, "Cancel");

  hv_test_activate (test->window, "app.quit");
  hv_test_answer (test, "Save");
  gtk_window_close (hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER));
  hv_test_settle (test);
  g_assert_nonnull (test->window);

  gtk_window_close (GTK_WINDOW (test->window));
  hv_test_answer (test, "Discard");
  HV_WAIT_UNTIL (test->window == NULL);
}

static HvStudyItem *
start_endless (HvTestWindow *test)
{
  g_autoptr (HvStudy) endless = hv_study_extend (sample, HV_MAX_RUNS);

  return g_object_ref (
      hv_studies_start (test->bench->studies, endless, (HvRunOptions){ .workers = 1 }));
}

static void
test_quit_saves (HvTestWindow *test)
{
  add (test, "Finished");

  g_autoptr (HvStudyItem) running = start_endless (test);

  hv_test_activate (test->window, "app.quit");
  wait_for_message ("2 studies");
  hv_test_answer (test, "Save");
  hv_test_choose_file (test, "one.study.json");
  hv_test_choose_file (test, "two.study.json");
  HV_WAIT_UNTIL (test->window == NULL);

  g_autoptr (HvStudy) one = load (test, "one.study.json");
  g_autoptr (HvStudy) two = load (test, "two.study.json");

  g_assert_cmpstr (hv_study_get_text (one).title, ==, "Finished");
  g_assert_cmpint (hv_study_get_status (two), ==, HV_STUDY_PARTIAL);
  g_assert_cmpuint (hv_study_count_battles (two), ==,
                    hv_study_count_battles (hv_study_item_get_study (running)));
}

static void
test_quit_during_work (HvTestWindow *test)
{
  g_autoptr (HvStudyItem) running = start_endless (test);

  hv_test_input (test, "key ctrl+p ctrl+q");
  hv_test_answer (test, "Discard");
  HV_WAIT_UNTIL (test->window == NULL && hv_study_item_get_state (running) == HV_ITEM_AT_REST);
}

static void
test_failed_save (HvTestWindow *test)
{
  g_autoptr (GFile) file = file_of (test, "gone/a.study.json");
  HvStudyItem *item = hv_studies_add (test->bench->studies, sample, file);

  hv_study_item_set_text (item, (HvStudyText){ .title = "Changed" });
  hv_test_activate (test->window, "app.quit");
  hv_test_answer (test, "Save");
  wait_for_message ("Could Not Save the Study");
  hv_test_answer (test, "Close");
  g_assert_nonnull (test->window);
  g_assert_true (hv_study_item_is_unsaved (item));
}

static void
test_verify (HvTestWindow *test)
{
  g_autoptr (HvStudy) forged = hv_study_extend (sample, RUNS + 1);
  HvArm *arm = hv_study_edit_arm (forged, 0);

  add (test, "True");
  hv_test_activate (test->window, "win.verify-study");
  wait_for_message ("Every Run Agrees");
  hv_test_answer (test, "Close");

  hv_arm_append (arm, make_up_run (hv_arm_get_seed (arm, RUNS), TRUE));
  hv_studies_add (test->bench->studies, hv_study_seal (forged), NULL);
  hv_test_activate (test->window, "win.verify-study");
  wait_for_message ("A Run Differs");
  hv_test_answer (test, "Close");

  /* The window may close before it is done. */
  hv_test_activate (test->window, "win.verify-study");
  hv_test_restart (test);
}

static void
click_in_row (HvTestWindow *test, const char *title, GType type)
{
  GtkWidget *row = gtk_widget_get_ancestor (hv_test_find (panel_of (test, "studies"), title),
                                            GTK_TYPE_LIST_BOX_ROW);

  hv_test_point_at (test, hv_test_find_type (row, type), 0.5, 0.5);
  hv_test_input (test, "click 1");
}

static void
test_list (HvTestWindow *test)
{
  GtkWidget *panel = panel_of (test, "studies");
  HvStudyItem *first = add (test, "First");

  add (test, "Second");
  hv_test_settle (test);
  click_in_row (test, "First", GTK_TYPE_CHECK_BUTTON);
  g_assert_false (gtk_widget_is_sensitive (hv_test_find (panel, "Side by Side")));
  click_in_row (test, "Second", GTK_TYPE_CHECK_BUTTON);
  hv_test_click (test, "Side by Side");
  HV_WAIT_UNTIL (hv_test_shows (panel_of (test, "results"), "First")
                 && hv_test_shows (panel_of (test, "results"), "Second"));

  hv_test_point_at (test, hv_test_find (panel, "First"), 0.1, 0.5);
  hv_test_input (test, "click 1");
  g_assert_true (hv_studies_get_current (test->bench->studies) == first);
  g_assert_true (hv_test_shows (panel, "The editor has moved on"));
  hv_test_activate (test->window, "win.use-study-scenario");
  g_assert_false (hv_test_shows (panel, "The editor has moved on"));

  hv_test_activate (test->window, "win.remove-study");
  hv_test_answer (test, "Cancel");
  g_assert_cmpuint (count_studies (test), ==, 2);
  hv_test_activate (test->window, "win.remove-study");
  hv_test_answer (test, "Remove");
  g_assert_null (hv_test_find (panel, "First"));
}

static void
test_row_menu (HvTestWindow *test)
{
  g_autoptr (GFile) file = file_of (test, "a.study.json");
  HvStudyItem *older = add (test, "Older"), *newer = add (test, "Newer");

  hv_study_item_mark_saved (older, hv_study_item_get_study (older), file);
  hv_test_settle (test);
  click_in_row (test, "Older", GTK_TYPE_MENU_BUTTON);
  HV_WAIT_UNTIL (hv_test_find (test->window, "Remove") != NULL);
  g_assert_true (
      gtk_widget_activate (gtk_widget_get_parent (hv_test_find (test->window, "Remove"))));
  HV_WAIT_UNTIL (count_studies (test) == 1);
  g_assert_true (hv_studies_get (test->bench->studies, 0) == newer);
}

static gboolean
shows_battle_panels (HvTestWindow *test)
{
  return gtk_widget_get_mapped (panel_of (test, "charts"))
         && gtk_widget_get_mapped (panel_of (test, "forces"))
         && hv_test_find (test->window, "Play") != NULL;
}

static void
test_room (HvTestWindow *test)
{
  hv_test_input (test, "key ctrl+8");
  g_assert_false (gtk_widget_get_mapped (panel_of (test, "charts")));
  g_assert_false (gtk_widget_get_mapped (panel_of (test, "forces")));
  g_assert_null (hv_test_find (test->window, "Play"));
  g_assert_true (gtk_widget_get_mapped (panel_of (test, "studies")));
  hv_test_input (test, "key ctrl+shift+t");
  HV_WAIT_UNTIL (!gtk_widget_get_mapped (panel_of (test, "studies")));
  hv_test_input (test, "key ctrl+8");
  HV_WAIT_UNTIL (gtk_widget_get_mapped (panel_of (test, "studies")));
  g_assert_false (gtk_widget_get_mapped (panel_of (test, "forces")));
  hv_test_click (test, "Battlefield");
  HV_WAIT_UNTIL (shows_battle_panels (test));

  hv_test_input (test, "key ctrl+8");
  hv_test_restart (test);
  g_assert_true (shows_battle_panels (test));
}

static void
test_namesakes (HvTestWindow *test)
{
  g_autoptr (HvScenario) mine =
      hv_scenario_with_text (hv_study_get_scenario (sample), "Mine", NULL);
  g_autoptr (HvScenario) wet = hv_scenario_with_value (mine, HV_KEY (general.weather), 1);
  g_autoptr (HvStudy) first = hv_batch_new (mine, &HV_DEFAULT_STUDY_SETTINGS);
  g_autoptr (HvStudy) second = hv_batch_new (wet, &HV_DEFAULT_STUDY_SETTINGS);
  HvStudyItem *oldest = hv_studies_add (test->bench->studies, first, NULL);

  hv_studies_add (test->bench->studies, second, NULL);
  hv_test_input (test, "key ctrl+0");
  g_assert_true (hv_test_shows (panel_of (test, "studies"), "With rain"));
  hv_test_input (test, "key Down Return");
  g_assert_true (hv_studies_get_current (test->bench->studies) == oldest);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);

  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_shipped_scenario (HV_DEFAULT_SCENARIO), HV_KEY (general.duration), 180);
  g_autoptr (HvStudy) batch = run_batch (scenario, RUNS);

  sample = batch;
  hv_test_start_with_panel ("studies");
  hv_test_add ("/app/studies/a-saved-study-opens-again", test_save_and_reopen);
  hv_test_add ("/app/studies/a-long-title-makes-a-name-that-fits", test_long_name);
  hv_test_add ("/app/studies/files-of-both-kinds-open-together", test_several_files);
  hv_test_add ("/app/studies/namesakes-are-told-apart-and-chosen-by-keyboard", test_namesakes);
  hv_test_add ("/app/studies/every-way-of-quitting-asks-first", test_quit_asks);
  hv_test_add ("/app/studies/quitting-can-stop-and-save-them-all", test_quit_saves);
  hv_test_add ("/app/studies/quitting-stops-the-work", test_quit_during_work);
  hv_test_add ("/app/studies/a-failed-save-keeps-the-window-open", test_failed_save);
  hv_test_add ("/app/studies/verify-tells-true-runs-from-forged", test_verify);
  hv_test_add ("/app/studies/the-list-shows-compares-and-removes", test_list);
  hv_test_add ("/app/studies/a-rows-menu-acts-on-that-row", test_row_menu);
  hv_test_add ("/app/studies/results-borrow-the-room-of-the-battles-panels", test_room);
  return g_test_run ();
}
