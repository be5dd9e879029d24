/* The control for one key of a draft: a number field, or a list of choices. */
#pragma once

#include <adwaita.h>

#include "app/model/draft.h"

#define HV_TYPE_KEY_FIELD (hv_key_field_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyField, hv_key_field, HV, KEY_FIELD, AdwBin)

/* `arm` says which of two scenarios the draft is, or is HV_NONE. */
HvKeyField *hv_key_field_new (HvDraft *draft, HvKey key, int arm);
int hv_key_field_get_arm (HvKeyField *self);

/* Turns a number field to another key. */
void hv_key_field_set_key (HvKeyField *self, HvKey key);
