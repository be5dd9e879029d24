#include "config.h"

#include "cli/parser.h"

#include "formats/values.h"
#include "formats/words.h"
#include "report/wording.h"

#include <glib/gi18n.h>
#include <string.h>

struct HvParser
{
  const HvCommand *command;
  GOptionContext *context;
  GArray *entries; /* of GOptionEntry, which the context does not give back */
};

HvParser *
hv_parser_new (const HvCommand *command, const GOptionEntry *entries)
{
  g_autofree char *program = g_strconcat ("halden-cli ", command->name, NULL);
  g_autofree char *examples = g_strdup_printf ("%s\n%s", _ ("Examples:"), command->examples);
  HvParser *self = g_new (HvParser, 1);

  *self = (HvParser){ command, g_option_context_new (command->operands),
                      g_array_new (FALSE, FALSE, sizeof (GOptionEntry)) };
  g_set_prgname (program);
  g_option_context_set_translation_domain (self->context, GETTEXT_PACKAGE);
  g_option_context_set_summary (self->context, command->summary);
  g_option_context_set_description (self->context, examples);
  hv_parser_add (self, entries);
  return self;
}

void
hv_parser_free (HvParser *self)
{
  g_option_context_free (self->context);
  g_array_unref (self->entries);
  g_free (self);
}

void
hv_parser_add (HvParser *self, const GOptionEntry *entries)
{
  g_option_context_add_main_entries (self->context, entries, GETTEXT_PACKAGE);
  for (; entries->long_name != NULL; entries++)
    if (*entries->long_name != '\0')
      g_array_append_vals (self->entries, entries, 1);
}

/* `flag` is as in "--runs" or "-o". */
static const GOptionEntry *
find_entry (const HvParser *self, const char *flag)
{
  for (guint i = 0; i < self->entries->len && flag[0] == '-' && flag[1] != '\0'; i++)
    {
      const GOptionEntry *entry = &g_array_index (self->entries, GOptionEntry, i);

      if (flag[1] == '-' ? g_str_equal (flag + 2, entry->long_name)
                         : flag[1] == entry->short_name && flag[2] == '\0')
        return entry;
    }
  return NULL;
}

static void
refuse_unknown (const HvParser *self, const char *flag, GError **error)
{
  g_autofree const char **known = g_new0 (const char *, self->entries->len + 2);
  g_autofree char *shown = hv_word_excerpt (flag);

  for (guint i = 0; i < self->entries->len; i++)
    known[i] = g_array_index (self->entries, GOptionEntry, i).long_name;
  known[self->entries->len] = "help";
  hv_refuse_usage (
      error, _ ("“%s” is not a known flag, and the nearest is --%s; see halden-cli %s --help"),
      shown, hv_word_nearest (shown, known), self->command->name);
}

/* `given` is from each entry to its first value. */
static void
note_value (GHashTable *given, const GOptionEntry *entry, const char *value, GError **error)
{
  const char *first = g_hash_table_lookup (given, entry);
  g_autofree char *flag = g_strconcat ("--", entry->long_name, NULL);

  if (first == NULL)
    g_hash_table_insert (given, (gpointer) entry, (gpointer) value);
  else if (!g_str_equal (first, value)
           && (entry->arg == G_OPTION_ARG_STRING || entry->arg == G_OPTION_ARG_FILENAME))
    hv_refuse_usage (error, _ ("%s is given two different values; keep one"), flag);
}

/* GOption lets the last of two values win silently, and suggests nothing for a misspelt flag. */
static gboolean
check_flags (const HvParser *self, char **arguments, GError **error)
{
  g_autoptr (GHashTable) given = g_hash_table_new (NULL, NULL);
  g_autoptr (GError) faults = NULL;

  for (char **word = arguments + 1; *word != NULL && !g_str_equal (*word, "--"); word++)
    {
      g_autoptr (GError) fault = NULL;
      g_autofree char *flag = g_strndup (*word, strcspn (*word, "="));
      const char *rest = *word + strlen (flag);
      const GOptionEntry *entry = find_entry (self, flag);

      if (g_str_has_prefix (flag, "--help") || g_str_equal (flag, "-h"))
        return TRUE;
      if (entry == NULL && g_str_has_prefix (flag, "--"))
        refuse_unknown (self, flag, &fault);
      else if (entry != NULL && entry->arg == G_OPTION_ARG_NONE && *rest != '\0')
        hv_refuse_usage (&fault, _ ("%s takes no value; give it alone, or leave it out"), flag);
      else if (entry != NULL && entry->arg != G_OPTION_ARG_NONE
               && (*rest != '\0' || word[1] != NULL))
        note_value (given, entry, *rest != '\0' ? rest + 1 : *++word, &fault);
      hv_error_gather (&faults, &fault);
    }
  return hv_error_pass_on (&faults, error);
}

gboolean
hv_parser_parse_operands (HvParser *self, char **arguments, guint max, GStrv *operands,
                          GError **error)
{
  g_auto (GStrv) left = g_strdupv (arguments);
  g_autoptr (GError) fault = NULL;

  if (!check_flags (self, arguments, error))
    return FALSE;
  if (!g_option_context_parse_strv (self->context, &left, &fault))
    {
      g_set_error (error, G_OPTION_ERROR, fault->code, _ ("%s; see halden-cli %s --help"),
                   fault->message, self->command->name);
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

  hv_refuse_usage (error, _ ("“%s” is one argument too many; see halden-cli %s --help"), shown,
                   self->command->name);
  return FALSE;
}

gboolean
hv_parser_parse (HvParser *self, char **arguments, char **operand, GError **error)
{
  g_auto (GStrv) given = NULL;

  if (!hv_parser_parse_operands (self, arguments, operand != NULL ? 1 : 0, &given, error))
    return FALSE;
  if (operand != NULL)
    *operand = g_strdup (given[0]);
  return TRUE;
}

gboolean
hv_parse_count (const char *flag, const char *text, gint32 min, gint32 max, gint32 *value,
                GError **error)
{
  const HvKeyInfo limits = { .min = min, .max = max, .step = 1 };

  return text == NULL || hv_value_parse_as (&limits, flag, text, value, error);
}

gboolean
hv_parse_choice (const char *flag, const char *text, const HvName *choices, int count,
                 gint32 *value, GError **error)
{
  const HvKeyInfo limits = { .choices = choices, .max = count - 1, .step = 1 };

  return text == NULL || hv_value_parse_as (&limits, flag, text, value, error);
}

int
hv_find_metric (const char *text)
{
  int found = hv_words_match (text, "win_rate") ? HV_METRIC_winner : hv_metric_lookup (text);

  for (int metric = 0; metric < HV_METRIC_COUNT && found == HV_NONE; metric++)
    {
      g_autofree char *label = hv_word_column (metric);
      g_autofree char *heading = hv_word_column_with_unit (metric);

      if (hv_words_match (text, label) || hv_words_match (text, heading))
        found = metric;
    }
  return found;
}
