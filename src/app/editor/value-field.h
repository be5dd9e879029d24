/* The control for a value of any key, apart from a draft: a number field, or a list of choices.
 *
 * Signal "edited": the user changed the value or the fault. */
#pragma once

#include <adwaita.h>

#include "study/scenario.h"

#define HV_TYPE_VALUE_FIELD (hv_value_field_get_type ())
G_DECLARE_FINAL_TYPE (HvValueField, hv_value_field, HV, VALUE_FIELD, AdwBin)

/* It is empty until it has a key. */
HvValueField *hv_value_field_new (void);

/* Turns it to a key, at that key's value in the scenario. `name` is the accessible name and the
 * subject of faults; NULL stands for the key's label. Neither setter emits "edited". */
void hv_value_field_set_key (HvValueField *self, HvKey key, const HvScenario *scenario,
                             const char *name);
void hv_value_field_set_value (HvValueField *self, int32_t value);

int32_t hv_value_field_get_value (HvValueField *self);

/* NULL unless what is typed is not allowed. */
const char *hv_value_field_get_fault (HvValueField *self);

/* How far a field's buttons move the key. */
int32_t hv_key_get_increment (HvKey key, const HvUnitTable *units);

GtkDropDown *hv_choice_list_new (const HvKeyInfo *info);
