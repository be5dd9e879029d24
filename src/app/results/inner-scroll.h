#pragma once

#include <gtk/gtk.h>

/* GTK lets a scrolled window swallow the wheel even when it has nowhere to go. This one passes it
 * on to the scrolled window around it. */
void hv_scrolled_window_share_wheel (GtkScrolledWindow *inner);

/* Scrolls so that `anchor` is as high after the next layout as it is now. It may be NULL. */
void hv_scrolled_window_hold (GtkScrolledWindow *scroller, GtkWidget *anchor);
