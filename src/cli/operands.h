/* The files that the command line names: by a path, by - for standard input, or by a shipped ID,
 * which means the same in every folder. Whatever stops one from being read is bad input. */
#pragma once

#include "formats/odds-document.h"
#include "study/study.h"

#include <gio/gio.h>

#define HV_MAP_OPTION(name)                                                                        \
  {                                                                                                \
    "map", 0, 0, G_OPTION_ARG_FILENAME, (name),                                                    \
        N_ ("Fight on this map in place of the scenario’s"), N_ ("MAP")                            \
  }

GFile *hv_file_for_operand (const char *path);

/* NULL names the default. */
HvScenario *hv_load_scenario (const char *name, GError **error);

/* hv_move_to_map () for a named map, which need not be playable. If `name` is NULL, the scenario
 * keeps its own. */
HvScenario *hv_apply_map (HvScenario *scenario, const char *name, GError **error);

HvStudy *hv_load_study (const char *path, GError **error);
HvOddsDocument *hv_load_odds (const char *path, GError **error);

/* Free it with g_free (). */
HvOddsRuleset *hv_load_ruleset (const char *name, GError **error);

/* Of HvVariant. */
GPtrArray *hv_load_variants (const char *path, const HvScenario *baseline, GError **error);
