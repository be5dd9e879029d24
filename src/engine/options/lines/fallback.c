#include "engine/options/lines/fallback.h"

#include "engine/options/lines/garrison.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/lines/supply-lines.h"
#include "engine/systems/condition.h"
#include "engine/systems/systems.h"

#define REVIEW_PERIOD HV_SECONDS (1)
#define LAYING_PERIOD HV_SECONDS (5)

#define OVERRUN_ODDS 2 /* more ready attackers than this to each ready holder */
#define OVERRUN_AFTER HV_SECONDS (3)

#define LEAST_FRONT_GARRISON 3
#define MOST_FRONT_GARRISON 6

#define SHORT_COHESION HV_POINTS (35) /* the most that a holder keeps without upkeep */

typedef struct
{
  int32_t ready[HV_MAX_POSITIONS];
  uint32_t manned;   /* a bit for each position where a holder has halted */
  uint32_t bereaved; /* and for each that has just had one destroyed */
} Muster;

bool
hv_fallback_prepare (HvSetup *setup)
{
  setup->position_plan =
      hv_position_plan_new (setup->map, setup->params.side[HV_DEFENDER].fortification != 0);
  return setup->position_plan != NULL;
}

static void
count_holder (HvBattle *battle, HvUnit *unit, Muster *muster)
{
  int32_t held = hv_position_held_by (battle, unit);

  unit->options.posting.holds = held + 1;
  if (held == HV_NONE)
    return;
  hv_position (battle, held)->garrison++;
  muster->ready[held] += hv_is_ready (battle, unit);
  if (!hv_unit_is_in (unit, HV_SET_DRIVING))
    muster->manned |= 1U << held;
}

/* Goes by where units stand, whoever sent them there. */
static Muster
take_muster (HvBattle *battle)
{
  const int32_t *first = battle->setup->first_slot[HV_DEFENDER];
  Muster muster = { 0 };

  for (int32_t index = 0; index < hv_position_plan (battle)->count; index++)
    hv_position (battle, index)->garrison = 0;
  for (int32_t slot = first[0]; slot < first[HV_UNIT_TYPE_COUNT]; slot++)
    {
      HvUnit *unit = &battle->world->units[slot];

      if (unit->life == HV_ALIVE)
        count_holder (battle, unit, &muster);
      else if (unit->options.posting.holds != 0)
        {
          muster.bereaved |= 1U << (unit->options.posting.holds - 1);
          unit->options.posting.holds = 0;
        }
    }
  return muster;
}

void
hv_fallback_begin (HvBattle *battle)
{
  const HvPositionPlan *plan = hv_position_plan (battle);
  Muster muster = take_muster (battle);

  for (int32_t index = 0; index < plan->count; index++)
    {
      HvPosition *position = hv_position (battle, index);

      position->role = plan->sites[index].starts_as_front ? HV_POSITION_FRONT : HV_POSITION_SUPPORT;
      position->wanted = position->garrison;
    }
  for (int32_t roads = 0; roads < plan->count; roads++)
    if (!hv_lines_lay (battle, muster.manned))
      break;
}

int32_t
hv_fallback_of (const HvBattle *battle, int32_t position)
{
  const HvPositionSite *sites = hv_position_plan (battle)->sites;
  HvPoint centre = sites[position].centre, rear = sites[HV_THE_REAR].centre;
  int32_t nearest = HV_NONE;
  int64_t least = INT64_MAX;

  for (int32_t other = 0; other < hv_position_plan (battle)->count; other++)
    if (hv_position (battle, other)->garrison > 0
        && hv_distance_squared (sites[other].centre, rear) < hv_distance_squared (centre, rear)
        && hv_distance_squared (sites[other].centre, centre) < least)
      {
        nearest = other;
        least = hv_distance_squared (sites[other].centre, centre);
      }
  return nearest;
}

static HvEvent
event_between (const HvBattle *battle, HvEventKind kind, int32_t position, int32_t other)
{
  const HvPositionSite *sites = hv_position_plan (battle)->sites;
  HvEvent event = hv_event_at (battle, kind, HV_DEFENDER, sites[position].centre);

  event.subject = position;
  if (other != HV_NONE)
    event.to = sites[other].centre;
  return event;
}

