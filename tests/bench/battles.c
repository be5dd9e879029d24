/* Fights the first battles of a shipped scenario's batch as one worker does, and prints what they
 * cost in the same form as the floor. */
#include "engine/metrics.h"
#include "formats/shipped.h"
#include "study/seeds.h"

#include <stdio.h>
#include <time.h>

typedef struct
{
  gint64 steps, unit_steps;
} Work;

/* callgrind is told to count inside this function, by name. */
G_GNUC_NO_INLINE static Work
fight_battles (const HvSetup *setup, gsize count)
{
  HvBattle *battle = hv_battle_new (setup, 0);
  Work work = { 0, 0 };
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
    }
  hv_battle_free (battle);
  return work;
}

int
main (int argc, char **argv)
{
  guint64 count;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT32, &count, NULL))
    {
      fputs ("Usage: battles SCENARIO COUNT\n", stderr);
      return 2;
    }

  HvScenario *scenario = hv_shipped_scenario (argv[1]);

  if (scenario == NULL)
    {
      fprintf (stderr, "battles: no shipped scenario is called %s\n", argv[1]);
      return 2;
    }

  const HvSetup *setup = hv_scenario_get_setup (scenario);
  clock_t start = clock ();
  Work work = fight_battles (setup, count);
  double cpu_s = (double) (clock () - start) / CLOCKS_PER_SEC;

  printf ("battles=%s simulated_s=%.3f unit_steps=%" G_GINT64_FORMAT " cpu_s=%.6f\n", argv[2],
          (double) work.steps / HV_STEPS_PER_SECOND, work.unit_steps, cpu_s);
  return 0;
}
