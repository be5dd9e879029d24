/* The Optimise and Balance panels, and acting on their answers. */
#include "harness.h"

#include "app/results/chart-area.h"
#include "study/balance.h"
#include "study/comparison.h"
#include "study/optimiser.h"

#define APPLY "Apply Candidate & Restart"

static GtkWidget *
page (HvTestWindow *test, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), id);
}

static HvStudyItem *
current_item (HvTestWindow *test)
{
  return hv_studies_get_current (test->bench->studies);
}

static HvStudy *
current (HvTestWindow *test)
{
  return hv_study_item_get_study (current_item (test));
}

static HvScenario *
applied (HvTestWindow *test)
{
  return hv_session_get_scenario (test->session);
}

static void
wait_for_rest (HvTestWindow *test)
{
  HV_WAIT_UNTIL (current_item (test) != NULL
                 && hv_study_item_get_state (current_item (test)) == HV_ITEM_AT_REST);
  hv_test_settle (test);
}

/* These reach controls that have scrolled out of sight. */
static GtkWidget *
find_in (HvTestWindow *test, const char *id, const char *name, GType type)
{
  hv_test_settle (test);

  GtkWidget *found = hv_test_find (page (test, id), name);

  g_assert_nonnull (found);

  GtkWidget *around = gtk_widget_get_ancestor (found, type);

  return around != NULL ? around : hv_test_find_type (found, type);
}

static void
press (HvTestWindow *test, const char *id, const char *name)
{
  g_signal_emit_by_name (find_in (test, id, name, GTK_TYPE_BUTTON), "clicked");
}

static void
undo (HvTestWindow *test)
{
  HV_WAIT_UNTIL (hv_test_find (test->window, "Undo") != NULL);
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (hv_test_find (test->window, "Undo"), GTK_TYPE_BUTTON), "clicked");
}

static void
type_in (HvTestWindow *test, const char *id, const char *name, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (find_in (test, id, name, GTK_TYPE_SPIN_BUTTON)), text);
}

static void
unfold (HvTestWindow *test, const char *id, const char *title)
{
  gtk_expander_set_expanded (GTK_EXPANDER (find_in (test, id, title, GTK_TYPE_EXPANDER)), TRUE);
}

static void
tick (HvTestWindow *test, const char *id, const char *name)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (find_in (test, id, name, GTK_TYPE_CHECK_BUTTON)),
                               TRUE);
}

static void
open_panel (HvTestWindow *test, const char *id)
{
  hv_session_set_value (test->session, HV_KEY (general.duration), 180);
  hv_layout_show (hv_window_get_layout (test->window), id);
  unfold (test, id, "Effort");
}

static void
open_optimise (HvTestWindow *test)
{
  open_panel (test, "optimise");
  type_in (test, "optimise", "optimise-population", "2");
  type_in (test, "optimise", "optimise-generations", "1");
  type_in (test, "optimise", "optimise-training-seeds", "1");
  type_in (test, "optimise", "optimise-validation-seeds", "2");
  unfold (test, "optimise", "Weights, Locks and Budget");
}

static void
start (HvTestWindow *test, const char *id)
{
  gtk_widget_grab_focus (page (test, id));
  hv_test_input (test, "key ctrl+Return");
}

/* The original is over this budget, so the winner is another, and two seeds can show no gain. */
static HvScenario *
find_winner (HvTestWindow *test)
{
  open_optimise (test);
  type_in (test, "optimise", "Budget", "20");
  start (test, "optimise");
  wait_for_rest (test);
  return hv_scenario_ref (hv_optimiser_get_optimum (current (test))->best);
}

static void
test_design (HvTestWindow *test)
{
  open_optimise (test);
  press (test, "optimise", "Lock: Tanks");
  press (test, "optimise", "Lock: Strategy");
  type_in (test, "optimise", "Weight: Artillery guns", "many");
  g_assert_true (hv_test_shows (page (test, "optimise"), "Weight: Artillery guns is"));
  type_in (test, "optimise", "Weight: Artillery guns", "2.5");
  type_in (test, "optimise", "Budget", "1");
  start (test, "optimise");
  g_assert_null (current_item (test));

  press (test, "optimise", "Reset Budget");
  gtk_switch_set_active (
      GTK_SWITCH (
          find_in (test, "optimise", "Bring each wave’s units into the search", GTK_TYPE_SWITCH)),
      TRUE);
  unfold (test, "optimise", "Opponents");
  tick (test, "optimise", "Rain");
  tick (test, "optimise", "Fog");
  g_assert_true (hv_test_shows (page (test, "optimise"), "2 locks · 1 weight changed"));
  start (test, "optimise");
  wait_for_rest (test);

  const HvOptimiserDesign design = hv_optimiser_get_design (current (test));
  const HvGeneSpace *space = &hv_optimiser_get_optimum (current (test))->space;

  g_assert_cmpuint (design.locks, ==, 1 << HV_GENE_TANKS | 1 << HV_GENE_STRATEGY);
  g_assert_cmpint (space->weights[HV_GENE_ARTILLERY], ==, 2500);
  g_assert_cmpint (space->budget, ==, hv_gene_space_cost (space, &space->original));
  g_assert_true (design.has_reinforcements);
  g_assert_cmpuint (design.opposition.weathers, ==, 1 << HV_RAIN | 1 << HV_FOG);
  g_assert_cmpuint (design.population, ==, 2);
  g_assert_cmpuint (design.validation_seeds, ==, 2);
}

