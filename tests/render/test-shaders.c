/* What GLSL leaves undefined, and Mesa, which draws the tests' pictures, forgives. */
#include <gio/gio.h>

#include "helpers/helpers.h"

/* Returns how many it found. */
static guint
check_smoothsteps (const char *path)
{
  g_autofree char *text = read_file (path);
  g_auto (GStrv) calls = g_regex_split_simple ("smoothstep *\\(", text, 0, 0);

  for (char **call = calls + 1; *call != NULL; call++)
    {
      char *comma;
      double low = g_ascii_strtod (*call, &comma);

      if (*comma != ',' || g_ascii_strtod (comma + 1, NULL) <= low)
        g_test_fail_printf ("%s: the edges of smoothstep must be rising numbers", path);
    }
  return g_strv_length (calls) - 1;
}

static void
test_rising_edges (void)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "..", "data", "shaders", NULL);
  g_autoptr (GDir) shaders = g_dir_open (folder, 0, NULL);
  guint checked = 0;

  for (const char *name; (name = g_dir_read_name (shaders)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      checked += check_smoothsteps (path);
    }
  g_assert_cmpuint (checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/shaders/smoothstep-has-rising-edges", test_rising_edges);
  return g_test_run ();
}
