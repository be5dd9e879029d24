/* Starter maps: always valid, true to their seed, and fit to fight on. */
#include "formats/map-file.h"
#include "formats/shipped.h"
#include "mapping/starter.h"
#include "whole-battle/scenarios.h"

static const struct
{
  int32_t width, height, seeds;
} sizes[] = {
  { HV_MIN_STARTER_SIZE, HV_MIN_STARTER_SIZE, 40 },
  { 400, 400, 40 },
  { 531, 347, 10 },
  { 700, 900, 4 },
  { HV_MAX_MAP_SIZE, HV_MIN_STARTER_SIZE, 3 },
  { HV_MIN_STARTER_SIZE, HV_MAX_MAP_SIZE, 3 },
  { HV_MAX_MAP_SIZE, HV_MAX_MAP_SIZE, 1 },
};

static HvSharedMap *
new_starter (int32_t width, int32_t height, int32_t seed, HvStarter kind)
{
  g_autofree HvMapSpec *spec = hv_map_spec_new_starter (width, height, seed, kind);

  return hv_shared_map_new (spec);
}

static void
check_each (HvStarter kind, void (*check) (HvSharedMap *map))
{
  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
    for (int32_t seed = 0; seed < (is_quick () ? 1 : sizes[size].seeds); seed++)
      {
        g_autoptr (HvSharedMap) map =
            new_starter (sizes[size].width, sizes[size].height, seed, kind);

        check (map);
      }
}

static void
fail_with (HvSharedMap *map, const char *text)
{
  const HvMapSpec *spec = hv_shared_map_get_spec (map);

  g_test_fail_printf ("%d by %d, seed %d: %s", spec->width, spec->height, spec->terrain_seed, text);
}

static void
check_playable (HvSharedMap *map)
{
  const GArray *problems = hv_shared_map_get_problems (map);

  if (problems->len > 0)
    fail_with (map, g_array_index (problems, HvProblem, 0).text);
}

static void
test_valleys_are_playable (void)
{
  check_each (HV_STARTER_VALLEY, check_playable);
}

static void
check_bare (HvSharedMap *map)
{
  const HvMapSpec *spec = hv_shared_map_get_spec (map);
  const GArray *problems = hv_shared_map_get_problems (map);

  g_assert_cmpint (spec->crossing_count + spec->node_count + spec->wood_count + spec->building_count
                       + spec->place_count,
                   ==, 0);
  g_assert_cmpuint (problems->len, >, 0);
  for (guint i = 0; i < problems->len; i++)
    if (g_array_index (problems, HvProblem, i).feature.kind == HV_FEATURE_POST)
      fail_with (map, g_array_index (problems, HvProblem, i).text);
}

static void
test_bare_maps (void)
{
  check_each (HV_STARTER_BARE, check_bare);
}

static void
check_saved (HvSharedMap *map)
{
  g_autofree char *json = hv_map_to_json (map);
  g_autoptr (GBytes) bytes = g_bytes_new_static (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvSharedMap) opened = hv_map_parse (bytes, "starter", &error);

  g_assert_no_error (error);
  g_assert_cmpmem (hv_shared_map_get_spec (opened), sizeof (HvMapSpec),
                   hv_shared_map_get_spec (map), sizeof (HvMapSpec));
}

static void
test_saving (void)
{
  check_each (HV_STARTER_BARE, check_saved);
  check_each (HV_STARTER_VALLEY, check_saved);
}

static void
test_seeds (void)
{
  g_autofree HvMapSpec *first = hv_map_spec_new_starter (400, 400, 1, HV_STARTER_VALLEY);
  g_autofree HvMapSpec *other = hv_map_spec_new_starter (400, 400, 2, HV_STARTER_VALLEY);
  g_autofree HvMapSpec *again = hv_map_spec_new_starter (400, 400, 1, HV_STARTER_VALLEY);

  g_assert_cmpmem (first, sizeof *first, again, sizeof *again);
  g_assert_false (hv_point_equal (first->river.points[0], other->river.points[0]));
  g_assert_false (hv_point_equal (first->objective.centre, other->objective.centre));
  g_assert_false (hv_point_equal (first->woods[0].centre, other->woods[0].centre));
}

static void
check_unopposed (HvSharedMap *map)
{
  int32_t seed = hv_shared_map_get_spec (map)->terrain_seed;
  g_autoptr (HvScenario) forces =
      new_unopposed (HV_DEFAULT_SCENARIO, seed % HV_ATTACK_COUNT, HV_DRY);
  g_autoptr (HvScenario) scenario = hv_scenario_with_map (forces, map);

  if (fight (scenario, 1).values[HV_METRIC_winner] != HV_ATTACKER)
    fail_with (map, "the unopposed attacker loses");
}

static void
test_unopposed (void)
{
  check_each (HV_STARTER_VALLEY, check_unopposed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/starter/a-valley-of-any-size-is-playable", test_valleys_are_playable);
  g_test_add_func ("/starter/a-bare-map-lacks-its-ways-but-has-sound-posts", test_bare_maps);
  g_test_add_func ("/starter/a-map-is-the-same-after-saving", test_saving);
  g_test_add_func ("/starter/the-seed-decides-the-map", test_seeds);
  g_test_add_func ("/starter/an-unopposed-attacker-takes-any-valley", test_unopposed);
  return g_test_run ();
}
