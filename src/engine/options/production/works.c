#include "engine/options/production/works.h"

#define SECONDS_PER_MINUTE 60

HvMeans
hv_means_arrived_by (const HvSideParams *params, int32_t second)
{
  return (HvMeans){ {
      hv_scale ((int64_t) params->men_rate * HV_MILLI, second, SECONDS_PER_MINUTE),
      hv_scale ((int64_t) params->equipment_rate * HV_MILLI, second, SECONDS_PER_MINUTE),
  } };
}

/* Both are differences of totals, so that no rounding builds up. */
static void
take_arrivals (HvWorks *works, const HvSideParams *params, int32_t second)
{
  HvMeans before = hv_means_arrived_by (params, second - 1);
  HvMeans after = hv_means_arrived_by (params, second);

  for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
    {
      int32_t fresh = after.of[kind] - before.of[kind];
      int32_t reserved = hv_percent_of (after.of[kind], params->production_share)
                         - hv_percent_of (before.of[kind], params->production_share);

      works->arrived.of[kind] += fresh;
      works->reserved.of[kind] += reserved;
      works->spare.of[kind] += fresh - reserved;
    }
}

static HvMeans
take_returns (HvWorks *works, int32_t second)
{
  HvMeans back = works->transit[second % HV_TRANSIT_SECONDS];

  works->transit[second % HV_TRANSIT_SECONDS] = (HvMeans){ 0 };
  works->reserved = hv_means_plus (works->reserved, back);
  return back;
}

void
hv_works_send_back (HvWorks *works, HvMeans means, int32_t second)
{
  HvMeans *due = &works->transit[second % HV_TRANSIT_SECONDS];

  *due = hv_means_plus (*due, means);
}

static void
cancel (HvWorks *works, HvBuild *build, HvBuildFate fate, int32_t second)
{
  build->fate = fate;
  build->closed_at = second;
  hv_works_send_back (works, build->assigned, second);
}

static void
fill (HvWorks *works, HvBuild *build, HvMeans cost)
{
  for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
    {
      int32_t given = hv_min (works->reserved.of[kind], cost.of[kind] - build->assigned.of[kind]);

      works->reserved.of[kind] -= given;
      build->assigned.of[kind] += given;
    }
}

HvMeans
hv_works_advance (HvWorks *works, HvWorksTerms terms, int32_t second)
{
  HvMeans back = take_returns (works, second);

  take_arrivals (works, terms.params, second);
  for (int32_t index = 0; index < terms.queue->count; index++)
    {
      const HvQueueEntry *entry = &terms.queue->entries[index];
      HvBuild *build = &works->builds[index];

      if (build->fate != HV_BUILD_OPEN)
        continue;
      if (!terms.has_depot)
        cancel (works, build, HV_BUILD_ABANDONED, second);
      else if (entry->cancel_at > 0 && second >= entry->cancel_at)
        cancel (works, build, HV_BUILD_CANCELLED, second);
      else if (!hv_means_are_none (works->reserved))
        fill (works, build, hv_unit_cost (entry->type));
    }

  /* Nothing is kept for a queue that has nothing left to build. */
  if (!hv_works_have_open_build (works, terms.queue))
    {
      works->spare = hv_means_plus (works->spare, works->reserved);
      works->reserved = (HvMeans){ 0 };
    }
  return back;
}

bool
hv_works_can_deliver (const HvWorks *works, const HvQueue *queue, int32_t index, int32_t second)
{
  return works->builds[index].fate == HV_BUILD_OPEN && second >= queue->entries[index].earliest
         && hv_means_cover (works->builds[index].assigned,
                            hv_unit_cost (queue->entries[index].type));
}

void
hv_works_deliver (HvWorks *works, int32_t index, int32_t second)
{
  HvBuild *build = &works->builds[index];

  build->fate = HV_BUILD_BUILT;
  build->closed_at = second;
  works->spent_on_units = hv_means_plus (works->spent_on_units, build->assigned);
  works->units_built++;
}

bool
hv_works_have_open_build (const HvWorks *works, const HvQueue *queue)
{
  for (int32_t index = 0; index < queue->count; index++)
    if (works->builds[index].fate == HV_BUILD_OPEN)
      return true;
  return false;
}

HvMeans
hv_works_in_transit (const HvWorks *works)
{
  HvMeans total = { 0 };

  for (int second = 0; second < HV_TRANSIT_SECONDS; second++)
    total = hv_means_plus (total, works->transit[second]);
  return total;
}

HvWorks
hv_works_foresee (HvWorks works, HvWorksTerms terms, int32_t now, int32_t until)
{
  for (int32_t second = now + 1; second <= until && hv_works_have_open_build (&works, terms.queue);
       second++)
    {
      hv_works_advance (&works, terms, second);
      for (int32_t index = 0; index < terms.queue->count; index++)
        if (hv_works_can_deliver (&works, terms.queue, index, second))
          hv_works_deliver (&works, index, second);
    }
  return works;
}
