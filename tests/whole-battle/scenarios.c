#include "whole-battle/scenarios.h"

#include "engine/options/production/costs.h"
#include "formats/map-file.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "study/queues.h"
#include "study/runner.h"

#define MOST_OVERRIDES 12
#define LATEST_IN_QUEUE 300 /* seconds */

gboolean
is_quick (void)
{
  return g_getenv ("HALDEN_TEST_QUICK") != NULL;
}

HvScenario *
new_variant (const char *id, const char *changes)
{
  g_auto (GStrv) assignments = g_strsplit (changes, " ", -1);
  g_autoptr (GError) error = NULL;
  HvScenario *base = hv_shipped_scenario (id);
  HvParams params = *hv_scenario_get_params (base);

  hv_params_assign (&params, (const char *const *) assignments, &error);
  g_assert_no_error (error);
  return hv_scenario_with_params (base, &params);
}

HvScenario *
new_unopposed (const char *id, int attack, int weather)
{
  g_autofree char *changes =
      g_strdup_printf ("attacker.strategy=%s general.weather=%s general.duration=420 "
                       "defender.infantry=0 defender.tanks=0 "
                       "defender.ifvs=0 defender.artillery=0 defender.bunkers=0 "
                       "defender.aircraft=0 defender.launchers=0 "
                       "defender.anti_air=0 defender.waves=0 defender.demolitions=0",
                       hv_attack_names[attack].key, hv_weather_names[weather].key);

  return new_variant (id, changes);
}

void
draw_value (GRand *rand, HvParams *params, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  int32_t steps = (info.max - info.min) / info.step;
  int32_t choices[] = { 0, steps, g_rand_int_range (rand, 0, steps + 1),
                        g_rand_int_range (rand, 0, steps + 1) };

  hv_params_set (params, key, info.min + info.step * choices[g_rand_int_range (rand, 0, 4)]);
}

/* Half of the entries have an earliest time, and a third are cancelled. */
void
draw_queue (GRand *rand, HvQueue *queue)
{
  *queue = (HvQueue){ 0 };
  for (int left = g_rand_int_range (rand, 1, HV_MAX_QUEUE + 1); left > 0; left--)
    {
      HvQueueEntry entry = { 0 };

      entry.type = hv_buildable_types[g_rand_int_range (rand, 0, HV_BUILDABLE_COUNT)];
      entry.entry = g_rand_int_range (rand, 0, HV_MAX_POSTS);
      entry.earliest = hv_max (0, g_rand_int_range (rand, -LATEST_IN_QUEUE, LATEST_IN_QUEUE));
      entry.cancel_at = hv_max (0, g_rand_int_range (rand, -2 * LATEST_IN_QUEUE, LATEST_IN_QUEUE));
      hv_queue_append (queue, entry);
    }
}

HvScenario *
new_drawn_scenario (guint32 number)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  HvParams params;

  hv_params_init (&params);
  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    draw_value (rand, &params, key);
  for (int left = number % 3 == 0 ? g_rand_int_range (rand, 1, MOST_OVERRIDES + 1) : 0; left > 0;)
    {
      HvKey key = g_rand_int_range (rand, HV_PARAM_KEY_COUNT, HV_KEY_COUNT);

      if (hv_key_exists (key))
        {
          draw_value (rand, &params, key);
          left--;
        }
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (g_rand_int_range (rand, 0, 4) > 0)
      draw_queue (rand, &params.queues[side]);
  return hv_scenario_with_params (hv_shipped_scenario (HV_DEFAULT_SCENARIO), &params);
}

HvMetrics
fight (HvScenario *scenario, int32_t seed)
{
  const HvSetup *setup = hv_scenario_get_setup (scenario);
  g_autoptr (HvBattle) battle = hv_battle_new (setup, 0);
  HvMetrics metrics;

  hv_battle_restart (battle, seed);
  hv_battle_advance (battle, INT32_MAX);
  hv_metrics_measure (&metrics, setup, hv_battle_world (battle));
  return metrics;
}

char *
describe_fault (const HvBattle *battle)
{
  g_autoptr (GError) error = NULL;

  return hv_battle_check (battle, &error) ? NULL : g_strdup (error->message);
}

char *
find_broken_invariant (HvScenario *scenario)
{
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), HV_BATTLE_CHECK);

  hv_battle_advance (battle, INT32_MAX);
  return describe_fault (battle);
}

/* Equal blocks have equal hashes, and are far quicker to compare. */
static gboolean
have_same_hash (const HvWorld *a, const HvWorld *b)
{
  return memcmp (a, b,
                 (size_t) ((const char *) (hv_world_shots (a) + a->shot_count) - (const char *) a))
             == 0
         || hv_world_hash (a) == hv_world_hash (b);
}

char *
find_difference_from_reference (HvScenario *scenario)
{
  const HvSetup *setup = hv_scenario_get_setup (scenario);
  g_autoptr (HvBattle) fast = hv_battle_new (setup, 0);
  g_autoptr (HvBattle) plain = hv_battle_new (setup, HV_BATTLE_REFERENCE);

  for (gboolean goes_on = TRUE; goes_on;)
    {
      goes_on = hv_battle_advance (fast, 1);
      hv_battle_advance (plain, 1);
      if (!have_same_hash (hv_battle_world (fast), hv_battle_world (plain)))
        return g_strdup_printf ("the hashes differ at step %d", hv_battle_world (fast)->step);
    }
  return NULL;
}

char *
find_change_in_saving (const HvSharedMap *map)
{
  g_autofree char *json = hv_map_to_json (map);
  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvSharedMap) opened = hv_map_parse (bytes, "saved.map.json", &error);

  if (opened == NULL)
    return g_strdup (error->message);
  return hv_shared_map_equal (map, opened) ? NULL : g_strdup ("it is not the same when opened");
}
