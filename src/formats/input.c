#include "config.h"

#include "formats/input.h"

#include <glib/gi18n-lib.h>
#include <string.h>

GBytes *
hv_input_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  gsize size;

  if (stream == NULL)
    return NULL;

  /* Pages that are never touched cost nothing. */
  g_autofree char *data = g_malloc (HV_MAX_FILE_SIZE + 1);

  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), data, HV_MAX_FILE_SIZE + 1, &size,
                                cancellable, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&data), size);
}

/* Our files begin with a byte-order mark or with ASCII, whose zero bytes tell just as much. */
const char *
hv_input_find_wide_encoding (const guchar *data, gsize size)
{
  if (size < 4)
    return NULL;

  gboolean is_little = (data[0] == 0xff && data[1] == 0xfe) || (data[0] != 0 && data[1] == 0);
  gboolean is_big = (data[0] == 0xfe && data[1] == 0xff) || (data[0] == 0 && data[1] != 0);

  if (is_little)
    return data[2] == 0 && data[3] == 0 ? "UTF-32LE" : "UTF-16LE";
  if (is_big)
    return "UTF-16BE";
  return data[0] == 0 && data[3] != 0 ? "UTF-32BE" : NULL;
}

static char *
tidy_line_ends (const char *data, gsize size, int *last_line)
{
  char *text = g_malloc (size + 1), *end = text;

  *last_line = 1;
  for (gsize i = 0; i < size; i++)
    if (data[i] != '\r' || i + 1 == size || data[i + 1] != '\n')
      {
        *end = data[i] == '\r' ? '\n' : data[i];
        *last_line += *end++ == '\n';
      }
  *end = '\0';
  return text;
}

static char *
decode_utf8 (const char *data, gsize size, HvFaults *faults)
{
  const gsize mark_size = strlen (HV_BYTE_ORDER_MARK);
  const char *valid_end;
  int line;

  if (size >= mark_size && memcmp (data, HV_BYTE_ORDER_MARK, mark_size) == 0)
    {
      data += mark_size;
      size -= mark_size;
    }

  gboolean is_valid = g_utf8_validate_len (data, size, &valid_end);
  g_autofree char *text = tidy_line_ends (data, valid_end - data, &line);

  if (is_valid)
    return g_steal_pointer (&text);

  if (memchr (data, '\0', size) != NULL)
    hv_faults_add (faults, HV_NO_LINE, _ ("this is not a text file"));
  else if (g_utf8_get_char_validated (valid_end, data + size - valid_end) == (gunichar) -2)
    hv_faults_add (faults, line, _ ("the file is cut off in the middle of a character"));
  else
    hv_faults_add (faults, line, _ ("this line is not valid UTF-8; save the file as UTF-8"));
  return NULL;
}

char *
hv_input_decode (GBytes *bytes, HvFaults *faults)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = hv_input_find_wide_encoding ((const guchar *) data, size);

  if (size > HV_MAX_FILE_SIZE)
    {
      hv_faults_add (faults, HV_NO_LINE, _ ("the file is larger than the limit of %d MiB"),
                     HV_MAX_FILE_MIB);
      return NULL;
    }
  if (encoding == NULL)
    return decode_utf8 (size > 0 ? data : "", size, faults);

  g_autofree char *converted =
      g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &size, NULL);

  if (converted != NULL)
    return decode_utf8 (converted, size, faults);
  hv_faults_add (faults, HV_NO_LINE, _ ("this is not a text file, or it is cut off"));
  return NULL;
}

char *
hv_file_display_name (GFile *file)
{
  g_autofree char *working_path = g_get_current_dir ();
  g_autoptr (GFile) working = g_file_new_for_path (working_path);
  g_autofree char *relative = g_file_get_relative_path (working, file);

  if (relative != NULL && g_file_has_parent (working, NULL))
    return g_filename_display_name (relative);
  return g_file_get_parse_name (file);
}

typedef struct
{
  HvLoadFunc load;
  GDestroyNotify free_result;
} Load;

static void
load_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  const Load *request = task_data;
  GError *error = NULL;
  gpointer result = request->load (file, cancellable, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, request->free_result);
  else
    g_task_return_error (task, error);
}

void
hv_input_load_async (GFile *file, HvLoadFunc load, GDestroyNotify free_result,
                     GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);
  const Load request = { load, free_result };

  g_task_set_source_tag (task, hv_input_load_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_task_run_in_thread (task, load_in_thread);
}

char *
hv_file_name_without (GFile *file, const char *suffix)
{
  g_autofree char *base = g_file_get_basename (file);
  char *name = g_filename_display_name (base);

  if (!g_str_has_suffix (name, suffix))
    suffix = ".json";
  if (g_str_has_suffix (name, suffix))
    name[strlen (name) - strlen (suffix)] = '\0';
  return name;
}
