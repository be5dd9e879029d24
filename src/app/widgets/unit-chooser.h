/* A searchable list of the units that the viewer sees. Choosing one selects it. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"

GtkWidget *hv_unit_chooser_new (HvSession *session);
