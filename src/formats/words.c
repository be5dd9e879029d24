#include "config.h"

#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Longer than any key, and short enough to bound the cost of a distance. */
#define LONGEST_WORD 64

/* In bytes. The time that g_utf8_normalize () takes grows with the square of the length. */
#define LONGEST_NORMALISED 512

static gboolean
is_ignored (char character)
{
  return character == '_' || character == '-' || g_ascii_isspace (character);
}

char *
hv_word_normalise (const char *word)
{
  return strnlen (word, LONGEST_NORMALISED) < LONGEST_NORMALISED
             ? g_utf8_normalize (word, -1, G_NORMALIZE_ALL_COMPOSE)
             : g_strdup (word);
}

/* Normalising makes every kind of space a plain one. Invisible marks are dropped. */
static char *
fold_unicode (const char *word)
{
  g_autofree char *valid = g_utf8_make_valid (word, -1);
  g_autofree char *normal = hv_word_normalise (valid);
  g_autoptr (GString) visible = g_string_new (NULL);

  for (const char *at = normal; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_FORMAT)
      g_string_append_unichar (visible, g_utf8_get_char (at));
  return g_utf8_casefold (visible->str, -1);
}

char *
hv_word_fold (const char *word)
{
  char *folded = g_str_is_ascii (word) ? g_ascii_strdown (word, -1) : fold_unicode (word);
  char *end = folded;

  for (const char *at = folded; *at != '\0'; at++)
    if (!is_ignored (*at))
      *end++ = *at;
  *end = '\0';
  return folded;
}

gboolean
hv_words_match (const char *a, const char *b)
{
  g_autofree char *folded_a = hv_word_fold (a);
  g_autofree char *folded_b = hv_word_fold (b);

  return g_str_equal (folded_a, folded_b);
}

gboolean
hv_character_is_blank (gunichar character)
{
  return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT;
}

/* Levenshtein's distance, a row at a time. The least of a row never falls. */
guint
hv_folded_distance (const char *from, const char *to, guint limit)
{
  guint from_length = strnlen (from, LONGEST_WORD), to_length = strnlen (to, LONGEST_WORD);
  guint least = MAX (from_length, to_length) - MIN (from_length, to_length);
  guint row[LONGEST_WORD + 1];

  if (least >= limit)
    return limit;
  for (guint j = 0; j <= to_length; j++)
    row[j] = j;
  for (guint i = 0; i < from_length; i++)
    {
      guint diagonal = row[0]++;

      least = row[0];
      for (guint j = 0; j < to_length; j++)
        {
          guint replaced = diagonal + (from[i] != to[j]);

          diagonal = row[j + 1];
          row[j + 1] = MIN (replaced, MIN (row[j], row[j + 1]) + 1);
          least = MIN (least, row[j + 1]);
        }
      if (least >= limit)
        return limit;
    }
  return MIN (row[to_length], limit);
}

guint
hv_word_distance (const char *a, const char *b)
{
  g_autofree char *from = hv_word_fold (a);
  g_autofree char *to = hv_word_fold (b);

  return hv_folded_distance (from, to, G_MAXUINT);
}

const char *
hv_word_nearest (const char *word, const char *const *known)
{
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  for (; *known != NULL; known++)
    {
      guint distance = hv_word_distance (word, *known);

      if (distance < least)
        {
          least = distance;
          nearest = *known;
        }
    }
  return nearest;
}

char *
hv_words_join (const char *const *words)
{
  if (words[0] == NULL || words[1] == NULL)
    return g_strdup (words[0] != NULL ? words[0] : "");

  g_autoptr (GString) leading = g_string_new (*words++);

  for (; words[1] != NULL; words++)
    g_string_append_printf (leading, ", %s", *words);
  /* Translators: the end of a list, as in "dry, rain or fog". */
  return g_strdup_printf (_ ("%s or %s"), leading->str, *words);
}

GStrv
hv_words_split (const char *text, const char *separator)
{
  GStrv items = g_strsplit (text, separator, -1);
  guint count = 0;

  for (; items[count] != NULL; count++)
    g_strstrip (items[count]);
  if (count > 0 && *items[count - 1] == '\0')
    g_clear_pointer (&items[count - 1], g_free);
  return items;
}

char *
hv_word_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *at = valid;

  for (int count = 0; *at != '\0' && count < LONGEST_WORD; count++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*at != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
