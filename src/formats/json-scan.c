#include "config.h"

#include "formats/json-scan.h"

#include "formats/decimal.h"
#include "formats/input.h"
#include "formats/text-window.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MEMBERS_TRIED 32 /* in peeking */

/* Enough that no word straddles the edge of the window. */
#define LOOK_AHEAD (2 * HV_JSON_WORD_SIZE)

#define MAX_TREE_MIB (4 * HV_MAX_FILE_MIB)
#define MAX_TREE_SIZE ((goffset) MAX_TREE_MIB << 20)
#define MAX_PLAIN_DIGITS 12
#define WORD_ENDS " \t\r\n,:[]{}\"#/"

struct HvJsonScan
{
  HvFaults *faults;
  gboolean has_failed;
  gint64 line;
  HvTextWindow text;
};

HvJsonScan *
hv_json_scan_open (GFile *file, HvFaults *faults, GCancellable *cancellable, GError **error)
{
  g_autoptr (HvJsonScan) self = g_new0 (HvJsonScan, 1);

  self->faults = faults;
  self->line = 1;
  return hv_text_window_open (&self->text, file, cancellable, error) ? g_steal_pointer (&self)
                                                                     : NULL;
}

void
hv_json_scan_free (HvJsonScan *self)
{
  hv_text_window_clear (&self->text);
  g_free (self);
}

gboolean
hv_json_scan_has_failed (const HvJsonScan *self)
{
  return self->has_failed || self->text.error != NULL;
}

gboolean
hv_json_scan_is_sound (const HvJsonScan *self)
{
  return self->text.error == NULL && hv_faults_count (self->faults) == 0;
}

gboolean
hv_json_scan_check (HvJsonScan *self, GError **error)
{
  const GError *failure = self->text.error;

  /* Text that cannot be converted seems to end there, which is a fault already. */
  if (failure == NULL
      || (self->has_failed && self->text.encoding != NULL
          && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED)))
    return hv_faults_check (self->faults, error);
  g_propagate_error (error, g_error_copy (failure));
  return FALSE;
}

/* Leaves room to count on from it. */
static int
present_line (const HvJsonScan *self)
{
  return (int) MIN (self->line, G_MAXINT / 2);
}

gboolean
hv_json_scan_fail (HvJsonScan *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  if (!self->has_failed)
    hv_faults_add (self->faults, present_line (self), "%s", message);
  self->has_failed = TRUE;
  return FALSE;
}

static gboolean
fail_expecting (HvJsonScan *self, const char *expected)
{
  const HvTextWindow *text = &self->text;
  g_autofree char *rest = g_strndup (text->at, strcspn (text->at, "\r\n"));
  g_autofree char *shown = hv_word_excerpt (rest);

  if (text->at == text->end)
    return hv_json_scan_fail (
        self, "%s", _ ("the file ends too soon; it is cut off, or lacks a closing bracket"));
  if (*text->at == '\0')
    return hv_json_scan_fail (self, "%s", _ ("the file is damaged: it has a zero byte here"));
  return hv_json_scan_fail (self, _ ("expected %s at “%s”"), expected, shown);
}

static inline char
look (HvJsonScan *self)
{
  if (G_UNLIKELY (self->text.end - self->text.at < LOOK_AHEAD))
    hv_text_window_slide (&self->text);
  return *self->text.at;
}

static void
skip_until (HvJsonScan *self, const char *end)
{
  while (look (self) != '\0' && strncmp (self->text.at, end, strlen (end)) != 0)
    self->line += *self->text.at++ == '\n';
}

static gboolean
is_wide_blank (const char *at)
{
  gunichar character = g_utf8_get_char_validated (at, -1);

  return g_unichar_validate (character) && hv_character_is_blank (character);
}

