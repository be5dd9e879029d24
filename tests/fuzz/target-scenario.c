#include "formats/scenario-file.h"
#include "fuzz/mutate-json.h"
#include "fuzz/targets.h"
#include "report/recipe.h"
#include "study/playable.h"
#include "whole-battle/scenarios.h"

static gboolean
try_scenario (GBytes *input)
{
  GError *error = NULL;
  g_autoptr (HvScenario) scenario = hv_scenario_parse (input, "input", &error);

  check_verdict (scenario != NULL, &error);
  if (scenario == NULL)
    return FALSE;

  g_autoptr (GBytes) saved = take_text (hv_scenario_to_json (scenario));
  g_autoptr (HvScenario) opened = hv_scenario_parse (saved, "saved", &error);

  g_assert_no_error (error);
  g_assert_true (hv_scenario_equal (scenario, opened));
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    g_assert_true (!hv_key_exists (key)
                   || hv_key_allows (key, hv_params_get (hv_scenario_get_params (scenario), key)));
  check_verdict (hv_scenario_check_queues (scenario, &error), &error);
  check_text (hv_recipe_for_battle (scenario));
  return TRUE;
}

static void
add_scenarios (GPtrArray *seeds)
{
  g_autoptr (HvScenario) drawn = new_drawn_scenario (0);
  HvJsonWriter *writer = hv_json_writer_new ();

  add_files (seeds, "data/scenarios", HV_SCENARIO_SUFFIX);
  add_files (seeds, "tests/formats/samples", HV_SCENARIO_SUFFIX);
  hv_scenario_write_whole (writer, NULL, drawn);
  g_ptr_array_add (seeds, take_text (hv_json_writer_finish (writer)));
  add_text (seeds,
            "\xef\xbb\xbf{ // by hand\r\n \"General\": {\"Duration\": \"600 s\",}, # more\r\n"
            " /* whole */ \"attacker.tanks\": 8.0, \"units.tank.speed\": \"1,25\" }");
}

const FuzzTarget scenario_target = { "scenario", try_scenario, add_scenarios, mutate_json, TRUE };
