/* The default battle is a contest, an unopposed attack wins, and each shipped scenario's odds. */
#include "engine/inspect.h"
#include "formats/shipped.h"
#include "soak/soak.h"

#include <stdio.h>
#include <stdlib.h>

#define CONTEST_SEEDS 1000
#define UNOPPOSED_SEEDS 100
#define SCENARIO_SEEDS 200

/* The band that the manual states for nine wins in ten. */
#define EARLIEST_WIN_S 240
#define LATEST_WIN_S 410

typedef enum
{
  GUNS,
  MISSILES,
  AIRCRAFT,
  RESERVES,
  TRUCKS,
  ENGINEERING,
  ARM_COUNT
} Arm;

typedef struct
{
  gboolean is_won, uses[ARM_COUNT];
  int32_t seconds;
} Outcome;

static gboolean
both_fired (const HvWorld *world, HvUnitType type)
{
  return world->forces[HV_ATTACKER].shots_by_type[type] > 0
         && world->forces[HV_DEFENDER].shots_by_type[type] > 0;
}

static void
fight_default (int index, gpointer outcomes)
{
  g_autoptr (HvBattle) battle =
      hv_battle_new (hv_scenario_get_setup (hv_shipped_scenario (HV_DEFAULT_SCENARIO)), 0);
  const HvWorld *world = hv_battle_world (battle);

  hv_battle_restart (battle, index + 1);
  hv_battle_advance (battle, INT32_MAX);
  ((Outcome *) outcomes)[index] = (Outcome){
    .is_won = world->objective.end_reason == HV_END_OBJECTIVE,
    .seconds = world->step / HV_STEPS_PER_SECOND,
    .uses = {
      [GUNS] = both_fired (world, HV_ARTILLERY),
      [MISSILES] = both_fired (world, HV_LAUNCHER),
      [AIRCRAFT] = both_fired (world, HV_AIRCRAFT),
      [RESERVES] = world->forces[HV_DEFENDER].committed_at != HV_NONE,
      [TRUCKS] = world->ledgers[HV_ATTACKER].delivered > 0 && world->ledgers[HV_DEFENDER].delivered > 0,
      [ENGINEERING] = world->tally.temporary_bridges + world->tally.bridges_restored > 0,
    },
  };
}

static int
compare_numbers (const void *a, const void *b)
{
  return *(const int32_t *) a - *(const int32_t *) b;
}

void
soak_contest (void)
{
  static const char *const arms[ARM_COUNT] = {
    "both sides' guns fire",    "both sides' launchers fire", "both sides' aircraft strike",
    "the reserve is committed", "both sides' trucks deliver", "a bridge is rebuilt or decked"
  };
  g_autofree Outcome *outcomes = g_new (Outcome, CONTEST_SEEDS);
  int32_t times[CONTEST_SEEDS] = { 0 };
  int wins = 0, last_gasps = 0, uses[ARM_COUNT] = { 0 };

  for_each_index (CONTEST_SEEDS, fight_default, outcomes);
  for (const Outcome *outcome = outcomes; outcome < outcomes + CONTEST_SEEDS; outcome++)
    {
      if (outcome->is_won)
        times[wins++] = outcome->seconds;
      last_gasps += outcome->is_won && outcome->seconds >= 420 - 20;
      for (int arm = 0; arm < ARM_COUNT; arm++)
        uses[arm] += outcome->uses[arm];
    }
  qsort (times, (size_t) wins, sizeof *times, compare_numbers);

  verdict (wins >= 400 && wins <= 600, "the attacker wins %d of %d (target 400 to 600)", wins,
           CONTEST_SEEDS);
  verdict (times[wins / 20] >= EARLIEST_WIN_S && times[wins * 19 / 20] <= LATEST_WIN_S
               && times[wins * 19 / 20] - times[wins / 20] >= 60,
           "nine wins in ten come between %d s and %d s, the median at %d s (band %d s to %d s)",
           times[wins / 20], times[wins * 19 / 20], times[wins / 2], EARLIEST_WIN_S, LATEST_WIN_S);
  verdict (last_gasps * 10 <= wins, "%d wins come in the last 20 s (target at most a tenth)",
           last_gasps);
  for (int arm = 0; arm < ARM_COUNT; arm++)
    verdict (uses[arm] > CONTEST_SEEDS * (arm == ENGINEERING ? 1 : 3) / 4, "%s in %d battles",
             arms[arm], uses[arm]);
}

void
soak_unopposed (void)
{
  const char *const forces[] = { HV_DEFAULT_SCENARIO, "largest-battle" };
  int total = 0, fewest = UNOPPOSED_SEEDS, cases = 0;
  int64_t slowest = 0;

  for (gsize size = 0; size < G_N_ELEMENTS (forces); size++)
    for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
      for (int weather = 0; weather < HV_WEATHER_COUNT; weather++, cases++)
        {
          g_autoptr (HvScenario) scenario = new_unopposed (forces[size], attack, weather);
          g_autofree HvMetrics *runs = fight_seeds (scenario, 1, UNOPPOSED_SEEDS);
          int wins = count_wins (runs, UNOPPOSED_SEEDS);

          if (wins < UNOPPOSED_SEEDS)
            printf ("%s, %s, %s: %d wins\n", forces[size], hv_attack_names[attack].key,
                    hv_weather_names[weather].key, wins);
          for (int run = 0; run < UNOPPOSED_SEEDS; run++)
            slowest = MAX (slowest, runs[run].values[HV_METRIC_duration_s] / HV_MILLI);
          total += wins;
          fewest = MIN (fewest, wins);
        }
  verdict (total * 100 >= cases * UNOPPOSED_SEEDS * 99,
           "the attacker wins %d of %d, the longest taking %d s (target 99%%)", total,
           cases * UNOPPOSED_SEEDS, (int) slowest);
  verdict (fewest >= 95, "its worst case has %d wins of %d (target 95)", fewest, UNOPPOSED_SEEDS);
}

void
soak_scenarios (void)
{
  int count = 0;

  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++, count++)
    {
      g_autofree HvMetrics *runs = fight_seeds (hv_shipped_scenario (*id), 1, SCENARIO_SEEDS);
      g_autofree char *fault = find_broken_invariant (hv_shipped_scenario (*id));

      verdict (fault == NULL, "%-20s the attacker wins %5.1f%%; %s", *id,
               100.0 * count_wins (runs, SCENARIO_SEEDS) / SCENARIO_SEEDS,
               fault != NULL ? fault : "its own seed keeps every invariant");
    }
  verdict (count >= 8, "%d scenarios are shipped (target 8)", count);
}
