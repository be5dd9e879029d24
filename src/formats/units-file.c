#include "formats/units-file.h"

#define VERSION 1

static void
read_stats (HvJson *object, HvUnitType type, HvUnitStats *stats)
{
  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    {
      HvKeyInfo info = hv_stat_info (stat);
      int32_t value = 0;

      if (hv_stat_applies (type, stat))
        hv_json_value (hv_json_required (object, info.name), &info, &value);
      hv_stats_set (stats, stat, value);
    }
}

void
hv_units_read (HvJson *object, HvUnitTable *table)
{
  if (!hv_json_check_format (object, HV_UNITS_FORMAT, VERSION))
    return;

  HvJson *units = hv_json_required (object, "units");

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      const char *name = hv_unit_types[type].name.key;

      /* A table may be older than engineers, and then leaves theirs as they are. */
      if (type != HV_ENGINEER || hv_json_optional (units, name) != NULL)
        read_stats (hv_json_required (units, name), type, &table->types[type]);
    }
}

void
hv_units_write (HvJsonWriter *writer, const char *name, const HvUnitTable *table)
{
  hv_json_begin_object (writer, name, HV_JSON_TALL);
  hv_json_put_string (writer, "format", HV_UNITS_FORMAT);
  hv_json_put_integer (writer, "version", VERSION);
  hv_json_begin_object (writer, "units", HV_JSON_TALL);
  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      hv_json_begin_object (writer, hv_unit_types[type].name.key, HV_JSON_TALL);
      for (int stat = 0; stat < HV_STAT_COUNT; stat++)
        {
          HvKeyInfo info = hv_stat_info (stat);

          if (hv_stat_applies (type, stat))
            hv_json_put_decimal (writer, info.name, hv_stats_get (&table->types[type], stat),
                                 info.decimals);
        }
      hv_json_end (writer);
    }
  hv_json_end (writer);
  hv_json_end (writer);
}

gboolean
hv_units_parse (GBytes *bytes, const char *source, HvUnitTable *table, GError **error)
{
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJson) root = hv_json_parse (bytes, faults);

  hv_units_read (root, table);
  hv_json_refuse_unknown (root);
  return hv_faults_check (faults, error);
}
