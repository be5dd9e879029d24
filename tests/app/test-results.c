/* The Results page: live filling, the view, tables, and the battles behind the marks. */
#include "app/results/chart-area.h"
#include "app/results/exhibit-view.h"
#include "app/results/table-view.h"
#include "formats/shipped.h"
#include "harness.h"
#include "helpers/studies.h"
#include "study/study-builder.h"

#define RUNS 12
#define MANY_RUNS 100000

static HvScenario *
short_scenario (void)
{
  return hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO),
                                 HV_KEY (general.duration), 180);
}

/* Fought once, and borrowed. */
static HvStudy *
batch (void)
{
  static HvStudy *study;
  g_autoptr (HvScenario) scenario = short_scenario ();

  if (study == NULL)
    study = run_batch (scenario, RUNS);
  return study;
}

static HvStudy *
comparison_new (void)
{
  g_autoptr (HvScenario) a = short_scenario ();
  g_autoptr (HvScenario) b = hv_scenario_with_value (a, HV_KEY (general.weather), 1);
  HvStudySettings settings = fixed_runs (3);

  return run_study (hv_comparison_new (a, b, &settings), 0);
}

static void
settle (HvTestWindow *test)
{
  HV_WAIT_UNTIL (hv_reading_is_settled (test->bench->reading));
  hv_test_settle (test);
}

static HvStudyItem *
show (HvTestWindow *test, HvStudy *study)
{
  HvStudyItem *item = hv_studies_add (test->bench->studies, study, NULL);

  hv_test_activate (test->window, "win.show-panel::results");
  settle (test);
  return item;
}

static void
turn_to (HvTestWindow *test, const char *id)
{
  const HvChapterInfo *chapters = hv_reading_list_chapters (test->bench->reading);
  guint place = 0;

  while (!g_str_equal (chapters[place].id, id))
    place++;
  hv_reading_turn_to (test->bench->reading, place);
  settle (test);
}

static GtkWidget *
page_of (HvTestWindow *test)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), "results");
}

static HvExhibit *
exhibit_around (gpointer widget)
{
  return hv_exhibit_view_get_exhibit (
      HV_EXHIBIT_VIEW (gtk_widget_get_ancestor (widget, HV_TYPE_EXHIBIT_VIEW)));
}

static guint
count_rows (HvTestWindow *test)
{
  return g_list_model_get_n_items (G_LIST_MODEL (gtk_column_view_get_model (
      GTK_COLUMN_VIEW (hv_test_find_type (page_of (test), GTK_TYPE_COLUMN_VIEW)))));
}

static void
assert_replays (HvTestWindow *test, HvStudy *study, HvRunRef ref)
{
  const HvRun *run = hv_arm_get_run (hv_study_get_arm (study, ref.arm), ref.run);
  g_autofree char *title = hv_run_title (study, ref);

  HV_WAIT_UNTIL (hv_replay_get_standing (test->bench->replay) != NULL);
  hv_test_activate (test->window, "win.jump-to-end");
  HV_WAIT_UNTIL (!hv_session_get_playing (test->session));
  hv_test_settle (test);
  g_assert_true (hv_test_shows (test->window, title));
  g_assert_true (hv_test_shows (test->window, hv_replay_get_standing (test->bench->replay)->text));

  const HvHistory *history = hv_session_get_history (test->session);

  g_assert_cmphex (hv_history_at (history, hv_history_last_step (history))->hash, ==,
                   (uint64_t) hv_run_get_raw (run, HV_METRIC_hash));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static GStrv
copy_lines (HvTestWindow *test)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (page_of (test));
  g_autofree char *text = NULL;

  gdk_clipboard_set_content (clipboard, NULL);
  hv_test_input (test, "key ctrl+c");
  HV_WAIT_UNTIL (gdk_clipboard_get_content (clipboard) != NULL);
  gdk_clipboard_read_text_async (clipboard, NULL, on_pasted, &text);
  HV_WAIT_UNTIL (text != NULL);
  return g_strsplit (g_strchomp (text), "\n", -1);
}

