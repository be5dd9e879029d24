/* Every kind of chart offers its data as a table, and the windows that hold those tables. */
#include <gdk/x11/gdkx.h>

#include "app/results/table-view.h"
#include "harness.h"
#include "helpers/studies.h"
#include "study/optimiser.h"
#include "study/turning.h"

#define AS_TABLE "Show as Table"
#define BATTLE "Strength, Supply and Capture"
#define LOSS_MAP "attacker-loss-map"
#define RUNS 6

static GtkWidget *
show_panel (HvTestWindow *test, const char *id)
{
  hv_layout_show (hv_window_get_layout (test->window), id);
  hv_test_settle (test);
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static HvScenario *
shorten (HvTestWindow *test)
{
  hv_session_set_value (test->session, HV_KEY (general.duration), 180);
  return hv_session_get_scenario (test->session);
}

static void
add_batch (HvTestWindow *test)
{
  g_autoptr (HvStudy) batch = run_batch (shorten (test), RUNS);

  hv_studies_add (test->bench->studies, batch, NULL);
}

static guint
count_rows (gpointer root)
{
  GtkWidget *view = hv_test_find_type (root, GTK_TYPE_COLUMN_VIEW);

  return view != NULL ? g_list_model_get_n_items (
             G_LIST_MODEL (gtk_column_view_get_model (GTK_COLUMN_VIEW (view))))
                      : 0;
}

static GtkWindow *
find_window (const char *title)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (gtk_widget_get_mapped (item->data)
        && g_strcmp0 (gtk_window_get_title (item->data), title) == 0)
      return item->data;
  return NULL;
}

static void
press (gpointer root, const char *name)
{
  HV_WAIT_UNTIL (hv_test_find (root, name) != NULL);
  g_signal_emit_by_name (gtk_widget_get_ancestor (hv_test_find (root, name), GTK_TYPE_BUTTON),
                         "clicked");
}

static GtkWindow *
open_table (gpointer root, const char *button, const char *title)
{
  press (root, button);
  HV_WAIT_UNTIL (find_window (title) != NULL && count_rows (find_window (title)) > 0);
  return find_window (title);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

/* The heading, and then each row. */
static GStrv
copy_lines (HvTestWindow *test, GtkWindow *window)
{
  g_autofree char *text = NULL;

  press (window, "Copy");
  HV_WAIT_UNTIL (hv_test_shows (test->window, " copied"));
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 &text);
  HV_WAIT_UNTIL (text != NULL);
  return g_strsplit (g_strchomp (text), "\n", -1);
}

static guint
sum_column (GStrv lines, const char *title)
{
  g_auto (GStrv) titles = g_strsplit (lines[0], "\t", -1);
  guint column = 0, sum = 0;

  g_assert_true (g_strv_contains ((const char *const *) titles, title));
  while (!g_str_equal (titles[column], title))
    column++;
  for (guint row = 1; lines[row] != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[row], "\t", -1);

      sum += (guint) g_ascii_strtoull (cells[column], NULL, 10);
    }
  return sum;
}

static void
test_battle (HvTestWindow *test)
{
  hv_session_seek (test->session, HV_SECONDS (30));

  GtkWindow *window = open_table (show_panel (test, "charts"), AS_TABLE, BATTLE);
  g_auto (GStrv) lines = copy_lines (test, window);

  g_assert_cmpuint (g_strv_length (lines), ==, 1 + count_rows (window));
  g_assert_true (g_str_has_prefix (lines[0], "Time\tEmber strength\tGranite strength\t"));
  g_assert_true (g_str_has_prefix (lines[1], "0:00\t"));
  g_assert_true (g_str_has_prefix (lines[count_rows (window)], "0:30\t"));
}

static void
test_room (HvTestWindow *test)
{
  hv_session_seek (test->session, HV_SECONDS (90));

  GtkWindow *window = open_table (show_panel (test, "charts"), AS_TABLE, BATTLE);
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (
      GTK_SCROLLABLE (hv_test_find_type (window, GTK_TYPE_COLUMN_VIEW)));

  HV_WAIT_UNTIL (count_rows (window) > 90 && gtk_adjustment_get_page_size (across) > 0);
  hv_test_settle (test);
  g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=, gtk_adjustment_get_page_size (across));
}

