/* Sets up a sweep of some keys: over a grid, or by Latin hypercube. */
#include <glib/gi18n.h>

#include "app/editor/key-picker.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/results/parts.h"
#include "app/results/wrap-box.h"
#include "app/studies/form.h"
#include "app/studies/metric-row.h"
#include "app/studies/start-bar.h"
#include "app/sweep/axis-row.h"
#include "app/sweep/choices.h"
#include "app/widgets/helpers.h"
#include "formats/vary.h"

#define AXES_SETTING "sweep-axes"

#define HV_TYPE_SWEEP_PANEL (hv_sweep_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvSweepPanel, hv_sweep_panel, HV, SWEEP_PANEL, AdwBin)

struct _HvSweepPanel
{
  AdwBin parent_instance;

  HvSession *session;
  GSettings *settings;
  GArray *axes; /* as the rows last gave them */

  GtkWidget *rows;
  HvKeyPicker *adder;
  GtkLabel *purpose;
  GtkSwitch *is_hypercube;
  HvNumberField *points, *grid_runs, *hypercube_runs;
  HvMetricPicker *metric;
  HvStartBar *start_bar;
};

G_DEFINE_FINAL_TYPE (HvSweepPanel, hv_sweep_panel, ADW_TYPE_BIN)

static HvSweepChoices
get_choices (HvSweepPanel *self)
{
  if (gtk_switch_get_active (self->is_hypercube))
    return (HvSweepChoices){ HV_SWEEP_LHS, self->axes, self->points, self->hypercube_runs,
                             self->metric };
  return (HvSweepChoices){ HV_SWEEP_GRID, self->axes, NULL, self->grid_runs, self->metric };
}

static HvStudy *
make_sweep (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  const HvSweepChoices choices = get_choices (HV_SWEEP_PANEL (panel));

  for (GtkWidget *row = gtk_widget_get_first_child (HV_SWEEP_PANEL (panel)->rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (hv_axis_row_get_fault (HV_AXIS_ROW (row)) != NULL)
      {
        *fault = hv_form_make_sentence (hv_axis_row_get_fault (HV_AXIS_ROW (row)));
        return NULL;
      }
  return hv_sweep_choices_make (&choices, scenario, fault);
}

static const char *
describe_purpose (const HvSweepDesign *design)
{
  if (design->axis_count == 0)
    return _ ("Vary one key for a response curve, two for a heat map, or many by Latin hypercube.");
  if (design->method == HV_SWEEP_LHS)
    return _ ("A Latin hypercube spreads its points over every key at once, and plots each key’s "
              "effect.");
  if (hv_sweep_design_is_strategies (design))
    return _ ("Each attack meets each defence. The table marks best replies and dominated "
              "strategies.");
  if (design->axis_count == 1)
    return _ ("One key gives a response curve, with its band. Add another for a heat map.");
  return design->axis_count == 2
             ? _ ("Two keys give a heat map of every combination.")
             : _ ("Every combination is fought. For this many keys, a Latin hypercube needs far "
                  "fewer battles.");
}

static void
refresh (HvSweepPanel *self)
{
  const HvSweepChoices choices = get_choices (self);
  const HvSweepDesign design = hv_sweep_choices_get_design (&choices);
  GtkWidget *row = gtk_widget_get_first_child (self->rows);

  gtk_widget_set_visible (self->rows, row != NULL);
  for (guint i = 0; i < self->axes->len; i++, row = gtk_widget_get_next_sibling (row))
    {
      const HvAxis settled = hv_sweep_design_settle_axis (&design, i);

      hv_axis_row_show_settled (HV_AXIS_ROW (row), &settled);
    }
  hv_label_show (self->purpose, describe_purpose (&design));
  hv_form_show_row (self->points, design.method == HV_SWEEP_LHS);
  hv_form_show_row (self->hypercube_runs, design.method == HV_SWEEP_LHS);
  hv_form_show_row (self->grid_runs, design.method == HV_SWEEP_GRID);
  hv_start_bar_refresh (self->start_bar);
}

static void
on_axes_changed (HvSweepPanel *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  g_array_set_size (self->axes, 0);
  for (GtkWidget *row = gtk_widget_get_first_child (self->rows); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      const HvAxis *axis = hv_axis_row_get_axis (HV_AXIS_ROW (row));

      g_array_append_vals (self->axes, axis, 1);
      g_ptr_array_add (texts, hv_axis_format (axis));
    }
  g_settings_set_strv (self->settings, AXES_SETTING, (const char *const *) texts->pdata);
  refresh (self);
}

static void
remove_row (HvSweepPanel *self, GtkWidget *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->adder));
  gtk_box_remove (GTK_BOX (self->rows), row);
  on_axes_changed (self);
}

static GtkWidget *
add_row (HvSweepPanel *self, const HvAxis *axis)
{
  GtkWidget *row = GTK_WIDGET (hv_axis_row_new (self->session, axis));

  gtk_box_append (GTK_BOX (self->rows), row);
  hv_watch (row, "edited", on_axes_changed, self);
  hv_watch (row, "remove", remove_row, self);
  return row;
}

