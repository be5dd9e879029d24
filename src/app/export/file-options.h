/* The format of a report, and the choices that go with it. It keeps them in the settings.
 *
 * Signal "changed": any of them. */
#pragma once

#include <adwaita.h>

#include "report/export.h"

#define HV_TYPE_FILE_OPTIONS (hv_file_options_get_type ())
G_DECLARE_FINAL_TYPE (HvFileOptions, hv_file_options, HV, FILE_OPTIONS, AdwPreferencesGroup)

void hv_file_options_restore (HvFileOptions *self, GSettings *settings);
void hv_file_options_store (HvFileOptions *self, GSettings *settings);

/* Lets an image be of any one of the study's chapters. NULL takes them away again. */
void hv_file_options_offer_chapters (HvFileOptions *self, const HvStudy *study);

/* Its text lasts as long as the program. */
HvExportOptions hv_file_options_get (HvFileOptions *self);
