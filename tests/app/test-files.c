/* Opening and saving scenarios. */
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

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_start_with_panel ("parameters");
  hv_test_add ("/app/files/a-saved-scenario-opens-again", test_save_and_open);
  hv_test_add ("/app/files/a-bad-file-is-explained-and-changes-nothing", test_bad_file);
  hv_test_add ("/app/files/a-failed-save-keeps-the-changes", test_failed_save);
  hv_test_add ("/app/files/opening-offers-back-unsaved-changes", test_way_back);
  hv_test_add ("/app/files/the-last-scenario-survives-a-restart", test_last_scenario);
  return g_test_run ();
}
