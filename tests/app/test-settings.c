/* Starts the window with nonsense in every key of the schema. `-m thorough` does so many times. */
#define G_SETTINGS_ENABLE_BACKEND

#include <gio/gsettingsbackend.h>

#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/helpers.h"

#define QUICK_ROUNDS 6
#define THOROUGH_ROUNDS 120
#define LONGEST_LIST 60
#define LONG_TEXT 20000

static const gint32 odd_numbers[] = { G_MININT32, -1000, -1, 0, 1, 2, 3, 50, 99999, G_MAXINT32 };

static const char *const odd_texts[] = {
  "",
  " ",
  "::",
  "<b>&",
  "%s%n",
  "\n",
  "𠮷",
  "closed",
  "start",
  "end",
  "top",
  "bottom",
  "center",
  "file:///gone/a.scenario.json",
  "file:///",
  "file:",
  "gone://a",
  "/no/scheme",
  "file:///%ff%00",
  "{",
  "[]",
  "{}",
  "null",
  "{\"attacker\": {\"tanks\": 4000000000}}",
  "{\"map\": \"gone\"}",
  "{\"format\": \"halden-scenario\", \"version\": 999}",
  "{\"format\": \"halden-odds\", \"version\": 999}",
  "{\"terrain\": \"land\", \"ruleset\": \"gone.ruleset.json\"}",
  "winner",
  "seed",
  "attacker.tanks",
  "attacker.tanks=",
  "attacker.tanks=2,4",
  "general.seed=1,2",
  "defender.tanks=0:16:1",
  "defender.tanks=9:1:0",
  "general.weather=rain,fog",
  "gone.key=1",
  "attacker.tanks=99999999999",
  "name:attacker.tanks=3",
  "name:",
  "csv",
  "png",
  "letter",
};

typedef struct
{
  GRand *dice;
  const char *whole; /* a text that the key would accept, or NULL */
} Maker;

static int
roll (Maker *maker, gsize sides)
{
  return g_rand_int_range (maker->dice, 0, (gint32) sides);
}

static char *
make_text (Maker *maker)
{
  int panels = 0, choice = roll (maker, 12);

  while (hv_panels[panels].id != NULL)
    panels++;
  if (choice < 4 && maker->whole != NULL)
    return g_strdup (maker->whole);
  if (choice < 6 && maker->whole != NULL)
    return g_strndup (maker->whole, roll (maker, strlen (maker->whole)));
  if (choice == 6)
    return g_strdup (hv_panels[roll (maker, panels)].id);
  if (choice == 7 && roll (maker, 4) == 0)
    return g_strnfill (LONG_TEXT, '[');
  return g_strdup (odd_texts[roll (maker, G_N_ELEMENTS (odd_texts))]);
}

static GVariant *make_value (Maker *maker, const GVariantType *type);

/* Some are one item over and over. */
static GVariant *
make_list (Maker *maker, const GVariantType *type)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (type);
  g_autoptr (GVariant) first =
      g_variant_ref_sink (make_value (maker, g_variant_type_element (type)));
  gboolean repeats = roll (maker, 4) == 0;

  for (int left = roll (maker, LONGEST_LIST); left > 0; left--)
    g_variant_builder_add_value (
        &list, repeats ? first : make_value (maker, g_variant_type_element (type)));
  return g_variant_builder_end (&list);
}

static GVariant *
make_value (Maker *maker, const GVariantType *type)
{
  gint32 number = odd_numbers[roll (maker, G_N_ELEMENTS (odd_numbers))];
  GVariantBuilder members;

  switch (*g_variant_type_peek_string (type))
    {
    case 'b':
      return g_variant_new_boolean (roll (maker, 2));
    case 'i':
      return g_variant_new_int32 (number);
    case 'u':
      return g_variant_new_uint32 ((guint32) number);
    case 's':
      {
        g_autofree char *text = make_text (maker);

        return g_variant_new_take_string (g_utf8_make_valid (text, -1));
      }
    case 'a':
      return make_list (maker, type);
    default:
      g_variant_builder_init (&members, type);
      for (const GVariantType *member = g_variant_type_first (type); member != NULL;
           member = g_variant_type_next (member))
        g_variant_builder_add_value (&members, make_value (maker, member));
      return g_variant_builder_end (&members);
    }
}

/* Chance alone would seldom pair a real panel with a real area. */
static GVariant *
make_panels (Maker *maker)
{
  static const char *const areas[] = { "start", "end", "top", "bottom", "center", "closed", "" };
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssub)"));
  int only_area = roll (maker, 3 * G_N_ELEMENTS (areas));

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    for (int times = roll (maker, 3); times > 0; times--)
      g_variant_builder_add (
          &list, "(ss@ub)", panel->id,
          areas[only_area < (int) G_N_ELEMENTS (areas) ? only_area
                                                       : roll (maker, G_N_ELEMENTS (areas))],
          make_value (maker, G_VARIANT_TYPE_UINT32), roll (maker, 2));
  return g_variant_builder_end (&list);
}

