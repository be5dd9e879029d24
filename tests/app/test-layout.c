/* Docking, and what is remembered of it. */
#include "app/widgets/chart-view.h"
#include "harness.h"

#define CLOSED (-1)

static int
area_of (HvTestWindow *test, const char *id)
{
  PanelArea area;

  return hv_layout_find (hv_window_get_layout (test->window), id, &area) ? (int) area : CLOSED;
}

static GtkWidget *
content_of (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static void
assert_default_places (HvTestWindow *test)
{
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    g_assert_cmpint (area_of (test, panel->id), ==,
                     panel->starts_closed ? CLOSED : (int) panel->area);
}

static void
restart_with (HvTestWindow *test, const char *const settings[][2], gsize count)
{
  gtk_window_close (GTK_WINDOW (test->window));
  HV_WAIT_UNTIL (test->window == NULL);
  for (gsize i = 0; i < count; i++)
    g_settings_set_value (test->settings, settings[i][0],
                          g_variant_new_parsed (settings[i][1], NULL));
  hv_test_restart (test);
}

static int
count_sensitive (GtkWidget *widget)
{
  int count = GTK_IS_ACTIONABLE (widget) && gtk_widget_is_sensitive (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_sensitive (child);
  return count;
}

static void
test_every_place (HvTestWindow *test)
{
  HvLayout *layout = hv_window_get_layout (test->window);

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      hv_layout_show (layout, panel->id);
      hv_test_settle (test);

      int working_controls = count_sensitive (content_of (test, panel->id));

      for (PanelArea area = 0; area <= PANEL_AREA_CENTER; area++)
        {
          hv_layout_move (layout, panel->id, area);
          hv_test_settle (test);
          g_assert_cmpint (area_of (test, panel->id), ==, area);
          g_assert_true (gtk_widget_get_mapped (content_of (test, panel->id)));
          g_assert_cmpint (count_sensitive (content_of (test, panel->id)), ==, working_controls);
        }
      hv_layout_close (layout, panel->id);
      g_assert_cmpint (area_of (test, panel->id), ==, CLOSED);
      hv_layout_show (layout, panel->id);
      g_assert_cmpint (area_of (test, panel->id), ==, panel->area);
    }
}

static void
test_restart_and_reset (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.move-panel(('charts','start'))");
  hv_test_activate (test->window, "win.close-panel::batch");
  g_object_set (hv_test_find_type (test->window, PANEL_TYPE_DOCK), "start-width", 500, NULL);
  gtk_window_set_default_size (GTK_WINDOW (test->window), 1300, 700);
  HV_WAIT_UNTIL (gtk_widget_get_height (GTK_WIDGET (test->window)) <= 700);

  hv_test_restart (test);
  g_assert_cmpint (area_of (test, "charts"), ==, PANEL_AREA_START);
  g_assert_cmpint (area_of (test, "batch"), ==, CLOSED);
  g_assert_true (gtk_widget_get_mapped (content_of (test, "charts")));
  g_assert_cmpfloat_with_epsilon (gtk_widget_get_width (content_of (test, "charts")), 500, 10);
  g_assert_cmpfloat_with_epsilon (gtk_widget_get_width (GTK_WIDGET (test->window)), 1300, 20);

  hv_test_activate (test->window, "win.reset-layout");
  hv_test_settle (test);
  assert_default_places (test);
  g_assert_true (gtk_widget_get_mapped (content_of (test, "charts")));
}

/* As version 0.1 stores them. */
static void
test_stored_settings (HvTestWindow *test)
{
  static const char *const settings[][2] = {
    { "panels", "[('batch','start',@u 0,true), ('parameters','start',1,true),"
                " ('battlefield','center',0,true), ('charts','closed',0,false)]" },
    { "edges", "{'start': (true, 400)}" },
    { "last-scenario", "('{\"general\": {\"duration\": 600}}', '', true)" },
  };

  restart_with (test, settings, G_N_ELEMENTS (settings));
  g_assert_cmpint (area_of (test, "batch"), ==, PANEL_AREA_START);
  g_assert_cmpint (area_of (test, "charts"), ==, CLOSED);
  g_assert_true (gtk_widget_get_mapped (content_of (test, "batch")));
  g_assert_true (gtk_widget_get_mapped (content_of (test, "parameters")));
  g_assert_true (hv_test_shows (test->window, "0:00 / 10:00"));
}

static void
test_broken_settings (HvTestWindow *test)
{
  static const char *const settings[][2] = {
    { "panels", "[('gone','start',@u 0,true), ('charts','sideways',0,true),"
                " ('parameters','start',4000000000,true), ('parameters','end',0,true)]" },
    { "edges", "{'start': (true, 2000000000), 'bottom': (true, -7), 'moon': (true, 1)}" },
    { "window-size", "(-3, 2000000000)" },
    { "last-scenario", "('{\"attacker\": [', '::', true)" },
  };

  restart_with (test, settings, G_N_ELEMENTS (settings));
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    g_assert_true (panel->starts_closed || area_of (test, panel->id) != CLOSED);
  g_assert_cmpint (area_of (test, "parameters"), ==, PANEL_AREA_START);
  g_assert_cmpint (area_of (test, "charts"), ==, PANEL_AREA_BOTTOM);
  g_assert_true (hv_test_shows (test->window, "0:00 / 7:00"));
}

static void
test_small_screen (HvTestWindow *test)
{
  static const char *const settings[][2] = { { "window-size", "(1024, 600)" },
                                             { "edges", "@a{s(bi)} {}" } };

  restart_with (test, settings, G_N_ELEMENTS (settings));
  g_assert_cmpint (gtk_widget_get_width (content_of (test, "battlefield")), >=, 600);
  g_assert_cmpint (gtk_widget_get_height (content_of (test, "battlefield")), >=, 300);

  /* A closed panel comes back on the one side that there is room for. */
  hv_test_activate (test->window, "win.close-panel::studies");
  hv_test_activate (test->window, "win.show-panel::studies");
  g_assert_cmpint (area_of (test, "studies"), ==, PANEL_AREA_START);

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      hv_layout_show (hv_window_get_layout (test->window), panel->id);
      hv_test_settle (test);
      g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (test->window)), <=, 1024);
      g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (test->window)), <=, 600);
    }
}

