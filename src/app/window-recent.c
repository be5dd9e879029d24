/* The recent files. They are kept in the settings, since a sandbox cannot see the desktop's list;
 * the path that the document portal gives a file lasts from one session to the next. */
#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/window-actions.h"

#define SETTING "recent-files"
#define MAX_RECENT 6
#define KEPT_CHARS 24 /* at each end of a long label */

static GSettings *
settings_of (gpointer window)
{
  return hv_window_get_workbench (window)->settings;
}

/* Without whatever in the setting names no file. */
static GStrv
list_recent (GSettings *settings)
{
  g_auto (GStrv) stored = g_settings_get_strv (settings, SETTING);
  g_autoptr (GStrvBuilder) uris = g_strv_builder_new ();

  for (char **uri = stored; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = hv_document_parse_stored_uri (*uri);

      if (file != NULL)
        g_strv_builder_add (uris, *uri);
    }
  return g_strv_builder_end (uris);
}

/* Takes the file out of the list, and may put it back at the head. */
static void
move (GSettings *settings, GFile *file, gboolean is_kept)
{
  g_auto (GStrv) old = list_recent (settings);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { NULL };
  int count = 0;

  if (is_kept)
    uris[count++] = uri;
  for (char **other = old; *other != NULL && count < MAX_RECENT; other++)
    if (!g_str_equal (*other, uri))
      uris[count++] = *other;
  g_settings_set_strv (settings, SETTING, uris);
}

void
hv_note_recent_file (GFile *file)
{
  gboolean is_allowed;

  g_object_get (gtk_settings_get_default (), "gtk-recent-files-enabled", &is_allowed, NULL);
  if (is_allowed)
    move (hv_application_get_settings (HV_APPLICATION (g_application_get_default ())), file, TRUE);
}

static void
on_looked_for (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  GFile *file = G_FILE (source);
  g_autoptr (GFileInfo) info = g_file_query_info_finish (file, result, &error);
  g_autofree char *name = hv_file_short_name (file);

  if (!hv_is_in_open_window (window))
    return;
  if (info != NULL || !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    hv_window_open (window, &file, 1);
  else
    {
      move (settings_of (window), file, FALSE);
      hv_show_toast (GTK_WIDGET (window), _ ("“%s” has been moved or deleted"), name);
    }
}

HV_WINDOW_ACTION (on_open)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  g_file_query_info_async (file, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                           G_PRIORITY_DEFAULT, NULL, on_looked_for, g_object_ref (window));
}

/* Behind any that have been used since. */
static void
put_back (GtkWidget *window, gpointer cleared)
{
  g_auto (GStrv) since = g_settings_get_strv (settings_of (window), SETTING);

  g_settings_set_strv (settings_of (window), SETTING, cleared);
  for (guint i = g_strv_length (since); i > 0; i--)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (since[i - 1]);

      move (settings_of (window), file, TRUE);
    }
}

HV_WINDOW_ACTION (on_clear)
{
  hv_offer_undo (window, _ ("Recent files cleared"), put_back,
                 g_settings_get_strv (settings_of (window), SETTING), (GDestroyNotify) g_strfreev);
  g_settings_reset (settings_of (window), SETTING);
}

static int
count_named (char **uris, const char *name)
{
  int count = 0;

  for (char **uri = uris; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *other = hv_file_short_name (file);

      count += g_str_equal (name, other);
    }
  return count;
}

/* Namesakes are told apart by their folders. */
static char *
name_among (char **uris, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GFile) folder = hv_file_dup_folder (file);
  g_autofree char *name = hv_file_short_name (file);
  g_autofree char *place = folder != NULL ? hv_file_short_name (folder) : NULL;

  return place != NULL && count_named (uris, name) > 1 ? g_build_filename (place, name, NULL)
                                                       : g_steal_pointer (&name);
}

/* Short enough for a menu, in which a single underscore would mark a mnemonic. */
static char *
make_label (const char *name)
{
  GString *label = g_string_new (name);
  glong length = g_utf8_strlen (name, -1);

  if (length > 2 * KEPT_CHARS + 1)
    {
      g_string_truncate (label, g_utf8_offset_to_pointer (name, KEPT_CHARS) - name);
      g_string_append_printf (label, "…%s", g_utf8_offset_to_pointer (name, length - KEPT_CHARS));
    }
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
fill (GMenu *menu, G_GNUC_UNUSED const char *key, GSettings *settings)
{
  g_auto (GStrv) uris = list_recent (settings);
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_remove_all (menu);
  if (uris[0] == NULL)
    return;
  for (int i = 0; i < MAX_RECENT && uris[i] != NULL; i++)
    {
      g_autofree char *name = name_among (uris, uris[i]);
      g_autofree char *label = make_label (name);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-recent", "s", uris[i]);
      g_menu_append_item (section, item);
    }
  g_menu_append (section, _ ("_Clear Recent Files"), "win.clear-recent");
  g_menu_append_section (menu, _ ("Recent Files"), G_MENU_MODEL (section));
}

void
hv_window_add_recent_actions (HvWindow *window, GMenu *menu)
{
  static const GActionEntry actions[] = {
    { .name = "open-recent", .activate = on_open, .parameter_type = "s" },
    { .name = "clear-recent", .activate = on_clear },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (settings_of (window), "changed::" SETTING, fill, menu);
  fill (menu, SETTING, settings_of (window));
}
