/* The invariant of production: the books are worked out afresh from the clock, the queue and the
 * units, and must agree to the last thousandth. */
#include "engine/options/production/production.h"

/* What the queue and the units bear witness to. */
typedef struct
{
  HvMeans held, built, replaced, recovered, in_transit;
  int64_t health;
  int32_t units;
} Evidence;

static bool
are_equal (HvMeans a, HvMeans b)
{
  return hv_means_are_none (hv_means_minus (a, b));
}

static bool
is_owned (HvMeans means)
{
  return hv_means_cover (means, (HvMeans){ 0 });
}

/* The last second for which the side's books were kept. */
static int32_t
last_second (const HvBattle *battle, HvSide side)
{
  return battle->setup->params.side[side].production ? hv_now (battle) / HV_STEPS_PER_SECOND : 0;
}

static bool
build_is_sound (const HvBattle *battle, HvSide side, int32_t index, Evidence *found)
{
  const HvQueueEntry *entry = &battle->setup->params.queues[side].entries[index];
  const HvBuild *build = &hv_works_of (battle, side)->builds[index];
  const HvUnit *unit = &battle->world->units[hv_production_slot (battle->setup, side, index)];
  HvMeans cost = hv_unit_cost (entry->type);
  int32_t now = last_second (battle, side);

  if (!is_owned (build->assigned) || !hv_means_cover (cost, build->assigned)
      || (unit->life != HV_ABSENT) != (build->fate == HV_BUILD_BUILT))
    return false;
  if (build->fate == HV_BUILD_OPEN)
    {
      found->held = hv_means_plus (found->held, build->assigned);
      return entry->cancel_at == 0 || now < entry->cancel_at;
    }
  if (build->fate == HV_BUILD_BUILT)
    {
      found->built = hv_means_plus (found->built, cost);
      found->units++;
      return build->closed_at >= entry->earliest;
    }
  if (now < build->closed_at + HV_TRANSIT_SECONDS)
    found->in_transit = hv_means_plus (found->in_transit, build->assigned);
  return build->fate == HV_BUILD_CANCELLED ? build->closed_at == entry->cancel_at
                                           : hv_site (battle, side, HV_STORE_DEPOT) == NULL;
}

static bool
unit_is_sound (const HvBattle *battle, const HvUnit *unit, Evidence *found)
{
  int32_t restored = unit->options.intake.restored, now = last_second (battle, unit->side);
  int32_t lost_in = unit->destroyed_at / HV_STEPS_PER_SECOND;

  if (unit->life == HV_DESTROYED && lost_in < now)
    {
      found->recovered.of[HV_MEN] += hv_unit_survivors (unit->type);
      if (now <= lost_in + HV_TRANSIT_SECONDS)
        found->in_transit.of[HV_MEN] += hv_unit_survivors (unit->type);
    }
  if (restored == 0)
    return true;
  found->health += restored;
  found->replaced = hv_means_plus (
      found->replaced, hv_health_cost (unit->type, restored, hv_kind (battle, unit)->health));
  return restored > 0 && !hv_means_are_none (hv_unit_cost (unit->type));
}

static bool
books_agree (const HvBattle *battle, HvSide side, const Evidence *found)
{
  const HvWorks *works = hv_works_of (battle, side);
  const HvMeans places[] = { works->reserved, works->spare, found->in_transit,
                             found->held,     found->built, found->replaced };
  HvMeans arrived =
      hv_means_arrived_by (&battle->setup->params.side[side], last_second (battle, side));
  HvMeans total = { 0 };

  for (int place = 0; place < HV_COUNT_OF (places); place++)
    total = hv_means_plus (total, places[place]);
  return are_equal (total, hv_means_plus (arrived, found->recovered)) && is_owned (works->reserved)
         && is_owned (works->spare) && are_equal (works->arrived, arrived)
         && are_equal (works->recovered, found->recovered)
         && are_equal (hv_works_in_transit (works), found->in_transit)
         && are_equal (works->spent_on_units, found->built)
         && are_equal (works->spent_on_losses, found->replaced)
         && works->units_built == found->units
         && (int64_t) works->health_restored * HV_MILLI + works->health_restored_rest
                == found->health;
}

static bool
side_is_sound (const HvBattle *battle, HvSide side, const HvUnit **culprit)
{
  const HvParams *params = &battle->setup->params;
  const int32_t *first = battle->setup->first_slot[side];
  int32_t builds = params->side[side].production ? params->queues[side].count : 0;
  Evidence found = { 0 };

  for (int32_t index = 0; index < builds; index++)
    if (!build_is_sound (battle, side, index, &found))
      return false;
  for (int32_t slot = first[0]; slot < first[HV_UNIT_TYPE_COUNT]; slot++)
    if (!unit_is_sound (battle, &battle->world->units[slot], &found))
      {
        *culprit = &battle->world->units[slot];
        return false;
      }
  return books_agree (battle, side, &found);
}

bool
hv_production_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  return side_is_sound (battle, HV_ATTACKER, culprit)
         && side_is_sound (battle, HV_DEFENDER, culprit);
}
