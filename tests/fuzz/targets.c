#include "fuzz/targets.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <string.h>

const FuzzTarget *const fuzz_targets[] = {
  &engine_target,   &study_target,   &odds_target,  &scenario_target, &map_target, &ruleset_target,
  &variants_target, &heights_target, &typed_target, &journal_target,  NULL,
};

GPtrArray *
list_seeds (const FuzzTarget *target)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  target->add_seeds (seeds);
  return seeds;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
add_files (GPtrArray *inputs, const char *folder, const char *suffix)
{
  g_autofree char *path = g_build_filename (SOURCE_ROOT, folder, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) listing = g_dir_open (path, 0, &error);

  g_assert_no_error (error);
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_assert_cmpuint (paths->len, >, 0);

  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths->pdata[i]);

      g_ptr_array_add (inputs, g_file_load_bytes (file, NULL, NULL, &error));
      g_assert_no_error (error);
    }
}

GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

void
add_text (GPtrArray *inputs, const char *text)
{
  g_ptr_array_add (inputs, take_text (g_strdup (text)));
}

GFile *
put_in_file (const char *name, GBytes *input)
{
  gsize size;
  const void *data = g_bytes_get_data (input, &size);

  /* Some file systems flush a file that is rewritten to the disk. */
  g_unlink (name);

  FILE *file = g_fopen (name, "wb");

  g_assert_nonnull (file);
  g_assert_true (size == 0 || fwrite (data, size, 1, file) == 1);
  g_assert_cmpint (fclose (file), ==, 0);
  return g_file_new_for_path (name);
}

/* A terminal would act on any other than the end of a line. */
static gboolean
has_control_character (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (*text != '\n' && g_unichar_iscntrl (g_utf8_get_char (text)))
      return TRUE;
  return FALSE;
}

void
check_refusal (GError **error)
{
  g_assert_nonnull (*error);

  const char *message = (*error)->message;

  if (*message == '\0' || !g_utf8_validate (message, -1, NULL) || has_control_character (message))
    g_error ("this refusal is not fit to show: \"%s\"", g_strescape (message, NULL));
  g_clear_error (error);
}

void
check_text (char *text)
{
  if (text != NULL && !g_utf8_validate (text, -1, NULL))
    g_error ("this is not UTF-8: \"%s\"", g_strescape (text, NULL));
  g_free (text);
}

void
check_json (char *text)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) error = NULL;

  json_parser_load_from_data (parser, text, -1, &error);
  g_assert_no_error (error);
  g_free (text);
}
