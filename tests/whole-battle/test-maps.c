/* A small sample of what `./dev soak shipped-maps` shows of each shipped map but the default. */
#include "formats/shipped.h"
#include "whole-battle/scenarios.h"

#define CONTEST_SEEDS 40

static void
test_scenario (gconstpointer id)
{
  HvScenario *scenario = hv_shipped_scenario (id);
  HvParams defaults;

  hv_params_init (&defaults);
  g_assert_nonnull (scenario);
  g_assert_true (hv_shared_map_equal (hv_scenario_get_map (scenario), hv_shipped_map (id)));
  g_assert_cmpmem (hv_scenario_get_params (scenario), sizeof defaults, &defaults, sizeof defaults);
  g_assert_cmpuint (hv_shared_map_get_problems (hv_shipped_map (id))->len, ==, 0);
}

static void
test_unopposed (gconstpointer id)
{
  for (int attack = 0; attack < HV_ATTACK_COUNT; attack++)
    for (int weather = 0; weather < (is_quick () ? 1 : HV_WEATHER_COUNT); weather++)
      {
        g_autoptr (HvScenario) scenario = new_unopposed (id, attack, weather);

        g_assert_cmpint (fight (scenario, 1).values[HV_METRIC_winner], ==, HV_ATTACKER);
      }
}

static void
test_contest (gconstpointer id)
{
  int64_t wins = 0, units = 0, jammed = 0;

  if (is_quick ())
    {
      g_test_skip ("too many battles");
      return;
    }
  for (int32_t seed = 1; seed <= CONTEST_SEEDS; seed++)
    {
      HvMetrics run = fight (hv_shipped_scenario (id), seed);

      wins += run.values[HV_METRIC_winner] == HV_ATTACKER;
      units += run.values[HV_METRIC_mobile_units];
      jammed += run.values[HV_METRIC_jammed_units];
    }
  g_assert_cmpint (wins, >=, CONTEST_SEEDS / 4);
  g_assert_cmpint (wins, <=, CONTEST_SEEDS * 3 / 4);
  g_assert_cmpint (jammed * 200, <, units);
}

static void
test_soundness (gconstpointer id)
{
  g_autofree char *fault = find_broken_invariant (hv_shipped_scenario (id));
  g_autofree char *difference = find_difference_from_reference (hv_shipped_scenario (id));

  g_assert_cmpstr (fault, ==, NULL);
  g_assert_cmpstr (difference, ==, NULL);
}

static void
add_test (const char *id, const char *promise, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/maps/%s/%s", id, promise);

  g_test_add_data_func (path, id, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const char *const *id = hv_shipped_map_ids () + 1; *id != NULL; id++)
    {
      add_test (*id, "is-playable-and-has-a-scenario-with-the-defaults", test_scenario);
      add_test (*id, "an-unopposed-attacker-wins", test_unopposed);
      add_test (*id, "the-default-forces-make-a-contest-without-jams", test_contest);
      add_test (*id, "a-battle-keeps-the-invariants-and-matches-the-reference", test_soundness);
    }
  return g_test_run ();
}
