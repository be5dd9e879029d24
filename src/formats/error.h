/* The errors of reading what users write. Failures of the file system stay in G_IO_ERROR. */
#pragma once

#include <glib.h>

#define HV_FORMAT_ERROR (hv_format_error_quark ())

/* The message is fit to show as it is: plain text, with a line for each fault. */
typedef enum
{
  HV_FORMAT_ERROR_INVALID,
} HvFormatError;

GQuark hv_format_error_quark (void);

/* Moves `*fault`, if it is set, to a further line of `*faults`, so that all are told at once. */
void hv_error_gather (GError **faults, GError **fault);

/* TRUE if none was gathered. Otherwise it moves them to `error`. */
gboolean hv_error_pass_on (GError **faults, GError **error);
