#include "formats/battle-tables.h"

#include "engine/inspect.h"
#include "formats/decimal.h"
#include "formats/run-row.h"
#include "formats/scales.h"

static void
put_milli (HvCsv *csv, int64_t value)
{
  hv_csv_put_decimal (csv, value, HV_MILLI_DECIMALS);
}

static void
put_moment (HvCsv *csv, const HvWorld *world)
{
  hv_csv_put_decimal (csv, world->step, 0);
  put_milli (csv, hv_steps_to_milliseconds (world->step));
}

static void
put_hash (HvCsv *csv, G_GNUC_UNUSED const HvSetup *setup, const HvWorld *world)
{
  char text[HV_HASH_TEXT_SIZE];

  hv_csv_put_decimal (csv, world->step, 0);
  hv_csv_put_text (csv, hv_hash_format (hv_world_hash (world), text));
  hv_csv_end_row (csv);
}

static const char *const hash_columns[] = { "step", "hash", NULL };
const HvBattleTable hv_hash_table = { hash_columns, put_hash };

static void
put_sample (HvCsv *csv, const HvSetup *setup, const HvWorld *world)
{
  HvSample sample = hv_sample_take (setup, world);

  put_moment (csv, world);
  put_milli (csv, sample.capture_pct);
  put_milli (csv, sample.daylight);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      put_milli (csv, sample.sides[side].strength_pct);
      put_milli (csv, sample.sides[side].ammo_pct);
      put_milli (csv, sample.sides[side].depot_sp);
      put_milli (csv, sample.sides[side].forward_sp);
    }
  hv_csv_end_row (csv);
}

static const char *const series_columns[] = {
  "step",
  "time_s",
  "capture_pct",
  "daylight",
  "attacker_strength_pct",
  "attacker_ammo_pct",
  "attacker_depot_sp",
  "attacker_forward_sp",
  "defender_strength_pct",
  "defender_ammo_pct",
  "defender_depot_sp",
  "defender_forward_sp",
  NULL,
};
const HvBattleTable hv_series_table = { series_columns, put_sample };

static void
put_load (HvCsv *csv, int32_t load_pct)
{
  if (load_pct == HV_NONE)
    hv_csv_put_text (csv, NULL);
  else
    put_milli (csv, load_pct);
}

static void
put_unit (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvUnit *unit = &world->units[slot];
  HvUnitReport report = hv_unit_report (setup, world, slot);
  char name[HV_UNIT_NAME_SIZE];

  put_moment (csv, world);
  hv_csv_put_text (csv, hv_unit_name (unit, name));
  hv_csv_put_text (csv, hv_side_names[unit->side].key);
  hv_csv_put_text (csv, hv_unit_types[unit->type].name.key);
  put_milli (csv, hv_length_to_milli (unit->at.x));
  put_milli (csv, hv_length_to_milli (unit->at.y));
  put_milli (csv, hv_angle_to_compass (unit->heading));
  put_milli (csv, report.health_pct);
  put_milli (csv, report.suppression_pct);
  put_milli (csv, report.cohesion_pct);
  put_load (csv, report.ammo_pct);
  put_load (csv, report.fuel_pct);
  hv_csv_put_text (csv, hv_status_names[report.status].key);
  hv_csv_end_row (csv);
}

static void
put_units (HvCsv *csv, const HvSetup *setup, const HvWorld *world)
{
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    if (world->units[slot].life == HV_ALIVE || world->units[slot].life == HV_DESTROYED)
      put_unit (csv, setup, world, slot);
}

static const char *const trace_columns[] = {
  "step",       "time_s",      "id",       "side",     "type", "x",      "y",  "heading_deg",
  "health_pct", "suppression", "cohesion", "ammo_pct", "fuel", "status", NULL,
};
const HvBattleTable hv_trace_table = { trace_columns, put_units };

void
hv_battle_table_put_header (const HvBattleTable *table, HvCsv *csv)
{
  for (const char *const *column = table->columns; *column != NULL; column++)
    hv_csv_put_text (csv, *column);
  hv_csv_end_row (csv);
}