static void
on_key_chosen (HvSweepPanel *self, HvKey key)
{
  const HvAxis whole = hv_axis_new_whole (key, hv_session_get_scenario (self->session));
  GtkWidget *row = gtk_widget_get_first_child (self->rows);

  while (row != NULL && hv_axis_row_get_axis (HV_AXIS_ROW (row))->key != key)
    row = gtk_widget_get_next_sibling (row);
  if (row == NULL)
    row = add_row (self, &whole);
  on_axes_changed (self);
  gtk_widget_grab_focus (row);
}

static void
use_strategies (HvSweepPanel *self)
{
  const HvSweepDesign design = hv_sweep_design_strategies ();

  hv_box_empty (self->rows);
  for (guint i = 0; i < design.axis_count; i++)
    add_row (self, &design.axes[i]);
  on_axes_changed (self);
  gtk_switch_set_active (self->is_hypercube, FALSE);
}

static void
restore_axes (HvSweepPanel *self)
{
  g_auto (GStrv) texts = g_settings_get_strv (self->settings, AXES_SETTING);
  HvAxis axis;

  for (char **text = texts; *text != NULL; text++)
    if (hv_axis_parse (*text, HV_SWEEP_GRID, hv_session_get_scenario (self->session), &axis, NULL))
      {
        add_row (self, &axis);
        g_array_append_val (self->axes, axis);
      }
}

static void
build_keys (HvSweepPanel *self, GtkBox *body)
{
  GtkWidget *buttons = hv_wrap_box_new ();
  GtkWidget *strategies =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Strategy Table"), "tooltip-text",
                    _ ("Sweep every attack against every defence, in place of these keys"), NULL);

  self->purpose = hv_form_add_note (body, NULL, "dim-label");
  self->rows = hv_box_add_box (body, GTK_ORIENTATION_VERTICAL, 9);
  self->adder = hv_key_picker_new_adder (_ ("Add a Key"), NULL);
  gtk_box_append (GTK_BOX (buttons), GTK_WIDGET (self->adder));
  gtk_box_append (GTK_BOX (buttons), strategies);
  gtk_box_append (body, buttons);
  hv_watch (self->adder, "chosen", on_key_chosen, self);
  hv_watch (strategies, "clicked", use_strategies, self);
}

static HvNumberField *
add_number (HvSweepPanel *self, GtkBox *card, HvFormNumber number)
{
  HvNumberField *field = hv_form_add_number (card, self->settings, &number);

  hv_watch (field, "edited", refresh, self);
  return field;
}

static void
build_settings (HvSweepPanel *self, GtkBox *body)
{
  const char *runs = _ ("Runs at each point"), *help = _ ("Every point uses the same seeds");
  GtkBox *card = hv_form_add_card (body);

  self->is_hypercube = hv_form_add_switch (
      card, _ ("Latin hypercube"), _ ("Sample the keys’ values, in place of every combination"));
  g_settings_bind (self->settings, "sweep-hypercube", self->is_hypercube, "active",
                   G_SETTINGS_BIND_DEFAULT);
  self->points = add_number (
      self, card,
      (HvFormNumber){ _ ("Points"), _ ("Ten or more for each key"), "sweep-points", 0, 10 });
  self->grid_runs = add_number (self, card, (HvFormNumber){ runs, help, "sweep-runs", 0, 10 });
  self->hypercube_runs =
      add_number (self, card, (HvFormNumber){ runs, help, "sweep-hypercube-runs", 0, 5 });
  self->metric = hv_form_add_metric (card, self->settings, "sweep-metric");
  hv_watch (self->is_hypercube, "notify::active", refresh, self);
}

GtkWidget *
hv_sweep_panel_new (HvWorkbench *workbench)
{
  HvSweepPanel *self = g_object_new (HV_TYPE_SWEEP_PANEL, NULL);
  GtkWidget *start_bar =
      hv_start_bar_new (workbench, _ ("Start S_weep"), make_sweep, GTK_WIDGET (self));
  GtkBox *body;

  self->session = g_object_ref (workbench->session);
  self->settings = g_object_ref (workbench->settings);
  self->start_bar = HV_START_BAR (start_bar);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  build_keys (self, body);
  build_settings (self, body);
  restore_axes (self);
  hv_watch (self->session, "notify::scenario", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_sweep_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_SWEEP_PANEL (widget)->adder));
}

static void
hv_sweep_panel_finalize (GObject *object)
{
  HvSweepPanel *self = HV_SWEEP_PANEL (object);

  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  g_array_unref (self->axes);
  G_OBJECT_CLASS (hv_sweep_panel_parent_class)->finalize (object);
}

static void
hv_sweep_panel_class_init (HvSweepPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_sweep_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_sweep_panel_grab_focus;
}

static void
hv_sweep_panel_init (HvSweepPanel *self)
{
  self->axes = g_array_new (FALSE, FALSE, sizeof (HvAxis));
}
