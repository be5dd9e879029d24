#include "config.h"

#include "app/help.h"

#include <glib/gi18n.h>
#include <libpanel.h>

#include "app/dialogs.h"
#include "app/widgets/transport.h"

#define LAST_CLICK "hv-last-click"

static const char *
find_page (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      /* A frame holds its panels' tabs as well as the panels. */
      PanelWidget *panel =
          PANEL_IS_FRAME (widget) ? panel_frame_get_visible_child (PANEL_FRAME (widget)) : NULL;

      if (panel != NULL)
        return panel_widget_get_id (panel);
      if (HV_IS_TRANSPORT (widget))
        return "playback";
    }
  return NULL;
}

static void
on_pressed (GtkGesture *click, G_GNUC_UNUSED int count, double x, double y, GObject *window)
{
  graphene_point_t *point = graphene_point_init (graphene_point_alloc (), (float) x, (float) y);

  g_object_set_data_full (window, LAST_CLICK, point, (GDestroyNotify) graphene_point_free);
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_DENIED);
}

static void
forget_click (GObject *window)
{
  g_object_set_data (window, LAST_CLICK, NULL);
}

void
hv_help_follow_clicks (GtkWindow *window)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), window);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (forget_click), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), click);
}

const char *
hv_help_choose_page (GtkWindow *window)
{
  const graphene_point_t *click = g_object_get_data (G_OBJECT (window), LAST_CLICK);
  const char *page =
      click != NULL
          ? find_page (gtk_widget_pick (GTK_WIDGET (window), click->x, click->y, GTK_PICK_DEFAULT))
          : NULL;

  if (page == NULL)
    page = find_page (gtk_window_get_focus (window));
  return page != NULL ? page : "index";
}

static gboolean
is_same_folder (const char *canonical, const char *other)
{
  g_autofree char *tidied = g_canonicalize_filename (other, NULL);

  return g_str_equal (canonical, tidied);
}

static gboolean
is_searched_by_viewer (const char *share)
{
  for (const char *const *folder = g_get_system_data_dirs (); *folder != NULL; folder++)
    if (is_same_folder (share, *folder))
      return TRUE;
  return is_same_folder (share, g_get_user_data_dir ());
}

/* NULL if the folder holds no manual. */
static char *
locate_in (const char *base, const char *relative, const char *page)
{
  g_autofree char *folder = g_canonicalize_filename (relative, base);
  g_autofree char *index = g_build_filename (folder, "index.page", NULL);

  if (!g_file_test (index, G_FILE_TEST_EXISTS))
    return NULL;

  g_autofree char *escaped = g_uri_escape_string (folder, "/", FALSE);

  return g_strdup_printf ("ghelp:%s/%s.page", escaped, page);
}

/* A help: URI is looked up in the data folders, which hold neither a build folder nor a prefix of
 * the user's choosing. There the page is given by its path. */
char *
hv_help_locate (const char *program_folder, const char *page)
{
  g_autofree char *share = g_canonicalize_filename ("../share", program_folder);
  char *uri = locate_in (program_folder, "../../help/C", page);

  if (uri == NULL && !is_searched_by_viewer (share))
    uri = locate_in (share, "help/C/" GETTEXT_PACKAGE, page);
  return uri != NULL ? uri : g_strconcat ("help:" GETTEXT_PACKAGE "/", page, NULL);
}

static void
on_launched (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;

  if (g_app_info_launch_default_for_uri_finish (result, &error))
    return;

  g_autoptr (GError) advice = g_error_new (
      error->domain, error->code,
      _ ("The manual opens in GNOME Help. Install that, usually as the package “yelp”, and press "
         "F1 again.\n\nThe system reported: %s"),
      error->message);

  hv_show_error (widget, _ ("Could Not Open the Manual"), advice);
}

/* GtkUriLauncher would go through the portal, to a viewer that cannot see into the sandbox. */
void
hv_help_show (GtkWidget *widget, const char *page)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *uri = hv_help_locate (folder, page);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (widget));

  g_app_info_launch_default_for_uri_async (uri, G_APP_LAUNCH_CONTEXT (context), NULL, on_launched,
                                           g_object_ref (widget));
}
