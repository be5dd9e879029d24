/* A popover that adds a condition to a reading's filter: first its column, then its test. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/reading.h"

#define HV_TYPE_CONDITION_EDITOR (hv_condition_editor_get_type ())
G_DECLARE_FINAL_TYPE (HvConditionEditor, hv_condition_editor, HV, CONDITION_EDITOR, GtkPopover)

GtkWidget *hv_condition_editor_new (HvReading *reading);
