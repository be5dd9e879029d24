#include "app/results/metric-picker.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/inner-buttons.h"
#include "report/wording.h"

struct _HvMetricPicker
{
  AdwBin parent_instance;

  int metric;
  gboolean (*offers) (int metric);
  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (HvMetricPicker, hv_metric_picker, ADW_TYPE_BIN)

static GParamSpec *metric_property;

void
hv_search_list_add_metrics (HvSearchList *list, gboolean (*offers) (int metric))
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (offers == NULL || offers (metric))
      {
        g_autofree char *title = hv_word_column (metric);
        GtkBox *row = hv_search_list_add (list, metric, title, _ (hv_metric_info (metric).help));

        hv_search_list_add_words (row, hv_metric_info (metric).key);
      }
}

int
hv_metric_picker_get_metric (HvMetricPicker *self)
{
  return self->metric;
}

void
hv_metric_picker_set_metric (HvMetricPicker *self, int metric)
{
  if (metric == self->metric)
    return;

  g_autofree char *title = metric != HV_NONE ? hv_word_column (metric) : g_strdup (_ ("Metric"));

  self->metric = metric;
  hv_search_button_set_title (self->button, title);
  g_object_notify_by_pspec (G_OBJECT (self), metric_property);
}

static void
on_chosen (HvMetricPicker *self, int metric)
{
  gtk_menu_button_popdown (self->button);
  hv_metric_picker_set_metric (self, metric);
}

static void
make_popover (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  HvSearchList *list = hv_search_list_new (_ ("Search metrics"));

  hv_search_list_add_metrics (list, HV_METRIC_PICKER (self)->offers);
  hv_watch (list, "chosen", on_chosen, self);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", list, NULL));
}

GtkWidget *
hv_metric_picker_new (const char *accessible_name, gboolean (*offers) (int metric))
{
  HvMetricPicker *self = g_object_new (HV_TYPE_METRIC_PICKER, NULL);

  self->offers = offers;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), accessible_name);
  hv_name_inner_buttons (GTK_WIDGET (self));
  hv_metric_picker_set_metric (self, HV_METRIC_winner);
  return GTK_WIDGET (self);
}

static void
hv_metric_picker_get_property (GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  g_value_set_int (value, HV_METRIC_PICKER (object)->metric);
}

static void
hv_metric_picker_set_property (GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                               G_GNUC_UNUSED GParamSpec *pspec)
{
  hv_metric_picker_set_metric (HV_METRIC_PICKER (object), g_value_get_int (value));
}

static void
hv_metric_picker_class_init (HvMetricPickerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hv_metric_picker_get_property;
  object_class->set_property = hv_metric_picker_set_property;
  metric_property = g_param_spec_int ("metric", NULL, NULL, HV_NONE, HV_METRIC_COUNT - 1,
                                      HV_METRIC_winner, HV_PARAM_READWRITE);
  g_object_class_install_property (object_class, 1, metric_property);
}

static void
hv_metric_picker_init (HvMetricPicker *self)
{
  self->metric = HV_NONE;
  self->button = hv_search_button_new (make_popover, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
