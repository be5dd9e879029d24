#include "app/preferences.h"

#include <glib/gi18n.h>

#include "study/runner.h"

/* So many workers are on offer, even with fewer cores. */
#define LEAST_WORKER_CHOICE 8U

static const struct
{
  const char *key, *label;
  AdwColorScheme scheme;
} styles[] = {
  { "system", N_ ("Follow the System"), ADW_COLOR_SCHEME_DEFAULT },
  { "light", N_ ("Light"), ADW_COLOR_SCHEME_FORCE_LIGHT },
  { "dark", N_ ("Dark"), ADW_COLOR_SCHEME_FORCE_DARK },
};

static guint
find_style (GVariant *setting)
{
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    if (g_str_equal (styles[i].key, g_variant_get_string (setting, NULL)))
      return i;
  return 0;
}

static gboolean
style_to_scheme (GValue *scheme, GVariant *setting, G_GNUC_UNUSED gpointer data)
{
  g_value_set_enum (scheme, styles[find_style (setting)].scheme);
  return TRUE;
}

static gboolean
style_to_position (GValue *position, GVariant *setting, G_GNUC_UNUSED gpointer data)
{
  g_value_set_uint (position, find_style (setting));
  return TRUE;
}

static GVariant *
style_from_position (const GValue *position, G_GNUC_UNUSED const GVariantType *type,
                     G_GNUC_UNUSED gpointer data)
{
  guint at = g_value_get_uint (position);

  return at < G_N_ELEMENTS (styles) ? g_variant_new_string (styles[at].key) : NULL;
}

void
hv_preferences_apply_style (GSettings *settings)
{
  g_settings_bind_with_mapping (settings, "style", adw_style_manager_get_default (), "color-scheme",
                                G_SETTINGS_BIND_GET, style_to_scheme, NULL, NULL, NULL);
}

static GListModel *
list_styles (void)
{
  GtkStringList *choices = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    gtk_string_list_append (choices, _ (styles[i].label));
  return G_LIST_MODEL (choices);
}

GListModel *
hv_preferences_list_workers (GSettings *settings)
{
  GtkStringList *choices = gtk_string_list_new ((const char *[]){ _ ("Automatic"), NULL });
  guint most = MAX (g_get_num_processors (), g_settings_get_uint (settings, "workers"));

  for (guint count = 1; count <= CLAMP (most, LEAST_WORKER_CHOICE, HV_MAX_WORKERS); count++)
    gtk_string_list_take (choices,
                          g_strdup_printf (ngettext ("%u worker", "%u workers", count), count));
  return G_LIST_MODEL (choices);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);
  return group;
}

static gpointer
add_row (AdwPreferencesGroup *group, GType type, const char *title, const char *subtitle)
{
  GtkWidget *row =
      g_object_new (type, "title", title, "subtitle", subtitle, "use-underline", TRUE, NULL);

  adw_preferences_group_add (group, row);
  return row;
}

static void
add_switch (AdwPreferencesGroup *group, GSettings *settings, const char *key, const char *title,
            const char *subtitle)
{
  AdwActionRow *row = add_row (group, ADW_TYPE_ACTION_ROW, title, subtitle);
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "name", key, NULL);

  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
add_appearance (AdwPreferencesGroup *group, GSettings *settings)
{
  AdwComboRow *style = add_row (group, ADW_TYPE_COMBO_ROW, _ ("St_yle"), "");
  g_autoptr (GListModel) choices = list_styles ();

  adw_combo_row_set_model (style, choices);
  g_settings_bind_with_mapping (settings, "style", style, "selected", G_SETTINGS_BIND_DEFAULT,
                                style_to_position, style_from_position, NULL, NULL);
}

static void
add_studies (AdwPreferencesGroup *group, GSettings *settings)
{
  AdwComboRow *workers =
      add_row (group, ADW_TYPE_COMBO_ROW, _ ("_Workers"),
               _ ("Battles fought at once. The results are the same for any number."));
  g_autoptr (GListModel) choices = hv_preferences_list_workers (settings);

  adw_combo_row_set_model (workers, choices);
  g_settings_bind (settings, "workers", workers, "selected", G_SETTINGS_BIND_DEFAULT);
  add_switch (group, settings, "notify", _ ("_Notifications"),
              _ ("When a long study ends while you are in another window."));
}

static void
add_layers (AdwPreferencesGroup *group, GSettings *settings)
{
  add_switch (group, settings, "show-supply", _ ("_Supply Lines"), "");
  add_switch (group, settings, "show-places", _ ("_Place Names"), "");
  add_switch (group, settings, "show-markers", _ ("Unit _Markers"), "");
  add_switch (group, settings, "show-danger", _ ("_Danger"), "");
  add_switch (group, settings, "show-commander", _ ("_Commander"), "");
  add_switch (group, settings, "show-command-area", _ ("Command _Range"), "");
  add_switch (group, settings, "show-pairs", _ ("Combined _Arms"), "");
  add_switch (group, settings, "show-positions", _ ("Fallback _Lines"), "");
  add_switch (group, settings, "show-entries", _ ("_Entry Points"), "");
}

AdwPreferencesPage *
hv_preferences_page_new (GSettings *settings)
{
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ ("Preferences"), NULL);

  add_appearance (add_group (page, _ ("Appearance")), settings);
  add_studies (add_group (page, _ ("Studies")), settings);
  add_layers (add_group (page, _ ("Battlefield")), settings);
  return page;
}
