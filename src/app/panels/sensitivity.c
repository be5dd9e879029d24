/* Sets up a study of which keys matter most: a tornado, or Morris screening. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/studies/form.h"
#include "app/studies/metric-row.h"
#include "app/studies/start-bar.h"
#include "app/sweep/choices.h"
#include "app/sweep/key-ticks.h"

#define HV_TYPE_SENSITIVITY_PANEL (hv_sensitivity_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvSensitivityPanel, hv_sensitivity_panel, HV, SENSITIVITY_PANEL, AdwBin)

struct _HvSensitivityPanel
{
  AdwBin parent_instance;

  GtkCheckButton *tornado, *morris;
  HvKeyTicks *keys;
  HvNumberField *paths, *tornado_runs, *morris_runs;
  HvMetricPicker *metric;
  HvStartBar *start_bar;
};

G_DEFINE_FINAL_TYPE (HvSensitivityPanel, hv_sensitivity_panel, ADW_TYPE_BIN)

static HvStudy *
make_study (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  HvSensitivityPanel *self = HV_SENSITIVITY_PANEL (panel);
  g_autoptr (GArray) axes = g_array_new (FALSE, FALSE, sizeof (HvAxis));
  const HvSweepChoices choices =
      gtk_check_button_get_active (self->morris)
          ? (HvSweepChoices){ HV_SWEEP_MORRIS, axes, self->paths, self->morris_runs, self->metric }
          : (HvSweepChoices){ HV_SWEEP_TORNADO, axes, NULL, self->tornado_runs, self->metric };

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_ticks_has (self->keys, key))
      {
        HvAxis axis = hv_sweep_default_axis (choices.method, key, scenario);

        g_array_append_val (axes, axis);
      }
  if (axes->len > 0)
    return hv_sweep_choices_make (&choices, scenario, fault);
  *fault = g_strdup (_ ("Tick at least one key."));
  return NULL;
}

static void
refresh (HvSensitivityPanel *self)
{
  gboolean is_morris = gtk_check_button_get_active (self->morris);

  hv_form_show_row (self->paths, is_morris);
  hv_form_show_row (self->morris_runs, is_morris);
  hv_form_show_row (self->tornado_runs, !is_morris);
  hv_start_bar_refresh (self->start_bar);
}

static GtkCheckButton *
add_method (GtkBox *card, HvSweepMethod method, const char *sentence)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkLabel *name =
      hv_form_add_label (GTK_BOX (words), _ (hv_sweep_method_names[method].label), "heading");
  GtkLabel *note = hv_form_add_note (GTK_BOX (words), sentence, "dim-label");
  GtkCheckButton *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", words, NULL);

  gtk_widget_set_margin_start (words, 6);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_RELATION_LABELLED_BY, name,
                                  NULL, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, note, NULL, -1);
  gtk_widget_add_css_class (GTK_WIDGET (check), "key-row");
  gtk_box_append (card, GTK_WIDGET (check));
  return check;
}

static void
build_methods (HvSensitivityPanel *self, GtkBox *body, GSettings *settings)
{
  GtkBox *card = hv_form_add_card (body);

  self->tornado =
      add_method (card, HV_SWEEP_TORNADO,
                  _ ("Moves each key down and up from this scenario, to show what matters here."));
  self->morris = add_method (
      card, HV_SWEEP_MORRIS,
      _ ("Moves each key from many places in the whole ranges, to show what can ever matter."));
  gtk_check_button_set_group (self->morris, self->tornado);
  gtk_check_button_set_active (self->tornado, TRUE);
  g_settings_bind (settings, "sensitivity-morris", self->morris, "active", G_SETTINGS_BIND_DEFAULT);
}

static void
build_settings (HvSensitivityPanel *self, GtkBox *body, GSettings *settings)
{
  const char *runs = _ ("Runs at each point"), *help = _ ("Every point uses the same seeds");
  GtkBox *card = hv_form_add_card (body);

  self->paths = hv_form_add_number (
      card, settings,
      &(HvFormNumber){ _ ("Paths"), _ ("Each moves every key once"), "sensitivity-paths", 0, 1 });
  self->tornado_runs =
      hv_form_add_number (card, settings, &(HvFormNumber){ runs, help, "sensitivity-runs", 0, 10 });
  self->morris_runs = hv_form_add_number (
      card, settings, &(HvFormNumber){ runs, help, "sensitivity-morris-runs", 0, 5 });
  self->metric = hv_form_add_metric (card, settings, "sensitivity-metric");
  hv_watch (self->paths, "edited", refresh, self);
  hv_watch (self->tornado_runs, "edited", refresh, self);
  hv_watch (self->morris_runs, "edited", refresh, self);
}

GtkWidget *
hv_sensitivity_panel_new (HvWorkbench *workbench)
{
  HvSensitivityPanel *self = g_object_new (HV_TYPE_SENSITIVITY_PANEL, NULL);
  GtkWidget *start_bar =
      hv_start_bar_new (workbench, _ ("Start S_tudy"), make_study, GTK_WIDGET (self));
  GtkBox *body;

  self->start_bar = HV_START_BAR (start_bar);
  self->keys = hv_key_ticks_new (workbench->settings);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  build_methods (self, body, workbench->settings);
  build_settings (self, body, workbench->settings);
  gtk_box_append (body, GTK_WIDGET (self->keys));
  hv_watch (self->morris, "toggled", refresh, self);
  hv_watch (self->keys, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_sensitivity_panel_grab_focus (GtkWidget *widget)
{
  HvSensitivityPanel *self = HV_SENSITIVITY_PANEL (widget);

  return gtk_widget_grab_focus (
      GTK_WIDGET (gtk_check_button_get_active (self->morris) ? self->morris : self->tornado));
}

static void
hv_sensitivity_panel_class_init (HvSensitivityPanelClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_sensitivity_panel_grab_focus;
}

static void
hv_sensitivity_panel_init (G_GNUC_UNUSED HvSensitivityPanel *self)
{
}
