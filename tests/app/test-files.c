/* Opening and saving scenarios. */
#include <glib/gstdio.h>

#include "app/dialogs.h"
#include "formats/shipped.h"
#include "harness.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)

static int32_t
tanks (HvTestWindow *test)
{
  return hv_params_get (hv_scenario_get_params (hv_session_get_scenario (test->session)), TANKS);
}

static const char *
title (HvTestWindow *test)
{
  return gtk_window_get_title (GTK_WINDOW (test->window));
}

static GFile *
write_file (HvTestWindow *test, const char *name, const char *text)
{
  g_autofree char *path = hv_test_path (test, name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

static void
open_as_argument (GFile *file)
{
  g_application_open (g_application_get_default (), &file, 1, "");
}

static void
expect_error (const char *text)
{
  GtkWindow *dialog = hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_true (hv_test_shows (dialog, text));
  gtk_window_close (dialog);
}

static void
test_save_and_open (HvTestWindow *test)
{
  hv_session_set_value (test->session, TANKS, 11);
  g_assert_true (g_str_has_prefix (title (test), "• "));
  hv_test_input (test, "key l ctrl+s");
  hv_test_choose_file (test, "<Mine> & yours.scenario.json");
  HV_WAIT_UNTIL (g_str_equal (title (test), "<Mine> & yours"));
  g_assert_cmpint (hv_session_get_step (test->session), ==, HV_SECONDS (10));

  hv_session_set_value (test->session, TANKS, 12);
  hv_test_input (test, "key ctrl+s");
  HV_WAIT_UNTIL (g_str_equal (title (test), "<Mine> & yours"));

  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  g_assert_true (hv_scenario_equal (hv_session_get_scenario (test->session),
                                    hv_shipped_scenario ("wet-crossing")));
  hv_test_click (test, "Open");
  hv_test_choose_file (test, "<Mine> & yours.scenario.json");
  HV_WAIT_UNTIL (tanks (test) == 12);
}

static void
test_bad_file (HvTestWindow *test)
{
  g_autoptr (GFile) file = write_file (test, "bad.scenario.json",
                                       "{\"general\":{\"seed\":5},\"attacker\":{\"tanks\":40}}");
  HvScenario *before = hv_session_get_scenario (test->session);

  open_as_argument (file);
  expect_error ("attacker.tanks is 40");
  g_assert_true (g_file_delete (file, NULL, NULL));
  open_as_argument (file);
  expect_error ("bad.scenario.json");
  g_assert_true (hv_session_get_scenario (test->session) == before);
}

static void
open_under_plain_name (HvTestWindow *test, const char *source)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", source, NULL), &text,
                                      NULL, NULL));

  g_autoptr (GFile) file = write_file (test, "download.json", text);

  open_as_argument (file);
}

static void
test_known_by_content (HvTestWindow *test)
{
  open_under_plain_name (test, "data/maps/raven-gorge.map.json");
  HV_WAIT_UNTIL (hv_shared_map_equal (hv_scenario_get_map (hv_session_get_scenario (test->session)),
                                      hv_shipped_map ("raven-gorge")));
  open_under_plain_name (test, "data/rulesets/bbr.ruleset.json");
  HV_WAIT_UNTIL (g_str_equal (hv_odds_calculator_get_setup (test->bench->odds)->rules.id, "bbr"));
}

static void
test_failed_save (HvTestWindow *test)
{
  g_autoptr (GFile) file = write_file (test, "a.scenario.json", "{\"attacker\":{\"tanks\":3}}");

  open_as_argument (file);
  HV_WAIT_UNTIL (tanks (test) == 3);
  hv_session_set_value (test->session, TANKS, 4);

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_true (g_file_make_directory (file, NULL, NULL));
  hv_test_activate (test->window, "win.save");
  expect_error ("a.scenario.json");
  g_assert_cmpstr (title (test), ==, "• a");
  g_assert_cmpint (tanks (test), ==, 4);
}

static void
test_way_back (HvTestWindow *test)
{
  hv_session_set_value (test->session, TANKS, 1);
  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  g_assert_cmpint (tanks (test), !=, 1);
  hv_test_click (test, "Go Back");
  g_assert_cmpint (tanks (test), ==, 1);
  g_assert_true (hv_document_is_modified (test->bench->document));
}

