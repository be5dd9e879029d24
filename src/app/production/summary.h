/* A card of a side's men and equipment: what arrives, and where it is. */
#pragma once

#include <gtk/gtk.h>

#include "app/production/progress.h"

#define HV_TYPE_MEANS_SUMMARY (hv_means_summary_get_type ())
G_DECLARE_FINAL_TYPE (HvMeansSummary, hv_means_summary, HV, MEANS_SUMMARY, GtkBox)

HvMeansSummary *hv_means_summary_new (void);
void hv_means_summary_show (HvMeansSummary *self, const HvProductionProgress *progress);
