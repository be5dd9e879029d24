#include "app/compare/settings.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/metric-picker.h"
#include "app/studies/form.h"

/* The margin's field counts tenths of a percentage point. */
#define MARGIN_SCALE 1000.0

#define SPACING 6

struct _HvCompareSettings
{
  GtkBox parent_instance;

  GtkCheckButton *until_decided;
  GtkLabel *rule;
  GtkWidget *fixed, *early; /* the lines of fields for each way to stop */
  HvNumberField *pairs, *limit, *margin;
  GtkWidget *metric;
};

G_DEFINE_FINAL_TYPE (HvCompareSettings, hv_compare_settings, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
stops_early (HvCompareSettings *self)
{
  return gtk_check_button_get_active (self->until_decided);
}

HvStudySettings
hv_compare_settings_get (HvCompareSettings *self)
{
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;

  settings.stops_early = stops_early (self);
  settings.runs = hv_number_field_get_value (settings.stops_early ? self->limit : self->pairs);
  if (settings.stops_early)
    settings.margin = hv_number_field_get_value (self->margin) / MARGIN_SCALE;
  else
    settings.metric = hv_metric_picker_get_metric (HV_METRIC_PICKER (self->metric));
  if (settings.metric != HV_METRIC_winner)
    settings.margin = 0;
  return settings;
}

const char *
hv_compare_settings_get_fault (HvCompareSettings *self)
{
  if (!stops_early (self))
    return hv_number_field_get_fault (self->pairs);
  return hv_number_field_get_fault (hv_number_field_get_fault (self->limit) != NULL ? self->limit
                                                                                    : self->margin);
}

static void
refresh (HvCompareSettings *self)
{
  gtk_widget_set_visible (self->fixed, !stops_early (self));
  gtk_widget_set_visible (self->early, stops_early (self));
  gtk_widget_set_visible (GTK_WIDGET (self->rule), stops_early (self));
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
add_line (HvCompareSettings *self)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, SPACING);

  gtk_box_append (GTK_BOX (self), line);
  return line;
}

static HvNumberField *
add_number (HvCompareSettings *self, GtkWidget *line, GSettings *stored, HvFormNumber number)
{
  HvNumberField *field = hv_form_new_number (stored, &number);

  gtk_widget_set_tooltip_text (GTK_WIDGET (field), number.tooltip);
  gtk_widget_set_name (GTK_WIDGET (field), number.setting);
  gtk_box_append (GTK_BOX (line), gtk_label_new (number.label));
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (field));
  hv_watch (field, "edited", refresh, self);
  return field;
}

static void
add_fields (HvCompareSettings *self, GSettings *stored)
{
  self->fixed = add_line (self);
  self->pairs =
      add_number (self, self->fixed, stored,
                  (HvFormNumber){ _ ("Pairs"), _ ("Each seed is fought once in A and once in B."),
                                  "compare-pairs", 0, 50 });
  self->metric = hv_metric_picker_new (_ ("What to compare"), hv_metric_has_mean);
  hv_metric_picker_set_metric (HV_METRIC_PICKER (self->metric), HV_METRIC_winner);
  gtk_box_append (GTK_BOX (self->fixed), gtk_label_new (_ ("Metric")));
  gtk_box_append (GTK_BOX (self->fixed), self->metric);
  hv_watch (self->metric, "notify::metric", refresh, self);

  self->early = add_line (self);
  self->limit = add_number (self, self->early, stored,
                            (HvFormNumber){ _ ("Limit"), _ ("The most pairs that it will fight."),
                                            "compare-pair-limit", 0, 500 });
  self->margin = add_number (
      self, self->early, stored,
      (HvFormNumber){ _ ("Margin"),
                      _ ("A difference in win rate too small to matter, in percentage points."),
                      "compare-margin", 1, 10 });
  hv_number_field_take_unit (self->margin, "%");
}

HvCompareSettings *
hv_compare_settings_new (GSettings *stored)
{
  HvCompareSettings *self = g_object_new (HV_TYPE_COMPARE_SETTINGS, "orientation",
                                          GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->until_decided =
      GTK_CHECK_BUTTON (gtk_check_button_new_with_mnemonic (_ ("Run until _decided")));
  gtk_widget_set_halign (GTK_WIDGET (self->until_decided), GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->until_decided));
  self->rule = hv_form_add_note (
      GTK_BOX (self),
      _ ("It stops once one win rate is surely higher, or the two are surely within the margin, in "
         "percentage points. Reaching the limit of pairs first is inconclusive."),
      "dim-label");
  add_fields (self, stored);
  g_settings_bind (stored, "compare-until-decided", self->until_decided, "active",
                   G_SETTINGS_BIND_DEFAULT);
  hv_watch (self->until_decided, "toggled", refresh, self);
  refresh (self);
  return self;
}

static void
hv_compare_settings_class_init (G_GNUC_UNUSED HvCompareSettingsClass *klass)
{
  changed_signal = hv_signal_new (HV_TYPE_COMPARE_SETTINGS, "changed");
}

static void
hv_compare_settings_init (G_GNUC_UNUSED HvCompareSettings *self)
{
}
