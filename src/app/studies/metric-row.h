#pragma once

#include "app/results/metric-picker.h"

/* A row of a form that chooses what a study is about. The picker starts from a string setting that
 * holds the metric's column, and keeps it up to date. */
HvMetricPicker *hv_form_add_metric (GtkBox *card, GSettings *settings, const char *setting);
