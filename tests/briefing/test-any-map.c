#include "reading.h"

#include "helpers/drawn-maps.h"

static void
show (HvScenario *scenario)
{
  const HvSetup *setup = hv_scenario_get_setup (scenario);
  g_autoptr (HvBattle) battle = hv_battle_new (setup, 0);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int viewer = HV_NONE; viewer < HV_SIDE_COUNT; viewer++)
    {
      const HvOutlook outlook = { setup, hv_battle_world (battle), viewer, NULL, 0 };

      read_sheet (text, hv_brief_forces (&outlook));
      read_sheet (text, hv_brief_objective (&outlook));
      for (int32_t slot = 0; slot < outlook.world->unit_count; slot++)
        read_sheet (text, hv_brief_unit (&outlook, slot));
    }
  g_assert_true (g_utf8_validate (text->str, -1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_of_unfinished_maps ("/briefing/any-map/it-is-described", show);
  return g_test_run ();
}