static void
test_live (HvTestWindow *test)
{
  g_autoptr (HvScenario) scenario = short_scenario ();
  HvStudySettings settings = fixed_runs (HV_MAX_RUNS);
  g_autoptr (HvStudy) study = hv_batch_new (scenario, &settings);
  HvStudyItem *item = hv_studies_start (test->bench->studies, study, (HvRunOptions){ 1, 0 });

  hv_test_activate (test->window, "win.show-panel::results");
  HV_WAIT_UNTIL (hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA) != NULL);

  g_autoptr (GtkWidget) chart =
      g_object_ref (hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA));
  g_autoptr (HvExhibit) first = hv_exhibit_ref (exhibit_around (chart));

  gtk_widget_grab_focus (chart);
  HV_WAIT_UNTIL (exhibit_around (chart) != first);
  g_assert_true (gtk_widget_is_focus (chart));

  hv_studies_stop (test->bench->studies, item);
  HV_WAIT_UNTIL (hv_study_item_get_state (item) == HV_ITEM_AT_REST);
  settle (test);
  g_assert_true (exhibit_around (chart)->study == hv_study_item_get_study (item));
}

static void
test_hidden (HvTestWindow *test)
{
  show (test, batch ());
  hv_test_activate (test->window, "win.show-panel::battlefield");
  hv_test_settle (test);
  hv_reading_turn_to (test->bench->reading, 1);
  hv_test_idle_for (300);
  g_assert_false (hv_reading_is_as_chosen (test->bench->reading));
  hv_test_activate (test->window, "win.show-panel::results");
  settle (test);
}

static void
test_filter (HvTestWindow *test)
{
  HvStudyItem *item = show (test, batch ());
  int32_t seed = hv_arm_get_seed (hv_study_get_arm (batch (), 0), 4);

  turn_to (test, "runs");
  g_assert_cmpuint (count_rows (test), ==, RUNS);
  hv_test_click (test, "Filter");
  hv_test_input (test, "type seed");
  hv_test_input (test, "key Return");
  hv_test_input (test, "type soon");
  hv_test_input (test, "key Return");
  g_assert_cmpuint (hv_reading_get_view (test->bench->reading, item).filter.count, ==, 0);
  g_assert_true (hv_test_shows (test->window, "soon"));
  hv_test_input (test, "key ctrl+a type %d", seed);
  hv_test_input (test, "key Return");
  settle (test);
  g_assert_cmpuint (count_rows (test), ==, 1);

  show (test, batch ());
  g_assert_false (hv_test_shows (page_of (test), "Seed is"));
  hv_studies_set_current (test->bench->studies, item);
  settle (test);
  g_assert_cmpuint (count_rows (test), ==, 1);

  turn_to (test, "distributions");

  GtkWidget *chart = hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA);
  g_autoptr (HvExhibit) filtered = hv_exhibit_ref (exhibit_around (chart));
  g_autofree char *chip = g_strdup_printf ("Remove the condition “Seed is %d”", seed);

  hv_test_click (test, chip);
  settle (test);
  g_assert_true (exhibit_around (chart) != filtered);
}

/* Points at the first spot across the chart that has several runs, and returns them. */
static GArray *
point_at_bar (HvTestWindow *test, GtkWidget *chart)
{
  for (int row = 0; row < 10; row++)
    for (int column = 10; column < 20; column++)
      {
        double across = column / 20.0, down = (row + 0.5) / 10;
        int spot =
            hv_chart_area_find_spot (HV_CHART_AREA (chart), across * gtk_widget_get_width (chart),
                                     down * gtk_widget_get_height (chart));
        g_autoptr (GArray) runs =
            spot != HV_NONE ? hv_exhibit_find_runs (exhibit_around (chart), spot) : NULL;

        if (runs != NULL && runs->len > 1)
          {
            hv_test_point_at (test, chart, across, down);
            return g_steal_pointer (&runs);
          }
      }
  g_assert_not_reached ();
}

static void
test_bar (HvTestWindow *test)
{
  show (test, batch ());

  g_autoptr (GArray) runs =
      point_at_bar (test, hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA));

  hv_test_input (test, "click 1");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Replay Run") != NULL);
  hv_test_click (test, "Replay Run");
  assert_replays (test, batch (), g_array_index (runs, HvRunRef, 0));
  hv_test_click (test, "Next Run");
  assert_replays (test, batch (), g_array_index (runs, HvRunRef, 1));
  hv_test_click (test, "Back to Results");
  g_assert_true (gtk_widget_get_mapped (page_of (test)));
  g_assert_false (hv_session_is_replaying (test->session));
}

