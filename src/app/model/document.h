/* Where a session's scenario came from and whether it has changed since: opening and saving.
 *
 * Signal "changed": the file, the name or the modified state may differ.
 * Signal "saved": the scenario as it stands is now in its file.
 * Signal "replaced": another scenario was opened.
 * Signal "set-aside": after that, if it took the place of unsaved changes. */
#pragma once

#include <gio/gio.h>

#include "app/model/draft.h"

#define HV_TYPE_DOCUMENT (hv_document_get_type ())
G_DECLARE_FINAL_TYPE (HvDocument, hv_document, HV, DOCUMENT, GObject)

HvDocument *hv_document_new (HvSession *session);

/* From now on an opening discards the draft's edits, and counts them as unsaved changes. */
void hv_document_set_draft (HvDocument *self, HvDraft *draft);

/* NULL for a shipped scenario. */
GFile *hv_document_get_file (HvDocument *self);
gboolean hv_document_is_modified (HvDocument *self);

void hv_document_open_scenario (HvDocument *self, HvScenario *scenario);

/* For a caller that keeps the present scenario itself, so that no way back is needed. `file` may
 * be NULL. */
void hv_document_exchange (HvDocument *self, HvScenario *scenario, GFile *file,
                           gboolean is_modified);

/* For when the scenario has given up a map that only its file holds: if the file's map is not the
 * scenario's, the next save asks where to go. */
void hv_document_leave_file_with_other_map (HvDocument *self);

/* On failure nothing changes. A later opening cancels an earlier one. */
void hv_document_open_async (HvDocument *self, GFile *file, GAsyncReadyCallback callback,
                             gpointer user_data);

/* Saving to another file also names the scenario after it. */
void hv_document_save_async (HvDocument *self, GFile *file, GAsyncReadyCallback callback,
                             gpointer user_data);
HvScenario *hv_document_name_after (HvScenario *scenario, GFile *file);

/* Finishes either. */
gboolean hv_document_finish (GAsyncResult *result, GError **error);

/* Whether an opening replaced changes that were never saved, and the way back to the latest. */
gboolean hv_document_can_go_back (HvDocument *self);
void hv_document_go_back (HvDocument *self);

/* The scenario is kept whole, so unsaved changes survive a restart. */
void hv_document_store (HvDocument *self, GSettings *settings);
void hv_document_restore (HvDocument *self, GSettings *settings);

/* A scenario from its text in the settings, and a file from its URI; or NULL. */
HvScenario *hv_document_parse_stored (const char *json);
GFile *hv_document_parse_stored_uri (const char *uri);
