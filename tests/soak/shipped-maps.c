/* The other shipped maps and the generated valleys make battles as sound as the default map's. */
#include "formats/shipped.h"
#include "mapping/starter.h"
#include "soak/soak.h"

#include <stdio.h>

#define CONTEST_SEEDS 1000
#define UNOPPOSED_SEEDS 40
#define VARIANT_SEEDS 200
#define JAM_SEEDS 100

#define VALLEYS 1000
#define USUAL_VALLEYS 40
#define USUAL_SIZE 400
#define USUAL_VALLEY_SEEDS 25

static int
wins_of (HvScenario *scenario, int seeds)
{
  g_autofree HvMetrics *runs = fight_seeds (scenario, 1, seeds);

  return count_wins (runs, seeds);
}

static void
judge_unopposed (const char *id, HvWeather weather)
{
  int wins = 0;

  for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
    {
      g_autoptr (HvScenario) scenario = new_unopposed (id, attack, weather);

      wins += wins_of (scenario, UNOPPOSED_SEEDS);
    }
  verdict (wins == HV_ATTACK_COUNT * UNOPPOSED_SEEDS, "%s, %s: unopposed, it wins %d of %d", id,
           hv_weather_names[weather].key, wins, HV_ATTACK_COUNT * UNOPPOSED_SEEDS);
}

static void
print_variant (const char *id, const char *key, const char *value)
{
  g_autofree char *change = g_strdup_printf ("%s=%s", key, value);
  g_autoptr (HvScenario) scenario = new_variant (id, change);

  printf ("%s %s: %.1f%%\n", id, change, 100.0 * wins_of (scenario, VARIANT_SEEDS) / VARIANT_SEEDS);
}

/* Each map but the default has a scenario of the same ID, with the default parameters. */
void
soak_shipped_maps (void)
{
  for (const char *const *id = hv_shipped_map_ids () + 1; *id != NULL; id++)
    {
      int wins = wins_of (hv_shipped_scenario (*id), CONTEST_SEEDS);

      verdict (wins >= 350 && wins <= 650, "%s: the attacker wins %d of %d (target 350 to 650)",
               *id, wins, CONTEST_SEEDS);
      for (int weather = 0; weather < HV_WEATHER_COUNT; weather++)
        judge_unopposed (*id, weather);
      judge_jams (*id, "", JAM_SEEDS);
      judge_jams (*id, "general.weather=rain", JAM_SEEDS);
      judge_jams (*id, "attacker.strategy=end_ford general.weather=fog", JAM_SEEDS);

      for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
        print_variant (*id, "attacker.strategy", hv_attack_names[attack].key);
      for (int defence = 1; defence < HV_DEFENCE_COUNT; defence++)
        print_variant (*id, "defender.strategy", hv_defence_names[defence].key);
      print_variant (*id, "general.weather", "rain");
      print_variant (*id, "attacker.trucks", "2");
      print_variant (*id, "attacker.trucks", "8");
    }
}

static HvScenario *
new_on_valley (HvScenario *forces, int32_t width, int32_t height, int32_t seed)
{
  g_autofree HvMapSpec *spec = hv_map_spec_new_starter (width, height, seed, HV_STARTER_VALLEY);
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  return hv_scenario_with_map (forces, map);
}

/* Small sizes come most often, since they leave the least room. */
static int32_t
draw_size (GRand *rand)
{
  int32_t most = (HV_MAX_MAP_SIZE - HV_MIN_STARTER_SIZE) >> 2 * g_rand_int_range (rand, 0, 4);

  return HV_MIN_STARTER_SIZE + g_rand_int_range (rand, 0, most + 1);
}

static void
try_valley (int seed, gpointer failures)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  int32_t width = draw_size (rand), height = draw_size (rand);
  g_autoptr (HvScenario) forces =
      new_unopposed (HV_DEFAULT_SCENARIO, seed % HV_ATTACK_COUNT, HV_DRY);
  g_autoptr (HvScenario) scenario = new_on_valley (forces, width, height, seed);
  const GArray *problems = hv_shared_map_get_problems (hv_scenario_get_map (scenario));

  if (problems->len == 0 && fight (scenario, 1).values[HV_METRIC_winner] == HV_ATTACKER)
    return;
  printf ("%d by %d, seed %d: %s\n", width, height, seed,
          problems->len > 0 ? g_array_index (problems, HvProblem, 0).text : "the attacker loses");
  g_atomic_int_inc ((int *) failures);
}

void
soak_starters (void)
{
  int failures = 0, total = 0, fewest = USUAL_VALLEY_SEEDS, most = 0;

  for_each_index (VALLEYS, try_valley, &failures);
  verdict (failures == 0, "%d of %d valleys are playable, and fall to an unopposed attacker",
           VALLEYS - failures, VALLEYS);

  for (int seed = 1; seed <= USUAL_VALLEYS; seed++)
    {
      g_autoptr (HvScenario) scenario =
          new_on_valley (hv_shipped_scenario (HV_DEFAULT_SCENARIO), USUAL_SIZE, USUAL_SIZE, seed);
      int wins = wins_of (scenario, USUAL_VALLEY_SEEDS);

      total += wins;
      fewest = MIN (fewest, wins);
      most = MAX (most, wins);
    }
  printf (
      "on %d valleys of the usual size the default attacker wins %d of %d: from %d to %d of %d\n",
      USUAL_VALLEYS, total, USUAL_VALLEYS * USUAL_VALLEY_SEEDS, fewest, most, USUAL_VALLEY_SEEDS);
}
