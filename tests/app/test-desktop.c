/* Preferences, About, notifications and suspend. */
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/studies.h"
#include "study/study-builder.h"

/* The tests have no desktop session, so these four take the place of the libraries' calls to it. */
static int suspend_inhibitors, notifications;

guint
gtk_application_inhibit (G_GNUC_UNUSED GtkApplication *application, G_GNUC_UNUSED GtkWindow *window,
                         GtkApplicationInhibitFlags flags, G_GNUC_UNUSED const char *reason)
{
  suspend_inhibitors += (flags & GTK_APPLICATION_INHIBIT_SUSPEND) != 0;
  return flags;
}

void
gtk_application_uninhibit (G_GNUC_UNUSED GtkApplication *application, guint cookie)
{
  suspend_inhibitors -= (cookie & GTK_APPLICATION_INHIBIT_SUSPEND) != 0;
}

void
g_application_send_notification (G_GNUC_UNUSED GApplication *application,
                                 G_GNUC_UNUSED const char *id,
                                 G_GNUC_UNUSED GNotification *notification)
{
  notifications++;
}

void
g_application_withdraw_notification (G_GNUC_UNUSED GApplication *application,
                                     G_GNUC_UNUSED const char *id)
{
  notifications = 0;
}

static HvStudyItem *
start (HvTestWindow *test, gsize runs, double elapsed_s)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (
      hv_shipped_scenario (HV_DEFAULT_SCENARIO), HV_KEY (general.duration), 180);
  HvStudySettings settings = fixed_runs (runs);
  g_autoptr (HvStudy) batch = hv_batch_new (scenario, &settings);

  hv_study_set_elapsed_s (batch, elapsed_s);
  return hv_studies_start (test->bench->studies, batch, (HvRunOptions){ .workers = 1 });
}

static HvStudyItem *
wait_for (HvStudyItem *item, HvItemState state)
{
  HV_WAIT_UNTIL (hv_study_item_get_state (item) == state);
  return item;
}

static void
test_suspend (HvTestWindow *test)
{
  HvStudies *studies = test->bench->studies;

  g_assert_cmpint (suspend_inhibitors, ==, 0);

  HvStudyItem *first = start (test, HV_MAX_RUNS, 0), *second = start (test, 1, 0);

  g_assert_cmpint (suspend_inhibitors, ==, 1);
  hv_studies_pause (studies, first);
  wait_for (first, HV_ITEM_PAUSED);
  g_assert_cmpint (suspend_inhibitors, ==, 0);
  hv_studies_stop (studies, first);
  g_assert_cmpint (suspend_inhibitors, ==, 1);
  wait_for (second, HV_ITEM_AT_REST);
  g_assert_cmpint (suspend_inhibitors, ==, 0);

  hv_studies_resume (studies, first);
  g_assert_cmpint (suspend_inhibitors, ==, 1);
  gtk_window_close (GTK_WINDOW (test->window));
  hv_test_answer (test, "Discard");
  g_assert_cmpint (suspend_inhibitors, ==, 0);
}

static void
test_suspend_while_verifying (HvTestWindow *test)
{
  wait_for (start (test, 2, 0), HV_ITEM_AT_REST);
  g_action_group_activate_action (G_ACTION_GROUP (test->window), "verify-study", NULL);
  g_assert_cmpint (suspend_inhibitors, ==, 1);
  HV_WAIT_UNTIL (suspend_inhibitors == 0);
  hv_test_answer (test, "Close");
}

static GtkWindow *
go_elsewhere (HvTestWindow *test)
{
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  gtk_window_present (other);
  HV_WAIT_UNTIL (!gtk_window_is_active (GTK_WINDOW (test->window)));
  return other;
}

static void
test_notification (HvTestWindow *test)
{
  HV_WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (test->window)));
  wait_for (start (test, 1, 60), HV_ITEM_AT_REST);
  g_assert_cmpint (notifications, ==, 0);

  GtkWindow *other = go_elsewhere (test);
  HvStudyItem *stopped = start (test, HV_MAX_RUNS, 60);

  hv_studies_stop (test->bench->studies, stopped);
  wait_for (start (test, 1, 0), HV_ITEM_AT_REST);
  g_settings_set_boolean (test->settings, "notify", FALSE);
  wait_for (start (test, 1, 60), HV_ITEM_AT_REST);
  g_assert_cmpint (notifications, ==, 0);

  g_settings_reset (test->settings, "notify");

  HvStudyItem *ended = start (test, 1, 60);

  wait_for (start (test, 1, 0), HV_ITEM_AT_REST);
  g_assert_cmpint (notifications, ==, 1);

  g_action_group_activate_action (
      G_ACTION_GROUP (g_application_get_default ()), "show-ended-study",
      g_variant_new_uint32 (gtk_application_window_get_id (GTK_APPLICATION_WINDOW (test->window))));
  g_assert_true (hv_studies_get_current (test->bench->studies) == ended);
  gtk_window_destroy (other);
  hv_test_input (test, "mousemove 0 0");
  HV_WAIT_UNTIL (notifications == 0);
}

static void
choose (GtkWindow *preferences, const char *title, guint position)
{
  GtkWidget *row = gtk_widget_get_ancestor (hv_test_find (preferences, title), ADW_TYPE_COMBO_ROW);

  adw_combo_row_set_selected (ADW_COMBO_ROW (row), position);
}

static void
test_preferences (HvTestWindow *test)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  guint workers;

  hv_test_input (test, "key ctrl+comma");

  GtkWindow *preferences = hv_test_wait_for_dialog (ADW_TYPE_PREFERENCES_WINDOW);

  choose (preferences, "Style", 2);
  g_assert_true (adw_style_manager_get_dark (style));
  choose (preferences, "Style", 0);
  g_assert_cmpint (adw_style_manager_get_color_scheme (style), ==, ADW_COLOR_SCHEME_DEFAULT);

  choose (preferences, "Workers", 3);
  g_object_get (test->bench->studies, "workers", &workers, NULL);
  g_assert_cmpuint (workers, ==, 3);

  gtk_switch_set_active (GTK_SWITCH (hv_test_find (preferences, "notify")), FALSE);
  g_assert_false (g_settings_get_boolean (test->settings, "notify"));
  gtk_switch_set_active (GTK_SWITCH (hv_test_find (preferences, "show-supply")), TRUE);
  g_assert_true (g_settings_get_boolean (test->settings, "show-supply"));
  gtk_window_close (preferences);
}

static void
test_about (HvTestWindow *test)
{
  hv_test_activate (test->window, "app.about");

  AdwAboutWindow *about = ADW_ABOUT_WINDOW (hv_test_wait_for_dialog (ADW_TYPE_ABOUT_WINDOW));

  g_assert_cmpint (adw_about_window_get_license_type (about), ==, GTK_LICENSE_MIT_X11);
  g_assert_cmpstr (adw_about_window_get_translator_credits (about), !=, "");
  gtk_window_close (GTK_WINDOW (about));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/desktop/suspend-waits-only-for-a-running-study", test_suspend);
  hv_test_add ("/app/desktop/suspend-waits-for-a-verification", test_suspend_while_verifying);
  hv_test_add ("/app/desktop/a-long-study-that-ends-unwatched-is-notified", test_notification);
  hv_test_add ("/app/desktop/preferences-take-effect-at-once", test_preferences);
  hv_test_add ("/app/desktop/about-gives-the-licence-and-translators", test_about);
  return g_test_run ();
}
