/* The `halden` program: start-up, the command line, and the actions that need no window. */
#pragma once

#include <adwaita.h>

#define HV_RESOURCE_PATH "/org/haldenvalley/Workbench"

#define HV_TYPE_APPLICATION (hv_application_get_type ())
G_DECLARE_FINAL_TYPE (HvApplication, hv_application, HV, APPLICATION, AdwApplication)

HvApplication *hv_application_new (void);

/* From start-up on. */
GSettings *hv_application_get_settings (HvApplication *self);
