/* Turns unit statistics and a scenario's multipliers into the numbers that the step uses. */
#include "engine/setup.h"

#define SUPPRESSION_DECAY HV_POINTS (7) /* a second */
#define COHESION_RECOVERY (HV_POINTS (3) / 2)

static const struct
{
  int32_t detection_percent, off_road_percent;
} weather_effects[HV_WEATHER_COUNT] = {
  [HV_DRY] = { 100, 100 },
  [HV_RAIN] = { 78, 58 },
  [HV_FOG] = { 50, 90 },
};

static int32_t
length_of (int32_t statistic)
{
  return hv_scale (statistic, HV_MAP_UNIT, HV_MILLI);
}

static void
derive_movement (HvKind *kind, const HvUnitStats *stats, const HvSetup *setup)
{
  const HvGeneralParams *general = &setup->params.general;

  kind->speed = hv_percent_of (length_of (stats->speed), general->speed) / HV_STEPS_PER_SECOND;
  kind->turn =
      hv_scale (stats->turn_rate, HV_FULL_TURN, (int64_t) 360 * HV_MILLI * HV_STEPS_PER_SECOND);
  kind->fuel_use = stats->fuel_use;
  kind->mass = stats->mass;
  kind->push_limit = stats->push_limit;

  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    {
      int32_t speed = hv_scale (kind->speed, setup->map->spec.ground[ground].speed, HV_MILLI);

      if (ground != HV_GROUND_ROAD && ground != HV_GROUND_BRIDGE)
        speed = hv_percent_of (speed, weather_effects[general->weather].off_road_percent);
      if (ground == HV_GROUND_FORD)
        speed = hv_percent_of (speed, HV_WADING_PERCENT);
      kind->ground_speeds[ground] = speed;
    }
}

static void
derive_weapon (HvKind *kind, const HvUnitStats *stats, const HvGeneralParams *general)
{
  kind->range = length_of (stats->range);
  kind->min_range = length_of (stats->min_range);
  kind->damage = hv_percent_of (stats->damage, general->damage);
  kind->hit_chance = stats->hit_chance;
  kind->falloff = stats->falloff;
  kind->reload =
      hv_scale (stats->reload_s, (int64_t) HV_STEPS_PER_SECOND * 100, general->fire_rate);
  kind->shot_cost = HV_FULL_AMMO / hv_max (1, stats->ammo / HV_MILLI);
  kind->shot_speed = hv_max (1, length_of (stats->shot_speed) / HV_STEPS_PER_SECOND);
  kind->blast_radius = length_of (stats->blast_radius);
  kind->suppression = hv_percent_of (stats->suppression, general->suppression);
  kind->versus[HV_ARMOUR_SOFT] = stats->vs_soft;
  kind->versus[HV_ARMOUR_HARD] = stats->vs_armour;
  kind->versus[HV_ARMOUR_FORTIFIED] = stats->vs_fortified;
  kind->versus[HV_ARMOUR_AIR] = stats->vs_air;
}

static HvKind
derive_kind (const HvSetup *setup, const HvUnitStats *stats, HvUnitType type)
{
  const HvGeneralParams *general = &setup->params.general;
  HvKind kind = {
    .traits = hv_unit_types[type].traits,
    .armour = hv_unit_types[type].armour,
    .weapon = hv_unit_types[type].weapon,
    .radius = length_of (stats->radius),
    .clearance = hv_clearance_for (length_of (stats->radius)),
    .height = length_of (stats->height),
    .detection = hv_percent_of (hv_percent_of (length_of (stats->detection), general->detection),
                                weather_effects[general->weather].detection_percent),
    .visibility = stats->visibility,
    .health = stats->health,
    .sensitivity = stats->sensitivity,
  };

  derive_movement (&kind, stats, setup);
  derive_weapon (&kind, stats, general);
  return kind;
}

void
hv_setup_derive_kinds (HvSetup *setup, const HvUnitTable *units)
{
  int32_t recovery = setup->params.general.recovery;

  setup->suppression_decay = hv_percent_of (SUPPRESSION_DECAY, recovery) / HV_STEPS_PER_SECOND;
  setup->cohesion_recovery = hv_percent_of (COHESION_RECOVERY, recovery) / HV_STEPS_PER_SECOND;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
      {
        HvKind *kind = &setup->kinds[side][type];

        setup->stats[side][type] = hv_params_unit_stats (&setup->params, units, side, type);
        *kind = derive_kind (setup, &setup->stats[side][type], type);
        setup->longest_sight[side] = hv_max (setup->longest_sight[side], kind->detection);
        setup->widest_hull = hv_max (setup->widest_hull, kind->radius);
        for (int ground = 0; ground < HV_GROUND_COUNT && hv_type_is (type, HV_TRAIT_MOBILE);
             ground++)
          setup->fastest_hull = hv_max (setup->fastest_hull, kind->ground_speeds[ground] + 2);
      }
}