static void
test_stop (HvTestWindow *test)
{
  open_optimise (test);
  type_in (test, "optimise", "Budget", "20");
  type_in (test, "optimise", "optimise-validation-seeds", "100000");

  g_autoptr (HvScenario) before = hv_scenario_ref (applied (test));

  start (test, "optimise");
  HV_WAIT_UNTIL (hv_optimiser_get_optimum (current (test))->verdict == HV_OPTIMUM_VALIDATING);
  HV_WAIT_UNTIL (hv_test_find_type (page (test, "optimise"), g_type_from_name ("HvChartArea")));
  press (test, "optimise", "Stop");
  wait_for_rest (test);
  g_assert_null (hv_test_find (test->window, APPLY));

  panel_widget_close (
      PANEL_WIDGET (gtk_widget_get_ancestor (page (test, "optimise"), PANEL_TYPE_WIDGET)));
  hv_test_settle (test);
  g_assert_true (applied (test) == before);
  g_assert_cmpint (hv_draft_count_pending (test->bench->draft), ==, 0);
}

/* A worker draws the chart, so it may be of an earlier moment than the rest of its card. */
static gboolean
has_marks (GtkWidget *chart)
{
  g_autofree char *difference = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      "A chart with 0 marks. The arrow keys read them.");

  return difference != NULL;
}

static void
test_card (HvTestWindow *test)
{
  open_optimise (test);
  gtk_widget_grab_focus (page (test, "optimise"));
  hv_test_settle (test);

  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (hv_test_find_type (page (test, "optimise"), GTK_TYPE_SCROLLED_WINDOW)));
  GtkWidget *chart;

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), >, 0);
  hv_test_input (test, "key ctrl+Return");
  wait_for_rest (test);
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 0);

  HV_WAIT_UNTIL ((chart = hv_test_find_type (page (test, "optimise"), HV_TYPE_CHART_AREA)) != NULL);
  HV_WAIT_UNTIL (has_marks (chart));
  gtk_widget_grab_focus (chart);
  hv_test_input (test, "key Home Return");
  HV_WAIT_UNTIL (hv_session_is_replaying (test->session));
}

static void
test_apply (HvTestWindow *test)
{
  g_autoptr (HvScenario) winner = find_winner (test);
  g_autoptr (HvScenario) before = hv_scenario_ref (applied (test));

  g_assert_true (hv_test_shows (page (test, "optimise"), "Validation showed no gain"));
  g_assert_false (gtk_widget_has_css_class (find_in (test, "optimise", APPLY, GTK_TYPE_BUTTON),
                                            "suggested-action"));
  press (test, "results", APPLY);
  g_assert_true (hv_scenario_fights_alike (applied (test), winner));
  undo (test);
  g_assert_true (hv_scenario_equal (applied (test), before));
}

/* It reads the toast's timer, so that it need not wait for it. */
static void
test_undo_lasts (HvTestWindow *test)
{
  g_autoptr (HvScenario) winner = find_winner (test);
  GtkWidget *apply = find_in (test, "optimise", APPLY, GTK_TYPE_BUTTON);
  GtkWidget *overlay = hv_test_find_type (test->window, ADW_TYPE_TOAST_OVERLAY);
  gint64 before = g_get_monotonic_time ();

  g_signal_emit_by_name (apply, "clicked");

  GSource *timer =
      g_main_context_find_source_by_user_data (NULL, gtk_widget_get_last_child (overlay));

  g_assert_nonnull (timer);
  g_assert_cmpint (g_source_get_ready_time (timer) - before, >, 15 * G_TIME_SPAN_SECOND);
}

static void
test_moved_on (HvTestWindow *test)
{
  g_autoptr (HvScenario) winner = find_winner (test);
  HvDraft *draft = test->bench->draft;

  hv_test_activate (test->window, "win.open-shipped::wet-crossing");
  hv_draft_set (draft, HV_KEY (general.start_hour), 3);

  g_autoptr (HvScenario) before = hv_scenario_ref (applied (test));

  press (test, "optimise", APPLY);
  hv_test_answer (test, "Cancel");
  g_assert_true (applied (test) == before);

  press (test, "optimise", APPLY);
  hv_test_answer (test, "Replace");
  g_assert_true (hv_scenario_equal (applied (test), winner));
  g_assert_cmpint (hv_draft_count_pending (draft), ==, 0);

  undo (test);
  g_assert_true (hv_scenario_equal (applied (test), before));
  g_assert_false (hv_document_is_modified (test->bench->document));
  g_assert_cmpint (hv_draft_count_pending (draft), ==, 1);
  g_assert_cmpint (hv_draft_get (draft, HV_KEY (general.start_hour)), ==, 3);
}