/* The least or the most that the schema allows, or NULL if it sets no limits. */
static GVariant *
make_extreme (Maker *maker, GSettingsSchemaKey *key)
{
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);
  g_autoptr (GVariant) limits = NULL;
  const char *kind;

  g_variant_get (range, "(&sv)", &kind, &limits);
  return g_str_equal (kind, "range") ? g_variant_get_child_value (limits, roll (maker, 2)) : NULL;
}

static GVariant *
make_nonsense (Maker *maker, GSettingsSchemaKey *key)
{
  static const char *const shapes[] = { "b", "i", "s", "as", "(si)", "a{si}" };
  int choice = roll (maker, 8);
  GVariant *extreme = choice > 4 ? make_extreme (maker, key) : NULL;

  if (extreme != NULL)
    return extreme;
  if (choice > 2 && g_str_equal (g_settings_schema_key_get_name (key), "panels"))
    return g_variant_ref_sink (make_panels (maker));
  return g_variant_ref_sink (
      make_value (maker, choice == 0 ? G_VARIANT_TYPE (shapes[roll (maker, G_N_ELEMENTS (shapes))])
                                     : g_settings_schema_key_get_value_type (key)));
}

static char *
dup_whole_text (const char *key)
{
  if (g_str_equal (key, "odds-battle"))
    return read_file (g_test_get_filename (G_TEST_DIST, "app/samples/landing.odds.json", NULL));
  if (g_str_equal (key, "last-scenario") || g_str_equal (key, "scenario-b"))
    return hv_scenario_to_json (hv_shipped_scenario ("wet-crossing"));
  if (g_str_equal (key, "sweep-axes"))
    return g_strdup ("attacker.tanks=2,4,8");
  if (g_str_equal (key, "rank-variants"))
    return g_strdup ("more:attacker.tanks=12");
  return g_str_equal (key, "edges") ? g_strdup ("start") : NULL;
}

/* Through the backend, as dconf would, since GSettings refuses what the schema does not allow. */
static void
spoil_settings (GSettings *settings, guint32 seed)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);

  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);

  g_auto (GStrv) names = g_settings_schema_list_keys (schema);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, *name);
      g_autofree char *path = g_strconcat (g_settings_schema_get_path (schema), *name, NULL);
      g_autofree char *whole = dup_whole_text (*name);
      g_autoptr (GVariant) value = make_nonsense (&(Maker){ dice, whole }, key);

      g_assert_true (G_SETTINGS_BACKEND_GET_CLASS (backend)->write (backend, path, value, NULL));
    }
}

static void
assert_on_screen (HvTestWindow *test)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (test->window));
  GdkRectangle screen;

  gdk_monitor_get_geometry (
      gdk_display_get_monitor_at_surface (gdk_display_get_default (), surface), &screen);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (test->window)), <=, screen.width);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (test->window)), <=, screen.height);
}

static void
open_and_close (HvTestWindow *test, const char *action, const char *type)
{
  hv_test_activate (test->window, action);
  gtk_window_close (hv_test_wait_for_dialog (g_type_from_name (type)));
}

/* Much is read only once it is on show. */
static void
visit_everything (HvTestWindow *test)
{
  HvLayout *layout = hv_window_get_layout (test->window);

  hv_test_activate (test->window, "win.reset-layout");
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    if (panel->group == HV_PANELS_TOOLS || panel == hv_panels)
      {
        hv_layout_show (layout, panel->id);
        HV_WAIT_UNTIL (gtk_widget_get_mapped (hv_layout_get_content (layout, panel->id)));
      }
  open_and_close (test, "app.preferences", "AdwPreferencesWindow");
  open_and_close (test, "win.export", "HvExportDialog");
}

static void
test_nonsense (HvTestWindow *test)
{
  const char *only = g_getenv ("HALDEN_TEST_SEED");
  guint32 first = only != NULL ? (guint32) g_ascii_strtoull (only, NULL, 10) : 1;
  guint32 rounds = g_test_thorough () ? THOROUGH_ROUNDS : QUICK_ROUNDS;

  for (guint32 seed = first; seed < first + rounds; seed++)
    {
      g_test_message ("HALDEN_TEST_SEED=%u", seed);
      gtk_window_close (GTK_WINDOW (test->window));
      HV_WAIT_UNTIL (test->window == NULL);
      spoil_settings (test->settings, seed);
      hv_test_restart (test);
      assert_on_screen (test);
      g_assert_nonnull (hv_test_find (test->window, "Main Menu"));
      visit_everything (test);
    }
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/settings/nonsense-in-every-key-never-prevents-a-start", test_nonsense);
  return g_test_run ();
}
