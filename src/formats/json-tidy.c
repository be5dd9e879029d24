#include "config.h"

#include "formats/json-tidy.h"

#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define WORD_ENDS " \t\n,:[]{}\"#/"

typedef struct
{
  const char *at;
  int line;
  GString *out;
  GArray *marks;
  HvFaults *faults;
} Pass;

static gboolean tidy_value (Pass *pass, int line, int depth, gboolean is_member);

static gboolean
fail (Pass *pass, const char *message)
{
  hv_faults_add (pass->faults, pass->line, "%s", message);
  return FALSE;
}

static gboolean
fail_cut_off (Pass *pass)
{
  return fail (pass, _ ("the file ends too soon; it is cut off, or lacks a closing bracket"));
}

static gboolean
fail_at_rest (Pass *pass, const char *expected)
{
  g_autofree char *rest = g_strndup (pass->at, strcspn (pass->at, "\n"));
  g_autofree char *shown = hv_word_excerpt (rest);

  /* Translators: as in "expected a colon at “10,”". */
  hv_faults_add (pass->faults, pass->line, _ ("expected %s at “%s”"), expected, g_strchomp (shown));
  return FALSE;
}

/* With no closing brace to come, the likelier story is that the file breaks off mid-word. */
static gboolean
fail_expecting (Pass *pass, const char *expected)
{
  return strchr (pass->at, '}') == NULL ? fail_cut_off (pass) : fail_at_rest (pass, expected);
}

static void
advance_to (Pass *pass, const char *end)
{
  for (; pass->at < end; pass->at++)
    pass->line += *pass->at == '\n';
}

static gboolean
is_blank (const char *at)
{
  return hv_character_is_blank (g_utf8_get_char (at));
}

/* Skips spaces and comments. It stops at a comment that never ends, which nothing then expects. */
static void
skip_blanks (Pass *pass)
{
  for (;;)
    {
      const char *at = pass->at, *end;

      if (is_blank (at))
        advance_to (pass, g_utf8_next_char (at));
      else if (at[0] == '#' || (at[0] == '/' && at[1] == '/'))
        pass->at += strcspn (at, "\n");
      else if (at[0] == '/' && at[1] == '*' && (end = strstr (at + 2, "*/")) != NULL)
        advance_to (pass, end + 2);
      else
        return;
    }
}

static gboolean
take (Pass *pass, char character)
{
  skip_blanks (pass);
  if (*pass->at != character)
    return FALSE;
  pass->at++;
  return TRUE;
}

/* The code in an escape of the form \uXXXX, or 0. */
static gunichar
read_code (const char *at)
{
  gunichar code = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return 0;
      code = code * 16 + g_ascii_xdigit_value (at[i]);
    }
  return code;
}

/* 0 unless it stands for a whole character other than NUL. */
static int
escape_length (const char *at)
{
  gunichar code = read_code (at);

  if (at[1] != '\0' && strchr ("\"\\/bfnrt", at[1]) != NULL)
    return 2;
  if (code >= 0xd800 && code < 0xdc00)
    return read_code (at + 6) >> 10 == 0xdc00 >> 10 ? 12 : 0;
  return code != 0 && g_unichar_validate (code) ? 6 : 0;
}

/* Copies the rest of a string, whose opening quote has been taken and written. */
static gboolean
tidy_string (Pass *pass)
{
  while (*pass->at != '"')
    {
      int length = *pass->at == '\\' ? escape_length (pass->at) : 1;

      if (*pass->at == '\0')
        return fail_cut_off (pass);
      if (*pass->at == '\n')
        return fail (pass, _ ("a closing quote is missing; within text, write a new line as \\n"));
      if (g_str_has_prefix (pass->at, "\\u0000"))
        return fail (pass, _ ("text cannot hold the NUL character, \\u0000"));
      if (length == 0)
        return fail_expecting (pass, _ ("a valid escape, such as \\\\ for a backslash,"));

      if ((guchar) *pass->at < ' ')
        g_string_append_printf (pass->out, "\\u%04x", (guint) *pass->at);
      else
        g_string_append_len (pass->out, pass->at, length);
      pass->at += length;
    }
  g_string_append_c (pass->out, *pass->at++);
  return TRUE;
}

static gboolean
tidy_member (Pass *pass, int depth)
{
  if (!take (pass, '"'))
    return fail_expecting (pass, _ ("a key in straight double quotes"));

  int line = pass->line;

  g_string_append_printf (pass->out, "\"%u:", pass->marks->len);
  if (!tidy_string (pass))
    return FALSE;
  if (!take (pass, ':'))
    return fail_expecting (pass, _ ("a colon"));
  g_string_append_c (pass->out, ':');
  skip_blanks (pass);
  return tidy_value (pass, line, depth, TRUE);
}

