/* The file of a dice battle, NAME.odds.json. What it reads has no faults. */
#pragma once

#include "formats/odds-document.h"

#include <gio/gio.h>

#define HV_ODDS_FORMAT "halden-odds"
#define HV_ODDS_SUFFIX ".odds.json"

/* `source` names it in errors. A ruleset's path is taken from `folder`, or if that is NULL from the
 * working folder; so this may block. */
HvOddsDocument *hv_odds_parse (GBytes *bytes, const char *source, GFile *folder, GError **error);

/* It embeds any ruleset that is not shipped. */
char *hv_odds_to_json (const HvOddsDocument *document);

/* Only what bears on the odds, with no name or seed, on one line. */
char *hv_odds_to_bare_json (const HvOddsDocument *document);

/* These block. A battle with no name takes its file's, and one with faults is not saved. */
HvOddsDocument *hv_odds_load (GFile *file, GCancellable *cancellable, GError **error);
gboolean hv_odds_save (const HvOddsDocument *document, GFile *file, GError **error);

/* The same in a GTask, whose source object is the file. */
void hv_odds_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);
HvOddsDocument *hv_odds_load_finish (GAsyncResult *result, GError **error);
void hv_odds_save_async (HvOddsDocument *document, GFile *file, GAsyncReadyCallback callback,
                         gpointer user_data);
gboolean hv_odds_save_finish (GAsyncResult *result, GError **error);
