/* A spin button for a scaled whole number. What is typed is never rounded or clamped: text that is
 * not allowed stays on show, marked, with a message that says why.
 *
 * Signal "edited": the user changed the value or the fault. */
#pragma once

#include <adwaita.h>

#include "engine/params.h"

#define HV_TYPE_NUMBER_FIELD (hv_number_field_get_type ())
G_DECLARE_FINAL_TYPE (HvNumberField, hv_number_field, HV, NUMBER_FIELD, AdwBin)

/* `name` is the accessible name and the subject of faults; the buttons move by `increment`. */
void hv_number_field_describe (HvNumberField *self, const HvKeyInfo *limits, const char *name,
                               int32_t increment);

/* Once it is described: the number may be followed by `unit`, which is not copied. */
void hv_number_field_take_unit (HvNumberField *self, const char *unit);

/* An empty field then means the least value, and is no fault. */
void hv_number_field_take_blank (HvNumberField *self);

int32_t hv_number_field_get_most (HvNumberField *self);

/* While there is a fault, the value is the one from before the typing began. */
int32_t hv_number_field_get_value (HvNumberField *self);
const char *hv_number_field_get_fault (HvNumberField *self);

/* Clears any fault, and does not emit "edited". */
void hv_number_field_set_value (HvNumberField *self, int32_t value);
