/* The map editor's tools, as a column of buttons. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/map-editor.h"

/* Choosing a tool gives the focus to `canvas`. */
GtkWidget *hv_toolbox_new (HvMapEditor *editor, GtkWidget *canvas);

/* The tool that a lower-case key chooses, or HV_NONE. */
int hv_toolbox_find_key (guint key);
