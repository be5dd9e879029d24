/* The first pass over JSON as people write it. It drops comments and trailing commas, explains
 * mistakes of syntax, and keeps from json-glib all that it gets wrong: deep nesting crashes it,
 * large numbers wrap, decimals follow the locale, and a repeated key wins silently. */
#pragma once

#include "formats/faults.h"

#define HV_MAX_JSON_DEPTH 32
#define HV_MAX_JSON_VALUES 100000

/* What parsing would lose about one value. */
typedef struct
{
  int line;           /* of its name, if it is a member */
  const char *number; /* as written, within the original text; NULL for any other value */
  int number_length;
} HvJsonMark;

/* Returns strict JSON for one object, in which every number is 0 and every member's name begins
 * with a serial number and a colon. Appends a mark for each value, in the order in which they
 * begin. NULL after a fault. */
char *hv_json_tidy (const char *text, int first_line, GArray *marks, HvFaults *faults);