static gboolean
is_on_show (HvTestWindow *test, const char *id)
{
  return gtk_widget_get_mapped (content_of (test, id));
}

static void
resize (HvTestWindow *test, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (test->window), width, height);
  HV_WAIT_UNTIL (ABS (gtk_widget_get_width (GTK_WIDGET (test->window)) - width) < 20);
  hv_test_settle (test);
  hv_test_settle (test);
}

static void
test_first_start (HvTestWindow *test)
{
  static const char *const shown[] = { "battlefield", "forces", "objective", "charts" };

  for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
    g_assert_true (is_on_show (test, shown[i]));
  resize (test, 1280, 720);
  hv_test_activate (test->window, "win.reset-layout");
  hv_test_settle (test);
  for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
    g_assert_true (is_on_show (test, shown[i]));
  g_assert_cmpint (gtk_widget_get_width (content_of (test, "battlefield")), >=, 600);
}

static void
test_cramped_charts (HvTestWindow *test)
{
  GtkWidget *charts = content_of (test, "charts");
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (
      GTK_SCROLLED_WINDOW (hv_test_find_type (charts, GTK_TYPE_SCROLLED_WINDOW)));

  g_assert_null (hv_test_find_type (charts, GTK_TYPE_TOGGLE_BUTTON));
  resize (test, 1024, 600);
  hv_test_activate (test->window, "win.show-panel::objective");
  HV_WAIT_UNTIL (hv_test_find (charts, "Capture") != NULL);
  hv_test_settle (test);
  g_assert_true (is_on_show (test, "forces"));
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=, gtk_adjustment_get_page_size (across));

  GtkWidget *strength = hv_test_find_type (charts, HV_TYPE_CHART_VIEW);

  hv_test_point_at (test, hv_test_find (charts, "Capture"), 0.5, 0.5);
  hv_test_input (test, "click 1");
  g_assert_false (gtk_widget_get_mapped (strength));
  g_assert_nonnull (hv_test_find_type (charts, HV_TYPE_CHART_VIEW));
}

