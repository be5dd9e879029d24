#pragma once

#include <gtk/gtk.h>

/* A box whose children run in lines, as words do. Those that expand share what a line has left. */
GtkWidget *hv_wrap_box_new (void);
