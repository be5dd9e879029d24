/* The controls of a reading's view (its metrics and filter), and the buttons for its exemplars.
 *
 * Signal "exemplar" (guint arm, int which): the reader asks for that HvExemplar run. */
#pragma once

#include <adwaita.h>

#include "app/model/reading.h"

#define HV_TYPE_VIEW_BAR (hv_view_bar_get_type ())
G_DECLARE_FINAL_TYPE (HvViewBar, hv_view_bar, HV, VIEW_BAR, AdwBin)

GtkWidget *hv_view_bar_new (HvReading *reading);
