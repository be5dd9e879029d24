/* How one shot was decided, and what came of it, as a sum that can be checked. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/history.h"

/* `index` is that of a shot among the history's events, which the viewer knows of. */
GtkWidget *hv_audit_new (const HvHistory *history, guint index, int viewer);

/* Whether the history goes as far as the shot's landing, so that its audit will not change. */
gboolean hv_audit_is_complete (const HvHistory *history, guint index);
