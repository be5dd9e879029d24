/* Each shipped scenario ends in the state recorded in golden.txt. A change that is meant to alter
 * battles raises HV_ENGINE_VERSION, then runs this with --record PATH. */
#include "formats/shipped.h"
#include "whole-battle/scenarios.h"

#include <stdio.h>

#define HEADING "engine " HV_ENGINE_VERSION "\n"

static char *
describe_ending (const char *id)
{
  HvScenario *scenario = hv_shipped_scenario (id);
  HvMetrics run = fight (scenario, hv_scenario_get_params (scenario)->general.seed);

  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x %s\n", run.values[HV_METRIC_hash], id);
}

static char *
describe_endings (gsize most)
{
  GString *text = g_string_new (HEADING);

  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL && most-- > 0; id++)
    {
      g_autofree char *line = describe_ending (*id);

      g_string_append (text, line);
    }
  return g_string_free (text, FALSE);
}

static void
test_golden (void)
{
  g_autofree char *found = describe_endings (is_quick () ? 3 : G_MAXSIZE);
  g_autofree char *recorded = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "whole-battle", "golden.txt", NULL),
                           &recorded, NULL, NULL));
  if (is_quick ())
    recorded[MIN (strlen (found), strlen (recorded))] = '\0';
  g_assert_cmpstr (found, ==, recorded);
}

/* Within one engine version, lines may be added but none may change. */
static int
record (const char *path)
{
  g_autofree char *found = describe_endings (G_MAXSIZE);
  g_autofree char *recorded = NULL;

  if (g_file_get_contents (path, &recorded, NULL, NULL) && g_str_has_prefix (recorded, HEADING))
    {
      g_auto (GStrv) lines = g_strsplit (recorded, "\n", -1);

      for (char **line = lines; *line != NULL; line++)
        if (strstr (found, *line) == NULL)
          {
            g_printerr ("\"%s\" no longer holds: raise HV_ENGINE_VERSION first\n", *line);
            return 1;
          }
    }
  return g_file_set_contents (path, found, -1, NULL) ? 0 : 1;
}

/* The scenarios as the engine's own structures, for tests/soak/bare-engine.c. */
static int
export_scenarios (void)
{
  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    {
      HvScenario *scenario = hv_shipped_scenario (*id);
      char name[HV_NAME_SIZE] = { 0 };

      g_strlcpy (name, *id, sizeof name);
      fwrite (name, sizeof name, 1, stdout);
      fwrite (hv_shared_map_get_spec (hv_scenario_get_map (scenario)), sizeof (HvMapSpec), 1,
              stdout);
      fwrite (hv_scenario_get_units (scenario), sizeof (HvUnitTable), 1, stdout);
      fwrite (hv_scenario_get_params (scenario), sizeof (HvParams), 1, stdout);
    }
  return fflush (stdout) != 0;
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--record"))
    return record (argv[2]);
  if (argc == 2 && g_str_equal (argv[1], "--export"))
    return export_scenarios ();

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/whole-battle/shipped-scenarios-end-in-their-recorded-states", test_golden);
  return g_test_run ();
}
