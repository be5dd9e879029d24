#include "app/results/replay-bar.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/model/object.h"
#include "app/results/chart-area.h"
#include "app/results/run-actions.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_REPLAY_BAR (hv_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (HvReplayBar, hv_replay_bar, HV, REPLAY_BAR, AdwBin)

struct _HvReplayBar
{
  AdwBin parent_instance;

  HvReplay *replay;
  HvSession *session;

  GtkLabel *title, *standing, *warning, *place, *chart_words;
  GtkWidget *stepping, *distribution;
  HvChartArea *chart;
};

G_DEFINE_FINAL_TYPE (HvReplayBar, hv_replay_bar, ADW_TYPE_BIN)

static void
show_standing (HvReplayBar *self, const HvExhibit *standing)
{
  const char *words = standing != NULL && standing->text != NULL ? standing->text : "";

  hv_label_show (self->standing, words);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->standing), words);
  gtk_widget_set_sensitive (self->distribution, standing != NULL && standing->chart != NULL);
  if (standing == NULL || standing->chart == NULL)
    return;
  hv_label_show (self->chart_words, words);
  hv_chart_area_show (self->chart, standing->chart, FALSE);
}

static void
refresh (HvReplayBar *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const HvRunSet *set = hv_replay_get_set (self->replay);
  guint index = hv_replay_get_index (self->replay);

  gtk_widget_set_visible (widget, set != NULL);
  if (set == NULL)
    return;

  g_autofree char *study = hv_account_title (set->study);
  g_autofree char *run = hv_run_title (set->study, hv_run_set_get_ref (set, index));
  g_autofree char *warning = hv_run_set_warn (set);

  /* Translators: a run, and the title of its study. */
  hv_label_printf (self->title, _ ("%s · %s"), run, study);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), set->title);
  hv_label_show (self->warning, warning);
  hv_label_printf (self->place, _ ("%'u of %'u"), index + 1, set->runs->len);
  gtk_widget_set_visible (self->stepping, set->runs->len > 1);
  gtk_widget_action_set_enabled (widget, "run.twin", hv_run_set_has_twins (set));
  show_standing (self, hv_replay_get_standing (self->replay));
}

/* The list goes round, so that neither button loses the focus at an end. */
HV_WIDGET_ACTION (on_step)
{
  HvReplay *replay = HV_REPLAY_BAR (widget)->replay;
  HvRunSet *set = hv_replay_get_set (replay);

  if (set != NULL)
    hv_replay_open (
        replay, set,
        (hv_replay_get_index (replay) + set->runs->len + g_variant_get_int32 (parameter))
            % set->runs->len);
}

static void
act_on_run (GtkWidget *widget, void (*act) (GtkWidget *widget, HvRunSet *set, guint index))
{
  HvReplay *replay = HV_REPLAY_BAR (widget)->replay;

  if (hv_replay_get_set (replay) != NULL)
    act (widget, hv_replay_get_set (replay), hv_replay_get_index (replay));
}

HV_WIDGET_ACTION (on_twin) { act_on_run (widget, hv_run_replay_twins); }

HV_WIDGET_ACTION (on_open) { act_on_run (widget, hv_run_open_as_scenario); }

HV_WIDGET_ACTION (on_use_as_b) { act_on_run (widget, hv_run_use_as_b); }

HV_WIDGET_ACTION (on_end)
{
  gtk_widget_activate_action (widget, "win.show-panel", "s", "battlefield");
  hv_session_end_replay (HV_REPLAY_BAR (widget)->session);
}

HV_WIDGET_ACTION (on_back)
{
  gtk_widget_activate_action (widget, "win.show-panel", "s", "results");
  hv_session_end_replay (HV_REPLAY_BAR (widget)->session);
}

GtkWidget *
hv_replay_bar_new (HvReplay *replay, HvSession *session)
{
  HvReplayBar *self = g_object_new (HV_TYPE_REPLAY_BAR, NULL);

  self->replay = g_object_ref (replay);
  self->session = g_object_ref (session);
  hv_chart_area_set_title (self->chart, _ ("The run among the others"));
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->chart))),
                  hv_chart_area_new_table_button (self->chart));
  hv_watch (replay, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_replay_bar_finalize (GObject *object)
{
  g_clear_object (&HV_REPLAY_BAR (object)->replay);
  g_clear_object (&HV_REPLAY_BAR (object)->session);
  G_OBJECT_CLASS (hv_replay_bar_parent_class)->finalize (object);
}

static void
hv_replay_bar_class_init (HvReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_replay_bar_finalize;
  gtk_widget_class_set_css_name (widget_class, "replaybar");
  gtk_widget_class_install_action (widget_class, "run.step", "i", on_step);
  gtk_widget_class_install_action (widget_class, "run.twin", NULL, on_twin);
  gtk_widget_class_install_action (widget_class, "run.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "run.use-as-b", NULL, on_use_as_b);
  gtk_widget_class_install_action (widget_class, "run.end", NULL, on_end);
  gtk_widget_class_install_action (widget_class, "run.back", NULL, on_back);

  g_type_ensure (HV_TYPE_CHART_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/results/replay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, title);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, standing);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, warning);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, place);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, chart_words);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, stepping);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, distribution);
  gtk_widget_class_bind_template_child (widget_class, HvReplayBar, chart);
}

static void
hv_replay_bar_init (HvReplayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
