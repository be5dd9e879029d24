#include "engine/options/troops/command-range.h"

#include "engine/options/options.h"
#include "engine/options/troops/command-flood.h"
#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/passage.h"
#include "engine/systems/systems.h"

#include <string.h>

#define KEEP_CLEAR HV_MAP_UNITS (16)  /* of the end of a span */
#define TIME_TO_CLEAR HV_SECONDS (20) /* an order has caught up with a unit that takes longer */

bool
hv_command_range_prepare (HvSetup *setup)
{
  setup->command_floods = hv_command_floods_new (setup->map, setup->params.general.command_reach);
  return setup->command_floods != NULL;
}

static bool
is_by_a_crossing (const HvBattle *battle, const HvUnit *unit)
{
  HvBank bank = hv_bank_of (battle, unit);

  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    if (hv_within (unit->at, battle->map->crossings[crossing].ends[bank], KEEP_CLEAR))
      return true;
  return false;
}

/* One that already holds a place beside a crossing is no more in the way for staying there. */
static bool
is_clear_to_wait (const HvBattle *battle, const HvUnit *unit)
{
  if (unit->route.permit != HV_NONE || unit->route.queued_since != HV_NONE
      || hv_is_on_span (battle, unit))
    return false;
  return unit->status == HV_STATUS_HOLDING || unit->status == HV_STATUS_AWAITING_ORDERS
         || !is_by_a_crossing (battle, unit);
}

static void
wait_if_clear (HvBattle *battle, HvUnit *unit)
{
  HvCommandLink *link = &unit->options.link;

  if (hv_now (battle) >= link->halt_by || !is_clear_to_wait (battle, unit))
    return;
  link->halt_by = 0;
  link->orders_at = hv_now (battle) + HV_ORDER_DELAY;
  battle->world->options.command_net.orders_delayed[unit->side]++;
  hv_emit_unit (battle, HV_EVENT_ORDER_DELAYED, unit, NULL, unit->task, HV_ORDER_DELAY);
}

void
hv_command_range_delay_order (HvBattle *battle, HvUnit *unit)
{
  HvCommandLink *link = &unit->options.link;

  if (!link->is_cut_off
      || (link->orders_at > 0 && hv_now (battle) < link->orders_at + HV_ORDER_GRACE))
    return;
  link->halt_by = hv_now (battle) + TIME_TO_CLEAR;
  wait_if_clear (battle, unit);
}

bool
hv_awaits_orders (const HvBattle *battle, const HvUnit *unit)
{
  return hv_now (battle) < unit->options.link.orders_at && is_clear_to_wait (battle, unit);
}

static void
report_command (const HvBattle *battle, const HvUnit *unit)
{
  const HvUnit *headquarters = hv_headquarters (battle, unit->side);
  HvEvent event = hv_event_of (
      battle, unit->options.link.is_cut_off ? HV_EVENT_COMMAND_LOST : HV_EVENT_COMMAND_REGAINED,
      unit, headquarters);

  if (headquarters != NULL)
    event.to = headquarters->at;
  hv_event_send (battle, event);
}

static void
set_cut_off (HvBattle *battle, HvUnit *unit, bool is_cut_off)
{
  HvCommandLink *link = &unit->options.link;

  if (link->is_cut_off == is_cut_off)
    return;
  hv_settle_condition (battle, unit);
  link->is_cut_off = is_cut_off;
  link->halt_by = 0;
  link->orders_at = hv_min (link->orders_at, hv_now (battle));
  if (battle->sink != NULL)
    report_command (battle, unit);
}

static bool
is_beyond_reach (const HvBattle *battle, int side, int32_t square)
{
  return hv_flood_cost (battle->setup->command_floods,
                        &battle->world->options.command_net.areas[side], side, square)
         == HV_BEYOND_REACH;
}

static void
look_up (HvBattle *battle, HvUnit *unit, bool area_has_changed)
{
  int32_t square = hv_flood_square (battle->setup->command_floods, battle->map, unit->at);

  if (!area_has_changed && unit->options.link.square == 1 + square)
    return;
  unit->options.link.square = 1 + square;
  set_cut_off (battle, unit, is_beyond_reach (battle, unit->side, square));
}

static int32_t
open_crossings (const HvBattle *battle)
{
  int32_t open = 0;

  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    open |= hv_crossing_is_open (battle, crossing) << crossing;
  return open;
}