static void
test_exemplars (HvTestWindow *test)
{
  static const char *const buttons[] = { "Typical", "Best", "Worst" };
  g_autoptr (HvStudy) comparison = comparison_new ();
  HvRunRef expected;

  show (test, comparison);
  for (HvExemplar exemplar = 0; exemplar < HV_EXEMPLAR_COUNT; exemplar++)
    {
      guint arm = exemplar % 2;
      GtkWidget *label = hv_test_find (test->window, arm == 0 ? "Replay A" : "Replay B");

      g_assert_true (hv_study_find_exemplar (comparison, arm, NULL, exemplar, &expected));
      hv_test_point_at (test, hv_test_find (gtk_widget_get_parent (label), buttons[exemplar]), 0.5,
                        0.5);
      hv_test_input (test, "click 1");
      assert_replays (test, comparison, expected);
      hv_test_click (test, "Back to Results");
    }

  hv_test_click (test, "Best");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Back to Results") != NULL);

  GtkWidget *in_bar = hv_test_find (test->window, "Back to Results");

  g_assert_true (hv_study_find_exemplar (comparison, HV_ARM_A, NULL, HV_EXEMPLAR_BEST, &expected));
  hv_test_activate (in_bar, "run.twin");
  HV_WAIT_UNTIL (hv_twin_get_study (test->bench->twin) == comparison);
  g_assert_cmpuint (hv_twin_get_run (test->bench->twin), ==, expected.run);
  hv_test_activate (in_bar, "run.use-as-b");

  g_autoptr (HvScenario) b = hv_scenario_b_dup (test->bench->b);

  g_assert_true (hv_scenario_fights_alike (b, hv_study_get_scenario (comparison)));
}

static void
test_scenario_is_kept (HvTestWindow *test)
{
  hv_session_set_value (test->session, HV_KEY (general.duration), 240);
  hv_session_seek (test->session, 90);
  hv_draft_set (test->bench->draft, HV_KEY (general.weather), 1);

  g_autoptr (HvScenario) own = hv_scenario_ref (hv_session_get_scenario (test->session));

  show (test, batch ());
  hv_test_click (test, "Typical");
  HV_WAIT_UNTIL (hv_session_is_replaying (test->session));
  g_assert_cmpint (hv_session_get_limit (test->session), ==, HV_SECONDS (180));
  g_assert_true (hv_session_get_scenario (test->session) == own);
  hv_test_click (test, "End the Replay and Return to Your Scenario");
  g_assert_true (hv_session_get_moment (test->session)->scenario == own);
  g_assert_cmpint (hv_session_get_moment (test->session)->world->step, ==, 90);
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 1);

  hv_test_activate (test->window, "win.show-panel::results");
  hv_test_click (test, "Worst");
  HV_WAIT_UNTIL (hv_session_is_replaying (test->session));
  hv_draft_apply (test->bench->draft);
  g_assert_null (hv_replay_get_set (test->bench->replay));
}

static void
test_other_engine (HvTestWindow *test)
{
  g_autoptr (HvStudy) old = hv_study_with_text (batch (), hv_study_get_text (batch ()));
  HvStudy *studies[] = { batch (), old };

  hv_study_set_engine_version (old, "0");
  for (gsize i = 0; i < G_N_ELEMENTS (studies); i++)
    {
      show (test, studies[i]);
      hv_test_click (test, "Best");
      HV_WAIT_UNTIL (hv_test_find (test->window, "Back to Results") != NULL);
      g_assert_cmpint (hv_test_shows (test->window, "cannot be replayed exactly"), ==,
                       studies[i] == old);
      hv_session_end_replay (test->session);
    }
}

static void
test_keyboard (HvTestWindow *test)
{
  GtkWindow *window = GTK_WINDOW (test->window);

  show (test, batch ());
  hv_test_input (test, "key bracketright");
  g_assert_cmpuint (hv_reading_get_place (test->bench->reading), ==, 1);
  hv_test_input (test, "key bracketleft bracketleft");
  settle (test);
  for (int tabs = 0; !HV_IS_CHART_AREA (gtk_window_get_focus (window)); tabs++)
    {
      g_assert_cmpint (tabs, <, 20);
      hv_test_input (test, "key Tab");
    }

  GtkWidget *chart = gtk_window_get_focus (window);
  g_autoptr (GArray) runs = NULL;

  hv_test_input (test, "key Home");
  for (int spot = 0; (runs = hv_exhibit_find_runs (exhibit_around (chart), spot))->len < 2; spot++)
    {
      g_array_unref (runs);
      hv_test_input (test, "key Right");
    }
  hv_test_input (test, "key Return");
  HV_WAIT_UNTIL (!gtk_widget_is_focus (chart));
  hv_test_input (test, "key Escape");
  g_assert_true (gtk_widget_is_focus (chart));
  hv_test_input (test, "key Return");
  HV_WAIT_UNTIL (!gtk_widget_is_focus (chart));
  hv_test_input (test, "key Down Return");
  assert_replays (test, batch (), g_array_index (runs, HvRunRef, 1));
}

