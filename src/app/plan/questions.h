/* What the map editor asks before it replaces the land. Each answer can be undone. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/map-editor.h"

void hv_ask_for_new_map (GtkWidget *window, HvMapEditor *editor);

/* Takes the heights, which a picture has given. */
void hv_ask_for_height_of_white (GtkWidget *window, HvMapEditor *editor, HvHeights *picture);
