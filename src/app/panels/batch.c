/* Runs the scenario on many seeds, and shows the win rate. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/application.h"
#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/widgets/drawing.h"
#include "app/widgets/helpers.h"
#include "app/widgets/number-field.h"
#include "chart/outcome-bar.h"
#include "chart/scale.h"
#include "formats/batch-file.h"

#define HV_TYPE_BATCH_PANEL (hv_batch_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvBatchPanel, hv_batch_panel, HV, BATCH_PANEL, AdwBin)

struct _HvBatchPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvDraft *draft;
  HvBatchJob *job;

  HvNumberField *runs, *workers;
  GtkWidget *settings, *start, *stop, *progress_box, *results;
  GtkLabel *fault, *pending, *stale, *status, *win_rate, *interval, *source;
  GtkProgressBar *progress;
  GtkDrawingArea *bar;
  GtkGrid *endings;
};

G_DEFINE_FINAL_TYPE (HvBatchPanel, hv_batch_panel, ADW_TYPE_BIN)

static char *
format_share (double share)
{
  return hv_format_quantity (100 * share, 1, "%");
}

static char *
describe_progress (const HvBatchState *state)
{
  const HvStudyProgress *progress = &state->progress;
  g_autofree char *done = hv_format_quantity (progress->done, 0, NULL);
  g_autofree char *total = hv_format_quantity (progress->total, 0, NULL);
  g_autofree char *left = hv_format_seconds (ceil (MAX (progress->remaining_s, 0)));
  g_autofree char *took = hv_format_quantity (progress->elapsed_s, 1, _ ("s"));

  if (state->error != NULL)
    return g_strdup (state->error->message);
  if (state->is_running && progress->remaining_s < 0)
    return g_strdup_printf (_ ("%s of %s"), done, total);
  if (state->is_running)
    return g_strdup_printf (_ ("%s of %s · about %s left"), done, total, left);
  if (hv_study_get_status (state->result) == HV_STUDY_PARTIAL)
    return g_strdup_printf (_ ("Stopped after %s of %s"), done, total);
  return g_strdup_printf (_ ("Finished in %s"), took);
}

static void
show_results (HvBatchPanel *self, const HvBatchState *state)
{
  const HvWinRate *summary = &state->summary;
  g_autofree char *rate = format_share (summary->win_rate);
  g_autofree char *low = format_share (summary->interval.low);
  g_autofree char *high = format_share (summary->interval.high);
  g_autofree char *runs = hv_format_quantity (summary->runs, 0, NULL);

  hv_label_printf (self->win_rate, _ ("Ember wins %s"), rate);
  hv_label_printf (self->interval, _ ("95%% interval: %s to %s"), low, high);
  hv_label_printf (self->source,
                   ngettext ("%s battle of “%s”, from seed %d", "%s battles of “%s”, from seed %d",
                             summary->runs),
                   runs, hv_scenario_get_name (state->scenario),
                   hv_scenario_get_params (state->scenario)->general.seed);
  for (int reason = HV_END_OBJECTIVE; reason < HV_END_COUNT; reason++)
    {
      g_autofree char *count = hv_format_quantity (summary->endings[reason], 0, NULL);

      gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (self->endings, 1, reason)), count);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->bar));
}

static void
refresh (HvBatchPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const HvBatchState *state = hv_batch_job_get_state (self->job);
  const char *fault = hv_number_field_get_fault (self->runs);
  gboolean was_running = gtk_widget_get_visible (self->stop);
  gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;

  if (fault == NULL)
    fault = hv_number_field_get_fault (self->workers);
  hv_label_show (self->fault, fault);

  gtk_widget_action_set_enabled (widget, "batch.start", !state->is_running && fault == NULL);
  gtk_widget_action_set_enabled (widget, "batch.stop", state->is_running);
  gtk_widget_action_set_enabled (widget, "batch.export",
                                 state->result != NULL && state->summary.runs > 0);
  gtk_widget_set_visible (self->start, !state->is_running);
  gtk_widget_set_visible (self->stop, state->is_running);
  if (had_focus && was_running != state->is_running)
    gtk_widget_grab_focus (state->is_running ? self->stop : self->start);
  /* Only now: a field that turns insensitive never hears that the focus has left it. */
  gtk_widget_set_sensitive (self->settings, !state->is_running);

  gtk_widget_set_visible (GTK_WIDGET (self->pending), hv_draft_count_pending (self->draft) > 0);
  gtk_widget_set_visible (
      GTK_WIDGET (self->stale),
      hv_batch_job_is_stale (self->job, hv_session_get_scenario (self->session)));
  gtk_widget_set_visible (self->progress_box, state->scenario != NULL);
  gtk_widget_set_visible (self->results, state->summary.runs > 0);
  if (state->scenario == NULL)
    return;

  g_autofree char *status = describe_progress (state);

  gtk_label_set_text (self->status, status);
  gtk_progress_bar_set_fraction (self->progress,
                                 (double) state->progress.done / state->progress.total);
  show_results (self, state);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const HvWinRate *summary = &hv_batch_job_get_state (HV_BATCH_PANEL (user_data)->job)->summary;
  HvChartTheme theme = hv_widget_chart_theme (GTK_WIDGET (area));
  g_auto (HvCanvas) canvas = hv_canvas_begin (cr, &theme);

  hv_outcome_bar_draw (&canvas, (HvRect){ 0, 0, width, height }, summary->win_rate,
                       summary->interval);
}

