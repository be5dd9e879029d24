#include "formats/csv.h"

#include "formats/decimal.h"

#include <string.h>

#define FORMULA_STARTS "=+-@\t\r"

struct HvCsv
{
  HvOutput *output;
  GString *row;
  gboolean has_fields;
};

HvCsv *
hv_csv_new (HvOutput *output)
{
  HvCsv *self = g_new0 (HvCsv, 1);

  self->output = output;
  self->row = g_string_new (NULL);
  return self;
}

void
hv_csv_free (HvCsv *self)
{
  g_string_free (self->row, TRUE);
  g_free (self);
}

static void
start_field (HvCsv *self)
{
  if (self->has_fields)
    g_string_append_c (self->row, ',');
  self->has_fields = TRUE;
}

gboolean
hv_csv_needs_apostrophe (const char *text)
{
  text += strspn (text, "' ");
  return *text != '\0' && strchr (FORMULA_STARTS, *text) != NULL;
}

void
hv_csv_put_text (HvCsv *self, const char *text)
{
  start_field (self);
  if (text == NULL || *text == '\0')
    return;

  /* A spreadsheet may split at a semicolon or a tab too, and would run what follows. */
  const char *quote = strpbrk (text, ",;\t\"\r\n") != NULL ? "\"" : "";

  g_string_append (self->row, quote);
  if (hv_csv_needs_apostrophe (text))
    g_string_append_c (self->row, '\'');
  for (; *text != '\0'; text++)
    {
      if (*text == '"')
        g_string_append_c (self->row, '"');
      g_string_append_c (self->row, *text);
    }
  g_string_append (self->row, quote);
}

void
hv_csv_put_decimal (HvCsv *self, int64_t value, int decimals)
{
  char text[HV_DECIMAL_SIZE];

  start_field (self);
  g_string_append (self->row, hv_decimal_format (value, decimals, text));
}

void
hv_csv_put_number (HvCsv *self, double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  start_field (self);
  g_string_append (self->row, g_ascii_formatd (text, sizeof text, "%.12g", value == 0 ? 0 : value));
}

void
hv_csv_end_row (HvCsv *self)
{
  hv_output_write (self->output, g_string_append (self->row, "\r\n")->str);
  g_string_truncate (self->row, 0);
  self->has_fields = FALSE;
}
