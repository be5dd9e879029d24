#include "formats/event-log.h"

#include "engine/inspect.h"
#include "engine/metrics.h"
#include "formats/decimal.h"
#include "formats/json-writer.h"
#include "formats/scales.h"

#define STOCK_DECIMALS 5
G_STATIC_ASSERT (HV_STOCK_PER_SP == 100000);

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

static void
put_shot (HvJsonWriter *writer, const HvEvent *event)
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
  put_milli (writer, "chance", shot->chance);
  put_milli (writer, "roll", shot->roll);
  hv_json_put_boolean (writer, "hit", shot->is_hit);
}

static void
put_particulars (HvJsonWriter *writer, const HvEvent *event)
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
      put_shot (writer, event);
      break;
    case HV_EVENT_IMPACT:
      hv_json_put_string (writer, "weapon", hv_weapon_names[event->detail].key);
      hv_json_put_integer (writer, "fired_step", event->shot.fired_at);
      hv_json_put_boolean (writer, "hit", event->shot.is_hit);
      put_length (writer, "blast_radius", event->amount);
      break;
    case HV_EVENT_DAMAGE:
      hv_json_put_integer (writer, "fired_step", event->shot.fired_at);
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
  put_particulars (writer, event);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
