/* Parameters within a file: the members `general`, `attacker`, `defender` and `units`. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"

/* Reads every member of the object that has not been asked for, so call it last. */
void hv_params_read (HvJson *object, HvParams *params);

/* Adds to the open object every parameter, the overrides that are set, and any queues. */
void hv_params_write (HvJsonWriter *writer, const HvParams *params);

/* A number, the key of a choice, or null for HV_UNSET. */
void hv_json_put_value (HvJsonWriter *writer, const char *name, HvKey key, int32_t value);
