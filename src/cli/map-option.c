#include "config.h"

#include "cli/map-option.h"

#include "cli/command.h"
#include "formats/json-scan.h"
#include "formats/map-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "formats/words.h"

#include <glib/gi18n.h>

gboolean
hv_file_is_of_kind (GFile *file, const char *suffix, const char *format)
{
  return hv_file_has_format (file, format, NULL)
         || g_str_has_suffix (g_file_peek_path (file), suffix);
}

static HvSharedMap *
load_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = hv_file_for_operand (path);
  g_autoptr (GError) fault = NULL;
  HvSharedMap *map = hv_map_load (file, NULL, &fault);

  if (map != NULL)
    return map;

  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *shipped = hv_words_join (hv_shipped_map_ids ());

  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    hv_refuse_usage (error, _ ("there is no map “%s”; give the path of a file, or else %s"), shown,
                     shipped);
  else if (!hv_file_has_format (file, HV_MAP_FORMAT, NULL)
           && hv_file_is_of_kind (file, HV_SCENARIO_SUFFIX, HV_SCENARIO_FORMAT))
    hv_refuse_usage (
        error, _ ("%s is a scenario, not a map; halden-cli maps --of gives the map within it"),
        shown);
  else if (hv_file_is_study (file, NULL))
    hv_refuse_usage (error, _ ("%s is a study, not a map; give it to report, resume or verify"),
                     shown);
  else
    hv_refuse_usage (error, "%s", fault->message);
  return NULL;
}

/* A shipped name means the same in every folder; ./NAME reaches a file that has one. */
HvSharedMap *
hv_load_map (const char *name, GError **error)
{
  HvSharedMap *shipped = hv_shipped_map (name);

  return shipped != NULL ? hv_shared_map_ref (shipped) : load_file (name, error);
}

HvScenario *
hv_apply_map (HvScenario *scenario, const char *name, GError **error)
{
  if (name == NULL)
    return hv_scenario_ref (scenario);

  g_autoptr (HvSharedMap) map = hv_load_map (name, error);

  return map != NULL ? hv_move_to_map (scenario, map) : NULL;
}
