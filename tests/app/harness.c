#include "harness.h"

#include <gdk/x11/gdkx.h>
#include <glib/gstdio.h>

#include "app/dialogs.h"

static HvApplication *application;
static const char *front_panel;

void
hv_test_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);

  /* Or a window would offer, and could discard, the work of whoever runs the tests. */
  g_assert_true (g_str_has_prefix (g_get_user_state_dir (), g_get_user_runtime_dir ()));
  application = hv_application_new ();
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  /* On a busy machine any press would be a long one, which slows a slider's drag. */
  g_object_set (gtk_settings_get_default (), "gtk-long-press-time", 60000, NULL);
}

void
hv_test_start_with_panel (const char *id)
{
  front_panel = id;
}

static void
close_window (HvTestWindow *test)
{
  if (test->window != NULL)
    {
      /* Or it would ask about them. */
      while (hv_studies_get (test->bench->studies, 0) != NULL)
        hv_studies_remove (test->bench->studies, hv_studies_get (test->bench->studies, 0));
      hv_draft_discard (test->bench->draft);
      gtk_window_close (GTK_WINDOW (test->window));
    }
  HV_WAIT_UNTIL (test->window == NULL);
}

void
hv_test_destroy (gpointer window)
{
  hv_copier_close (hv_window_get_copier (window));
  gtk_window_destroy (window);
}

void
hv_test_park_pointer (void)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  G_GNUC_END_IGNORE_DEPRECATIONS

  XWarpPointer (display, None, DefaultRootWindow (display), 0, 0, 0, 0, G_MAXINT16, G_MAXINT16);
  XSync (display, False);
}

void
hv_test_restart (HvTestWindow *test)
{
  hv_test_park_pointer ();
  close_window (test);
  g_application_activate (G_APPLICATION (application));
  g_set_weak_pointer (
      &test->window, HV_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));
  test->bench = hv_window_get_workbench (test->window);
  test->session = test->bench->session;
  if (front_panel != NULL)
    hv_layout_offer (hv_window_get_layout (test->window), front_panel);
  HV_WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (test->window)) > 0);
  hv_test_input (test, "mousemove 0 0");
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

static GtkWindow *
find_dialog (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (item->data, type) && gtk_widget_get_mapped (item->data))
      return item->data;
  return NULL;
}

static void
run_test (gconstpointer function)
{
  g_autofree char *folder = g_dir_make_tmp ("halden-XXXXXX", NULL);
  HvTestWindow test = { .settings = hv_application_get_settings (application), .folder = folder };
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (test.settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (test.settings, *key);
  hv_test_restart (&test);
  ((HvWindowTest) function) (&test);
  g_assert_null (find_dialog (GTK_TYPE_MESSAGE_DIALOG));
  close_window (&test);
  remove_folder (folder);
}

void
hv_test_add (const char *path, HvWindowTest function)
{
  g_test_add_data_func (path, (gconstpointer) function, run_test);
}

static gboolean
count_frame (G_GNUC_UNUSED GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer frames)
{
  return ++*(int *) frames < 2;
}

void
hv_test_settle (HvTestWindow *test)
{
  int frames = 0;

  HV_WAIT_UNTIL (test->window == NULL || hv_session_get_playing (test->session)
                 || hv_session_is_settled (test->session));
  if (test->window != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (test->window), count_frame, &frames, NULL);
  HV_WAIT_UNTIL (test->window == NULL || frames == 2);
}

void
hv_test_activate (gpointer widget, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (widget, name, target));
}

static Window
x_window_of (HvTestWindow *test)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (test->window)));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
on_input_sent (GObject *process, GAsyncResult *result, gpointer is_sent)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) is_sent = TRUE;
}

void
hv_test_input (HvTestWindow *test, const char *format, ...)
{
  g_auto (GStrv) words = NULL;
  gboolean is_sent = FALSE;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *commands = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* There is no window manager to hand out the focus. */
  g_autofree char *line =
      g_strdup_printf ("xdotool windowfocus %lu %s", x_window_of (test), commands);

  gdk_display_sync (gdk_display_get_default ());
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));

  g_autoptr (GSubprocess) process = g_subprocess_newv ((const char *const *) words, 0, NULL);

  g_assert_nonnull (process);
  g_subprocess_wait_check_async (process, NULL, on_input_sent, &is_sent);
  HV_WAIT_UNTIL (is_sent);
  gdk_display_sync (gdk_display_get_default ());
  hv_test_settle (test);
  hv_test_settle (test);
}

