/* How scenarios differ, in words and tables. study/changes.h finds the differences. */
#pragma once

#include "formats/values.h"
#include "report/exhibit.h"
#include "study/changes.h"

/* What a count counts is in its label: "Tanks: 1" needs no "vehicles". */
gboolean hv_key_is_count (HvKey key);

/* With its unit, in the locale: "Rain", "600 s", "1.25×" */
char *hv_key_describe_value (HvKey key, int32_t value);

/* Its name, and whether it has been changed from the shipped map of that name. */
char *hv_map_describe (const HvSharedMap *map);

/* What `to` has that `from` has not, short enough for a title: "rain, 8 defending tanks". It is
 * empty if nothing differs. A NULL `from` stands for the defaults. */
char *hv_changes_phrase (HvScenario *from, HvScenario *to);

/* A name that does not mislead. A shipped scenario keeps its name through edits, so they are added
 * to it: "Halden Valley with rain". */
char *hv_changes_title (HvScenario *scenario);

/* The name that a copy of the scenario starts with. */
char *hv_changes_name_copy (const HvScenario *scenario);

/* Whether it has the original's name, or its copy's, so that only its changes tell it apart. */
gboolean hv_changes_is_namesake (const HvScenario *original, const HvScenario *scenario);

/* The shipped scenario of which it is a namesake, or NULL. */
HvScenario *hv_changes_find_origin (const HvScenario *scenario);

/* The values that `to` has for some keys, in the same manner. Of many keys it names only those in
 * which `from` differs. NULL if that leaves none, or too many for a title. */
char *hv_values_phrase (const HvScenario *from, const HvScenario *to, const HvKey *keys,
                        guint count);

/* Says which of weather, time limit and budget the scenarios do not share; NULL if they share all.
 * Of two, it gives both values. */
char *hv_changes_warn (HvScenario *const *scenarios, guint count);

/* A scenario's value or map, marked if that of `base` is another. */
HvTableCell hv_key_make_cell (const HvScenario *scenario, HvKey key, const HvScenario *base);
HvTableCell hv_map_make_cell (const HvScenario *scenario, const HvScenario *base);

/* Each of these adds a table, or a sentence where it would be empty, and then any queues, and any
 * map that map-changes.h has to show. */
void hv_tell_changes_from_defaults (HvChapter *chapter, HvScenario *scenario);
void hv_tell_changes_between (HvChapter *chapter, HvScenario *const *scenarios,
                              const char *const *headings, guint count);

/* What differs between A and B, marked, and then what both change from the defaults. */
void hv_tell_changes_of_pair (HvChapter *chapter, HvScenario *a, HvScenario *b);

/* Adds a notice if hv_changes_warn () has one. */
void hv_tell_unequal_terms (HvChapter *chapter, HvScenario *const *scenarios, guint count);

/* Every parameter of one scenario, or of a pair, with those that are not at their defaults marked.
 * `b` may be NULL. */
void hv_tell_parameters (HvChapter *chapter, HvScenario *a, HvScenario *b);
