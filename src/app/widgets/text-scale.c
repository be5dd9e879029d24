#include "app/widgets/text-scale.h"

#include <gtk/gtk.h>

#define USUAL_DPI (96 * PANGO_SCALE)

int
hv_scale_with_text (int width)
{
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return (int) ((gint64) width * MAX (dpi, USUAL_DPI) / USUAL_DPI);
}
