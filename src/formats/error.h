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
