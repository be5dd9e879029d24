#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>
#include <libpanel.h>

#include "app/app-resources.h"
#include "app/dialogs.h"
#include "app/panels/panels.h"
#include "app/preferences.h"
#include "app/window.h"
#include "formats/language.h"

struct _HvApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (HvApplication, hv_application, ADW_TYPE_APPLICATION)

/* Keys without a modifier are bound by the window, so that fields get them first. */
static const char *const accelerators[][2] = {
  { "app.preferences", "<Control>comma" },
  { "app.quit", "<Control>q" },
  { "window.close", "<Control>w" },
  { "win.help", "F1" },
  { "win.export", "<Control>e" },
  { "win.open", "<Control>o" },
  { "win.save", "<Control>s" },
  { "win.save-as", "<Control><Shift>s" },
  { "win.save-study", "<Control><Alt>s" },
  { "win.play", "<Control>p" },
  { "win.replay", "<Control>r" },
  { "win.new-seed", "<Control><Shift>r" },
};

static void
set_accelerator (HvApplication *self, const char *action, const char *keys)
{
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), action,
                                         (const char *[]){ keys, NULL });
}

static void
on_quit (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *item = windows; item != NULL; item = item->next)
    gtk_window_close (item->data);
}

static void
on_about (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer self)
{
  hv_show_about (gtk_application_get_active_window (self));
}

static void
on_preferences (G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                gpointer self)
{
  hv_show_preferences (gtk_application_get_active_window (self),
                       hv_preferences_page_new (HV_APPLICATION (self)->settings));
}

/* A notification can name only an action of the application. */
static void
on_show_ended_study (G_GNUC_UNUSED GSimpleAction *action, GVariant *window_id, gpointer self)
{
  GtkWindow *window = gtk_application_get_window_by_id (self, g_variant_get_uint32 (window_id));

  if (HV_IS_WINDOW (window))
    hv_window_show_ended_study (HV_WINDOW (window));
  else
    g_application_activate (self);
}

/* The schema may be beside the program, in a build folder, or under the program's own prefix. */
static GSettings *
open_settings (void)
{
  static const char *const folders[] = { ".", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;

  for (gsize i = 0; home != NULL && i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = g_build_filename (home, folders[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
      g_autoptr (GSettingsSchema) schema =
          source != NULL ? g_settings_schema_source_lookup (source, APPLICATION_ID, FALSE) : NULL;

      if (schema != NULL)
        return g_settings_new_full (schema, NULL, NULL);
    }
  return g_settings_new (APPLICATION_ID);
}

static void
hv_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "quit", .activate = on_quit },
    { .name = "about", .activate = on_about },
    { .name = "preferences", .activate = on_preferences },
    { .name = "show-ended-study", .activate = on_show_ended_study, .parameter_type = "u" },
  };
  HvApplication *self = HV_APPLICATION (application);

  G_APPLICATION_CLASS (hv_application_parent_class)->startup (application);
  panel_init ();
  gtk_window_set_default_icon_name (APPLICATION_ID);
  self->settings = open_settings ();
  hv_preferences_apply_style (self->settings);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    set_accelerator (self, accelerators[i][0], accelerators[i][1]);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      g_autofree char *action = g_strconcat ("win.show-panel::", panel->id, NULL);

      set_accelerator (self, action, panel->accelerator);
    }
}

static HvWindow *
present_window (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (!HV_IS_WINDOW (window))
    {
      window = GTK_WINDOW (hv_window_new (HV_APPLICATION (application)));
      hv_window_offer_recovery (HV_WINDOW (window));
    }
  gtk_window_present (window);
  return HV_WINDOW (window);
}

static void
hv_application_activate (GApplication *application)
{
  present_window (application);
}

static void
hv_application_open (GApplication *application, GFile **files, int count,
                     G_GNUC_UNUSED const char *hint)
{
  hv_window_open (present_window (application), files, count);
}

static int
hv_application_handle_local_options (G_GNUC_UNUSED GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("halden %s\n", PACKAGE_VERSION);
  return 0;
}

GSettings *
hv_application_get_settings (HvApplication *self)
{
  return self->settings;
}

HvApplication *
hv_application_new (void)
{
  hv_language_set_up ();
  g_set_application_name (_ ("Halden"));
  hv_app_register_resource ();

  return g_object_new (HV_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

static void
hv_application_finalize (GObject *object)
{
  g_clear_object (&HV_APPLICATION (object)->settings);
  G_OBJECT_CLASS (hv_application_parent_class)->finalize (object);
}

static void
hv_application_class_init (HvApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_application_finalize;
  application_class->startup = hv_application_startup;
  application_class->activate = hv_application_activate;
  application_class->open = hv_application_open;
  application_class->handle_local_options = hv_application_handle_local_options;
}

static void
hv_application_init (HvApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application,
                                            _ ("Watch and study simulated battles. A file is a "
                                               "scenario, a map, a study or a dice battle."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}
