/* Unsaved work after a crash. A window that is destroyed without being closed leaves what a crash
 * does; one test also runs this program again as a second instance, and kills it. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>

#include "app/model/bookmarks.h"
#include "formats/odds-file.h"
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "helpers/tools.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define THEIR_TANKS HV_KEY (side[HV_DEFENDER].tanks)
#define RUNS 3
#define VICTIM "--victim"

static const char *program;
static HvStudy *sample;

static const char *
state_path (const char *name)
{
  char *path = g_build_filename (g_get_user_state_dir (), "halden", name, NULL);

  g_test_queue_free (path);
  return path;
}

/* The paths of the files in the store whose names match, one to a line. */
static const char *
find_copies (const char *pattern)
{
  g_assert_no_errno (g_mkdir_with_parents (state_path ("recovery"), 0700));
  return run_tool ("find '%s' -mindepth 1 -ignore_readdir_race -name '%s'", state_path ("recovery"),
                   pattern);
}

static const char *
find_copy (const char *pattern)
{
  char *path = g_strchomp (g_strdup (find_copies (pattern)));

  g_test_queue_free (path);
  g_assert_true (*path != '\0' && strchr (path, '\n') == NULL);
  return path;
}

static guint
count_folders (void)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "halden/recovery", NULL);
  g_autoptr (GDir) entries = g_dir_open (root, 0, NULL);
  guint count = 0;

  while (entries != NULL && g_dir_read_name (entries) != NULL)
    count++;
  return count;
}

static void
wait_for_copies (HvWindow *window)
{
  HV_WAIT_UNTIL (hv_copier_is_settled (hv_window_get_copier (window)));
}

static void
destroy (HvWindow *window)
{
  HvCopier *copier = hv_window_get_copier (window);

  g_object_add_weak_pointer (G_OBJECT (copier), (gpointer *) &copier);
  gtk_window_destroy (GTK_WINDOW (window));
  HV_WAIT_UNTIL (copier == NULL);
}

/* So that whatever comes back has come from the copies. */
static void
forget_scenarios (HvTestWindow *test)
{
  g_settings_reset (test->settings, "last-scenario");
  g_settings_reset (test->settings, "scenario-b");
  g_settings_reset (test->settings, "scenario-b-file");
}

static void
crash (HvTestWindow *test)
{
  wait_for_copies (test->window);
  destroy (test->window);
  forget_scenarios (test);
}

static GtkWindow *
wait_for_offer (const char *text)
{
  HV_WAIT_UNTIL (hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), text));
  return hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);
}

static void
restart_and_answer (HvTestWindow *test, const char *listed, const char *answer)
{
  hv_test_restart (test);
  wait_for_offer (listed);
  hv_test_answer (test, answer);
}

static void
assert_nothing_to_restore (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.restore-work");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "There is no work to restore"));
}

static HvStudyItem *
add_study (HvWorkbench *bench, const char *title)
{
  g_autoptr (HvStudy) study = hv_study_with_text (sample, (HvStudyText){ .title = title });

  return hv_studies_add (bench->studies, study, NULL);
}

static HvStudy *
study_at (HvTestWindow *test, guint position)
{
  HvStudyItem *item = hv_studies_get (test->bench->studies, position);

  return item != NULL ? hv_study_item_get_study (item) : NULL;
}

static void
edit_everything (HvWorkbench *bench, GFile *file)
{
  g_autoptr (GFile) source = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "app/samples/assault.odds.json", NULL));
  g_autoptr (HvOddsDocument) dice = hv_odds_load (source, NULL, NULL);
  HvBookmark bookmark = hv_bookmark_of_present (bench->session, bench->viewpoint, "Here");

  hv_document_exchange (bench->document, hv_session_get_scenario (bench->session), file, FALSE);
  hv_map_editor_set_name (bench->map_editor, "My valley");
  g_assert_true (hv_bookmarks_add (bench->session, &bookmark));
  hv_scenario_b_duplicate (bench->b);
  hv_scenario_b_rename (bench->b, "Plan <B> & more");
  hv_draft_set (bench->draft, TANKS, 2);
  hv_odds_calculator_open (bench->odds, dice, NULL);

  HvOddsSetup setup = *hv_odds_calculator_get_setup (bench->odds);

  setup.seed++;
  hv_odds_calculator_edit (bench->odds, &setup, NULL);
}

