#include "cli/text.h"

#include <stdio.h>

#include <string.h>

#define GUTTER 2
#define PARAGRAPH_COLUMNS 80

struct HvTextTable
{
  const char *alignments;
  guint column_count;
  int *widths;
  GPtrArray *cells;
};

static int
measure (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      width += g_unichar_iszerowidth (character) ? 0 : g_unichar_iswide (character) ? 2 : 1;
    }
  return width;
}

static char *
make_harmless (const char *text)
{
  GString *harmless = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      g_string_append_unichar (harmless, g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_string_free (harmless, FALSE);
}

HvTextTable *
hv_text_table_new (const char *alignments)
{
  HvTextTable *self = g_new0 (HvTextTable, 1);

  self->alignments = alignments;
  self->column_count = strlen (alignments);
  self->widths = g_new0 (int, self->column_count);
  self->cells = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
hv_text_table_free (HvTextTable *self)
{
  g_ptr_array_unref (self->cells);
  g_free (self->widths);
  g_free (self);
}

void
hv_text_table_add (HvTextTable *self, const char *const *cells)
{
  for (guint column = 0; column < self->column_count; column++)
    {
      char *cell = make_harmless (cells[column] != NULL ? cells[column] : "");

      self->widths[column] = MAX (self->widths[column], measure (cell));
      g_ptr_array_add (self->cells, cell);
    }
}

static void
end_line (GString *text)
{
  while (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

void
hv_text_table_append_to (const HvTextTable *self, GString *text)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      guint column = i % self->column_count;
      const char *cell = self->cells->pdata[i];
      int slack = self->widths[column] - measure (cell);
      int before = self->alignments[column] == 'r' ? slack : 0;

      g_string_append_printf (text, "%*s%s%*s", before, "", cell, slack - before + GUTTER, "");
      if (column == self->column_count - 1)
        end_line (text);
    }
}

void
hv_text_append_line (GString *text, const char *line)
{
  g_autofree char *harmless = make_harmless (line);

  end_line (g_string_append (text, harmless));
}

void
hv_text_append_paragraph (GString *text, const char *paragraph)
{
  g_autofree char *harmless = make_harmless (paragraph);
  g_auto (GStrv) words = g_strsplit (harmless, " ", -1);
  int column = 0;

  for (char **word = words; *word != NULL; word++)
    {
      if (column > 0 && column + measure (*word) > PARAGRAPH_COLUMNS)
        {
          end_line (text);
          column = 0;
        }
      g_string_append_c (g_string_append (text, *word), ' ');
      column += measure (*word) + 1;
    }
  end_line (text);
}

char *
hv_format_clock (double seconds)
{
  long whole = (long) seconds;

  if (whole < 3600)
    return g_strdup_printf ("%ld:%02ld", whole / 60, whole % 60);
  return g_strdup_printf ("%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
}

void
hv_print_json (HvJsonWriter *writer)
{
  g_autofree char *json = hv_json_writer_finish (writer);

  fputs (json, stdout);
}
