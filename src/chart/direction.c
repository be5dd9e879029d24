#include "chart/direction.h"

#include <string.h>

#define LEFT_TO_RIGHT_MARK "\u200e"

/* What follows a name in our sentences. */
#define NAME_ENDINGS ",:;.)”“"

static gboolean
runs_leftwards (gunichar character)
{
  GUnicodeScript script = g_unichar_get_script (character);

  return script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW
         || script == G_UNICODE_SCRIPT_SYRIAC || script == G_UNICODE_SCRIPT_THAANA
         || script == G_UNICODE_SCRIPT_NKO;
}

static gboolean
needs_marks (const char *text)
{
  gsize leftward = 0, rightward = 0;
  gboolean starts_rightwards = FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (runs_leftwards (g_utf8_get_char (text)))
      leftward++;
    else if (g_unichar_isalpha (g_utf8_get_char (text)))
      {
        starts_rightwards |= leftward == 0;
        rightward++;
      }
  return leftward > 0 && (starts_rightwards || 2 * rightward >= leftward);
}

char *
hv_text_keep_order (const char *text)
{
  if (text == NULL || g_str_is_ascii (text) || !needs_marks (text))
    return g_strdup (text);

  GString *marked = g_string_new (LEFT_TO_RIGHT_MARK);
  gboolean is_in_name = FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (is_in_name && g_utf8_strchr (NAME_ENDINGS, -1, character) != NULL)
        {
          g_string_append (marked, LEFT_TO_RIGHT_MARK);
          is_in_name = FALSE;
        }
      else if (g_unichar_isalpha (character))
        is_in_name = runs_leftwards (character);
      g_string_append_unichar (marked, character);
    }
  return g_string_free (marked, FALSE);
}
