#include "config.h"

#include "cli/command.h"

#include "cli/text.h"
#include "formats/values.h"
#include "formats/words.h"
#include "study/runner.h"

#include <glib/gi18n.h>

GOptionContext *
hv_command_new_context (const HvCommand *self, const GOptionEntry *entries)
{
  g_autofree char *program = g_strconcat ("halden-cli ", self->name, NULL);
  g_autofree char *examples = g_strdup_printf ("%s\n%s", _ ("Examples:"), self->examples);
  GOptionContext *context = g_option_context_new (self->operands);

  g_set_prgname (program);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, self->summary);
  g_option_context_set_description (context, examples);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return context;
}

gboolean
hv_command_parse_operands (const HvCommand *self, GOptionContext *context, char **arguments,
                           guint max, GStrv *operands, GError **error)
{
  g_auto (GStrv) left = g_strdupv (arguments);
  g_autoptr (GError) fault = NULL;

  if (!g_option_context_parse_strv (context, &left, &fault))
    {
      g_set_error (error, G_OPTION_ERROR, fault->code, _ ("%s; see halden-cli %s --help"),
                   fault->message, self->name);
      return FALSE;
    }

  char **next = left + 1;

  if (g_strcmp0 (*next, "--") == 0)
    next++;
  if (g_strv_length (next) <= max)
    {
      *operands = g_strdupv (next);
      return TRUE;
    }

  g_autofree char *shown = hv_word_excerpt (next[max]);

  return hv_refuse_usage (error, _ ("“%s” is one argument too many; see halden-cli %s --help"),
                          shown, self->name);
}

gboolean
hv_command_parse (const HvCommand *self, GOptionContext *context, char **arguments, char **operand,
                  GError **error)
{
  g_auto (GStrv) given = NULL;

  if (!hv_command_parse_operands (self, context, arguments, operand != NULL ? 1 : 0, &given, error))
    return FALSE;
  if (operand != NULL)
    *operand = g_strdup (given[0]);
  return TRUE;
}

GFile *
hv_file_for_operand (const char *path)
{
  return g_file_new_for_path (g_str_equal (path, "-") ? "/dev/stdin" : path);
}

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

gboolean
hv_parse_count (const char *flag, const char *text, gint32 min, gint32 max, gint32 *value,
                GError **error)
{
  const HvKeyInfo limits = { .min = min, .max = max, .step = 1 };

  return text == NULL || hv_value_parse_as (&limits, flag, text, value, error);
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
