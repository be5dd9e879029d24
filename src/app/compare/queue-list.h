/* The production queues in which A and B differ, with buttons that copy one across. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/draft.h"

#define HV_TYPE_QUEUE_LIST (hv_queue_list_get_type ())
G_DECLARE_FINAL_TYPE (HvQueueList, hv_queue_list, HV, QUEUE_LIST, GtkBox)

HvQueueList *hv_queue_list_new (HvDraft *a, HvDraft *b);

/* Shows the queues that differ and match the query, and returns how many. */
int hv_queue_list_filter (HvQueueList *self, const char *query);