static void
test_last_scenario (HvTestWindow *test)
{
  g_autoptr (GFile) file = write_file (test, "a.scenario.json", "{\"attacker\":{\"tanks\":3}}");

  open_as_argument (file);
  HV_WAIT_UNTIL (tanks (test) == 3);
  g_object_unref (write_file (test, "a.scenario.json", "{\"attacker\":{\"tanks\":4}}"));
  hv_test_restart (test);
  HV_WAIT_UNTIL (tanks (test) == 4);

  hv_session_set_value (test->session, TANKS, 5);
  hv_test_restart (test);
  g_assert_cmpint (tanks (test), ==, 5);
  g_assert_cmpstr (title (test), ==, "• a");
  g_assert_true (g_file_equal (hv_document_get_file (test->bench->document), file));
}

static void
test_way_back_to_edits (HvTestWindow *test)
{
  hv_draft_set (test->bench->draft, TANKS, 1);
  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  hv_test_activate (test->window, "win.open-shipped::night-assault");
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 0);
  hv_test_click (test, "Go Back");
  g_assert_cmpint (hv_draft_get (test->bench->draft, TANKS), ==, 1);
  g_assert_true (hv_scenario_equal (hv_session_get_scenario (test->session),
                                    hv_shipped_scenario (HV_DEFAULT_SCENARIO)));
}

static HvWindow *
find_other_window (HvTestWindow *test)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));

  for (GList *item = windows; item != NULL; item = item->next)
    if (item->data != test->window)
      return item->data;
  return NULL;
}

/* Drags from a panel, as from a file manager, to a field that would itself take text. */
static void
drop_files (HvTestWindow *test, GFile *first, GFile *second)
{
  g_autofree char *one = g_file_get_uri (first), *two = g_file_get_uri (second);
  g_autofree char *list = g_strconcat (one, "\r\n", two, "\r\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (list, strlen (list));
  GdkContentProvider *forms[] = { gdk_content_provider_new_for_bytes ("text/uri-list", bytes),
                                  gdk_content_provider_new_typed (G_TYPE_STRING, list) };
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (forms, 2);
  GtkWidget *from = hv_layout_get_content (hv_window_get_layout (test->window), "objective");
  GtkWidget *to = hv_test_find_type (test->window, GTK_TYPE_SEARCH_ENTRY);

  gtk_widget_add_controller (from, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content,
                                                 "propagation-phase", GTK_PHASE_CAPTURE, NULL));
  hv_test_point_at (test, from, 0.5, 0.5);
  hv_test_input (test, "mousedown 1");
  for (int i = 0; i < 3; i++)
    hv_test_input (test, "sleep 0.2 mousemove_relative 0 12");
  hv_test_point_at (test, to, 0.4, 0.5);
  hv_test_point_at (test, to, 0.5, 0.5);
  hv_test_input (test, "mouseup 1");
}

static void
test_drop (HvTestWindow *test)
{
  g_autoptr (GFile) a = write_file (test, "a.scenario.json", "{\"attacker\":{\"tanks\":3}}");
  g_autoptr (GFile) b = write_file (test, "b.scenario.json", "{\"attacker\":{\"tanks\":4}}");

  drop_files (test, a, b);
  HV_WAIT_UNTIL (tanks (test) == 3 && find_other_window (test) != NULL);

  GtkWindow *other = GTK_WINDOW (find_other_window (test));

  HV_WAIT_UNTIL (g_str_equal (gtk_window_get_title (other), "b"));
  gtk_window_close (other);
  g_assert_null (find_other_window (test));
}

