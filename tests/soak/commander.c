/* The adaptive commander beats the best scripted strategy of its side, where it was not tuned. */
#include "formats/shipped.h"
#include "mapping/starter.h"
#include "soak/soak.h"

#include <stdio.h>

#define LEAST_GAIN 10
#define SCOUTING_FIRST 200001
#define SCOUTING_SEEDS 80
#define FRESH_FIRST 300001
#define FRESH_SEEDS 200
#define CASES 20

/* Where the best strategy nearly always wins or loses, no commander could show what it is worth. */
#define CONTEST_FROM (SCOUTING_SEEDS / 5)
#define CONTEST_UP_TO (SCOUTING_SEEDS - CONTEST_FROM)

/* It was tuned on the shipped scenarios and on cases of lower numbers. */
#define FIRST_CASE 3001

static void
draw_forces (HvSideParams *own, GRand *rand)
{
  int32_t *counts[] = { &own->infantry,
                        &own->tanks,
                        &own->ifvs,
                        &own->artillery,
                        &own->bunkers,
                        &own->reinforcement_infantry,
                        &own->reinforcement_tanks,
                        &own->reinforcement_ifvs };

  for (gsize index = 0; index < G_N_ELEMENTS (counts); index++)
    *counts[index] = (*counts[index] * g_rand_int_range (rand, 67, 134) + 50) / 100;
  own->strategy = g_rand_int_range (rand, 0, HV_ATTACK_COUNT);
}

/* A new valley, in any weather, with each count within a third of the default's. */
static HvScenario *
new_case (guint32 number)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  int width = 40 * g_rand_int_range (rand, 9, 14), height = 40 * g_rand_int_range (rand, 9, 13);
  g_autofree HvMapSpec *spec =
      hv_map_spec_new_starter (width, height, (int) number, HV_STARTER_VALLEY);
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  HvScenario *usual = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  HvParams params = *hv_scenario_get_params (usual);

  params.general.weather = g_rand_int_range (rand, 0, HV_WEATHER_COUNT);
  params.general.duration = 60 * g_rand_int_range (rand, 7, 10);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    draw_forces (&params.side[side], rand);

  g_autofree char *name = g_strdup_printf ("%u: %d x %d, %s", number, width, height,
                                           hv_weather_names[params.general.weather].key);
  return hv_scenario_new (name, "", &params, map, hv_scenario_get_units (usual));
}

static int
wins_of (HvSide side, const HvMetrics *runs, int count)
{
  return side == HV_ATTACKER ? count_wins (runs, count) : count - count_wins (runs, count);
}

static HvMetrics *
fight_with (HvScenario *scenario, HvKey key, int32_t value, int32_t first, int count)
{
  g_autoptr (HvScenario) variant = hv_scenario_with_value (scenario, key, value);

  return fight_seeds (variant, first, count);
}

/* HV_NONE if even with that the battle is no contest. */
static int32_t
find_best_strategy (HvScenario *scenario, HvSide side, HvKey key)
{
  int32_t best = 0, most = -1;

  for (int32_t strategy = 0; strategy <= hv_key_info (key).max; strategy++)
    {
      g_autofree HvMetrics *runs =
          fight_with (scenario, key, strategy, SCOUTING_FIRST, SCOUTING_SEEDS);

      if (wins_of (side, runs, SCOUTING_SEEDS) > most)
        {
          best = strategy;
          most = wins_of (side, runs, SCOUTING_SEEDS);
        }
    }
  return most >= CONTEST_FROM && most <= CONTEST_UP_TO ? best : HV_NONE;
}

static void
judge_commander (HvSide side, HvKey strategy, HvKey commander)
{
  g_autoptr (GArray) scripted = g_array_new (FALSE, FALSE, sizeof (HvMetrics));
  g_autoptr (GArray) adaptive = g_array_new (FALSE, FALSE, sizeof (HvMetrics));

  for (int number = FIRST_CASE; scripted->len < CASES * FRESH_SEEDS; number++)
    {
      g_autoptr (HvScenario) scenario = new_case (number);
      int32_t best = find_best_strategy (scenario, side, strategy),
              first = FRESH_FIRST + number * FRESH_SEEDS;

      if (best == HV_NONE)
        continue;

      g_autofree HvMetrics *by_script = fight_with (scenario, strategy, best, first, FRESH_SEEDS);
      g_autofree HvMetrics *by_plan =
          fight_with (scenario, commander, HV_ADAPTIVE, first, FRESH_SEEDS);

      printf ("%-22s %-20s %5.1f%%   adaptive %5.1f%%\n", hv_scenario_get_name (scenario),
              hv_key_info (strategy).choices[best].key,
              100.0 * wins_of (side, by_script, FRESH_SEEDS) / FRESH_SEEDS,
              100.0 * wins_of (side, by_plan, FRESH_SEEDS) / FRESH_SEEDS);
      g_array_append_vals (scripted, by_script, FRESH_SEEDS);
      g_array_append_vals (adaptive, by_plan, FRESH_SEEDS);
    }

  const HvMetrics *runs[] = { &g_array_index (scripted, HvMetrics, 0),
                              &g_array_index (adaptive, HvMetrics, 0) };
  Difference gain = paired_difference (runs[side], runs[hv_enemy_of (side)], CASES * FRESH_SEEDS);

  verdict (gain.low >= LEAST_GAIN,
           "the adaptive %s gains %.1f points (%.1f to %.1f) on each scenario's best strategy; at "
           "least %d",
           hv_side_names[side].key, gain.points, gain.low, gain.high, LEAST_GAIN);
}

void
soak_adaptive_attack (void)
{
  judge_commander (HV_ATTACKER, HV_KEY (side[HV_ATTACKER].strategy),
                   HV_KEY (side[HV_ATTACKER].commander));
}

void
soak_adaptive_defence (void)
{
  judge_commander (HV_DEFENDER, HV_KEY (side[HV_DEFENDER].strategy),
                   HV_KEY (side[HV_DEFENDER].commander));
}
