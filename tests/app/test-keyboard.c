/* The shortcuts window, and the keys that get about the window and along the timeline. */
#include "app/widgets/timeline.h"
#include "app/widgets/transport.h"
#include "chart/battle-chart.h"
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/studies.h"

/* Takes an accelerator in any spelling, or a range such as "<Control>0...9". */
static void
add_keys (GHashTable *keys, const char *accelerator)
{
  g_auto (GStrv) ends = g_strsplit (accelerator, "...", 2);
  GdkModifierType modifiers;
  guint first;

  g_assert_true (gtk_accelerator_parse (ends[0], &first, &modifiers));
  for (guint key = first; key <= (ends[1] != NULL ? gdk_keyval_from_name (ends[1]) : first); key++)
    g_hash_table_add (keys, gtk_accelerator_name (key, modifiers));
}

static void
collect_listed (GtkWidget *widget, GHashTable *keys)
{
  if (GTK_IS_SHORTCUTS_SHORTCUT (widget))
    {
      g_autofree char *text = NULL;

      g_object_get (widget, "accelerator", &text, NULL);

      g_auto (GStrv) accelerators = g_strsplit (text, " ", -1);

      for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
        add_keys (keys, *accelerator);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_listed (child, keys);
}

/* Of alternatives, such as the keypad's plus, only the first need be listed. */
static void
collect_triggers (GListModel *shortcuts, guint first, GHashTable *keys)
{
  for (guint i = first; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);

      while (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
        trigger = gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger));

      g_autofree char *accelerator = gtk_shortcut_trigger_to_string (trigger);

      if (GTK_IS_KEYVAL_TRIGGER (trigger))
        add_keys (keys, accelerator);
    }
}

static gboolean
is_ours (GType type)
{
  return g_str_has_prefix (g_type_name (type), "Hv");
}

/* The keys for tabs, and those in a frame's menu, are libadwaita's and libpanel's own. */
static gboolean
has_keys_of_dock (GtkWidget *widget)
{
  const char *type = G_OBJECT_TYPE_NAME (widget);

  return ADW_IS_TAB_VIEW (widget) || g_str_has_prefix (type, "Panel")
         || g_str_equal (type, "GtkModelButton");
}

static gboolean
holds_class_shortcuts (gpointer controller)
{
  return g_strcmp0 (gtk_event_controller_get_name (controller), "gtk-widget-class-shortcuts") == 0;
}

/* A class's shortcuts start with those that it has from the toolkit's class. */
static guint
count_inherited (GType type)
{
  while (is_ours (type))
    type = g_type_parent (type);
  if (G_TYPE_IS_ABSTRACT (type))
    return 0;

  g_autoptr (GtkWidget) plain = g_object_ref_sink (g_object_new (type, NULL));
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (plain);
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (holds_class_shortcuts (controller))
        count = g_list_model_get_n_items (G_LIST_MODEL (controller));
    }
  g_clear_object (&controllers);
  if (GTK_IS_WINDOW (plain))
    gtk_window_destroy (GTK_WINDOW (plain));
  return count;
}

static void
collect_bound (GtkWidget *widget, GHashTable *keys)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_SHORTCUT_CONTROLLER (controller) || has_keys_of_dock (widget))
        continue;

      GListModel *shortcuts = G_LIST_MODEL (controller);

      if (gtk_event_controller_get_name (controller) == NULL)
        collect_triggers (shortcuts, 0, keys);
      else if (holds_class_shortcuts (controller) && is_ours (G_OBJECT_TYPE (widget)))
        collect_triggers (shortcuts, count_inherited (G_OBJECT_TYPE (widget)), keys);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_bound (child, keys);
}

static void
collect_accelerators (GtkApplication *application, GHashTable *keys)
{
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  for (char **action = actions; *action != NULL; action++)
    {
      g_auto (GStrv) accelerators = gtk_application_get_accels_for_action (application, *action);

      for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
        add_keys (keys, *accelerator);
    }
}

/* Newer libadwaita gives every window a key, for developers. */
static void
collect_toolkits_own (GHashTable *keys)
{
  GtkWidget *plain = adw_window_new ();

  collect_bound (plain, keys);
  gtk_window_destroy (GTK_WINDOW (plain));
}

