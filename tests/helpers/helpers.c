#include "helpers/helpers.h"

#include "formats/shipped.h"

#include <glib/gstdio.h>

void
init_tests (int *argc, char ***argv)
{
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

static void
leave_scratch (G_GNUC_UNUSED gpointer data)
{
  g_assert_no_errno (g_chdir ("/"));
}

void
enter_scratch (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_home_dir ()));
  g_test_queue_destroy (leave_scratch, NULL);
}

void
write_file (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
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
