/* Road damage and fallback lines in whole battles. */
#include "engine/battle.h"
#include "helpers/drawn-maps.h"
#include "whole-battle/scenarios.h"

static HvScenario *
with_both_rules (const HvScenario *scenario)
{
  HvParams params = *hv_scenario_get_params (scenario);

  params.general.road_damage = params.general.fallback_lines = 1;
  return hv_scenario_with_params (scenario, &params);
}

static void
assert_nothing_found (guint32 number, char *problem)
{
  if (problem != NULL)
    g_test_fail_printf ("number %u: %s", number, problem);
  g_free (problem);
}

static void
test_reference (void)
{
  static const char *const ids[] = { "cratered-roads", "defence-in-depth" };

  for (guint32 number = 0; number < G_N_ELEMENTS (ids); number++)
    {
      g_autoptr (HvScenario) shipped = new_variant (ids[number], "general.duration=180");
      g_autoptr (HvScenario) scenario = with_both_rules (shipped);

      assert_nothing_found (number, find_difference_from_reference (scenario));
    }
}

static void
test_drawn (void)
{
  guint32 count = g_test_thorough () ? 240 : is_quick () ? 6 : 24;

  for (guint32 number = 0; number < count; number++)
    {
      g_autoptr (HvSharedMap) map = new_drawn_map (number);
      g_autoptr (HvScenario) drawn = new_drawn_scenario (number);
      g_autoptr (HvScenario) moved = hv_scenario_with_map (drawn, map);
      g_autoptr (HvScenario) scenario = with_both_rules (moved);
      g_autoptr (HvBattle) battle =
          hv_battle_new (hv_scenario_get_setup (scenario), HV_BATTLE_CHECK);

      hv_battle_advance (battle, HV_SECONDS (120));
      assert_nothing_found (number, describe_fault (battle));
    }
}

static HvWorld *
fight_to_the_end (const char *id, const char *changes)
{
  g_autoptr (HvScenario) scenario = new_variant (id, changes);
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), HV_BATTLE_CHECK);

  hv_battle_advance (battle, INT32_MAX);
  g_assert_null (hv_battle_fault (battle));
  return hv_world_copy (hv_battle_world (battle));
}

static void
test_shipped (void)
{
  g_autoptr (HvWorld) roads = fight_to_the_end ("cratered-roads", "");
  g_autoptr (HvWorld) lines = fight_to_the_end ("defence-in-depth", "");
  g_autoptr (HvWorld) roadless =
      fight_to_the_end ("defence-in-depth", "defender.construction_budget=0");

  g_assert_cmpint (roads->options.roads.severed, >, 0);
  g_assert_cmpint (lines->options.front_line.broken, >, 0);
  g_assert_cmpint (lines->options.front_line.written_off, >, 0);
  g_assert_cmpint (lines->options.front_line.upkeep_paid, >, 0);
  g_assert_cmpint (roadless->options.front_line.upkeep_paid, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/options/lines/shortcuts-change-nothing", test_reference);
  g_test_add_func ("/options/lines/drawn-maps-and-parameters-keep-the-invariants", test_drawn);
  g_test_add_func ("/options/lines/the-shipped-scenarios-use-their-rules", test_shipped);
  return g_test_run ();
}