static void
test_compare (HvTestWindow *test)
{
  g_autoptr (HvScenario) winner = find_winner (test);

  press (test, "optimise", "Compare with the Original");
  wait_for_rest (test);
  g_assert_cmpint (hv_study_get_kind (current (test)), ==, HV_STUDY_COMPARISON);
  g_assert_cmpuint (hv_comparison_get_difference (current (test))->pairs, ==, 2);
  g_assert_true (hv_scenario_fights_alike (
      hv_arm_get_scenario (hv_study_get_arm (current (test), HV_ARM_B)), winner));
  g_assert_null (hv_test_find (page (test, "results"), APPLY));

  press (test, "optimise", "Use as B");

  g_autoptr (HvScenario) b = hv_scenario_b_dup (test->bench->b);

  g_assert_true (hv_scenario_fights_alike (b, winner));
}

static void
test_balance (HvTestWindow *test)
{
  open_panel (test, "balance");
  type_in (test, "balance", "balance-runs", "1");
  type_in (test, "balance", "balance-validation-seeds", "2");
  type_in (test, "balance", "balance-target", "62.5");
  type_in (test, "balance", "balance-from", "1");
  type_in (test, "balance", "balance-to", "1");
  g_assert_true (hv_test_shows (page (test, "balance"), "at least two values"));
  type_in (test, "balance", "balance-to", "2");
  g_assert_true (hv_test_shows (page (test, "balance"), "the value of “Tanks (defender)” at"));
  HV_WAIT_UNTIL (hv_test_shows (page (test, "balance"), "Up to 6 battles"));
  start (test, "balance");
  wait_for_rest (test);

  const HvBalanceDesign *design = hv_balance_get_design (current (test));
  const HvBalance *found = hv_balance_get_findings (current (test));

  g_assert_cmpint (design->axis.key, ==, HV_KEY (side[HV_DEFENDER].tanks));
  g_assert_cmpfloat (design->target, ==, 0.625);
  g_assert_cmpfloat (hv_study_get_settings (current (test))->margin, ==, 0.1);
  g_assert_cmpint (hv_scenario_get_params (applied (test))->side[HV_DEFENDER].tanks, ==, 5);
  g_assert_true (hv_test_shows (page (test, "balance"), "only the nearest value"));

  press (test, "balance", "Apply the Value");
  g_assert_cmpint (hv_scenario_get_params (applied (test))->side[HV_DEFENDER].tanks, ==,
                   found->confirmed[0].value);
  g_assert_true (hv_test_shows (page (test, "balance"), "Already in Use"));
}

static void
test_metric_by_key (HvTestWindow *test)
{
  open_panel (test, "balance");
  hv_test_click (test, "Metric to Aim At");
  hv_test_input (test, "type duration");
  hv_test_input (test, "key Return");
  g_assert_true (hv_test_shows (page (test, "balance"), "Target (s)"));
}

static void
test_closed_fold (HvTestWindow *test)
{
  open_panel (test, "balance");

  GtkExpander *fold = GTK_EXPANDER (find_in (test, "balance", "Effort", GTK_TYPE_EXPANDER));
  GtkWidget *inside = gtk_expander_get_child (fold);

  g_assert_true (gtk_widget_grab_focus (GTK_WIDGET (fold)));
  hv_test_input (test, "key Tab");
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (test->window)), inside));

  gtk_expander_set_expanded (fold, FALSE);
  for (GtkDirectionType way = GTK_DIR_TAB_FORWARD; way <= GTK_DIR_RIGHT; way++)
    {
      g_assert_true (gtk_widget_grab_focus (GTK_WIDGET (fold)));
      hv_test_settle (test);
      gtk_widget_child_focus (GTK_WIDGET (test->window), way);
      g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (test->window))));
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/optimise/locks-weights-and-opponents-reach-the-design", test_design);
  hv_test_add ("/app/optimise/stopping-and-closing-leave-the-scenario-alone", test_stop);
  hv_test_add ("/app/optimise/a-new-search-comes-into-view-and-its-marks-replay", test_card);
  hv_test_add ("/app/optimise/apply-sets-the-winner-and-can-be-undone", test_apply);
  hv_test_add ("/app/optimise/undo-outlasts-a-plain-toast", test_undo_lasts);
  hv_test_add ("/app/optimise/apply-asks-before-it-replaces-changes", test_moved_on);
  hv_test_add ("/app/optimise/the-pair-opens-as-a-comparison", test_compare);
  hv_test_add ("/app/balance/it-finds-a-value-that-can-be-applied", test_balance);
  hv_test_add ("/app/balance/a-metric-is-found-by-its-column-name", test_metric_by_key);
  hv_test_add ("/app/balance/the-focus-enters-a-fold-only-while-it-is-open", test_closed_fold);
  return g_test_run ();
}
