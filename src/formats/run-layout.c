#include "config.h"

#include "formats/run-layout.h"

#include "formats/json-read.h"
#include "formats/run-row.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

const char *
hv_study_field_key (int field)
{
  static const char *const leading[HV_FIELD_METRICS] = { "arm", "run", "seed" };

  if (field < HV_FIELD_METRICS)
    return leading[field];
  return field < HV_FIELD_DETAILS ? hv_run_row_get_columns ()[field - HV_FIELD_METRICS].key
                                  : hv_run_detail_key (field - HV_FIELD_DETAILS);
}

static gboolean
is_required (int field)
{
  int metric = field - HV_FIELD_METRICS;

  return field < HV_FIELD_METRICS || field >= HV_FIELD_DETAILS || metric == HV_METRIC_winner
         || metric == HV_METRIC_end_reason || metric == HV_METRIC_hash;
}

static HvRunColumn
describe_column (const char *name)
{
  HvRunColumn column = { .field = HV_NONE };

  for (int field = 0; field < HV_FIELD_COUNT && name != NULL; field++)
    if (hv_words_match (name, hv_study_field_key (field)))
      column = (HvRunColumn){ .field = field,
                              .key = hv_study_field_key (field),
                              .is_required = is_required (field) };
  if (column.field >= HV_FIELD_METRICS && column.field < HV_FIELD_DETAILS)
    {
      column.metric = &hv_run_row_get_columns ()[column.field - HV_FIELD_METRICS];
      column.max = g_str_equal (column.metric->unit, "%") ? 100 * HV_MILLI : INT32_MAX;
    }
  return column;
}

static void
read_columns (HvRunLayout *self, HvJson *list, gboolean allows_unknown)
{
  gboolean is_given[HV_FIELD_COUNT] = { FALSE };

  self->column_count = hv_json_list (list, 1, HV_MAX_RUN_COLUMNS);
  for (guint i = 0; i < self->column_count; i++)
    {
      HvJson *item = &list->items[i];
      HvRunColumn *column = &self->columns[i];

      *column = describe_column (hv_json_text (item, HV_KEY_NAME_SIZE));
      if (column->field == HV_NONE ? !allows_unknown : is_given[column->field])
        hv_json_refuse (item, _ ("a column that this Halden knows, given once"));
      else if (column->field != HV_NONE)
        is_given[column->field] = TRUE;
    }
  for (int field = 0; field < HV_FIELD_COUNT && self->column_count > 0; field++)
    if (is_required (field) && !is_given[field])
      hv_faults_add (list->faults, list->line, _ ("the column %s is missing"),
                     hv_study_field_key (field));
}

HvRunLayout *
hv_run_layout_read (HvJson *root, gboolean allows_unknown)
{
  HvRunLayout *self = g_new0 (HvRunLayout, 1);
  HvJson *types = hv_json_required (root, "unit_types");

  read_columns (self, hv_json_required (root, "columns"), allows_unknown);
  self->type_count = hv_json_list (types, 1, HV_MAX_RUN_TYPES);
  for (guint i = 0; i < self->type_count; i++)
    {
      const char *name = hv_json_text (&types->items[i], HV_KEY_NAME_SIZE);

      self->types[i] = HV_NONE;
      for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
        if (name != NULL && hv_words_match (name, hv_unit_types[type].name.key))
          self->types[i] = type;
    }
  return self;
}
