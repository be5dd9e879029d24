/* A side's queue in a draft: a row for each entry, of which one can be open for editing. */
#pragma once

#include <gtk/gtk.h>

#include "app/production/progress.h"

#define HV_TYPE_QUEUE_VIEW (hv_queue_view_get_type ())
G_DECLARE_FINAL_TYPE (HvQueueView, hv_queue_view, HV, QUEUE_VIEW, GtkBox)

HvQueueView *hv_queue_view_new (HvDraft *draft, HvSession *session, HvSide side);

/* Call it whenever the draft or the moment changes. */
void hv_queue_view_show (HvQueueView *self, const HvProductionProgress *progress);
