/* One key of a sweep and the values that it takes: a range or a list of numbers, or some choices.
 *
 * Signals: "edited"; "remove", which asks its owner to do so. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"
#include "study/axis.h"

#define HV_TYPE_AXIS_ROW (hv_axis_row_get_type ())
G_DECLARE_FINAL_TYPE (HvAxisRow, hv_axis_row, HV, AXIS_ROW, GtkBox)

HvAxisRow *hv_axis_row_new (HvSession *session, const HvAxis *axis);

/* While there is a fault, the axis is the last that had none. */
const HvAxis *hv_axis_row_get_axis (HvAxisRow *self);
const char *hv_axis_row_get_fault (HvAxisRow *self);

/* Says beneath it which values the design will take from it, unless it has a fault to show. */
void hv_axis_row_show_settled (HvAxisRow *self, const HvAxis *settled);
