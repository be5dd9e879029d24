#include "engine/options/lines/supply-lines.h"

#include "engine/emit.h"
#include "engine/options/lines/garrison.h"
#include "engine/scan.h"

#define BLOCKED_WITHIN HV_MAP_UNITS (4)

/* Supply points in each period. */
#define FRONT_UPKEEP 4
#define SUPPORT_UPKEEP 1

typedef struct
{
  int32_t position, source, length;
} Road;

static bool
has_enemy_on_it (const HvBattle *battle, int32_t position, int32_t source)
{
  const HvPositionSite *sites = hv_position_plan (battle)->sites;
  HvPoint from = sites[source].centre, to = sites[position].centre;

  HV_EACH_ALONG (enemy, battle, HV_SET_FIGHTERS + HV_ATTACKER, from, to, BLOCKED_WITHIN)
    if (hv_segment_distance_squared (enemy->at, from, to) <= hv_square (BLOCKED_WITHIN))
      return true;
  return false;
}

/* `blocked` has a bit for each position with an enemy on its own road. */
static HvLineState
trace_to_the_rear (const HvBattle *battle, int32_t position, uint32_t blocked)
{
  HvLineState state = HV_LINE_OPEN;

  for (; position != HV_THE_REAR; position = hv_position (battle, position)->source)
    {
      if (!hv_line_is_whole (hv_position (battle, position)))
        return HV_LINE_CUT_OFF;
      if ((blocked >> position) & 1)
        state = HV_LINE_BLOCKED;
    }
  return state;
}

void
hv_lines_trace (HvBattle *battle)
{
  int32_t count = hv_position_plan (battle)->count;
  uint32_t blocked = 0;

  for (int32_t index = 0; index < count; index++)
    if (hv_line_is_whole (hv_position (battle, index))
        && has_enemy_on_it (battle, index, hv_position (battle, index)->source))
      blocked |= 1U << index;
  for (int32_t index = 0; index < count; index++)
    if (hv_line_is_whole (hv_position (battle, index)))
      hv_position (battle, index)->line = trace_to_the_rear (battle, index, blocked);
}

static int32_t
write_off (HvBattle *battle, int32_t index)
{
  HvPosition *position = hv_position (battle, index);

  if (!hv_line_is_whole (position))
    return 0;

  int32_t length = hv_position_plan (battle)->lengths[index][position->source];
  position->line = HV_LINE_SEVERED;
  battle->world->options.front_line.written_off += length;
  return length;
}

int32_t
hv_lines_sever (HvBattle *battle, int32_t position)
{
  int32_t length = 0;

  for (int32_t index = 0; index < hv_position_plan (battle)->count; index++)
    if (index == position || hv_position (battle, index)->source == position)
      length += write_off (battle, index);
  return length;
}

static int32_t
budget_left (const HvBattle *battle)
{
  return battle->setup->params.side[HV_DEFENDER].construction_budget
         - battle->world->options.front_line.spent;
}

static void
consider (const HvBattle *battle, int32_t position, int32_t source, Road *best)
{
  int32_t length = hv_position_plan (battle)->lengths[position][source];

  if (length != HV_NONE && length < best->length && !has_enemy_on_it (battle, position, source))
    *best = (Road){ position, source, length };
}

/* To a manned position that is cut off, or else to one that has no whole road at all. It starts
 * nearer the rear than it ends, so that no position is fed through one in front of it. */
static Road
shortest_road (const HvBattle *battle, uint32_t manned, bool to_the_cut_off)
{
  int32_t count = hv_position_plan (battle)->count;
  Road best = { HV_NONE, HV_NONE, budget_left (battle) + 1 };

  for (int32_t index = 0; index < count; index++)
    {
      const HvPosition *position = hv_position (battle, index);
      bool is_in_need =
          to_the_cut_off ? position->line == HV_LINE_CUT_OFF : !hv_line_is_whole (position);

      if (!is_in_need || ((manned >> index) & 1) == 0 || position->role == HV_POSITION_BROKEN)
        continue;
      consider (battle, index, HV_THE_REAR, &best);
      for (int32_t source = 0; source < index; source++)
        if (hv_position (battle, source)->line == HV_LINE_OPEN)
          consider (battle, index, source, &best);
    }
  return best;
}

static void
report_road (const HvBattle *battle, Road road)
{
  const HvPositionSite *sites = hv_position_plan (battle)->sites;
  HvEvent event =
      hv_event_at (battle, HV_EVENT_LINE_LAID, HV_DEFENDER, sites[road.position].centre);

  event.to = sites[road.source].centre;
  event.subject = road.position;
  event.before = road.source != HV_THE_REAR ? road.source : HV_NONE;
  event.amount = road.length;
  event.after = budget_left (battle);
  hv_event_send (battle, event);
}

/* A position that is only cut off waits its turn, as a road to the one that it hangs on joins both.
 */
bool
hv_lines_lay (HvBattle *battle, uint32_t manned)
{
  Road road = shortest_road (battle, manned, false);

  if (road.position == HV_NONE)
    road = shortest_road (battle, manned, true);
  if (road.position == HV_NONE)
    return false;

  write_off (battle, road.position);
  hv_position (battle, road.position)->source = road.source;
  hv_position (battle, road.position)->line = HV_LINE_OPEN;
  battle->world->options.front_line.spent += road.length;
  hv_lines_trace (battle);
  if (battle->sink != NULL)
    report_road (battle, road);
  return true;
}

/* The forward point if it has that much, or else the depot. */
static bool
find_store (const HvBattle *battle, HvStock amount, HvStore *store)
{
  for (*store = HV_STORE_FORWARD; *store >= HV_STORE_DEPOT; (*store)--)
    if (hv_site (battle, HV_DEFENDER, *store) != NULL
        && *hv_store (battle, HV_DEFENDER, *store) >= amount)
      return true;
  return false;
}

int32_t
hv_upkeep_of (const HvPosition *position)
{
  if (position->garrison == 0)
    return 0;
  return position->role == HV_POSITION_FRONT ? FRONT_UPKEEP : SUPPORT_UPKEEP;
}

static void
feed (HvBattle *battle, HvPosition *position)
{
  int32_t upkeep = hv_upkeep_of (position);
  HvStore store;

  position->is_short = upkeep > 0;
  if (upkeep == 0 || position->line != HV_LINE_OPEN || !find_store (battle, HV_SP (upkeep), &store))
    return;
  hv_spend (battle, HV_DEFENDER, store, HV_SP (upkeep));
  battle->world->options.front_line.upkeep_paid += upkeep;
  position->is_short = false;
}

/* The front eats first. */
void
hv_lines_pay_upkeep (HvBattle *battle)
{
  for (int32_t role = HV_POSITION_FRONT; role >= HV_POSITION_SUPPORT; role--)
    for (int32_t index = 0; index < hv_position_plan (battle)->count; index++)
      if (hv_position (battle, index)->role == role)
        feed (battle, hv_position (battle, index));
}

bool
hv_line_supplies (const HvBattle *battle, const HvUnit *unit, HvStore *store)
{
  int32_t position = unit->side == HV_DEFENDER ? hv_position_held_by (battle, unit) : HV_NONE;

  return position != HV_NONE && hv_position (battle, position)->line == HV_LINE_OPEN
         && find_store (battle, 1, store);
}
