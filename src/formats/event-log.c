#include "formats/event-log.h"

#include "engine/inspect.h"
#include "engine/metrics.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/troops/inspect.h"
#include "formats/decimal.h"
#include "formats/json-writer.h"
#include "formats/scales.h"

#define STOCK_DECIMALS 5
G_STATIC_ASSERT (HV_STOCK_PER_SP == 100000);

#define STRENGTH_DECIMALS 1
G_STATIC_ASSERT (HV_STRENGTH_PER_POINT == 10);

static void
put_milli (HvJsonWriter *writer, const char *name, int64_t value)
{
  hv_json_put_decimal (writer, name, value, HV_MILLI_DECIMALS);
}

static void
put_length (HvJsonWriter *writer, const char *name, int64_t length)
{
  put_milli (writer, name, hv_length_to_milli (length));
}

static void
put_stock (HvJsonWriter *writer, HvStock stock)
{
  hv_json_put_decimal (writer, "amount_sp", stock, STOCK_DECIMALS);
}

static void
put_unit (HvJsonWriter *writer, const char *member, const HvWorld *world, int32_t slot)
{
  char name[HV_UNIT_NAME_SIZE];

  if (slot != HV_NONE)
    hv_json_put_string (writer, member, hv_unit_name (&world->units[slot], name));
}

/* Files count from 1, as the window does. */
static void
put_ordinal (HvJsonWriter *writer, const char *member, int32_t index)
{
  if (index != HV_NONE)
    hv_json_put_integer (writer, member, index + 1);
}

static void
put_fort (HvJsonWriter *writer, int32_t number)
{
  g_autofree char *name = number != HV_NONE ? hv_fort_name (number) : NULL;

  if (name != NULL)
    hv_json_put_string (writer, "fort", name);
}

static void
put_roll (HvJsonWriter *writer, const HvShotAudit *shot, const char *outcome)
{
  put_milli (writer, "chance", shot->chance);
  put_milli (writer, "roll", shot->roll);
  hv_json_put_boolean (writer, outcome, shot->is_hit);
}

static void
put_rules_of_shot (HvJsonWriter *writer, const HvShotAudit *shot, const HvWorld *world)
{
  if (hv_world_has_option (world, HV_OPTION_FATIGUE))
    put_milli (writer, "by_fatigue", shot->by_fatigue);
  if (hv_world_has_option (world, HV_OPTION_COMBINED_ARMS))
    {
      put_unit (writer, "supporter", world, shot->supporter);
      put_milli (writer, "base_chance_alone", shot->base_alone);
    }
  if (hv_world_has_option (world, HV_OPTION_FORTS))
    {
      put_milli (writer, "damage_by_own_fort", shot->by_own_fort);
      put_milli (writer, "damage_by_enemy_fort", shot->by_enemy_fort);
    }
}

static void
put_shot (HvJsonWriter *writer, const HvEvent *event, const HvWorld *world)
{
  const HvShotAudit *shot = &event->shot;

  hv_json_put_string (writer, "weapon", hv_weapon_names[event->detail].key);
  put_length (writer, "to_x", event->to.x);
  put_length (writer, "to_y", event->to.y);
  put_length (writer, "range", shot->range);
  put_milli (writer, "base_chance", shot->base);
  put_milli (writer, "by_range", shot->by_range);
  put_milli (writer, "by_suppression", shot->by_suppression);
  put_milli (writer, "by_movement", shot->by_movement);
  put_rules_of_shot (writer, shot, world);
  put_roll (writer, shot, "hit");
}

