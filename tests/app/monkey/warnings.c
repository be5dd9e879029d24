#include <stdlib.h>

#include "monkey.h"

static gboolean
is_chooser_open (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    if (GTK_IS_FILE_CHOOSER (item->data) && gtk_widget_get_mapped (item->data))
      return TRUE;
  return FALSE;
}

/* The fault of GTK 4.8's that the message tells of, or NULL. GTK carries on after each. */
static const char *
find_excuse (const char *message)
{
  if (gtk_get_minor_version () > 8)
    return NULL;
  if (g_str_has_prefix (message, "gdk_monitor_get_geometry:")
      || strstr (message, "attempt to allocate GtkPopoverContent") != NULL)
    return "a popover's button scrolled off the screen";
  if (g_str_has_prefix (message, "Trying to snapshot GtkButton ") && is_chooser_open ())
    return "a file chooser drew a button too soon";
  if (g_str_has_prefix (message, "gdk_surface_get_device_position: assertion 'GDK_IS_SURFACE")
      || g_str_has_prefix (message, "_gtk_widget_find_at_coords: assertion 'GDK_IS_SURFACE"))
    return "a tooltip fell due on a surface that had gone";
  return NULL;
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer monkey)
{
  const char *excuse = NULL;

  if (!(level & (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)))
    return g_log_writer_default (level, fields, count, NULL);

  g_log_writer_standard_streams (level, fields, count, NULL);
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE"))
      excuse = find_excuse (fields[i].value);
  if (excuse == NULL)
    abort ();
  monkey_count (monkey, "excused", excuse, 1);
  return G_LOG_WRITER_HANDLED;
}

void
monkey_heed_warnings (Monkey *self)
{
  g_log_set_writer_func (write_log, self, NULL);
}
