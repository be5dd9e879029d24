#include "formats/map-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "fuzz/mutate-scenario.h"
#include "fuzz/targets.h"
#include "study/playable.h"
#include "study/run.h"
#include "whole-battle/scenarios.h"

/* Units times steps, of which the default battle has about a million. */
#define WORK 400000

/* A battle whose seed is a multiple of this is fought for so many times as long. */
#define LONG_BATTLE 8

/* A step without shortcuts costs as much as many with them. */
#define REFERENCE_SHARE 8

static void
check_metrics (const HvSetup *setup, const HvWorld *world)
{
  HvMetrics metrics;

  hv_metrics_measure (&metrics, setup, world);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    if (!hv_run_can_hold (metric, metrics.values[metric]))
      g_error ("a run cannot hold %s", hv_metric_info (metric).key);
}

/* In the last part, a second battle goes on from the same world without any shortcut. */
static void
check_battle (const HvSetup *setup)
{
  g_autoptr (HvBattle) battle = hv_battle_new (setup, HV_BATTLE_CHECK);
  g_autoptr (HvBattle) plain = hv_battle_new (setup, HV_BATTLE_REFERENCE);
  const HvWorld *world = hv_battle_world (battle);
  const int32_t steps = WORK / world->unit_count;
  const int32_t spells = world->seed % LONG_BATTLE == 0 ? LONG_BATTLE : 1;

  if (hv_battle_advance (battle, spells * steps))
    {
      hv_battle_restore (plain, world);
      hv_battle_advance (battle, steps / REFERENCE_SHARE);
      hv_battle_advance (plain, steps / REFERENCE_SHARE);
      g_assert_cmpstr (describe_fault (battle), ==, NULL);
      g_assert_cmphex (hv_world_hash (world), ==, hv_world_hash (hv_battle_world (plain)));
    }
  g_assert_cmpstr (describe_fault (battle), ==, NULL);
  check_metrics (setup, world);
  hv_sample_take (setup, world);
}

static gboolean
try_engine (GBytes *input)
{
  g_autoptr (HvScenario) scenario = hv_scenario_parse (input, "input", NULL);

  if (scenario == NULL || !hv_scenario_check_playable (scenario, NULL))
    return FALSE;
  check_battle (hv_scenario_get_setup (scenario));
  return TRUE;
}

static void
add_on_map (GPtrArray *seeds, const char *id, const char *changes, HvSharedMap *map)
{
  g_autoptr (HvScenario) variant = new_variant (id, changes);
  g_autoptr (HvScenario) scenario = hv_scenario_with_map (variant, map);

  g_ptr_array_add (seeds, take_text (hv_scenario_to_json (scenario)));
}

/* On a small map, the sides meet within the steps that are fought. */
static void
add_battles (GPtrArray *seeds)
{
  static const char *const ids[] = {
    HV_DEFAULT_SCENARIO, "two-commanders",   "fortress-halden", "combined-arms",
    "cratered-roads",    "defence-in-depth", "beyond-reach",    "forced-march",
  };
  g_autoptr (GFile) file =
      g_file_new_for_path (SOURCE_ROOT "/tests/formats/samples/version-1-forts.map.json");
  g_autoptr (HvSharedMap) small = hv_map_load (file, NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    add_on_map (seeds, ids[i], "attacker.waves=0 defender.waves=0", small);
  add_on_map (seeds, HV_DEFAULT_SCENARIO,
              "attacker.production=on attacker.queue=tank,engineer:20 defender.production=on",
              small);
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    add_on_map (seeds, HV_DEFAULT_SCENARIO, "attacker.waves=0", hv_shipped_map (*id));
}

const FuzzTarget engine_target = { "engine", try_engine, add_battles, mutate_scenario, FALSE };
