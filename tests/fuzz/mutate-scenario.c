#include "fuzz/mutate-scenario.h"

#include "formats/map-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "fuzz/mutate-json.h"
#include "fuzz/targets.h"
#include "helpers/drawn-maps.h"
#include "study/playable.h"
#include "whole-battle/scenarios.h"

#define MOST_CHANGES 6
#define MAPS_TRIED 6

static void
draw_override (GRand *rand, HvParams *params)
{
  const HvKey key = g_rand_int_range (rand, HV_PARAM_KEY_COUNT, HV_KEY_COUNT);

  if (hv_key_exists (key))
    draw_value (rand, params, key);
}

/* Overflows need several extremes in one unit, or one extreme in all that it meets. */
static void
draw_whole_type (GRand *rand, HvParams *params)
{
  const int type = draw_below (rand, HV_UNIT_TYPE_COUNT);
  const int side = g_rand_int_range (rand, HV_NONE, HV_SIDE_COUNT);

  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    if (hv_stat_applies (type, stat))
      draw_value (rand, params, hv_key_for_stat (side, type, stat));
}

static void
draw_whole_statistic (GRand *rand, HvParams *params)
{
  const int stat = draw_below (rand, HV_STAT_COUNT);
  const HvKeyInfo limits = hv_stat_info (stat);
  const int32_t value = one_in (rand, 3) ? limits.min : limits.max;

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    if (hv_stat_applies (type, stat))
      hv_params_set (params, hv_key_for_stat (HV_NONE, type, stat), value);
}

static void
change_params (GRand *rand, HvParams *params)
{
  if (one_in (rand, 20))
    for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
      draw_value (rand, params, key);
  else if (one_in (rand, 10))
    draw_queue (rand, &params->queues[draw_below (rand, HV_SIDE_COUNT)]);
  else if (one_in (rand, 8))
    draw_whole_type (rand, params);
  else if (one_in (rand, 6))
    draw_whole_statistic (rand, params);
  else if (one_in (rand, 3))
    draw_override (rand, params);
  else
    draw_value (rand, params, draw_below (rand, HV_PARAM_KEY_COUNT));
}

static HvSharedMap *
new_mutated_map (const HvSharedMap *map, GRand *rand)
{
  g_autoptr (GBytes) text = take_text (hv_map_to_json (map));
  g_autoptr (GBytes) changed = mutate_json (text, rand);

  return changed != NULL ? hv_map_parse (changed, "", NULL) : NULL;
}

static HvSharedMap *
draw_playable_map (HvSharedMap *old, GRand *rand)
{
  const gboolean is_fresh = one_in (rand, 3);

  for (int left = MAPS_TRIED; left > 0; left--)
    {
      const guint32 number = draw_below (rand, 100000) * DRAWN_KIND_COUNT
                             + (one_in (rand, 2) ? DRAWN_SCATTERED : DRAWN_EDITED);
      g_autoptr (HvSharedMap) map = is_fresh ? new_drawn_map (number) : new_mutated_map (old, rand);

      if (map != NULL && hv_shared_map_check_playable (map, NULL))
        return g_steal_pointer (&map);
    }
  return hv_shared_map_ref (old);
}

GBytes *
mutate_scenario (GBytes *input, GRand *rand)
{
  g_autoptr (HvScenario) read = hv_scenario_parse (input, "", NULL);
  const HvScenario *old = read != NULL ? read : hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autoptr (HvSharedMap) map = one_in (rand, 4)
                                    ? draw_playable_map (hv_scenario_get_map (old), rand)
                                    : hv_shared_map_ref (hv_scenario_get_map (old));
  HvParams params = *hv_scenario_get_params (old);

  draw_value (rand, &params, HV_KEY (general.seed));
  for (int left = 1 + draw_below (rand, MOST_CHANGES); left > 0; left--)
    change_params (rand, &params);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int i = 0; i < params.queues[side].count; i++)
      params.queues[side].entries[i].entry %=
          hv_shared_map_get_spec (map)->sides[side].posts[HV_POSTS_ENTRY].count;

  g_autoptr (HvScenario) changed =
      hv_scenario_new (NULL, NULL, &params, map, hv_scenario_get_units (old));

  return take_text (hv_scenario_to_json (changed));
}
