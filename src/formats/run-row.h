/* One run's results, as a row of CSV or as JSON, with the same names in both. */
#pragma once

#include "engine/metrics.h"
#include "formats/csv.h"
#include "formats/json-writer.h"

#define HV_HASH_TEXT_SIZE 17

typedef struct
{
  gsize run;
  int32_t seed;
  const HvMetrics *metrics;
} HvRunRow;

/* Neither ends the row, so that a study can add columns of its own. */
void hv_run_row_put_header (HvCsv *csv);
void hv_run_row_put (const HvRunRow *row, HvCsv *csv);

char *hv_run_row_to_json (const HvRunRow *row);
void hv_json_put_metric (HvJsonWriter *writer, const char *name, int metric, int64_t value);

/* Writes sixteen hexadecimal digits, and returns `text`. */
const char *hv_hash_format (uint64_t hash, char text[HV_HASH_TEXT_SIZE]);
gboolean hv_hash_parse (const char *text, uint64_t *hash);

/* A metric's value as a file holds it: a number, or else text, which is NULL for "never". */
typedef struct
{
  gboolean is_number;
  int decimals;
  const char *text;
} HvRunCell;

/* One for each metric. */
const HvMetricInfo *hv_run_row_get_columns (void);

/* `hash` is room for its text. */
HvRunCell hv_run_cell_make (const HvMetricInfo *column, int64_t value,
                            char hash[HV_HASH_TEXT_SIZE]);
