/* One run's results, as a row of CSV or as JSON, with the same names in both. */
#pragma once

#include "engine/metrics.h"
#include "formats/csv.h"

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

/* Writes sixteen hexadecimal digits, and returns `text`. */
const char *hv_hash_format (uint64_t hash, char text[HV_HASH_TEXT_SIZE]);
