/* Sets up a batch, and shows the latest one's outcome in brief. */
#include <glib/gi18n.h>

#include "app/model/drift.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/results/chart-area.h"
#include "app/studies/controls.h"
#include "app/studies/form.h"
#include "app/studies/start-bar.h"
#include "app/widgets/helpers.h"
#include "chart/format.h"
#include "chart/outcome-chart.h"
#include "report/account.h"
#include "study/batch.h"

/* The tolerance's field counts tenths of a percentage point. */
#define TOLERANCE_SCALE 1000.0

#define HV_TYPE_BATCH_PANEL (hv_batch_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvBatchPanel, hv_batch_panel, HV, BATCH_PANEL, AdwBin)

struct _HvBatchPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvDraft *draft;
  HvStudies *studies;

  GtkSwitch *until_stable;
  HvNumberField *runs, *tolerance, *run_limit;
  GtkLabel *rule;
  HvStartBar *start_bar;

  GtkBox *latest, *figures;
  GtkLabel *source, *win_rate, *drift;
  HvChartArea *bar;
  HvStudyControls *controls;
};

G_DEFINE_FINAL_TYPE (HvBatchPanel, hv_batch_panel, ADW_TYPE_BIN)

static HvStudy *
make_batch (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  HvBatchPanel *self = HV_BATCH_PANEL (panel);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;
  gboolean until_stable = gtk_switch_get_active (self->until_stable);
  HvNumberField *runs = until_stable ? self->run_limit : self->runs;

  *fault = g_strdup (hv_number_field_get_fault (runs));
  if (*fault == NULL && until_stable)
    *fault = g_strdup (hv_number_field_get_fault (self->tolerance));
  if (*fault != NULL)
    return NULL;

  settings.runs = hv_number_field_get_value (runs);
  settings.stops_early = until_stable;
  if (until_stable)
    settings.tolerance = hv_number_field_get_value (self->tolerance) / TOLERANCE_SCALE;
  return hv_batch_new (scenario, &settings);
}

static char *
explain_rule (int32_t tenths)
{
  g_autofree char *points = hv_format_quantity (tenths / 10.0, tenths % 10 != 0, NULL);

  return g_strdup_printf (
      _ ("From %d runs on, the win rate is checked every %d. It is stable once half its 95%% "
         "interval, and the spread of its last %d estimates, are both within %s percentage points. "
         "Other figures may not have settled.\n\n"
         "A batch that reaches the run limit first is inconclusive: its interval holds, but the "
         "rule was not met."),
      HV_STABLE_LEAST_RUNS, HV_STABLE_CHECK_EVERY, HV_STABLE_CHECKS, points);
}

static void
show_choices (HvBatchPanel *self)
{
  gboolean until_stable = gtk_switch_get_active (self->until_stable);
  g_autofree char *rule = explain_rule (hv_number_field_get_value (self->tolerance));

  hv_form_show_row (self->runs, !until_stable);
  hv_form_show_row (self->tolerance, until_stable);
  hv_form_show_row (self->run_limit, until_stable);
  hv_label_show (self->rule, until_stable
                                 ? rule
                                 : _ ("Fights the scenario once on each of many seeds, to find how "
                                      "often each side wins."));
  hv_start_bar_refresh (self->start_bar);
}

static void
show_outcome (HvBatchPanel *self, HvWinRate outcome)
{
  const guint counts[HV_SEGMENT_COUNT] = {
    [HV_SEGMENT_ATTACKER_WON] = outcome.endings[HV_END_OBJECTIVE],
    [HV_SEGMENT_TIMED_OUT] = outcome.endings[HV_END_TIME_LIMIT],
    [HV_SEGMENT_ATTACKER_DESTROYED] = outcome.endings[HV_END_ATTACKERS_DESTROYED],
  };
  g_autoptr (HvChart) chart = hv_outcome_chart_new ();
  g_autofree char *rate = hv_format_share (outcome.win_rate);

  hv_label_printf (self->win_rate, _ ("Attacker wins %s"), rate);
  hv_outcome_chart_add_row (chart, NULL, counts, outcome.interval);
  hv_chart_area_show (self->bar, chart, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->figures), outcome.runs > 0);
}

static void
show_latest (HvBatchPanel *self)
{
  HvStudyItem *item = hv_studies_find_latest (self->studies, HV_STUDY_BATCH);

  hv_study_controls_set_item (self->controls, item);
  gtk_widget_set_visible (GTK_WIDGET (self->latest), item != NULL);
  if (item == NULL)
    return;

  const HvStudy *batch = hv_study_item_get_study (item);
  const HvScenario *scenario = hv_study_get_scenario (batch);
  g_autofree char *title = hv_account_title (batch);
  g_autofree char *drift = hv_drift_describe (self->session, self->draft, batch);

  hv_label_printf (self->source, _ ("Latest batch: “%s”, from seed %d"), title,
                   hv_scenario_get_params (scenario)->general.seed);
  hv_label_show (self->drift, drift);
  show_outcome (self, hv_study_get_win_rate (batch, 0));
}

