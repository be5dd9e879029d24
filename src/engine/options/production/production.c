#include "engine/options/production/production.h"

#include "engine/options/production/replacements.h"
#include "engine/systems/arrivals.h"
#include "engine/systems/systems.h"

int32_t
hv_most_produced (const HvParams *params, HvSide side, HvUnitType type)
{
  const HvQueue *queue = &params->queues[side];
  int32_t count = 0;

  for (int32_t index = 0; index < queue->count && params->side[side].production; index++)
    count += queue->entries[index].type == (int32_t) type;
  return count;
}

/* Produced units have the last slots of their type, in the order of the queue. */
int32_t
hv_production_slot (const HvSetup *setup, HvSide side, int32_t index)
{
  const HvQueue *queue = &setup->params.queues[side];
  int32_t type = queue->entries[index].type, slot = setup->first_slot[side][type + 1];

  for (int32_t later = index; later < queue->count; later++)
    slot -= queue->entries[later].type == type;
  return slot;
}

static HvWorksTerms
terms_of (const HvBattle *battle, HvSide side)
{
  const HvParams *params = &battle->setup->params;

  return (HvWorksTerms){ &params->side[side], &params->queues[side],
                         hv_site (battle, side, HV_STORE_DEPOT) != NULL };
}

static int32_t
second_of (const HvBattle *battle)
{
  return hv_now (battle) / HV_STEPS_PER_SECOND;
}

static void
report_means (const HvBattle *battle, HvEventKind kind, HvSide side, int32_t index, HvMeans means)
{
  if (battle->sink == NULL)
    return;

  HvEvent event =
      hv_event_at (battle, kind, side, battle->map->spec.sides[side].sites[HV_SITE_DEPOT].at);

  event.subject = index;
  event.before = means.of[HV_MEN];
  event.after = means.of[HV_EQUIPMENT];
  if (index != HV_NONE)
    {
      event.detail = battle->setup->params.queues[side].entries[index].type;
      event.amount = hv_works_of (battle, side)->builds[index].fate == HV_BUILD_ABANDONED;
    }
  hv_event_send (battle, event);
}

static void
report_produced (const HvBattle *battle, const HvUnit *unit, int32_t index)
{
  if (battle->sink == NULL)
    return;

  HvEvent event = hv_event_of (battle, HV_EVENT_PRODUCED, unit, NULL);

  event.subject = index;
  event.detail = battle->setup->params.queues[unit->side].entries[index].entry;
  event.before = hv_unit_cost (unit->type).of[HV_MEN];
  event.after = hv_unit_cost (unit->type).of[HV_EQUIPMENT];
  hv_event_send (battle, event);
}

/* Of the side's units that were destroyed at that step or later; with `or_alive`, of those that
 * may yet be too. */
static HvMeans
survivors_since (const HvBattle *battle, HvSide side, int32_t step, bool or_alive)
{
  const int32_t *first = battle->setup->first_slot[side];
  HvMeans survivors = { 0 };

  for (int32_t slot = first[0]; slot < first[HV_UNIT_TYPE_COUNT]; slot++)
    {
      const HvUnit *unit = &battle->world->units[slot];

      if (unit->life == HV_DESTROYED ? unit->destroyed_at >= step
                                     : or_alive && unit->life == HV_ALIVE)
        survivors.of[HV_MEN] += hv_unit_survivors (unit->type);
    }
  return survivors;
}

static void
keep_books (HvBattle *battle, HvSide side)
{
  HvWorks *works = hv_works_of (battle, side);
  HvMeans back = hv_works_advance (works, terms_of (battle, side), second_of (battle));
  HvMeans survivors = survivors_since (battle, side, hv_now (battle) - HV_SECONDS (1), false);

  works->recovered = hv_means_plus (works->recovered, survivors);
  hv_works_send_back (works, survivors, second_of (battle));
  if (!hv_means_are_none (back))
    report_means (battle, HV_EVENT_RETURNED, side, HV_NONE, back);
}

/* A unit that finds no room tries again in the next second. */
static void
deliver (HvBattle *battle, HvSide side, int32_t index)
{
  HvUnit *unit = &battle->world->units[hv_production_slot (battle->setup, side, index)];

  if (!hv_reinforce (battle, unit, battle->setup->params.queues[side].entries[index].entry))
    return;
  hv_works_deliver (hv_works_of (battle, side), index, second_of (battle));
  report_produced (battle, unit, index);
}

static void
work_through_queue (HvBattle *battle, HvSide side)
{
  const HvQueue *queue = &battle->setup->params.queues[side];
  const HvWorks *works = hv_works_of (battle, side);

  for (int32_t index = 0; index < queue->count; index++)
    if (works->builds[index].closed_at == second_of (battle))
      report_means (battle, HV_EVENT_PRODUCTION_CANCELLED, side, index,
                    works->builds[index].assigned);
    else if (hv_works_can_deliver (works, queue, index, second_of (battle)))
      deliver (battle, side, index);
}

void
hv_production_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_SECONDS (1)))
    return;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (battle->setup->params.side[side].production)
      {
        keep_books (battle, side);
        work_through_queue (battle, side);
      }
  /* After both sides' arrivals, either of which may cut the other's supply. */
  hv_replacements_update (battle);
}

static HvWorks
foresee_from (const HvBattle *battle, HvSide side, const HvWorks *works)
{
  return hv_works_foresee (*works, terms_of (battle, side), second_of (battle),
                           battle->setup->params.general.duration);
}

HvWorks
hv_production_foresee (const HvBattle *battle, HvSide side)
{
  return foresee_from (battle, side, hv_works_of (battle, side));
}

static bool
awaits_cancellation (const HvBattle *battle, HvSide side)
{
  const HvQueue *queue = &battle->setup->params.queues[side];

  for (int32_t index = 0; index < queue->count; index++)
    if (hv_works_of (battle, side)->builds[index].fate == HV_BUILD_OPEN
        && queue->entries[index].cancel_at > 0)
      return true;
  return false;
}

bool
hv_production_can_bring_unit (const HvBattle *battle, HvSide side)
{
  const HvParams *params = &battle->setup->params;
  const HvWorks *works = hv_works_of (battle, side);

  if (!params->side[side].production || !hv_works_have_open_build (works, &params->queues[side]))
    return false;
  /* The books change only on the second. A cancellation is not foreseen, so that adding one leaves
   * the battle before it as it was. */
  if (!hv_is_time_for (battle, HV_SECONDS (1)) || awaits_cancellation (battle, side))
    return true;

  HvWorks at_best = *works;

  at_best.reserved =
      hv_means_plus (works->reserved, survivors_since (battle, side, hv_now (battle), true));
  return foresee_from (battle, side, &at_best).units_built > works->units_built;
}