static void
test_sort_and_copy (HvTestWindow *test)
{
  g_autoptr (HvStudy) many = inflate_study (hv_study_ref (batch ()), MANY_RUNS);

  show (test, many);
  turn_to (test, "runs");

  GtkWidget *table = hv_test_find_type (page_of (test), HV_TYPE_TABLE_VIEW);
  const HvTable *rows = exhibit_around (table)->table;
  g_auto (HvTableCell) last = hv_table_get_cell (rows, MANY_RUNS - 1, 0);

  HV_WAIT_UNTIL (count_rows (test) == MANY_RUNS);
  g_assert_null (hv_test_find (table, last.text));
  hv_test_point_at (test, hv_test_find (table, hv_table_get_column (rows, 0)->title), 0.5, 0.5);
  hv_test_input (test, "click 1 sleep 0.5 click 1");
  HV_WAIT_UNTIL (hv_test_find (table, last.text) != NULL);
  hv_test_point_at (test, hv_test_find (table, last.text), 0.5, 0.5);
  hv_test_input (test, "click 1 key shift+Down");

  g_auto (GStrv) lines = copy_lines (test);
  g_autofree char *copied = g_strjoinv ("\n", lines);
  g_autofree char *expected = hv_table_to_text (rows, (guint[]){ MANY_RUNS - 1, MANY_RUNS - 2 }, 2);

  g_assert_cmpstr (copied, ==, g_strchomp (expected));
  hv_test_input (test, "key Return");
  HV_WAIT_UNTIL (hv_replay_get_set (test->bench->replay) != NULL);
  g_assert_cmpuint (hv_run_set_get_ref (hv_replay_get_set (test->bench->replay), 0).run, ==,
                    MANY_RUNS - 2);
}

static void
test_list_of_runs (HvTestWindow *test)
{
  HvStudyView view = HV_DEFAULT_STUDY_VIEW;
  graphene_rect_t chart_place, button_place;

  show (test, batch ());

  GtkWidget *chart = hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA);

  g_array_unref (point_at_bar (test, chart));
  hv_test_input (test, "click 1");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Replay Run") != NULL);
  HV_WAIT_UNTIL (gtk_widget_compute_bounds (chart, page_of (test), &chart_place)
                 && gtk_widget_compute_bounds (hv_test_find (test->window, "Replay Run"),
                                               page_of (test), &button_place)
                 && chart_place.origin.x + chart_place.size.width < button_place.origin.x
                 && button_place.origin.x < gtk_widget_get_width (page_of (test)) - 250);

  view.metric = HV_METRIC_shots;
  hv_reading_set_view (test->bench->reading, &view);
  HV_WAIT_UNTIL (hv_test_find (test->window, "Replay Run") == NULL);
}

static void
test_wheel (HvTestWindow *test)
{
  show (test, batch ());
  turn_to (test, "metrics");

  GtkWidget *table = hv_test_find_type (page_of (test), HV_TYPE_TABLE_VIEW);
  GtkAdjustment *page = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (table, GTK_TYPE_SCROLLED_WINDOW)));

  hv_test_point_at (test, table, 0.5, 0.1);
  hv_test_input (test, "click 5 click 5");

  double place = gtk_adjustment_get_value (page);

  g_assert_cmpfloat (place, >, 0);
  hv_reading_set_view (test->bench->reading, &HV_DEFAULT_STUDY_VIEW);
  settle (test);
  g_assert_cmpfloat (gtk_adjustment_get_value (page), ==, place);
}

static void
test_chart_menu (HvTestWindow *test)
{
  show (test, batch ());

  GtkWidget *chart = hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (chart);
  g_autofree char *path = hv_test_path (test, "chart.svg");
  g_autofree char *saved = NULL;

  hv_test_activate (chart, "exhibit.copy");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Chart copied"));
  g_assert_true (
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_TEXTURE));

  hv_test_activate (chart, "exhibit.save::svg");
  hv_test_choose_file (test, "chart.svg");
  HV_WAIT_UNTIL (g_file_get_contents (path, &saved, NULL, NULL));
  g_assert_nonnull (strstr (saved, "<svg"));

  g_autoptr (HvTable) table = hv_chart_to_table (exhibit_around (chart)->chart);

  hv_test_activate (chart, "chart.as-table");
  hv_test_settle (test);
  g_assert_false (gtk_widget_get_mapped (chart));
  HV_WAIT_UNTIL (count_rows (test) == hv_table_count_rows (table));
}

