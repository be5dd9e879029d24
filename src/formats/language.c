#include "config.h"

#include "formats/language.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

/* The catalogues may be in the program's build folder, or under a prefix that has been moved. */
static char *
find_catalogues (void)
{
  static const struct
  {
    const char *sign, *catalogues;
  } places[] = {
    { "../../build.ninja", "../../po" },
    { "../share/locale", "../share/locale" },
  };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;

  /* Where it was installed, the configured folder holds, whatever its name. */
  if (home == NULL || g_str_equal (home, BINDIR))
    return g_strdup (LOCALEDIR);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *sign = g_build_filename (home, places[i].sign, NULL);

      if (g_file_test (sign, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename (places[i].catalogues, home);
    }
  return g_strdup (LOCALEDIR);
}

void
hv_language_set_up (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
