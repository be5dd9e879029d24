/* The main window: a header, the docked panels and the playback bar, over one workbench. */
#pragma once

#include "app/application.h"
#include "app/layout.h"

#define HV_TYPE_WINDOW (hv_window_get_type ())
G_DECLARE_FINAL_TYPE (HvWindow, hv_window, HV, WINDOW, AdwApplicationWindow)

HvWindow *hv_window_new (HvApplication *application);

/* Both are NULL once the window has been disposed of. */
HvWorkbench *hv_window_get_workbench (HvWindow *self);
HvLayout *hv_window_get_layout (HvWindow *self);

/* Reads the file in a worker, and reports any error. */
void hv_window_open (HvWindow *self, GFile *file);
