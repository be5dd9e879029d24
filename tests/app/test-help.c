/* F1, with a stand-in for the help viewer that writes down what it is asked for. */
#include <glib/gstdio.h>

#include "app/help.h"
#include "app/widgets/transport.h"
#include "harness.h"

#define SCHEME "x-scheme-handler/ghelp"

static char *
in_home (const char *relative)
{
  char *path = g_build_filename (g_get_user_data_dir (), relative, NULL);

  g_test_queue_free (path);
  return path;
}

static void
remove_viewers (void)
{
  g_autolist (GAppInfo) viewers = g_app_info_get_all_for_type (SCHEME);

  for (GList *item = viewers; item != NULL; item = item->next)
    g_assert_true (g_app_info_remove_supports_type (item->data, SCHEME, NULL));
}

static void
install_viewer (void)
{
  g_autofree char *script = g_strdup_printf ("printf %%s \"$1\" >%s", in_home ("asked"));
  g_autofree char *command = g_strconcat ("sh ", in_home ("viewer"), NULL);
  g_autoptr (GAppInfo) viewer =
      g_app_info_create_from_commandline (command, "viewer", G_APP_INFO_CREATE_SUPPORTS_URIS, NULL);

  g_assert_true (g_file_set_contents (in_home ("viewer"), script, -1, NULL));
  g_assert_true (g_app_info_set_as_default_for_type (viewer, SCHEME, NULL));
}

static gboolean
read_request (const char *path, char **uri)
{
  g_clear_pointer (uri, g_free);
  return g_file_get_contents (path, uri, NULL, NULL) && **uri != '\0';
}

static void
assert_f1_opens (HvTestWindow *test, const char *page)
{
  g_autofree char *ending = g_strdup_printf ("/help/C/%s.page", page);
  g_autofree char *uri = NULL;
  const char *asked = in_home ("asked");

  hv_test_input (test, "key F1");
  HV_WAIT_UNTIL (read_request (asked, &uri));
  g_assert_no_errno (g_remove (asked));
  g_assert_true (g_str_has_prefix (uri, "ghelp:/"));
  g_assert_cmpstr (g_strrstr (uri, "/help/C/"), ==, ending);

  g_autofree char *path = g_uri_unescape_string (uri + strlen ("ghelp:"), NULL);

  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static void
test_every_panel (HvTestWindow *test)
{
  install_viewer ();
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      hv_layout_show (hv_window_get_layout (test->window), panel->id);
      hv_test_settle (test);
      assert_f1_opens (test, panel->id);
      hv_layout_close (hv_window_get_layout (test->window), panel->id);
    }
}

static void
test_elsewhere (HvTestWindow *test)
{
  install_viewer ();
  hv_test_click (test, "Front Line");
  assert_f1_opens (test, "forces");
  hv_test_click (test, "Inspector");
  assert_f1_opens (test, "inspector");
  gtk_widget_child_focus (hv_test_find_type (test->window, HV_TYPE_TRANSPORT), GTK_DIR_TAB_FORWARD);
  assert_f1_opens (test, "playback");
  gtk_window_set_focus (GTK_WINDOW (test->window), NULL);
  assert_f1_opens (test, "index");
}

static void
test_no_viewer (HvTestWindow *test)
{
  remove_viewers ();
  hv_test_input (test, "key F1");

  GtkWindow *message = hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG);

  HV_WAIT_UNTIL (hv_test_shows (message, "the package “yelp”"));
  hv_test_answer (test, "Close");
}

static void
install_manual (const char *folder)
{
  g_autofree char *index = g_build_filename (folder, "index.page", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (index, "", -1, NULL));
}

static void
test_installed (void)
{
  install_manual (in_home ("searched/share/help/C/halden"));
  install_manual (in_home ("my prefix/share/help/C/halden"));

  g_autofree char *by_name = hv_help_locate (in_home ("searched/bin"), "log");
  g_autofree char *by_path = hv_help_locate (in_home ("my prefix/bin"), "log");

  g_assert_cmpstr (by_name, ==, "help:halden/log");
  g_assert_true (g_str_has_prefix (by_path, "ghelp:/"));
  g_assert_true (g_str_has_suffix (by_path, "/my%20prefix/share/help/C/halden/log.page"));
}

int
main (int argc, char **argv)
{
  /* It changes the default applications, so it must have the home that with-display.sh makes. */
  g_assert_nonnull (g_getenv ("XDG_CONFIG_HOME"));
  g_assert_cmpstr (g_getenv ("XDG_CONFIG_HOME"), ==, g_getenv ("XDG_DATA_HOME"));

  const char *usual = g_getenv ("XDG_DATA_DIRS");
  g_autofree char *folders = g_strdup_printf ("%s/searched/share/:%s", g_getenv ("XDG_DATA_HOME"),
                                              usual != NULL ? usual : "/usr/share");

  g_setenv ("XDG_DATA_DIRS", folders, TRUE);
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/help/no-viewer-says-what-to-install", test_no_viewer);
  hv_test_add ("/app/help/f1-opens-each-panels-page", test_every_panel);
  hv_test_add ("/app/help/f1-follows-clicks-tabs-and-the-playback-bar", test_elsewhere);
  g_test_add_func ("/app/help/an-installed-manual-is-found-in-any-prefix", test_installed);
  return g_test_run ();
}
