/* Tells Halden's kinds of file apart, so that each goes to its own reader. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  HV_FILE_SCENARIO,
  HV_FILE_MAP,
  HV_FILE_UNITS,
  HV_FILE_STUDY,
  HV_FILE_ODDS,
  HV_FILE_RULESET,
  HV_FILE_VARIANTS,
  HV_FILE_KIND_COUNT,
  HV_FILE_UNKNOWN = HV_FILE_KIND_COUNT,
} HvFileKind;

/* By its `format`, or else its suffix, or else the `terrain` that only a dice battle has. The file
 * may be damaged or missing. It blocks. */
HvFileKind hv_file_find_kind (GFile *file, GCancellable *cancellable);
