/* Contacts: which of its enemies each side sees. What one unit sees, its whole side knows. */
#include "engine/systems/sight.h"
#include "engine/systems/systems.h"

#define FIRING_REVEALS_FOR HV_SECONDS (3)
#define EXPOSURE_BITS 16

/* The share of an observer's detection distance at which the unit is noticed. */
static inline uint32_t
exposure_on (const HvBattle *battle, const HvUnit *unit, const HvGroundEffect *under, int32_t light)
{
  bool has_fired =
      unit->fired_at != HV_NONE && hv_now (battle) - unit->fired_at <= FIRING_REVEALS_FOR;
  int64_t own = hv_kind (battle, unit)->visibility;
  int64_t ground = hv_unit_is_in (unit, HV_SET_HULLS) && !has_fired ? under->visibility : HV_MILLI;

  return (uint32_t) (((uint64_t) (own * ground * light) << EXPOSURE_BITS)
                     / (uint64_t) (hv_square (HV_MILLI) * HV_MILLI));
}

static uint32_t
exposure_of (const HvBattle *battle, const HvUnit *unit, int32_t light)
{
  return exposure_on (battle, unit, hv_ground_under (battle, unit), light);
}

static int32_t
noticed_within (int32_t detection, uint32_t exposure)
{
  return (int32_t) ((uint64_t) detection * exposure >> EXPOSURE_BITS);
}

static inline bool
can_see (const HvBattle *battle, const HvUnit *observer, const HvUnit *unit, uint32_t exposure)
{
  return hv_within (observer->at, unit->at,
                    noticed_within (hv_kind (battle, observer)->detection, exposure))
         && hv_has_line_of_sight (battle, observer, unit);
}

bool
hv_can_see (const HvBattle *battle, const HvUnit *observer, const HvUnit *unit, int32_t light)
{
  return can_see (battle, observer, unit, exposure_of (battle, unit, light));
}

int32_t
hv_sight_distance (const HvBattle *battle, const HvUnit *observer, const HvUnit *unit,
                   HvGround ground, int32_t light)
{
  return noticed_within (hv_kind (battle, observer)->detection,
                         exposure_on (battle, unit, &battle->map->spec.ground[ground], light));
}

static const HvUnit *
find_observer (const HvBattle *battle, const HvUnit *unit, uint32_t exposure)
{
  HvSide watchers = hv_enemy_of (unit->side);

  HV_EACH_NEAR (observer, battle, HV_SET_IN_PLAY + watchers, unit->at,
                noticed_within (battle->setup->longest_sight[watchers], exposure))
    if (can_see (battle, observer, unit, exposure))
      return observer;
  return NULL;
}

bool
hv_is_in_enemy_view (const HvBattle *battle, const HvUnit *unit)
{
  return find_observer (battle, unit, exposure_of (battle, unit, hv_light_factor (battle))) != NULL;
}

/* Any observer will do, and the one from last time usually still does. */
static const HvUnit *
find_observer_quickly (const HvBattle *battle, const HvUnit *unit, uint32_t exposure)
{
  int32_t *spotter = &battle->shortcuts->spotters[hv_slot (battle, unit)];

  if (*spotter != HV_NONE && hv_unit_is_seen (unit))
    {
      const HvUnit *last = &battle->world->units[*spotter];

      if (hv_unit_is_in (last, HV_SET_IN_PLAY + last->side)
          && can_see (battle, last, unit, exposure))
        return last;
    }

  const HvUnit *observer = find_observer (battle, unit, exposure);
  *spotter = hv_slot (battle, observer);
  return observer;
}

static void
look_for (HvBattle *battle, HvUnit *unit, int32_t light)
{
  uint32_t exposure = exposure_of (battle, unit, light);
  const HvUnit *observer = battle->shortcuts ? find_observer_quickly (battle, unit, exposure)
                                             : find_observer (battle, unit, exposure);

  if ((observer != NULL) == hv_unit_is_seen (unit))
    return;

  if (observer == NULL)
    hv_emit_side (battle, HV_EVENT_CONTACT_LOST, hv_enemy_of (unit->side), unit->at, unit, 0);
  hv_unit_put_in (battle, unit, HV_SET_SEEN + unit->side, observer != NULL);
  if (observer != NULL && battle->sink != NULL)
    {
      HvEvent event = hv_event_of (battle, HV_EVENT_SIGHTED, observer, unit);

      event.at = event.to = unit->at;
      hv_event_send (battle, event);
    }
}

void
hv_sighting_update (HvBattle *battle)
{
  if ((uint32_t) hv_now (battle) % HV_SIGHTING_PERIOD != 1)
    return;

  int32_t light = hv_light_factor (battle);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    HV_EACH (unit, battle, HV_SET_IN_PLAY + side)
      look_for (battle, unit, light);
}
