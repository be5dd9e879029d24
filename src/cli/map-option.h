/* Maps as the command line names them: the ID of a shipped one, a path, or - for standard input. */
#pragma once

#include "study/scenario.h"

#include <gio/gio.h>

#define HV_MAP_OPTION(name)                                                                        \
  {                                                                                                \
    "map", 0, 0, G_OPTION_ARG_FILENAME, (name),                                                    \
        N_ ("Fight on this map in place of the scenario’s"), N_ ("MAP")                            \
  }

/* Whatever stops a map from being read is bad input. It need not be playable. */
HvSharedMap *hv_load_map (const char *name, GError **error);

/* hv_move_to_map () for a named map. If `name` is NULL, the scenario keeps its own. */
HvScenario *hv_apply_map (HvScenario *scenario, const char *name, GError **error);

/* Whether a file that could not be read is one of another kind, by its suffix or its `format`. */
gboolean hv_file_is_of_kind (GFile *file, const char *suffix, const char *format);
