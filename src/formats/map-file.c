#include "formats/map-file.h"

#include "formats/input.h"
#include "formats/output.h"
#include "formats/shipped.h"
#include "mapping/edit/properties.h"

#include <string.h>

static gboolean
mentions_forts (HvJson *object)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_json_optional (hv_json_optional (object, hv_side_names[side].key), "forts") != NULL)
      return TRUE;
  return FALSE;
}

static void
inherit_forts (HvMapSpec *spec, const HvMapSpec *original)
{
  if (spec->width != original->width || spec->height != original->height)
    return;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      spec->sides[side].fort_count = original->sides[side].fort_count;
      memcpy (spec->sides[side].forts, original->sides[side].forts, sizeof spec->sides[side].forts);
    }
}

HvMapSpec *
hv_map_spec_read (HvJson *object)
{
  HvMapSpec *spec = hv_map_spec_read_as_written (object);
  const HvSharedMap *shipped = hv_shipped_map (spec->id);

  if (shipped != NULL && !mentions_forts (object))
    inherit_forts (spec, hv_shared_map_get_spec (shipped));
  return spec;
}

HvSharedMap *
hv_map_parse (GBytes *bytes, const char *source, GError **error)
{
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJson) root = hv_json_parse (bytes, faults);
  g_autofree HvMapSpec *spec = hv_map_spec_read_as_written (root);

  hv_json_refuse_unknown (root);
  return hv_faults_check (faults, error) ? hv_shared_map_new (spec) : NULL;
}

char *
hv_map_to_json (const HvSharedMap *map)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_map_spec_write (writer, NULL, hv_shared_map_get_spec (map));
  return hv_json_writer_finish (writer);
}

HvSharedMap *
hv_map_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (GBytes) bytes = hv_input_read (file, cancellable, error);
  g_autoptr (HvSharedMap) map = bytes != NULL ? hv_map_parse (bytes, source, error) : NULL;

  if (map == NULL || *hv_shared_map_get_spec (map)->name != '\0')
    return g_steal_pointer (&map);

  g_autofree HvMapSpec *spec = g_memdup2 (hv_shared_map_get_spec (map), sizeof *spec);
  g_autofree char *name = hv_file_name_without (file, HV_MAP_SUFFIX);

  hv_property_set_name (spec, HV_NO_FEATURE, name);
  return hv_shared_map_new (spec);
}

void
hv_map_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                   gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_map_load, (GDestroyNotify) hv_shared_map_unref,
                       cancellable, callback, user_data);
}

HvSharedMap *
hv_map_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_map (gconstpointer map, HvOutput *output)
{
  g_autofree char *json = hv_map_to_json (map);

  hv_output_write (output, json);
}

void
hv_map_save_async (HvSharedMap *map, GFile *file, GAsyncReadyCallback callback, gpointer user_data)
{
  hv_output_save_async (file, write_map, hv_shared_map_ref (map),
                        (GDestroyNotify) hv_shared_map_unref, callback, user_data);
}

gboolean
hv_map_save_finish (GAsyncResult *result, GError **error)
{
  return hv_output_save_finish (result, error);
}
