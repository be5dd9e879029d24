/* Bookmarks in the window. */
#include "app/model/bookmarks.h"
#include "app/widgets/timeline.h"
#include "harness.h"

static const HvCamera close_up = { 120, 210, 90, 45, 30 };

static void
add_by_keyboard (HvTestWindow *test, int32_t step, const char *caption)
{
  hv_session_seek (test->session, step);
  hv_test_input (test, "key ctrl+d");
  hv_test_input (test, "type --delay 0 '%s'", caption);
  hv_test_input (test, "key Return");
}

static GtkWidget *
open_list (HvTestWindow *test)
{
  hv_test_click (test, "Bookmarks");
  return hv_test_find_type (test->window, GTK_TYPE_POPOVER);
}

/* A popover is a surface of its own, so the harness cannot aim the pointer into it. */
static void
press (HvTestWindow *test, GtkWidget *list, const char *name)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (hv_test_find (list, name), GTK_TYPE_BUTTON),
                         "clicked");
  hv_test_settle (test);
}

static GtkWidget *
find_toast (HvTestWindow *test)
{
  return gtk_widget_get_ancestor (hv_test_find (test->window, "Bookmark deleted"),
                                  g_type_from_name ("AdwToastWidget"));
}

static void
test_hand_over (HvTestWindow *test)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test->folder, "marked.scenario.json", NULL);

  hv_viewpoint_set_camera (test->bench->viewpoint, close_up);
  add_by_keyboard (test, 901, "At the bridge");
  g_assert_cmpint (hv_session_get_step (test->session), ==, 901);
  g_assert_true (hv_document_is_modified (test->bench->document));

  uint64_t hash = hv_world_hash (hv_session_get_moment (test->session)->world);

  hv_test_activate (test->window, "win.new-seed");
  hv_document_save_async (test->bench->document, file, NULL, NULL);
  HV_WAIT_UNTIL (!hv_document_is_modified (test->bench->document));

  hv_test_activate (test->window, "win.open-shipped::default");
  g_assert_null (hv_bookmarks_get (test->session, 0));
  hv_viewpoint_set_preset (test->bench->viewpoint, HV_CAMERA_OVERHEAD);
  hv_document_open_async (test->bench->document, file, NULL, NULL);
  HV_WAIT_UNTIL (hv_document_get_file (test->bench->document) != NULL);

  GtkWidget *caption = hv_test_find (open_list (test), "At the bridge");

  gtk_widget_activate (gtk_widget_get_ancestor (caption, GTK_TYPE_LIST_BOX_ROW));
  hv_test_settle (test);

  HvCamera camera = hv_viewpoint_get_last_camera (test->bench->viewpoint);

  g_assert_cmpuint (hv_world_hash (hv_session_get_moment (test->session)->world), ==, hash);
  g_assert_cmpmem (&camera, sizeof camera, &close_up, sizeof close_up);
}

static void
test_editing (HvTestWindow *test)
{
  add_by_keyboard (test, 600, "Later");
  add_by_keyboard (test, 300, "Sooner");
  g_assert_cmpstr (hv_bookmarks_get (test->session, 0)->caption, ==, "Sooner");

  GtkWidget *list = open_list (test);

  press (test, list, "Rename Bookmark");
  hv_test_input (test, "type --delay 0 'First <b>'");
  hv_test_input (test, "key Return");
  g_assert_nonnull (hv_test_find (list, "First <b>"));
  g_assert_cmpint (hv_bookmarks_get (test->session, 0)->step, ==, 300);

  press (test, list, "Delete Bookmark");
  g_assert_cmpstr (hv_bookmarks_get (test->session, 0)->caption, ==, "Later");
  g_assert_null (hv_bookmarks_get (test->session, 1));
  hv_test_input (test, "key Escape");
  g_assert_false (gtk_widget_get_mapped (list));

  GtkWidget *undo =
      gtk_widget_get_ancestor (hv_test_find (find_toast (test), "Undo"), GTK_TYPE_BUTTON);

  /* It can be pressed again while the toast slides away. */
  g_object_ref (undo);
  g_signal_emit_by_name (undo, "clicked");
  g_signal_emit_by_name (undo, "clicked");
  g_object_unref (undo);
  g_assert_cmpstr (hv_bookmarks_get (test->session, 0)->caption, ==, "First <b>");
  g_assert_null (hv_bookmarks_get (test->session, 2));
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_undo_stays_home (HvTestWindow *test)
{
  add_by_keyboard (test, 300, "Here");
  press (test, open_list (test), "Delete Bookmark");
  hv_test_input (test, "key Escape");

  g_autoptr (AdwToast) offer = NULL;
  gboolean is_withdrawn = FALSE;

  g_object_get (find_toast (test), "toast", &offer, NULL);
  g_signal_connect_swapped (offer, "dismissed", G_CALLBACK (set_flag), &is_withdrawn);
  hv_test_activate (test->window, "win.new-seed");
  g_assert_false (is_withdrawn);
  hv_document_exchange (test->bench->document, hv_session_get_scenario (test->session), NULL,
                        FALSE);
  g_assert_true (is_withdrawn);
}

static void
test_ribbon (HvTestWindow *test)
{
  int32_t middle = hv_session_get_limit (test->session) / 2;
  HvBookmark bookmark = hv_bookmark_of_present (test->session, test->bench->viewpoint, "");

  bookmark.step = middle + 1;
  bookmark.pitch = 77 * HV_MILLI;
  g_assert_true (hv_bookmarks_add (test->session, &bookmark));
  hv_test_point_at (test, hv_test_find_type (test->window, HV_TYPE_TIMELINE), 0.5, 0.8);
  hv_test_input (test, "click 1");
  g_assert_cmpfloat (hv_viewpoint_get_last_camera (test->bench->viewpoint).pitch, ==, 77);

  for (int count = 1; count < HV_MAX_BOOKMARKS; count++)
    g_assert_true (hv_bookmarks_add (test->session, &bookmark));
  g_assert_false (hv_bookmarks_add (test->session, &bookmark));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/bookmarks/a-saved-one-gives-the-very-moment", test_hand_over);
  hv_test_add ("/app/bookmarks/they-are-renamed-deleted-and-restored", test_editing);
  hv_test_add ("/app/bookmarks/another-scenario-withdraws-the-undo", test_undo_stays_home);
  hv_test_add ("/app/bookmarks/a-ribbon-on-the-timeline-goes-there", test_ribbon);
  return g_test_run ();
}
