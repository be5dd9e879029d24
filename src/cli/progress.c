#include "config.h"

#include "cli/progress.h"

#include "cli/text.h"

#include <glib/gi18n.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define BAR_CELLS 20
#define USUAL_COLUMNS 80
#define ERASE_REST "\033[K"

gboolean
hv_progress_is_shown (void)
{
  return isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

static glong
count_columns (void)
{
  struct winsize size;

  return ioctl (STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                          : USUAL_COLUMNS;
}

void
hv_progress_announce (gsize battles)
{
  if (hv_progress_is_shown () && battles > 0)
    g_printerr (
        ngettext ("Up to %'lu battle to fight.\n", "Up to %'lu battles to fight.\n", battles),
        (unsigned long) battles);
}

void
hv_progress_show (const HvStudyProgress *progress, const char *finding)
{
  if (!hv_progress_is_shown ())
    return;

  g_autoptr (GString) line = g_string_new (NULL);

  for (gsize cell = 0; cell < BAR_CELLS; cell++)
    g_string_append (line, cell < progress->done * BAR_CELLS / progress->total ? "█" : "░");
  g_string_append_printf (line, " %zu/%zu", progress->done, progress->total);
  if (progress->remaining_s >= 0)
    {
      g_autofree char *clock = hv_format_clock (progress->remaining_s + 0.5);

      g_string_append (line, "  ");
      g_string_append_printf (line, _ ("%s left"), clock);
      g_string_append_printf (line, "  %s", finding);
    }

  /* A line that wrapped could not be drawn over. */
  glong length = MIN (g_utf8_strlen (line->str, -1), count_columns () - 1);
  g_autofree char *fitted = g_utf8_substring (line->str, 0, length);

  g_printerr ("\r%s" ERASE_REST, fitted);
}

void
hv_progress_clear (void)
{
  if (hv_progress_is_shown ())
    g_printerr ("\r" ERASE_REST);
}
