/* One parameter in the editor: its name, a field for each side, and a way back to its default. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/draft.h"

#define HV_TYPE_KEY_ROW (hv_key_row_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyRow, hv_key_row, HV, KEY_ROW, GtkBox)

/* `key` is a general one or the attacker's. The fields join `columns`, to line up. */
HvKeyRow *hv_key_row_new (HvDraft *draft, HvKey key, GtkSizeGroup *columns);

/* Turns the row of a statistic to another type of unit, which must have that statistic. */
void hv_key_row_set_unit_type (HvKeyRow *self, HvUnitType type);

HvKey hv_key_row_get_key (HvKeyRow *self);

/* Whether every word of the query starts a word of its name, help, topic or keys. */
gboolean hv_key_row_matches (HvKeyRow *self, const char *query);
gboolean hv_key_row_is_changed (HvKeyRow *self);
