/* A sheet that lists a set of runs, to replay one. It slides in at the side of an overlay. */
#pragma once

#include <adwaita.h>

#include "app/model/replay.h"

#define HV_TYPE_RUN_LIST (hv_run_list_get_type ())
G_DECLARE_FINAL_TYPE (HvRunList, hv_run_list, HV, RUN_LIST, AdwBin)

/* Its selection follows the replay. */
GtkWidget *hv_run_list_new (HvReplay *replay);

/* NULL closes it. If it is given the focus, it hands that back on closing. */
void hv_run_list_show (HvRunList *self, HvRunSet *set, gboolean takes_focus);

/* False if it is closed. */
gboolean hv_run_list_take_focus (HvRunList *self);
