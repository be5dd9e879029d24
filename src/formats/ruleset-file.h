/* The file of a dice battle's rules, NAME.ruleset.json. Free a ruleset with g_free (). The shipped
 * ones are in shipped.h. */
#pragma once

#include "formats/json-tree.h"
#include "formats/json-writer.h"
#include "odds/ruleset.h"

#define HV_RULESET_FORMAT "halden-ruleset"
#define HV_RULESET_SUFFIX ".ruleset.json"
#define HV_RULESET_VERSION 1

/* A ruleset within a larger file, whose reader refuses unknown members. NULL if it has faults. */
HvOddsRuleset *hv_ruleset_read (HvJson *object);
void hv_ruleset_write (HvJsonWriter *writer, const char *name, const HvOddsRuleset *rules);

HvOddsRuleset *hv_ruleset_parse (GBytes *bytes, const char *source, GError **error);
char *hv_ruleset_to_json (const HvOddsRuleset *rules);

/* Blocks. */
HvOddsRuleset *hv_ruleset_load (GFile *file, GCancellable *cancellable, GError **error);

/* In a GTask, whose source object is the file. */
void hv_ruleset_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data);
HvOddsRuleset *hv_ruleset_load_finish (GAsyncResult *result, GError **error);