static void
test_second_window (HvTestWindow *test)
{
  HvWindow *other = hv_window_new (HV_APPLICATION (g_application_get_default ()));
  g_autofree char *path = hv_test_path (test, "kept.scenario.json");

  hv_session_set_value (hv_window_get_workbench (other)->session, TANKS, 2);
  gtk_window_present (GTK_WINDOW (other));
  gtk_window_close (GTK_WINDOW (other));
  hv_test_answer (test, "Cancel");
  g_assert_true (find_other_window (test) == other);

  gtk_window_close (GTK_WINDOW (other));
  hv_test_answer (test, "Save");
  hv_test_choose_file (test, "kept.scenario.json");
  HV_WAIT_UNTIL (find_other_window (test) == NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static void
close_and_answer (HvTestWindow *test, const char *answer)
{
  gtk_window_close (GTK_WINDOW (test->window));
  hv_test_answer (test, answer);
}

static int32_t
count_tanks_after_restart (HvTestWindow *test)
{
  HV_WAIT_UNTIL (test->window == NULL);
  hv_test_restart (test);
  return hv_draft_get (test->bench->draft, TANKS);
}

static void
test_closing_with_edits (HvTestWindow *test)
{
  hv_draft_set (test->bench->draft, TANKS, 2);
  close_and_answer (test, "Cancel");
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 1);
  close_and_answer (test, "Apply and Close");
  g_assert_cmpint (count_tanks_after_restart (test), ==, 2);

  hv_draft_set (test->bench->draft, TANKS, 3);
  close_and_answer (test, "Discard");
  g_assert_cmpint (count_tanks_after_restart (test), ==, 2);
}

static GtkWindow *
open_other_window (void)
{
  GtkWindow *other = GTK_WINDOW (hv_window_new (HV_APPLICATION (g_application_get_default ())));

  gtk_window_present (other);
  return other;
}

static void
test_second_windows_b (HvTestWindow *test)
{
  hv_scenario_b_duplicate (test->bench->b);

  /* The same B as the first window's is not at risk. */
  gtk_window_close (open_other_window ());
  HV_WAIT_UNTIL (find_other_window (test) == NULL);

  GtkWindow *other = open_other_window ();
  HvScenarioB *b = hv_window_get_workbench (HV_WINDOW (other))->b;
  g_autoptr (HvScenario) copy = hv_scenario_b_dup (b);
  g_autoptr (HvScenario) edited = hv_scenario_with_value (copy, TANKS, 2);

  hv_scenario_b_set (b, edited);
  hv_scenario_b_rename (b, "Two tanks");
  gtk_window_close (other);
  HV_WAIT_UNTIL (hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "“Two tanks”"));
  hv_test_answer (test, "Discard");
  HV_WAIT_UNTIL (find_other_window (test) == NULL);

  hv_test_restart (test);

  g_autoptr (HvScenario) kept = hv_scenario_b_dup (test->bench->b);

  g_assert_true (hv_scenario_fights_alike (kept, copy));
}

static guint
count_recent (HvTestWindow *test)
{
  g_auto (GStrv) uris = g_settings_get_strv (test->settings, "recent-files");

  return g_strv_length (uris);
}

static void
choose_from_open_menu (HvTestWindow *test, const char *label)
{
  hv_test_settle (test);
  adw_split_button_popup (
      ADW_SPLIT_BUTTON (hv_test_find_type (test->window, ADW_TYPE_SPLIT_BUTTON)));
  HV_WAIT_UNTIL (hv_test_find_type (test->window, GTK_TYPE_POPOVER_MENU) != NULL);

  GtkWidget *item = hv_test_find (hv_test_find_type (test->window, GTK_TYPE_POPOVER_MENU), label);

  g_assert_nonnull (item);
  g_signal_emit_by_name (gtk_widget_get_parent (item), "clicked");
}

static void
test_recent (HvTestWindow *test)
{
  g_autoptr (GFile) file = write_file (test, "a_1.scenario.json", "{\"attacker\":{\"tanks\":3}}");

  open_as_argument (file);
  HV_WAIT_UNTIL (count_recent (test) == 1);
  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  hv_test_activate (test->window, "win.save");
  hv_test_choose_file (test, "wet.scenario.json");
  HV_WAIT_UNTIL (count_recent (test) == 2);

  hv_test_restart (test);
  choose_from_open_menu (test, "a_1.scenario.json");
  HV_WAIT_UNTIL (tanks (test) == 3);
  g_assert_cmpuint (count_recent (test), ==, 2);

  g_assert_true (g_file_delete (file, NULL, NULL));
  choose_from_open_menu (test, "a_1.scenario.json");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "has been moved or deleted"));
  g_assert_cmpuint (count_recent (test), ==, 1);

  choose_from_open_menu (test, "Clear Recent Files");
  g_assert_cmpuint (count_recent (test), ==, 0);
  hv_test_settle (test);

  GtkWidget *toast = hv_test_find_type (test->window, g_type_from_name ("AdwToastWidget"));

  hv_test_point_at (test, hv_test_find (toast, "Undo"), 0.5, 0.5);
  hv_test_input (test, "click 1");
  HV_WAIT_UNTIL (count_recent (test) == 1);
}

