#include "helpers/helpers.h"

#include "formats/shipped.h"

#include <glib/gstdio.h>

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

static void
leave_scratch (gpointer path)
{
  g_assert_no_errno (g_chdir ("/"));
  remove_tree (path);
  g_free (path);
}

/* GTest's own G_TEST_OPTION_ISOLATE_DIRS leaks, which fails under LeakSanitizer. */
const char *
enter_scratch (void)
{
  char *path = g_dir_make_tmp ("halden-test-XXXXXX", NULL);

  g_assert_nonnull (path);
  g_assert_no_errno (g_chdir (path));
  g_test_queue_destroy (leave_scratch, path);
  return path;
}

void
write_file (const char *path, const char *text)
{
  /* g_file_set_contents_full () either flushes to the disk or leaves the tail of a longer file. */
  FILE *file = g_fopen (path, "wb");

  g_assert_nonnull (file);
  g_assert_cmpint (fputs (text, file), >=, 0);
  g_assert_cmpint (fclose (file), ==, 0);
}

char *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

int
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

HvScenario *
new_brief_scenario (void)
{
  return hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO),
                                 HV_KEY (general.duration), 2);
}
