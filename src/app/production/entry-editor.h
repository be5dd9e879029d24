/* The fields and buttons for one entry of a draft's queue.
 *
 * Signal "turned": it is now about another entry, or none. */
#pragma once

#include <gtk/gtk.h>

#include "app/production/progress.h"

#define HV_TYPE_ENTRY_EDITOR (hv_entry_editor_get_type ())
G_DECLARE_FINAL_TYPE (HvEntryEditor, hv_entry_editor, HV, ENTRY_EDITOR, GtkBox)

HvEntryEditor *hv_entry_editor_new (HvDraft *draft, HvSession *session, HvSide side);

/* It is hidden while this is HV_NONE. It follows an entry that it moves. */
int32_t hv_entry_editor_get_index (HvEntryEditor *self);
void hv_entry_editor_set_index (HvEntryEditor *self, int32_t index);

void hv_entry_editor_show (HvEntryEditor *self, const HvProductionProgress *progress);