static void
test_listed (HvTestWindow *test)
{
  /* One for each way in which keys are bound, to show that the search finds it. */
  static const char *const samples[] = { "<Control>w", "k", "F6", "<Control>d", "<Control>c" };
  g_autoptr (GHashTable) bound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (HvStudy) batch = run_batch (hv_shipped_scenario (HV_DEFAULT_SCENARIO), 1);
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW (test->window);

  hv_studies_add (test->bench->studies, batch, NULL);
  hv_scenario_b_duplicate (test->bench->b);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      hv_layout_show (hv_window_get_layout (test->window), panel->id);
      hv_test_settle (test);
    }
  hv_layout_show (hv_window_get_layout (test->window), "results");
  HV_WAIT_UNTIL (hv_test_find_type (window, g_type_from_name ("HvExhibitView")) != NULL);
  collect_bound (GTK_WIDGET (window), bound);
  collect_accelerators (gtk_window_get_application (GTK_WINDOW (window)), bound);
  collect_listed (GTK_WIDGET (gtk_application_window_get_help_overlay (window)), listed);
  collect_toolkits_own (listed);

  g_autoptr (GList) keys = g_hash_table_get_keys (bound);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    g_assert_cmpstr (g_hash_table_lookup (bound, samples[i]), ==, samples[i]);
  for (GList *key = keys; key != NULL; key = key->next)
    if (!g_hash_table_contains (listed, key->data))
      {
        g_test_message ("%s is not listed", (char *) key->data);
        g_test_fail ();
      }
}

static const char *
part_with_focus (HvTestWindow *test)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (test->window));
  GtkWidget *frame = gtk_widget_get_ancestor (focus, PANEL_TYPE_FRAME);

  if (frame != NULL)
    return panel_widget_get_id (panel_frame_get_visible_child (PANEL_FRAME (frame)));
  if (gtk_widget_get_ancestor (focus, ADW_TYPE_HEADER_BAR) != NULL)
    return "header";
  return gtk_widget_get_ancestor (focus, HV_TYPE_TRANSPORT) != NULL ? "playback" : "nothing";
}

static void
test_parts (HvTestWindow *test)
{
  static const char *const parts[] = { "battlefield", "forces",   "objective",
                                       "charts",      "playback", "header" };
  const char *visited[G_N_ELEMENTS (parts) + 1] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      visited[i] = part_with_focus (test);
      hv_test_input (test, "key F6");
    }
  g_assert_cmpstr (part_with_focus (test), ==, visited[0]);
  for (gsize i = G_N_ELEMENTS (parts); i > 0; i--)
    {
      g_assert_true (g_strv_contains (visited, parts[i - 1]));
      hv_test_input (test, "key shift+F6");
      g_assert_cmpstr (part_with_focus (test), ==, visited[i - 1]);
    }
}

static void
test_events (HvTestWindow *test)
{
  hv_test_input (test, "key End");
  hv_test_input (test, "key Home");

  GArray *milestones = hv_session_get_history (test->session)->milestones;
  int32_t steps[3] = { 0 };

  for (guint i = 0, found = 1; found < G_N_ELEMENTS (steps); i++)
    {
      g_assert_cmpuint (i, <, milestones->len);
      if (g_array_index (milestones, HvEvent, i).step > steps[found - 1])
        steps[found++] = g_array_index (milestones, HvEvent, i).step;
    }

  gtk_widget_child_focus (hv_test_find_type (test->window, HV_TYPE_TIMELINE), GTK_DIR_TAB_FORWARD);
  hv_test_input (test, "key ctrl+Right");
  g_assert_cmpint (hv_session_get_step (test->session), ==, steps[1]);
  hv_test_input (test, "key ctrl+Right");
  g_assert_cmpint (hv_session_get_step (test->session), ==, steps[2]);
  hv_test_input (test, "key ctrl+Left");
  g_assert_cmpint (hv_session_get_step (test->session), ==, steps[1]);
}

/* The check returns the real text, since it differs from the one that it is given. */
static gboolean
timeline_says (HvTestWindow *test, int32_t step, const char *words)
{
  GtkWidget *slider =
      hv_test_find_type (hv_test_find_type (test->window, HV_TYPE_TIMELINE), GTK_TYPE_SCALE);

  hv_session_seek (test->session, step);
  hv_test_settle (test);

  g_autofree char *said = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, "?");

  return strstr (said, words) != NULL;
}

static void
test_spoken_events (HvTestWindow *test)
{
  hv_test_input (test, "key End");

  GArray *milestones = hv_session_get_history (test->session)->milestones;
  HvEvent first = g_array_index (milestones, HvEvent, 0);
  g_autofree char *words =
      hv_milestone_describe (&first, hv_session_get_moment (test->session)->setup);

  g_assert_false (timeline_says (test, first.step - 1, words));
  g_assert_true (timeline_says (test, first.step, words));
  g_assert_false (timeline_says (test, first.step + 1, words));
}

int
main (int argc, char **argv)
{
  /* This backend keeps what a screen reader would be told. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/keyboard/the-shortcuts-window-lists-every-accelerator", test_listed);
  hv_test_add ("/app/keyboard/f6-goes-round-every-part-and-back", test_parts);
  hv_test_add ("/app/keyboard/control-and-an-arrow-go-from-event-to-event", test_events);
  hv_test_add ("/app/keyboard/the-timeline-speaks-an-event-at-its-step", test_spoken_events);
  return g_test_run ();
}
