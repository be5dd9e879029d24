/* Finding keys by the names that people give them. */
#pragma once

#include "engine/params.h"
#include "formats/error.h"

/* The key with that name, however it is cased or spaced; or HV_NONE. */
HvKey hv_key_lookup (const char *name);

/* Whether keys begin with this and a dot, as they do with "general" and "attacker.units.tank". */
gboolean hv_key_is_group (const char *name);

/* The name of the key or group most like this one, which may lack its leading parts. */
const char *hv_key_nearest (const char *name);
const char *hv_key_nearest_group (const char *name);

/* "Tanks (defender)", "Tank: Weapon range" */
char *hv_key_describe (HvKey key);

/* The one key that is described so in the user's language, or HV_NONE. */
HvKey hv_key_lookup_label (const char *label);

/* By its name or its description. The error suggests the nearest key. */
gboolean hv_key_parse (const char *text, HvKey *key, GError **error);

/* The metric with that key, however it is cased or spaced; or HV_NONE. */
int hv_metric_lookup (const char *name);