static void
test_no_history (HvTestWindow *test)
{
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", FALSE, NULL);
  hv_test_activate (test->window, "win.save");
  hv_test_choose_file (test, "secret.scenario.json");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Scenario saved"));
  g_assert_cmpuint (count_recent (test), ==, 0);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-recent-files-enabled");
}

static void
test_portal_document (HvTestWindow *test)
{
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "doc", "1a2b3c", NULL);
  g_autofree char *path = g_build_filename (folder, "no suffix", NULL);
  HvTestWindow in_portal = *test;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  in_portal.folder = folder;
  hv_test_activate (test->window, "win.save");
  hv_test_choose_file (&in_portal, "no suffix");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Scenario saved"));
  g_assert_null (hv_get_last_folder (GTK_WINDOW (test->window)));
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static int32_t
tanks_in_b (HvTestWindow *test)
{
  return hv_draft_get (hv_scenario_b_get_draft (test->bench->b), TANKS);
}

static void
test_file_of_b (HvTestWindow *test)
{
  g_autoptr (GFile) file = write_file (test, "b.scenario.json", "{\"attacker\":{\"tanks\":3}}");

  hv_test_activate (test->window, "win.open-b");
  hv_test_choose_file (test, "b.scenario.json");
  HV_WAIT_UNTIL (tanks_in_b (test) == 3);
  g_object_unref (write_file (test, "b.scenario.json", "{\"attacker\":{\"tanks\":4}}"));
  hv_test_restart (test);
  HV_WAIT_UNTIL (tanks_in_b (test) == 4);
  hv_test_activate (test->window, "win.swap-a-b");
  g_assert_cmpstr (title (test), ==, "b");

  hv_test_activate (test->window, "win.swap-a-b");
  hv_draft_set (hv_scenario_b_get_draft (test->bench->b), TANKS, 5);
  hv_test_restart (test);
  hv_test_activate (test->window, "win.swap-a-b");
  g_assert_cmpint (tanks (test), ==, 5);
  g_assert_cmpstr (title (test), ==, "• b");
  g_assert_true (g_file_equal (hv_document_get_file (test->bench->document), file));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_start_with_panel ("parameters");
  hv_test_add ("/app/files/a-saved-scenario-opens-again", test_save_and_open);
  hv_test_add ("/app/files/a-bad-file-is-explained-and-changes-nothing", test_bad_file);
  hv_test_add ("/app/files/a-map-or-ruleset-opens-under-any-name", test_known_by_content);
  hv_test_add ("/app/files/a-failed-save-keeps-the-changes", test_failed_save);
  hv_test_add ("/app/files/opening-offers-back-unsaved-changes", test_way_back);
  hv_test_add ("/app/files/the-last-scenario-survives-a-restart", test_last_scenario);
  hv_test_add ("/app/files/unapplied-edits-outlast-two-openings", test_way_back_to_edits);
  hv_test_add ("/app/files/every-dropped-file-opens", test_drop);
  hv_test_add ("/app/files/one-of-two-windows-asks-about-its-scenario", test_second_window);
  hv_test_add ("/app/files/closing-asks-about-unapplied-edits", test_closing_with_edits);
  hv_test_add ("/app/files/one-of-two-windows-asks-about-its-b", test_second_windows_b);
  hv_test_add ("/app/files/recent-files-reopen-or-are-forgotten", test_recent);
  hv_test_add ("/app/files/the-desktop-can-turn-file-history-off", test_no_history);
  hv_test_add ("/app/files/a-portals-folder-is-used-for-its-one-file", test_portal_document);
  hv_test_add ("/app/files/scenario-b-keeps-its-file-over-a-restart", test_file_of_b);
  return g_test_run ();
}
