#include "config.h"

#include "formats/scenario-file.h"

#include "formats/bookmarks-file.h"
#include "formats/input.h"
#include "formats/map-file.h"
#include "formats/output.h"
#include "formats/params-file.h"
#include "formats/shipped.h"
#include "formats/units-file.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define VERSION 1

/* The shipped map that is the same, whose ground may be built already; or NULL. */
static HvSharedMap *
find_shipped (const HvSharedMap *map)
{
  HvSharedMap *shipped = hv_shipped_map (hv_shared_map_get_spec (map)->id);

  return shipped != NULL && hv_shared_map_equal (map, shipped) ? shipped : NULL;
}

HvSharedMap *
hv_scenario_read_map (HvJson *value)
{
  if (value != NULL && value->kind == HV_JSON_OBJECT)
    {
      g_autofree HvMapSpec *spec = hv_map_spec_read (value);
      g_autoptr (HvSharedMap) own = hv_shared_map_new (spec);
      HvSharedMap *same = find_shipped (own);

      return hv_shared_map_ref (same != NULL ? same : own);
    }

  const char *id = value != NULL ? value->text : HV_DEFAULT_MAP;
  HvSharedMap *shipped = id != NULL ? hv_shipped_map (id) : NULL;

  if (shipped != NULL)
    return hv_shared_map_ref (shipped);

  g_autofree char *ids = hv_words_join (hv_shipped_map_ids ());
  g_autofree char *wanted = g_strdup_printf (_ ("a whole map in { }, or else %s"), ids);

  hv_json_refuse (value, wanted);
  return NULL;
}

HvScenario *
hv_scenario_read (HvJson *root)
{
  if (!hv_json_check_format (root, HV_SCENARIO_FORMAT, VERSION))
    return NULL;

  const char *name = hv_json_text (hv_json_optional (root, "name"), HV_MAX_FILE_SIZE);
  const char *notes = hv_json_text (hv_json_optional (root, "notes"), HV_MAX_FILE_SIZE);
  g_autoptr (HvSharedMap) map = hv_scenario_read_map (hv_json_optional (root, "map"));
  HvJson *listed = hv_json_optional (root, "bookmarks");
  HvUnitTable units = *hv_shipped_units ();
  HvParams params;

  hv_units_read (hv_json_optional (root, "unit_table"), &units);
  hv_params_init (&params);
  hv_params_read (root, &params);

  g_autoptr (GArray) bookmarks = hv_bookmarks_read (listed, params.general.seed);

  hv_json_refuse_unknown (root);
  if (hv_faults_count (root->faults) > 0)
    return NULL;

  g_autoptr (HvScenario) bare = hv_scenario_new (name, notes, &params, map, &units);

  return hv_scenario_with_bookmarks (bare, (const HvBookmark *) bookmarks->data, bookmarks->len);
}

HvScenario *
hv_scenario_parse (GBytes *bytes, const char *source, GError **error)
{
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJson) root = hv_json_parse (bytes, faults);
  HvScenario *scenario = hv_scenario_read (root);

  hv_faults_check (faults, error);
  return scenario;
}

static void
put_map (HvJsonWriter *writer, const HvSharedMap *map, gboolean is_whole)
{
  const HvMapSpec *spec = hv_shared_map_get_spec (map);

  if (!is_whole && find_shipped (map) != NULL)
    hv_json_put_string (writer, "map", spec->id);
  else
    hv_map_spec_write (writer, "map", spec);
}

static void
put_scenario (HvJsonWriter *writer, const char *name, const HvScenario *scenario, gboolean is_whole)
{
  const HvUnitTable *units = hv_scenario_get_units (scenario);
  guint count;
  const HvBookmark *bookmarks = hv_scenario_get_bookmarks (scenario, &count);

  hv_json_begin_object (writer, name, HV_JSON_TALL);
  hv_json_put_string (writer, "format", HV_SCENARIO_FORMAT);
  hv_json_put_integer (writer, "version", VERSION);
  hv_json_put_string (writer, "name", hv_scenario_get_name (scenario));
  hv_json_put_string (writer, "notes", hv_scenario_get_notes (scenario));
  hv_params_write (writer, hv_scenario_get_params (scenario));
  if (count > 0)
    hv_bookmarks_write (writer, "bookmarks", bookmarks, count);
  put_map (writer, hv_scenario_get_map (scenario), is_whole);
  if (is_whole || memcmp (units, hv_shipped_units (), sizeof *units) != 0)
    hv_units_write (writer, "unit_table", units);
  hv_json_end (writer);
}

void
hv_scenario_write_whole (HvJsonWriter *writer, const char *name, const HvScenario *scenario)
{
  put_scenario (writer, name, scenario, TRUE);
}

char *
hv_scenario_to_json (const HvScenario *scenario)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  put_scenario (writer, NULL, scenario, FALSE);
  return hv_json_writer_finish (writer);
}

HvScenario *
hv_scenario_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (GBytes) bytes = hv_input_read (file, cancellable, error);
  g_autoptr (HvScenario) scenario = bytes != NULL ? hv_scenario_parse (bytes, source, error) : NULL;

  if (scenario == NULL || *hv_scenario_get_name (scenario) != '\0')
    return g_steal_pointer (&scenario);

  g_autofree char *name = hv_file_name_without (file, HV_SCENARIO_SUFFIX);

  return hv_scenario_with_text (scenario, name, hv_scenario_get_notes (scenario));
}

void
hv_scenario_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_scenario_load, (GDestroyNotify) hv_scenario_unref,
                       cancellable, callback, user_data);
}

HvScenario *
hv_scenario_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_scenario (gconstpointer scenario, HvOutput *output)
{
  g_autofree char *json = hv_scenario_to_json (scenario);

  hv_output_write (output, json);
}

gboolean
hv_scenario_save (const HvScenario *scenario, GFile *file, GError **error)
{
  return hv_output_save (file, write_scenario, scenario, error);
}

void
hv_scenario_save_async (HvScenario *scenario, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  hv_output_save_async (file, write_scenario, hv_scenario_ref (scenario),
                        (GDestroyNotify) hv_scenario_unref, callback, user_data);
}

gboolean
hv_scenario_save_finish (GAsyncResult *result, GError **error)
{
  return hv_output_save_finish (result, error);
}
