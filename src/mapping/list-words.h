/* Lists in a sentence. */
#pragma once

#include <glib.h>

/* "a, b and c", of one string or more. */
char *hv_list_with_and (const GPtrArray *parts);
