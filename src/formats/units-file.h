/* The unit table: data/units.json, or the same object within another file. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"

#define HV_UNITS_FORMAT "halden-units"

/* Every statistic of every type must be there. */
void hv_units_read (HvJson *object, HvUnitTable *table);
void hv_units_write (HvJsonWriter *writer, const char *name, const HvUnitTable *table);

gboolean hv_units_parse (GBytes *bytes, const char *source, HvUnitTable *table, GError **error);
