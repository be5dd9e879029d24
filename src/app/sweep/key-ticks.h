/* The keys of a sensitivity study, ticked by topic or singly. At first they are every parameter
 * but the seed; unit statistics are added by name. The choice is kept in the settings.
 *
 * Signal "changed". */
#pragma once

#include <gtk/gtk.h>

#include "engine/params.h"

#define HV_TYPE_KEY_TICKS (hv_key_ticks_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyTicks, hv_key_ticks, HV, KEY_TICKS, GtkBox)

HvKeyTicks *hv_key_ticks_new (GSettings *settings);
gboolean hv_key_ticks_has (HvKeyTicks *self, HvKey key);
