/* A study's row in the Studies panel.
 *
 * Signal "ticked": its tick was set or cleared. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/workbench.h"

#define HV_TYPE_STUDY_ROW (hv_study_row_get_type ())
G_DECLARE_FINAL_TYPE (HvStudyRow, hv_study_row, HV, STUDY_ROW, GtkListBoxRow)

/* The menu's actions work on the current study, which opening it makes this one. */
GtkWidget *hv_study_row_new (HvWorkbench *workbench, HvStudyItem *item, GMenuModel *menu);

HvStudyItem *hv_study_row_get_item (HvStudyRow *self);

/* Only a batch that has runs can be. */
gboolean hv_study_row_is_ticked (HvStudyRow *self);
