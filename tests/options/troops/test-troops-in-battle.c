/* Command range, fatigue and combined arms together, in whole battles. */
#include "helpers/drawn-maps.h"
#include "whole-battle/scenarios.h"

#define ALL_ON "general.command_range=on general.fatigue=on general.combined_arms=on"

static void
test_shortcuts (void)
{
  g_autoptr (HvScenario) scenario = new_variant ("beyond-reach", ALL_ON);
  g_autofree char *fault = find_broken_invariant (scenario);
  g_autofree char *difference = find_difference_from_reference (scenario);

  g_assert_cmpstr (fault, ==, NULL);
  g_assert_cmpstr (difference, ==, NULL);
}

static void
test_snapshot (void)
{
  g_autoptr (HvScenario) scenario = new_variant ("default", ALL_ON " general.command_reach=40");
  g_autoptr (HvBattle) straight = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  g_autoptr (HvBattle) resumed = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  const HvWorldOptions *options = &hv_battle_world (resumed)->options;

  hv_battle_advance (straight, HV_SECONDS (100) + 7);
  hv_battle_restore (resumed, hv_battle_world (straight));
  hv_battle_advance (straight, HV_SECONDS (200));
  hv_battle_advance (resumed, HV_SECONDS (200));
  g_assert_cmpuint (hv_world_hash (hv_battle_world (resumed)), ==,
                    hv_world_hash (hv_battle_world (straight)));
  g_assert_cmpint (options->command_net.orders_delayed[HV_ATTACKER], >, 0);
  g_assert_cmpint (options->fatigue.times_tired[HV_ATTACKER], >, 0);
  g_assert_cmpint (options->pairings.supported_shots[HV_ATTACKER], >, 0);
}

/* An unplayable map is only set up, as the editor does to show it. */
static void
test_drawn_maps (void)
{
  g_autoptr (HvScenario) plain = new_variant ("default", ALL_ON);
  guint32 count = is_quick () ? 9 : 36;

  for (guint32 number = 0; number < count; number++)
    {
      g_autoptr (HvSharedMap) map = new_drawn_map (number);
      g_autoptr (HvScenario) scenario = hv_scenario_with_map (plain, map);

      g_assert_nonnull (hv_scenario_get_setup (scenario));
      if (hv_shared_map_get_problems (map)->len > 0)
        continue;

      g_autofree char *fault = find_broken_invariant (scenario);
      if (fault != NULL)
        g_test_fail_printf ("drawn map %u: %s", number, fault);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/options/troops/a-battle-is-sound-and-the-same-without-shortcuts",
                   test_shortcuts);
  g_test_add_func ("/options/troops/a-battle-is-the-same-from-a-snapshot", test_snapshot);
  g_test_add_func ("/options/troops/drawn-maps-keep-the-invariants", test_drawn_maps);
  return g_test_run ();
}
