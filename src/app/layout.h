/* Where the panels are in a window's dock. A panel is built once, and keeps its state while it is
 * closed. Functions given an unknown ID do nothing. */
#pragma once

#include "app/panels/panels.h"

typedef struct HvLayout HvLayout;

/* Builds every panel, and places none: restore or reset it next. */
HvLayout *hv_layout_new (PanelDock *dock, GtkWidget *playback_bar, HvWorkbench *workbench);
void hv_layout_free (HvLayout *self);

/* The widget that the panel's `create` made. */
GtkWidget *hv_layout_get_content (HvLayout *self, const char *id);

/* False if it is closed. */
gboolean hv_layout_find (HvLayout *self, const char *id, PanelArea *area);

/* Opens the panel if need be, brings it to the front and gives it the focus. */
void hv_layout_show (HvLayout *self, const char *id);
void hv_layout_focus (HvLayout *self, const char *id);
void hv_layout_move (HvLayout *self, const char *id, PanelArea area);
void hv_layout_close (HvLayout *self, const char *id);

/* Brings a panel to the front of its frame, if that hides nothing in use and opens no edge. */
void hv_layout_offer (HvLayout *self, const char *id);

/* The layout that suits a window of that size. Restoring falls back on it for whatever the
 * settings lack or get wrong. */
void hv_layout_reset (HvLayout *self, int width, int height);
void hv_layout_restore (HvLayout *self, GSettings *settings, int width, int height);
void hv_layout_store (HvLayout *self, GSettings *settings);

/* Where the panels are, to be returned to later. */
GVariant *hv_layout_dup_arrangement (HvLayout *self);
void hv_layout_arrange (HvLayout *self, GVariant *arrangement, int width, int height);

/* How many side edges can stand beside the battlefield in a window so wide. With 0 it is narrow. */
int hv_sides_that_fit (int width);

/* Hides the sides that no longer fit, and brings back those that it hid. */
void hv_layout_fit (HvLayout *self, int width);

/* Areas are named "start", "end", "top", "bottom" and "center" in actions and settings. */
gboolean hv_area_parse (const char *name, PanelArea *area);
