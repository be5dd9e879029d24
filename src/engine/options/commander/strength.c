/* How a commander weighs units against each other. */
#include "engine/options/commander/situation.h"

#define BEARS_FULLY_WITHIN HV_MAP_UNITS (45)
#define MOBILE_BEARS_FROM HV_MAP_UNITS (70) /* beyond its range */
#define FIXED_BEARS_FROM HV_MAP_UNITS (15)
#define MOST_STRENGTH 20000

/* By Lanchester's square law, strength is the root of firepower times health, and then adds up. */
int32_t
hv_kind_strength (const HvKind *kind)
{
  int64_t versus = (kind->versus[HV_ARMOUR_SOFT] + kind->versus[HV_ARMOUR_HARD]) / 2;

  if (kind->weapon != HV_WEAPON_DIRECT || versus == 0 || (kind->traits & HV_TRAIT_AIR) != 0)
    return 0;

  int64_t per_shot = kind->damage * versus * kind->hit_chance / hv_square (HV_MILLI);
  int64_t per_second = per_shot * HV_SECONDS ((int64_t) HV_MILLI) / hv_max (1, kind->reload);
  return hv_clamp (hv_square_root (per_second * kind->health / hv_square (HV_MILLI / 10)), 1,
                   MOST_STRENGTH);
}

int32_t
hv_unit_strength (const HvBattle *battle, const HvUnit *unit)
{
  int32_t whole = battle->setup->ground_plan->strengths[unit->side][unit->type];
  int32_t health = hv_kind (battle, unit)->health;

  /* A straight line serves for the root of its share of health. */
  return whole > 0 ? hv_max (
             1, hv_scale (whole, health + 2 * (int64_t) unit->health, 3 * (int64_t) health))
                   : 0;
}

int32_t
hv_strength_bearing_on (const HvMarkers *markers, HvPoint place)
{
  int32_t total = 0;

  for (const HvMarker *marker = markers->list; marker < markers->list + markers->count; marker++)
    {
      int32_t reach =
          hv_max (BEARS_FULLY_WITHIN + 1,
                  marker->range + (marker->is_mobile ? MOBILE_BEARS_FROM : FIXED_BEARS_FROM));

      if (hv_within (marker->at, place, reach))
        total += hv_scale (
            marker->strength,
            hv_max (0, reach - hv_max (BEARS_FULLY_WITHIN, hv_distance (marker->at, place))),
            reach - BEARS_FULLY_WITHIN);
    }
  return total;
}

int32_t
hv_strength_covering (const HvMarkers *markers, HvPoint place, int32_t margin)
{
  int32_t total = 0;

  for (const HvMarker *marker = markers->list; marker < markers->list + markers->count; marker++)
    total += hv_within (marker->at, place, marker->range + margin) ? marker->strength : 0;
  return total;
}