static gboolean
tidy_container (Pass *pass, int depth)
{
  gboolean is_object = *pass->at == '{';
  char closer = is_object ? '}' : ']';

  if (depth > HV_MAX_JSON_DEPTH)
    {
      hv_faults_add (pass->faults, pass->line, _ ("brackets nest deeper than the limit of %d"),
                     HV_MAX_JSON_DEPTH);
      return FALSE;
    }
  g_string_append_c (pass->out, *pass->at++);
  for (int count = 0; !take (pass, closer); count++)
    {
      if (count > 0 && !take (pass, ','))
        return fail_expecting (pass, is_object ? _ ("a comma or }") : _ ("a comma or ]"));
      if (take (pass, closer))
        break;
      if (count > 0)
        g_string_append_c (pass->out, ',');
      if (is_object ? !tidy_member (pass, depth) : !tidy_value (pass, pass->line, depth, FALSE))
        return FALSE;
    }
  g_string_append_c (pass->out, closer);
  return TRUE;
}

static const char *
find_word_end (const char *at)
{
  while (strchr (WORD_ENDS, *at) == NULL && !is_blank (at))
    at = g_utf8_next_char (at);
  return at;
}

/* In an object only a key can follow a comma, so one before a digit belongs to the number. */
static void
tidy_number (Pass *pass, gboolean is_member)
{
  HvJsonMark *mark = &g_array_index (pass->marks, HvJsonMark, pass->marks->len - 1);
  const char *end = find_word_end (pass->at);

  while (is_member && end[0] == ',' && g_ascii_isdigit (end[1]))
    end = find_word_end (end + 1);
  mark->number = pass->at;
  mark->number_length = (int) (end - pass->at);
  g_string_append_c (pass->out, '0');
  pass->at = end;
}

/* Python writes NaN and Infinity. Taken as numbers, they are refused by key, among the rest. */
static gboolean
starts_number (const char *at)
{
  return g_ascii_isdigit (*at) || *at == '-' || *at == '+' || *at == '.'
         || g_str_has_prefix (at, "−") || g_str_has_prefix (at, "NaN")
         || g_str_has_prefix (at, "Infinity");
}

static gboolean
tidy_literal (Pass *pass)
{
  static const char *const literals[] = { "true", "false", "null" };
  size_t length = find_word_end (pass->at) - pass->at;

  for (gsize i = 0; i < G_N_ELEMENTS (literals); i++)
    if (length == strlen (literals[i]) && g_ascii_strncasecmp (pass->at, literals[i], length) == 0)
      {
        g_string_append (pass->out, literals[i]);
        pass->at += length;
        return TRUE;
      }
  return fail_expecting (pass, _ ("a number, or text in straight double quotes,"));
}

static gboolean
tidy_value (Pass *pass, int line, int depth, gboolean is_member)
{
  HvJsonMark mark = { .line = line };
  char first = *pass->at;

  if (pass->marks->len == HV_MAX_JSON_VALUES)
    {
      hv_faults_add (pass->faults, line, _ ("the file has more values than the limit of %d"),
                     HV_MAX_JSON_VALUES);
      return FALSE;
    }
  g_array_append_val (pass->marks, mark);

  if (first == '{' || first == '[')
    return tidy_container (pass, depth + 1);
  if (first == '"')
    {
      g_string_append_c (pass->out, *pass->at++);
      return tidy_string (pass);
    }
  if (!starts_number (pass->at))
    return tidy_literal (pass);
  tidy_number (pass, is_member);
  return TRUE;
}

static gboolean
tidy_document (Pass *pass)
{
  skip_blanks (pass);
  if (*pass->at == '\0')
    return fail (pass, _ ("the file is empty"));
  if (*pass->at != '{')
    return fail (pass, _ ("this is not one of Halden’s JSON files, which begin with {"));
  if (!tidy_value (pass, pass->line, 0, FALSE))
    return FALSE;
  skip_blanks (pass);
  return *pass->at == '\0' || fail_at_rest (pass, _ ("the end of the file"));
}

char *
hv_json_tidy (const char *text, int first_line, GArray *marks, HvFaults *faults)
{
  Pass pass = { text, first_line, g_string_new (NULL), marks, faults };

  return g_string_free (pass.out, !tidy_document (&pass));
}
