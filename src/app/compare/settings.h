/* The choices of a comparison: how many pairs or when to stop, and what it is about.
 *
 * Signal "changed". */
#pragma once

#include <gtk/gtk.h>

#include "study/study.h"

#define HV_TYPE_COMPARE_SETTINGS (hv_compare_settings_get_type ())
G_DECLARE_FINAL_TYPE (HvCompareSettings, hv_compare_settings, HV, COMPARE_SETTINGS, GtkBox)

HvCompareSettings *hv_compare_settings_new (GSettings *stored);

HvStudySettings hv_compare_settings_get (HvCompareSettings *self);

/* What is wrong with a field that is in use, or NULL. */
const char *hv_compare_settings_get_fault (HvCompareSettings *self);
