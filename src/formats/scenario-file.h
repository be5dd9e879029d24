/* NAME.scenario.json. help/reference/files.md describes the format. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"
#include "study/scenario.h"

#include <gio/gio.h>

#define HV_SCENARIO_FORMAT "halden-scenario"
#define HV_SCENARIO_SUFFIX ".scenario.json"

/* Errors begin with `source`, the name of where the bytes came from. */
HvScenario *hv_scenario_parse (GBytes *bytes, const char *source, GError **error);

/* Writes every parameter, so that a later change of a default cannot change the scenario. */
char *hv_scenario_to_json (const HvScenario *scenario);

/* For one within another file. Writing it whole spells out even a shipped map and unit table.
 * Reading takes the root of a tree, and gives NULL if the file has any fault. */
void hv_scenario_write_whole (HvJsonWriter *writer, const char *name, const HvScenario *scenario);
HvScenario *hv_scenario_read (HvJson *root);

/* A whole map, or the ID of a shipped one. NULL for an unknown ID. */
HvSharedMap *hv_scenario_read_map (HvJson *value);

/* A scenario that gives no name takes its file's. */
HvScenario *hv_scenario_load (GFile *file, GCancellable *cancellable, GError **error);
void hv_scenario_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
HvScenario *hv_scenario_load_finish (GAsyncResult *result, GError **error);

/* Atomic: on failure, any old file is as it was. */
gboolean hv_scenario_save (const HvScenario *scenario, GFile *file, GError **error);
void hv_scenario_save_async (HvScenario *scenario, GFile *file, GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean hv_scenario_save_finish (GAsyncResult *result, GError **error);
