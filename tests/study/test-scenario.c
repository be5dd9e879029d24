#include "formats/shipped.h"
#include "helpers/helpers.h"
#include "study/shared-map-differences.h"

static void
test_edits_derive (void)
{
  g_autoptr (HvScenario) original = new_brief_scenario ();
  g_autoptr (HvScenario) wet = hv_scenario_with_value (original, HV_KEY (general.weather), HV_RAIN);

  g_assert_cmpint (hv_scenario_get_params (original)->general.weather, ==, HV_DRY);
  g_assert_cmpint (hv_setup_params (hv_scenario_get_setup (wet))->general.weather, ==, HV_RAIN);
  g_assert_cmpstr (hv_scenario_get_name (wet), ==, hv_scenario_get_name (original));
  g_assert_true (hv_setup_map (hv_scenario_get_setup (wet))
                 == hv_setup_map (hv_scenario_get_setup (original)));
}

static void
test_equality (void)
{
  g_autoptr (HvScenario) original = new_brief_scenario ();
  const char *name = hv_scenario_get_name (original), *notes = hv_scenario_get_notes (original);
  const HvParams *params = hv_scenario_get_params (original);
  HvUnitTable units = *hv_scenario_get_units (original);
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (original)), sizeof *spec);
  g_autoptr (HvSharedMap) same_map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) twin = hv_scenario_new (name, notes, params, same_map, &units);

  g_assert_true (hv_scenario_equal (original, twin));

  spec->terrain_seed++;
  units.types[HV_TANK].range++;

  g_autoptr (HvSharedMap) other_map = hv_shared_map_new (spec);
  HvScenario *others[] = {
    hv_scenario_with_text (original, "Another", notes),
    hv_scenario_with_text (original, name, NULL),
    hv_scenario_with_value (original, HV_KEY (side_units[HV_DEFENDER].types[HV_TANK].range), 1),
    hv_scenario_new (name, notes, params, other_map, hv_scenario_get_units (original)),
    hv_scenario_new (name, notes, params, same_map, &units),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_assert_false (hv_scenario_equal (original, others[i]));
      hv_scenario_unref (others[i]);
    }
}

static void
test_remembered_differences (void)
{
  HvSharedMap *shipped = hv_scenario_get_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  g_autofree HvMapSpec *spec = g_memdup2 (hv_shared_map_get_spec (shipped), sizeof *spec);

  g_strlcpy (spec->name, "Other", sizeof spec->name);

  /* More than are remembered, and each may take the last one's place in memory. */
  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (HvSharedMap) map =
          hv_shared_map_new (i % 3 == 0 ? spec : hv_shared_map_get_spec (shipped));
      g_autoptr (GArray) first = hv_shared_map_list_differences (map, shipped);

      g_array_set_size (first, 0);

      g_autoptr (GArray) again = hv_shared_map_list_differences (map, shipped);

      g_assert_cmpuint (again->len, ==, i % 3 == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study/scenario/an-edit-leaves-the-original-and-shares-its-ground",
                   test_edits_derive);
  g_test_add_func ("/study/scenario/every-part-counts-for-equality", test_equality);
  g_test_add_func ("/study/scenario/remembered-differences-are-of-the-maps-asked-about",
                   test_remembered_differences);
  return g_test_run ();
}
