/* Whole battles in which both sides have production on, and a queue. */
#include "formats/shipped.h"
#include "helpers/drawn-maps.h"
#include "whole-battle/scenarios.h"

static HvScenario *
new_with_drawn_queues (const HvScenario *scenario, guint32 number)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (number);
  HvParams params = *hv_scenario_get_params (scenario);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      params.side[side].production = true;
      draw_queue (dice, &params.queues[side]);
    }
  return hv_scenario_with_params (scenario, &params);
}

static void
assert_nothing_found (guint32 number, char *problem)
{
  if (problem != NULL)
    g_test_fail_printf ("draw %u: %s", number, problem);
  g_free (problem);
}

static void
test_drawn (void)
{
  guint32 count = g_test_thorough () ? 60 : is_quick () ? 2 : 8;

  for (guint32 number = 0; number < count; number++)
    {
      g_autoptr (HvScenario) drawn = new_drawn_scenario (number);
      g_autoptr (HvScenario) queued = new_with_drawn_queues (drawn, number);
      g_autoptr (HvSharedMap) map = new_drawn_map (number);
      g_autoptr (HvScenario) moved = hv_scenario_with_map (queued, map);

      assert_nothing_found (number, find_broken_invariant (queued));
      if (hv_shared_map_get_problems (map)->len == 0)
        assert_nothing_found (number, find_broken_invariant (moved));
    }
}

static void
test_reference (void)
{
  g_autoptr (HvScenario) brief =
      new_variant (HV_DEFAULT_SCENARIO, "general.duration=180 defender.men_rate=100");
  g_autoptr (HvScenario) queued = new_with_drawn_queues (brief, 1);

  assert_nothing_found (1, find_difference_from_reference (queued));
}

static uint64_t
hash_at (HvScenario *scenario, int32_t step)
{
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);

  hv_battle_advance (battle, step);
  return hv_world_hash (hv_battle_world (battle));
}

static void
test_cancelling_keeps_the_past (void)
{
  HvScenario *plain = hv_shipped_scenario ("war-of-attrition");
  HvParams params = *hv_scenario_get_params (plain);

  params.queues[HV_ATTACKER].entries[params.queues[HV_ATTACKER].count - 1].cancel_at = 60;

  g_autoptr (HvScenario) cancelled = hv_scenario_with_params (plain, &params);

  g_assert_cmpuint (hash_at (plain, HV_SECONDS (60) - 1), ==,
                    hash_at (cancelled, HV_SECONDS (60) - 1));
  g_assert_cmpuint (hash_at (plain, HV_SECONDS (60)), !=, hash_at (cancelled, HV_SECONDS (60)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/production/battles/drawn-queues-keep-the-invariants", test_drawn);
  g_test_add_func ("/production/battles/shortcuts-change-nothing", test_reference);
  g_test_add_func ("/production/battles/a-cancellation-changes-nothing-before-it",
                   test_cancelling_keeps_the_past);
  return g_test_run ();
}