static void
test_columns (HvTestWindow *test)
{
  show (test, batch ());
  turn_to (test, "runs");

  GtkWidget *table = hv_test_find_type (page_of (test), HV_TYPE_TABLE_VIEW);

  g_assert_null (hv_test_find (table, "Shots"));
  hv_test_click (test, "Columns");
  hv_test_input (test, "type shots");
  hv_test_input (test, "key Return");
  g_assert_nonnull (hv_test_find (table, "Shots"));

  const HvArm *arm = hv_study_get_arm (batch (), 0);
  guint fewest = 0;

  for (guint run = 1; run < RUNS; run++)
    if (hv_run_get_raw (hv_arm_get_run (arm, run), HV_METRIC_shots)
        < hv_run_get_raw (hv_arm_get_run (arm, fewest), HV_METRIC_shots))
      fewest = run;
  g_signal_emit_by_name (hv_test_find_type (table, GTK_TYPE_COLUMN_VIEW), "activate", 0);
  assert_replays (test, batch (), (HvRunRef){ 0, fewest });

  hv_test_activate (hv_test_find (test->window, "Back to Results"), "run.open");
  g_assert_false (hv_session_is_replaying (test->session));
  g_assert_cmpint (hv_scenario_get_params (hv_session_get_scenario (test->session))->general.seed,
                   ==, hv_arm_get_seed (arm, fewest));
}

static void
test_switching (HvTestWindow *test)
{
  g_autoptr (HvStudy) many = inflate_study (hv_study_ref (batch ()), MANY_RUNS / 10);
  HvStudies *studies = test->bench->studies;
  HvStudyItem *items[] = { show (test, batch ()), hv_studies_add (studies, many, NULL) };

  g_assert_null (hv_test_find_type (page_of (test), HV_TYPE_EXHIBIT_VIEW));
  hv_studies_set_current (studies, items[0]);
  HV_WAIT_UNTIL (hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA) != NULL);
  g_assert_true (exhibit_around (hv_test_find_type (page_of (test), HV_TYPE_CHART_AREA))->study
                 == batch ());

  hv_reading_show_side_by_side (test->bench->reading, items, 2);
  settle (test);
  g_assert_true (hv_test_shows (page_of (test), "2 batches"));
  g_assert_nonnull (hv_test_find_type (page_of (test), HV_TYPE_EXHIBIT_VIEW));
  hv_studies_remove (studies, items[0]);
  g_assert_true (hv_reading_get_item (test->bench->reading) == items[1]);
  hv_studies_remove (studies, items[1]);
  hv_test_idle_for (200);
  g_assert_true (hv_test_shows (page_of (test), "No Results Yet"));
  g_assert_null (hv_reading_get_chapter (test->bench->reading));
}

static void
test_questions (HvTestWindow *test)
{
  PanelArea area;

  hv_test_activate (test->window, "win.show-panel::results");
  hv_test_settle (test);
  g_assert_false (hv_layout_find (hv_window_get_layout (test->window), "sensitivity", &area));
  hv_test_click (test, "Which parameters matter most?");
  g_assert_true (hv_layout_find (hv_window_get_layout (test->window), "sensitivity", &area));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/results/they-fill-in-live-and-keep-the-focus", test_live);
  hv_test_add ("/app/results/nothing-is-told-while-hidden", test_hidden);
  hv_test_add ("/app/results/each-study-keeps-a-filter-that-redraws-it", test_filter);
  hv_test_add ("/app/results/a-bar-replays-its-own-battles", test_bar);
  hv_test_add ("/app/results/a-list-of-runs-hides-nothing-and-goes-with-its-view",
               test_list_of_runs);
  hv_test_add ("/app/results/typical-best-and-worst-are-one-click-away", test_exemplars);
  hv_test_add ("/app/results/a-replay-keeps-the-scenario-and-its-edits", test_scenario_is_kept);
  hv_test_add ("/app/results/a-replay-from-another-engine-says-so", test_other_engine);
  hv_test_add ("/app/results/the-keyboard-alone-reaches-a-battle", test_keyboard);
  hv_test_add ("/app/results/a-long-table-sorts-and-copies", test_sort_and_copy);
  hv_test_add ("/app/results/the-page-scrolls-over-a-table-and-keeps-its-place", test_wheel);
  hv_test_add ("/app/results/a-chart-is-copied-saved-or-shown-as-a-table", test_chart_menu);
  hv_test_add ("/app/results/a-hidden-column-sorts-the-rows-that-are-replayed", test_columns);
  hv_test_add ("/app/results/no-chapter-outlasts-its-study", test_switching);
  hv_test_add ("/app/results/with-no-study-a-question-leads-to-its-tool", test_questions);
  return g_test_run ();
}