static char
skip_blanks (HvJsonScan *self)
{
  for (;;)
    {
      char next = look (self);

      if (g_ascii_isspace (next))
        self->line += *self->text.at++ == '\n';
      else if ((guchar) next >= 0x80 && is_wide_blank (self->text.at))
        self->text.at = g_utf8_next_char (self->text.at);
      else if (next == '#' || (next == '/' && self->text.at[1] == '/'))
        skip_until (self, "\n");
      else if (next == '/' && self->text.at[1] == '*')
        {
          self->text.at += 2;
          skip_until (self, "*/");
          self->text.at += *self->text.at != '\0' ? 2 : 0;
        }
      else
        return next;
    }
}

static inline char
peek (HvJsonScan *self)
{
  char next = look (self);

  return G_LIKELY ((gint8) next > '/' || next == ',') ? next : skip_blanks (self);
}

char
hv_json_scan_peek (HvJsonScan *self)
{
  return peek (self);
}

gboolean
hv_json_scan_begin (HvJsonScan *self)
{
  return peek (self) == '{'
         || hv_json_scan_fail (
             self, "%s",
             self->text.at == self->text.end
                 ? _ ("the file is empty")
                 : _ ("this is not one of Halden’s JSON files, which begin with {"));
}

static inline gboolean
take (HvJsonScan *self, char character)
{
  if (peek (self) != character)
    return FALSE;
  self->text.at++;
  return TRUE;
}

HvJsonPlace
hv_json_scan_get_place (HvJsonScan *self)
{
  peek (self);
  return (HvJsonPlace){ hv_text_window_tell (&self->text), present_line (self) };
}

void
hv_json_scan_go_to (HvJsonScan *self, HvJsonPlace place)
{
  hv_text_window_seek (&self->text, place.offset);
  self->line = place.line;
}

gboolean
hv_json_scan_item (HvJsonScan *self, gsize index)
{
  if (self->has_failed)
    return FALSE;
  if (take (self, index == 0 ? '[' : ','))
    return !take (self, ']');
  if (index == 0)
    return fail_expecting (self, _ ("a list in [ ]"));
  if (!take (self, ']'))
    fail_expecting (self, _ ("a comma or ]"));
  return FALSE;
}

gboolean
hv_json_scan_member (HvJsonScan *self, gsize index, char name[HV_JSON_WORD_SIZE])
{
  if (self->has_failed || (index > 0 && take (self, '}')))
    return FALSE;
  if (!take (self, index == 0 ? '{' : ','))
    return fail_expecting (self, index == 0 ? _ ("an object in { }") : _ ("a comma or }"));
  if (take (self, '}'))
    return FALSE;
  if (peek (self) != '"')
    return fail_expecting (self, _ ("a key in straight double quotes"));
  return hv_json_scan_word (self, name)
         && (take (self, ':') || fail_expecting (self, _ ("a colon")));
}

gboolean
hv_json_scan_word (HvJsonScan *self, char word[HV_JSON_WORD_SIZE])
{
  gboolean is_quoted = !self->has_failed && take (self, '"');
  HvTextWindow *text = &self->text;
  gsize length = strcspn (text->at, is_quoted ? "\"\\\n" : WORD_ENDS);

  if (self->has_failed)
    return FALSE;
  if (length < HV_JSON_WORD_SIZE && text->at[length] == '\0')
    text->at += length;
  if (*text->at == '\0' || length >= HV_JSON_WORD_SIZE
      || (is_quoted ? text->at[length] != '"' : length == 0))
    return fail_expecting (self, _ ("a number or a name"));
  memcpy (word, text->at, length);
  word[length] = '\0';
  text->at += length + is_quoted;
  return TRUE;
}

/* Digits with perhaps a point, as we write them: a large file has tens of millions. Returns where
 * they end, or NULL if there are none. */
static inline const char *
read_plain_decimal (const char *start, int decimals, int64_t *value)
{
  const char *at = start;
  uint64_t number = 0;

  for (; *at >= '0' && *at <= '9'; at++)
    number = number * 10 + (*at - '0');
  if (at == start || at - start > MAX_PLAIN_DIGITS)
    return NULL;
  if (*at == '.')
    for (at++; *at >= '0' && *at <= '9' && decimals > 0; at++, decimals--)
      number = number * 10 + (*at - '0');
  for (; decimals > 0; decimals--)
    number *= 10;
  *value = (int64_t) number;
  return at;
}

