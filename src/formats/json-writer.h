/* Writes JSON with exact decimals, where json-glib would make 1.15 into 1.1499999999999999.
 * `name` is the member's name within an object, and NULL anywhere else. */
#pragma once

#include "formats/output.h"

#include <stdint.h>

typedef struct HvJsonWriter HvJsonWriter;

typedef enum
{
  HV_JSON_TALL, /* a line for each item, unless it is within something flat */
  HV_JSON_FLAT,
} HvJsonLayout;

HvJsonWriter *hv_json_writer_new (void);

/* Frees the writer, and returns the text with a final newline. */
char *hv_json_writer_finish (HvJsonWriter *self);

/* Moves the text so far to the output, so that a large file is never held whole. */
void hv_json_writer_drain (HvJsonWriter *self, HvOutput *output);

void hv_json_begin_object (HvJsonWriter *self, const char *name, HvJsonLayout layout);
void hv_json_begin_list (HvJsonWriter *self, const char *name, HvJsonLayout layout);
void hv_json_end (HvJsonWriter *self);

/* A NULL `text` is written as null. */
void hv_json_put_string (HvJsonWriter *self, const char *name, const char *text);
void hv_json_put_integer (HvJsonWriter *self, const char *name, int64_t value);
void hv_json_put_boolean (HvJsonWriter *self, const char *name, gboolean value);

/* `json` is a whole value. */
void hv_json_put_verbatim (HvJsonWriter *self, const char *name, const char *json);

/* value / 10^decimals */
void hv_json_put_decimal (HvJsonWriter *self, const char *name, int64_t value, int decimals);

/* With the fewest digits that read back the same; null unless it is finite. */
void hv_json_put_double (HvJsonWriter *self, const char *name, double value);
