#pragma once

#include <gtk/gtk.h>

/* GTK lets a scrolled window swallow the wheel even when it has nowhere to go. This one passes it
 * on to the scrolled window around it. */
void hv_scrolled_window_share_wheel (GtkScrolledWindow *inner);
