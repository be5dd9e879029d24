/* One parameter in the editor: its name, a field for each side, and a way back to its default. With
 * two scenarios, each side has a line of A's field and B's. */
#pragma once

#include "app/editor/group.h"

#define HV_TYPE_KEY_ROW (hv_key_row_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyRow, hv_key_row, HV, KEY_ROW, GtkBox)

/* `key` is a general one or the attacker's. */
HvKeyRow *hv_key_row_new (const HvEditorSubject *subject, HvKey key);

/* Turns the row of a statistic to another type of unit, which must have that statistic. */
void hv_key_row_set_unit_type (HvKeyRow *self, HvUnitType type);

HvKey hv_key_row_get_key (HvKeyRow *self);

/* Whether every word of the query starts a word of its name, help, topic or keys. */
gboolean hv_key_row_matches (HvKeyRow *self, const char *query);

/* A key is changed if it is not at its default, or, where there is a `b`, if that differs. */
gboolean hv_key_is_changed (HvDraft *draft, HvDraft *b, HvKey key);
gboolean hv_key_row_is_changed (HvKeyRow *self);
