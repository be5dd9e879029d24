#include "app/widgets/refusal.h"

#include <glib/gi18n.h>

#include "app/widgets/helpers.h"

void
hv_field_set_refused (gpointer field, gboolean is_refused)
{
  hv_widget_set_css_class (field, "error", is_refused);
  gtk_accessible_update_state (
      field, GTK_ACCESSIBLE_STATE_INVALID,
      is_refused ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

char *
hv_text_check_length (const char *text, glong most_characters, gsize most_bytes)
{
  glong fitting = g_utf8_strlen (text, (gssize) strnlen (text, most_bytes));
  int excess = (int) (g_utf8_strlen (text, -1) - MIN (fitting, most_characters));

  if (excess == 0)
    return NULL;
  return g_strdup_printf (ngettext ("This is too long to keep; shorten it by %d character.",
                                    "This is too long to keep; shorten it by %d characters.",
                                    excess),
                          excess);
}