/* The new front wants its own garrison and the broken one's. */
static void
promote (HvBattle *battle, int32_t index, int32_t broken)
{
  HvPosition *front = hv_position (battle, index);
  bool is_news = front->role != HV_POSITION_FRONT;

  front->role = HV_POSITION_FRONT;
  front->wanted =
      hv_max (front->wanted, hv_clamp (front->wanted + hv_position (battle, broken)->wanted,
                                       LEAST_FRONT_GARRISON, MOST_FRONT_GARRISON));

  int32_t sent = hv_man_the_front (battle, index, broken);
  if (is_news && battle->sink != NULL)
    {
      HvEvent event = event_between (battle, HV_EVENT_POSITION_PROMOTED, index, broken);

      event.before = broken;
      event.after = front->wanted;
      event.amount = sent;
      hv_event_send (battle, event);
    }
}

static void
fall_back_from (HvBattle *battle, int32_t index, HvBreakCause cause)
{
  int32_t severed = hv_lines_sever (battle, index), fallback = hv_fallback_of (battle, index);

  if (battle->sink != NULL)
    {
      HvEvent event = event_between (battle, HV_EVENT_POSITION_BROKEN, index, fallback);

      event.detail = cause;
      event.amount = severed;
      event.after = fallback;
      hv_event_send (battle, event);
    }
  if (fallback != HV_NONE)
    promote (battle, fallback, index);
  hv_position (battle, index)->wanted = 0;
}

static int32_t
count_assailants (const HvBattle *battle, const HvPositionSite *site)
{
  int32_t count = 0;

  HV_EACH_NEAR (enemy, battle, HV_SET_FIGHTERS + HV_ATTACKER, site->centre, site->radius)
    count += hv_within (enemy->at, site->centre, site->radius) && hv_is_assault_unit (enemy)
             && hv_bank_of (battle, enemy) == HV_NORTH_BANK && hv_is_ready (battle, enemy);
  return count;
}

/* One that its holders merely left stands until the enemy comes. */
static bool
gives_way (HvBattle *battle, int32_t index, const Muster *muster, HvBreakCause *cause)
{
  HvPosition *position = hv_position (battle, index);
  bool is_outnumbered = count_assailants (battle, &hv_position_plan (battle)->sites[index])
                        > OVERRUN_ODDS * muster->ready[index];
  bool is_wiped_out = position->garrison == 0 && ((muster->bereaved >> index) & 1) != 0;

  position->overrun_steps = is_outnumbered ? position->overrun_steps + REVIEW_PERIOD : 0;
  *cause = is_wiped_out ? HV_BREAK_GARRISON_LOST : HV_BREAK_OVERRUN;
  return is_wiped_out || position->overrun_steps >= OVERRUN_AFTER;
}

/* All that give way together are marked first, so that none falls back on another of them. */
static bool
break_positions (HvBattle *battle, const Muster *muster)
{
  int32_t count = hv_position_plan (battle)->count;
  HvBreakCause causes[HV_MAX_POSITIONS] = { 0 };
  uint32_t broken = 0;

  for (int32_t index = 0; index < count; index++)
    {
      HvPosition *position = hv_position (battle, index);

      if (position->role == HV_POSITION_BROKEN
          || !gives_way (battle, index, muster, &causes[index]))
        continue;
      position->role = HV_POSITION_BROKEN;
      position->garrison = position->overrun_steps = position->is_short = 0;
      battle->world->options.front_line.broken++;
      broken |= 1U << index;
    }
  for (int32_t index = 0; index < count; index++)
    if ((broken >> index) & 1)
      fall_back_from (battle, index, causes[index]);
  return broken != 0;
}

static void
go_without (HvBattle *battle)
{
  HV_EACH (unit, battle, HV_SET_FIGHTERS + HV_DEFENDER)
    if (unit->options.posting.holds != 0
        && hv_position (battle, unit->options.posting.holds - 1)->is_short
        && hv_cohesion (battle, unit) >= SHORT_COHESION)
      unit->cohesion = (HvDrift){ SHORT_COHESION, hv_now (battle) + REVIEW_PERIOD };
}

void
hv_fallback_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, REVIEW_PERIOD))
    return;

  Muster muster = take_muster (battle);

  if (break_positions (battle, &muster))
    muster = take_muster (battle);
  hv_lines_trace (battle);
  if (hv_is_time_for (battle, LAYING_PERIOD))
    hv_lines_lay (battle, muster.manned);
  if (hv_is_time_for (battle, HV_UPKEEP_PERIOD))
    hv_lines_pay_upkeep (battle);
  go_without (battle);
}
