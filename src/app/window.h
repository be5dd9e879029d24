/* The main window: a header, the docked panels and the playback bar, over one workbench. */
#pragma once

#include "app/application.h"
#include "app/layout.h"
#include "app/recovery/copier.h"

#define HV_TYPE_WINDOW (hv_window_get_type ())
G_DECLARE_FINAL_TYPE (HvWindow, hv_window, HV, WINDOW, AdwApplicationWindow)

HvWindow *hv_window_new (HvApplication *application);

/* All are NULL once the window has been disposed of. */
HvWorkbench *hv_window_get_workbench (HvWindow *self);
HvLayout *hv_window_get_layout (HvWindow *self);
HvCopier *hv_window_get_copier (HvWindow *self);

/* Looks in a worker for work that a crash left behind, and asks about any that it finds. */
void hv_window_offer_recovery (HvWindow *self);

/* Reads the files in a worker, and reports any error. Every study joins this window's list; each
 * scenario after the first gets a window of its own. */
void hv_window_open (HvWindow *self, GFile *const *files, guint count);

/* Comes forward, with the results of the study that it last sent a notification about. */
void hv_window_show_ended_study (HvWindow *self);
