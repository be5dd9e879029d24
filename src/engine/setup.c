/* Sizes the world for a scenario, and builds the state that each of its battles starts from. */
#include "engine/options/options.h"
#include "engine/options/production/production.h"
#include "engine/systems/systems.h"

#include <stdlib.h>

#define MOST_NORTH_POINTS 300 /* only a battle without an ending could use more */

/* The most of a type that can enter in a wave. Replacement trucks and north-bank points count as
 * wave 1, so that they never share an ID with the starting force. */
static int32_t
most_entering (const HvSetup *setup, HvSide side, HvUnitType type, int wave)
{
  const HvSideParams *own = &setup->params.side[side];

  if (wave == HV_PRODUCED_WAVE)
    return hv_most_produced (&setup->params, side, type);
  if (type == HV_CONVOY_TRUCK && wave == 0)
    return hv_min ((int32_t) ((HV_SP (own->rail_reserve) + HV_CONVOY_LOAD - 1) / HV_CONVOY_LOAD),
                   setup->last_step / HV_SECONDS (own->convoy_interval) * HV_CONVOY_SIZE);
  if (type == HV_TRUCK && wave == 1 && own->trucks > 0)
    return hv_min ((int32_t) (HV_SP (own->depot_stock + own->rail_reserve) / HV_REPLACEMENT_COST),
                   setup->last_step / HV_REPLACEMENT_PERIOD);
  if (type == HV_FORWARD_POINT && wave == 1)
    return side == HV_ATTACKER
               ? hv_min (setup->last_step / HV_SECONDS (setup->params.general.security_time),
                         MOST_NORTH_POINTS)
               : 0;
  return hv_params_force (&setup->params, side, type, wave);
}

/* Counts the slots, and names them if there is a world yet. */
static int32_t
lay_out_slots (HvSetup *setup, HvWorld *world)
{
  int32_t slot = 0;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
      {
        setup->first_slot[side][type] = slot;
        for (int wave = 0; wave <= HV_PRODUCED_WAVE; wave++)
          for (int32_t ordinal = 0; ordinal < most_entering (setup, side, type, wave);
               ordinal++, slot++)
            if (world != NULL)
              world->units[slot] = (HvUnit){ .side = side,
                                             .type = type,
                                             .id = hv_unit_id (side, type, wave, ordinal) };
        setup->first_slot[side][type + 1] = slot;
      }
  return slot;
}

static int32_t
most_shots_in_flight (const HvSetup *setup)
{
  int32_t total = 0;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
      {
        const HvKind *kind = &setup->kinds[side][type];
        int32_t quickest_reload =
            hv_max (1, hv_percent_of (kind->reload, 100 - HV_RELOAD_SPREAD_PERCENT) / HV_MILLI);
        int32_t units = setup->first_slot[side][type + 1] - setup->first_slot[side][type];

        if (kind->weapon != HV_WEAPON_NONE)
          total += units * (hv_kind_longest_flight (kind) / quickest_reload + 1);
      }
  return total;
}

HvSetup *
hv_setup_new (const HvMap *map, const HvUnitTable *units, const HvParams *params,
              HvSetupFlags flags)
{
  HvSetup *setup = calloc (1, sizeof *setup);

  if (setup == NULL)
    return NULL;
  setup->map = map;
  setup->params = *params;
  setup->last_step = flags & HV_SETUP_ENDLESS ? HV_FOR_EVER : HV_SECONDS (params->general.duration);
  hv_setup_derive_kinds (setup, units);

  HvWorld shape = { .seed = params->general.seed,
                    .options_on = hv_options_wanted (params),
                    .crossing_count = map->spec.crossing_count,
                    .unit_count = lay_out_slots (setup, NULL) };
  shape.shot_capacity = most_shots_in_flight (setup);

  setup->start = calloc (1, hv_world_size (&shape));
  if (setup->start == NULL)
    {
      free (setup);
      return NULL;
    }
  *setup->start = shape;
  lay_out_slots (setup, setup->start);
  if (!hv_options_prepare (setup))
    {
      hv_setup_free (setup);
      return NULL;
    }

  HvBattle battle = hv_battle_view (setup, setup->start);
  hv_deploy (&battle);
  return setup;
}

void
hv_setup_free (HvSetup *setup)
{
  if (setup == NULL)
    return;
  hv_options_release (setup);
  hv_world_free (setup->start);
  free (setup);
}

const HvMap *
hv_setup_map (const HvSetup *setup)
{
  return setup->map;
}

const HvParams *
hv_setup_params (const HvSetup *setup)
{
  return &setup->params;
}

const HvUnitStats *
hv_setup_stats (const HvSetup *setup, HvSide side, HvUnitType type)
{
  return &setup->stats[side][type];
}
