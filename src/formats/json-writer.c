#include "formats/json-writer.h"

#include "formats/decimal.h"
#include "formats/json-tidy.h"

#include <math.h>

typedef struct
{
  char closer;
  gboolean is_flat, has_items;
} Level;

struct HvJsonWriter
{
  GString *text;
  int depth;
  Level levels[HV_MAX_JSON_DEPTH];
};

HvJsonWriter *
hv_json_writer_new (void)
{
  HvJsonWriter *self = g_new0 (HvJsonWriter, 1);

  self->text = g_string_new (NULL);
  return self;
}

char *
hv_json_writer_finish (HvJsonWriter *self)
{
  GString *text = self->text;

  g_assert (self->depth == 0);
  g_free (self);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

void
hv_json_writer_drain (HvJsonWriter *self, HvOutput *output)
{
  hv_output_write_bytes (output, self->text->str, self->text->len);
  g_string_truncate (self->text, 0);
}

static void
append_quoted (GString *text, const char *string)
{
  g_autofree char *valid = g_utf8_make_valid (string, -1);

  g_string_append_c (text, '"');
  for (const char *at = valid; *at != '\0'; at++)
    if (*at == '"' || *at == '\\')
      g_string_append_c (g_string_append_c (text, '\\'), *at);
    else if (*at == '\n')
      g_string_append (text, "\\n");
    else if ((guchar) *at < ' ')
      g_string_append_printf (text, "\\u%04x", (guint) *at);
    else
      g_string_append_c (text, *at);
  g_string_append_c (text, '"');
}

static void
start_line (HvJsonWriter *self)
{
  g_string_append_printf (self->text, "\n%*s", 2 * self->depth, "");
}

static void
start_item (HvJsonWriter *self, const char *name)
{
  if (self->depth == 0)
    return;

  Level *level = &self->levels[self->depth - 1];

  if (level->has_items)
    g_string_append (self->text, level->is_flat ? ", " : ",");
  if (!level->is_flat)
    start_line (self);
  level->has_items = TRUE;
  if (name != NULL)
    {
      append_quoted (self->text, name);
      g_string_append (self->text, ": ");
    }
}

void
hv_json_put_verbatim (HvJsonWriter *self, const char *name, const char *json)
{
  start_item (self, name);
  g_string_append (self->text, json);
}

static void
begin (HvJsonWriter *self, const char *name, HvJsonLayout layout, const char *opener, char closer)
{
  gboolean is_within_flat = self->depth > 0 && self->levels[self->depth - 1].is_flat;

  g_assert (self->depth < HV_MAX_JSON_DEPTH);
  hv_json_put_verbatim (self, name, opener);
  self->levels[self->depth++] = (Level){ closer, is_within_flat || layout == HV_JSON_FLAT, FALSE };
}

void
hv_json_begin_object (HvJsonWriter *self, const char *name, HvJsonLayout layout)
{
  begin (self, name, layout, "{", '}');
}

void
hv_json_begin_list (HvJsonWriter *self, const char *name, HvJsonLayout layout)
{
  begin (self, name, layout, "[", ']');
}

void
hv_json_end (HvJsonWriter *self)
{
  const Level *level = &self->levels[--self->depth];

  if (level->has_items && !level->is_flat)
    start_line (self);
  g_string_append_c (self->text, level->closer);
}

void
hv_json_put_string (HvJsonWriter *self, const char *name, const char *text)
{
  start_item (self, name);
  if (text != NULL)
    append_quoted (self->text, text);
  else
    g_string_append (self->text, "null");
}

void
hv_json_put_integer (HvJsonWriter *self, const char *name, int64_t value)
{
  hv_json_put_decimal (self, name, value, 0);
}

void
hv_json_put_boolean (HvJsonWriter *self, const char *name, gboolean value)
{
  hv_json_put_verbatim (self, name, value ? "true" : "false");
}

void
hv_json_put_decimal (HvJsonWriter *self, const char *name, int64_t value, int decimals)
{
  char text[HV_DECIMAL_SIZE];

  hv_json_put_verbatim (self, name, hv_decimal_format (value, decimals, text));
}

void
hv_json_put_double (HvJsonWriter *self, const char *name, double value)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "null";

  for (gsize i = 0; isfinite (value) && i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (text, sizeof text, formats[i], value), NULL) == value)
      break;
  hv_json_put_verbatim (self, name, text);
}
