/* How B's map differs from A's, a row for each difference. It is hidden while it has none to show.
 */
#pragma once

#include <gtk/gtk.h>

#include "study/scenario.h"

#define HV_TYPE_MAP_LIST (hv_map_list_get_type ())
G_DECLARE_FINAL_TYPE (HvMapList, hv_map_list, HV, MAP_LIST, GtkBox)

HvMapList *hv_map_list_new (void);
void hv_map_list_show (HvMapList *self, HvScenario *a, HvScenario *b);

/* Keeps the rows that match a search, and returns how many those are. */
int hv_map_list_filter (HvMapList *self, const char *query);