static void
test_everything (HvTestWindow *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test->folder, "a.scenario.json", NULL);
  g_autoptr (GFile) study_file = g_file_new_build_filename (test->folder, "a.study.json", NULL);

  edit_everything (test->bench, file);
  add_study (test->bench, "Older");
  hv_study_item_set_text (hv_studies_add (test->bench->studies, sample, study_file),
                          (HvStudyText){ "Renamed", "Why?", "Because." });

  g_autoptr (HvScenario) a = hv_scenario_ref (hv_session_get_scenario (test->session));
  g_autoptr (HvScenario) b = hv_scenario_b_dup (test->bench->b);
  g_autoptr (HvOddsDocument) dice =
      hv_odds_document_ref (hv_odds_calculator_get_document (test->bench->odds));

  crash (test);
  hv_test_restart (test);

  GtkWindow *offer = wait_for_offer ("Plan <B> & more");

  for (const char *const *text =
           (const char *[]){ "Scenario with unsaved changes", "not yet applied", "Dice battle",
                             "Older", "Renamed", NULL };
       *text != NULL; text++)
    g_assert_true (hv_test_shows (offer, *text));
  g_assert_true (gtk_window_get_focus (offer) == gtk_window_get_default_widget (offer));
  hv_test_answer (test, "Restore");

  g_autoptr (HvScenario) restored_b = hv_scenario_b_dup (test->bench->b);
  HvStudyItem *renamed = hv_studies_get (test->bench->studies, 0);

  g_assert_true (hv_scenario_equal (a, hv_session_get_scenario (test->session)));
  g_assert_true (g_file_equal (hv_document_get_file (test->bench->document), file));
  g_assert_true (hv_document_is_modified (test->bench->document));
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 1);
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 2);
  g_assert_true (hv_scenario_equal (b, restored_b) && hv_scenario_b_is_modified (test->bench->b));
  g_assert_true (hv_scenario_b_is_behind (test->bench->b));
  g_assert_true (
      hv_odds_document_equal (dice, hv_odds_calculator_get_document (test->bench->odds)));
  g_assert_true (hv_odds_calculator_is_modified (test->bench->odds));
  g_assert_cmpstr (hv_study_get_text (study_at (test, 0)).conclusion, ==, "Because.");
  g_assert_true (g_file_equal (hv_study_item_get_file (renamed), study_file));
  g_assert_true (hv_study_item_is_unsaved (renamed));
  assert_same_runs (study_at (test, 1), sample, RUNS);
}

static HvStudyItem *
start_endless (HvWorkbench *bench)
{
  g_autoptr (HvStudy) endless = hv_study_extend (sample, HV_MAX_RUNS);

  return hv_studies_start (bench->studies, endless, (HvRunOptions){ .workers = 1 });
}

/* Prints how many battles it has fought, at a time when its last whole copy has fewer. */
static int
be_victim (void)
{
  g_autoptr (HvApplication) application = hv_application_new ();

  /* It must not outlive a test that fails. */
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  HvWindow *window = hv_window_new (application);
  HvWorkbench *bench = hv_window_get_workbench (window);
  const HvStudyProgress *progress = hv_study_item_get_progress (start_endless (bench));

  hv_draft_set (bench->draft, TANKS, 2);
  wait_for_copies (window);

  gsize copied = progress->done;

  HV_WAIT_UNTIL (progress->done > copied && hv_copier_is_settled (hv_window_get_copier (window)));
  g_print ("%zu\n", progress->done);
  HV_WAIT_UNTIL (FALSE);
  return 1;
}

static void
test_killed (HvTestWindow *test)
{
  g_autoptr (GSubprocess) victim =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, VICTIM, NULL);
  g_autoptr (GDataInputStream) said =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  g_autofree char *line = g_data_input_stream_read_line (said, NULL, NULL, NULL);

  g_assert_nonnull (line);
  g_subprocess_send_signal (victim, SIGSTOP);
  assert_nothing_to_restore (test);
  g_subprocess_force_exit (victim);
  g_assert_true (g_subprocess_wait (victim, NULL, NULL));
  restart_and_answer (test, "Partial", "Restore");
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 2);

  gsize fought = g_ascii_strtoull (line, NULL, 10);
  HvStudyItem *item = hv_studies_get (test->bench->studies, 0);

  for (gsize run = hv_study_count_battles (study_at (test, 0)); run < fought; run++)
    {
      HvRun *kept =
          hv_shared_journal_recall (hv_study_item_get_journal (item), study_at (test, 0), 0, run);

      g_assert_nonnull (kept);
      hv_run_free (kept);
    }
  hv_studies_resume (test->bench->studies, item);
  HV_WAIT_UNTIL (hv_study_count_battles (study_at (test, 0)) > fought);
  hv_studies_stop (test->bench->studies, item);
  HV_WAIT_UNTIL (hv_study_item_get_state (item) == HV_ITEM_AT_REST);

  gsize runs = hv_study_count_battles (study_at (test, 0));
  g_autoptr (HvStudy) unbroken = run_batch (hv_study_get_scenario (sample), runs);

  assert_same_runs (study_at (test, 0), unbroken, runs);
}

