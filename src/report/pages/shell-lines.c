#include "report/pages/shell-lines.h"

#include <string.h>

#define INDENT "  "

/* A closing quote and a backslash, or a space and a backslash. */
#define CONTINUATION_COLUMNS 2

typedef struct
{
  GString *text;
  guint column, limit;
  char quote; /* the one that is open, or 0 */
} Folder;

/* Other scripts come from other fonts, whose letters may be wider. */
static guint
count_columns (const char *from, const char *to)
{
  guint columns = 0;

  for (const char *at = from; at < to; at = g_utf8_next_char (at))
    columns += g_utf8_get_char (at) < 0x0590 ? 1 : 2;
  return columns;
}

static void
put (Folder *folder, const char *from, const char *to)
{
  g_string_append_len (folder->text, from, to - from);
  folder->column = *from == '\n' ? 0 : folder->column + count_columns (from, to);
}

static void
start_line (Folder *folder, const char *ending, const char *beginning)
{
  g_string_append_printf (folder->text, "%s\n%s", ending, beginning);
  folder->column = (guint) strlen (beginning);
}

/* Passes one character, with the backslash that escapes it. */
static const char *
advance (const char *at, char *quote)
{
  if (*at == '\\' && *quote != '\'' && at[1] != '\0')
    return g_utf8_next_char (at + 1);
  if (*at == *quote)
    *quote = 0;
  else if (*quote == 0 && (*at == '\'' || *at == '"'))
    *quote = *at;
  return g_utf8_next_char (at);
}

static const char *
find_word_end (const char *at)
{
  char quote = 0;

  while (*at != '\0' && (quote != 0 || (*at != ' ' && *at != '\n')))
    at = advance (at, &quote);
  return at;
}

/* A flag stays beside its value. */
static const char *
find_phrase_end (const char *word)
{
  const char *end = find_word_end (word);

  return *word == '-' && *end == ' ' && end[1] != '-' ? find_word_end (end + 1) : end;
}

/* Within a word a line cannot be indented, and a quotation closes and opens again. */
static void
put_word (Folder *folder, const char *word, const char *end)
{
  for (const char *at = word, *next; at < end; at = next)
    {
      const char open[] = { folder->quote, '\0' }, ending[] = { folder->quote, '\\', '\0' };

      next = advance (at, &folder->quote);
      if (folder->column + count_columns (at, next) + CONTINUATION_COLUMNS > folder->limit)
        start_line (folder, *open != '\0' ? ending : "\\", open);
      put (folder, at, next);
      if (next[-1] == '\n')
        folder->column = 0;
    }
}

static const char *
put_comment (Folder *folder, const char *at)
{
  for (const char *next; *at != '\0' && *at != '\n'; at = next)
    {
      next = g_utf8_next_char (at);

      const char *reach = *at == ' ' ? next + strcspn (next, " \n") : next;

      if (folder->column + count_columns (at, reach) > folder->limit)
        start_line (folder, "", "#");
      put (folder, at, next);
    }
  return at;
}

char *
hv_shell_fold (const char *script, guint columns)
{
  Folder folder = { .text = g_string_new (NULL), .limit = columns };
  const char *at = script;

  while (*at != '\0')
    if (*at == '#')
      at = put_comment (&folder, at);
    else if (*at == ' ' && folder.column > strlen (INDENT) && at[1] != '\\'
             && folder.column + count_columns (at, find_phrase_end (at + 1)) + CONTINUATION_COLUMNS
                    > columns)
      {
        start_line (&folder, " \\", INDENT);
        at++;
      }
    else if (*at == ' ' || *at == '\n')
      {
        put (&folder, at, at + 1);
        at++;
      }
    else
      {
        const char *end = find_word_end (at);

        put_word (&folder, at, end);
        at = end;
      }
  return g_string_free (folder.text, FALSE);
}
