#include "formats/map-file.h"
#include "formats/shipped.h"
#include "fuzz/mutate-json.h"
#include "fuzz/targets.h"
#include "study/playable.h"
#include "whole-battle/scenarios.h"

static gboolean
try_map (GBytes *input)
{
  GError *error = NULL;
  g_autoptr (HvSharedMap) map = hv_map_parse (input, "input", &error);

  check_verdict (map != NULL, &error);
  if (map == NULL)
    return FALSE;
  g_assert_cmpstr (find_change_in_saving (map), ==, NULL);

  /* Its reasons hold the map's names as they are. */
  if (!hv_shared_map_check_playable (map, &error))
    check_text (g_strdup (error->message));
  g_clear_error (&error);

  /* The window deploys on any map, playable or not. */
  g_autoptr (HvScenario) scenario =
      hv_scenario_with_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO), map);

  g_assert_nonnull (hv_scenario_get_setup (scenario));
  return TRUE;
}

static void
add_maps (GPtrArray *seeds)
{
  add_files (seeds, "tests/formats/samples", HV_MAP_SUFFIX);
  add_files (seeds, "data/maps", HV_MAP_SUFFIX);
}

const FuzzTarget map_target = { "map", try_map, add_maps, mutate_json, TRUE };
