/* The pairs of a twin's present list, as a GListModel of GtkStringObject. Each is worded when it
 * is asked for, so a long list costs nothing. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/twin.h"

#define HV_TYPE_PAIR_LIST (hv_pair_list_get_type ())
G_DECLARE_FINAL_TYPE (HvPairList, hv_pair_list, HV, PAIR_LIST, GObject)

HvPairList *hv_pair_list_new (HvTwin *twin);

/* Follows the twin to another study or list. */
void hv_pair_list_update (HvPairList *self);
