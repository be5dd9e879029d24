/* A button that names a key, and opens a list of the parameters and unit statistics that is
 * searched by label, side or key. The seed is never offered.
 *
 * Signal "chosen" (int key): the user chose one. */
#pragma once

#include <adwaita.h>

#include "engine/params.h"

#define HV_TYPE_KEY_PICKER (hv_key_picker_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyPicker, hv_key_picker, HV, KEY_PICKER, AdwBin)

/* `prompt` is its accessible name, and its label while the key is HV_NONE, as it is at first.
 * `offers` may be NULL, for every key. */
HvKeyPicker *hv_key_picker_new (const char *prompt, gboolean (*offers) (HvKey key));

/* One that always shows its prompt, for adding keys to a list. */
HvKeyPicker *hv_key_picker_new_adder (const char *prompt, gboolean (*offers) (HvKey key));

HvKey hv_key_picker_get_key (HvKeyPicker *self);

/* Does not emit "chosen". */
void hv_key_picker_set_key (HvKeyPicker *self, HvKey key);
