/* Every parameter and unit statistic of a draft, grouped by topic. It derives from the key table.
 */
#pragma once

#include <gtk/gtk.h>

#include "app/model/draft.h"

#define HV_TYPE_KEY_LIST (hv_key_list_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyList, hv_key_list, HV, KEY_LIST, GtkBox)

/* With `b`, it shows both drafts, and a change is a difference between them. */
HvKeyList *hv_key_list_new (HvDraft *draft, HvDraft *b);

/* Returns how many rows are left. A query that names a type of unit turns the statistics to it. */
int hv_key_list_filter (HvKeyList *self, const char *query, gboolean only_changed);
