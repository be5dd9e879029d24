/* Every save and export from the window, where it cannot be written. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats/odds-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "harness.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define NOBODY 65534
#define ROOM_ON_A_FULL_DISK 8

typedef enum
{
  FULL_DISK,
  READ_ONLY,
  VANISHED,
  FAULT_COUNT
} Fault;

static const char *const reasons[FAULT_COUNT] = { "File too large", "Permission denied",
                                                  "No such file" };

static HvStudy *sample;

static void
set_fault (HvTestWindow *test, Fault fault, const char *path, gboolean is_on)
{
  g_autofree char *away = g_strconcat (test->folder, "-away", NULL);
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_on ? ROOM_ON_A_FULL_DISK : limit.rlim_max;
  if (fault == FULL_DISK)
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  else if (fault == VANISHED)
    g_assert_no_errno (g_rename (is_on ? test->folder : away, is_on ? away : test->folder));
  else if (getuid () == 0)
    g_assert_no_errno (seteuid (is_on ? NOBODY : 0));
  else
    {
      g_assert_no_errno (g_chmod (path, is_on ? 0400 : 0600));
      g_assert_no_errno (g_chmod (test->folder, is_on ? 0500 : 0700));
    }
}

static GtkWindow *
find_message (const char *heading)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (ADW_IS_MESSAGE_DIALOG (item->data) && hv_test_shows (item->data, heading))
      return item->data;
  return NULL;
}

static void
expect_error (HvTestWindow *test, Fault fault, const char *name)
{
  g_autofree char *path = hv_test_path (test, name);

  HV_WAIT_UNTIL (find_message ("Could Not") != NULL);
  set_fault (test, fault, path, FALSE);
  g_assert_true (hv_test_shows (find_message ("Could Not"), name));
  g_assert_true (hv_test_shows (find_message ("Could Not"), reasons[fault]));
  hv_test_answer (test, "Close");
}

static int
count_in_folder (HvTestWindow *test)
{
  g_autoptr (GDir) entries = g_dir_open (test->folder, 0, NULL);
  int count = 0;

  while (g_dir_read_name (entries) != NULL)
    count++;
  return count;
}

/* For what has a file, and has been changed since. */
static void
fail_in_every_way (HvTestWindow *test, const char *action, const char *name,
                   gboolean (*is_unsaved) (gpointer model), gpointer model)
{
  g_autofree char *path = hv_test_path (test, name);
  g_autofree char *before = read_file (path);

  for (Fault fault = 0; fault < FAULT_COUNT; fault++)
    {
      set_fault (test, fault, path, TRUE);
      hv_test_activate (test->window, action);
      expect_error (test, fault, name);

      g_autofree char *after = read_file (path);

      g_assert_cmpstr (after, ==, before);
      g_assert_cmpint (count_in_folder (test), ==, 1);
      g_assert_true (is_unsaved (model));
    }
  hv_test_activate (test->window, action);
  HV_WAIT_UNTIL (!is_unsaved (model));
}

static GFile *
file_of (HvTestWindow *test, const char *name)
{
  return g_file_new_build_filename (test->folder, name, NULL);
}

static void
edit_saved_scenario (HvTestWindow *test)
{
  g_autoptr (GFile) file = file_of (test, "a.scenario.json");
  HvScenario *scenario = hv_session_get_scenario (test->session);

  g_assert_true (hv_scenario_save (scenario, file, NULL));
  hv_document_exchange (test->bench->document, scenario, file, FALSE);
  hv_session_set_value (test->session, TANKS, 2);
}

static void
test_scenario (HvTestWindow *test)
{
  edit_saved_scenario (test);
  fail_in_every_way (test, "win.save", "a.scenario.json",
                     (gboolean (*) (gpointer)) hv_document_is_modified, test->bench->document);
}

static void
test_study (HvTestWindow *test)
{
  g_autoptr (GFile) file = file_of (test, "a.study.json");
  HvStudyItem *item = hv_studies_add (test->bench->studies, sample, file);

  g_assert_true (hv_study_save (sample, file, NULL));
  hv_study_item_set_text (item, (HvStudyText){ .title = "Changed" });
  fail_in_every_way (test, "win.save-study", "a.study.json",
                     (gboolean (*) (gpointer)) hv_study_item_is_unsaved, item);

  g_autoptr (HvStudy) saved = hv_study_load (file, NULL, NULL);

  assert_same_runs (saved, sample, hv_study_count_battles (sample));
}

static void
open_dice_battle (HvTestWindow *test, GFile *file)
{
  g_autoptr (GFile) source = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "app/samples/assault.odds.json", NULL));
  g_autoptr (HvOddsDocument) document = hv_odds_load (source, NULL, NULL);

  g_assert_true (file == NULL || hv_odds_save (document, file, NULL));
  hv_odds_calculator_open (test->bench->odds, document, file);
}

static void
test_dice_battle (HvTestWindow *test)
{
  g_autoptr (GFile) file = file_of (test, "a.odds.json");

  open_dice_battle (test, file);
  hv_odds_calculator_clear (test->bench->odds);
  fail_in_every_way (test, "win.save-odds", "a.odds.json",
                     (gboolean (*) (gpointer)) hv_odds_calculator_is_modified, test->bench->odds);
}

