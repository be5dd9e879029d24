#include "formats/run-row.h"

#include "formats/decimal.h"

#include <inttypes.h>
#include <pthread.h>

/* Kept, since a large batch would ask for them millions of times. */
static HvMetricInfo columns[HV_METRIC_COUNT];

static void
describe_columns (void)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    columns[metric] = hv_metric_info (metric);
}

const HvMetricInfo *
hv_run_row_get_columns (void)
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

gboolean
hv_hash_parse (const char *text, uint64_t *hash)
{
  *hash = 0;
  for (int i = 0; i < HV_HASH_TEXT_SIZE - 1; i++)
    {
      if (!g_ascii_isxdigit (text[i]))
        return FALSE;
      *hash = *hash << 4 | g_ascii_xdigit_value (text[i]);
    }
  return text[HV_HASH_TEXT_SIZE - 1] == '\0';
}

HvRunCell
hv_run_cell_make (const HvMetricInfo *column, int64_t value, char hash[HV_HASH_TEXT_SIZE])
{
  if (column->kind == HV_METRIC_KIND_HASH)
    return (HvRunCell){ .text = hv_hash_format ((uint64_t) value, hash) };
  if (value == HV_NEVER)
    return (HvRunCell){ .text = NULL };
  if (column->kind == HV_METRIC_KIND_CHOICE)
    return (HvRunCell){ .text = column->choices[value].key };
  return (HvRunCell){ .is_number = TRUE,
                      .decimals = column->kind == HV_METRIC_KIND_DECIMAL ? HV_MILLI_DECIMALS : 0 };
}

void
hv_run_row_put_header (HvCsv *csv)
{
  hv_csv_put_text (csv, "run");
  hv_csv_put_text (csv, "seed");
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    hv_csv_put_text (csv, hv_run_row_get_columns ()[metric].key);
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
      HvRunCell cell = hv_run_cell_make (&hv_run_row_get_columns ()[metric], value, hash);

      if (cell.is_number)
        hv_csv_put_decimal (csv, value, cell.decimals);
      else
        hv_csv_put_text (csv, cell.text);
    }
}

void
hv_json_put_metric (HvJsonWriter *writer, const char *name, int metric, int64_t value)
{
  char hash[HV_HASH_TEXT_SIZE];
  HvRunCell cell = hv_run_cell_make (&hv_run_row_get_columns ()[metric], value, hash);

  if (cell.is_number)
    hv_json_put_decimal (writer, name, value, cell.decimals);
  else
    hv_json_put_string (writer, name, cell.text);
}

char *
hv_run_row_to_json (const HvRunRow *row)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_integer (writer, "run", (int64_t) row->run);
  hv_json_put_integer (writer, "seed", row->seed);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    hv_json_put_metric (writer, hv_run_row_get_columns ()[metric].key, metric,
                        row->metrics->values[metric]);
  hv_json_put_string (writer, "engine_version", HV_ENGINE_VERSION);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
