#include "formats/variants-file.h"

#include "formats/csv.h"
#include "formats/input.h"
#include "formats/values.h"

GPtrArray *
hv_variants_load (GFile *file, const HvScenario *baseline, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GBytes) bytes = hv_input_read (file, cancellable, error);
  g_autofree char *source = hv_file_display_name (file);

  return bytes != NULL ? hv_variants_parse (bytes, source, baseline, error) : NULL;
}

static void
load_in_thread (GTask *task, gpointer file, gpointer baseline, GCancellable *cancellable)
{
  GError *error = NULL;
  GPtrArray *variants = hv_variants_load (file, baseline, cancellable, &error);

  if (variants == NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, variants, (GDestroyNotify) g_ptr_array_unref);
}

void
hv_variants_load_async (GFile *file, HvScenario *baseline, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, hv_scenario_ref (baseline), (GDestroyNotify) hv_scenario_unref);
  g_task_run_in_thread (task, load_in_thread);
}

GPtrArray *
hv_variants_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
put_variant (HvCsv *csv, const HvVariant *variant, const GArray *keys)
{
  hv_csv_put_text (csv, variant->name);
  for (guint i = 0; i < keys->len; i++)
    {
      const HvSetting *setting = hv_variant_find (variant, g_array_index (keys, HvKey, i));
      g_autofree char *text =
          setting != NULL ? hv_value_format (setting->key, setting->value) : NULL;

      hv_csv_put_text (csv, text);
    }
  hv_csv_put_text (csv, variant->notes);
  hv_csv_end_row (csv);
}

void
hv_variants_write (gconstpointer variants, HvOutput *output)
{
  const GPtrArray *list = variants;
  g_autoptr (GArray) keys = hv_variants_list_keys (list);
  g_autoptr (HvCsv) csv = hv_csv_new (output);
  char name[HV_KEY_NAME_SIZE];

  hv_csv_put_text (csv, "name");
  for (guint i = 0; i < keys->len; i++)
    hv_csv_put_text (csv, hv_key_name (g_array_index (keys, HvKey, i), name));
  hv_csv_put_text (csv, "notes");
  hv_csv_end_row (csv);
  for (guint i = 0; i < list->len; i++)
    put_variant (csv, list->pdata[i], keys);
}