static void
test_queued (HvTestWindow *test)
{
  static const char *const tools[] = { "batch",       "compare", "rank",     "sweep",
                                       "sensitivity", "balance", "optimise", "turning-points" };
  HvLayout *layout = hv_window_get_layout (test->window);
  gsize planned[G_N_ELEMENTS (tools)];

  hv_studies_pause (test->bench->studies, start_endless (test->bench));
  hv_scenario_b_set (test->bench->b, hv_shipped_scenario ("wet-crossing"));
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      GtkWidget *panel = hv_layout_get_content (layout, tools[i]);

      hv_layout_show (layout, tools[i]);
      HV_WAIT_UNTIL (hv_test_find (panel, "Add to Queue") != NULL);
      if (g_str_equal (tools[i], "rank"))
        hv_test_click (test, "Start from an Example");
      if (g_str_equal (tools[i], "sweep"))
        hv_test_click (test, "Strategy Table");
      g_signal_emit_by_name (
          gtk_widget_get_ancestor (hv_test_find (panel, "Add to Queue"), GTK_TYPE_BUTTON),
          "clicked");
      HV_WAIT_UNTIL (study_at (test, i + 1) != NULL);
      planned[i] = hv_study_count_planned (study_at (test, 0));
    }

  /* Once restored they are at rest with no runs, and must still be kept. */
  for (int crashes = 0; crashes < 2; crashes++)
    {
      crash (test);
      restart_and_answer (test, "stopped at 0 of", "Restore");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    g_assert_cmpuint (hv_study_count_planned (study_at (test, G_N_ELEMENTS (tools) - 1 - i)), ==,
                      planned[i]);
}

static void
test_life_of_copies (HvTestWindow *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test->folder, "a.study.json", NULL);
  HvStudyItem *item = add_study (test->bench, "Kept");

  wait_for_copies (test->window);

  const char *copy = find_copy ("*.study.json");

  hv_session_set_value (test->session, TANKS, 2);
  wait_for_copies (test->window);
  hv_session_set_value (test->session, TANKS, 3);
  wait_for_copies (test->window);
  g_assert_cmpstr (find_copy ("*.study.json"), ==, copy);

  hv_study_item_mark_saved (item, hv_study_item_get_study (item), file);
  hv_studies_remove (test->bench->studies, add_study (test->bench, "Removed"));
  wait_for_copies (test->window);
  g_assert_cmpstr (find_copies ("*.study.json"), ==, "");

  /* Someone tidies the state folder. */
  run_tool ("rm -r '%s'", state_path ("recovery"));
  add_study (test->bench, "Discarded");
  wait_for_copies (test->window);
  find_copy ("*-a.scenario.json");

  gtk_window_close (GTK_WINDOW (test->window));
  hv_test_answer (test, "Discard");
  HV_WAIT_UNTIL (count_folders () == 0);
}

static void
test_unanswered (HvTestWindow *test)
{
  add_study (test->bench, "Precious");
  crash (test);
  hv_test_restart (test);
  wait_for_offer ("Precious");
  crash (test);
  restart_and_answer (test, "Precious", "Not Now");
  hv_test_activate (test->window, "win.restore-work");
  gtk_window_close (wait_for_offer ("Precious"));

  /* Before the restored study has a new copy. */
  hv_test_restart (test);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (wait_for_offer ("Precious")), "restore");
  g_assert_nonnull (study_at (test, 0));
  gtk_window_destroy (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG));
  destroy (test->window);

  /* And after. */
  restart_and_answer (test, "Precious", "Restore");
  crash (test);
  g_assert_cmpuint (count_folders (), ==, 1);
  restart_and_answer (test, "Precious", "Discard");
  g_assert_null (study_at (test, 0));
  HV_WAIT_UNTIL (count_folders () == 0);
}

static void
test_two_windows (HvTestWindow *test)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  HvWindow *other = hv_window_new (HV_APPLICATION (application));

  hv_session_set_value (test->session, TANKS, 2);
  hv_session_set_value (hv_window_get_workbench (other)->session, TANKS, 3);
  wait_for_copies (other);
  assert_nothing_to_restore (test);
  wait_for_copies (test->window);
  destroy (other);
  destroy (test->window);

  /* The settings bring back the scenario that was changed last, which must not be replaced. */
  restart_and_answer (test, "Scenario with unsaved changes", "Restore");
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 2);
  for (GList *item = gtk_application_get_windows (application); item != NULL; item = item->next)
    if (item->data != test->window)
      other = item->data;
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 3);
  g_assert_cmpint (hv_draft_get (hv_window_get_workbench (other)->draft, TANKS), ==, 2);
  gtk_window_close (GTK_WINDOW (other));
  hv_test_answer (test, "Discard");
}

