/* A button that names a metric, and opens a searchable list of the others.
 *
 * Property: metric. */
#pragma once

#include <adwaita.h>

#include "app/results/search-list.h"

#define HV_TYPE_METRIC_PICKER (hv_metric_picker_get_type ())
G_DECLARE_FINAL_TYPE (HvMetricPicker, hv_metric_picker, HV, METRIC_PICKER, AdwBin)

/* `offers` may be NULL, for every metric. */
GtkWidget *hv_metric_picker_new (const char *accessible_name, gboolean (*offers) (int metric));
int hv_metric_picker_get_metric (HvMetricPicker *self);
void hv_metric_picker_set_metric (HvMetricPicker *self, int metric);

void hv_search_list_add_metrics (HvSearchList *list, gboolean (*offers) (int metric));