/* Answers the chooser. */
static void
fail_on_full_disk (HvTestWindow *test, const char *name)
{
  hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER);
  set_fault (test, FULL_DISK, NULL, TRUE);
  hv_test_choose_file (test, name);
  expect_error (test, FULL_DISK, name);
  g_assert_cmpint (count_in_folder (test), ==, 0);
}

static void
test_b_and_map (HvTestWindow *test)
{
  hv_scenario_b_duplicate (test->bench->b);
  hv_test_activate (test->window, "win.save-b-as");
  fail_on_full_disk (test, "b.scenario.json");
  g_assert_true (hv_scenario_b_is_modified (test->bench->b));

  hv_map_editor_set_name (test->bench->map_editor, "Mine");
  hv_test_activate (test->window, "win.save-map-as");
  fail_on_full_disk (test, "a.map.json");
  g_assert_true (hv_map_editor_has_edits (test->bench->map_editor));
}

static void
test_exports (HvTestWindow *test)
{
  hv_test_click (test, "Save Image…");
  fail_on_full_disk (test, "field.png");

  hv_test_activate (test->window, "win.show-panel::rank");
  hv_test_click (test, "Start from an Example");
  hv_test_click (test, "Save Variants…");
  fail_on_full_disk (test, "variants.csv");

  open_dice_battle (test, NULL);
  HV_WAIT_UNTIL (g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), "export-odds"));
  for (const char *const *name = (const char *[]){ "a.pdf", "a.png", "a.svg", "a.csv", NULL };
       *name != NULL; name++)
    {
      hv_test_activate (test->window, "win.export-odds::pdf");
      fail_on_full_disk (test, *name);
    }
}

static void
test_report (HvTestWindow *test)
{
  HvStudyItem *item = hv_studies_add (test->bench->studies, sample, NULL);

  hv_test_activate (test->window, "win.export");

  GtkWindow *dialog = hv_test_wait_for_dialog (g_type_from_name ("HvExportDialog"));

  hv_test_activate (dialog, "export.save");
  fail_on_full_disk (test, "report.pdf");
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (dialog)));
  g_assert_true (hv_study_item_is_unsaved (item));
  gtk_window_close (dialog);
}

static void
test_closing_during_save (HvTestWindow *test)
{
  edit_saved_scenario (test);
  set_fault (test, VANISHED, NULL, TRUE);
  hv_test_activate (test->window, "win.save");
  gtk_window_close (GTK_WINDOW (test->window));
  expect_error (test, VANISHED, "a.scenario.json");
  g_assert_true (hv_document_is_modified (test->bench->document));

  hv_test_activate (test->window, "win.save");
  gtk_window_close (GTK_WINDOW (test->window));
  g_assert_nonnull (test->window);
  HV_WAIT_UNTIL (test->window == NULL);
}

static void
test_saving_on_closing (HvTestWindow *test)
{
  GtkWindow *other = GTK_WINDOW (hv_window_new (HV_APPLICATION (g_application_get_default ())));

  edit_saved_scenario (test);
  hv_scenario_b_duplicate (test->bench->b);
  gtk_window_close (GTK_WINDOW (test->window));
  set_fault (test, VANISHED, NULL, TRUE);
  hv_test_answer (test, "Save");
  expect_error (test, VANISHED, "a.scenario.json");
  g_assert_true (hv_document_is_modified (test->bench->document));

  gtk_window_close (GTK_WINDOW (test->window));
  hv_test_answer (test, "Save");
  HV_WAIT_UNTIL (find_message ("Save Scenario B?") != NULL);
  hv_test_answer (test, "Save");
  hv_test_choose_file (test, "b.scenario.json");
  HV_WAIT_UNTIL (test->window == NULL);
  gtk_window_close (other);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  signal (SIGXFSZ, SIG_IGN);

  /* Or GTK would warn that it cannot write its own list of recent files. */
  ((GtkRecentManagerClass *) G_OBJECT_GET_CLASS (gtk_recent_manager_get_default ()))->changed =
      NULL;

  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_shipped_scenario (HV_DEFAULT_SCENARIO), HV_KEY (general.duration), 180);
  g_autoptr (HvStudy) batch = run_batch (scenario, 3);

  sample = batch;
  hv_test_add ("/app/saving/a-scenario-and-its-file-outlast-every-failure", test_scenario);
  hv_test_add ("/app/saving/a-study-and-its-file-outlast-every-failure", test_study);
  hv_test_add ("/app/saving/a-dice-battle-and-its-file-outlast-every-failure", test_dice_battle);
  hv_test_add ("/app/saving/b-and-a-map-stay-unsaved-on-a-full-disk", test_b_and_map);
  hv_test_add ("/app/saving/an-export-to-a-full-disk-is-explained", test_exports);
  hv_test_add ("/app/saving/a-failed-report-keeps-its-dialog", test_report);
  hv_test_add ("/app/saving/closing-waits-to-hear-how-a-save-went", test_closing_during_save);
  hv_test_add ("/app/saving/closing-goes-on-only-once-each-save-succeeds", test_saving_on_closing);
  return g_test_run ();
}
