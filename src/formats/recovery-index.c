#include "formats/recovery-index.h"

#include "formats/input.h"
#include "formats/json-read.h"
#include "formats/json-writer.h"

#define FORMAT "halden-recovery"
#define VERSION 1
#define MAX_COPIES 100000

static void
entry_clear (gpointer data)
{
  HvRecoveryEntry *entry = data;

  g_free (entry->name);
  g_free (entry->uri);
}

GArray *
hv_recovery_index_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (HvRecoveryEntry));

  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

static void
read_entries (HvJson *root, GArray *entries)
{
  HvJson *copies = hv_json_required (root, "copies");
  guint count = hv_json_list (copies, 0, MAX_COPIES);

  for (guint i = 0; i < count; i++)
    {
      HvJson *copy = &copies->items[i];
      HvRecoveryEntry entry = {
        .name = g_strdup (hv_json_text (hv_json_required (copy, "name"), HV_MAX_FILE_SIZE)),
        .uri = g_strdup (hv_json_text (hv_json_optional (copy, "file"), HV_MAX_FILE_SIZE)),
      };

      hv_json_boolean (hv_json_required (copy, "modified"), &entry.is_modified);
      g_array_append_val (entries, entry);
    }
  hv_json_refuse_unknown (root);
}

GArray *
hv_recovery_index_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = hv_input_read (file, NULL, error);

  if (bytes == NULL)
    return NULL;

  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJson) root = hv_json_parse (bytes, faults);
  g_autoptr (GArray) entries = hv_recovery_index_new ();

  if (hv_json_check_format (root, FORMAT, VERSION))
    read_entries (root, entries);
  return hv_faults_check (faults, error) ? g_steal_pointer (&entries) : NULL;
}

static void
write_index (gconstpointer subject, HvOutput *output)
{
  const GArray *entries = subject;
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "format", FORMAT);
  hv_json_put_integer (writer, "version", VERSION);
  hv_json_begin_list (writer, "copies", HV_JSON_TALL);
  for (guint i = 0; i < entries->len; i++)
    {
      const HvRecoveryEntry *entry = &g_array_index (entries, HvRecoveryEntry, i);

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "name", entry->name);
      if (entry->uri != NULL)
        hv_json_put_string (writer, "file", entry->uri);
      hv_json_put_boolean (writer, "modified", entry->is_modified);
      hv_json_end (writer);
    }
  hv_json_end (writer);
  hv_json_end (writer);

  g_autofree char *text = hv_json_writer_finish (writer);

  hv_output_write (output, text);
}

gboolean
hv_recovery_index_save (const GArray *entries, GFile *file, GError **error)
{
  return hv_output_save (file, write_index, entries, error);
}
