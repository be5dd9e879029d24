/* A parsed JSON file, in which every value knows its line and numbers are as they were written. */
#pragma once

#include "formats/faults.h"

typedef enum
{
  HV_JSON_OBJECT,
  HV_JSON_LIST,
  HV_JSON_STRING,
  HV_JSON_NUMBER,
  HV_JSON_LITERAL, /* true, false or null */
} HvJsonKind;

typedef struct HvJson HvJson;

struct HvJson
{
  HvJsonKind kind;
  int line;
  char *name, *folded_name; /* NULL unless it is a member */
  char *text;               /* NULL for an object or a list */
  guint count;
  HvJson *items;
  HvJson *parent;
  HvFaults *faults;

  /* What json-read.h has done with it. */
  GPtrArray *names_asked;
  gboolean is_taken, is_refused;
};

/* The root is an object. NULL after a fault of syntax; a repeated key is a fault too, but leaves
 * the rest readable. Borrows `faults`. */
HvJson *hv_json_parse (GBytes *bytes, HvFaults *faults);
void hv_json_free (HvJson *root);

/* The same for a piece of a larger file, in valid UTF-8. */
HvJson *hv_json_parse_text (const char *text, int first_line, HvFaults *faults);

/* Moves the members of one root to another, and frees it. `other` may be NULL. Pointers to the
 * root's own members do not survive. */
void hv_json_adopt (HvJson *root, HvJson *other);

/* Where the value is, such as "crossings[2].width". */
char *hv_json_path (const HvJson *value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvJson, hv_json_free)
