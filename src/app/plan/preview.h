/* The edited map in 3D, at the start of its battle. The camera goes to where the work is. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/map-editor.h"

GtkWidget *hv_plan_preview_new (HvMapEditor *editor);