G_GNUC_NO_INLINE static gboolean
take_any_decimal (HvJsonScan *self, const char *subject, int decimals, int64_t *value)
{
  char word[HV_JSON_WORD_SIZE];

  *value = HV_JSON_NULL;
  if (!hv_json_scan_word (self, word))
    return FALSE;
  if (g_str_equal (word, "null") || hv_decimal_parse (word, decimals, value) == HV_DECIMAL_EXACT)
    return TRUE;

  g_autofree char *shown = hv_word_excerpt (word);

  return hv_json_scan_fail (self, _ ("%s has “%s”, which is not a number that it can hold"),
                            subject, shown);
}

gboolean
hv_json_scan_decimal (HvJsonScan *self, const char *subject, int decimals, int64_t *value)
{
  peek (self);

  const char *end = read_plain_decimal (self->text.at, decimals, value);

  if (self->has_failed || end == NULL || (*end != ',' && *end != ']' && *end != '\n'))
    return take_any_decimal (self, subject, decimals, value);
  self->text.at = end;
  return TRUE;
}

/* A whole list of them with no spaces, if it lies within the window. */
static gboolean
take_plain_list (HvJsonScan *self, int decimals, int64_t *values, gsize count)
{
  const char *at = self->text.at;

  for (gsize i = 0; i < count && at != NULL; i++)
    at = *at == (i == 0 ? '[' : ',') ? read_plain_decimal (at + 1, decimals, &values[i]) : NULL;
  if (at == NULL || *at != ']')
    return FALSE;
  self->text.at = at + 1;
  return TRUE;
}

gboolean
hv_json_scan_decimals (HvJsonScan *self, const char *subject, int decimals, int64_t *values,
                       gsize count)
{
  gsize read = 0;

  if (!self->has_failed && take_plain_list (self, decimals, values, count))
    return TRUE;
  for (; hv_json_scan_item (self, read); read++)
    if (read < count)
      hv_json_scan_decimal (self, subject, decimals, &values[read]);
    else
      hv_json_scan_fail (self, _ ("a list in %s is too long"), subject);
  if (read < count)
    hv_json_scan_fail (self, _ ("a list in %s is too short"), subject);
  return !self->has_failed;
}

static gboolean
skip_string (HvJsonScan *self, goffset bound)
{
  HvTextWindow *text = &self->text;

  for (text->at++; look (self) != '"' && text->offset <= bound;
       text->at += *text->at == '\\' && text->at[1] > '\n' ? 2 : 1)
    if (*text->at == '\0' || *text->at == '\n')
      return *text->at == '\0'
                 ? fail_expecting (self, "\"")
                 : hv_json_scan_fail (
                     self, "%s",
                     _ ("a closing quote is missing; within text, write a new line as \\n"));
  text->at += *text->at == '"';
  return TRUE;
}

/* Up to the last closing bracket, a quote, a comment or the edge of the window. It takes no
 * branch that depends on the brackets between, which come too thick to predict. */
static gint64
skip_plain_text (HvJsonScan *self, gint64 depth)
{
  static const gint8 nesting[256] = { ['['] = 1, ['{'] = 1, [']'] = -1, ['}'] = -1 };
  static const guint8 stops[256] = { [0] = 1, ['"'] = 1, ['#'] = 1, ['/'] = 1 };
  const guchar *at = (const guchar *) self->text.at;
  gint64 line = self->line;

  do
    {
      depth += nesting[*at];
      line += *at++ == '\n';
    }
  while (depth > 0 && !stops[*at]);
  self->text.at = (const char *) at;
  self->line = line;
  return depth;
}

