/* The monkey's folder, and the choosers that lead into it. */
#include <glib/gstdio.h>

#include "monkey.h"

#define CHOOSER_PATIENCE (5 * G_TIME_SPAN_SECOND)
#define PICTURE_SIZE 16

/* This stands before GIO's, so that neither the help nor a link can start another program. */
void
g_app_info_launch_default_for_uri_async (G_GNUC_UNUSED const char *uri,
                                         G_GNUC_UNUSED GAppLaunchContext *context,
                                         G_GNUC_UNUSED GCancellable *cancellable,
                                         GAsyncReadyCallback callback, gpointer user_data)
{
  g_task_report_new_error (NULL, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           "The monkey starts no programs");
}

static void
copy_in (const char *source, const char *name)
{
  g_autofree char *path = g_build_filename (SOURCE_ROOT, source, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_true (g_file_set_contents (name, text, -1, NULL));
}

static void
draw_picture (const char *name)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PICTURE_SIZE, PICTURE_SIZE);

  g_assert_cmpint (cairo_surface_write_to_png (image, name), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (image);
}

void
monkey_move_in (Monkey *self)
{
  static const char *const homes[] = { "HOME", "XDG_DATA_HOME", "XDG_STATE_HOME" };

  g_assert_no_errno (g_mkdir (self->folder, 0700));
  g_assert_no_errno (g_chdir (self->folder));
  g_setenv ("PWD", self->folder, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (homes); i++)
    {
      g_autofree char *path = g_build_filename (self->folder, i > 0 ? ".local" : NULL, NULL);

      g_setenv (homes[i], path, TRUE);
    }
  copy_in ("data/scenarios/wet-crossing.scenario.json", "wet.scenario.json");
  copy_in ("data/scenarios/infantry-battle.scenario.json", "infantry.scenario.json");
  copy_in ("data/maps/raven-gorge.map.json", "gorge.map.json");
  copy_in ("data/rulesets/bbr.ruleset.json", "own.ruleset.json");
  copy_in ("tests/app/samples/assault.odds.json", "dice-assault.odds.json");
  copy_in ("tests/app/samples/landing.odds.json", "dice-landing.odds.json");
  g_assert_true (g_file_set_contents ("cut-off.json", "{\"format\": ", -1, NULL));
  g_assert_true (g_file_set_contents ("variants.csv", "name,defender.tanks\nFew,1\n", -1, NULL));
  draw_picture ("picture.png");
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static gboolean
passes (GtkFileFilter *filter, const char *name)
{
  g_autoptr (GFileInfo) info = g_file_info_new ();

  g_file_info_set_display_name (info, name);
  return filter == NULL || gtk_filter_match (GTK_FILTER (filter), info);
}

static gboolean
is_named_in (const char *title, const char *name)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (title, NULL, NULL);

  for (char **word = words; *word != NULL; word++)
    if (strlen (*word) > 1 && strstr (name, *word) != NULL)
      return TRUE;
  return FALSE;
}

/* Mostly one whose name has a word of the title, as "gorge.map.json" has of "Open Map". */
static GFile *
pick_file (Monkey *self, GtkFileFilter *filter, const char *title)
{
  g_autoptr (GDir) entries = g_dir_open (self->folder, 0, NULL);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) likely = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (entries)) != NULL;)
    if (*name != '.' && passes (filter, name))
      {
        g_ptr_array_add (all, g_strdup (name));
        if (is_named_in (title, name))
          g_ptr_array_add (likely, g_strdup (name));
      }

  GPtrArray *names = likely->len > 0 && monkey_chance (self, 85) ? likely : all;

  if (names->len == 0)
    return NULL;
  g_ptr_array_sort (names, compare_names);
  return g_file_new_build_filename (self->folder, names->pdata[monkey_below (self, names->len)],
                                    NULL);
}

/* As a double-click or a drop would. */
void
monkey_open_files (Monkey *self, const char *word, int count)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < count; i++)
    {
      g_ptr_array_add (files, pick_file (self, NULL, word));
      monkey_say (self, "open %s", g_file_peek_path (files->pdata[i]));
    }
  g_application_open (G_APPLICATION (self->application), (GFile **) files->pdata, count, "");
}

static gboolean
has_folder (GtkFileChooser *chooser, G_GNUC_UNUSED GFile *file)
{
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (chooser);

  return folder != NULL;
}

static gboolean
has_chosen (GtkFileChooser *chooser, GFile *file)
{
  g_autoptr (GFile) chosen = gtk_file_chooser_get_file (chooser);

  return chosen != NULL && g_file_equal (chosen, file);
}

static gboolean
has_gone (GtkFileChooser *chooser, G_GNUC_UNUSED GFile *file)
{
  return !gtk_widget_get_mapped (GTK_WIDGET (chooser));
}

/* False if the chooser goes meanwhile, or does not get there: GTK's sometimes loses its way. */
static gboolean
wait_for (GtkFileChooser *chooser, gboolean (*is_there) (GtkFileChooser *, GFile *), GFile *file)
{
  gint64 end = g_get_monotonic_time () + CHOOSER_PATIENCE;

  HV_WAIT_UNTIL (!gtk_widget_get_mapped (GTK_WIDGET (chooser)) || is_there (chooser, file)
                 || g_get_monotonic_time () > end);
  return gtk_widget_get_mapped (GTK_WIDGET (chooser)) && is_there (chooser, file);
}

static gboolean
point_at_new_file (Monkey *self, GtkFileChooser *chooser)
{
  g_autofree char *offered = gtk_file_chooser_get_current_name (chooser);
  const char *suffix = strchr (offered, '.');
  g_autofree char *name = g_strdup_printf ("saved-%d%s", self->move, suffix != NULL ? suffix : "");
  g_autoptr (GFile) file = g_file_new_build_filename (self->folder, name, NULL);

  monkey_say (self, "choose %s", name);
  if (!wait_for (chooser, has_folder, NULL))
    return FALSE;
  gtk_file_chooser_set_current_name (chooser, name);
  return wait_for (chooser, has_chosen, file);
}

static gboolean
point_at_old_file (Monkey *self, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file = pick_file (self, gtk_file_chooser_get_filter (chooser),
                                      gtk_window_get_title (GTK_WINDOW (chooser)));

  if (file == NULL)
    return FALSE;
  monkey_say (self, "choose %s", g_file_peek_path (file));
  gtk_file_chooser_set_file (chooser, file, NULL);
  return wait_for (chooser, has_chosen, file);
}

void
monkey_answer_chooser (Monkey *self, GtkFileChooser *chooser, gboolean may_cancel)
{
  g_autoptr (GtkWindow) dialog = g_object_ref (GTK_WINDOW (chooser));
  gboolean is_saving = gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
  gboolean is_chosen =
      !(may_cancel && monkey_chance (self, 10))
      && (is_saving ? point_at_new_file (self, chooser) : point_at_old_file (self, chooser));

  if (!gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    return;
  monkey_say (self, "%s “%s”", is_chosen ? "accept" : "cancel", gtk_window_get_title (dialog));
  monkey_count (self, "chooser", gtk_window_get_title (dialog), is_chosen);
  gtk_dialog_response (GTK_DIALOG (dialog), is_chosen ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
  wait_for (chooser, has_gone, NULL);
}