void
hv_test_point_at (HvTestWindow *test, gpointer widget, double across, double down)
{
  graphene_rect_t bounds;
  double x, y;

  hv_test_settle (test);
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (test->window), &bounds));
  gtk_native_get_surface_transform (GTK_NATIVE (test->window), &x, &y);
  hv_test_input (test, "mousemove --window %lu %d %d", x_window_of (test),
                 (int) (x + bounds.origin.x + across * bounds.size.width),
                 (int) (y + bounds.origin.y + down * bounds.size.height));
}

static GtkWidget *
require (HvTestWindow *test, const char *name)
{
  GtkWidget *widget = hv_test_find (test->window, name);

  if (widget == NULL)
    g_error ("Nothing on screen is called “%s”", name);
  return widget;
}

void
hv_test_click (HvTestWindow *test, const char *name)
{
  hv_test_settle (test);
  hv_test_point_at (test, require (test, name), 0.5, 0.5);
  hv_test_input (test, "click 1");
}

void
hv_test_fill (HvTestWindow *test, const char *name, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  g_assert_true (gtk_widget_grab_focus (hv_test_find_type (require (test, name), GTK_TYPE_TEXT)));
  hv_test_input (test, "key ctrl+a BackSpace type --delay 0 -- %s", quoted);
}

GtkWindow *
hv_test_wait_for_dialog (GType type)
{
  HV_WAIT_UNTIL (find_dialog (type) != NULL);
  return find_dialog (type);
}

void
hv_test_answer (HvTestWindow *test, const char *name)
{
  g_autoptr (GtkWindow) question = g_object_ref (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG));

  HV_WAIT_UNTIL (hv_test_find (question, name) != NULL);

  GtkWidget *button = gtk_widget_get_ancestor (hv_test_find (question, name), GTK_TYPE_BUTTON);

  g_assert_true (gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
  HV_WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (question)));
  hv_test_settle (test);
}

char *
hv_test_path (HvTestWindow *test, const char *name)
{
  return g_build_filename (test->folder, name, NULL);
}

/* The chooser takes in a new place in its own time. */
static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

static gboolean
is_in_folder (GtkFileChooser *chooser, GFile *folder)
{
  g_autoptr (GFile) current = gtk_file_chooser_get_current_folder (chooser);

  return current != NULL && g_file_equal (current, folder);
}

static gboolean
path_bar_shows (gpointer widget, const char *name)
{
  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (widget), name))
    return gtk_widget_get_ancestor (widget, g_type_from_name ("GtkPathBar")) != NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (path_bar_shows (child, name))
      return TRUE;
  return FALSE;
}

/* Whether it is in a folder, and its path bar has followed. */
static gboolean
has_arrived (GtkFileChooser *chooser)
{
  g_autoptr (GFile) current = gtk_file_chooser_get_current_folder (chooser);
  g_autofree char *name = current != NULL ? g_file_get_basename (current) : NULL;

  return name != NULL && path_bar_shows (chooser, name);
}

void
hv_test_choose_file (HvTestWindow *test, const char *name)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (hv_test_wait_for_dialog (GTK_TYPE_FILE_CHOOSER));
  g_autoptr (GFile) folder = g_file_new_for_path (test->folder);
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  gboolean is_saving = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;

  /* A new folder cancels the reading of the last, which GTK may take for a failure: it then shows
   * an error, or goes to the parent. So one that starts in a folder must get there first. */
  if (is_saving || hv_get_last_folder (GTK_WINDOW (test->window)) != NULL)
    HV_WAIT_UNTIL (has_arrived (chooser));
  if (!is_saving)
    gtk_file_chooser_set_file (chooser, file, NULL);
  else if (!is_in_folder (chooser, folder))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (is_saving)
    gtk_file_chooser_set_current_name (chooser, name);
  HV_WAIT_UNTIL (has_chosen (chooser, file) && has_arrived (chooser));
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
  HV_WAIT_UNTIL (find_dialog (GTK_TYPE_FILE_CHOOSER) == NULL);
}
