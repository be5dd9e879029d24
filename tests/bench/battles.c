/* Fights the first battles of a shipped scenario's batch as one worker does, and prints what they
 * cost in the same form as the floor. The scenario `large-map` is made here. */
#include "engine/metrics.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "mapping/starter.h"
#include "study/seeds.h"

#include <stdio.h>
#include <time.h>

#define LARGE_MAP_SIZE 1200
#define LARGE_FORCES_FACTOR 5

typedef struct
{
  gint64 steps, unit_steps, shots;
  gint64 lost[HV_SIDE_COUNT];
} Work;

/* Stocks grow with the forces, which would otherwise run dry and stand idle at little cost. */
static HvScenario *
new_large_battle (void)
{
  HvScenario *largest = hv_shipped_scenario ("largest-battle");
  HvParams params = *hv_scenario_get_params (largest);
  g_autofree HvMapSpec *spec =
      hv_map_spec_new_starter (LARGE_MAP_SIZE, LARGE_MAP_SIZE, 1, HV_STARTER_VALLEY);
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  for (HvSideParams *own = params.side; own < params.side + HV_SIDE_COUNT; own++)
    {
      int32_t *amounts[] = {
        &own->infantry,
        &own->tanks,
        &own->ifvs,
        &own->artillery,
        &own->bunkers,
        &own->drones,
        &own->aircraft,
        &own->launchers,
        &own->anti_air,
        &own->trucks,
        &own->reinforcement_infantry,
        &own->reinforcement_tanks,
        &own->reinforcement_ifvs,
        &own->depot_stock,
        &own->forward_stock,
        &own->rail_reserve,
      };

      for (gsize i = 0; i < G_N_ELEMENTS (amounts); i++)
        *amounts[i] *= LARGE_FORCES_FACTOR;
    }
  return hv_scenario_new ("large-map", "", &params, map, hv_scenario_get_units (largest));
}

/* callgrind is told to count inside this function, by name. */
G_GNUC_NO_INLINE static Work
fight_battles (const HvSetup *setup, gsize count)
{
  HvBattle *battle = hv_battle_new (setup, 0);
  Work work = { 0 };
  HvMetrics metrics;

  if (battle == NULL)
    g_error ("No memory for the battle");
  for (gsize run = 0; run < count; run++)
    {
      hv_battle_restart (battle, hv_seed_for_run (hv_setup_params (setup)->general.seed, run));
      while (hv_battle_advance (battle, HV_STEPS_PER_SECOND))
        continue;
      hv_metrics_measure (&metrics, setup, hv_battle_world (battle));
      work.steps += hv_battle_world (battle)->step;
      work.unit_steps += metrics.values[HV_METRIC_unit_steps];
      work.shots += metrics.values[HV_METRIC_shots];
      for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
        for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
          work.lost[side] += metrics.values[hv_side_metric (side, HV_SIDE_METRIC_LOST + type)];
    }
  hv_battle_free (battle);
  return work;
}

int
main (int argc, char **argv)
{
  guint64 count;

  if (argc < 3 || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT32, &count, NULL))
    {
      fputs ("Usage: battles SCENARIO COUNT [KEY=VALUE...]\n", stderr);
      return 2;
    }

  g_autoptr (HvScenario) made = g_str_equal (argv[1], "large-map") ? new_large_battle () : NULL;
  HvScenario *scenario = made != NULL ? made : hv_shipped_scenario (argv[1]);

  if (scenario == NULL)
    {
      fprintf (stderr, "battles: no shipped scenario is called %s\n", argv[1]);
      return 2;
    }

  HvParams params = *hv_scenario_get_params (scenario);
  g_autoptr (GError) error = NULL;

  if (!hv_params_assign (&params, (const char *const *) argv + 3, &error))
    {
      fprintf (stderr, "battles: %s\n", error->message);
      return 2;
    }

  g_autoptr (HvScenario) changed = hv_scenario_with_params (scenario, &params);
  const HvSetup *setup = hv_scenario_get_setup (changed);
  clock_t start = clock ();
  Work work = fight_battles (setup, count);
  double cpu_s = (double) (clock () - start) / CLOCKS_PER_SEC;

  printf ("shots=%" G_GINT64_FORMAT " attacker_lost=%" G_GINT64_FORMAT
          " defender_lost=%" G_GINT64_FORMAT "\n",
          work.shots, work.lost[HV_ATTACKER], work.lost[HV_DEFENDER]);
  printf ("battles=%s simulated_s=%.3f unit_steps=%" G_GINT64_FORMAT " cpu_s=%.6f\n", argv[2],
          (double) work.steps / HV_STEPS_PER_SECOND, work.unit_steps, cpu_s);
  return 0;
}