static void
fit_bar (GtkDrawingArea *bar)
{
  HvChartTheme theme = hv_widget_chart_theme (GTK_WIDGET (bar));

  gtk_drawing_area_set_content_height (bar, (int) hv_outcome_bar_height (&theme));
}

HV_WIDGET_ACTION (on_start)
{
  HvBatchPanel *self = HV_BATCH_PANEL (widget);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;

  settings.runs = hv_number_field_get_value (self->runs);
  hv_batch_job_start (self->job, hv_session_get_scenario (self->session), &settings,
                      hv_number_field_get_value (self->workers));
}

HV_WIDGET_ACTION (on_stop) { hv_batch_job_stop (HV_BATCH_PANEL (widget)->job); }

static void
on_exported (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;

  if (hv_batch_export_csv_finish (result, &error))
    hv_show_toast (widget, "%s", _ ("Results exported"));
  else
    hv_show_error (widget, _ ("Could Not Export the Results"), error);
  g_application_release (g_application_get_default ());
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  HvStudy *batch = hv_batch_job_get_state (HV_BATCH_PANEL (widget)->job)->result;

  if (batch == NULL)
    return;
  /* Quitting waits for the file. */
  g_application_hold (g_application_get_default ());
  hv_batch_export_csv_async (batch, file, on_exported, g_object_ref (widget));
}

HV_WIDGET_ACTION (on_export)
{
  HvScenario *scenario = hv_batch_job_get_state (HV_BATCH_PANEL (widget)->job)->scenario;
  g_autofree char *name = g_strconcat (hv_scenario_get_name (scenario), ".csv", NULL);
  HvFileRequest request = { _ ("Export Results"), _ ("CSV Tables"), "*.csv", name };

  hv_choose_file (widget, &request, export_to);
}

static void
set_up_fields (HvBatchPanel *self)
{
  HvKeyInfo runs = { .min = 1, .max = HV_MAX_RUNS, .step = 1 };
  HvKeyInfo workers = { .min = 1, .max = HV_MAX_WORKERS, .step = 1 };

  hv_number_field_describe (self->runs, &runs, _ ("Battles"), 1);
  hv_number_field_set_value (self->runs, HV_DEFAULT_RUNS);
  hv_number_field_describe (self->workers, &workers, _ ("Workers"), 1);
  hv_number_field_set_value (self->workers, MIN (g_get_num_processors (), HV_MAX_WORKERS));
  hv_watch (self->runs, "edited", refresh, self);
  hv_watch (self->workers, "edited", refresh, self);
}

GtkWidget *
hv_batch_panel_new (HvWorkbench *workbench)
{
  HvBatchPanel *self = g_object_new (HV_TYPE_BATCH_PANEL, NULL);

  self->session = g_object_ref (workbench->session);
  self->draft = g_object_ref (workbench->draft);
  self->job = g_object_ref (workbench->batch);
  set_up_fields (self);
  hv_watch (self->job, "changed", refresh, self);
  hv_watch (self->draft, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_batch_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (HV_BATCH_PANEL (widget)->settings, GTK_DIR_TAB_FORWARD);
}

static void
hv_batch_panel_finalize (GObject *object)
{
  HvBatchPanel *self = HV_BATCH_PANEL (object);

  g_clear_object (&self->session);
  g_clear_object (&self->draft);
  g_clear_object (&self->job);
  G_OBJECT_CLASS (hv_batch_panel_parent_class)->finalize (object);
}

static void
hv_batch_panel_class_init (HvBatchPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_batch_panel_finalize;
  widget_class->grab_focus = hv_batch_panel_grab_focus;
  gtk_widget_class_install_action (widget_class, "batch.start", NULL, on_start);
  gtk_widget_class_install_action (widget_class, "batch.stop", NULL, on_stop);
  gtk_widget_class_install_action (widget_class, "batch.export", NULL, on_export);
  hv_widget_class_bind_keys (widget_class, "<Control>Return", "batch.start");

  g_type_ensure (HV_TYPE_NUMBER_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/batch.ui");
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, runs);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, workers);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, settings);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, start);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, stop);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, progress_box);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, results);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, fault);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, pending);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, stale);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, status);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, win_rate);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, interval);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, source);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, bar);
  gtk_widget_class_bind_template_child (widget_class, HvBatchPanel, endings);
}

static void
hv_batch_panel_init (HvBatchPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->bar, draw_bar, self, NULL);
  g_signal_connect (self->bar, "map", G_CALLBACK (fit_bar), NULL);
  hv_widget_redraw_with_style (GTK_WIDGET (self->bar));

  for (int reason = HV_END_OBJECTIVE; reason < HV_END_COUNT; reason++)
    {
      const HvName *name = &hv_end_reason_names[reason];

      gtk_grid_attach (self->endings,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (name->label), "tooltip-text",
                                     _ (name->help), "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                     NULL),
                       0, reason, 1, 1);
      gtk_grid_attach (self->endings, g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL), 1, reason,
                       1, 1);
    }
}