static void
test_narrow_window (HvTestWindow *test)
{
  resize (test, 1024, 700);
  g_assert_true (is_on_show (test, "forces"));
  g_assert_false (is_on_show (test, "objective"));
  resize (test, 890, 700);
  resize (test, 680, 700);
  g_assert_false (is_on_show (test, "forces"));
  g_assert_null (hv_test_find (test->window, "New Seed"));

  hv_test_click (test, "Forces");
  g_assert_true (is_on_show (test, "forces"));
  hv_test_activate (test->window, "win.show-panel::objective");
  HV_WAIT_UNTIL (is_on_show (test, "objective") && !is_on_show (test, "forces"));

  resize (test, 1400, 700);
  g_assert_true (is_on_show (test, "forces") && is_on_show (test, "objective"));
  g_assert_nonnull (hv_test_find (test->window, "New Seed"));
}

static gboolean
is_within_window (HvTestWindow *test, GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (test->window);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, window, &bounds)
         && bounds.origin.x + bounds.size.width <= (float) gtk_widget_get_width (window);
}

static void
test_narrow_map_editor (HvTestWindow *test)
{
  resize (test, 860, 700);
  hv_test_activate (test->window, "win.show-panel::map-editor");
  hv_test_settle (test);
  hv_test_activate (test->window, "win.show-panel::parameters");
  HV_WAIT_UNTIL (is_on_show (test, "parameters"));
  HV_WAIT_UNTIL (hv_test_find (test->window, "HvPlanPreview") == NULL);
  hv_test_settle (test);
  g_assert_true (is_within_window (test, hv_test_find (test->window, "HvPlanDetails")));

  resize (test, 1400, 700);
  HV_WAIT_UNTIL (hv_test_find (test->window, "HvPlanPreview") != NULL);
}

static void
test_help_pages (void)
{
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    {
      g_autofree char *name = g_strconcat (panel->id, ".page", NULL);
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "help", "C", name, NULL);

      g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
    }
}

static void
assert_nothing_is_cut (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_LABEL (widget)
      && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    g_error ("“%s” is cut short", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_nothing_is_cut (child);
}

static void
test_large_text (HvTestWindow *test)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * PANGO_SCALE, NULL);
  hv_test_restart (test);
  hv_test_activate (test->window, "win.reset-layout");
  hv_test_activate (test->window, "win.jump-to-end");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Keep Viewing") != NULL);
  hv_test_settle (test);
  assert_nothing_is_cut (GTK_WIDGET (test->window));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
test_dialogs (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.show-help-overlay");
  gtk_window_close (hv_test_wait_for_dialog (GTK_TYPE_SHORTCUTS_WINDOW));
  hv_test_activate (test->window, "app.about");

  GtkWindow *about = hv_test_wait_for_dialog (ADW_TYPE_ABOUT_WINDOW);

  g_assert_true (hv_test_shows (about, "Halden"));
  gtk_window_close (about);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/layout/every-panel-docks-anywhere-closes-and-comes-back", test_every_place);
  hv_test_add ("/app/layout/it-survives-a-restart-until-it-is-reset", test_restart_and_reset);
  hv_test_add ("/app/layout/the-first-versions-settings-still-load", test_stored_settings);
  hv_test_add ("/app/layout/broken-settings-never-prevent-a-start", test_broken_settings);
  hv_test_add ("/app/layout/every-panel-fits-a-1024-by-600-screen", test_small_screen);
  hv_test_add ("/app/layout/a-first-start-needs-no-rearranging", test_first_start);
  hv_test_add ("/app/layout/cramped-charts-take-turns-and-never-scroll", test_cramped_charts);
  hv_test_add ("/app/layout/a-narrow-window-folds-its-sides-until-it-widens", test_narrow_window);
  hv_test_add ("/app/layout/large-text-is-not-cut-short", test_large_text);
  g_test_add_func ("/app/layout/every-panel-has-its-help-page", test_help_pages);
  hv_test_add ("/app/layout/the-shortcuts-and-about-windows-open", test_dialogs);
  hv_test_add ("/app/layout/the-map-editor-fits-beside-a-panel", test_narrow_map_editor);
  return g_test_run ();
}
