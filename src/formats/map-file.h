/* NAME.map.json, or the same object within another file. help/reference/files.md describes it. */
#pragma once

#include "formats/decimal.h"
#include "formats/json-read.h"
#include "formats/json-writer.h"
#include "study/shared-map.h"

#define HV_MAP_FORMAT "halden-map"
#define HV_MAP_VERSION 1
#define HV_MAP_SUFFIX ".map.json"

/* Four decimals tell every fixed-point length from its neighbours. */
#define HV_LENGTH_DECIMALS 4
#define HV_HEIGHT_DECIMALS 2

/* Unless faults were added, hv_map_new () accepts the result. Free it with g_free (). */
HvMapSpec *hv_map_spec_read_as_written (HvJson *object);

/* The same for a map within another file. A copy of a shipped map that makes no mention of forts
 * takes that map's, so that a study saved without them is still known to be of the shipped map. */
HvMapSpec *hv_map_spec_read (HvJson *object);
void hv_map_spec_write (HvJsonWriter *writer, const char *name, const HvMapSpec *spec);

/* Errors begin with `source`, the name of where the bytes came from. A map that is read need not be
 * playable. */
HvSharedMap *hv_map_parse (GBytes *bytes, const char *source, GError **error);
char *hv_map_to_json (const HvSharedMap *map);

/* A map without a name takes the file's. */
HvSharedMap *hv_map_load (GFile *file, GCancellable *cancellable, GError **error);
void hv_map_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data);
HvSharedMap *hv_map_load_finish (GAsyncResult *result, GError **error);

/* Atomic: on failure, any old file is as it was. */
void hv_map_save_async (HvSharedMap *map, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data);
gboolean hv_map_save_finish (GAsyncResult *result, GError **error);

/* The nearest fixed-point length to one with HV_LENGTH_DECIMALS. */
static inline int32_t
hv_length_from_decimal (int64_t decimal)
{
  const int64_t one = 10000;

  return (int32_t) ((decimal * HV_MAP_UNIT + (decimal < 0 ? -one : one) / 2) / one);
}
