/* One place in a queue: its unit, its terms and its progress. Pressing it opens its editor. */
#pragma once

#include <gtk/gtk.h>

#include "app/production/progress.h"

#define HV_TYPE_ENTRY_ROW (hv_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (HvEntryRow, hv_entry_row, HV, ENTRY_ROW, GtkButton)

HvEntryRow *hv_entry_row_new (HvSide side, int32_t index);
int32_t hv_entry_row_get_index (HvEntryRow *self);
void hv_entry_row_set_open (HvEntryRow *self, gboolean is_open);

/* `entry_points` is how many the map gives the side. */
void hv_entry_row_show (HvEntryRow *self, const HvQueue *queue, int32_t entry_points,
                        const HvProductionProgress *progress);