static void
put_particulars (HvJsonWriter *writer, const HvEvent *event, const HvWorld *world)
{
  switch (event->kind)
    {
    case HV_EVENT_WAVE:
      hv_json_put_integer (writer, "wave", event->detail);
      break;
    case HV_EVENT_WAVES_CANCELLED:
      hv_json_put_integer (writer, "waves", event->detail);
      break;
    case HV_EVENT_ORDER:
      hv_json_put_string (writer, "task", hv_task_names[event->detail].key);
      break;
    case HV_EVENT_SHOT:
      put_shot (writer, event, world);
      break;
    case HV_EVENT_IMPACT:
      hv_json_put_string (writer, "weapon", hv_weapon_names[event->detail].key);
      hv_json_put_integer (writer, "fired_step", event->shot.fired_at);
      hv_json_put_boolean (writer, "hit", event->shot.is_hit);
      put_length (writer, "blast_radius", event->amount);
      break;
    case HV_EVENT_DAMAGE:
      if (event->subject == HV_NONE)
        hv_json_put_integer (writer, "fired_step", event->shot.fired_at);
      put_fort (writer, event->subject);
      put_milli (writer, "cover", event->shot.cover);
      put_milli (writer, "damage", event->amount);
      break;
    case HV_EVENT_BRIDGE_DAMAGED:
      put_milli (writer, "damage", event->amount);
      break;
    case HV_EVENT_WORK_STARTED:
      put_stock (writer, event->amount);
      G_GNUC_FALLTHROUGH;
    case HV_EVENT_WORK_FINISHED:
      hv_json_put_string (writer, "work", hv_work_names[event->detail].key);
      break;
    case HV_EVENT_LOADED:
    case HV_EVENT_UNLOADED:
    case HV_EVENT_RESUPPLIED:
      hv_json_put_string (writer, "store", hv_store_names[event->detail].key);
      G_GNUC_FALLTHROUGH;
    case HV_EVENT_REARMED:
    case HV_EVENT_TRUCK_REPLACED:
      put_stock (writer, event->amount);
      break;
    case HV_EVENT_ENDED:
      hv_json_put_string (writer, "end_reason", hv_end_reason_names[event->detail].key);
      break;
    default:
      break;
    }
}

/* Each of these writes nothing for an event of another rule. */

static void
put_commander (HvJsonWriter *writer, const HvEvent *event, const HvSetup *setup)
{
  if (event->kind != HV_EVENT_PLAN && event->kind != HV_EVENT_ASSIGNED)
    return;

  g_autofree char *region = hv_region_name (setup, event->subject);

  hv_json_put_string (writer, "region", region);
  if (event->kind == HV_EVENT_ASSIGNED)
    {
      hv_json_put_string (writer, "duty", hv_duty_names[event->detail].key);
      return;
    }
  hv_json_put_string (writer, "plan", hv_plan_names[event->detail].key);
  hv_json_put_string (writer, "reason", hv_plan_reason_names[event->amount].key);
  hv_json_put_decimal (writer, "own_strength", event->before, STRENGTH_DECIMALS);
  hv_json_put_decimal (writer, "enemy_strength", event->after, STRENGTH_DECIMALS);
}

static void
put_troops (HvJsonWriter *writer, const HvEvent *event)
{
  switch (event->kind)
    {
    case HV_EVENT_ORDER_DELAYED:
      hv_json_put_string (writer, "task", hv_task_names[event->detail].key);
      put_milli (writer, "delay_s", hv_steps_to_milliseconds ((int32_t) event->amount));
      break;
    case HV_EVENT_TIRED:
    case HV_EVENT_RESTED:
      put_milli (writer, "fatigue_pct", event->after);
      hv_json_put_string (writer, "exertion", hv_exertion_names[event->detail].key);
      break;
    case HV_EVENT_UNPAIRED:
      hv_json_put_string (writer, "cause", hv_parting_names[event->detail].key);
      G_GNUC_FALLTHROUGH;
    case HV_EVENT_PAIRED:
      put_milli (writer, "base_chance_before", event->before);
      put_milli (writer, "base_chance_after", event->after);
      break;
    default:
      break;
    }
}

static void
put_try (HvJsonWriter *writer, const HvEvent *event)
{
  put_fort (writer, event->subject);
  hv_json_put_integer (writer, "level_before", event->before);
  hv_json_put_integer (writer, "level", event->after);
  put_roll (writer, &event->shot, "success");
}

static void
put_forts (HvJsonWriter *writer, const HvEvent *event)
{
  switch (event->kind)
    {
    case HV_EVENT_FORT_WORK:
      put_try (writer, event);
      put_stock (writer, event->amount);
      break;
    case HV_EVENT_FORT_ASSAULT:
      put_try (writer, event);
      put_milli (writer, "health_lost", event->amount);
      break;
    case HV_EVENT_FORT_FIRED:
      put_fort (writer, event->subject);
      hv_json_put_integer (writer, "level", event->after);
      put_length (writer, "to_x", event->to.x);
      put_length (writer, "to_y", event->to.y);
      put_length (writer, "range", event->shot.range);
      put_roll (writer, &event->shot, "hit");
      break;
    default:
      break;
    }
}

static void
put_roads (HvJsonWriter *writer, const HvEvent *event)
{
  if (event->kind == HV_EVENT_ROAD_SEVERED || event->kind == HV_EVENT_ROAD_REOPENED
      || event->kind == HV_EVENT_ROAD_CONGESTED)
    put_ordinal (writer, "road", event->subject);
  if (event->kind == HV_EVENT_ROAD_CONGESTED)
    {
      hv_json_put_integer (writer, "vehicles", event->amount);
      hv_json_put_integer (writer, "capacity", event->after);
    }
}

