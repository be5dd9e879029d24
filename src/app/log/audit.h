/* How one shot or try was decided, and what came of it, as a sum that can be checked. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/history.h"
#include "briefing/outlook.h"

/* `index` is that of an event of the history that has an audit, and that the viewer knows of. */
GtkWidget *hv_audit_new (const HvHistory *history, guint index, const HvOutlook *outlook);
