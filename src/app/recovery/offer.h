/* The list of what can be restored after a crash, and of what cannot. */
#pragma once

#include <gtk/gtk.h>

/* `pieces` are HvWorkPiece, and `faults` are messages. */
GtkWidget *hv_offer_list_new (const GPtrArray *pieces, const GPtrArray *faults);
