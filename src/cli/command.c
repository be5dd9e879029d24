#include "config.h"

#include "cli/command.h"

#include "cli/text.h"
#include "formats/error.h"
#include "study/runner.h"

gboolean
hv_refuse_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
is_bad_input (const GError *error)
{
  return error->domain == G_OPTION_ERROR || error->domain == HV_FORMAT_ERROR
         || g_error_matches (error, HV_STUDY_ERROR, HV_STUDY_ERROR_UNPLAYABLE);
}

HvExit
hv_fail (const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);
  g_auto (GStrv) lines = g_strsplit (message, "\n", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  /* A reader that has seen enough, such as head, needs no message. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return HV_EXIT_FAILED;

  for (char **line = lines; *line != NULL; line++)
    hv_text_append_line (g_string_append (text, "halden-cli: "), *line);
  g_printerr ("%s", text->str);
  return is_bad_input (error) ? HV_EXIT_BAD_INPUT : HV_EXIT_FAILED;
}