static HvCommandArea
area_of (const HvBattle *battle, int side, bool has_headquarters, int32_t open)
{
  return has_headquarters ? hv_flood_area (battle->setup->command_floods, side, open)
                          : (HvCommandArea){ 0 };
}

/* Returns how many of its units are out of command. */
static int32_t
review_side (HvBattle *battle, int side, bool crossings_have_changed)
{
  HvCommandNet *net = &battle->world->options.command_net;
  bool has_headquarters = hv_headquarters (battle, side) != NULL;
  bool has_changed =
      crossings_have_changed || has_headquarters != net->areas[side].has_headquarters;
  int32_t cut_off = 0;

  if (has_changed)
    net->areas[side] = area_of (battle, side, has_headquarters, net->open_crossings);
  HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
    {
      look_up (battle, unit, has_changed);
      wait_if_clear (battle, unit);
      cut_off += unit->options.link.is_cut_off;
    }
  return cut_off;
}

void
hv_command_range_begin (HvBattle *battle)
{
  battle->world->options.command_net.open_crossings = open_crossings (battle);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    review_side (battle, side, true);
}

void
hv_command_range_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_COMMAND_PERIOD))
    return;

  HvCommandNet *net = &battle->world->options.command_net;
  int32_t before = net->open_crossings;

  net->open_crossings = open_crossings (battle);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    net->steps_cut_off[side] +=
        HV_COMMAND_PERIOD * review_side (battle, side, net->open_crossings != before);
}

/* The net may lag behind only what has happened since the last review. */
static bool
net_is_sound (const HvBattle *battle)
{
  const HvWorld *world = battle->world;
  const HvCommandNet *net = &world->options.command_net;
  int32_t reviewed_at = hv_now (battle) - hv_now (battle) % HV_COMMAND_PERIOD;

  for (int32_t crossing = 0; crossing < world->crossing_count; crossing++)
    if (((net->open_crossings >> crossing) & 1) != hv_crossing_is_open (battle, crossing)
        && world->crossings[crossing].changed_at < reviewed_at)
      return false;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvUnit *headquarters = &world->units[world->forces[side].headquarters];
      bool is_believed = net->areas[side].has_headquarters;
      bool has_just_fallen =
          headquarters->life == HV_DESTROYED && headquarters->destroyed_at >= reviewed_at;
      HvCommandArea area = area_of (battle, side, is_believed, net->open_crossings);

      if ((is_believed != (headquarters->life == HV_ALIVE) && !has_just_fallen)
          || memcmp (&area, &net->areas[side], sizeof area) != 0)
        return false;
    }
  return true;
}

/* Since it was looked up in this step, it can have moved no further than one step takes it. That
 * is to the next square, unless units are very fast. */
static bool
square_is_fresh (const HvBattle *battle, const HvUnit *unit)
{
  const HvCommandFloods *floods = battle->setup->command_floods;
  int32_t square = (unit->options.link.square - 1) % hv_flood_layer_size (floods);
  int32_t most = 1 + (battle->setup->fastest_hull >> floods->square_bits);

  return square >= 0
         && hv_abs (square % floods->columns - (unit->at.x >> floods->square_bits)) <= most
         && hv_abs (square / floods->columns - (unit->at.y >> floods->square_bits)) <= most;
}

static bool
link_is_sound (const HvBattle *battle, const HvUnit *unit)
{
  const HvCommandLink *link = &unit->options.link;
  bool is_waiting = link->orders_at > hv_now (battle);

  if (link->square < 0 || link->square > 2 * hv_flood_layer_size (battle->setup->command_floods))
    return false;
  if (hv_is_time_for (battle, HV_COMMAND_PERIOD)
      && hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side) && !square_is_fresh (battle, unit))
    return false;
  return link->is_cut_off
             == (link->square > 0 && is_beyond_reach (battle, unit->side, link->square - 1))
         && link->orders_at <= hv_now (battle) + HV_ORDER_DELAY && (link->is_cut_off || !is_waiting)
         && (unit->status != HV_STATUS_AWAITING_ORDERS || !hv_is_on_span (battle, unit));
}

bool
hv_command_range_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  return net_is_sound (battle) && hv_living_units_pass (battle, link_is_sound, culprit);
}
