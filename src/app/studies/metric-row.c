#include "app/studies/metric-row.h"

#include <glib/gi18n.h>

#include "app/studies/form.h"
#include "study/run.h"

static gboolean
read_metric (GValue *value, GVariant *stored, G_GNUC_UNUSED gpointer user_data)
{
  int metric = hv_metric_find (g_variant_get_string (stored, NULL));

  if (metric == HV_NONE || !hv_metric_has_mean (metric))
    return FALSE;
  g_value_set_int (value, metric);
  return TRUE;
}

static GVariant *
write_metric (const GValue *value, G_GNUC_UNUSED const GVariantType *type,
              G_GNUC_UNUSED gpointer user_data)
{
  return g_variant_new_string (hv_metric_info (g_value_get_int (value)).key);
}

HvMetricPicker *
hv_form_add_metric (GtkBox *card, GSettings *settings, const char *setting)
{
  GtkWidget *picker = hv_metric_picker_new (_ ("What to Measure"), hv_metric_has_mean);

  g_settings_bind_with_mapping (settings, setting, picker, "metric", G_SETTINGS_BIND_DEFAULT,
                                read_metric, write_metric, NULL, NULL);
  return hv_form_add_row (card, _ ("Metric"),
                          _ ("Results can chart any other afterwards, with no new battles"),
                          picker);
}