/* Stops early, with no fault, once it is past the offset `bound`. */
static gboolean
skip_within (HvJsonScan *self, goffset bound)
{
  char word[HV_JSON_WORD_SIZE], next = peek (self);
  gint64 depth = 0;

  if (next != '[' && next != '{' && next != '"')
    return hv_json_scan_word (self, word);
  do
    {
      next = peek (self);
      if (next == '\0')
        fail_expecting (self, "]");
      else if (next == '"')
        skip_string (self, bound);
      else
        depth = skip_plain_text (self, depth);
    }
  while (depth > 0 && !self->has_failed && self->text.offset <= bound);
  return !self->has_failed;
}

/* In an object only a key can follow a comma, so one before a digit belongs to the number. */
static gboolean
skip_member (HvJsonScan *self, goffset bound)
{
  char word[HV_JSON_WORD_SIZE];

  if (!g_ascii_isdigit (peek (self)))
    return skip_within (self, bound);
  while (hv_json_scan_word (self, word) && look (self) == ',' && g_ascii_isdigit (self->text.at[1]))
    self->text.at++;
  return !self->has_failed;
}

gboolean
hv_json_scan_skip (HvJsonScan *self)
{
  return skip_within (self, G_MAXOFFSET);
}

/* Goes back over the text since `start`, which leaves the scan where it was. */
static void
copy_since (HvJsonScan *self, goffset start, GString *copy)
{
  HvTextWindow *text = &self->text;
  gssize left = hv_text_window_tell (text) - start;

  if (left <= text->at - text->buffer)
    text->at -= left;
  else
    hv_text_window_seek (text, start);
  while (left > 0 && look (self) != '\0')
    {
      gssize length = MIN (left, text->end - text->at);

      g_string_append_len (copy, text->at, length);
      text->at += length;
      left -= length;
    }
}

HvJson *
hv_json_scan_tree (HvJsonScan *self, const char *name)
{
  HvJsonPlace start = hv_json_scan_get_place (self);
  goffset bound = start.offset + MAX_TREE_SIZE;
  g_autoptr (GString) copy = g_string_new (NULL);

  if (name == NULL && peek (self) != '{')
    fail_expecting (self, _ ("an object in { }"));
  if (skip_member (self, bound) && hv_text_window_tell (&self->text) > bound)
    {
      self->line = start.line;
      hv_json_scan_fail (self, _ ("the value that begins here is larger than the limit of %d MiB"),
                         MAX_TREE_MIB);
    }
  if (self->has_failed)
    return NULL;

  if (name != NULL)
    g_string_printf (copy, "{\"%s\":", name);
  copy_since (self, start.offset, copy);
  if (name != NULL)
    g_string_append_c (copy, '}');
  if (!g_utf8_validate_len (copy->str, copy->len, NULL))
    {
      hv_json_scan_fail (self, "%s",
                         _ ("the value that ends here is not valid UTF-8; save the file as UTF-8"));
      return NULL;
    }

  HvJson *tree = hv_json_parse_text (copy->str, start.line, self->faults);

  self->has_failed = tree == NULL;
  return tree;
}

gboolean
hv_file_peek_member (GFile *file, const char *name, char word[HV_JSON_WORD_SIZE],
                     GCancellable *cancellable)
{
  /* Looking into a pipe would take its contents from whoever reads it next. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
    return FALSE;

  g_autoptr (HvFaults) faults = hv_faults_new ("");
  g_autoptr (HvJsonScan) scan = hv_json_scan_open (file, faults, cancellable, NULL);

  for (gsize i = 0; scan != NULL && i < MEMBERS_TRIED && hv_json_scan_member (scan, i, word); i++)
    if (hv_words_match (word, name))
      return hv_json_scan_word (scan, word);
    else if (!skip_member (scan, MAX_TREE_SIZE) || scan->text.offset > MAX_TREE_SIZE)
      break;
  return FALSE;
}

gboolean
hv_file_has_format (GFile *file, const char *format, GCancellable *cancellable)
{
  char word[HV_JSON_WORD_SIZE];

  return hv_file_peek_member (file, "format", word, cancellable) && hv_words_match (word, format);
}
