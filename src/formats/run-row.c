#include "formats/run-row.h"

#include "formats/decimal.h"
#include "formats/json-writer.h"

#include <inttypes.h>
#include <pthread.h>

/* A metric's value as a file holds it: a number, or else text, which is NULL for "never". */
typedef struct
{
  gboolean is_number;
  int decimals;
  const char *text;
} Cell;

/* Kept, since a large batch would ask for them millions of times. */
static HvMetricInfo columns[HV_METRIC_COUNT];

static void
describe_columns (void)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    columns[metric] = hv_metric_info (metric);
}

static const HvMetricInfo *
get_columns (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, describe_columns);
  return columns;
}

const char *
hv_hash_format (uint64_t hash, char text[HV_HASH_TEXT_SIZE])
{
  g_snprintf (text, HV_HASH_TEXT_SIZE, "%016" PRIx64, hash);
  return text;
}

static Cell
make_cell (const HvMetricInfo *column, int64_t value, char hash[HV_HASH_TEXT_SIZE])
{
  if (column->kind == HV_METRIC_KIND_HASH)
    return (Cell){ .text = hv_hash_format ((uint64_t) value, hash) };
  if (value == HV_NEVER)
    return (Cell){ .text = NULL };
  if (column->kind == HV_METRIC_KIND_CHOICE)
    return (Cell){ .text = column->choices[value].key };
  return (Cell){ .is_number = TRUE,
                 .decimals = column->kind == HV_METRIC_KIND_DECIMAL ? HV_MILLI_DECIMALS : 0 };
}

void
hv_run_row_put_header (HvCsv *csv)
{
  hv_csv_put_text (csv, "run");
  hv_csv_put_text (csv, "seed");
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    hv_csv_put_text (csv, get_columns ()[metric].key);
}

void
hv_run_row_put (const HvRunRow *row, HvCsv *csv)
{
  hv_csv_put_decimal (csv, (int64_t) row->run, 0);
  hv_csv_put_decimal (csv, row->seed, 0);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    {
      char hash[HV_HASH_TEXT_SIZE];
      int64_t value = row->metrics->values[metric];
      Cell cell = make_cell (&get_columns ()[metric], value, hash);

      if (cell.is_number)
        hv_csv_put_decimal (csv, value, cell.decimals);
      else
        hv_csv_put_text (csv, cell.text);
    }
}

char *
hv_run_row_to_json (const HvRunRow *row)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_integer (writer, "run", (int64_t) row->run);
  hv_json_put_integer (writer, "seed", row->seed);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    {
      const HvMetricInfo *column = &get_columns ()[metric];
      char hash[HV_HASH_TEXT_SIZE];
      int64_t value = row->metrics->values[metric];
      Cell cell = make_cell (column, value, hash);

      if (cell.is_number)
        hv_json_put_decimal (writer, column->key, value, cell.decimals);
      else
        hv_json_put_string (writer, column->key, cell.text);
    }
  hv_json_put_string (writer, "engine_version", HV_ENGINE_VERSION);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