static void
test_damage (HvTestWindow *test)
{
  hv_session_set_value (test->session, THEIR_TANKS, 1);
  hv_draft_set (test->bench->draft, TANKS, 2);
  add_study (test->bench, "Cut off");
  add_study (test->bench, "Gone");
  add_study (test->bench, "Sound");
  crash (test);
  write_file (find_copy ("1-a.*"), "");
  run_tool ("truncate -s 5000 '%s'", find_copy ("3-study.*"));
  g_assert_no_errno (g_remove (find_copy ("4-study.*")));
  write_file (state_path ("recovery/stray"), "not a folder");

  restart_and_answer (test, "3 files cannot be read", "Restore");
  g_assert_cmpstr (hv_study_get_text (study_at (test, 0)).title, ==, "Sound");
  g_assert_null (study_at (test, 1));
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 2);
  g_assert_cmpint (hv_draft_get (test->bench->draft, THEIR_TANKS), ==, 1);
  crash (test);
  assert_contains (run_tool ("ls '%s'", state_path ("damaged")), "3-study.study.json");
  g_assert_no_errno (g_remove (state_path ("recovery/stray")));

  write_file (find_copy ("index.json"), "{\"format\": \"halden-recovery\", \"version\": 2}");
  restart_and_answer (test, "1 file cannot be read", "Restore");
  g_assert_cmpstr (hv_study_get_text (study_at (test, 0)).title, ==, "Sound");
  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  crash (test);

  write_file (find_copy ("*.study.json"), "\xff\xfe");
  restart_and_answer (test, "Could Not Restore", "Move Aside");
  HV_WAIT_UNTIL (count_folders () == 0);
}

static void
count_failure (int *failures)
{
  (*failures)++;
}

static void
test_unwritable (HvTestWindow *test)
{
  static const char warning[] = "Unsaved work would be lost in a crash";
  int failures = 0;

  HV_WAIT_UNTIL (count_folders () == 0);
  g_rmdir (state_path ("recovery"));
  g_assert_no_errno (g_mkdir_with_parents (state_path (""), 0700));
  write_file (state_path ("recovery"), "in the way");
  g_signal_connect_swapped (hv_window_get_copier (test->window), "failed",
                            G_CALLBACK (count_failure), &failures);
  add_study (test->bench, "At risk");
  HV_WAIT_UNTIL (hv_test_shows (test->window, warning));
  hv_test_click (test, "Details");
  wait_for_offer ("halden/recovery cannot be written");
  hv_test_answer (test, "Close");
  HV_WAIT_UNTIL (failures > 1);
  hv_test_settle (test);
  g_assert_false (hv_test_shows (test->window, warning));

  g_assert_no_errno (g_remove (state_path ("recovery")));
  crash (test);
  restart_and_answer (test, "At risk", "Discard");
}

static void
test_first_version (HvTestWindow *test)
{
  g_assert_no_errno (g_mkdir_with_parents (state_path ("recovery"), 0700));
  run_tool ("cp -r '%s' '%s'", g_test_get_filename (G_TEST_DIST, "app/samples/recovery-1", NULL),
            state_path ("recovery"));
  restart_and_answer (test, "Ford at dawn", "Restore");

  g_autofree char *uri = g_file_get_uri (hv_document_get_file (test->bench->document));

  g_assert_cmpstr (uri, ==, "file:///home/ada/ford.scenario.json");
  g_assert_false (hv_document_is_modified (test->bench->document));
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 2);
}

int
main (int argc, char **argv)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_shipped_scenario (HV_DEFAULT_SCENARIO), HV_KEY (general.duration), 180);
  g_autoptr (HvStudy) batch = run_batch (scenario, RUNS);

  sample = batch;
  program = argv[0];
  if (g_strcmp0 (argv[1], VICTIM) == 0)
    return be_victim ();
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/recovery/copies-are-written-on-change-and-go-with-the-work",
               test_life_of_copies);
  hv_test_add ("/app/recovery/every-kind-of-edit-comes-back-unsaved", test_everything);
  hv_test_add ("/app/recovery/a-killed-study-resumes-as-if-unbroken", test_killed);
  hv_test_add ("/app/recovery/every-kind-of-queued-study-comes-back", test_queued);
  hv_test_add ("/app/recovery/work-is-kept-until-it-is-discarded-or-copied-again", test_unanswered);
  hv_test_add ("/app/recovery/two-windows-work-comes-back-in-two", test_two_windows);
  hv_test_add ("/app/recovery/damage-is-told-and-the-rest-restored", test_damage);
  hv_test_add ("/app/recovery/an-unwritable-folder-is-told-once-and-tried-again", test_unwritable);
  hv_test_add ("/app/recovery/the-first-versions-copies-still-load", test_first_version);
  return g_test_run ();
}