static void
build_choices (HvBatchPanel *self, GtkBox *body, GSettings *settings)
{
  const HvFormNumber runs = { _ ("Runs"), _ ("More runs give a narrower interval"), "batch-runs", 0,
                              1 };
  const HvFormNumber tolerance = { _ ("Tolerance"),
                                   _ ("How closely to find the win rate, in percentage points"),
                                   "batch-tolerance", 1, 5 };
  const HvFormNumber run_limit = { _ ("Run limit"), _ ("Stop here even if it is not stable"),
                                   "batch-run-limit", 0, HV_STABLE_LEAST_RUNS };
  GtkBox *card = hv_form_add_card (body);

  self->until_stable = hv_form_add_switch (card, _ ("Run until stable"),
                                           _ ("Stop once the win rate is known closely enough"));
  self->runs = hv_form_add_number (card, settings, &runs);
  self->tolerance = hv_form_add_number (card, settings, &tolerance);
  hv_number_field_take_unit (self->tolerance, "%");
  self->run_limit = hv_form_add_number (card, settings, &run_limit);
  self->rule = hv_form_add_note (body, NULL, "dim-label");

  g_settings_bind (settings, "batch-until-stable", self->until_stable, "active",
                   G_SETTINGS_BIND_DEFAULT);
  hv_watch (self->until_stable, "notify::active", show_choices, self);
  hv_watch (self->runs, "edited", show_choices, self);
  hv_watch (self->tolerance, "edited", show_choices, self);
  hv_watch (self->run_limit, "edited", show_choices, self);
}

static void
build_latest (HvBatchPanel *self, GtkBox *body)
{
  self->latest = hv_form_add_card (body);
  gtk_widget_add_css_class (GTK_WIDGET (self->latest), "result");
  gtk_box_set_spacing (self->latest, 4);
  self->source = hv_form_add_note (self->latest, NULL, "dim-label");

  self->figures = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  self->win_rate = hv_form_add_label (self->figures, NULL, "title-3");
  gtk_widget_add_css_class (GTK_WIDGET (self->win_rate), "numeric");
  self->bar = g_object_new (HV_TYPE_CHART_AREA, NULL);
  hv_chart_area_set_title (self->bar, _ ("How the battles ended"));
  gtk_box_append (self->figures, GTK_WIDGET (self->bar));
  gtk_box_append (self->figures, hv_chart_area_new_table_button (self->bar));
  gtk_box_append (self->latest, GTK_WIDGET (self->figures));

  self->drift = hv_form_add_note (self->latest, NULL, "warning");
  self->controls =
      HV_STUDY_CONTROLS (hv_study_controls_new (self->studies, GTK_ORIENTATION_VERTICAL));
  gtk_box_append (self->latest, GTK_WIDGET (self->controls));
}

GtkWidget *
hv_batch_panel_new (HvWorkbench *workbench)
{
  HvBatchPanel *self = g_object_new (HV_TYPE_BATCH_PANEL, NULL);
  GtkWidget *start_bar =
      hv_start_bar_new (workbench, _ ("_Start Batch"), make_batch, GTK_WIDGET (self));
  GtkBox *body;

  self->session = g_object_ref (workbench->session);
  self->draft = g_object_ref (workbench->draft);
  self->studies = g_object_ref (workbench->studies);
  self->start_bar = HV_START_BAR (start_bar);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  build_choices (self, body, workbench->settings);
  build_latest (self, body);

  hv_watch (self->studies, "changed", show_latest, self);
  hv_watch (self->draft, "changed", show_latest, self);
  show_choices (self);
  show_latest (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_batch_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_BATCH_PANEL (widget)->until_stable));
}

static void
hv_batch_panel_finalize (GObject *object)
{
  HvBatchPanel *self = HV_BATCH_PANEL (object);

  g_clear_object (&self->session);
  g_clear_object (&self->draft);
  g_clear_object (&self->studies);
  G_OBJECT_CLASS (hv_batch_panel_parent_class)->finalize (object);
}

static void
hv_batch_panel_class_init (HvBatchPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_batch_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_batch_panel_grab_focus;
}

static void
hv_batch_panel_init (G_GNUC_UNUSED HvBatchPanel *self)
{
}
