#include "config.h"

#include "formats/csv-read.h"

#include "formats/csv.h"
#include "formats/input.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LETTERS 26

static gboolean
starts_with (const char *data, gsize size, const char *start)
{
  return size >= strlen (start) && memcmp (data, start, strlen (start)) == 0;
}

/* Some of it is UTF-8 beyond ASCII, and all that is not is the start of one last character. */
static gboolean
is_cut_off_utf8 (const char *data, gsize size)
{
  const char *end;

  return !g_utf8_validate_len (data, size, &end) && g_utf8_strlen (data, end - data) < end - data
         && g_utf8_get_char_validated (end, data + size - end) == (gunichar) -2;
}

char *
hv_csv_decode (GBytes *bytes, HvFaults *faults)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (starts_with (data, size, "PK\3\4") || starts_with (data, size, "\xd0\xcf\x11\xe0"))
    {
      hv_faults_add (faults, HV_NO_LINE, _ ("this is a workbook or an archive; save it as CSV"));
      return NULL;
    }
  if (size == 0 || size > HV_MAX_FILE_SIZE || g_utf8_validate_len (data, size, NULL)
      || is_cut_off_utf8 (data, size) || starts_with (data, size, HV_BYTE_ORDER_MARK)
      || hv_input_find_wide_encoding ((const guchar *) data, size) != NULL)
    return hv_input_decode (bytes, faults);

  char *text = g_convert (data, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, &size, NULL);
  g_autoptr (GBytes) converted = text != NULL ? g_bytes_new_take (text, size) : NULL;

  return hv_input_decode (converted != NULL ? converted : bytes, faults);
}

HvCsvReader
hv_csv_reader_start (const char *text, char separator)
{
  static const char hint[] = "sep=";
  const char *first = text + (*text == '"');

  if (g_ascii_strncasecmp (first, hint, strlen (hint)) == 0)
    {
      const char *named = first + strlen (hint);

      if (g_ascii_ispunct (*named) || *named == '\t')
        return (HvCsvReader){ named + strcspn (named, "\n"), *named, 1, 0 };
    }
  return (HvCsvReader){ text, separator, 1, 0 };
}

static gboolean
is_blank (const char *at)
{
  gunichar character = g_utf8_get_char (at);

  return g_unichar_isspace (character) || character == 0x200b || character == 0xfeff;
}

/* Also drops the ' that keeps a spreadsheet from running text as a formula. */
static char *
trim (const GString *field)
{
  const char *start = field->str, *end = start + field->len;

  while (start < end && is_blank (start))
    start = g_utf8_next_char (start);
  while (start < end && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  if (end - start > 1 && start[0] == '\'' && hv_csv_needs_apostrophe (start))
    start++;
  return start < end ? g_strndup (start, end - start) : NULL;
}

/* FALSE if the quotation never ends. */
static gboolean
take_quoted (HvCsvReader *self, GString *field)
{
  for (self->at++; *self->at != '\0'; self->at++)
    {
      if (*self->at == '"' && *++self->at != '"')
        return TRUE;
      self->line += *self->at == '\n';
      g_string_append_c (field, *self->at);
    }
  return FALSE;
}

/* Stops at the separator or the end of the line. A quote counts only at the start. */
static gboolean
take_field (HvCsvReader *self, GString *field)
{
  const char ends[] = { self->separator, '\n', '\0' };

  g_string_truncate (field, 0);
  self->at += strspn (self->at, self->separator == '\t' ? " " : " \t");
  if (*self->at == '"' && !take_quoted (self, field))
    return FALSE;

  gsize length = strcspn (self->at, ends);

  g_string_append_len (field, self->at, (gssize) length);
  self->at += length;
  return TRUE;
}

static gboolean
take_row (HvCsvReader *self, GArray *row, GString *field, HvFaults *faults)
{
  for (self->width = 1;; self->width++, self->at++)
    {
      HvCsvCell cell = { .column = self->width - 1, .line = self->line };

      if (!take_field (self, field))
        {
          hv_faults_add (faults, cell.line,
                         _ ("a quote opens here and never closes; add the closing \", unless the "
                            "file is cut off"));
          return FALSE;
        }
      if ((cell.text = trim (field)) != NULL)
        g_array_append_val (row, cell);
      if (row->len > HV_MAX_CSV_CELLS)
        {
          hv_faults_add (faults, cell.line, _ ("this row is past the limit of %d cells"),
                         HV_MAX_CSV_CELLS);
          return FALSE;
        }
      if (*self->at != self->separator)
        break;
    }
  self->at += *self->at == '\n';
  self->line++;
  return TRUE;
}

static void
clear_cell (gpointer cell)
{
  g_free (((HvCsvCell *) cell)->text);
}

GArray *
hv_csv_read_row (HvCsvReader *self, HvFaults *faults)
{
  g_autoptr (GArray) row = g_array_new (FALSE, FALSE, sizeof (HvCsvCell));
  g_autoptr (GString) field = g_string_new (NULL);

  g_array_set_clear_func (row, clear_cell);
  while (row->len == 0)
    if (*self->at == '\0' || !take_row (self, row, field, faults))
      return NULL;
  return g_steal_pointer (&row);
}

char *
hv_csv_name_column (guint column)
{
  GString *name = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
    g_string_prepend_c (name, (char) ('A' + (rest - 1) % LETTERS));
  return g_string_free (name, FALSE);
}
