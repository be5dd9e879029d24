/* Shows while a session's map is unplayable, and leads to the editor, which lists the reasons. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"

GtkWidget *hv_unplayable_bar_new (HvSession *session);
