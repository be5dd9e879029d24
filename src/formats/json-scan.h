/* Reads a JSON file too large to hold, a value at a time and in a small buffer. It forgives what
 * json-tidy.h does. After the first fault, every function fails and adds no other. */
#pragma once

#include "formats/json-tree.h"

#include <gio/gio.h>
#include <stdint.h>

#define HV_JSON_WORD_SIZE 128

/* What null reads as. */
#define HV_JSON_NULL INT64_MIN

typedef struct HvJsonScan HvJsonScan;

typedef struct
{
  goffset offset;
  int line; /* HV_NO_LINE for no place */
} HvJsonPlace;

/* Borrows `faults` and `cancellable`. */
HvJsonScan *hv_json_scan_open (GFile *file, HvFaults *faults, GCancellable *cancellable,
                               GError **error);
void hv_json_scan_free (HvJsonScan *self);

/* Adds a fault unless the text begins as an object does. */
gboolean hv_json_scan_begin (HvJsonScan *self);

/* Whether the scan cannot go on. A fault within a tree that it has given does not stop it. */
gboolean hv_json_scan_has_failed (const HvJsonScan *self);

/* Whether all is well so far. The error is a failure to read, or else the list of faults. */
gboolean hv_json_scan_is_sound (const HvJsonScan *self);
gboolean hv_json_scan_check (HvJsonScan *self, GError **error);

/* Adds a fault on the present line, and returns FALSE. */
gboolean hv_json_scan_fail (HvJsonScan *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Where the next value begins. */
HvJsonPlace hv_json_scan_get_place (HvJsonScan *self);
void hv_json_scan_go_to (HvJsonScan *self, HvJsonPlace place);

/* The first character of whatever comes next, or 0 at the end. */
char hv_json_scan_peek (HvJsonScan *self);

/* Walk a list or an object by calling one of these with `index` from 0 up, and reading a value
 * after each, until it returns FALSE. */
gboolean hv_json_scan_item (HvJsonScan *self, gsize index);
gboolean hv_json_scan_member (HvJsonScan *self, gsize index, char name[HV_JSON_WORD_SIZE]);

/* A number, a literal or a short text, without its quotes. */
gboolean hv_json_scan_word (HvJsonScan *self, char word[HV_JSON_WORD_SIZE]);

/* A number times 10^decimals, or HV_JSON_NULL. A fault calls it `subject`. */
gboolean hv_json_scan_decimal (HvJsonScan *self, const char *subject, int decimals, int64_t *value);

/* A list of exactly so many, which is at least one. */
gboolean hv_json_scan_decimals (HvJsonScan *self, const char *subject, int decimals,
                                int64_t *values, gsize count);

/* Passes over any value, heeding only its brackets and quotes. */
gboolean hv_json_scan_skip (HvJsonScan *self);

/* A value of modest size, as a tree. With a `name`, the tree is an object with the value as that
 * member; without one, the value must itself be an object. NULL after a fault. */
HvJson *hv_json_scan_tree (HvJsonScan *self, const char *name);

/* The word that a member holds, if it is near the start of a regular file. */
gboolean hv_file_peek_member (GFile *file, const char *name, char word[HV_JSON_WORD_SIZE],
                              GCancellable *cancellable);

/* Whether its member `format` says so. */
gboolean hv_file_has_format (GFile *file, const char *format, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvJsonScan, hv_json_scan_free)
