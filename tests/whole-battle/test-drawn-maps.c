/* What holds for every map, tried on drawn ones. `./dev soak maps` tries many more. */
#include "helpers/drawn-maps.h"
#include "whole-battle/scenarios.h"

static guint32
count_maps (void)
{
  return is_quick () ? 30 : 150;
}

static void
assert_nothing_found (guint32 number, char *problem)
{
  if (problem != NULL)
    g_test_fail_printf ("drawn map %u: %s", number, problem);
  g_free (problem);
}

static void
test_saving (void)
{
  for (guint32 number = 0; number < count_maps (); number++)
    {
      g_autoptr (HvSharedMap) map = new_drawn_map (number);

      assert_nothing_found (number, find_change_in_saving (map));
    }
}

static void
assert_problems_are_usable (HvSharedMap *map)
{
  const GArray *problems = hv_shared_map_get_problems (map);

  for (guint i = 0; i < problems->len; i++)
    {
      const HvProblem *problem = &g_array_index (problems, HvProblem, i);

      g_assert_true (problem->feature.kind == HV_FEATURE_NONE
                     || hv_feature_exists (hv_shared_map_get_spec (map), problem->feature));
      g_assert_true (hv_map_contains (hv_shared_map_get_built (map), problem->at));
      g_assert_true (g_utf8_validate (problem->text, -1, NULL));
    }
}

static void
test_fighting (void)
{
  guint playable = 0;

  for (guint32 number = 0; number < count_maps (); number++)
    {
      g_autoptr (HvSharedMap) map = new_drawn_map (number);
      g_autoptr (HvScenario) drawn = new_drawn_scenario (number / DRAWN_KIND_COUNT);
      g_autoptr (HvScenario) scenario = hv_scenario_with_map (drawn, map);

      assert_problems_are_usable (map);
      if (hv_shared_map_get_problems (map)->len > 0)
        continue;
      playable++;
      assert_nothing_found (number, find_broken_invariant (scenario));
    }
  g_test_message ("%u of %u are playable", playable, count_maps ());
  g_assert_cmpuint (playable, >=, count_maps () / 6);
  g_assert_cmpuint (playable, <=, count_maps () * 2 / 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/whole-battle/drawn-maps/each-is-the-same-after-saving", test_saving);
  g_test_add_func ("/whole-battle/drawn-maps/each-playable-one-keeps-the-invariants",
                   test_fighting);
  return g_test_run ();
}
