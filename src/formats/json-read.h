/* Checked reading of a parsed file. A value that is wrong adds a fault and reads as absent, and
 * every function takes NULL for an absent value, so a reader goes straight through to its end and
 * asks once whether there were faults. */
#pragma once

#include "engine/params.h"
#include "formats/json-tree.h"

/* Checks the optional members `format` and `version`. If it fails, read no further. */
gboolean hv_json_check_format (HvJson *object, const char *format, int newest_version);

/* A member, in any letter case. `name` must outlive the tree. */
HvJson *hv_json_optional (HvJson *object, const char *name);
HvJson *hv_json_required (HvJson *object, const char *name);

/* Adds a fault for every member that was not asked for, in each object that had any asked for. */
void hv_json_refuse_unknown (HvJson *root);

/* Each returns how many `items` there are to read. A dictionary's keys are its author's own. */
guint hv_json_list (HvJson *value, guint min, guint max);
guint hv_json_dictionary (HvJson *value, guint max);

/* Text of at most `max_bytes`; NULL if there is none. */
const char *hv_json_text (HvJson *value, gsize max_bytes);

/* A number or a choice within the limits. Leaves `result` alone if there is none. */
gboolean hv_json_value (HvJson *value, const HvKeyInfo *limits, int32_t *result);

/* Likewise. */
gboolean hv_json_whole (HvJson *value, int32_t min, int32_t max, int32_t *result);
gboolean hv_json_choice (HvJson *value, const HvName *choices, int count, int32_t *result);
gboolean hv_json_boolean (HvJson *value, gboolean *result);
gboolean hv_json_double (HvJson *value, double min, double max, double *result);

/* The key that the text names, or HV_NONE. */
HvKey hv_json_key (HvJson *value);

/* Adds the fault "PATH is VALUE; it must be `wanted`", once for each value. */
void hv_json_refuse (HvJson *value, const char *wanted);

/* Adds the fault "PATH: `problem`". */
void hv_json_complain (HvJson *value, const char *problem);