static void
put_position (HvJsonWriter *writer, int32_t position, const HvSetup *setup, const HvWorld *world)
{
  g_autofree char *region =
      hv_region_name (setup, hv_position_report (setup, world, position).region);

  put_ordinal (writer, "position", position);
  hv_json_put_string (writer, "region", region);
}

static void
put_positions (HvJsonWriter *writer, const HvEvent *event, const HvSetup *setup,
               const HvWorld *world)
{
  switch (event->kind)
    {
    case HV_EVENT_POSITION_BROKEN:
      put_position (writer, event->subject, setup, world);
      hv_json_put_string (writer, "cause", hv_break_cause_names[event->detail].key);
      hv_json_put_integer (writer, "length_severed", event->amount);
      put_ordinal (writer, "fallback_position", event->after);
      break;
    case HV_EVENT_POSITION_PROMOTED:
      put_position (writer, event->subject, setup, world);
      put_ordinal (writer, "broken_position", event->before);
      hv_json_put_integer (writer, "garrison_wanted", event->after);
      hv_json_put_integer (writer, "units_sent", event->amount);
      break;
    case HV_EVENT_LINE_LAID:
      put_position (writer, event->subject, setup, world);
      put_ordinal (writer, "from_position", event->before);
      hv_json_put_integer (writer, "length", event->amount);
      hv_json_put_integer (writer, "budget_left", event->after);
      break;
    default:
      break;
    }
}

static void
put_means (HvJsonWriter *writer, const HvEvent *event)
{
  put_ordinal (writer, "queue_entry", event->subject);
  put_milli (writer, "men", event->before);
  put_milli (writer, "equipment", event->after);
}

static void
put_production (HvJsonWriter *writer, const HvEvent *event)
{
  switch (event->kind)
    {
    case HV_EVENT_PRODUCED:
      put_means (writer, event);
      put_ordinal (writer, "entry_point", event->detail);
      break;
    case HV_EVENT_PRODUCTION_CANCELLED:
      put_means (writer, event);
      hv_json_put_string (writer, "type", hv_unit_types[event->detail].name.key);
      hv_json_put_boolean (writer, "depot_lost", event->amount != 0);
      break;
    case HV_EVENT_RETURNED:
      put_means (writer, event);
      break;
    case HV_EVENT_REPLENISHED:
      put_milli (writer, "health_replaced", event->amount);
      put_milli (writer, "health", event->after);
      break;
    default:
      break;
    }
}

char *
hv_fort_name (int32_t number)
{
  return g_strdup_printf ("%s-fort-%d", hv_side_names[number / HV_FORTS_PER_SIDE].key,
                          number % HV_FORTS_PER_SIDE + 1);
}

char *
hv_region_name (const HvSetup *setup, int32_t index)
{
  const HvMapSpec *spec = &hv_setup_map (setup)->spec;
  HvMapRegions regions;

  hv_map_regions_find (&regions, spec);

  const HvRegion *region = &regions.list[index];

  if (region->kind == HV_REGION_REAR)
    return g_strdup_printf ("%s supply area", hv_side_names[region->index].key);
  if (region->kind == HV_REGION_CROSSING)
    return g_strdup_printf ("%s, %s bank", spec->crossings[region->index].name,
                            region->bank == HV_NORTH_BANK ? "north" : "south");
  if (region->index != HV_NONE)
    return g_strdup (spec->places[region->index].name);
  return g_strdup (region->kind == HV_REGION_OBJECTIVE ? "objective" : "bridgehead");
}

char *
hv_event_to_json (const HvEvent *event, const HvSetup *setup, const HvWorld *world)
{
  const HvCrossingSpec *crossings = hv_setup_map (setup)->spec.crossings;
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_json_put_integer (writer, "step", event->step);
  put_milli (writer, "time_s", hv_steps_to_milliseconds (event->step));
  hv_json_put_string (writer, "kind", hv_event_names[event->kind].key);
  hv_json_put_string (writer, "side",
                      event->side != HV_NONE ? hv_side_names[event->side].key : NULL);
  put_length (writer, "x", event->at.x);
  put_length (writer, "y", event->at.y);
  put_unit (writer, "unit", world, event->unit);
  put_unit (writer, "other", world, event->other);
  if (event->crossing != HV_NONE)
    hv_json_put_string (writer, "crossing", crossings[event->crossing].name);
  put_particulars (writer, event, world);
  put_commander (writer, event, setup);
  put_troops (writer, event);
  put_forts (writer, event);
  put_roads (writer, event);
  put_positions (writer, event, setup, world);
  put_production (writer, event);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
