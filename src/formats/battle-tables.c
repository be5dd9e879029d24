#include "formats/battle-tables.h"

#include "engine/inspect.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/forts/inspect.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/production/inspect.h"
#include "engine/options/troops/inspect.h"
#include "formats/decimal.h"
#include "formats/event-log.h"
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
const HvBattleTable hv_hash_table = { hash_columns, NULL, put_hash };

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
const HvBattleTable hv_series_table = { series_columns, NULL, put_sample };

static void
put_load (HvCsv *csv, int32_t load_pct)
{
  if (load_pct == HV_NONE)
    hv_csv_put_text (csv, NULL);
  else
    put_milli (csv, load_pct);
}

static void
put_count (HvCsv *csv, int32_t count)
{
  if (count == HV_NONE)
    hv_csv_put_text (csv, NULL);
  else
    hv_csv_put_decimal (csv, count, 0);
}

static void
put_duty (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvDuty duty = hv_assignment_report (setup, world, slot).duty;

  hv_csv_put_text (csv, duty != HV_DUTY_NONE ? hv_duty_names[duty].key : NULL);
}

static void
put_region (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvAssignmentReport report = hv_assignment_report (setup, world, slot);
  g_autofree char *name =
      report.duty != HV_DUTY_NONE ? hv_region_name (setup, report.region) : NULL;

  hv_csv_put_text (csv, name);
}

static void
put_plan (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvAssignmentReport report = hv_assignment_report (setup, world, slot);

  hv_csv_put_text (csv, report.duty == HV_DUTY_FIGHT ? hv_plan_names[report.plan].key : NULL);
}

static void
put_dug_in (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvAssignmentReport report = hv_assignment_report (setup, world, slot);

  put_load (csv, report.duty != HV_DUTY_NONE ? report.dug_in_pct : HV_NONE);
}

static void
put_in_command (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvCommandReport report = hv_command_report (setup, world, slot);

  put_count (csv, report.applies ? report.is_in_command : HV_NONE);
}

static void
put_fatigue (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvFatigueReport report = hv_fatigue_report (setup, world, slot);

  put_load (csv, report.applies ? report.fatigue_pct : HV_NONE);
}

static void
put_supporter (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  int32_t supporter = hv_support_report (setup, world, slot).supporter;
  char name[HV_UNIT_NAME_SIZE];

  hv_csv_put_text (csv,
                   supporter != HV_NONE ? hv_unit_name (&world->units[supporter], name) : NULL);
}

static void
put_fort (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  int32_t fort = hv_fort_held_by (setup, world, slot);
  g_autofree char *name = fort != HV_NONE ? hv_fort_name (fort) : NULL;

  hv_csv_put_text (csv, name);
}

static void
put_position (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  int32_t position = hv_posting_report (setup, world, slot).holds;

  put_count (csv, position != HV_NONE ? position + 1 : HV_NONE);
}

static void
put_health_replaced (HvCsv *csv, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  put_milli (csv, hv_intake_report (setup, world, slot).restored);
}

static const HvRuleColumn rule_columns[] = {
  { "duty", HV_OPTION_COMMANDER, put_duty },
  { "region", HV_OPTION_COMMANDER, put_region },
  { "plan", HV_OPTION_COMMANDER, put_plan },
  { "dug_in_pct", HV_OPTION_COMMANDER, put_dug_in },
  { "in_command", HV_OPTION_COMMAND_RANGE, put_in_command },
  { "fatigue_pct", HV_OPTION_FATIGUE, put_fatigue },
  { "supporter", HV_OPTION_COMBINED_ARMS, put_supporter },
  { "fort", HV_OPTION_FORTS, put_fort },
  { "position", HV_OPTION_FALLBACK, put_position },
  { "health_replaced", HV_OPTION_PRODUCTION, put_health_replaced },
  { NULL },
};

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
  for (const HvRuleColumn *column = rule_columns; column->name != NULL; column++)
    if (hv_world_has_option (world, column->option))
      column->put (csv, setup, world, slot);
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
const HvBattleTable hv_trace_table = { trace_columns, rule_columns, put_units };

void
hv_battle_table_put_header (const HvBattleTable *table, HvCsv *csv, const HvWorld *world)
{
  for (const char *const *column = table->columns; *column != NULL; column++)
    hv_csv_put_text (csv, *column);
  for (const HvRuleColumn *column = table->rule_columns; column != NULL && column->name != NULL;
       column++)
    if (hv_world_has_option (world, column->option))
      hv_csv_put_text (csv, column->name);
  hv_csv_end_row (csv);
}
