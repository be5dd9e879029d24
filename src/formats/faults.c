#include "config.h"

#include "formats/faults.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  int line;
  char *message;
} Fault;

struct HvFaults
{
  char *source;
  guint count; /* may pass HV_MAX_FAULTS */
  Fault listed[HV_MAX_FAULTS];
};

static guint
listed_count (const HvFaults *self)
{
  return MIN (self->count, HV_MAX_FAULTS);
}

/* A message may quote a file, whose control characters a terminal would act on. */
static char *
make_harmless (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *harmless = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (
          harmless, character != '\n' && g_unichar_iscntrl (character) ? ' ' : character);
    }
  return g_string_free (harmless, FALSE);
}

HvFaults *
hv_faults_new (const char *source)
{
  HvFaults *self = g_new0 (HvFaults, 1);

  self->source = make_harmless (source);
  return self;
}

void
hv_faults_free (HvFaults *self)
{
  for (guint i = 0; i < listed_count (self); i++)
    g_free (self->listed[i].message);
  g_free (self->source);
  g_free (self);
}

void
hv_faults_add (HvFaults *self, int line, const char *format, ...)
{
  va_list arguments;

  if (self->count++ >= HV_MAX_FAULTS)
    return;
  va_start (arguments, format);

  g_autofree char *message = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  self->listed[self->count - 1] = (Fault){ line, make_harmless (message) };
}

void
hv_faults_add_repeat (HvFaults *self, int line, const char *key, int first_line)
{
  hv_faults_add (self, line, _ ("%s is given twice; it is also on line %d, so remove one"), key,
                 first_line);
}

guint
hv_faults_count (const HvFaults *self)
{
  return self->count;
}

gboolean
hv_faults_are_full (const HvFaults *self)
{
  return self->count > HV_MAX_FAULTS;
}

static int
compare_lines (gconstpointer a, gconstpointer b, G_GNUC_UNUSED gpointer user_data)
{
  return ((const Fault *) a)->line - ((const Fault *) b)->line;
}

gboolean
hv_faults_check (HvFaults *self, GError **error)
{
  if (self->count == 0)
    return TRUE;

  g_autoptr (GString) text = g_string_new (NULL);

  g_qsort_with_data (self->listed, (int) listed_count (self), sizeof (Fault), compare_lines, NULL);
  for (guint i = 0; i < listed_count (self); i++)
    {
      g_string_append_printf (text, "%s%s:", i > 0 ? "\n" : "", self->source);
      if (self->listed[i].line != HV_NO_LINE)
        g_string_append_printf (text, "%d:", self->listed[i].line);
      g_string_append_printf (text, " %s", self->listed[i].message);
    }
  if (hv_faults_are_full (self))
    g_string_append_printf (text, "\n%s: %s", self->source, _ ("there are more faults than these"));
  g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, text->str);
  return FALSE;
}