static void
test_escape (HvTestWindow *test)
{
  GtkWindow *window = open_table (show_panel (test, "charts"), AS_TABLE, BATTLE);

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  hv_test_input (test, "windowfocus %lu key Escape",
                 gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))));
  G_GNUC_END_IGNORE_DEPRECATIONS
  HV_WAIT_UNTIL (find_window (BATTLE) == NULL);
}

static void
test_batch (HvTestWindow *test)
{
  add_batch (test);

  GtkWindow *window = open_table (show_panel (test, "batch"), AS_TABLE, "How the battles ended");
  g_auto (GStrv) lines = copy_lines (test, window);

  g_assert_true (g_str_has_prefix (lines[0], "Outcome\t"));
  g_assert_cmpuint (sum_column (lines, "Runs"), ==, RUNS);
}

static void
test_replay (HvTestWindow *test)
{
  add_batch (test);
  press (show_panel (test, "results"), "Typical");
  HV_WAIT_UNTIL (hv_replay_get_standing (test->bench->replay) != NULL);
  hv_session_set_playing (test->session, FALSE);
  hv_test_click (test, "Show in the Distribution");

  GtkWindow *window =
      open_table (show_panel (test, "battlefield"), AS_TABLE, "The run among the others");
  g_auto (GStrv) lines = copy_lines (test, window);

  g_assert_cmpuint (sum_column (lines, "Runs"), ==, RUNS);
}

static void
test_turning_points (HvTestWindow *test)
{
  HvStudySettings settings = fixed_runs (2);
  g_autoptr (HvStudy) study = run_study (hv_turning_new (shorten (test), 3, &settings), 1);

  hv_studies_add (test->bench->studies, study, NULL);

  GtkWindow *window = open_table (show_panel (test, "turning-points"), "Show the Curve as a Table",
                                  "Attacker’s chance");

  g_assert_cmpuint (count_rows (window), ==, 3);
}

/* The search is run beforehand, since the chart of one that has just ended may still be an early
 * one. */
static void
test_optimiser (HvTestWindow *test)
{
  HvOptimiserDesign design = hv_optimiser_design_default (HV_ATTACKER);

  design.population = design.generations = design.validation_seeds = 2;
  design.training_seeds = 1;

  g_autoptr (HvStudy) study = run_study (hv_optimiser_new (shorten (test), &design), 1);

  hv_studies_add (test->bench->studies, study, NULL);

  GtkWindow *window = open_table (show_panel (test, "optimise"), AS_TABLE, "Fitness by generation");

  g_assert_cmpuint (count_rows (window), >=, 2);
}

static void
test_loss_map (HvTestWindow *test)
{
  add_batch (test);

  GtkWidget *page = show_panel (test, "results");
  guint place = 0;

  HV_WAIT_UNTIL (hv_reading_is_settled (test->bench->reading));
  while (!g_str_equal (hv_reading_list_chapters (test->bench->reading)[place].id, "losses"))
    place++;
  hv_reading_turn_to (test->bench->reading, place);
  HV_WAIT_UNTIL (hv_test_find (page, LOSS_MAP) != NULL);
  hv_test_activate (hv_test_find (page, LOSS_MAP), "chart.as-table");
  HV_WAIT_UNTIL (count_rows (hv_test_find (page, LOSS_MAP)) > 0);
  g_assert_true (hv_test_shows (hv_test_find (page, LOSS_MAP), "Nearest place"));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/chart-tables/the-battle-so-far", test_battle);
  hv_test_add ("/app/chart-tables/the-events-column-is-in-sight", test_room);
  hv_test_add ("/app/chart-tables/escape-closes-the-window", test_escape);
  hv_test_add ("/app/chart-tables/a-batch-counts-every-run-and-has-no-empty-column", test_batch);
  hv_test_add ("/app/chart-tables/a-replay-among-the-others", test_replay);
  hv_test_add ("/app/chart-tables/a-row-for-each-moment-forked", test_turning_points);
  hv_test_add ("/app/chart-tables/the-optimisers-progress", test_optimiser);
  hv_test_add ("/app/chart-tables/the-map-of-losses", test_loss_map);
  return g_test_run ();
}
